#include "record/record.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "record/notation.h"
#include "record/transcript.h"
#include "text/characters.h"
#include "text/names.h"

void record_reset(Record *record, const Rules *rules)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_clear(&record->tags[tag]);
    }
    text_clear(&record->comments);
    record->xot = false;
    record->stated = (Result){.kind = RESULT_UNKNOWN};
    record->clocks[COLOUR_BLACK] = (RecordClock){.grace_s = SECONDS_UNKNOWN};
    record->clocks[COLOUR_WHITE] = record->clocks[COLOUR_BLACK];
    record->move_count = record->ply_count = 0;
    record_set_rules(record, rules);
}

void record_release(Record *record)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_release(&record->tags[tag]);
    }
    text_release(&record->comments);
}

/* `text` shares its bytes with another. */
static bool detach(Text *text)
{
    const Text shared = *text;
    *text = (Text){0};
    if (shared.length > 0) {
        text_append_bytes(text, shared.bytes, shared.length);
    }
    return !text->failed;
}

bool record_copy(Record *copy, const Record *record, Error *error)
{
    static_assert(offsetof(Record, moves) + sizeof record->moves == sizeof *record,
                  "the moves come last, so the unused ones need no copying");
    memcpy(copy, record, offsetof(Record, moves) + (size_t)record->move_count * sizeof(RecordMove));
    bool whole = detach(&copy->comments);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        whole = detach(&copy->tags[tag]) && whole;
    }
    return whole || FAIL_MEMORY(error);
}

void record_set_rules(Record *record, const Rules *rules)
{
    assert(record->move_count == 0);
    record->rules = *rules;
    record->start = record->end = position_start(rules);
    record->set_up = false;
}

static Rules with_other_start(Rules rules)
{
    rules.start = rules.start == START_STANDARD ? START_MIRRORED : START_STANDARD;
    return rules;
}

void record_map(Record *record, int32_t symmetry)
{
    const Rules *const rules = &record->rules;
    const bool usual = record_starts_as_usual(record);
    record->start = position_map(rules, &record->start, symmetry);
    record->end = position_map(rules, &record->end, symmetry);
    for (int32_t i = 0; i < record->move_count; i++) {
        record->moves[i].square = position_map_square(rules, record->moves[i].square, symmetry);
    }
    if (usual && !record_starts_as_usual(record)) {
        record->rules = with_other_start(record->rules);
    }
}

void record_set_up(Record *record, const Position *start)
{
    assert(record->move_count == 0);
    const Rules other = with_other_start(record->rules);
    const Position other_start = position_start(&other);
    if (position_equal(start, &other_start)) {
        record->rules = other;
    }
    record->start = record->end = *start;
    record->set_up = true;
}

/* The two starts have no first move in common, so this is never a guess. */
static void choose_start(Record *record, Square first)
{
    const Rules other = with_other_start(record->rules);
    Position position = position_start(&other);
    if (position_play(&other, &position, first)) {
        record_set_rules(record, &other);
    }
}

static void add_move(Record *record, Colour colour, Square square)
{
    assert(record->move_count < RECORD_MOVES_MAX);
    record->moves[record->move_count++] = (RecordMove){
        .square = square, .colour = colour, .used_s = SECONDS_UNKNOWN, .left_s = SECONDS_UNKNOWN};
    record->ply_count += square != SQUARE_PASS;
}

bool record_play(Record *record, Square square, Error *error)
{
    if (record->move_count == 0 && !record->set_up) {
        choose_start(record, square);
    }
    const Colour due = record->end.to_move;
    if (!transcript_play(square, &record->rules, &record->end, error)) {
        return FAIL_IN(error, "move %d", record->ply_count + 1);
    }
    if (record->end.to_move != due) {
        add_move(record, due, square);
    } else if (square != SQUARE_PASS) {
        add_move(record, due, SQUARE_PASS);
        add_move(record, colour_opponent(due), square);
    }
    return true;
}

bool record_play_as(Record *record, Colour colour, Square square, Error *error)
{
    const Rules *const rules = &record->rules;
    const bool due = colour == record->end.to_move;
    const bool blocked = position_must_pass(rules, &record->end);
    const char *const name = notation_colour_name(colour);
    if (due && blocked && square != SQUARE_PASS) {
        return FAIL(error, "move %d: %s plays %s but must pass", record->ply_count + 1, name,
                    notation_square(rules->size, square).text);
    }
    if (!due && (!blocked || square == SQUARE_PASS) && !position_is_over(rules, &record->end)) {
        return FAIL(error, "move %d: %s plays %s out of turn", record->ply_count + 1, name,
                    notation_square(rules->size, square).text);
    }
    return record_play(record, square, error);
}

bool record_play_text(Record *record, const char *text, Error *error)
{
    for (Token token = transcript_token(text); token.kind != TOKEN_END;
         token = transcript_token(token.end)) {
        Square square = SQUARE_NONE;
        if (!transcript_token_square(token, record->rules.size, &square, error)) {
            return FAIL_IN(error, "move %d", record->ply_count + 1);
        }
        if (!record_play(record, square, error)) {
            return false;
        }
    }
    return true;
}

void record_truncate(Record *record, int32_t ply_count)
{
    const int32_t move_count = record->move_count;
    record->end = record->start;
    record->move_count = record->ply_count = 0;
    while (record->move_count < move_count && record->ply_count < ply_count) {
        const Square square = record->moves[record->move_count++].square;
        (void)position_play(&record->rules, &record->end, square);
        record->ply_count += square != SQUARE_PASS;
    }
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\n';
}

static void append_tidily(Text *out, const char *value, bool keep_lines)
{
    Text shown = {0};
    characters_append_shown(&shown, value, keep_lines);
    const char *start = text_string(&shown);
    const char *end = start + shown.length;
    while (start < end && is_blank(*start)) {
        start++;
    }
    while (start < end && is_blank(end[-1])) {
        end--;
    }
    text_append_bytes(out, start, (size_t)(end - start));
    out->failed = out->failed || shown.failed;
    text_release(&shown);
}

void record_set_tag(Record *record, Tag tag, const char *value)
{
    text_clear(&record->tags[tag]);
    append_tidily(&record->tags[tag], value, tag == TAG_COMMENT);
}

const char *record_tag(const Record *record, Tag tag)
{
    return text_string(&record->tags[tag]);
}

/* The comments lie end to end, each after a NUL, so offset 0 is the empty one. */
void record_set_comment(Record *record, int32_t index, const char *comment)
{
    text_append_char(&record->comments, '\0');
    record->moves[index].comment_at = record->comments.length;
    append_tidily(&record->comments, comment, true);
}

void record_add_comment(Record *record, const char *comment)
{
    const int32_t last = record->move_count - 1;
    if (last >= 0 && record->moves[last].comment_at == 0) {
        record_set_comment(record, last, comment);
        return;
    }
    Text *const out = last >= 0 ? &record->comments : &record->tags[TAG_COMMENT];
    if (out->length > 0) {
        text_append_char(out, '\n');
    }
    append_tidily(out, comment, true);
}

const char *record_comment(const Record *record, const RecordMove *move)
{
    return text_string(&record->comments) + move->comment_at;
}

void record_inherit(Record *record, const Record *source)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        record_set_tag(record, tag, record_tag(source, tag));
    }
    memcpy(record->clocks, source->clocks, sizeof record->clocks);
    text_clear(&record->comments);
    text_append_bytes(&record->comments, text_string(&source->comments), source->comments.length);

    const int32_t shorter = int_min(record->move_count, source->move_count);
    int32_t alike = 0;
    for (; alike < shorter && record->moves[alike].square == source->moves[alike].square; alike++) {
        record->moves[alike] = source->moves[alike];
    }
    record->xot = source->xot && alike >= int_min(XOT_PLIES, record->move_count);
    if (alike == record->move_count && record->ply_count == source->ply_count &&
        record->stated.kind == RESULT_UNKNOWN) {
        record->stated = source->stated;
    }
}

static void complete_times(Record *record, Colour colour)
{
    const RecordClock clock = record->clocks[colour];
    double left_s = clock.main_s;
    for (int32_t i = 0; i < record->move_count; i++) {
        RecordMove *const move = &record->moves[i];
        if (move->colour != colour || (move->left_s < 0 && move->used_s < 0)) {
            continue;
        }
        if (move->left_s < 0) {
            move->left_s = fmax(0, left_s + clock.increment_s - move->used_s);
        } else if (move->used_s < 0 && move->left_s <= left_s + clock.increment_s) {
            move->used_s = left_s + clock.increment_s - move->left_s;
        }
        left_s = move->left_s;
    }
}

bool record_finish(Record *record, Error *error)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        if (record->clocks[colour].main_s > 0) {
            complete_times(record, colour);
        }
    }
    record->xot = record->xot || name_matches(record_tag(record, TAG_EVENT), "xot");
    bool failed = record->comments.failed;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        failed = failed || record->tags[tag].failed;
    }
    return !failed || FAIL_MEMORY(error);
}

bool record_starts_as_usual(const Record *record)
{
    const Position usual = position_start(&record->rules);
    return position_equal(&record->start, &usual);
}

Result record_result(const Record *record)
{
    const Result stated = record->stated;
    const bool possible = fabs(stated.black_margin) <= rules_squares(&record->rules);
    if (stated.kind == RESULT_TIME || stated.kind == RESULT_RESIGNED) {
        return possible ? stated
                        : result_won_by(stated.black_margin > 0 ? COLOUR_BLACK : COLOUR_WHITE,
                                        stated.kind);
    }
    if (position_is_over(&record->rules, &record->end)) {
        return result_by_margin(position_margin(&record->rules, &record->end, COLOUR_BLACK));
    }
    return possible ? stated : (Result){.kind = RESULT_UNKNOWN};
}

RecordClock record_parse_clock(const char *text)
{
    char main[24] = {0};
    const size_t length = strcspn(text, "+");
    RecordClock clock = {.grace_s = SECONDS_UNKNOWN};
    memcpy(main, text, length < sizeof main ? length : 0);
    if (parse_decimal(main, 0, SECONDS_MAX, &clock.main_s)) {
        (void)parse_decimal(text + length, 0, SECONDS_MAX, &clock.increment_s);
    }
    return clock;
}

bool record_text_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error)
{
    if (bytes <= RECORD_BYTES_MAX && !ran_out) {
        return true;
    }
    line_reader_abandon(lines);
    return ran_out ? FAIL_MEMORY(error)
                   : FAIL(error, "the game is over %d MiB", RECORD_BYTES_MAX >> 20);
}
