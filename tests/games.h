/* games.h - seeded random games, and every rule set, for tests of the lower layers. */
#ifndef OUTFLANK_TESTS_GAMES_H
#define OUTFLANK_TESTS_GAMES_H

#include "base/random.h"
#include "board/position.h"

enum { RULE_SET_COUNT = 1 << RULE_COUNT };

static inline Rules nth_rules(int size, int index)
{
    Rules rules = {.size = size};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        rules_set(&rules, (Rule)rule, index >> rule & 1);
    }
    return rules;
}

/* Plays a random move or a forced pass. Returns false at the end of the game. */
static inline bool play_at_random(const Rules *rules, Position *position, Random *random)
{
    MoveList moves;
    position_moves(rules, position, &moves);
    const Square move =
        moves.count > 0 ? moves.squares[random_below(random, moves.count)] : SQUARE_PASS;
    return position_play(rules, position, move);
}

/* Returns a random game's position at `empties`, trying again when a game ends too soon. */
static inline Position random_position(const Rules *rules, int empties, Random *random)
{
    Position position = position_start(rules);
    while (position_empties(rules, &position) > empties) {
        if (!play_at_random(rules, &position, random)) {
            position = position_start(rules);
        }
    }
    return position;
}

/* Returns discs strewn at random, which no game need reach, with exactly `empties` gaps. */
static inline Position strewn_position(const Rules *rules, int empties, Random *random)
{
    Position position = {.to_move = (Colour)random_below(random, 2)};
    const uint32_t black_percent = 10 + random_below(random, 80);
    for (int left = rules_squares(rules); left > 0; left--) {
        if ((int)random_below(random, left) < empties) {
            empties--;
        } else {
            set_add(&position.discs[random_below(random, 100) >= black_percent], left - 1);
        }
    }
    return position;
}

/* Minimax over position.h: the reference for every solver. */
static inline int naive_solve(const Rules *rules, const Position *position, int alpha, int beta)
{
    MoveList moves;
    position_moves(rules, position, &moves);
    if (moves.count == 0) {
        if (!position_must_pass(rules, position)) {
            return position_margin(rules, position, position->to_move);
        }
        moves.squares[moves.count++] = SQUARE_PASS;
    }
    for (int i = 0; i < moves.count && alpha < beta; i++) {
        Position next = *position;
        position_play(rules, &next, moves.squares[i]);
        alpha = int_max(alpha, -naive_solve(rules, &next, -beta, -alpha));
    }
    return alpha;
}

#endif
