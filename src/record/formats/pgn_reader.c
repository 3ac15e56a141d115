/* pgn_reader.c - reads PGN. */
#include "record/formats/pgn.h"

#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "record/formats/fen.h"
#include "record/marks.h"
#include "record/pgn_commands.h"
#include "record/properties.h"
#include "record/rules_text.h"
#include "record/transcript.h"
#include "text/characters.h"

static const char SPACES[] = " \t";

const char *const PGN_CLOCK_TAGS[COLOUR_COUNT] = {"BlackTimeControl", "WhiteTimeControl"};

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
    Game *game;
    Text piece; /* The tag value, comment or word being gathered. */
    Text folded;
    bool named_black;
    ResultKind cause; /* From the Termination tag. */
    bool in_moves;
    bool in_comment;
    Variations variations;
    Text preface; /* Comments before the first move of a variation, which are about that move. */
    bool ended;
    bool failed; /* The rest of the game is skipped. */
    Error *error;
} Reading;

typedef struct {
    char text[24];
} TagName;

/* Returns the length of the quotation mark that starts `text`, of any style, or 0. */
static size_t quote_length(const char *text)
{
    uint32_t code = 0;
    const size_t length = utf8_decode(text, &code);
    const bool curly = code >= 0x2018 && code <= 0x201F;
    return code == '"' || code == '\'' || code == 0xAB || code == 0xBB || curly ? length : 0;
}

/* Returns the quotation mark that opens the value, or NULL if `line` is not a tag. */
static const char *scan_tag_name(const char *line, TagName *name)
{
    line += strspn(line, SPACES);
    if (*line++ != '[') {
        return NULL;
    }
    line += strspn(line, SPACES);
    size_t length = 0;
    while (strchr(" \t[]", line[length]) == NULL && quote_length(line + length) == 0) {
        length++;
    }
    *name = (TagName){{0}};
    memcpy(name->text, line, length < sizeof name->text ? length : sizeof name->text - 1);
    line += length + strspn(line + length, SPACES);
    const bool is_apostrophe = *line != '"' && line[-1] != ' ';
    return length > 0 && quote_length(line) > 0 && !is_apostrophe ? line : NULL;
}

bool pgn_is_tag(const char *line)
{
    TagName name;
    return scan_tag_name(line, &name) != NULL;
}

/* Many writers leave a quote inside a name unescaped, so only one before the bracket ends it. */
static const char *scan_tag_value(const char *text, Text *out)
{
    const bool is_straight = *text == '"';
    text_clear(out);
    for (text += quote_length(text); *text != '\0'; text++) {
        const size_t quote = is_straight ? *text == '"' : quote_length(text);
        if (quote > 0 && text[quote + strspn(text + quote, SPACES)] == ']') {
            return strchr(text, ']') + 1;
        }
        text += text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
        text_append_char(out, *text);
    }
    return NULL;
}

static bool read_variant(Game *game, const char *text, Error *error)
{
    Rules rules = game->rules;
    const Position start = *game_first_position(game);
    const bool set_up = game->set_up;
    if (!rules_text_read(text, &rules, error)) {
        return FAIL_IN(error, "Variant");
    }
    game->xot = rules_text_is_xot(text);
    record_set_rules(game, &rules);
    if (set_up) {
        record_set_up(game, &start);
    }
    return true;
}

static bool read_tag(Reading *reading, const char *name, const char *value)
{
    Game *const game = reading->game;
    const char *const folded = characters_fold(&reading->folded, value);
    for (size_t i = 0; i < COUNT_OF(TAG_NAMES); i++) {
        if (parse_same_word(name, TAG_NAMES[i].name) && value[strspn(value, "?.")] != '\0') {
            game_set_tag(game, TAG_NAMES[i].tag, value);
        }
    }
    if (parse_same_word(name, "Result")) {
        game->stated = result_parse(folded);
    } else if (parse_same_word(name, "TimeControl")) {
        game->clocks[COLOUR_BLACK] = game->clocks[COLOUR_WHITE] = record_parse_clock(folded);
    } else if (parse_same_word(name, PGN_CLOCK_TAGS[COLOUR_BLACK])) {
        game->clocks[COLOUR_BLACK] = record_parse_clock(folded);
    } else if (parse_same_word(name, PGN_CLOCK_TAGS[COLOUR_WHITE])) {
        game->clocks[COLOUR_WHITE] = record_parse_clock(folded);
    } else if (parse_same_word(name, "Termination")) {
        reading->cause = strstr(folded, "time") != NULL     ? RESULT_TIME
                         : strstr(folded, "resign") != NULL ? RESULT_RESIGNED
                                                            : RESULT_UNKNOWN;
    } else if (parse_same_word(name, "Variant")) {
        return read_variant(game, folded, reading->error);
    } else if (parse_same_word(name, "FEN")) {
        Position start;
        if (!fen_read(value, &start, reading->error)) {
            return false;
        }
        record_set_up(game, &start);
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

static void keep_comment(Game *game, Text *comment)
{
    if (game->plies > 0) {
        pgn_commands_take(comment, record_last_move(game));
    }
    if (strspn(text_string(comment), SPACES) < comment->length) {
        record_add_comment(game, text_string(comment));
    }
}

static bool is_skipping(const Reading *reading)
{
    return reading->failed || variations_skipping(&reading->variations);
}

/* Call once the error is set. A fault in a variation costs only the rest of that variation. */
static void give_up(Reading *reading)
{
    reading->failed =
        reading->variations.depth == 0 || !variations_give_up(&reading->variations, reading->error);
}

static void play_word(Reading *reading, const char *word)
{
    Game *const game = reading->game;
    const int32_t before = game->plies;
    /* A transcript takes dashes alone for punctuation, but this pass may have a comment. */
    const bool is_pass =
        strcmp(word, "--") == 0 && position_must_pass(&game->rules, game_position(game));
    if (!(is_pass ? record_play(game, SQUARE_PASS, reading->error)
                  : record_play_text(game, word, reading->error))) {
        give_up(reading);
        return;
    }
    if (reading->variations.fresh && game->plies > before) {
        reading->variations.fresh = false;
        keep_comment(game, &reading->preface);
    }
    const Mark mark = marks_from_pgn(word);
    if (mark != MARK_NONE && game->plies > 0 && !reading->variations.fresh) {
        record_last_move(game)->mark = mark;
    }
}

static void read_word(Reading *reading)
{
    const char *const word = characters_fold(&reading->folded, text_string(&reading->piece));
    const Result result = result_parse(word);
    reading->in_moves = true;
    if (strcmp(word, "*") == 0 || (result.kind != RESULT_UNKNOWN && strchr(word, '-') != NULL)) {
        reading->ended = reading->variations.depth == 0;
        if (reading->ended && reading->game->stated.kind == RESULT_UNKNOWN) {
            reading->game->stated = result;
        }
    } else if (!is_skipping(reading)) {
        play_word(reading, word);
    }
    text_clear(&reading->piece);
}

/* A variation is played in place of the move before it. */
static void open_variation(Reading *reading)
{
    Game *const game = reading->game;
    const bool has_move = game->plies > 0 && !reading->variations.fresh;
    reading->in_moves = true;
    text_clear(&reading->preface);
    if (!variations_open(&reading->variations, reading->error)) {
        reading->failed = true;
    } else if (!is_skipping(reading) && has_move) {
        game_goto(game, record_last_move(game)->parent);
    } else if (!is_skipping(reading)) {
        error_set(reading->error, "it follows no move");
        give_up(reading);
    }
}

static const char *read_comment(Reading *reading, const char *text)
{
    const size_t length = strcspn(text, "}");
    text_append_bytes(&reading->piece, text, length);
    if (text[length] == '\0') {
        text_append_char(&reading->piece, ' ');
        return text + length;
    }
    if (reading->variations.fresh) {
        text_printf(&reading->preface, "%s ", text_string(&reading->piece));
    } else if (!is_skipping(reading)) {
        keep_comment(reading->game, &reading->piece);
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
            if (*text == '(') {
                open_variation(reading);
            } else if (*text == ')' && reading->variations.depth > 0) {
                variations_close(&reading->variations);
            }
            text++;
        } else {
            text_clear(&reading->piece);
            text_append_bytes(&reading->piece, text, length);
            text += length;
            read_word(reading);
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

/* A comment may hold brackets, but no line of it starts with a tag that we know. */
static bool starts_next_game(const char *line)
{
    TagName name;
    const bool is_tag = scan_tag_name(line, &name) != NULL;
    for (size_t i = 0; is_tag && i < COUNT_OF(TAG_NAMES); i++) {
        if (parse_same_word(name.text, TAG_NAMES[i].name)) {
            return true;
        }
    }
    return false;
}

static void read_line(Reading *reading, LineReader *lines)
{
    const char *text = line_reader_text(lines);
    if (reading->in_comment) {
        reading->ended = starts_next_game(text);
    } else {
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
                   ((!reading->in_comment && reading->variations.depth == 0) ||
                    FAIL(error, "a comment or variation is never closed"));
        }
        bytes += lines->line.length + 1;
        if (!record_tree_fits(lines, bytes, false, error)) {
            return false;
        }
        read_line(reading, lines);
    }
    return !reading->failed && (!reading->in_comment || FAIL(error, "a comment is never closed")) &&
           (reading->variations.depth == 0 || FAIL(error, "a variation is never closed"));
}

bool pgn_read(LineReader *lines, const Rules *assumed, Game *game, Error *error)
{
    Rules rules = *assumed;
    rules.size = BOARD_SIZE_STANDARD;
    record_reset(game, &rules);

    Reading reading = {.game = game, .variations.game = game, .error = error};
    bool read = read_lines(&reading, lines, error);
    read = read && (!(reading.piece.failed || reading.folded.failed || reading.preface.failed) ||
                    FAIL_MEMORY(error));
    text_release(&reading.piece);
    text_release(&reading.folded);
    text_release(&reading.preface);
    /* A variation on a pass may have added its next move before the main line did, and so become
     * the first child. */
    tree_promote(&game->tree, game_now(game)->node);
    game->stated = result_with_cause(game->stated, reading.cause);
    return read && record_finish(game, error);
}
