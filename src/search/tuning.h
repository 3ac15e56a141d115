/* tuning.h - the search's tuned constants. None of them can make an exact result wrong.
 *
 * Those of the solver were chosen by time and nodes on self-play positions of 14 to 24 empties, and
 * those of the midgame and the clock by time to a depth and by matches. Scores are in 1/32 of a
 * disc.
 */
#ifndef OUTFLANK_SEARCH_TUNING_H
#define OUTFLANK_SEARCH_TUNING_H

#include "base/integer.h"
#include "search/draft.h"

/* ProbCut's margins, in hundredths of the fitted sigma. */
enum {
    MARGIN_MIDGAME = 130,
    MARGIN_SOLVE_73 = 140,
    MARGIN_SOLVE_94 = 190,
    MARGIN_SOLVE_99 = 290,
    MARGIN_SOLVE_99_6X6 = 350, /* Its sigmas are small beside its rare errors. */
    STATIC_MARGIN_EXTRA = 60,  /* Added when a probe is there to give a second opinion. */
    PROBE_GATE = 40, /* The static score must be this far towards a cut for a probe to be tried. */
};

/* A wrong cut costs more the deeper the search that it stands for. So past these depths, the
 * midgame's margin grows by so much a ply, and the static score's by this much more. */
enum {
    MARGIN_GROWTH_DEPTH = 6,
    MARGIN_GROWTH = 3,
    STATIC_GROWTH_DEPTH = 4,
    STATIC_GROWTH = 10,
};

/* A glance that is further than this from the window needs no second look. */
enum {
    GLANCE_MARGIN = 64,
};

/* The guard against wipe-outs, by the discs of the side in danger. With these, a hunt for
 * such lines finds none at depth 10. They cost a tenth more nodes in the opening. */
enum {
    WIPE_OUT_LOOK_DISCS = 8,  /* With no more, the opponent looks for one, */
    WIPE_OUT_LEFT_DISCS = 3,  /* along moves that leave no more than this, */
    WIPE_OUT_EXTRA_PLIES = 2, /* this far past the depth of the search, */
    WIPE_OUT_PLIES_MAX = 9,
    WIPE_OUT_MOVER_DISCS = 4, /* With no more, a mover gets no cut in its favour. */
};

/* Midgame ordering. No move is reduced or extended, since beside ProbCut that gains nothing. */
enum {
    MIDGAME_REPLY_COST = 8,
    MIDGAME_LOOK_DEPTH = 12, /* From this depth, children are ordered by a search. */
    HISTORY_GAIN_SHIFT = 2,
    HISTORY_DECAY_SHIFT = 4,
    MIDGAME_ETC_DEPTH = 6,
    ASPIRATION_WIDTH = 24, /* And this over the depth, since shallow scores swing more: */
    ASPIRATION_SWING = 400,
};

/* Sharing the midgame among threads, tuned on simulated cores. The tree is so narrow that waiting
 * for every first child leaves most of them idle. The static score is no guide to which may go. */
enum {
    MIDGAME_SPLIT_DEPTH = 5,
    MIDGAME_SPLIT_RECENT = 4, /* A node is shared at once if a search within so many plies */
    MIDGAME_SPLIT_SLACK = 32, /* left it no further than this above the bound. */
};

/* Ordering in a solve: the cheapest proof first, not the best move. These serve wherever there are
 * no forecasts. Killer moves and mobility two plies on do worse. */
enum {
    SOLVE_REPLY_COST = 1900, /* Times n / (n + SOLVE_REPLY_KNEE), for n replies. */
    SOLVE_REPLY_KNEE = 16,
    SOLVE_CORNER_COST = 16,
    SOLVE_ROOM_COST = 8,
    SOLVE_SAFE_LEAD = 192,   /* A lead over the bound past which more counts for less: */
    SOLVE_SURPLUS_SHARE = 8, /* sixteenths. */
    SOLVE_HOPELESS = 320,    /* This far below the bound, every move will be searched anyway. */
    SOLVE_ROUT_LEAD = 192,   /* This far from the bound, and more for each empty, is a rout. */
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
    AHEAD_EMPTIES = 17, /* From here, one round, */
    AHEAD_STEP = 6,     /* and in an exact solve another for so many more empties. */
    AHEAD_ROUNDS_MAX = 3,
    AHEAD_BEHIND = 100,        /* None at a node whose score is this far below the bound. */
    AHEAD_MOVE_SPREAD = 295,   /* Moves within this cost of the cheapest are followed, */
    AHEAD_ANSWER_SPREAD = 110, /* and answers within this. */
    AHEAD_EXTRA_REPLIES = 2,  /* An answer that leaves more than the fewest and these is ignored. */
    AHEAD_SIGHT_PERCENT = 15, /* The say that a move's own forecast keeps. */
};

/* The way to an exact score: the empties from which each step pays. On one thread the later two
 * only break even at first, but they save many threads from wrong guesses. */
enum {
    SOLVE_DEPTH_GAP = 10, /* Midgame iterations end this far short of the end. */
    PLAY_DEPTH_GAP = 8,   /* The same in play, where time may run out first. */
    SOLVE_73_EMPTIES = 17,
    SOLVE_94_EMPTIES = 22,
    SOLVE_99_EMPTIES = 24,
};

/* The clock. An iteration may start until a part of the move's share is gone: a large part when the
 * best move has just changed, and less for each iteration that it has held. */
enum {
    CLOCK_SHARE_PERCENT = 90,
    CLOCK_SOLVE_TENTHS = 45,
    CLOCK_STRETCH_PERCENT = 400,
    CLOCK_DOUBT_PERCENT = 110,
    CLOCK_STEADY_STEP = 12,
    CLOCK_STEADY_PERCENT = 50,
    CLOCK_WARMING_PERCENT = 12, /* The most that may go on touching new pages of the table. */
};

/* The same where that part is scaled by the contest: the percentage of the nodes that went on
 * showing the other moves to be worse. These suit only standard 8x8, and lose on 10x10. */
enum {
    CONTEST_STRETCH_PERCENT = 500,
    CONTEST_DOUBT_PERCENT = 190,
    CONTEST_STEADY_STEP = 13,
    CONTEST_STEADY_PERCENT = 60,
    CONTEST_USUAL = 22,
    CONTEST_BASE = 6, /* Added to both, so that no contest leaves some time. */
};

/* Ordering in the last empties of up to 8x8, without the evaluation. */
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
