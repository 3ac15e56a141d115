#include "game/game.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "board/isa/scalar.h"

static GameState *present(Game *game)
{
    return &game->states[game->plies];
}

void game_start(Game *game, const Rules *rules)
{
    const Clock clock = clock_start(&game->control);
    game->rules = *rules;
    game->clocks_restored = false;
    game->resigned = false;
    game->either_may_start = false;
    game->plies = 0;
    game->states[0] = (GameState){
        .position = position_start(rules), .last_move = SQUARE_NONE, .clocks = {clock, clock}};
}

void game_copy(Game *to, const Game *from)
{
    memcpy(to, from, offsetof(Game, states) + (size_t)(from->plies + 1) * sizeof(GameState));
}

void game_set_position(Game *game, const Position *position)
{
    const GameState *const now = game_now(game);
    const GameState state = {.position = *position,
                             .last_move = SQUARE_NONE,
                             .clocks = {now->clocks[COLOUR_BLACK], now->clocks[COLOUR_WHITE]},
                             .first_to_fall = now->first_to_fall};
    game->clocks_restored = false;
    game->resigned = false;
    game->either_may_start = false;
    game->plies = 0;
    game->states[0] = state;
}

bool game_is_fresh(const Game *game)
{
    const Position start = position_start(&game->rules);
    return game->plies == 0 && position_equal(game_position(game), &start);
}

void game_give_discs(Game *game, Colour colour, const SquareSet *squares, Colour next)
{
    assert(game_is_fresh(game));
    Position *const position = &present(game)->position;
    for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
        position->discs[colour].word[i] |= squares->word[i];
    }
    position->to_move = next;
    game->either_may_start = true;
}

void game_give_corners(Game *game, Colour colour, int32_t count, Colour next)
{
    SquareSet corners = {{0}};
    for (int32_t i = 0; i < count; i++) {
        set_add(&corners, position_handicap_corner(&game->rules, i));
    }
    game_give_discs(game, colour, &corners, next);
}

bool game_has_move(const Game *game, Colour colour)
{
    const Position *const position = game_position(game);
    return position_can_move(&game->rules, position, colour) &&
           !position_is_over(&game->rules, position);
}

bool game_turn_of(const Game *game, Colour colour, Position *out)
{
    const Position *const position = game_position(game);
    if (position->to_move != colour && !(game->either_may_start && game->plies == 0) &&
        !position_must_pass(&game->rules, position)) {
        return false;
    }
    *out = *position;
    out->to_move = colour;
    return true;
}

static void advance(Game *game, Colour colour, Square square, const Position *after)
{
    assert(game->plies < GAME_PLIES_MAX);
    GameState *const next = &game->states[game->plies + 1];
    *next = *game_now(game);
    next->position = *after;
    next->last_move = square;
    next->last_mover = colour;
    next->idle_passes = 0;
    game->resigned = false;
    game->plies++;
}

static Legality pass(Game *game, Colour colour)
{
    if (game_has_move(game, colour)) {
        return MOVE_NEEDLESS_PASS;
    }
    Position position = *game_position(game);
    if (position.to_move == colour && position_play(&game->rules, &position, SQUARE_PASS)) {
        advance(game, colour, SQUARE_PASS, &position);
    } else {
        present(game)->idle_passes++;
    }
    return MOVE_LEGAL;
}

Legality game_play(Game *game, Colour colour, Square square)
{
    if (square == SQUARE_PASS) {
        return pass(game, colour);
    }
    if (square >= rules_squares(&game->rules)) {
        return MOVE_OFF_THE_BOARD;
    }
    if (position_is_over(&game->rules, game_position(game))) {
        return MOVE_AFTER_THE_END;
    }
    Position position;
    if (!game_turn_of(game, colour, &position)) {
        return MOVE_OUT_OF_TURN;
    }
    if (!position_play(&game->rules, &position, square)) {
        return position_is_empty(&position, square) ? MOVE_FLIPS_NOTHING : MOVE_TAKEN;
    }
    advance(game, colour, square, &position);
    return MOVE_LEGAL;
}

/* Loading a collection plays every game a second time, so the usual board takes the quick way. */
void game_replay(Game *game, Square square)
{
    Position position = *game_position(game);
    const Colour mover = position.to_move;
    if (game->rules.size == BOARD_SIZE_STANDARD && game->rules.captures == CAPTURES_ALL &&
        square != SQUARE_PASS) {
        board_tables_prepare();
        Bits *const player = &position.discs[mover].word[0];
        Bits *const opponent = &position.discs[colour_opponent(mover)].word[0];
        const Bits flips = scalar_flips((Board){*player, *opponent}, square);
        *player ^= flips | bits_of(square);
        *opponent ^= flips;
        position.to_move = colour_opponent(mover);
    } else {
        (void)position_play(&game->rules, &position, square);
    }
    advance(game, mover, square, &position);
}

void game_resign(Game *game, Colour colour)
{
    game->resigned = true;
    game->resigner = colour;
}

bool game_undo(Game *game, int64_t count)
{
    int32_t plies = game->plies;
    while (count > game->states[plies].idle_passes) {
        if (plies == 0) {
            return false;
        }
        count -= game->states[plies--].idle_passes + 1;
    }
    game->resigned = false;
    game->plies = plies;
    present(game)->idle_passes -= count;
    return true;
}

void game_set_time_control(Game *game, const TimeControl *control)
{
    const Clock clock = clock_start(control);
    game->control = *control;
    game->clocks_restored = false;
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        game->states[ply].clocks[COLOUR_BLACK] = clock;
        game->states[ply].clocks[COLOUR_WHITE] = clock;
    }
}

/* Call after changing the clock of `colour`. */
static void note_first_fall(GameState *state, Colour colour)
{
    if (!clock_has_fallen(&state->clocks[colour])) {
        state->first_to_fall = colour_opponent(colour);
    } else if (!clock_has_fallen(&state->clocks[colour_opponent(colour)])) {
        state->first_to_fall = colour;
    }
}

void game_report_time(Game *game, Colour colour, double remaining_s, int32_t count)
{
    clock_report(&present(game)->clocks[colour], &game->control, remaining_s, count);
    note_first_fall(present(game), colour);
}

void game_charge_time(Game *game, Colour colour, double spent_s, double lag_s)
{
    /* An idle pass took no turn, so it earns no increment and uses no overtime move. */
    if (game_now(game)->idle_passes == 0) {
        clock_charge(&present(game)->clocks[colour], &game->control, spent_s, lag_s);
        note_first_fall(present(game), colour);
    }
}

bool game_lost_on_time(const Game *game, Colour *loser)
{
    const GameState *const now = game_now(game);
    *loser = now->first_to_fall;
    return clock_has_fallen(&now->clocks[*loser]);
}
