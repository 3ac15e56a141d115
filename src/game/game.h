/* game.h - a game in progress: whose turn it is, what has been played, and the clocks. */
#ifndef OUTFLANK_GAME_GAME_H
#define OUTFLANK_GAME_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"
#include "game/clock.h"

/* Each move fills a square, and at most one pass comes before it. */
enum { GAME_PLIES_MAX = 2 * BOARD_SQUARES_MAX };

/* All that an undo puts back. */
typedef struct {
    Position position;
    Square last_move; /* SQUARE_NONE at the start. A pass that was left out has no state. */
    Colour last_mover;
    int64_t idle_passes; /* Those since then that changed nothing: out of turn, or past the end. */
    Clock clocks[COLOUR_COUNT];
    Colour first_to_fall; /* Settles the game when both flags are down. */
} GameState;

/* Too large for a stack. A zeroed Game is ready for game_start(). */
typedef struct {
    Rules rules;
    TimeControl control;
    bool clocks_restored; /* They go on from a record's, and have not been restarted since. */
    bool either_may_start;
    bool resigned; /* In the present state: a move or an undo withdraws it. */
    Colour resigner;
    int32_t plies; /* states[plies] is the present. */
    GameState states[GAME_PLIES_MAX + 1];
} Game;

typedef enum {
    MOVE_LEGAL,
    MOVE_AFTER_THE_END,
    MOVE_OUT_OF_TURN,
    MOVE_OFF_THE_BOARD,
    MOVE_TAKEN,
    MOVE_FLIPS_NOTHING,
    MOVE_NEEDLESS_PASS,
} Legality;

static inline const GameState *game_now(const Game *game)
{
    return &game->states[game->plies];
}

static inline const Position *game_position(const Game *game)
{
    return &game_now(game)->position;
}

/* Starts a new game under `rules`, with fresh clocks. The time control stays. */
void game_start(Game *game, const Rules *rules);

/* Copies only the states in use. */
void game_copy(Game *to, const Game *from);

/* Goes on from `position` with no history. The clocks stay as they are. */
void game_set_position(Game *game, const Position *position);

/* Returns whether the game stands at the start position with nothing played. */
bool game_is_fresh(const Game *game);

/* Gives `colour` discs on `squares`, outside the history. `next` is then to move, though either
 * colour may. Requires a fresh game and empty squares. */
void game_give_discs(Game *game, Colour colour, const SquareSet *squares, Colour next);

/* The same with the first `count` handicap corners. */
void game_give_corners(Game *game, Colour colour, int32_t count, Colour next);

/* Returns whether `colour` has a move to make, now or on its turn. False after the end. */
bool game_has_move(const Game *game, Colour colour);

/* Returns whether `colour` may play next, perhaps after a pass that was left out. If so, `*out` is
 * the position with that colour to move. */
bool game_turn_of(const Game *game, Colour colour, Position *out);

/* Plays `square` or a pass, unless it is illegal. The clocks are left alone. */
Legality game_play(Game *game, Colour colour, Square square);

/* The same for a move or pass of the side to move that is known to be legal. */
void game_replay(Game *game, Square square);

void game_resign(Game *game, Colour colour);

/* Takes back `count` successful game_play() calls, or none if there were fewer. */
bool game_undo(Game *game, int64_t count);

/* Restarts both clocks, in the past states too, so that an undo cannot bring back the old ones. */
void game_set_time_control(Game *game, const TimeControl *control);

/* See clock_report() and clock_charge(). Charge a move after playing it. */
void game_report_time(Game *game, Colour colour, double remaining_s, int32_t count);
void game_charge_time(Game *game, Colour colour, double spent_s, double lag_s);

/* Returns whether a flag is down, and if so whose fell first. That outranks the board. */
bool game_lost_on_time(const Game *game, Colour *loser);

#endif
