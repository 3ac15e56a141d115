#include "record/transcript.h"

#include <string.h>

#include "base/parse.h"
#include "record/characters.h"
#include "record/notation.h"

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

/* Returns the length of the pass that starts `text`, or 0. Dashes need no reading as passes: they
 * are skipped, and the pass is then inferred. */
static size_t pass_length(const char *text)
{
    static const char *const PASSES[] = {"pass", "pa", "ps", "\xE3\x83\x91\xE3\x82\xB9"};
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

/* Steps over all that is neither a move nor a word. */
static const char *skip_filler(const char *text)
{
    for (;;) {
        const size_t colour = folded_match_word(text, "black") + folded_match_word(text, "white");
        const bool result = (text[0] == 'b' || text[0] == 'w') && text[1] == '+';
        if (*text == '{') {
            const char *const close = strchr(text, '}');
            if (close == NULL) {
                return text;
            }
            text = close + 1;
        } else if (colour != 0) {
            text += colour;
        } else if (result || (*text != '\0' && !folded_is_letter(*text))) {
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

bool transcript_play(Square square, const Rules *rules, Position *position, Transcript *moves,
                     Error *error)
{
    if (square != SQUARE_PASS && position_play_after_pass(rules, position, square)) {
        moves->moves[moves->count++] = square;
        return true;
    }
    const int32_t number = moves->count + 1;
    if (square == SQUARE_PASS) {
        return position_play(rules, position, square) || position_is_over(rules, position) ||
               FAIL(error, "move %d: %s passes but has a move", number,
                    notation_colour_name(position->to_move));
    }
    const char *const cause = position_is_over(rules, position)     ? "comes after the end"
                              : position_is_empty(position, square) ? "flips nothing"
                                                                    : "is occupied";
    return FAIL(error, "move %d: %s %s", number, notation_square(rules->size, square).text, cause);
}

bool transcript_extend(const char *text, const Rules *rules, Position *position, Transcript *moves,
                       Error *error)
{
    for (Token token = transcript_token(text); token.kind != TOKEN_END;
         token = transcript_token(token.end)) {
        const ptrdiff_t length = token.end - token.start;
        const int shown = length < QUOTED_BYTES_MAX ? (int)length : QUOTED_BYTES_MAX;
        Square square = SQUARE_PASS;
        if (token.kind == TOKEN_WORD) {
            return FAIL(error, "move %d: \"%.*s\" is not a square", moves->count + 1, shown,
                        token.start);
        }
        if (token.kind == TOKEN_SQUARE &&
            notation_scan_square(rules->size, COLUMNS_CONSECUTIVE, token.start, &square) == 0) {
            return FAIL(error, "move %d: %.*s is off the %dx%d board", moves->count + 1, shown,
                        token.start, rules->size, rules->size);
        }
        if (!transcript_play(square, rules, position, moves, error)) {
            return false;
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
                    ? FAIL(error, "out of memory")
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
