#include "record/transcript.h"

#include <string.h>

#include "base/parse.h"
#include "record/notation.h"
#include "text/characters.h"

enum { QUOTED_BYTES_MAX = 20 };

static const char *skip_digits(const char *text)
{
    while (ascii_is_digit(*text)) {
        text++;
    }
    return text;
}

static bool starts_square(const char *text)
{
    return text[0] >= 'a' && text[0] <= 'z' && ascii_is_digit(text[1]);
}

/* Returns the length of the pass that starts `text`, or 0. A pass written as dashes is skipped
 * like any punctuation, and then inferred from the next move. */
static size_t pass_length(const char *text)
{
    static const char *const PASSES[] = {"pass", "pa", "ps", "pp", "パス"};
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(PASSES) && total == 0; i++) {
        const size_t length = strlen(PASSES[i]);
        if (strncmp(text, PASSES[i], length) == 0) {
            const char *const next = text + length;
            const bool whole = !folded_is_letter(*next) || starts_square(next) || *next == 'p';
            total = whole ? length : 0;
        }
    }
    return total;
}

/* Returns the length of a word at `text` that only says who moves, or which move it is; or 0. */
static size_t label_length(const char *text)
{
    /* Japanese has no spaces between words. The last of these follows a move's number. */
    static const char *const JAPANESE[] = {"黒番", "白番", "黒", "白", "先手", "後手", "手目"};
    for (size_t i = 0; i < COUNT_OF(JAPANESE) && (unsigned char)*text >= 0x80; i++) {
        if (strncmp(text, JAPANESE[i], strlen(JAPANESE[i])) == 0) {
            return strlen(JAPANESE[i]);
        }
    }
    if (*text == 'x' || *text == 'o') { /* A picture of a disc, as in "●f5", once it is folded. */
        return starts_square(text + 1);
    }
    /* The letter of a result, as in "B+4", or of the mover, as in "B f5". */
    if (*text == 'b' || *text == 'w') {
        const size_t gap = strspn(text + 1, " :");
        if (text[1] == '+' || (gap > 0 && starts_square(text + 1 + gap))) {
            return 1;
        }
    }
    return folded_match_word(text, "black") + folded_match_word(text, "white");
}

/* Steps over all that is neither a move nor a word. */
static const char *skip_filler(const char *text)
{
    for (;;) {
        const size_t label = label_length(text);
        if (*text == '{') {
            const char *const close = strchr(text, '}');
            if (close == NULL) {
                return text;
            }
            text = close + 1;
        } else if (label != 0) {
            text += label;
        } else if (*text != '\0' && !folded_is_letter(*text)) {
            text++;
        } else {
            return text;
        }
    }
}

Token transcript_token(const char *text)
{
    const char *const start = starts_square(text) ? text : skip_filler(text);
    if (*start == '\0') {
        return (Token){TOKEN_END, start, start};
    }
    if (starts_square(start)) {
        return (Token){TOKEN_SQUARE, start, skip_digits(start + 1)};
    }
    if (pass_length(start) != 0) {
        return (Token){TOKEN_PASS, start, start + pass_length(start)};
    }
    const char *end = *start == '{' ? start + strlen(start) : start;
    while (folded_is_letter(*end) || ascii_is_digit(*end)) {
        end++;
    }
    return (Token){TOKEN_WORD, start, end};
}

bool transcript_token_square(Token token, int32_t size, Square *out, Error *error)
{
    const ptrdiff_t length = token.end - token.start;
    const int shown = length < QUOTED_BYTES_MAX ? (int)length : QUOTED_BYTES_MAX;
    if (token.kind == TOKEN_PASS) {
        *out = SQUARE_PASS;
        return true;
    }
    if (token.kind != TOKEN_SQUARE) {
        return FAIL(error, "\"%.*s\" is not a square", shown, token.start);
    }
    return notation_scan_square(size, COLUMNS_CONSECUTIVE, token.start, out) != 0 ||
           FAIL(error, "%.*s is off the %dx%d board", shown, token.start, size, size);
}

bool transcript_parse_move(const char *text, int32_t size, Square *out, Error *error)
{
    Token token = transcript_token(text);
    if (token.start != text || *token.end != '\0') {
        token = (Token){strcmp(text, "--") == 0 ? TOKEN_PASS : TOKEN_WORD, text, strchr(text, 0)};
    }
    return transcript_token_square(token, size, out, error);
}

bool transcript_play(Square square, const Rules *rules, Position *position, Error *error)
{
    if (square == SQUARE_PASS) {
        return position_play(rules, position, square) || position_is_over(rules, position) ||
               FAIL(error, "%s passes but has a move", notation_colour_name(position->to_move));
    }
    if (position_play_after_pass(rules, position, square)) {
        return true;
    }
    const char *const cause = position_is_over(rules, position)     ? "comes after the end"
                              : position_is_empty(position, square) ? "flips nothing"
                                                                    : "is occupied";
    return FAIL(error, "%s %s", notation_square(rules->size, square).text, cause);
}

bool transcript_extend(const char *text, const Rules *rules, Position *position, Transcript *moves,
                       Error *error)
{
    for (Token token = transcript_token(text); token.kind != TOKEN_END;
         token = transcript_token(token.end)) {
        Square square = SQUARE_NONE;
        if (!transcript_token_square(token, rules->size, &square, error) ||
            !transcript_play(square, rules, position, error)) {
            return FAIL_IN(error, "move %d", moves->count + 1);
        }
        if (square != SQUARE_PASS) {
            moves->moves[moves->count++] = square;
        }
    }
    return true;
}

bool transcript_read(const char *text, const Rules *rules, Position *position, Transcript *out,
                     Error *error)
{
    Text folded = {0};
    Position reached = *position;
    Transcript moves = {.count = 0};
    characters_fold(&folded, text);
    bool read = folded.failed
                    ? FAIL_MEMORY(error)
                    : transcript_extend(text_string(&folded), rules, &reached, &moves, error);
    /* Bare numbers are skipped as move numbers, but text with nothing else is not a game. */
    if (read && moves.count == 0 && strpbrk(text_string(&folded), "0123456789") != NULL) {
        read = FAIL(error, "move 1: \"%.20s\" is not a square", text_string(&folded));
    }
    if (read) {
        *position = reached;
        *out = moves;
    }
    text_release(&folded);
    return read;
}

void transcript_write(Text *out, int32_t size, const Square *moves, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (moves[i] != SQUARE_PASS) {
            text_append(out, notation_square(size, moves[i]).text);
        }
    }
}
