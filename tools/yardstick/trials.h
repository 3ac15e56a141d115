/* trials.h - a file of test positions, with the scores of the moves that have been judged.
 *
 * The first line is "Outflank yardstick 1". Each further line is a position and a semicolon. Once
 * it has scores, these follow: the judge's nodes, the depth and the certainty in percent that it
 * reached, and each move with its score in discs, as in "100000000 24 94 f5 +1.25 d3 -0.50".
 */
#ifndef OUTFLANK_YARDSTICK_TRIALS_H
#define OUTFLANK_YARDSTICK_TRIALS_H

#include "board/position.h"
#include "board/score.h"
#include "platform/output.h"
#include "search/draft.h"

enum { SET_SQUARES = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD };

/* All of a position's moves are searched with one draft, so that their scores can be compared. */
typedef struct {
    Position position;
    int64_t nodes; /* The limit under which that draft was chosen; 0 if no move has a score. */
    Draft draft;   /* Of the position after a move. */
    bool judged[SET_SQUARES];
    Score scores[SET_SQUARES]; /* For the side that makes the move. */
} Trial;

/* Zeroed when empty. */
typedef struct {
    Trial *trials;
    size_t count;
    size_t capacity;
} TrialSet;

/* Returns the new trial, which has no scores, or NULL if memory is short. */
Trial *trials_add(TrialSet *set, const Position *position, Error *error);

bool trials_read(TrialSet *set, const char *path, Error *error);
bool trials_write(const TrialSet *set, OutputFile *output, Error *error);
void trials_release(TrialSet *set);

#endif
