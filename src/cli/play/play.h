/* play.h - the state of a game in the terminal, which the files of this folder share.
 *
 * command.c runs the turns. It calls start.c, person.c and opponent.c, which call source.c,
 * history.c, coach.c and screen.c.
 */
#ifndef OUTFLANK_CLI_PLAY_PLAY_H
#define OUTFLANK_CLI_PLAY_PLAY_H

#include <stdatomic.h>

#include "base/random.h"
#include "cli/invocation.h"
#include "cli/play/coach.h"
#include "outflank/games.h"
#include "protocol/input.h"

enum { WHOLE_GAME = 0 };

typedef enum { PLAY_GOES_ON, PLAY_RESIGNED, PLAY_LEFT, PLAY_ANOTHER } PlayState;

/* What the flags ask for. */
typedef struct {
    const char *from;       /* NULL for a new game. */
    const char *opening;    /* A name, "random" or NULL. */
    OutflankFilter *filter; /* Which games of `from` will do. */
    bool is_random;         /* Take any of those, and not the first. */
    bool is_numbered;       /* Only one will do: that of --game N, or else the first. */
    int64_t before_move;    /* Where to take that game up, or 0 for its end. */
    int32_t empties_min;    /* Of an ending, or WHOLE_GAME. */
    int32_t empties_max;
    bool sides_given;
    bool coached;
    OutflankTimeControl control; /* With no main time, there was no --time. */
    const char *save_path;       /* Or NULL. */
} PlayPlan;

typedef struct {
    const Invocation *invocation;
    PlayPlan plan;
    Outflank *engine;
    Outflank *spare; /* For the games of a file, and then for the moves that were taken back. */
    Random random;
    Coach coach;
    bool is_person[2]; /* By colour. */
    PlayState state;
    atomic_bool interrupted; /* By Ctrl-C, which leaves the game. */

    int32_t empties;           /* Of this ending. */
    int64_t game_number;       /* In the file; 0 before the first. */
    int32_t loaded_length;     /* Of the history, when the game was started. */
    OutflankLabel real_result; /* Of the game that an ending was taken from. */
    bool loaded_finished;
    bool can_redo;
    bool unsaved; /* The last attempt to --save failed. */

    Input input;
    bool line_waits; /* The last line answered no question, and is still to be obeyed. */
    Text out;
} Play;

static inline bool play_is_an_ending(const Play *play)
{
    return play->plan.empties_min != WHOLE_GAME;
}

static inline bool play_starts_midway(const Play *play)
{
    return play_is_an_ending(play) || play->plan.before_move > 0;
}

/* Returns the name under which a side is saved. */
static inline const char *play_name(const Play *play, OutflankColour colour)
{
    return play->is_person[colour] ? "Human" : "Outflank";
}

/* Reports bad input, and returns false. */
static inline bool play_refuse(const Play *play, const char *message)
{
    (void)invocation_bad_input(play->invocation, 0, message);
    return false;
}

static inline bool play_has_ended(const Play *play)
{
    const OutflankStatus status = outflank_status(play->engine);
    return status.finished || status.flagged != OUTFLANK_NOBODY;
}

#endif
