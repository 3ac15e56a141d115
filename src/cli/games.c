#include "cli/games.h"

#include <string.h>

#include "text/json.h"

OutflankGames *games_open_operand(const Invocation *invocation, Outflank *engine, const char *game)
{
    OutflankGames *games = NULL;
    if (strcmp(game, "-") == 0) {
        games = outflank_games_open_stream(engine, invocation->streams.in, "standard input");
    } else if (game_reader_is_typed(game)) {
        games = outflank_games_open_text(engine, game);
    } else {
        games = outflank_games_open(engine, game);
    }
    if (games == NULL) {
        (void)invocation_bad_input(invocation, 0, outflank_error(engine));
    }
    return games;
}

ExitStatus games_report_bad(const Invocation *invocation, const OutflankGames *games,
                            const Outflank *engine)
{
    (void)fprintf(invocation->streams.err, "outflank: %s\n", outflank_error(engine));
    if (invocation_flag(invocation, "json") != NULL) {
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

GameReader *games_open(const Invocation *invocation, const char *game)
{
    const Rules *const rules = &invocation->rules;
    Error error;
    GameReader *reader = NULL;
    if (strcmp(game, "-") == 0) {
        reader = game_reader_create(invocation->streams.in, "standard input", rules, &error);
    } else if (game_reader_is_typed(game)) {
        reader = game_reader_open_text(game, rules, &error);
    } else {
        reader = game_reader_open_file(game, rules, &error);
    }
    if (reader == NULL) {
        (void)invocation_bad_input(invocation, 0, error.message);
    }
    return reader;
}

ExitStatus games_report(const Invocation *invocation, const GameReader *reader, const Error *error)
{
    (void)fprintf(invocation->streams.err, "outflank: %s\n", error->message);
    if (invocation_flag(invocation, "json") != NULL) {
        Text out = {0};
        json_begin_line(&out, "error");
        json_string(&out, "message", error->message);
        json_integer(&out, "input_line", (int64_t)game_reader_line(reader));
        json_integer(&out, "game", (int64_t)game_reader_number(reader));
        json_end_line(&out);
        (void)invocation_print(invocation, &out);
        text_release(&out);
    }
    return STATUS_BAD_INPUT;
}

static bool report_failure(const Invocation *invocation, const Outflank *engine)
{
    (void)invocation_bad_input(invocation, 0, outflank_error(engine));
    return false;
}

bool games_load(const Invocation *invocation, Outflank *engine)
{
    const char *const game = invocation_flag(invocation, "from");
    return game == NULL ||
           (game_reader_is_typed(game) ? outflank_load_text(engine, game)
                                       : outflank_load(engine, game, 1, 0)) ||
           report_failure(invocation, engine);
}

bool games_save(const Invocation *invocation, Outflank *engine)
{
    const char *const path = invocation_flag(invocation, "save");
    return path == NULL || outflank_save(engine, path) || report_failure(invocation, engine);
}
