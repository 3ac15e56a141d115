#include "train/draw.h"

enum { ATTEMPTS = 50 };

static bool try_to_draw(const GameSet *set, int32_t empties, Random *random, Position *position)
{
    const Rules *const rules = &set->rules;
    const StoredGame *const game = set->games[random_below(random, (uint32_t)set->count)];
    *position = games_start(rules, game->handicap);
    MoveList moves;
    for (int32_t i = 0; i < game->length && position_empties(rules, position) > empties; i++) {
        Square move = ply_move(game->plies[i]);
        if (position_empties(rules, position) == empties + 1 && random_below(random, 2) == 0) {
            position_moves(rules, position, &moves);
            move =
                moves.count > 0 ? moves.squares[random_below(random, (uint32_t)moves.count)] : move;
        }
        position_play(rules, position, move);
    }
    return position_empties(rules, position) == empties &&
           position_can_move(rules, position, position->to_move);
}

bool draw_position(const GameSet *set, int32_t empties, Random *random, Position *out)
{
    for (int32_t i = 0; i < ATTEMPTS && set->count > 0; i++) {
        if (try_to_draw(set, empties, random, out)) {
            return true;
        }
    }
    return false;
}
