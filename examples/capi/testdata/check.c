/* Plays games through the C library from several threads, sends it bad requests, cancels a
 * search, and sees that it neither leaks replies nor keeps old tables. It needs Linux. */

#include <assert.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "connect4.h"
#include "status.h"

static bool reply_has(const char *request, const char *part) {
  char *reply = connect4_call(request);
  bool found = strstr(reply, part) != NULL;
  connect4_free(reply);
  return found;
}

static void expect(const char *request, const char *part) {
  bool found = reply_has(request, part);
  if (!found) {
    fprintf(stderr, "the reply to %s does not have %s\n", request ? request : "NULL", part);
  }
  assert(found);
}

static void check_bad_requests(void) {
  expect(NULL, "\"code\":\"bad-request\"");
  expect("\xff\xfe{", "\"code\":\"bad-request\"");
  expect("{\"call\": \"state\", \"game\": \"4\xff\"}", "\"code\":\"syntax\"");
  connect4_free(NULL);
}

static long resident_kib_after(int calls) {
  for (int i = 0; i < calls; i++) {
    expect("{\"call\": \"move\", \"game\": \"12121\", \"level\": \"easy\"}", "\"column\":0}");
  }
  return status_kib("VmRSS");
}

/* A reply is over 400 bytes, so a leak of them would be over 40 MB. */
static void check_for_leaks(void) {
  enum { WARM_UP_CALLS = 30000, CALLS = 100000, MOST_GROWTH_KIB = 8 << 10 };
  long before = resident_kib_after(WARM_UP_CALLS);
  long after = resident_kib_after(CALLS);
  printf("resident KiB: %ld, and %ld after %d more calls\n", before, after, CALLS);
  assert(after - before < MOST_GROWTH_KIB);
}

static void *play_a_game(void *level_name) {
  const char *level = level_name;
  char game[64] = "";
  bool over = false;
  while (!over) {
    char request[160];
    snprintf(request, sizeof request, "{\"call\": \"move\", \"game\": \"%s\", \"level\": \"%s\"}", game, level);
    char *reply = connect4_call(request);
    size_t drops_before = strlen(game);
    int found = sscanf(reply, "{\"game\":\"%63[1-7]\"", game);
    assert(found == 1);
    assert(strlen(game) == drops_before + 1);
    over = strstr(reply, "\"over\":true") != NULL;
    connect4_free(reply);
  }
  printf("%s: %s\n", level, game);
  return NULL;
}

static void check_games_on_threads(void) {
  enum { LEVELS = 4, THREADS = 8 };
  char *levels[LEVELS] = {"easy", "medium", "perfect", "skill7"};
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    pthread_create(&threads[i], NULL, play_a_game, levels[i % LEVELS]);
  }
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
  }
}

static void *search_for_ever(void *unused) {
  expect("{\"call\": \"solve\", \"game\": \"9x9:\", \"timeoutMs\": 86400000, \"id\": 7}", "\"code\":\"cancelled\"");
  return unused;
}

static void check_cancelling(void) {
  pthread_t searcher;
  pthread_create(&searcher, NULL, search_for_ever, NULL);
  while (!reply_has("{\"call\": \"cancel\", \"id\": 7}", "true")) {
    usleep(1000);
  }
  pthread_join(searcher, NULL);
}

/* The search fills most of the standard table, which has 64 MiB. */
static void check_that_configure_frees_the_tables(void) {
  enum { LEAST_FREED_KIB = 32 << 10 };
  expect("{\"call\": \"report\", \"game\": \"44444432655555323332267623526\"}", "\"turningPoint\"");
  long before = status_kib("VmRSS");
  expect("{\"call\": \"configure\", \"memoryMiB\": 4}", "{\"memoryMiB\":4}");
  long after = status_kib("VmRSS");
  printf("resident KiB: %ld, and %ld after configure\n", before, after);
  assert(before - after > LEAST_FREED_KIB);
}

int main(void) {
  check_bad_requests();
  check_for_leaks();
  check_games_on_threads();
  check_cancelling();
  check_that_configure_frees_the_tables();
  return 0;
}
