/* play.h - the state of a game in the terminal, which the files of this folder share.
 *
 * command.c runs the turns. It calls start.c and person.c, which call history.c, coach.c and
 * screen.c.
 */
#ifndef OUTFLANK_CLI_PLAY_PLAY_H
#define OUTFLANK_CLI_PLAY_PLAY_H

#include <stdatomic.h>

#include "base/random.h"
#include "cli/invocation.h"
#include "cli/play/coach.h"
#include "outflank/games.h"
#include "protocol/input.h"

enum { WHOLE_GAME = -1 };

typedef enum { PLAY_GOES_ON, PLAY_RESIGNED, PLAY_LEFT, PLAY_ANOTHER } PlayState;

/* What the flags ask for. */
typedef struct {
    const char *from;       /* NULL for a new game. */
    const char *opening;    /* A name, "random" or NULL. */
    OutflankFilter *filter; /* Which games of `from` will do. */
    bool is_random;         /* Take any of those, and not the first. */
    bool is_numbered;       /* Only one will do: that of --game N, or else the first. */
    int64_t empties;        /* Or WHOLE_GAME. */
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

    int64_t game_number;       /* In the file; 0 before the first. */
    int32_t loaded_length;     /* Of the history, when the game was started. */
    OutflankLabel real_result; /* Of the game that an ending was taken from. */
    bool can_redo;
    bool unsaved; /* The last attempt to --save failed. */

    Input input;
    bool line_waits; /* The last line answered no question, and is still to be obeyed. */
    Text out;
} Play;

static inline bool play_is_an_ending(const Play *play)
{
    return play->plan.empties != WHOLE_GAME;
}

static inline bool play_has_ended(const Play *play)
{
    const OutflankStatus status = outflank_status(play->engine);
    return status.finished || status.flagged != OUTFLANK_NOBODY;
}

#endif
