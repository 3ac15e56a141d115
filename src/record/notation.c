#include "record/notation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"

enum { COLUMN_I = 'i' - 'a' };

const char *notation_colour_name(Colour colour)
{
    return colour == COLOUR_BLACK ? "black" : "white";
}

bool notation_parse_colour(const char *text, Colour *out)
{
    const bool black = parse_same_word(text, "b") || parse_same_word(text, "black");
    if (!black && !parse_same_word(text, "w") && !parse_same_word(text, "white")) {
        return false;
    }
    *out = black ? COLOUR_BLACK : COLOUR_WHITE;
    return true;
}

bool notation_parse_handicap(const char *text, int32_t *corners, Colour *colour)
{
    *corners = text[0] - '0';
    *colour = COLOUR_BLACK;
    return *corners >= 0 && *corners <= HANDICAP_MAX &&
           (text[1] == '\0' || (text[1] == ':' && notation_parse_colour(text + 2, colour)));
}

Label notation_vertex(int32_t size, Columns columns, Square square)
{
    Label label = {"pass"};
    if (square != SQUARE_PASS) {
        const int32_t column = square % size;
        const bool shifted = columns == COLUMNS_SKIP_I && column >= COLUMN_I;
        const int32_t row = square / size + 1;
        /* Converting a collection names every move, and snprintf() would take much of its time. */
        label = (Label){{(char)('A' + column + shifted), (char)('0' + row / 10)}};
        label.text[row < 10 ? 1 : 2] = (char)('0' + row % 10);
    }
    return label;
}

Label notation_square(int32_t size, Square square)
{
    Label label = notation_vertex(size, COLUMNS_CONSECUTIVE, square);
    label.text[0] = ascii_lower(label.text[0]);
    return label;
}

size_t notation_scan_square(int32_t size, Columns columns, const char *text, Square *out)
{
    int32_t column = ascii_lower(text[0]) - 'a';
    if (columns == COLUMNS_SKIP_I && column >= COLUMN_I) {
        column = column == COLUMN_I ? -1 : column - 1;
    }
    if (column < 0 || column >= size) {
        return 0;
    }
    int32_t row = 0;
    size_t length = 1;
    for (; ascii_is_digit(text[length]) && row <= size; length++) {
        row = row * 10 + (text[length] - '0');
    }
    if (row < 1 || row > size) {
        return 0;
    }
    *out = square_at(size, column, row - 1);
    return length;
}

bool notation_parse_move(int32_t size, Columns columns, const char *text, Square *out)
{
    Square square = SQUARE_PASS;
    if (!parse_same_word(text, "pass")) {
        const size_t length = notation_scan_square(size, columns, text, &square);
        if (length == 0 || text[length] != '\0') {
            return false;
        }
    }
    *out = square;
    return true;
}

void notation_append_position(Text *out, int32_t size, const Position *position)
{
    char *const cells = text_extend(out, (size_t)size * (size_t)size);
    for (int32_t square = 0; cells != NULL && square < size * size; square++) {
        const bool black = set_has(&position->discs[COLOUR_BLACK], (Square)square);
        const bool white = set_has(&position->discs[COLOUR_WHITE], (Square)square);
        cells[square] = "-XO"[black + 2 * white];
    }
    text_append(out, position->to_move == COLOUR_BLACK ? " X" : " O");
}

bool notation_parse_duration(const char *text, double *seconds)
{
    double total = 0;
    for (const char *stops = strchr(text, ':') != NULL ? ".:" : ":";; stops = ":") {
        char field[48] = {0};
        const size_t length = strcspn(text, stops);
        double number = 0;
        memcpy(field, text, length < sizeof field ? length : 0);
        if (!parse_decimal(field, 0, SECONDS_MAX, &number) || total + number > SECONDS_MAX) {
            return false;
        }
        if (text[length] == '\0') {
            *seconds = total + number;
            return true;
        }
        total = (total + number) * (text[length] == '.' ? 24 : 60);
        text += length + 1;
    }
}

Label notation_score(double discs, bool exact)
{
    Label label;
    const double shown = fabs(discs) < 0.005 ? 0.0 : discs; /* Never "-0". */
    (void)snprintf(label.text, sizeof label.text, "%+.*f", exact ? 0 : 2, shown);
    return label;
}

Label notation_result(int32_t black_margin)
{
    Label label = {"0"};
    if (black_margin != 0) {
        (void)snprintf(label.text, sizeof label.text, "%c+%d", black_margin > 0 ? 'B' : 'W',
                       abs(black_margin));
    }
    return label;
}
