/* files.c - the commands that load and save games. */
#include <string.h>

#include "base/parse.h"
#include "protocol/gtp/handlers.h"
#include "text/json.h"

bool gtp_load(GtpCall *call)
{
    int32_t game = 1;
    int32_t move = 0;
    for (int32_t i = 1; i < call->count; i += 2) {
        const bool is_game = parse_same_word(call->args[i], "game");
        if ((!is_game && !parse_same_word(call->args[i], "move")) || i + 1 == call->count) {
            return FAIL(&call->error, "syntax error: load FILE [game G] [move N]; put a path with "
                                      "spaces in quotes");
        }
        if (!gtp_read_integer(call, i + 1, 1, INT32_MAX, is_game ? &game : &move)) {
            return false;
        }
    }
    return outflank_load(call->engine, call->args[0], game, move);
}

bool gtp_loadsgf(GtpCall *call)
{
    int32_t move = 0;
    return (call->count < 2 || gtp_read_integer(call, 1, 1, INT32_MAX, &move)) &&
           outflank_load(call->engine, call->args[0], 1, move);
}

bool gtp_load_text(GtpCall *call)
{
    Text text = {0};
    const bool loaded =
        gtp_read_text(call, 0, &text) && outflank_load_text(call->engine, text_string(&text));
    text_release(&text);
    return loaded;
}

/* A reply cannot hold an empty line, as PGN has, so the text goes inside JSON. */
bool gtp_write(GtpCall *call)
{
    const char *const text = outflank_write(call->engine, call->args[0]);
    if (text != NULL) {
        json_begin_line(&call->reply, "text");
        json_string(&call->reply, "text", text);
        json_end_line(&call->reply);
    }
    return text != NULL;
}

bool gtp_save(GtpCall *call)
{
    return outflank_save(call->engine, call->args[0]);
}

/* An empty line would end the reply, so those inside comments are left out. */
bool gtp_printsgf(GtpCall *call)
{
    const char *line = outflank_write(call->engine, "sgf");
    if (line == NULL) {
        return false;
    }
    while (*line != '\0') {
        const size_t length = strcspn(line, "\n");
        if (strspn(line, " ") < length) {
            text_append(&call->reply, call->reply.length > 0 ? "\n" : "");
            text_append_bytes(&call->reply, line, length);
        }
        line += length + (line[length] == '\n');
    }
    return true;
}
