/* admin.c - the commands about the engine itself. */
#include <float.h>
#include <string.h>

#include "base/parse.h"
#include "protocol/gtp/commands.h"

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

bool gtp_known_command(GtpCall *call)
{
    text_append(&call->reply, gtp_find_command(call->args[0]) != NULL ? "true" : "false");
    return true;
}

bool gtp_list_commands(GtpCall *call)
{
    const GtpCommand *command = NULL;
    for (size_t i = 0; (command = gtp_command_at(i)) != NULL; i++) {
        text_printf(&call->reply, "%s\n", command->name);
    }
    return true;
}

static bool help_on(GtpCall *call, const char *name)
{
    const GtpCommand *const command = gtp_find_command(name);
    if (command != NULL) {
        text_printf(&call->reply, "%s%s%s: %s", command->name, command->args_max > 0 ? " " : "",
                    command->usage, command->help);
        return true;
    }
    OutflankOption option;
    for (size_t i = 0; outflank_describe_option(i, &option); i++) {
        if (parse_same_word(name, option.name)) {
            text_printf(&call->reply, "set %s VALUE: %s (%s)", option.name, option.help,
                        option.values);
            return true;
        }
    }
    return FAIL(&call->error, "unknown command: %.40s", name);
}

bool gtp_help(GtpCall *call)
{
    enum { NAME_AND_USAGE_WIDTH = 33 };
    if (call->count > 0) {
        return help_on(call, call->args[0]);
    }
    text_append(&call->reply, "Commands:\n");
    const GtpCommand *command = NULL;
    for (size_t i = 0; (command = gtp_command_at(i)) != NULL; i++) {
        text_printf(&call->reply, "  %s %-*s %s\n", command->name,
                    NAME_AND_USAGE_WIDTH - (int)strlen(command->name), command->usage,
                    command->help);
    }
    return true;
}

bool gtp_quit(GtpCall *call)
{
    /* The reader has seen it, and reads no further. */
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
    /* Of the known clients only Quarry sends this, and only it has a column I. */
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
    OutflankOption option;
    for (size_t i = 0; outflank_describe_option(i, &option); i++) {
        text_printf(&call->reply, "%s %s\n", option.name, outflank_get(call->engine, option.name));
    }
    return true;
}

bool gtp_komi(GtpCall *call)
{
    double komi = 0;
    return parse_decimal(call->args[0], -(double)FLT_MAX, (double)FLT_MAX, &komi) ||
           FAIL(&call->error, "syntax error: '%.20s' is not a komi", call->args[0]);
}
