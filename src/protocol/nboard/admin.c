/* admin.c - the lines about the engine itself. */
#include <string.h>

#include "protocol/nboard/handlers.h"

bool nboard_greet(NboardCall *call)
{
    text_append(&call->out, "set myname Outflank\n");
    return outflank_set(call->engine, "columns", "consecutive");
}

bool nboard_set_depth(NboardCall *call)
{
    return outflank_set(call->engine, "depth", call->argument);
}

bool nboard_ping(NboardCall *call)
{
    text_printf(&call->out, "pong%s%.40s\n", call->argument[0] != '\0' ? " " : "", call->argument);
    return true;
}

bool nboard_learn(NboardCall *call)
{
    /* The client waits for `learned`, so a failure is only a status, which must come after it. */
    const char *const refusal = call->session->game_refusal.message;
    const bool has_book = strcmp(outflank_get(call->engine, "learn"), "none") != 0;
    text_append(&call->out, "learned\n");
    if (has_book && refusal[0] != '\0') {
        text_printf(&call->out, "status Error: the game was refused: %s\n", refusal);
    } else if (!outflank_learn(call->engine)) {
        text_printf(&call->out, "status Error: %s\n", outflank_error(call->engine));
    }
    return true;
}
