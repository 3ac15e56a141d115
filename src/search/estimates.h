/* estimates.h - static scores, with a small private memory of the latest. Compiled for each
 * variant.
 *
 * Probes and deepening come back to the same boards. A slot holds 48 bits of hash and the score; a
 * false hit can mislead only the ordering or a selective cut.
 */
#ifndef OUTFLANK_SEARCH_ESTIMATES_H
#define OUTFLANK_SEARCH_ESTIMATES_H

#include "evaluator.h"
#include "search/entries.h"

enum { ESTIMATE_SLOT_BITS = 13 };

/* An estimate that has not been made. */
enum { ESTIMATE_NONE = -2 * SCORE_INFINITE };

typedef struct {
    Evaluator evaluator;
    uint32_t epoch; /* Part of each key, so that a new one empties the memory. */
    uint64_t slots[1 << ESTIMATE_SLOT_BITS];
} Estimates;

static inline uint64_t estimates_key(const Estimates *estimates, Board board)
{
    return (board_hash(board) ^ (uint64_t)estimates->epoch << 16) & ~(uint64_t)UINT16_MAX;
}

static inline Score estimates_recall(const Estimates *estimates, Board board)
{
    const uint64_t key = estimates_key(estimates, board);
    const uint64_t slot = estimates->slots[key >> (64 - ESTIMATE_SLOT_BITS)];
    return (slot ^ key) <= UINT16_MAX ? (int16_t)slot : ESTIMATE_NONE;
}

static inline Score estimates_note(Estimates *estimates, Board board, Score score)
{
    const uint64_t key = estimates_key(estimates, board);
    estimates->slots[key >> (64 - ESTIMATE_SLOT_BITS)] = key | (uint16_t)score;
    return score;
}

static inline Score estimates_get(Estimates *estimates, Board board, int32_t empties)
{
    const Score known = estimates_recall(estimates, board);
    return known != ESTIMATE_NONE
               ? known
               : estimates_note(estimates, board,
                                evaluator_score(&estimates->evaluator, board, empties));
}

#endif
