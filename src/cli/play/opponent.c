#include "cli/play/opponent.h"

#include "cli/play/history.h"
#include "cli/play/screen.h"

void opponent_take_turn(Play *play, OutflankColour colour, double waited_s)
{
    const OutflankRequest request = {.waited_s = waited_s};
    OutflankMove move = OUTFLANK_PASS;
    screen_flush(play);
    if (play->state != PLAY_GOES_ON || !outflank_make_move(play->engine, colour, &request, &move)) {
        play->state = PLAY_LEFT;
        return;
    }
    invocation_warn(play->invocation, play->engine);
    if (play->interrupted) {
        outflank_undo(play->engine, 1); /* An interrupted search's move is not kept. */
        return;
    }
    history_note_move(play);
    screen_say_move(play, colour, move);
    if (play->plan.coached) {
        coach_follow_drill(play->engine, &play->out);
    }
}
