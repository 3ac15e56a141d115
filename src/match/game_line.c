#include "match/game_line.h"

#include <math.h>
#include <time.h>

#include "text/json.h"

static const char *const SECONDS_KEYS[COLOUR_COUNT] = {"black_seconds", "white_seconds"};
static const char *const ENGINE_KEYS[COLOUR_COUNT] = {"black_engine", "white_engine"};

static void put_players(Text *out, const MatchSettings *settings, uint32_t game)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const uint32_t engine = schedule_engine(settings->schedule, game, colour);
        json_string(out, notation_colour_name(colour), entrant_name(&settings->entrants[engine]));
        if (schedule_is_tournament(settings->schedule)) {
            json_integer(out, ENGINE_KEYS[colour], engine + 1);
        }
    }
}

static void put_moves(Text *out, int32_t size, const PlayedGame *game)
{
    Text value = {0};
    opening_append(&value, size, &game->opening);
    json_string(out, "opening", text_string(&value));
    out->failed |= value.failed;
    text_clear(&value);
    transcript_write(&value, size, game->transcript.moves, game->transcript.count);
    json_string(out, "moves", text_string(&value));
    out->failed |= value.failed;
    text_release(&value);
}

static void put_list(Text *out, const char *key, const double *values, int32_t count,
                     int32_t decimals)
{
    json_begin_list(out, key);
    for (int32_t i = 0; i < count; i++) {
        json_decimal(out, NULL, values[i], decimals);
    }
    json_end_list(out);
}

static void put_date(Text *out)
{
    const time_t now = time(NULL);
    const struct tm *const today = gmtime(&now);
    char date[16];
    if (today != NULL && strftime(date, sizeof date, "%Y-%m-%d", today) > 0) {
        json_string(out, "date", date);
    }
}

void game_line_append(Text *out, const MatchSettings *settings, const PlayedGame *game)
{
    const Outcome *const outcome = &game->outcome;
    json_begin_line(out, "game");
    json_integer(out, "game", outcome->game + 1);
    put_players(out, settings, outcome->game);
    put_moves(out, settings->rules.size, game);
    json_integer(out, "margin", outcome->margin);
    json_string(out, "reason", outcome_reason_name(outcome->reason));
    if (outcome_is_forfeit(outcome->reason)) {
        json_string(out, "detail", game->detail.message);
    }
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        json_decimal(out, SECONDS_KEYS[colour], (double)outcome->thinking_us[colour] / 1e6, 6);
    }
    put_list(out, "move_seconds", game->seconds, game->transcript.count, 6);
    put_list(out, "move_scores", game->scores, game->transcript.count, 2);
    put_date(out);
    json_end_line(out);
}

bool game_line_adjudicate(const JsonValue *line, const Rules *rules, const Position *start,
                          int32_t empties, Outflank *judge, Outcome *outcome, Error *error)
{
    Opening opening;
    if (!opening_parse(json_member_text(line, "opening"), rules, start, &opening, error)) {
        return FAIL_IN(error, "\"opening\"");
    }
    Position position = opening.start;
    Transcript game;
    if (!transcript_read(json_member_text(line, "moves"), rules, &position, &game, error)) {
        return FAIL_IN(error, "\"moves\"");
    }
    const int32_t length = opening_moves_until(rules, &opening, empties);
    if (length > game.count) {
        return true;
    }
    position = opening.start;
    for (int32_t i = 0; i < length; i++) {
        position_play_after_pass(rules, &position, game.moves[i]);
    }
    game.count = length;
    outcome->reason = REASON_ADJUDICATED;
    outcome->moves_checksum = opening_game_checksum(&opening, rules->size, &game);
    return judge_solve(judge, &position, &outcome->margin, error);
}
