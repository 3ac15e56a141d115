/* tuning.h - the search's tuned constants. None of them can make an exact result wrong.
 *
 * Those of the solver were chosen by time and nodes on self-play positions of 14 to 24 empties, and
 * those of the midgame and the clock by time to a depth and by matches. Scores are in 1/32 of a
 * disc.
 */
#ifndef OUTFLANK_SEARCH_TUNING_H
#define OUTFLANK_SEARCH_TUNING_H

#include "base/integer.h"
#include "board/score.h"
#include "eval/shapes.h"
#include "search/draft.h"

/* ProbCut's margins, in hundredths of the fitted sigma. Probes two plies deeper or shallower lose,
 * or make no difference. A second probe gains nothing, even from depth 12, nor does probing on the
 * side that the table suggests, or blending the static score into the probe's. */
enum {
    /* A surprise is more often good for the mover, who can choose it, so a fail high is safer. */
    MARGIN_MIDGAME_HIGH = 118,
    MARGIN_MIDGAME_LOW = 162,
    MARGIN_FRONTIER_EXTRA = 20, /* At the last ply, where a cut saves little. */
    MARGIN_SOLVE_73 = 160,      /* Both 135 and 200 play worse. Exact solves hardly feel it. */
    MARGIN_SOLVE_94 = 190,
    STATIC_EXTRA_MIDGAME = 60, /* Added to the static score's where a probe is available. */
    STATIC_EXTRA_SOLVE = 60,
    PROBE_GATE = 65, /* The static score must be this far towards a cut for a probe to be tried. */
};

/* A wrong cut costs more the deeper the search that it stands for. So past these depths, the
 * midgame's margins grow by so much a ply, and the static score's by this much more. The sigmas of
 * depth 15 serve all deeper searches, whose own lie within a quarter of them up to depth 30. */
enum {
    MARGIN_GROWTH_DEPTH = 6,
    MARGIN_GROWTH_HIGH = 1, /* This sets the depth that a search reaches. */
    MARGIN_GROWTH_LOW = 3,  /* This costs little, since the children then fail high. */
    STATIC_GROWTH_DEPTH = 4,
    STATIC_GROWTH = 10,
};

/* The second view is skipped if the first scores further than this from where it would matter. */
enum {
    SECOND_VIEW_MARGIN = 64,     /* A leaf's, from the window. */
    CUT_SECOND_VIEW_MARGIN = 40, /* ProbCut's, from the score that would cut. */
};

/* The last ply's score is the best of several noisy ones, and the node's own static score errs in
 * other ways. So the node takes one part in so many from that. A ply higher it gains nothing. */
enum {
    FRONTIER_BLEND = 4,
};

/* The search for wipe-outs, by the discs of the side in danger. With these, a search for missed
 * wipe-outs finds none at depth 10. They cost a tenth more nodes in the opening. */
enum {
    WIPE_OUT_LOOK_DISCS = 8,  /* With at most so many, its opponent looks for one, */
    WIPE_OUT_LEFT_DISCS = 3,  /* along moves that leave no more than this, */
    WIPE_OUT_EXTRA_PLIES = 2, /* this far past the depth of the search, */
    WIPE_OUT_PLIES_MAX = 9,
    WIPE_OUT_MOVER_DISCS = 4, /* With at most so many, the mover gets no ProbCut in its favour. */
};

/* Midgame ordering. No move is reduced, extended or pruned by its history, since beside ProbCut
 * that gains nothing. Nor does a shallow search to order the moves, or to find a first one, nor
 * ordering by the children's bounds in the table. */
enum {
    MIDGAME_REPLY_COST = 8,
    HISTORY_GAIN_SHIFT = 2,
    HISTORY_DECAY_SHIFT = 4,
    MIDGAME_ETC_DEPTH = 6,
    /* The window is this, plus the next divided by the depth, since shallow scores swing more. */
    ASPIRATION_WIDTH = 24,
    ASPIRATION_SWING = 400,
};

/* Near the leaves, a wrong first move costs less than evaluating every child to find the best. So
 * there the first child that looks good enough is searched at once. The history finds it in about
 * as few tries as an output that ranks the moves from the network's lanes, and costs less. */
enum {
    GUESS_DEPTH = 4,
    GUESS_LEAD = 32,   /* Its static score must be this far above the bound. */
    GUESS_BEHIND = 96, /* A node this far below the bound will need all its children anyway. */
};

/* Sharing the midgame among threads, tuned on simulated cores. The tree is so narrow that waiting
 * for every first child leaves most of them idle. The static score does not predict which nodes are
 * safe to share at once. */
enum {
    MIDGAME_SPLIT_DEPTH = 5,
    MIDGAME_SPLIT_RECENT = 4, /* A node is shared at once if a search within so many plies */
    MIDGAME_SPLIT_SLACK = 32, /* left it no further than this above the bound. */
};

/* Scouting the later children of a principal node while its first is searched. It takes threads
 * that would be idle, so it is left to large pools. Sharing such a node outright is far slower. */
enum {
    SCOUT_THREADS = 8,
    SCOUT_DEPTH = 8,
    SCOUT_WINDOW = 200, /* A wider one says too little about the score. */
    SCOUT_MARGIN =
        16, /* Below the middle of the window, so that the bound still serves if the score drops. */
};

/* Ordering in a solve: the cheapest proof first, not the best move. These serve wherever there are
 * no forecasts. Killer moves and mobility two plies on do worse. */
enum {
    SOLVE_REPLY_COST = 1900, /* Times n / (n + SOLVE_REPLY_KNEE), for n replies. */
    SOLVE_REPLY_KNEE = 16,
    SOLVE_CORNER_COST = 16,
    SOLVE_POTENTIAL_COST = 8,
    SOLVE_SAFE_LEAD = 192,   /* Any lead over the bound beyond this counts for only */
    SOLVE_SURPLUS_SHARE = 8, /* so many sixteenths of itself. */
    SOLVE_HOPELESS = 320,    /* This far below the bound, every move will be searched anyway. */
    SOLVE_ROUT_LEAD = 260,   /* This far from the bound, and more for each empty, is a rout. */
    SOLVE_ROUT_STEP = 160,
    SOLVE_LOOK_EMPTIES = 18, /* From here, children are ordered by a search, */
    SOLVE_LOOK_STEP = 3,     /* a ply deeper for so many more empties, */
    SOLVE_LOOK_BELOW = 256,  /* within this window round the bound. */
    SOLVE_LOOK_ABOVE = 512,
    SOLVE_PROBE_EMPTIES = 13,
    SOLVE_PROBE_STEP = 3,
};

/* Sharing a solve among threads, tuned on simulated cores. Taking the least risky child on offer in
 * place of the largest gains nothing, nor does sharing the principal variation's first child. */
enum {
    SOLVE_SPLIT_EMPTIES = 12,
    SOLVE_SPLIT_BEHIND = 80,    /* With all moves this far below the bound, share at once. */
    SOLVE_SPLIT_AHEAD = 32,     /* None is shared while a move is this far above it. */
    SOLVE_SPLIT_SELECTIVE = 60, /* Eases both in a selective solve, which leaves threads idle. */
};

/* Looking ahead with forecasts. Costs are in 1/256 of a doubling. More rounds save no more nodes
 * than they take, and nor do rounds that go by the forecast size. */
enum {
    AHEAD_EMPTIES = 16, /* From here, one round, */
    AHEAD_STEP = 6,     /* and in an exact solve another for so many more empties. */
    AHEAD_ROUNDS_MAX = 3,
    AHEAD_BEHIND = 100,        /* None at a node whose score is this far below the bound. */
    AHEAD_MOVE_SPREAD = 295,   /* Moves within this cost of the cheapest are followed, */
    AHEAD_ANSWER_SPREAD = 110, /* and answers within this. */
    AHEAD_EXTRA_REPLIES = 2, /* An answer that leaves more than the fewest and these is ignored. */
    AHEAD_DIRECT_PERCENT = 15, /* The weight of a move's own forecast, beside the sum. */
};

/* The way to an exact score. GameTuning has the selective solves that follow these iterations. In
 * play, a gap of 2 or 3 is as good, and one of 11 is worse. */
enum {
    SOLVE_DEPTH_GAP = 10, /* Midgame iterations end this far short of the end. */
    PLAY_DEPTH_GAP = 7,   /* The same in play, where time may run out first. */
};

/* The clock is cut into a share for each move until the game can be solved, and some for the solve.
 * Spending it sooner gains nothing, since late mistakes cost as much as early ones. */
enum {
    CLOCK_SHARE_PERCENT = 80,
    CLOCK_CUSHION_MS = 30,      /* Kept back for a stall of the machine, whatever the clock. */
    CLOCK_LEAD_DISCS_MAX = 4,   /* A larger lead saves no more time. */
    CLOCK_UNREST_PERCENT = 40,  /* The weight of the latest iteration in the unrest. */
    CLOCK_WARMING_PERCENT = 12, /* The most that may go on touching new pages of the table. */
};

/* How a move spends its share, in percent. An iteration may start until an allowance is gone, which
 * follows what more search is likely to gain. In standard 8x8 that is 0.2 discs just after the best
 * move has changed, and next to nothing once it has held for four iterations or leads by four
 * discs.
 */
typedef struct {
    /* The shares that are kept for the solve. Once it is in reach they dwindle to the next figure,
     * since time that is saved then is never used. */
    int32_t solve_shares;
    int32_t fewest_shares;
    int32_t most;         /* The most of its share that a move may take. */
    int32_t contested;    /* The allowance when the best move is new, and has no lead. */
    int32_t steady;       /* What is left of it for each iteration that the move holds, */
    int32_t steady_least; /* down to this. */
    int32_t leading;      /* What is left of it for each disc of lead. */
    int32_t unrest;       /* What is added if no recent iteration has gone as expected. */
    /* The search is stopped at so much of the allowance. The first selective solve can cost many
     * times all that went before, and would be wasted on a clear choice. */
    int32_t overrun;
    /* From this depth an iteration goes two plies deeper. In standard 8x8, one ply adds too little
     * to pay for going over the tree again, and three leave too much unfinished when time is up. */
    int32_t double_step_depth;
} Pace;

/* Choosing a move by separation.h. Solves gain nothing from it. */
enum {
    SEPARATION_DEPTH = 6,    /* The two best moves are scored before this depth, */
    SEPARATION_PERCENT = 15, /* and until this part of the time is gone. */
    SEPARATION_FIRST_GAP_MAX = 96,
    SEPARATION_STEP = 24, /* The bar's first move. Each further one is twice as far. */
    SEPARATION_TOLERANCE = 20,
};

/* What differs by game. */
typedef struct {
    int32_t solved_in_a_second; /* Empties. */
    /* The empties from which an exact solve goes through each selective one first. On one thread
     * the last only breaks even at first, but it saves many threads from wrong guesses. */
    int32_t selective_from[SELECTIVITY_NONE];
    int32_t table_doublings; /* A solve can fill 2 ^ (empties + this) bytes of the table. */
    int32_t table_plies;     /* So many more plies double what a midgame search puts there. */
    int32_t margin_solve_99; /* Wider on 6x6, whose sigmas are small beside its rare errors. */
    const Pace *pace;
} GameTuning;

static inline const GameTuning *tuning_of(const Rules *rules)
{
    static const Pace KEEN = {.solve_shares = 130,
                              .fewest_shares = 20,
                              .most = 260,
                              .contested = 300,
                              .steady = 70,
                              .steady_least = 13,
                              .leading = 68,
                              .unrest = 100,
                              .overrun = 300,
                              .double_step_depth = 6};
    /* The keen pace loses heavily on 10x10, and is untried in the other games. */
    static const Pace EVEN = {.solve_shares = 450,
                              .fewest_shares = 450,
                              .most = 400,
                              .contested = 100,
                              .steady = 86,
                              .steady_least = 45,
                              .leading = 100,
                              .unrest = 0,
                              .overrun = 800,
                              .double_step_depth = BOARD_SQUARES_MAX};
    static const GameTuning STANDARD = {24, {12, 20, 24}, 2, 2, 290, &KEEN};
    /* Any other game goes by the network that plays it. */
    static const GameTuning OTHERS[NETWORK_COUNT] = {
        [NETWORK_8X8] = {24, {17, 22, 24}, 6, 1, 290, &KEEN},
        [NETWORK_6X6] = {25, {17, 22, 24}, 6, 1, 350, &EVEN},
        [NETWORK_ANTI] = {20, {17, 22, 24}, 6, 1, 290, &EVEN},
        [NETWORK_SIMPLE] = {26, {17, 22, 24}, 6, 1, 290, &EVEN},
        [NETWORK_10X10] = {20, {17, 22, 24}, 6, 1, 290, &EVEN},
    };
    return rules_are_standard(rules) ? &STANDARD : &OTHERS[shapes_nearest(rules)];
}

/* Ordering in the last empties of up to 8x8, without the evaluation. More terms, or the network at
 * nine and ten empties, save under 5% of the nodes, which does not repay their cost. */
enum {
    ENDGAME_REPLY = 32,
    ENDGAME_STRONG_REPLY = 26, /* More, for one in a corner or with no empty neighbour. */
    ENDGAME_ODD_QUADRANT = 16,
    ENDGAME_CORNER = 16,
    ENDGAME_NO_CORNER = 64, /* In its place, where the fewest discs win. */
};

/* Sketching a rout. */
enum {
    ROUT_EDGE = 7,         /* Added to the merits above, for each disc gained on one. */
    ROUT_LOOSE_DISCS = 4,  /* With more than this to spare, the leader's stable ones are counted. */
    ROUT_TWIN_EMPTIES = 4, /* From here, a board is drawn only once, */
    ROUT_CARE_EMPTIES = 6, /* the leader looks at the replies, */
    ROUT_CACHE_EMPTIES = 8, /* and results are cached. */
};

/* Returns how far from the bound a static score makes a rout, with `excess` more empties than the
 * endgame takes over at. */
static inline Score tuning_rout_lead(int32_t excess)
{
    return SOLVE_ROUT_LEAD + SOLVE_ROUT_STEP * int_max(excess, 0);
}

/* Returns the depth of the search that stands in for `draft`; 0 if the static score must do. The
 * sigmas in the weights are fitted for these depths. */
static inline int32_t tuning_probe_depth(Draft draft)
{
    if (draft_solves(draft)) {
        return draft.empties < SOLVE_PROBE_EMPTIES
                   ? 0
                   : int_min(1 + (draft.empties - SOLVE_PROBE_EMPTIES) / SOLVE_PROBE_STEP, 12);
    }
    return draft.depth < 3 ? 0 : draft.depth / 4 * 2 + draft.depth % 2;
}

#endif
