/* admin.c - the lines about the engine itself. */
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
    text_append(&call->out, "learned\n"); /* There is no book to add to. */
    return true;
}
