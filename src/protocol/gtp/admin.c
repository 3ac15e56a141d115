/* admin.c - the commands about the engine itself. */
#include <float.h>

#include "base/parse.h"
#include "protocol/gtp/handlers.h"

bool gtp_protocol_version(GtpCall *call)
{
    text_append(&call->reply, "2");
    return true;
}

bool gtp_name(GtpCall *call)
{
    text_append(&call->reply, "Outflank");
    return true;
}

bool gtp_version(GtpCall *call)
{
    text_append(&call->reply, outflank_version());
    return true;
}

bool gtp_quit(GtpCall *call)
{
    /* The reading thread has already seen `quit`, and stopped reading. */
    call->session->resting = true;
    return true;
}

bool gtp_list_games(GtpCall *call)
{
    text_append(&call->reply, "Othello");
    return true;
}

bool gtp_set_game(GtpCall *call)
{
    if (!parse_same_word(call->args[0], "Othello") && !parse_same_word(call->args[0], "Reversi")) {
        return FAIL(&call->error, "unsupported game: only Othello is played");
    }
    /* Quarry is the only known client that sends this, and the only one that letters a column I. */
    return outflank_set_default(call->engine, "columns", "consecutive");
}

bool gtp_set(GtpCall *call)
{
    if (call->count == 2) {
        return outflank_set(call->engine, call->args[0], call->args[1]);
    }
    if (call->count == 1) {
        return outflank_get(call->engine, call->args[0]) != NULL &&
               FAIL(&call->error, "syntax error: set %s needs a value", call->args[0]);
    }
    OutflankOptionDetails details;
    for (size_t i = 0; outflank_option_details(i, &details); i++) {
        const OutflankOption option = details.option;
        text_printf(&call->reply, "%s %s\n", option.name, outflank_get(call->engine, option.name));
    }
    return true;
}

bool gtp_get(GtpCall *call)
{
    const char *const value = outflank_get(call->engine, call->args[0]);
    if (value != NULL) {
        text_append(&call->reply, value);
    }
    return value != NULL;
}

bool gtp_komi(GtpCall *call)
{
    double komi = 0;
    return parse_decimal(call->args[0], -(double)FLT_MAX, (double)FLT_MAX, &komi) ||
           FAIL(&call->error, "syntax error: '%.20s' is not a komi", call->args[0]);
}
