/* game.h - a game: its tree of moves, the line of it that is on the board, its tags and its clocks.
 *
 * Every move in the tree is legal. This header has the moves; notes.h has the tags, comments and
 * result, and timing.h the clocks.
 */
#ifndef OUTFLANK_GAME_GAME_H
#define OUTFLANK_GAME_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "board/position.h"
#include "game/clock.h"
#include "game/result.h"
#include "game/tree.h"

enum {
    /* Each move fills a square, and at most one pass comes before it. */
    GAME_PLIES_MAX = 2 * BOARD_SQUARES_MAX,
    XOT_PLIES = 8,
};

/* A Colour is also the Tag of that player's name. */
typedef enum {
    TAG_BLACK,
    TAG_WHITE,
    TAG_BLACK_RATING,
    TAG_WHITE_RATING,
    TAG_EVENT,
    TAG_PLACE,
    TAG_DATE,
    TAG_COMMENT, /* Also the comment of the root. */
    TAG_COUNT,
} Tag;

/* One player's time control, as files hold it. */
typedef struct {
    double main_s; /* 0 for no clock. */
    double increment_s;
    double grace_s; /* GGF's extension, granted once after the main time; may be SECONDS_UNKNOWN. */
} RecordedClock;

/* One step of the line on the board, with all that an undo puts back. A pass that the players left
 * out has a node in the tree, but no state. */
typedef struct {
    Position position;
    NodeId node;
    Square last_move; /* SQUARE_NONE at the start. */
    Colour last_mover;
    int32_t move_count; /* Since the start, without passes. */
    /* Passes since last_move that changed nothing: out of turn, or after the end. */
    int64_t idle_passes;
    Clock clocks[COLOUR_COUNT];
    Colour first_to_fall; /* Settles the game when both flags are down. */
    bool timed;           /* The node records the mover's clock as it changes. */
} GameState;

/* Zero it, call game_start(), and end with game_release(). It points into itself, so only
 * game_copy() may copy it. */
typedef struct {
    Rules rules;
    Tree tree;

    /* The line from the start to the node on the board, which is states[plies]. */
    GameState *states;
    int32_t plies;
    int32_t state_capacity;
    GameState only_state; /* Holds the start until the first move, so that starting cannot fail. */

    bool set_up;           /* A file gave the start, so the first move need not show it. */
    bool either_may_start; /* After a handicap. */
    Colour due_to_start;   /* If so: who is to move until the first move is played. */
    bool xot;              /* The first XOT_PLIES moves were drawn from the XOT list. */
    Text tags[TAG_COUNT];

    Result stated;    /* What a file or the user says; see game_result(). */
    NodeId stated_at; /* The last move when that was said, or STATED_AT_THE_END. */
    bool resigned;
    Colour resigner;

    TimeControl control;                /* Runs the clocks in `states`. */
    RecordedClock clocks[COLOUR_COUNT]; /* What the times in the tree are measured against. */
    bool control_is_recorded;           /* `control` and `clocks` describe the same time control. */
    bool loaded;                        /* From a file, whose times a new control leaves alone. */
    /* The first move that was played under a new time control, which set the file's times aside; or
     * NODE_NONE. */
    NodeId retimed_at;
    /* While `retimed_at` is set: the `clocks` that the file had. */
    RecordedClock file_clocks[COLOUR_COUNT];

    /* The variations that a reader had to cut short, and why it cut the first. */
    int32_t bad_variations;
    Error bad_variation;

} Game;

/* Readers state the result before they know the last move. */
enum { STATED_AT_THE_END = -1 };

typedef enum {
    MOVE_LEGAL,
    MOVE_AFTER_THE_END,
    MOVE_OUT_OF_TURN,
    MOVE_OFF_THE_BOARD,
    MOVE_TAKEN,
    MOVE_FLIPS_NOTHING,
    MOVE_NEEDLESS_PASS,
} Legality;

/* ---- Starting ---- */

/* Starts a new game under `rules`, with no tags and fresh clocks. The time control stays. */
void game_start(Game *game, const Rules *rules);
void game_release(Game *game);

/* Makes `to`, which has been started, the same game; or leaves it alone if memory is short. */
bool game_copy(Game *to, const Game *from, Error *error);

/* Starts a new game from `position`. The clocks stay as they are. */
void game_set_position(Game *game, const Position *position);

/* Returns whether the game is the start position and no more. */
bool game_is_fresh(const Game *game);

/* Gives `colour` discs on `squares`, outside the history. `next` is then to move, though either
 * colour may make the game's first move. Requires a fresh game and empty squares. */
void game_give_discs(Game *game, Colour colour, const SquareSet *squares, Colour next);

/* The same with the first `count` handicap corners. */
void game_give_corners(Game *game, Colour colour, int32_t count, Colour next);

/* ---- Looking ---- */

static inline const GameState *game_now(const Game *game)
{
    return &game->states[game->plies];
}

static inline const Position *game_position(const Game *game)
{
    return &game_now(game)->position;
}

static inline const Position *game_first_position(const Game *game)
{
    return &game->states[0].position;
}

/* Counts the moves that lead to the board, without passes. */
static inline int32_t game_move_count(const Game *game)
{
    return game_now(game)->move_count;
}

/* Returns the position after node `id`. */
Position game_position_at(const Game *game, NodeId id);

/* Returns whether the game starts as its rules say. */
bool game_starts_as_usual(const Game *game);

/* Returns whether `colour` has a move to make, now or on its turn. False after the end. */
bool game_has_move(const Game *game, Colour colour);

/* Returns whether `colour` may play next, perhaps after a pass that was left out. If so, `*out` is
 * the position with that colour to move. */
bool game_turn_of(const Game *game, Colour colour, Position *out);

/* Returns whether a player has a move to choose at states[index]: the one who moved next, or at the
 * last state whoever could. If so, `*out` is the position with that player to move. */
bool game_decision_at(const Game *game, int32_t index, Position *out);

/* Says whether `colour` may play `square` or a pass. A colour with no move may always pass. */
Legality game_check(const Game *game, Colour colour, Square square);

/* ---- Moving ---- */

/* Makes room for `count` more moves and passes. Fails past the tree's limit, or if memory is short.
 * The calls that take an Error do this themselves, and can fail in no other way. */
bool game_reserve(Game *game, int32_t count, Error *error);

/* Plays a move that game_check() allows. It follows the child that has that move, or else adds a
 * last child. The clocks are left alone. */
bool game_play(Game *game, Colour colour, Square square, Error *error);

/* For readers, which have already played the move: adds a last child for the side to move, and goes
 * there. A move always gets a node of its own, so that a file's variations stay as it has them. */
bool game_append(Game *game, Square square, const Position *after, Error *error);

/* Takes back `count` game_play() calls, or none if there were fewer, and removes those moves with
 * all below them. If they were the main line from there, its alternatives go too, so that the line
 * ends there. */
bool game_undo(Game *game, int64_t count);

/* Puts node `id` on the board. The clocks stay as they are. */
void game_goto(Game *game, NodeId id);

/* ---- Editing the tree ---- */

/* Adds legal moves below node `from`, and any passes that they leave out, without moving the board.
 * Moves that are already there are followed. Requires room for twice `count`. Returns the last. */
NodeId game_add_line(Game *game, NodeId from, const Square moves[], int32_t count);

/* Makes the way to node `id` the main line. */
void game_promote(Game *game, NodeId id);

/* Removes a move and all below it. If the board was there, it goes to the parent. */
void game_prune(Game *game, NodeId id);

/* Turns or reflects the whole game (position_map()). */
void game_map(Game *game, int32_t symmetry);

#endif
