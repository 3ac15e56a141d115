/* estimates.h - static scores, with a small cache of the latest for each thread. Compiled for each
 * variant.
 *
 * ProbCut, deepening and move ordering come back to the same boards. A slot holds 41 bits of hash
 * and an Estimate. A false hit can mislead only the ordering or a selective search, since the score
 * of a wipe-out, which counts as proved, is never kept.
 */
#ifndef OUTFLANK_SEARCH_ESTIMATES_H
#define OUTFLANK_SEARCH_ESTIMATES_H

#include <stdlib.h>

#include "evaluator.h"
#include "search/entries.h"

enum { ESTIMATE_SLOT_BITS = 13, ESTIMATE_VALUE_BITS = 23 };

/* An estimate that has not been made. */
enum { ESTIMATE_NONE = -2 * SCORE_INFINITE };

typedef struct {
    Evaluator evaluator;
    Score wipe_out;
    uint32_t epoch; /* Part of each key, so that a new one empties the memory. */
    uint64_t slots[1 << ESTIMATE_SLOT_BITS];
} Estimates;

static inline uint64_t *estimates_slot(Estimates *estimates, uint64_t hash)
{
    return &estimates->slots[hash >> (64 - ESTIMATE_SLOT_BITS)];
}

static inline uint64_t estimates_key(const Estimates *estimates, uint64_t hash)
{
    return (hash >> (ESTIMATE_VALUE_BITS - ESTIMATE_SLOT_BITS) ^ estimates->epoch)
           << ESTIMATE_VALUE_BITS;
}

/* A static score, or that of one view alone. The score is ESTIMATE_NONE if the board is not
 * remembered. */
typedef struct {
    StaticScore value;
    bool both_views;
} Estimate;

static inline Estimate estimates_recall(Estimates *estimates, Board board)
{
    const uint64_t hash = board_hash(board);
    const uint64_t bits = *estimates_slot(estimates, hash) ^ estimates_key(estimates, hash);
    return (Estimate){{bits >> ESTIMATE_VALUE_BITS == 0 ? (int16_t)bits : ESTIMATE_NONE,
                       (int32_t)(bits >> 16 & 63) - DOUBT_MAX},
                      (bits >> 22 & 1) != 0};
}

static inline void estimates_note(Estimates *estimates, Board board, Estimate fresh)
{
    const uint64_t hash = board_hash(board);
    if (abs(fresh.value.score) < estimates->wipe_out) {
        *estimates_slot(estimates, hash) =
            estimates_key(estimates, hash) | (uint64_t)fresh.both_views << 22 |
            (uint64_t)(fresh.value.doubt + DOUBT_MAX) << 16 | (uint16_t)fresh.value.score;
    }
}

/* Scores one view of each board, unless a score for it is remembered. */
static inline void estimates_one_view_all(Estimates *estimates, const Board *boards, int32_t count,
                                          int32_t empties, StaticScore *out)
{
    int32_t places[BOARD_SQUARES];
    Board unknown[BOARD_SQUARES];
    StaticScore scores[BOARD_SQUARES];
    int32_t unknown_count = 0;
    for (int32_t i = 0; i < count; i++) {
        out[i] = estimates_recall(estimates, boards[i]).value;
        places[unknown_count] = i;
        unknown[unknown_count] = boards[i];
        unknown_count += out[i].score == ESTIMATE_NONE;
    }
    if (unknown_count == 0) {
        return;
    }
    evaluator_one_view_all(&estimates->evaluator, unknown, unknown_count, empties, scores);
    for (int32_t i = 0; i < unknown_count; i++) {
        out[places[i]] = scores[i];
        estimates_note(estimates, unknown[i], (Estimate){scores[i], false});
    }
}

/* Returns the board's static score, or that of one view if it is not between `low` and `high`. */
static inline StaticScore estimates_get(Estimates *estimates, Board board, int32_t empties,
                                        Score low, Score high)
{
    Estimate known = estimates_recall(estimates, board);
    if (known.value.score == ESTIMATE_NONE) {
        known = (Estimate){evaluator_one_view(&estimates->evaluator, board, empties), false};
        estimates_note(estimates, board, known);
    }
    if (!known.both_views && known.value.score > low && known.value.score < high) {
        known = (Estimate){evaluator_add_mirror(&estimates->evaluator, board, empties, known.value),
                           true};
        estimates_note(estimates, board, known);
    }
    return known.value;
}

#endif
