/* Connect Four for C: JSON in, JSON out. docs/calls.md describes the calls. */

#ifndef CONNECT4_H
#define CONNECT4_H

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Answers a request such as {"call": "move", "game": "4453", "level": "skill7"},
 * which is UTF-8 and ends in a NUL. The reply is never NULL. A failure, as for a
 * NULL request, is {"error": "for people", "code": "for-programs"}.
 *
 * Any number of threads may call it at once. It blocks while it searches. To stop a
 * request that has an "id", send {"call": "cancel", "id": ...} from another thread.
 */
char *connect4_call(const char *request);

/* Frees a reply. NULL is allowed. */
void connect4_free(char *reply);

#ifdef __cplusplus
}
#endif

#endif
