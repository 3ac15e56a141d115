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

bool games_is_filter(const Setting *setting)
{
    static const Flag FILTERS[] = {GAMES_NUMBER_FLAG, GAMES_FILTER_FLAGS};
    for (size_t i = 0; i < COUNT_OF(FILTERS); i++) {
        if (strcmp(setting->name, FILTERS[i].name) == 0) {
            return true;
        }
    }
    return false;
}

const char *games_first_filter(const Invocation *invocation)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        if (games_is_filter(&invocation->settings[i])) {
            return invocation->settings[i].name;
        }
    }
    return NULL;
}

OutflankFilter *games_create_filter(const Invocation *invocation, const char *other_word)
{
    if (invocation_flag(invocation, "as") != NULL &&
        invocation_flag(invocation, "player") == NULL) {
        (void)invocation_misuse(invocation, "--as needs --player");
        return NULL;
    }
    OutflankFilter *const filter = outflank_filter_create();
    if (filter == NULL) {
        (void)invocation_bad_input(invocation, 0, "out of memory");
        return NULL;
    }
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        const bool is_other = other_word != NULL && strcmp(setting->name, "game") == 0 &&
                              parse_same_word(setting->value, other_word);
        if (games_is_filter(setting) && !is_other &&
            !outflank_filter_add(filter, setting->name, setting->value)) {
            (void)invocation_misuse(invocation, "--%s", outflank_filter_error(filter));
            outflank_filter_destroy(filter);
            return NULL;
        }
    }
    return filter;
}

bool games_report_filter(const Invocation *invocation, OutflankFilter *filter)
{
    static const char *const NAMED[] = {"player", "against"};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        const char *const namesakes = outflank_filter_namesakes(filter, NAMED[i]);
        if (namesakes != NULL) {
            Error warning; /* It quotes the user, so control characters must go. */
            error_set(
                &warning,
                "--%s \"%.40s\" fits several players, and the games of all are taken: %.230s. "
                "For one, give the whole name after =",
                NAMED[i], invocation_flag(invocation, NAMED[i]), namesakes);
            (void)fprintf(invocation->streams.err, "outflank: warning: %s\n", warning.message);
        }
    }
    if (!outflank_filter_check(filter)) {
        (void)invocation_bad_input(invocation, 0, outflank_filter_error(filter));
        return false;
    }
    return true;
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
