#include "record/formats/match_results.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "text/characters.h"

static bool has_type(const JsonValue *line, const char *type)
{
    return strcmp(json_member_text(line, "type"), type) == 0;
}

bool match_results_is_settings(const JsonValue *line)
{
    return has_type(line, "settings");
}

/* A review's output has lines of this type too. A game whose type is damaged is still a game. */
bool match_results_is_game(const JsonValue *line)
{
    const bool has_reason = json_member(line, "reason") != NULL;
    return has_type(line, "game") ? has_reason || json_member(line, "opening") != NULL
                                  : has_reason && json_member(line, "moves") != NULL;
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
    if (!json_member_integer(settings, "format", 1, INT32_MAX, &format, error) ||
        (format > MATCH_FORMAT_TOURNAMENT &&
         !FAIL(error, "it is in format %d, and this version of outflank reads up to format %d",
               format, MATCH_FORMAT_TOURNAMENT))) {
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

/* Unless the opening is a position, `moves` begins with it. */
static bool read_moves(const JsonValue *game, Assumed assumed, Text *folded, Record *record,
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
static void read_times_and_scores(const JsonValue *game, Record *record)
{
    const JsonValue *seconds = json_member_items(game, "move_seconds");
    const JsonValue *score = json_member_items(game, "move_scores");
    for (RecordMove *move = record->moves; move < record->moves + record->move_count; move++) {
        if (move->square != SQUARE_PASS) {
            (void)take_number(&seconds, 0, SECONDS_MAX, &move->used_s);
            move->scored = take_number(&score, -RECORD_SCORE_MAX, RECORD_SCORE_MAX, &move->score);
        }
    }
}

/* Of two engines, the first has Black in the odd games. */
static void read_player(const JsonValue *settings, const JsonValue *game, Colour colour,
                        Record *record)
{
    char key[24];
    int32_t number = 1;
    (void)json_member_integer(game, "game", 1, INT32_MAX, &number, NULL);
    int32_t engine = (number % 2 == 1) == (colour == COLOUR_BLACK) ? 1 : 2;
    (void)snprintf(key, sizeof key, "%s_engine", notation_colour_name(colour));
    (void)json_member_integer(game, key, 1, INT32_MAX, &engine, NULL);
    (void)snprintf(key, sizeof key, "time%d", engine);
    record->clocks[colour] = record_parse_clock(json_member_text(settings, key));
    record_set_tag(record, (Tag)colour, json_member_string(game, notation_colour_name(colour)));
}

/* A forfeit's margin is the whole board, and shows only who won. */
static bool read_result(const JsonValue *game, Record *record, Error *error)
{
    const int32_t squares = rules_squares(&record->rules);
    const char *const reason = json_member_string(game, "reason");
    const char *const detail = json_member_string(game, "detail");
    int32_t margin = 0;
    if (*reason == '\0') {
        return json_bad_member(game, "reason", error);
    }
    if (!json_member_integer(game, "margin", -squares, squares, &margin, error)) {
        return false;
    }
    const bool finished = parse_same_word(reason, "finished");
    const ResultKind kind = finished || parse_same_word(reason, "adjudicated") ? RESULT_MARGIN
                            : parse_same_word(reason, "resignation")           ? RESULT_RESIGNED
                            : parse_same_word(reason, "time")                  ? RESULT_TIME
                                                                               : RESULT_WIN;
    record->stated = kind == RESULT_MARGIN || margin == 0
                         ? result_by_margin(margin)
                         : result_won_by(margin > 0 ? COLOUR_BLACK : COLOUR_WHITE, kind);
    if (!finished && (kind == RESULT_MARGIN || kind == RESULT_WIN)) {
        Text comment = {0};
        text_printf(&comment, "%s%s%s", reason, *detail != '\0' ? ": " : "", detail);
        record_set_tag(record, TAG_COMMENT, text_string(&comment));
        text_release(&comment);
    }
    return true;
}

bool match_results_read(const JsonValue *settings, const JsonValue *game, const Assumed *assumed,
                        Record *record, Error *error)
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
    if (!read || !read_result(game, record, error)) {
        return false;
    }
    read_player(settings, game, COLOUR_BLACK, record);
    read_player(settings, game, COLOUR_WHITE, record);
    record_set_tag(record, TAG_DATE, json_member_string(game, "date"));
    read_times_and_scores(game, record);
    return record_finish(record, error);
}
