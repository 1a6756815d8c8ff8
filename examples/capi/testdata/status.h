/* Reads this process's use of memory from Linux. */

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns a field of /proc/self/status: "VmRSS" for the memory in use, "VmHWM" for its peak. */
static long status_kib(const char *field) {
  FILE *status = fopen("/proc/self/status", "r");
  assert(status != NULL);
  long kib = -1;
  char line[256];
  while (fgets(line, sizeof line, status)) {
    if (strncmp(line, field, strlen(field)) == 0) {
      kib = atol(line + strlen(field) + strlen(":"));
    }
  }
  fclose(status);
  assert(kib >= 0);
  return kib;
}
