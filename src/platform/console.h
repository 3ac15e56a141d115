/* console.h - terminals, pipes and Ctrl-C. */
#ifndef OUTFLANK_PLATFORM_CONSOLE_H
#define OUTFLANK_PLATFORM_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

bool console_is_terminal(FILE *stream);

/* Returns whether `stream` is a terminal that shows colour, and NO_COLOR is not set. */
bool console_has_colour(FILE *stream);

/* Stops Windows from changing the line ends of a pipe or file, and from ending it at Ctrl-Z. */
void console_use_binary(FILE *input);

/* Returns whether whoever was reading `output` has gone. Never waits. */
bool console_is_abandoned(FILE *output);

/* Reads what `input` has ready, after waiting up to `seconds` (which may be infinite) for the first
 * byte. `*count` is 0 if the wait or a signal ended first. Returns false at the end of the input,
 * or once `output` is abandoned. It bypasses the buffer of `input`, so do not mix it with stdio. */
bool console_read(FILE *input, FILE *output, double seconds, char *bytes, size_t capacity,
                  size_t *count);

/* Runs inside a signal handler, on any thread, so it may only touch lock-free atomics. It returns
 * false to let Ctrl-C end the program as usual. */
typedef bool InterruptAction(void *context);

/* Makes Ctrl-C call `action`; NULL restores the default, which ends the program. One action at a
 * time. */
void console_on_interrupt(InterruptAction *action, void *context);

/* The same for work that must be saved before the program ends. SIGTERM, SIGHUP and the closing of
 * a Windows console also call `action`, and never end the program themselves, since they often come
 * twice. On POSIX they also break off a read that is waiting for input. */
void console_on_shutdown(InterruptAction *action, void *context);

#endif
