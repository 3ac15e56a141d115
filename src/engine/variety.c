#include "engine/variety.h"

/* Variety applies to this many moves, or on a small board to a quarter of the squares. */
enum { OPENING_MOVES_MAX = 16 };

bool variety_applies(const Rules *rules, const Position *position)
{
    const int32_t squares = rules_squares(rules);
    const int32_t played = squares - 4 - position_empties(rules, position);
    return played < int_min(squares / 4, OPENING_MOVES_MAX);
}

static Score loss_on_reaching(const Variety *variety, const Position *position)
{
    for (uint64_t age = 1; age <= VARIETY_CONCESSIONS && age <= variety->count; age++) {
        const Concession *const concession =
            &variety->latest[(variety->count - age) % VARIETY_CONCESSIONS];
        if (position_equal(&concession->after, position)) {
            return concession->loss;
        }
    }
    return 0;
}

Score variety_conceded(const Variety *variety, const Game *game, Colour colour)
{
    Score loss = 0;
    for (int32_t ply = 1; ply <= game->plies; ply++) {
        const GameState *const state = &game->states[ply];
        loss += state->last_mover == colour ? loss_on_reaching(variety, &state->position) : 0;
    }
    return loss;
}

/* Picks evenly among the moves that cost at most half of what is left to give away, so that the
 * budget lasts and later moves vary too. */
int32_t variety_choose(Variety *variety, double budget_discs, const Game *game,
                       const Position *position, const SearchResult *scored, Random *random)
{
    const Score left =
        (Score)(budget_discs * SCORE_DISC) - variety_conceded(variety, game, position->to_move);
    const Score best = scored->lines[0].score;
    int32_t affordable = 1;
    while (affordable < scored->line_count && best - scored->lines[affordable].score <= left / 2) {
        affordable++;
    }
    const int32_t index = (int32_t)random_below(random, (uint32_t)affordable);

    Concession *const concession = &variety->latest[variety->count++ % VARIETY_CONCESSIONS];
    *concession = (Concession){*position, best - scored->lines[index].score};
    position_play(&game->rules, &concession->after, scored->lines[index].moves[0]);
    return index;
}
