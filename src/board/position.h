/* position.h - the rules of play, for any size, written to be plainly right.
 *
 * Everything outside the search uses these. The search has kernels of its own (board_kernels.h),
 * which the tests check against this file, and this file against a plain array.
 */
#ifndef OUTFLANK_BOARD_POSITION_H
#define OUTFLANK_BOARD_POSITION_H

#include <stdbool.h>
#include <stdint.h>

#include "board/rules.h"
#include "board/square.h"

typedef enum { COLOUR_BLACK, COLOUR_WHITE } Colour;
enum { COLOUR_COUNT = 2, HANDICAP_MAX = 4, SYMMETRY_COUNT = 8 };

typedef struct {
    SquareSet discs[COLOUR_COUNT];
    Colour to_move; /* This side may have to pass. */
} Position;

/* Squares in board order. Never holds a pass. */
typedef struct {
    int32_t count;
    Square squares[BOARD_SQUARES_MAX];
} MoveList;

static inline Colour colour_opponent(Colour colour)
{
    return colour == COLOUR_BLACK ? COLOUR_WHITE : COLOUR_BLACK;
}

Position position_start(const Rules *rules);

/* Returns handicap corner 0 to 3: a1, h8, h1, a8, or the like on other sizes. */
Square position_handicap_corner(const Rules *rules, int32_t index);

/* Returns the start with the first `corners` of those given to `colour`, who then moves first. */
Position position_handicap_start(const Rules *rules, int32_t corners, Colour colour);

bool position_equal(const Position *a, const Position *b);
bool position_is_empty(const Position *position, Square square);
int32_t position_empties(const Rules *rules, const Position *position);

/* Returns the discs that `colour` would turn from `square`; none if the square is taken. */
SquareSet position_flips(const Rules *rules, const Position *position, Colour colour,
                         Square square);

/* Lists the moves of the side to move. */
void position_moves(const Rules *rules, const Position *position, MoveList *out);

bool position_can_move(const Rules *rules, const Position *position, Colour colour);
bool position_is_over(const Rules *rules, const Position *position);

/* Returns whether the side to move is blocked and the game goes on. */
bool position_must_pass(const Rules *rules, const Position *position);

/* Plays `square` for the side to move and hands over the turn. SQUARE_PASS is legal only when
 * position_must_pass(). Returns false, and changes nothing, if the move is illegal. */
bool position_play(const Rules *rules, Position *position, Square square);

/* The same, but first makes a forced pass that was left out, as transcripts need. */
bool position_play_after_pass(const Rules *rules, Position *position, Square square);

/* Returns the margin of `colour` if the game ended here; positive is a win for it. */
int32_t position_margin(const Rules *rules, const Position *position, Colour colour);

/* Returns the image of `square` under symmetry 0 to 7; 0 is the identity. Keeps SQUARE_PASS. */
Square position_map_square(const Rules *rules, Square square, int32_t symmetry);
Position position_map(const Rules *rules, const Position *position, int32_t symmetry);

#endif
