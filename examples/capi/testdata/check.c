/* Plays games through the C library from several threads, sends it bad requests,
 * cancels a search, and sees that many calls do not grow its memory. It needs Linux. */

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "connect4.h"

enum { THREADS = 8, WARM_UP_CALLS = 30000, CALLS = 100000, MOST_GROWTH = 8 << 20 };

static void *play(void *level) {
  char game[64] = "", request[160];
  for (int over = 0; !over;) {
    snprintf(request, sizeof request, "{\"call\": \"move\", \"game\": \"%s\", \"level\": \"%s\"}", game, (char *)level);
    char *reply = connect4_call(request);
    size_t drops = strlen(game);
    int found = sscanf(reply, "{\"game\":\"%63[1-7]\"", game);
    assert(found == 1 && strlen(game) == drops + 1);
    over = strstr(reply, "\"over\":true") != NULL;
    connect4_free(reply);
  }
  printf("%s: %s\n", (char *)level, game);
  return NULL;
}

static void expect(const char *request, const char *part) {
  char *reply = connect4_call(request);
  assert(strstr(reply, part));
  connect4_free(reply);
}

static void *search_for_ever(void *unused) {
  expect("{\"call\": \"solve\", \"game\": \"9x9:\", \"timeoutMs\": 86400000, \"id\": 7}", "\"code\":\"cancelled\"");
  return unused;
}

static void cancel_a_search(void) {
  pthread_t searcher;
  pthread_create(&searcher, NULL, search_for_ever, NULL);
  for (int found = 0; !found; usleep(1000)) {
    char *reply = connect4_call("{\"call\": \"cancel\", \"id\": 7}");
    found = strstr(reply, "true") != NULL;
    connect4_free(reply);
  }
  pthread_join(searcher, NULL);
}

static long resident_bytes_after(int calls) {
  for (int i = 0; i < calls; i++) expect("{\"call\": \"move\", \"game\": \"12121\", \"level\": \"easy\"}", "\"column\":0}");
  long pages = 0;
  FILE *status = fopen("/proc/self/statm", "r");
  int found = status ? fscanf(status, "%*s %ld", &pages) : 0;
  assert(found == 1);
  fclose(status);
  return pages * sysconf(_SC_PAGESIZE);
}

int main(void) {
  expect(NULL, "\"code\":\"bad-request\"");
  expect("\xff\xfe{", "\"code\":\"bad-request\"");
  expect("{\"call\": \"state\", \"game\": \"4\xff\"}", "\"code\":\"syntax\"");
  connect4_free(NULL);

  /* A reply is over 400 bytes, so a leak of them would be over 40 MB. */
  long before = resident_bytes_after(WARM_UP_CALLS), after = resident_bytes_after(CALLS);
  printf("resident KiB: %ld, and %ld after %d more calls\n", before >> 10, after >> 10, CALLS);
  assert(after - before < MOST_GROWTH);

  char *levels[] = {"easy", "medium", "perfect", "skill7"};
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, play, levels[i % 4]);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  cancel_a_search();
  return 0;
}
