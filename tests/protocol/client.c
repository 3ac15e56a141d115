#include "protocol/client.h"

#include "testing.h"

#include <regex.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/thread.h"
#include "protocol/input.h"
#include "protocol/server.h"

/* Far beyond any honest answer, even under a sanitizer. It turns a hang into a failure. */
static const double PATIENCE_S = 120;

struct Client {
    Outflank *engine;
    FILE *commands[2]; /* The ends of a pipe: reading, writing. */
    FILE *replies[2];
    Thread *thread;
    bool served;
    Input input;
    Text reply;
};

static void open_pipe(FILE *ends[2])
{
    int descriptors[2];
    assert_int_equal(pipe(descriptors), 0);
    ends[0] = fdopen(descriptors[0], "r");
    ends[1] = fdopen(descriptors[1], "w");
    assert_true(ends[0] != NULL && ends[1] != NULL);
}

static void close_end(FILE **end)
{
    if (*end != NULL) {
        (void)fclose(*end);
        *end = NULL;
    }
}

static void serve(void *argument)
{
    Client *const client = argument;
    client->served = server_run(client->engine, client->commands[0], client->replies[1], stderr);
    close_end(&client->replies[1]);
}

Client *client_start(void)
{
    return client_start_with((const char *const[]){NULL});
}

Client *client_start_with(const char *const options[])
{
    (void)signal(SIGPIPE, SIG_IGN);
    Client *const client = calloc(1, sizeof *client);
    if (client == NULL) {
        abort();
    }
    client->engine = outflank_create();
    assert_true(outflank_set(client->engine, "threads", "2") &&
                outflank_set(client->engine, "hash", "16") &&
                outflank_set(client->engine, "book", "none"));
    for (; *options != NULL; options += 2) {
        assert_true(outflank_set(client->engine, options[0], options[1]));
    }
    open_pipe(client->commands);
    open_pipe(client->replies);
    client->input = (Input){.in = client->replies[0], .out = stderr};
    client->thread = thread_start(serve, client);
    assert_non_null(client->thread);
    return client;
}

void client_close_input(Client *client)
{
    close_end(&client->commands[1]);
}

void client_close_output(Client *client)
{
    close_end(&client->replies[0]);
}

void client_await_exit(Client *client)
{
    if (client->thread != NULL) {
        thread_join(client->thread);
        client->thread = NULL;
    }
}

bool client_finish(Client *client)
{
    client_close_input(client);
    while (client->replies[0] != NULL && client_line(client) != NULL) {
    }
    client_await_exit(client);
    const bool served = client->served;
    client_close_output(client);
    close_end(&client->commands[0]);
    input_release(&client->input);
    text_release(&client->reply);
    outflank_destroy(client->engine);
    free(client);
    return served;
}

void client_write(Client *client, const char *bytes, size_t count)
{
    assert_int_equal(fwrite(bytes, 1, count, client->commands[1]), count);
    assert_int_equal(fflush(client->commands[1]), 0);
}

void client_send(Client *client, const char *format, ...)
{
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    text_append_char(&line, '\n');
    client_write(client, text_string(&line), line.length);
    text_release(&line);
}

const char *client_line(Client *client)
{
    const InputStatus status = input_read_line(&client->input, PATIENCE_S);
    assert_true(status == INPUT_LINE || status == INPUT_END);
    return status == INPUT_LINE ? text_string(&client->input.line) : NULL;
}

static const char *required_line(Client *client)
{
    assert_non_null(client_line(client));
    return text_string(&client->input.line);
}

const char *client_await(Client *client, const char *prefix)
{
    const char *line = required_line(client);
    while (strncmp(line, prefix, strlen(prefix)) != 0) {
        line = required_line(client);
    }
    return line + strlen(prefix);
}

const char *client_reply(Client *client)
{
    text_clear(&client->reply);
    for (const char *line = required_line(client); line[0] != '\0'; line = required_line(client)) {
        size_t length = strlen(line);
        while (length > 0 && line[length - 1] == ' ') {
            length--;
        }
        text_append(&client->reply, client->reply.length > 0 ? " | " : "");
        text_append_bytes(&client->reply, line, length);
    }
    return text_string(&client->reply);
}

void client_expect(Client *client, const char *command, const char *pattern)
{
    if (command != NULL) {
        client_send(client, "%s", command);
    }
    const char *const reply = client_reply(client);
    if (!matches(reply, pattern)) {
        fail_msg("%s: wanted %s, got %s", command != NULL ? command : "reply", pattern, reply);
    }
}

bool matches(const char *text, const char *pattern)
{
    Text posix = {0};
    text_append_char(&posix, '^');
    for (const char *at = pattern; *at != '\0'; at++) {
        if (at[0] == '\\' && (at[1] == 'd' || at[1] == 'S')) {
            text_append(&posix, *++at == 'd' ? "[0-9]" : "[^ ]");
        } else {
            text_append_char(&posix, *at);
        }
    }
    text_append_char(&posix, '$');
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, text_string(&posix), REG_EXTENDED), 0);
    const bool matched = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    text_release(&posix);
    return matched;
}
