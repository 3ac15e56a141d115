/* host.h - the JavaScript that runs this program; web/engine/src/program.js is the other side.
 *
 * The host must never block. So its calls answer at once, perhaps with "not yet", and it calls
 * host_announce() when there is a reason to ask again.
 */
#ifndef OUTFLANK_PLATFORM_WASM_HOST_H
#define OUTFLANK_PLATFORM_WASM_HOST_H

#include <stddef.h>
#include <stdint.h>

/* ---- The host's ---- */

/* Returns how many bytes of input it has copied: 0 if none are ready, and -1 at the end. */
int32_t host_read(char *bytes, size_t capacity);

/* Starts a download, unless it is under way. Returns 0 until it has ended, and then its length, or
 * the negative length of a message that says why it failed. */
int32_t host_ask(const char *name);

/* Hands over that download or message, and forgets it. `bytes` may be NULL. */
void host_take(const char *name, void *bytes);

uint32_t host_cores(void);

/* Lets the host handle its events, for `seconds` or until it calls host_announce(). Only the build
 * without threads has it. */
void host_sleep(double seconds);

void host_exit(int32_t status);

/* ---- Ours ---- */

void host_announce(void);

/* Repeats `ask` until it returns something other than 0, for at most `seconds`. */
int32_t host_await(int32_t (*ask)(void *context), void *context, double seconds);

#endif
