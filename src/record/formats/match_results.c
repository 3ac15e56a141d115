#include "record/formats/match_results.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/limits.h"
#include "base/parse.h"
#include "record/formats/match_results_v1.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "text/characters.h"

/* So that the sum over the longest match fits 63 bits. */
static const double THINKING_MAX_S = 9e5;

EngineKey match_results_key(const char *stem, uint32_t engine)
{
    EngineKey key;
    (void)snprintf(key.text, sizeof key.text, "%s%" PRIu32, stem, engine + 1);
    return key;
}

static bool has_type(const JsonValue *line, const char *type)
{
    return strcmp(json_member_text(line, "type"), type) == 0;
}

/* The type alone is not enough: a review's output also has lines of type "game", and a game's type
 * may be damaged. */
bool match_results_is_game(const JsonValue *line)
{
    const bool has_reason = json_member(line, "reason") != NULL;
    return has_type(line, "game") ? has_reason || json_member(line, "opening") != NULL
                                  : has_reason && json_member(line, "moves") != NULL;
}

MatchLine match_results_classify(const char *text, JsonStatus status, const JsonValue *line,
                                 const JsonValue *settings)
{
    static const char START[] = "{\"type\":\"settings\"";
    if (status == JSON_CUT_SHORT) {
        const size_t shared = strlen(text) < strlen(START) ? strlen(text) : strlen(START);
        const bool is_ours =
            settings != NULL ? text[strspn(text, " \t")] == '{' : strncmp(text, START, shared) == 0;
        return is_ours ? MATCH_LINE_CUT_SHORT : MATCH_LINE_FOREIGN;
    }
    if (has_type(line, "settings")) {
        return MATCH_LINE_SETTINGS;
    }
    if (match_results_is_game(line)) {
        return MATCH_LINE_GAME;
    }
    return settings != NULL && !has_type(line, "") ? MATCH_LINE_OTHER : MATCH_LINE_FOREIGN;
}

static bool read_format(const JsonValue *settings, int32_t *out, Error *error)
{
    return json_member_integer(settings, "format", 1, INT32_MAX, out, error) &&
           (*out <= MATCH_FORMAT_TOURNAMENT ||
            FAIL(error, "it is in format %d, and this version of outflank reads up to format %d",
                 (int)*out, MATCH_FORMAT_TOURNAMENT));
}

bool match_results_engines(const JsonValue *settings, uint32_t *out, Error *error)
{
    int32_t format = 0;
    int32_t engines = SIDE_COUNT;
    const bool read = read_format(settings, &format, error) &&
                      (format == MATCH_FORMAT_TWO_ENGINES ||
                       json_member_integer(settings, "engines", SIDE_COUNT + 1, MATCH_ENGINES_MAX,
                                           &engines, error));
    *out = (uint32_t)engines;
    return read;
}

static bool is_v1(const JsonValue *settings)
{
    int32_t format = 0;
    return read_format(settings, &format, NULL) && format == MATCH_FORMAT_TWO_ENGINES;
}

const char *match_results_name(const JsonValue *settings, uint32_t engine)
{
    const char *const name = json_member_text(settings, match_results_key("name", engine).text);
    if (name[0] != '\0') {
        return name;
    }
    return is_v1(settings) ? match_results_v1_command(settings, engine)
                           : json_member_text(settings, match_results_key("command", engine).text);
}

static bool read_rule(const JsonValue *settings, Rule rule, Rules *rules, Error *error)
{
    const char *const key = rules_rule_name(rule);
    for (int32_t value = 0; value < RULE_VALUE_COUNT; value++) {
        if (parse_same_word(json_member_text(settings, key), rules_value_name(rule, value))) {
            rules_set(rules, rule, value);
            return true;
        }
    }
    return json_bad_member(settings, key, error);
}

static bool read_handicap(const JsonValue *settings, const Rules *rules, Position *start,
                          Error *error)
{
    int32_t corners = 0;
    Colour colour = COLOUR_BLACK;
    if (!notation_parse_handicap(json_member_text(settings, "handicap"), &corners, &colour)) {
        return json_bad_member(settings, "handicap", error);
    }
    *start = position_handicap_start(rules, corners, colour);
    return true;
}

bool match_results_start(const JsonValue *settings, Rules *rules, Position *start, Error *error)
{
    int32_t format = 0;
    if (!read_format(settings, &format, error)) {
        return false;
    }
    if (!json_member_integer(settings, "size", 0, INT32_MAX, &rules->size, NULL) ||
        !rules_size_is_valid(rules->size)) {
        return json_bad_member(settings, "size", error);
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!read_rule(settings, rule, rules, error)) {
            return false;
        }
    }
    return read_handicap(settings, rules, start, error);
}

static bool read_reason(const JsonValue *game, Reason *out, Error *error)
{
    for (*out = REASON_FINISHED; *out < REASON_COUNT; ++*out) {
        if (parse_same_word(json_member_text(game, "reason"), outcome_reason_name(*out))) {
            return true;
        }
    }
    return json_bad_member(game, "reason", error);
}

/* The closing NUL is included, to keep one text apart from the next. */
static uint64_t add_text(uint64_t sum, const char *text)
{
    return checksum_add(sum, text, strlen(text) + 1);
}

/* An opening of moves is left out, since `moves` begins with it. A position has a space. */
uint64_t match_results_moves_checksum(const char *opening, const char *moves)
{
    return add_text(add_text(CHECKSUM_START, strchr(opening, ' ') != NULL ? opening : ""), moves);
}

bool match_results_game_checksum(const JsonValue *game, uint64_t *out)
{
    static const char *const KEYS[] = {"game", "black", "white", "opening", "moves", "margin"};
    *out = CHECKSUM_START;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        *out = add_text(*out, json_member_text(game, KEYS[i]));
    }
    return json_member(game, "game") != NULL;
}

bool match_results_outcome(const JsonValue *game, Outcome *out, Error *error)
{
    static const char *const SECONDS_KEYS[COLOUR_COUNT] = {"black_seconds", "white_seconds"};
    int32_t number = 1;
    *out = (Outcome){0};
    if ((json_member(game, "game") != NULL &&
         !json_member_integer(game, "game", 1, MATCH_GAMES_MAX, &number, error)) ||
        !read_reason(game, &out->reason, error) ||
        !json_member_integer(game, "margin", -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &out->margin,
                             error)) {
        return false;
    }
    out->game = (uint32_t)(number - 1);
    if (json_member(game, "moves") != NULL) {
        out->moves_checksum = match_results_moves_checksum(json_member_text(game, "opening"),
                                                           json_member_text(game, "moves"));
    }
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const char *const key = SECONDS_KEYS[colour];
        double seconds = 0;
        if (json_member(game, key) != NULL &&
            !json_member_decimal(game, key, 0, THINKING_MAX_S, &seconds, error)) {
            return false;
        }
        out->thinking_us[colour] = llround(seconds * 1e6);
    }
    return out->margin != 0 || !outcome_is_forfeit(out->reason) ||
           FAIL(error, "a forfeit cannot be a draw");
}

/* Unless the opening is a position, `moves` begins with it. */
static bool read_moves(const JsonValue *game, Assumed assumed, Text *folded, Game *record,
                       Error *error)
{
    const char *const opening = characters_fold(folded, json_member_text(game, "opening"));
    if (position_text_is_likely(opening)) {
        int32_t size = assumed.fixed ? assumed.rules.size : SIZE_ANY;
        if (!position_text_read(opening, &size, &assumed.start, error)) {
            return FAIL_IN(error, "opening");
        }
        assumed.rules.size = size;
        assumed.fixed = true;
    }
    const JsonValue *const moves = json_member(game, "moves");
    return moves != NULL && moves->kind == JSON_STRING
               ? move_line_read(characters_fold(folded, moves->text), &assumed, record, error)
               : json_bad_member(game, "moves", error);
}

/* Returns whether `*item` is a number in range, and steps to the next. */
static bool take_number(const JsonValue **item, double low, double high, double *out)
{
    const bool read = *item != NULL && parse_decimal((*item)->text, low, high, out);
    *item = *item != NULL ? (*item)->next : NULL;
    return read;
}

/* Both lists have an item for each move but the passes. */
static void read_times_and_scores(const JsonValue *game, Game *record)
{
    const JsonValue *seconds = json_member_items(game, "move_seconds");
    const JsonValue *score = json_member_items(game, "move_scores");
    for (int32_t ply = 1; ply <= record->plies; ply++) {
        TreeNode *const move = tree_edit(&record->tree, record->states[ply].node);
        if (move->square != SQUARE_PASS) {
            (void)take_number(&seconds, 0, SECONDS_MAX, &move->used_s);
            move->scored = take_number(&score, -RECORD_SCORE_MAX, RECORD_SCORE_MAX, &move->score);
        }
    }
}

static void read_player(const JsonValue *settings, const JsonValue *game, const Outcome *outcome,
                        Colour colour, Game *record)
{
    const char *const key = colour == COLOUR_BLACK ? "black_engine" : "white_engine";
    int32_t number = 0;
    const uint32_t engine = json_member_integer(game, key, 1, MATCH_ENGINES_MAX, &number, NULL)
                                ? (uint32_t)number - 1
                                : match_results_v1_engine(outcome, colour);
    record->clocks[colour] =
        record_parse_clock(json_member_text(settings, match_results_key("time", engine).text));
    game_set_tag(record, (Tag)colour, json_member_string(game, notation_colour_name(colour)));
}

/* A forfeit's margin is the whole board, and shows only who won. */
static bool read_result(const JsonValue *game, const Outcome *outcome, Game *record, Error *error)
{
    const Reason reason = outcome->reason;
    const int32_t margin = outcome->margin;
    const char *const detail = json_member_string(game, "detail");
    if (abs(margin) > rules_squares(&record->rules)) {
        return json_bad_member(game, "margin", error);
    }
    const ResultKind kind = !outcome_is_forfeit(reason)    ? RESULT_MARGIN
                            : reason == REASON_RESIGNATION ? RESULT_RESIGNED
                            : reason == REASON_TIME        ? RESULT_TIME
                                                           : RESULT_WIN;
    record->stated = kind == RESULT_MARGIN
                         ? result_by_margin(margin)
                         : result_won_by(margin > 0 ? COLOUR_BLACK : COLOUR_WHITE, kind);
    if (reason == REASON_ADJUDICATED || kind == RESULT_WIN) {
        Text comment = {0};
        text_printf(&comment, "%s%s%s", outcome_reason_name(reason), *detail != '\0' ? ": " : "",
                    detail);
        game_set_tag(record, TAG_COMMENT, text_string(&comment));
        text_release(&comment);
    }
    return true;
}

bool match_results_read(const JsonValue *settings, const JsonValue *game, const Assumed *assumed,
                        Game *record, Error *error)
{
    Assumed stated = *assumed;
    stated.fixed = stated.fixed || settings != NULL;
    if (settings != NULL && !match_results_start(settings, &stated.rules, &stated.start, error)) {
        return FAIL_IN(error, "the match's settings");
    }
    Text folded = {0};
    const bool read =
        read_moves(game, stated, &folded, record, error) && (!folded.failed || FAIL_MEMORY(error));
    text_release(&folded);
    Outcome outcome;
    if (!read || !match_results_outcome(game, &outcome, error) ||
        !read_result(game, &outcome, record, error)) {
        return false;
    }
    read_player(settings, game, &outcome, COLOUR_BLACK, record);
    read_player(settings, game, &outcome, COLOUR_WHITE, record);
    game_set_tag(record, TAG_DATE, json_member_string(game, "date"));
    read_times_and_scores(game, record);
    return record_finish(record, error);
}
