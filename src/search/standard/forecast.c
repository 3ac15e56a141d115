#include "search/standard/forecast.h"

#include "board_kernels.h"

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
    TERM_COUNT
} Term;

enum {
    ONE = LOG_DOUBLING, /* In a term. */
    BASE_EMPTIES = 14,
    GROWTH_EMPTIES = 4,
    FITTED_EMPTIES = 19, /* Beyond these, only the order of the sizes means anything. */
    LEAD_MIN = -3 * SCORE_DISC,
    CLOSENESS_HALVING = 133,
    NEARNESS_HALVING = 355,
    RISK_HALVING = 90, /* A lead that halves the odds against a proof. */
    LEAD_PERCENT =
        18, /* Of the lead, taken off the size: large leads fail more often than the odds say. */
};

/* What each term adds to the size at BASE_EMPTIES, and how that changes in GROWTH_EMPTIES more.
 * They are a least-squares fit to the proofs of moves at 11 to 18 empties, from solves of self-play
 * positions, with most weight on large proofs and on the differences between moves. */
static const struct {
    int16_t base;
    int16_t growth;
} TERM_WEIGHTS[TERM_COUNT] = {
    /* The network's view. */
    [TERM_CONSTANT] = {773, 551},
    [TERM_LEAD] = {-191, -157},
    [TERM_CLOSENESS] = {-192, 138},
    [TERM_NEARNESS] = {666, -400},
    [TERM_DOUBT] = {-224, -110},
    /* The leader. */
    [TERM_LOG_DISCS_NEEDED] = {127, 37},
    [TERM_LEADER_MOVES] = {-9, -10},
    [TERM_LEADER_LONE_MOVES] = {-29, 4},
    [TERM_LEADER_POTENTIAL_MOBILITY] = {14, 5},
    [TERM_LEADER_FRONTIER] = {8, 4},

    /* The trailer. */
    [TERM_TRAILER_PASSES] = {882, 370},
    [TERM_LOG_REPLIES] = {473, 142},
    [TERM_CORNER_REPLIES] = {-20, -8},
    [TERM_UNSHARED_REPLIES] = {17, -6},
    [TERM_TRAILER_POTENTIAL_MOBILITY] = {38, 17},
    [TERM_TRAILER_FRONTIER] = {-12, -7},
    [TERM_TRAILER_STABLE] = {20, 16},
    [TERM_LOG_TRAILER_DISCS] = {-54, -50},
    [TERM_LONE_SQUARES] = {7, 2},
};

/* Returns ONE, halved for each `halving` in `lead`. */
static uint64_t decayed(Score lead, Score halving)
{
    return log_power(LOG_BITS * LOG_DOUBLING - lead * LOG_DOUBLING / halving);
}

static int32_t counted(Bits squares)
{
    return ONE * word_count(squares);
}

static Log log_of_one_more(int32_t count)
{
    return log_of((uint64_t)int_max(count, 0) + 1);
}

static Log proof_size(const int32_t weights[TERM_COUNT], Board board, Score lead, int32_t doubt,
                      int32_t discs_needed)
{
    const Bits trailer = board.player;
    const Bits leader = board.opponent;
    const Bits empty = board_empty_squares(board);
    const Bits lone = bits_lone(empty);
    const Bits replies = board_moves(NULL, board);
    const Bits moves = board_moves(NULL, board_passed(board));
    const int32_t nearness = (int32_t)decayed(lead, NEARNESS_HALVING);
    const int32_t terms[TERM_COUNT] = {
        [TERM_CONSTANT] = ONE,
        [TERM_LEAD] = ONE * lead / (16 * SCORE_DISC),
        [TERM_CLOSENESS] = (int32_t)decayed(lead, CLOSENESS_HALVING),
        [TERM_NEARNESS] = nearness,
        [TERM_DOUBT] = nearness * doubt / DOUBT_DOUBLING,
        [TERM_LOG_DISCS_NEEDED] =
            log_of_one_more(discs_needed - word_count(stable_on_edges(leader, trailer))),
        [TERM_LEADER_MOVES] = counted(moves),
        [TERM_LEADER_LONE_MOVES] = counted(moves & ~replies & lone),
        [TERM_LEADER_POTENTIAL_MOBILITY] =
            ONE * board_potential_mobility(NULL, board_passed(board)),
        [TERM_LEADER_FRONTIER] = counted(leader & bits_surroundings(empty)),
        [TERM_TRAILER_PASSES] = replies == 0 ? ONE : 0,
        [TERM_LOG_REPLIES] = log_of_one_more(word_count(replies)),
        [TERM_CORNER_REPLIES] = counted(replies & BITS_CORNERS),
        [TERM_UNSHARED_REPLIES] = counted(replies & ~moves),
        [TERM_TRAILER_POTENTIAL_MOBILITY] = ONE * board_potential_mobility(NULL, board),
        [TERM_TRAILER_FRONTIER] = counted(trailer & bits_surroundings(empty)),
        [TERM_TRAILER_STABLE] = counted(stable_on_edges(trailer, leader)),
        [TERM_LOG_TRAILER_DISCS] = log_of_one_more(word_count(trailer)),
        [TERM_LONE_SQUARES] = counted(lone),
    };
    int32_t sum = 0;
    UNROLLED
    for (int32_t term = 0; term < TERM_COUNT; term++) {
        sum += weights[term] * terms[term];
    }
    return sum / ONE;
}

void forecast_all(const Board *boards, const StaticScore *scores, int32_t count, Score alpha,
                  Forecast *out)
{
    const int32_t empties = int_min(word_count(board_empty_squares(boards[0])), FITTED_EMPTIES);
    const int32_t discs_needed = (alpha / SCORE_DISC + BOARD_SQUARES) / 2 + 1;
    int32_t weights[TERM_COUNT];
    for (int32_t term = 0; term < TERM_COUNT; term++) {
        weights[term] = TERM_WEIGHTS[term].base +
                        TERM_WEIGHTS[term].growth * (empties - BASE_EMPTIES) / GROWTH_EMPTIES;
    }
    for (int32_t i = 0; i < count; i++) {
        const Score lead = -scores[i].score - alpha;
        const Log size =
            proof_size(weights, boards[i], int_max(lead, LEAD_MIN), scores[i].doubt, discs_needed);
        const uint64_t odds = decayed(lead, RISK_HALVING);
        out[i] = (Forecast){size - lead * LEAD_PERCENT / 100, log_of(ONE + odds) - log_of(ONE)};
    }
}
