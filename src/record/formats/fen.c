#include "record/formats/fen.h"

#include <string.h>

#include "base/parse.h"

enum { SIZE = BOARD_SIZE_STANDARD };

/* Returns what follows the row, or NULL. */
static const char *read_row(const char *text, int32_t row, Position *position)
{
    int32_t column = 0;
    for (; column < SIZE; text++) {
        if (*text == 'p' || *text == 'P') {
            const Colour colour = *text == 'p' ? COLOUR_BLACK : COLOUR_WHITE;
            set_add(&position->discs[colour], square_at(SIZE, column++, row));
        } else if (ascii_is_digit(*text)) {
            column += *text - '0';
        } else {
            return NULL;
        }
    }
    return column == SIZE && *text == (row > 0 ? '/' : ' ') ? text + 1 : NULL;
}

bool fen_read(const char *text, Position *out, Error *error)
{
    Position position = {.to_move = COLOUR_BLACK};
    for (int32_t row = SIZE - 1; row >= 0; row--) {
        text = read_row(text, row, &position);
        if (text == NULL) {
            return FAIL(error, "FEN: row %d is not 8 squares of p, P and digits", row + 1);
        }
    }
    text += strspn(text, " ");
    if (*text != 'b' && *text != 'w') {
        return FAIL(error, "FEN: the side to move must be b or w");
    }
    position.to_move = *text == 'b' ? COLOUR_BLACK : COLOUR_WHITE;
    *out = position;
    return true;
}

void fen_write(Text *out, const Position *position)
{
    for (int32_t row = SIZE - 1; row >= 0; row--) {
        int32_t empties = 0;
        for (int32_t column = 0; column < SIZE; column++) {
            const Square square = square_at(SIZE, column, row);
            const bool empty = position_is_empty(position, square);
            empties += empty;
            if (empties > 0 && (!empty || column == SIZE - 1)) {
                text_printf(out, "%d", empties);
                empties = 0;
            }
            if (!empty) {
                text_append(out, set_has(&position->discs[COLOUR_BLACK], square) ? "p" : "P");
            }
        }
        text_append(out, row > 0 ? "/" : " ");
    }
    text_append(out, position->to_move == COLOUR_BLACK ? "b - - 0 1" : "w - - 0 1");
}
