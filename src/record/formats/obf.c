#include "record/formats/obf.h"

#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "record/notation.h"
#include "record/transcript.h"
#include "text/characters.h"

static const char BETWEEN_ITEMS[] = " ;,\"'";

enum { NO_MOVE_SCORE = -127 }; /* Some writers end each list with "--:-127". */

/* Reads the "g8:" before a score, if there is one. */
static bool scan_move(const char **text, int32_t size, Square *out)
{
    static const char *const PASSES[] = {"pass", "pa", "ps", "pp", "--"};
    *out = SQUARE_NONE;
    size_t length = notation_scan_square(size, COLUMNS_CONSECUTIVE, *text, out);
    for (size_t i = 0; i < COUNT_OF(PASSES) && length == 0; i++) {
        length = folded_match_word(*text, PASSES[i]);
        *out = length != 0 ? SQUARE_PASS : SQUARE_NONE;
    }
    *text += length;
    const size_t gap = strspn(*text, " :=");
    *text += gap;
    return length == 0 || gap > 0;
}

static bool scan_discs(const char **text, int32_t *out)
{
    char number[16] = {0};
    const size_t length = strcspn(*text, BETWEEN_ITEMS);
    double discs = 0;
    if (length >= sizeof number) {
        return false;
    }
    memcpy(number, *text, length);
    if (!parse_decimal(number, -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX, &discs) ||
        discs != floor(discs)) {
        return false;
    }
    *text += length;
    *out = (int32_t)discs;
    return true;
}

/* Returns whether a score is meant, even a damaged one, and not a comment. */
static bool starts_with_score(const char *text, int32_t size)
{
    const char *number = text;
    Square move = SQUARE_NONE;
    const bool apart = scan_move(&number, size, &move);
    const size_t length = strspn(number, "+-.0123456789");
    const size_t gap = strspn(number + length, " ");
    if (move != SQUARE_NONE && strcspn(text, ":=") < (size_t)(number - text)) {
        return true;
    }
    return apart && strcspn(number, "0123456789") < length && !folded_is_letter(number[length]) &&
           (move != SQUARE_NONE || !ascii_is_digit(*number) ||
            transcript_token(number + length).kind != TOKEN_WORD ||
            !folded_is_letter(number[length + gap]));
}

static bool is_bare_number(const char *text, int32_t size)
{
    Square move = SQUARE_NONE;
    return starts_with_score(text, size) && scan_move(&text, size, &move) && move == SQUARE_NONE;
}

/* Returns whether the number at `text` is another column of a table, and not a score. */
static bool is_column(const char *text, int32_t size, BareScore bare, const Problem *problem)
{
    const char *const end = text + strcspn(text, BETWEEN_ITEMS);
    return is_bare_number(text, size) &&
           (bare == BARE_SCORE_NEVER || problem->score_count > 0 ||
            (bare == BARE_SCORE_ALONE && is_bare_number(end + strspn(end, BETWEEN_ITEMS), size)));
}

bool obf_scan_scores(const char **text, int32_t size, BareScore bare, Problem *problem,
                     Error *error)
{
    while (starts_with_score(*text += strspn(*text, BETWEEN_ITEMS), size) &&
           !is_column(*text, size, bare, problem)) {
        const char *const item = *text;
        ScoredMove scored = {0};
        if (!scan_move(text, size, &scored.move) || !scan_discs(text, &scored.discs)) {
            return FAIL(error, "\"%.12s\" is not a move and its score, such as G8:+18", item);
        }
        if (problem->score_count == BOARD_SQUARES_MAX) {
            return FAIL(error, "there are more scores than squares");
        }
        if (scored.move != SQUARE_PASS || scored.discs != NO_MOVE_SCORE) {
            problem->scores[problem->score_count++] = scored;
        }
    }
    return true;
}

const char *obf_find_scores(const char *text)
{
    for (const char *colon = text; (colon = strchr(colon, ':')) != NULL; colon++) {
        if ((colon[1] == '+' || colon[1] == '-') && ascii_is_digit(colon[2])) {
            const char *const semicolon = memchr(text, ';', (size_t)(colon - text));
            return semicolon != NULL && transcript_token(semicolon).end == colon ? semicolon : NULL;
        }
    }
    return NULL;
}

void obf_write(Text *out, int32_t size, const Position *position)
{
    notation_append_position(out, size, position);
    text_append(out, ";\n");
}
