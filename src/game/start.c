/* start.c - starting, copying and releasing a game. */
#include <stdlib.h>
#include <string.h>

#include "game/timing.h"

void game_start(Game *game, const Rules *rules)
{
    const Clock clock = clock_start(&game->control);
    if (game->state_capacity == 0) {
        game->states = &game->only_state;
    }
    game->rules = *rules;
    tree_clear(&game->tree);
    game->plies = 0;
    game->states[0] = (GameState){.position = position_start(&game->rules),
                                  .last_move = SQUARE_NONE,
                                  .clocks = {clock, clock}};
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_clear(&game->tags[tag]);
    }
    game->set_up = game->either_may_start = game->xot = game->resigned = game->loaded = false;
    game->stated = (Result){.kind = RESULT_UNKNOWN};
    game->stated_at = STATED_AT_THE_END;
    game->bad_variations = 0;
    game->retimed_at = NODE_NONE;
    game_record_control(game);
}

static void release_tags(Text tags[TAG_COUNT])
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_release(&tags[tag]);
    }
}

void game_release(Game *game)
{
    release_tags(game->tags);
    tree_release(&game->tree);
    if (game->state_capacity > 0) {
        free(game->states);
    }
    *game = (Game){0};
}

/* Makes room for states[plies]. */
static bool reserve_states(Game *game, int32_t plies, Error *error)
{
    if (plies < game->state_capacity) {
        return true;
    }
    const int32_t capacity = plies + 1;
    GameState *const states = malloc((size_t)capacity * sizeof *states);
    if (states == NULL) {
        return FAIL_MEMORY(error);
    }
    memcpy(states, game->states, (size_t)(game->plies + 1) * sizeof *states);
    if (game->state_capacity > 0) {
        free(game->states);
    }
    game->states = states;
    game->state_capacity = capacity;
    return true;
}

/* A game with any move has room for the longest line of its board, so goto cannot fail. */
bool game_reserve(Game *game, int32_t count, Error *error)
{
    return reserve_states(game, 2 * rules_squares(&game->rules), error) &&
           tree_reserve(&game->tree, count, error);
}

bool game_copy(Game *to, const Game *from, Error *error)
{
    assert(to != from);
    Text tags[TAG_COUNT] = {{0}};
    bool whole = true;
    for (Tag tag = 0; tag < TAG_COUNT && whole; tag++) {
        if (from->tags[tag].length > 0) {
            text_append(&tags[tag], text_string(&from->tags[tag]));
            whole = !tags[tag].failed || FAIL_MEMORY(error);
        }
    }
    if (!whole || !reserve_states(to, 2 * rules_squares(&from->rules), error) ||
        !tree_copy(&to->tree, &from->tree, error)) {
        release_tags(tags);
        return false;
    }
    release_tags(to->tags);
    const Tree tree = to->tree;
    GameState *const states = to->states;
    const int32_t state_capacity = to->state_capacity;
    *to = *from;
    to->tree = tree;
    to->states = states;
    to->state_capacity = state_capacity;
    memcpy(to->tags, tags, sizeof tags);
    memcpy(to->states, from->states, (size_t)(from->plies + 1) * sizeof *states);
    return true;
}

void game_set_position(Game *game, const Position *position)
{
    const GameState *const now = game_now(game);
    const GameState state = {.position = *position,
                             .last_move = SQUARE_NONE,
                             .clocks = {now->clocks[COLOUR_BLACK], now->clocks[COLOUR_WHITE]},
                             .first_to_fall = now->first_to_fall};
    game_start(game, &game->rules);
    game->states[0] = state;
}

bool game_starts_as_usual(const Game *game)
{
    const Position usual = position_start(&game->rules);
    return position_equal(game_first_position(game), &usual);
}

bool game_is_fresh(const Game *game)
{
    return game->tree.count == 0 && game_starts_as_usual(game);
}

void game_give_discs(Game *game, Colour colour, const SquareSet *squares, Colour next)
{
    assert(game_is_fresh(game));
    Position position = *game_position(game);
    for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
        assert((squares->word[i] & position.discs[colour_opponent(colour)].word[i]) == 0);
        position.discs[colour].word[i] |= squares->word[i];
    }
    position.to_move = next;
    game_set_position(game, &position);
    game->either_may_start = true;
    game->due_to_start = next;
}

void game_give_corners(Game *game, Colour colour, int32_t count, Colour next)
{
    SquareSet corners = {{0}};
    for (int32_t i = 0; i < count; i++) {
        set_add(&corners, position_handicap_corner(&game->rules, i));
    }
    game_give_discs(game, colour, &corners, next);
}
