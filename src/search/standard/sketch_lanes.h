/* sketch_lanes.h - the vector steps of a sketch, for sketch.c alone. */
#ifndef OUTFLANK_SEARCH_STANDARD_SKETCH_LANES_H
#define OUTFLANK_SEARCH_STANDARD_SKETCH_LANES_H

#include "board/standard/batch_ending.h"
#include "search/standard/sketch.h"
#include "search/tuning.h"

/* In place of a node's moves: the leader's stable discs are enough. */
#define SKETCH_STABLE UINT64_MAX

typedef struct {
    Lanes leader;
    Lanes trailer;
} Sides;

typedef struct {
    Lanes gain;    /* The square played and the discs turned. */
    Lanes replies; /* The trailer's moves after that. */
} Answer;

static ALWAYS_INLINE Sides sides_at(const SketchBoards *boards, size_t first)
{
    return (Sides){lanes_load(&boards->leader[first]), lanes_load(&boards->trailer[first])};
}

static ALWAYS_INLINE Sides sides_after_move(const SketchBoards *boards, size_t first)
{
    const Lanes squares = lanes_load(&boards->moves[first]);
    const Sides before = sides_at(boards, first);
    const Lanes flips = batch_flips(squares, before.trailer, before.leader);
    return (Sides){before.leader ^ flips,
                   before.trailer ^ flips ^ lanes_place(STENCIL_SQUARE, squares)};
}

/* Plays the lowest of `moves`, or passes. */
static ALWAYS_INLINE Answer answer_with(Sides sides, Lanes moves)
{
    const Lanes gain = (moves ^ lanes_without_lowest(moves)) |
                       batch_flips(lanes_lowest(moves), sides.leader, sides.trailer);
    return (Answer){gain, batch_moves(sides.trailer & ~gain, sides.leader | gain)};
}

/* Tries every move, and keeps the one that leaves the fewest and weakest replies. */
static ALWAYS_INLINE Answer answer_with_care(Sides sides, Lanes moves)
{
    const Lanes empty = ~(sides.leader | sides.trailer);
    const Lanes corners = lanes_all(BITS_CORNERS);
    const Lanes strong = corners | batch_lone(empty);
    const Lanes odd = batch_odd_quadrants(empty) & empty;
    Answer best = {lanes_all(0), lanes_all(0)};
    for (Lanes least = lanes_all(INT16_MAX);;) {
        const Answer answer = answer_with(sides, moves);
        const Lanes merit =
            lanes_add(lanes_add(lanes_if_meeting(answer.gain, odd, lanes_all(ENDGAME_ODD_QUADRANT)),
                                lanes_if_meeting(answer.gain, corners, lanes_all(ENDGAME_CORNER))),
                      lanes_weigh(answer.gain & lanes_all(~BITS_INTERIOR), ROUT_EDGE));
        const Lanes cost =
            lanes_subtract(lanes_add(lanes_weigh(answer.replies, ENDGAME_REPLY),
                                     lanes_weigh(answer.replies & strong, ENDGAME_STRONG_REPLY)),
                           merit);
        best.gain = lanes_if_above(least, cost, answer.gain, best.gain);
        best.replies = lanes_if_above(least, cost, answer.replies, best.replies);
        least = lanes_if_above(least, cost, cost, least);

        /* A lane that has run out tries its last move again. */
        const Lanes rest = lanes_without_lowest(moves);
        if (!lanes_any(rest)) {
            return best;
        }
        moves = lanes_if_any(rest, rest, moves);
    }
}

/* Returns those of `squares` that are `preferred`, or all of them if none is. */
static ALWAYS_INLINE Lanes preferring(Lanes squares, Lanes preferred)
{
    return squares ^ lanes_if_meeting(squares, preferred, squares & ~preferred);
}

/* Too near the end for a look at the replies to pay. */
static ALWAYS_INLINE Answer answer_by_square(Sides sides, Lanes moves)
{
    const Lanes lone = batch_lone(~(sides.leader | sides.trailer));
    return answer_with(sides, preferring(preferring(moves, lone), lanes_all(BITS_CORNERS)));
}

static ALWAYS_INLINE void store_sides(SketchBoards *nodes, size_t first, Sides sides)
{
    lanes_store(&nodes->leader[first], sides.leader);
    lanes_store(&nodes->trailer[first], sides.trailer);
}

/* The next three each take one vector of nodes a step further. This one makes the trailer's move,
 * and puts the leader's moves in its place. */
static ALWAYS_INLINE void make_move(SketchBoards *nodes, size_t first)
{
    const Sides sides = sides_after_move(nodes, first);
    store_sides(nodes, first, sides);
    lanes_store(&nodes->moves[first], batch_moves(sides.leader, sides.trailer));
}

/* Makes the leader's answer, and lists the trailer's replies. */
static ALWAYS_INLINE void make_answer(SketchBoards *nodes, size_t first, bool with_care)
{
    const Sides sides = sides_at(nodes, first);
    const Lanes moves = lanes_load(&nodes->moves[first]);
    const Answer answer =
        with_care ? answer_with_care(sides, moves) : answer_by_square(sides, moves);
    store_sides(nodes, first, (Sides){sides.leader | answer.gain, sides.trailer & ~answer.gain});
    lanes_store(&nodes->moves[first], answer.replies);
}

/* Closes the nodes where the leader has as many stable discs as it will `need`. */
static ALWAYS_INLINE void close_if_stable(SketchBoards *nodes, size_t first, int32_t need)
{
    const Sides sides = sides_at(nodes, first);
    const Lanes enough = lanes_all((uint64_t)(int64_t)need);
    const Lanes plenty =
        lanes_if_above(lanes_count(sides.leader), lanes_add(enough, lanes_all(ROUT_LOOSE_DISCS)),
                       sides.leader, lanes_all(0));
    if (lanes_any(plenty)) {
        const Lanes stable = batch_stable_discs(plenty, ~(sides.leader | sides.trailer));
        lanes_store(&nodes->moves[first],
                    lanes_if_above(enough, lanes_count(stable), lanes_load(&nodes->moves[first]),
                                   lanes_all(SKETCH_STABLE)));
    }
}

/* Returns 1 for each leaf in one vector where the leader falls short, and 0 for the others. A leaf
 * with no move to make is a node that had two empties already, so the trailer is still to move. */
static ALWAYS_INLINE Lanes shortfalls(const SketchBoards *leaves, size_t first, int32_t need)
{
    const Sides sides = sides_after_move(leaves, first);
    const Lanes squares = lanes_load(&leaves->moves[first]);
    const Lanes all = lanes_all(BOARD_SQUARES);
    const Lanes mover = lanes_if_above(all, squares, sides.leader, sides.trailer);
    const Lanes movers = batch_last_two(mover, mover ^ sides.leader ^ sides.trailer);
    const Lanes leaders = lanes_if_above(all, squares, movers, lanes_subtract(all, movers));
    return lanes_down(lanes_subtract(leaders, lanes_all((uint64_t)need)), 63);
}

#endif
