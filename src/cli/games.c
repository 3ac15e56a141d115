#include "cli/games.h"

#include <string.h>

#include "record/game_reader.h"
#include "text/json.h"

OutflankGames *games_open_quietly(const Invocation *invocation, Outflank *engine, const char *game)
{
    if (strcmp(game, "-") == 0) {
        return outflank_games_open_stream(engine, invocation->streams.in, "standard input");
    }
    return game_reader_is_typed(game) ? outflank_games_open_text(engine, game)
                                      : outflank_games_open(engine, game);
}

OutflankGames *games_open_operand(const Invocation *invocation, Outflank *engine, const char *game)
{
    OutflankGames *const games = games_open_quietly(invocation, engine, game);
    if (games == NULL) {
        (void)invocation_bad_input(invocation, 0, outflank_error(engine));
    }
    return games;
}

ExitStatus games_report_bad(const Invocation *invocation, const OutflankGames *games,
                            const Outflank *engine)
{
    (void)fprintf(invocation->streams.err, "outflank: %s\n", outflank_error(engine));
    if (invocation_wants_json(invocation)) {
        Text out = {0};
        json_begin_line(&out, "error");
        json_string(&out, "message", outflank_error(engine));
        json_integer(&out, "input_line", outflank_games_line(games));
        json_integer(&out, "game", outflank_games_number(games));
        json_end_line(&out);
        (void)invocation_print(invocation, &out);
        text_release(&out);
    }
    return STATUS_BAD_INPUT;
}

ExitStatus games_report_no_player(const Invocation *invocation, const char *name)
{
    Error error;
    error_set(&error, "no game has a player named \"%.60s\"", name);
    return invocation_bad_input(invocation, 0, error.message);
}

bool games_rewind(Outflank *engine, int32_t empties)
{
    const OutflankStatus status = outflank_status(engine);
    const int32_t size = outflank_size(engine);
    const int32_t length = outflank_history_length(engine);
    int32_t surplus =
        empties - (size * size - status.discs[OUTFLANK_BLACK] - status.discs[OUTFLANK_WHITE]);
    int32_t kept = length;
    for (OutflankMove move; outflank_history(engine, kept - 1, &move) != OUTFLANK_NOBODY &&
                            (surplus > 0 || move == OUTFLANK_PASS);
         kept--) {
        surplus -= move != OUTFLANK_PASS;
    }
    return surplus == 0 && outflank_undo(engine, length - kept);
}
