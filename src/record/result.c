#include "record/result.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

/* Reads what follows "B+" or "W+". */
static Result parse_win(const char *text, Colour winner)
{
    double margin = 0;
    if (parse_decimal(text, 0, DBL_MAX, &margin)) {
        return margin > BOARD_SQUARES_MAX
                   ? (Result){.kind = RESULT_UNKNOWN}
                   : result_by_margin(winner == COLOUR_BLACK ? margin : -margin);
    }
    const char cause = ascii_lower(text[0]);
    return result_won_by(winner, cause == 't'   ? RESULT_TIME
                                 : cause == 'r' ? RESULT_RESIGNED
                                                : RESULT_WIN);
}

/* Reads Black's discs and White's, or chess's 1-0. */
static Result parse_counts(const char *text)
{
    char first[8] = {0};
    const size_t length = strcspn(text, "-:");
    int64_t black = 0;
    int64_t white = 0;
    if (length >= sizeof first || text[length] == '\0') {
        return (Result){.kind = RESULT_UNKNOWN};
    }
    memcpy(first, text, length);
    if (!parse_integer(first, 0, BOARD_SQUARES_MAX, &black) ||
        !parse_integer(text + length + 1, 0, BOARD_SQUARES_MAX, &white)) {
        return (Result){.kind = RESULT_UNKNOWN};
    }
    return (Result){.kind = black + white == 1 ? RESULT_WIN : RESULT_MARGIN,
                    .black_margin = (double)(black - white)};
}

Result result_parse(const char *text)
{
    const char first = ascii_lower(text[0]);
    if ((first == 'b' || first == 'w') && text[1] == '+') {
        return parse_win(text + 2, first == 'b' ? COLOUR_BLACK : COLOUR_WHITE);
    }
    if (strcmp(text, "0") == 0 || strcmp(text, "1/2-1/2") == 0 || parse_same_word(text, "draw")) {
        return result_by_margin(0);
    }
    return parse_counts(text);
}

Result result_with_cause(Result result, ResultKind cause)
{
    if ((cause == RESULT_TIME || cause == RESULT_RESIGNED) && result.black_margin != 0) {
        result.margin_stated = result_has_margin(result);
        result.kind = cause;
    }
    return result;
}

Label result_label(Result result)
{
    if (result.kind == RESULT_UNKNOWN) {
        return (Label){"?"};
    }
    if (result.black_margin == 0) {
        return (Label){"0"};
    }
    Label label;
    const char winner = result.black_margin > 0 ? 'B' : 'W';
    if (result.kind == RESULT_MARGIN) {
        (void)snprintf(label.text, sizeof label.text, "%c+%.5g", winner, fabs(result.black_margin));
    } else {
        (void)snprintf(label.text, sizeof label.text, "%c+%s", winner,
                       result.kind == RESULT_TIME       ? "Time"
                       : result.kind == RESULT_RESIGNED ? "Resign"
                                                        : "");
    }
    return label;
}
