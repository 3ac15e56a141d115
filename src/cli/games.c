#include "cli/games.h"

#include <string.h>

#include "text/json.h"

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
