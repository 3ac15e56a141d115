/* forecast_terms.h - what a forecast weighs; see forecast.h. The trainer reads the same terms. */
#ifndef OUTFLANK_SEARCH_STANDARD_FORECAST_TERMS_H
#define OUTFLANK_SEARCH_STANDARD_FORECAST_TERMS_H

#include "base/logarithm.h"
#include "board/score.h"
#include "board_kernels.h"
#include "eval/weights.h"

/* Stored weights depend on this order, so a new term goes last. A further head on the network's
 * lanes predicts hardly any better. */
typedef enum {
    TERM_CONSTANT,
    TERM_LEAD, /* Over the bound, in sixteens of discs. */
    TERM_CLOSENESS,
    TERM_NEARNESS,
    TERM_DOUBT,
    TERM_LOG_DISCS_NEEDED, /* Discs that the leader needs beyond its stable ones on the edges. */
    TERM_LEADER_MOVES,
    TERM_LEADER_LONE_MOVES,
    TERM_LEADER_POTENTIAL_MOBILITY,
    TERM_LEADER_FRONTIER,
    TERM_TRAILER_PASSES,
    TERM_LOG_REPLIES,
    TERM_CORNER_REPLIES,
    TERM_UNSHARED_REPLIES,
    TERM_TRAILER_POTENTIAL_MOBILITY,
    TERM_TRAILER_FRONTIER,
    TERM_TRAILER_STABLE,
    TERM_LOG_TRAILER_DISCS,
    TERM_LONE_SQUARES,
    TERM_REPLIES,
    TERM_COUNT
} Term;

static_assert((int32_t)TERM_COUNT <= FORECAST_TERMS_MAX, "a ForecastModel holds each term");

enum {
    TERM_ONE = LOG_DOUBLING,     /* The value 1 in a term. */
    FORECAST_BASE_EMPTIES = 14,  /* A weight is its `base` here, */
    FORECAST_GROWTH_EMPTIES = 4, /* and rises by its `growth` in so many more. */
    LEAD_MIN = -3 * SCORE_DISC,
    CLOSENESS_HALVING = 133,
    NEARNESS_HALVING = 355,
};

typedef struct {
    int32_t of[TERM_COUNT];
} ForecastTerms;

/* Returns TERM_ONE, halved for each `halving` in `lead`. */
static inline uint64_t term_decayed(Score lead, Score halving)
{
    return log_power(LOG_BITS * LOG_DOUBLING - lead * LOG_DOUBLING / halving);
}

static inline int32_t term_counted(Bits squares)
{
    return TERM_ONE * word_count(squares);
}

static inline Log term_log(int32_t count)
{
    return log_of((uint64_t)int_max(count, 0) + 1);
}

/* The leader needs more than `alpha`. The trailer is to move, and `score` is for that side. */
static ALWAYS_INLINE ForecastTerms forecast_terms(Board board, StaticScore score, Score alpha)
{
    const Score lead = int_max(-score.score - alpha, LEAD_MIN);
    const int32_t discs_needed = (alpha / SCORE_DISC + BOARD_SQUARES) / 2 + 1;
    const Bits trailer = board.player;
    const Bits leader = board.opponent;
    const Bits empty = board_empty_squares(board);
    const Bits lone = bits_lone(empty);
    const Bits replies = board_moves(NULL, board);
    const Bits moves = board_moves(NULL, board_passed(board));
    const int32_t nearness = (int32_t)term_decayed(lead, NEARNESS_HALVING);
    return (ForecastTerms){{
        [TERM_CONSTANT] = TERM_ONE,
        [TERM_LEAD] = TERM_ONE * lead / (16 * SCORE_DISC),
        [TERM_CLOSENESS] = (int32_t)term_decayed(lead, CLOSENESS_HALVING),
        [TERM_NEARNESS] = nearness,
        [TERM_DOUBT] = nearness * score.doubt / DOUBT_DOUBLING,
        [TERM_LOG_DISCS_NEEDED] =
            term_log(discs_needed - word_count(stable_on_edges(leader, trailer))),
        [TERM_LEADER_MOVES] = term_counted(moves),
        [TERM_LEADER_LONE_MOVES] = term_counted(moves & ~replies & lone),
        [TERM_LEADER_POTENTIAL_MOBILITY] =
            TERM_ONE * board_potential_mobility(NULL, board_passed(board)),
        [TERM_LEADER_FRONTIER] = term_counted(leader & bits_surroundings(empty)),
        [TERM_TRAILER_PASSES] = replies == 0 ? TERM_ONE : 0,
        [TERM_LOG_REPLIES] = term_log(word_count(replies)),
        [TERM_CORNER_REPLIES] = term_counted(replies & BITS_CORNERS),
        [TERM_UNSHARED_REPLIES] = term_counted(replies & ~moves),
        [TERM_TRAILER_POTENTIAL_MOBILITY] = TERM_ONE * board_potential_mobility(NULL, board),
        [TERM_TRAILER_FRONTIER] = term_counted(trailer & bits_surroundings(empty)),
        [TERM_TRAILER_STABLE] = term_counted(stable_on_edges(trailer, leader)),
        [TERM_LOG_TRAILER_DISCS] = term_log(word_count(trailer)),
        [TERM_LONE_SQUARES] = term_counted(lone),
        [TERM_REPLIES] = term_counted(replies),
    }};
}

#endif
