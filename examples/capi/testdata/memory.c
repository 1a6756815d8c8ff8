/* Prints the memory of a process that does what a game app does, three times over. Its
 * argument, if any, is the memoryMiB to configure. It needs Linux. */

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "connect4.h"
#include "status.h"

static void print_memory(const char *after) {
  printf("%-16s %6.1f MiB, peak %6.1f MiB\n", after, status_kib("VmRSS") / 1024.0, status_kib("VmHWM") / 1024.0);
}

static void measure(const char *name, const char *request) {
  char *reply = connect4_call(request);
  assert(strstr(reply, "\"error\"") == NULL);
  connect4_free(reply);
  print_memory(name);
}

int main(int argc, char **argv) {
  measure("start", "{\"call\": \"state\", \"game\": \"\"}");
  if (argc > 1) {
    char request[80];
    snprintf(request, sizeof request, "{\"call\": \"configure\", \"memoryMiB\": %s}", argv[1]);
    measure("configure", request);
  }
  for (int round = 0; round < 3; round++) {
    measure("report on 7x6", "{\"call\": \"report\", \"game\": \"242442445252254155516111617777773333\"}");
    measure("report on 8x8", "{\"call\": \"report\", \"game\": \"8x8:536766553672753144\"}");
    measure("Hard on 7x6", "{\"call\": \"move\", \"game\": \"44\", \"level\": \"hard\"}");
    measure("Hard on 8x8", "{\"call\": \"move\", \"game\": \"8x8:45\", \"level\": \"hard\"}");
    measure("puzzle", "{\"call\": \"puzzles\", \"moves\": 4, \"seed\": 1}");
  }
  return 0;
}
