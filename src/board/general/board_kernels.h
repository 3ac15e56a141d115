/* board_kernels.h - what the search needs of a board, for any size and rules.
 *
 * The contracts are in standard/board_kernels.h.
 */
#ifndef OUTFLANK_BOARD_KERNELS_H
#define OUTFLANK_BOARD_KERNELS_H

#include "board/general/geometry.h"
#include "board/position.h"

enum { BOARD_MARGIN_STEP = 1 };

typedef struct {
    Bits player;
    Bits opponent;
} Board;

static inline Board board_from_position(const Position *position)
{
    Board board;
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        board.player.word[i] = position->discs[position->to_move].word[i];
        board.opponent.word[i] = position->discs[colour_opponent(position->to_move)].word[i];
    }
    return board;
}

static inline Board board_passed(Board board)
{
    return (Board){board.opponent, board.player};
}

static inline Bits board_empties(const Geometry *geometry, Board board)
{
    return bits_without(geometry->all, bits_or(board.player, board.opponent));
}

static inline Bits board_moves(const Geometry *geometry, Board board)
{
    Bits reach = {{0}};
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        const int32_t step = geometry->axes[i].step;
        const Bits prey = bits_and(board.opponent, geometry->axes[i].inner);
        Bits up = bits_and(prey, bits_up(board.player, step));
        Bits down = bits_and(prey, bits_down(board.player, step));
        while (bits_any(bits_or(up, down))) {
            up = bits_up(up, step);
            down = bits_down(down, step);
            reach = bits_or(reach, bits_or(up, down));
            up = bits_and(up, prey);
            down = bits_and(down, prey);
        }
    }
    return bits_and(reach, board_empties(geometry, board));
}

/* Turns the run that starts one `step` from `square`, if the mover closes it. */
static inline void board_turn_run(Board *board, const Bits *prey, int32_t square, int32_t step)
{
    int32_t end = square + step;
    while (bits_has(prey, end)) {
        end += step;
    }
    if (bits_has(&board->player, end)) {
        for (end -= step; end != square; end -= step) {
            bits_toggle(&board->player, end);
            bits_toggle(&board->opponent, end);
        }
    }
}

static inline Board board_after(const Geometry *geometry, Board board, Square square)
{
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        const Axis *const axis = &geometry->axes[i];
        const Bits prey = bits_and(board.opponent, axis->inner);
        if (bits_has(&axis->has_higher, square)) {
            board_turn_run(&board, &prey, square, axis->step);
        }
        if (bits_has(&axis->has_lower, square)) {
            board_turn_run(&board, &prey, square, -axis->step);
        }
    }
    bits_toggle(&board.player, square);
    return board_passed(board);
}

static inline int32_t board_room(const Geometry *geometry, Board board)
{
    return bits_count(
        bits_and(geometry_neighbours(geometry, board.opponent), board_empties(geometry, board)));
}

static inline int32_t board_final_margin(const Geometry *geometry, Board board)
{
    return rules_margin(&geometry->rules, bits_count(board.player), bits_count(board.opponent));
}

/* What stable discs imply depends on the goal and the scoring, so they bound nothing here. */
static inline int32_t board_ceiling(const Geometry *geometry, Board board, int32_t empties,
                                    int32_t alpha)
{
    (void)board;
    (void)empties;
    (void)alpha;
    return geometry_squares(geometry);
}

/* Returns the discs of `own` that are anchored to a corner, and so can never turn. */
static inline Bits board_anchored(const Geometry *geometry, Bits own)
{
    Bits stable = {{0}};
    for (Bits fresh = bits_and(own, geometry->corners); bits_any(fresh);) {
        stable = bits_or(stable, fresh);
        fresh = bits_without(own, stable);
        for (int32_t i = 0; i < geometry->axis_count; i++) {
            const Axis *const axis = &geometry->axes[i];
            fresh = bits_without(fresh, bits_without(axis->inner, axis_neighbours(axis, stable)));
        }
    }
    return stable;
}

#endif
