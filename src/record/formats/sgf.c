#include "record/formats/sgf.h"

#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "record/date.h"
#include "record/properties.h"
#include "record/rules_text.h"
#include "record/transcript.h"

static const char *const TAG_KEYS[TAG_COUNT] = {
    [TAG_BLACK] = "PB", [TAG_WHITE] = "PW", [TAG_BLACK_RATING] = "BR", [TAG_WHITE_RATING] = "WR",
    [TAG_EVENT] = "EV", [TAG_PLACE] = "PC", [TAG_DATE] = "DT",         [TAG_COMMENT] = "GC",
};

enum { MOVES_PER_LINE = 10 };

typedef struct {
    Record *record;
    Position set_up;
    bool has_discs;
    bool has_turn;
    bool begun; /* The start is settled. */
} Reading;

typedef bool PropertyReader(Reading *reading, const Properties *property, Error *error);

/* Reads SZ[8] or SZ[8:8]. */
static bool read_size(const char *text, Rules *rules, Error *error)
{
    char width[8] = {0};
    const size_t length = strcspn(text, ":");
    int64_t size = 0;
    memcpy(width, text, length < sizeof width ? length : 0);
    if (!parse_integer(width, 0, INT32_MAX, &size) || !rules_size_is_valid(size) ||
        (text[length] == ':' && strcmp(width, text + length + 1) != 0)) {
        return FAIL(error, "SZ[%.12s]: the board must be square, of even size from 4 to 24", text);
    }
    rules->size = (int32_t)size;
    return true;
}

/* The properties that give the others their meaning may stand after them. */
static bool read_rules(Reading *reading, const Properties *property, Error *error)
{
    const char *const text = text_string(&property->folded);
    if (properties_key_is(property, "GM") && strcmp(text, "2") != 0) {
        return FAIL(error, "GM[%.12s] is not Othello, which is GM[2]", text);
    }
    if (properties_key_is(property, "SZ")) {
        return read_size(text, &reading->record->rules, error);
    }
    if (!properties_key_is(property, "RU")) {
        return true;
    }
    reading->record->xot = rules_text_is_xot(text);
    return rules_text_read(text, &reading->record->rules, error) || FAIL_IN(error, "RU");
}

/* Returns the bytes used by a square in either spelling, or 0. */
static size_t scan_point(const char *text, int32_t size, Square *out)
{
    if (text[0] < 'a' || text[0] >= 'a' + size || text[1] < 'a' || text[1] >= 'a' + size) {
        return notation_scan_square(size, COLUMNS_CONSECUTIVE, text, out);
    }
    *out = square_at(size, text[0] - 'a', text[1] - 'a');
    return 2;
}

/* AB, AW and AE name a square, or a rectangle by two corners. */
static bool read_set_up(Reading *reading, const Properties *property, Error *error)
{
    const int32_t size = reading->record->rules.size;
    const char *const text = text_string(&property->folded);
    if (reading->begun) {
        return FAIL(error, "%s sets up discs after the first move", property->key);
    }
    Square first = 0;
    size_t length = scan_point(text, size, &first);
    Square last = first;
    if (length != 0 && text[length] == ':') {
        const size_t more = scan_point(text + length + 1, size, &last);
        length = more == 0 ? 0 : length + 1 + more;
    }
    if (length == 0 || text[length] != '\0' || first > last || first % size > last % size) {
        return FAIL(error, "%s[%.12s] is not on the board", property->key, text);
    }
    for (int32_t row = first / size; row <= last / size; row++) {
        for (int32_t column = first % size; column <= last % size; column++) {
            const Square square = square_at(size, column, row);
            set_remove(&reading->set_up.discs[COLOUR_BLACK], square);
            set_remove(&reading->set_up.discs[COLOUR_WHITE], square);
            if (property->key[1] != 'E') {
                const Colour colour = property->key[1] == 'B' ? COLOUR_BLACK : COLOUR_WHITE;
                set_add(&reading->set_up.discs[colour], square);
            }
        }
    }
    reading->has_discs = true;
    return true;
}

static bool read_turn(Reading *reading, const Properties *property, Error *error)
{
    const char *const text = text_string(&property->folded);
    reading->has_turn = true;
    return notation_parse_colour(text, &reading->set_up.to_move) ||
           FAIL(error, "PL[%.12s] is not B or W", text);
}

/* Without PL, whoever moves first was to move. */
static void begin(Reading *reading, Colour first)
{
    Position start = reading->has_discs ? reading->set_up : reading->record->start;
    start.to_move = reading->has_turn ? reading->set_up.to_move : first;
    if (!reading->begun && (reading->has_discs || start.to_move != COLOUR_BLACK)) {
        record_set_up(reading->record, &start);
    }
    reading->begun = true;
}

/* "PA" and Go's "tt" are passes, though on a large board they are squares too. */
static bool is_pass(const Record *record, Colour colour, const char *text)
{
    Square square = 0;
    return (strcmp(text, "pa") == 0 || strcmp(text, "tt") == 0 || *text == '\0') &&
           (scan_point(text, record->rules.size, &square) == 0 ||
            !position_can_move(&record->rules, &record->end, colour));
}

static bool read_move(Reading *reading, const Properties *property, Error *error)
{
    Record *const record = reading->record;
    const char *const text = text_string(&property->folded);
    const Colour colour = *property->key == 'B' ? COLOUR_BLACK : COLOUR_WHITE;
    begin(reading, colour);

    Square square = SQUARE_PASS;
    if (!is_pass(record, colour, text) &&
        (scan_point(text, record->rules.size, &square) != property->folded.length) &&
        !transcript_parse_move(text, record->rules.size, &square, error)) {
        return FAIL_IN(error, "move %d", record->ply_count + 1);
    }
    return record_play_as(record, colour, square, error);
}

/* Reads TM, OT[5 fischer], and BL or WL after a move. A clock in other words is not kept. */
static void read_time(Record *record, const Properties *property)
{
    const char *const text = text_string(&property->folded);
    char number[32] = {0};
    const size_t length = strcspn(text, " ");
    double seconds = 0;
    memcpy(number, text, length < sizeof number ? length : 0);
    if (!parse_decimal(number, 0, SECONDS_MAX, &seconds)) {
        return;
    }
    RecordClock *const clocks = record->clocks;
    if (properties_key_is(property, "TM")) {
        clocks[COLOUR_BLACK].main_s = clocks[COLOUR_WHITE].main_s = seconds;
    } else if (properties_key_is(property, "OT") && strcmp(text + length, " fischer") == 0) {
        clocks[COLOUR_BLACK].increment_s = clocks[COLOUR_WHITE].increment_s = seconds;
    } else if (properties_key_is(property, "BL") || properties_key_is(property, "WL")) {
        const Colour colour = *property->key == 'B' ? COLOUR_BLACK : COLOUR_WHITE;
        if (record->move_count == 0) {
            clocks[colour].main_s = seconds;
        } else if (record->moves[record->move_count - 1].colour == colour) {
            record->moves[record->move_count - 1].left_s = seconds;
        }
    }
}

/* V is good for Black when it is positive. */
static void read_score(Record *record, const char *text)
{
    double value = 0;
    if (record->move_count > 0 &&
        parse_decimal(text, -RECORD_SCORE_MAX, RECORD_SCORE_MAX, &value)) {
        RecordMove *const move = &record->moves[record->move_count - 1];
        move->scored = true;
        move->score = record_score_for(move->colour, value);
    }
}

static bool read_play(Reading *reading, const Properties *property, Error *error)
{
    static const struct {
        const char *key;
        PropertyReader *read;
    } READERS[] = {
        {"B", read_move},    {"W", read_move},    {"AB", read_set_up},
        {"AW", read_set_up}, {"AE", read_set_up}, {"PL", read_turn},
    };
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (properties_key_is(property, READERS[i].key)) {
            return READERS[i].read(reading, property, error);
        }
    }
    if (properties_key_is(property, "RE")) {
        reading->record->stated = result_parse(text_string(&property->folded));
    } else if (properties_key_is(property, "V")) {
        read_score(reading->record, text_string(&property->folded));
    } else if (properties_key_is(property, "C")) {
        record_add_comment(reading->record, text_string(&property->value));
    }
    read_time(reading->record, property);
    properties_read_tag(property, TAG_KEYS, reading->record);
    return true;
}

static bool walk(const char *text, PropertyReader *read, Reading *reading, Error *error)
{
    Properties properties = properties_start(text);
    ReadStatus status;
    do {
        status = properties_next(&properties, error);
    } while (status == READ_OK && read(reading, &properties, error));
    properties_release(&properties);
    return status == READ_END;
}

bool sgf_read(const char *text, const Rules *assumed, Record *record, Error *error)
{
    Reading reading = {.record = record};
    record_reset(record, assumed);
    record->rules.size = BOARD_SIZE_STANDARD;
    if (!walk(text, read_rules, &reading, error)) {
        return false;
    }
    record_set_rules(record, &record->rules);
    if (!walk(text, read_play, &reading, error)) {
        return false;
    }
    begin(&reading, COLOUR_BLACK);
    return record_finish(record, error);
}

static void write_point(Text *out, int32_t size, int32_t square)
{
    text_printf(out, "[%c%c]", 'a' + square % size, 'a' + square / size);
}

static void write_number(Text *out, const char *key, double number, const char *unit)
{
    text_printf(out, "%s[", key);
    properties_append_number(out, number);
    text_printf(out, "%s]", unit);
}

static void write_clocks(Text *out, RecordClock black, RecordClock white)
{
    if (black.main_s == white.main_s && black.main_s > 0) {
        write_number(out, "TM", black.main_s, "");
    }
    if (black.main_s != white.main_s && black.main_s > 0) {
        write_number(out, "BL", black.main_s, "");
    }
    if (black.main_s != white.main_s && white.main_s > 0) {
        write_number(out, "WL", white.main_s, "");
    }
    const double increment_s = black.main_s > 0 ? black.increment_s : white.increment_s;
    if (increment_s > 0 &&
        (white.main_s > 0 ? white.increment_s == increment_s : black.main_s > 0)) {
        write_number(out, "OT", increment_s, " fischer");
    }
}

/* DT must be ISO. A date that cannot all be put so is kept as written, in the comment. */
static void write_tags(Text *out, const Record *record)
{
    Text date = {0};
    Text comment = {0};
    text_append(&comment, record_tag(record, TAG_COMMENT));
    if (!date_append_iso(&date, record_tag(record, TAG_DATE))) {
        text_printf(&comment, "%sDate: %s", comment.length > 0 ? "\n" : "",
                    record_tag(record, TAG_DATE));
    }
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        properties_append(out, TAG_KEYS[tag],
                          tag == TAG_DATE      ? text_string(&date)
                          : tag == TAG_COMMENT ? text_string(&comment)
                                               : record_tag(record, tag));
    }
    out->failed = out->failed || date.failed || comment.failed;
    text_release(&date);
    text_release(&comment);
}

/* The mirrored start is written out too, for readers that do not know our RU. */
static void write_set_up(Text *out, const Record *record)
{
    const int32_t size = record->rules.size;
    if (record_starts_as_usual(record) && record->rules.start == START_STANDARD) {
        return;
    }
    text_append_char(out, '\n');
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const SquareSet *const discs = &record->start.discs[colour];
        text_append(out, set_count(discs) == 0 ? "" : colour == COLOUR_BLACK ? "AB" : "AW");
        for (int32_t square = 0; square < size * size; square++) {
            if (set_has(discs, (Square)square)) {
                write_point(out, size, square);
            }
        }
    }
    if (position_empties(&record->rules, &record->start) == size * size) {
        text_append(out, "AE[aa]");
    }
    text_append(out, record->start.to_move == COLOUR_BLACK ? "PL[B]" : "PL[W]");
}

static void write_root(Text *out, const Record *record)
{
    text_printf(out, "(;GM[2]FF[4]CA[UTF-8]AP[Outflank:" OUTFLANK_VERSION "]SZ[%d]RU[",
                record->rules.size);
    rules_text_write(out, &record->rules);
    text_append(out, record->xot ? " xot]" : "]");
    write_tags(out, record);
    write_clocks(out, record->clocks[COLOUR_BLACK], record->clocks[COLOUR_WHITE]);
    const Result result = record_result(record);
    if (result.kind != RESULT_UNKNOWN) {
        properties_append(out, "RE", result_label(result).text);
    }
    write_set_up(out, record);
}

/* Passes are left out, because Quarry refuses them. */
void sgf_write(Text *out, const Record *record)
{
    write_root(out, record);
    int32_t written = 0;
    for (int32_t i = 0; i < record->move_count; i++) {
        const RecordMove *const move = &record->moves[i];
        if (move->square != SQUARE_PASS) {
            text_append(out, written++ % MOVES_PER_LINE == 0 ? "\n" : "");
            text_append(out, move->colour == COLOUR_BLACK ? ";B" : ";W");
            write_point(out, record->rules.size, move->square);
            if (move->left_s >= 0) {
                write_number(out, move->colour == COLOUR_BLACK ? "BL" : "WL", move->left_s, "");
            }
            if (move->scored) {
                write_number(out, "V", record_score_for(move->colour, move->score), "");
            }
            properties_append(out, "C", record_comment(record, move));
        }
    }
    text_append(out, ")\n");
}
