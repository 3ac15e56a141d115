/* display.h - boards, results and search lines, as people read them. */
#ifndef OUTFLANK_PROTOCOL_DISPLAY_H
#define OUTFLANK_PROTOCOL_DISPLAY_H

#include <stdbool.h>

#include "base/text.h"
#include "outflank/outflank.h"

/* Returns "Black" or "White". */
const char *display_side(OutflankColour colour);

/* Returns "win", "draw" or "loss". */
static inline const char *display_outcome(double score)
{
    return score > 0 ? "win" : score < 0 ? "loss" : "draw";
}

/* Appends the board with its legal moves and last move, then a line with the counts and clocks.
 * It is plain ASCII unless `in_colour`. No line is empty, and the last has no newline. */
void display_board(Text *out, const Outflank *engine, bool in_colour);

typedef struct {
    OutflankMove move;
    double score;
} DisplayScore;

/* Appends the board, wider, with `scores` in whole discs on their squares. The best comes first.
 * Every line ends in a newline. */
void display_scores(Text *out, const Outflank *engine, const DisplayScore *scores, int32_t count,
                    bool in_colour);

/* Appends "Black wins 40-24", "Draw 32-32" or "White wins on time". Requires an ended game. */
void display_verdict(Text *out, const Outflank *engine);

/* Appends the names of `count` moves, with spaces between. */
void display_moves(Text *out, const Outflank *engine, const OutflankMove *moves, int32_t count);

/* Appends `MOVE SCORE DEPTH REPLIES...` and a newline for each line that has a move. */
void display_hints(Text *out, const Outflank *engine, const OutflankResult *result);

#endif
