#include "record/formats/pgn.h"

#include <string.h>

#include "base/parse.h"
#include "record/formats/fen.h"
#include "record/formats/properties.h"
#include "record/rules_text.h"
#include "record/transcript.h"
#include "text/characters.h"

static const char SPACES[] = " \t";

static const struct {
    const char *name;
    Tag tag;
} TAG_NAMES[] = {
    {"Event", TAG_EVENT},
    {"Site", TAG_PLACE},
    {"Date", TAG_DATE},
    {"Black", TAG_BLACK},
    {"White", TAG_WHITE},
    {"BlackElo", TAG_BLACK_RATING},
    {"WhiteElo", TAG_WHITE_RATING},
    {"BlackRating", TAG_BLACK_RATING},
    {"WhiteRating", TAG_WHITE_RATING},
};

typedef struct {
    Record *record;
    Text piece; /* The tag value, comment or word being gathered. */
    Text folded;
    bool named_black;
    ResultKind cause; /* From the Termination tag. */
    bool in_moves;
    bool in_comment;
    int32_t variation_depth;
    bool ended;
    bool failed; /* The rest of the game is skipped. */
    Error *error;
} Reading;

typedef struct {
    char text[24];
} TagName;

/* Returns the start of the value, or NULL if `line` is not a tag. */
static const char *scan_tag_name(const char *line, TagName *name)
{
    line += strspn(line, SPACES);
    if (*line++ != '[') {
        return NULL;
    }
    line += strspn(line, SPACES);
    const size_t length = strcspn(line, " \t\"[]");
    *name = (TagName){{0}};
    memcpy(name->text, line, length < sizeof name->text ? length : sizeof name->text - 1);
    line += length + strspn(line + length, SPACES);
    return length > 0 && *line == '"' ? line + 1 : NULL;
}

bool pgn_is_tag(const char *line)
{
    TagName name;
    return scan_tag_name(line, &name) != NULL;
}

/* Many writers leave a quote inside a name unescaped, so only one before the bracket ends it. */
static const char *scan_tag_value(const char *text, Text *out)
{
    text_clear(out);
    for (; *text != '\0'; text++) {
        if (*text == '"' && text[1 + strspn(text + 1, SPACES)] == ']') {
            return strchr(text, ']') + 1;
        }
        text += text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
        text_append_char(out, *text);
    }
    return NULL;
}

/* Reads 300 or 300+5. */
static void read_time_control(Record *record, const char *text)
{
    char main[24] = {0};
    const size_t length = strcspn(text, "+");
    RecordClock clock = {.grace_s = SECONDS_UNKNOWN};
    memcpy(main, text, length < sizeof main ? length : 0);
    if (parse_decimal(main, 0, RECORD_SECONDS_MAX, &clock.main_s)) {
        (void)parse_decimal(text + length, 0, RECORD_SECONDS_MAX, &clock.increment_s);
        record->clocks[COLOUR_BLACK] = record->clocks[COLOUR_WHITE] = clock;
    }
}

static bool read_variant(Record *record, const char *text, Error *error)
{
    Rules rules = record->rules;
    const Position start = record->start;
    const bool set_up = record->set_up;
    if (!rules_text_read(text, &rules, error)) {
        return FAIL_IN(error, "Variant");
    }
    record->xot = rules_text_is_xot(text);
    record_set_rules(record, &rules);
    if (set_up) {
        record_set_up(record, &start);
    }
    return true;
}

static bool read_tag(Reading *reading, const char *name, const char *value)
{
    Record *const record = reading->record;
    const char *const folded = characters_fold(&reading->folded, value);
    for (size_t i = 0; i < COUNT_OF(TAG_NAMES); i++) {
        if (parse_same_word(name, TAG_NAMES[i].name) && value[strspn(value, "?.")] != '\0') {
            record_set_tag(record, TAG_NAMES[i].tag, value);
        }
    }
    if (parse_same_word(name, "Result")) {
        record->stated = result_parse(folded);
    } else if (parse_same_word(name, "TimeControl")) {
        read_time_control(record, folded);
    } else if (parse_same_word(name, "Termination")) {
        reading->cause = strstr(folded, "time") != NULL     ? RESULT_TIME
                         : strstr(folded, "resign") != NULL ? RESULT_RESIGNED
                                                            : RESULT_UNKNOWN;
    } else if (parse_same_word(name, "Variant")) {
        return read_variant(record, folded, reading->error);
    } else if (parse_same_word(name, "FEN")) {
        Position start;
        if (!fen_read(value, &start, reading->error)) {
            return false;
        }
        record_set_up(record, &start);
    }
    return true;
}

/* Reads the tags that start `line`, and returns the rest. Stops at a tag of the next game. */
static const char *read_tags(Reading *reading, const char *line)
{
    TagName name;
    for (const char *value; (value = scan_tag_name(line, &name)) != NULL;) {
        const bool names_black = parse_same_word(name.text, "Black");
        reading->ended = reading->in_moves || (names_black && reading->named_black);
        if (reading->ended) {
            break;
        }
        reading->named_black = reading->named_black || names_black;
        line = scan_tag_value(value, &reading->piece);
        if (line == NULL) {
            error_set(reading->error, "the tag %s has no closing \"]", name.text);
            reading->failed = true;
            return "";
        }
        reading->failed =
            reading->failed || !read_tag(reading, name.text, text_string(&reading->piece));
    }
    return line;
}

static void read_word(Reading *reading)
{
    const char *const word = characters_fold(&reading->folded, text_string(&reading->piece));
    const Result result = result_parse(word);
    reading->in_moves = true;
    if (strcmp(word, "*") == 0 || (result.kind != RESULT_UNKNOWN && strchr(word, '-') != NULL)) {
        if (reading->record->stated.kind == RESULT_UNKNOWN) {
            reading->record->stated = result;
        }
        reading->ended = true;
    } else if (!reading->failed) {
        reading->failed = !record_play_text(reading->record, word, reading->error);
    }
    text_clear(&reading->piece);
}

static const char *read_comment(Reading *reading, const char *text)
{
    const size_t length = strcspn(text, "}");
    text_append_bytes(&reading->piece, text, length);
    if (text[length] == '\0') {
        text_append_char(&reading->piece, ' ');
        return text + length;
    }
    if (reading->variation_depth == 0) {
        record_add_comment(reading->record, text_string(&reading->piece));
    }
    reading->in_comment = false;
    return text + length + 1;
}

/* Returns the part of the line after the end of the game. */
static const char *read_moves(Reading *reading, const char *text)
{
    while (*text != '\0' && !reading->ended) {
        const size_t length = strcspn(text, " \t{();");
        if (reading->in_comment) {
            text = read_comment(reading, text);
        } else if (*text == ';') {
            return strchr(text, '\0');
        } else if (length == 0) {
            text_clear(&reading->piece);
            reading->in_comment = *text == '{';
            reading->variation_depth += *text == '(';
            reading->variation_depth -= *text == ')' && reading->variation_depth > 0;
            text++;
        } else {
            text_clear(&reading->piece);
            text_append_bytes(&reading->piece, text, length);
            text += length;
            if (reading->variation_depth == 0) {
                read_word(reading);
            }
        }
    }
    return text;
}

/* A line of words with no square, such as the heading of the next game. */
static bool is_prose(Reading *reading, const char *line)
{
    const char *const text = characters_fold(&reading->folded, line);
    if (strpbrk(text, "{()") != NULL || ascii_is_digit(*text)) {
        return false;
    }
    Token token = transcript_token(text);
    const bool starts_with_word = token.kind == TOKEN_WORD;
    while (token.kind == TOKEN_WORD) {
        token = transcript_token(token.end);
    }
    return *text == '%' || (starts_with_word && token.kind == TOKEN_END);
}

static void read_line(Reading *reading, LineReader *lines)
{
    const char *text = line_reader_text(lines);
    if (!reading->in_comment) {
        if (!pgn_is_tag(text) && properties_find_game(text) != NULL) {
            reading->ended = true;
        } else if (!pgn_is_tag(text) && is_prose(reading, text)) {
            return;
        }
        text = read_tags(reading, text);
    }
    text = read_moves(reading, text);
    if (reading->ended && *text != '\0') {
        line_reader_repeat_from(lines, text);
    }
}

static bool read_lines(Reading *reading, LineReader *lines, Error *error)
{
    for (size_t bytes = 0; !reading->ended;) {
        const ReadStatus status = line_reader_next(lines, error);
        if (status != READ_OK) {
            return status == READ_END && !reading->failed &&
                   ((!reading->in_comment && reading->variation_depth == 0) ||
                    FAIL(error, "a comment or variation is never closed"));
        }
        bytes += lines->line.length + 1;
        if (bytes > RECORD_BYTES_MAX) {
            line_reader_abandon(lines);
            return FAIL(error, "the game is over 4 MiB");
        }
        read_line(reading, lines);
    }
    return !reading->failed &&
           (reading->variation_depth == 0 || FAIL(error, "a variation is never closed"));
}

bool pgn_read(LineReader *lines, const Rules *assumed, Record *record, Error *error)
{
    Rules rules = *assumed;
    rules.size = BOARD_SIZE_STANDARD;
    record_reset(record, &rules);

    Reading reading = {.record = record, .error = error};
    bool read = read_lines(&reading, lines, error);
    read = read && (!(reading.piece.failed || reading.folded.failed) || FAIL_MEMORY(error));
    text_release(&reading.piece);
    text_release(&reading.folded);
    if (reading.cause != RESULT_UNKNOWN && record->stated.black_margin != 0) {
        record->stated.kind = reading.cause;
    }
    return read && record_finish(record, error);
}
