#include "protocol/gtp/gtp.h"

#include <string.h>

#include "base/parse.h"
#include "protocol/gtp/commands.h"
#include "text/lines.h"

/* Returns 1 if the line starts with an id, or else 0. */
static int32_t count_ids(const Words *words)
{
    const char *const first = words->count > 0 ? words->at[0] : "";
    int64_t id = 0;
    return ascii_is_digit(first[0]) && strlen(first) <= 10 &&
           parse_integer(first, 0, INT32_MAX, &id);
}

static Urgency urgency(const char *line, const Words *words)
{
    const int32_t name_at = count_ids(words);
    if (words->count == name_at) {
        /* GoGui's way to stop a search is a comment. */
        return (Urgency){.interrupts = strstr(line, "# interrupt") != NULL};
    }
    const char *const name = words->at[name_at];
    const bool alone = words->count == name_at + 1;
    return (Urgency){.interrupts = alone && parse_same_word(name, "stop"),
                     .is_last = alone && parse_same_word(name, "quit")};
}

static bool dispatch(GtpCall *call, const Message *message, const Words *words)
{
    const int32_t name_at = count_ids(words);
    call->id = name_at > 0 ? words->at[0] : "";
    if (message->too_long && !words->has_comment) {
        return FAIL(&call->error, "syntax error: the line is longer than %d MiB",
                    LINE_BYTES_MAX >> 20);
    }
    const char *const name = words->count > name_at ? words->at[name_at] : "";
    const GtpCommand *const command = gtp_find_command(name);
    if (command == NULL) {
        return FAIL(&call->error, "unknown command%s%.40s", name[0] != '\0' ? ": " : "", name);
    }
    call->args = words->at + name_at + 1;
    call->count = words->count - name_at - 1;
    if (words->too_many) {
        return FAIL(&call->error, "syntax error: more than %d words", WORDS_MAX);
    }
    if (call->count < command->args_min || call->count > command->args_max) {
        return FAIL(&call->error, "syntax error: %s takes %s", command->name,
                    command->args_max > 0 ? command->usage : "no arguments");
    }
    return command->handle(call);
}

static void send_reply(GtpCall *call, bool succeeded)
{
    Text whole = {0};
    const char *body = text_string(&call->reply);
    if (!call->streamed) {
        if (!succeeded) {
            body =
                call->error.message[0] != '\0' ? call->error.message : outflank_error(call->engine);
        } else if (call->reply.failed) {
            body = "out of memory";
        }
        text_append_char(&whole, succeeded && !call->reply.failed ? '=' : '?');
        text_append(&whole, call->id);
        text_append_char(&whole, ' ');
    }
    text_append(&whole, body);
    const bool ends_line = call->streamed || (*body != '\0' && strchr(body, '\0')[-1] == '\n');
    text_append(&whole, ends_line ? "\n" : "\n\n");
    session_send(call->session, &whole);
    text_release(&whole);
}

static void answer(Session *session, const Message *message, const Words *words)
{
    if (words->count == 0 && !words->too_many && (!message->too_long || words->has_comment)) {
        return;
    }
    GtpCall call = {.session = session, .engine = session->engine};
    send_reply(&call, dispatch(&call, message, words));
    text_release(&call.reply);
}

const Dialect GTP = {urgency, answer};
