/* client.h - a front end for tests: it runs a server on a thread and talks to it through pipes. */
#ifndef OUTFLANK_TESTS_PROTOCOL_CLIENT_H
#define OUTFLANK_TESTS_PROTOCOL_CLIENT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/compiler.h"

typedef struct Client Client;

/* The engine has two threads, a small table and no book. Every failure here fails the test. */
Client *client_start(void);

/* The same with more options, as flags would give them: name, value, name, value..., NULL. */
Client *client_start_with(const char *const options[]);

/* Ends the input, waits for the server and returns what server_run() did. */
bool client_finish(Client *client);

void client_write(Client *client, const char *bytes, size_t count);

/* Adds a newline. */
void client_send(Client *client, const char *format, ...) PRINTF_LIKE(2, 3);

void client_close_input(Client *client);
void client_close_output(Client *client);

/* Waits for the server to return while its input stays as it is. */
void client_await_exit(Client *client);

/* Returns the next line, without its newline; NULL once the server has returned. It lasts until the
 * next call. */
const char *client_line(Client *client);

/* Skips to the next line that starts with `prefix`, and returns the rest of it. */
const char *client_await(Client *client, const char *prefix);

/* Returns the next GTP reply, with its lines joined by " | " and no space at the end of any. */
const char *client_reply(Client *client);

/* Sends `command`, unless it is NULL. The whole reply must match the regular expression. */
void client_expect(Client *client, const char *command, const char *pattern);

/* Matches all of `text` against a POSIX extended regular expression, in which \d is a digit and \S
 * anything but a space. */
bool matches(const char *text, const char *pattern);

#endif
