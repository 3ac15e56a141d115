#include "cli/play/history.h"

#include "cli/play/screen.h"
#include "protocol/display.h"

void history_note_move(Play *play)
{
    play->can_redo = false;
    coach_skip(&play->coach, play->engine);
}

/* Returns who chose entry `index` of the history of `game`, if a person did. */
static OutflankColour person_at(const Play *play, const Outflank *game, int32_t index,
                                OutflankMove *move)
{
    const OutflankColour mover = outflank_history(game, index, move);
    return mover != OUTFLANK_NOBODY && play->is_person[mover] && *move != OUTFLANK_PASS
               ? mover
               : OUTFLANK_NOBODY;
}

bool history_undo(Play *play)
{
    const int32_t length = outflank_history_length(play->engine);
    const int32_t first = play_is_an_ending(play) ? play->loaded_length : 0;
    for (int32_t index = length - 1; index >= first; index--) {
        OutflankMove move = OUTFLANK_PASS;
        const OutflankColour mover = person_at(play, play->engine, index, &move);
        if (mover != OUTFLANK_NOBODY) {
            text_printf(&play->out, "%s takes back %s\n", display_side(mover),
                        outflank_move_name(play->engine, move).text);
            play->can_redo = play->can_redo || outflank_copy_game(play->spare, play->engine);
            play->coach.takebacks[mover]++;
            play->loaded_length = index < play->loaded_length ? 0 : play->loaded_length;
            return outflank_undo(play->engine, length - index);
        }
    }
    text_append(&play->out, "There is no move to take back\n");
    return false;
}

bool history_redo(Play *play)
{
    const int32_t length = outflank_history_length(play->engine);
    const int32_t furthest = outflank_history_length(play->spare);
    if (!play->can_redo || length == furthest || !outflank_copy_game(play->engine, play->spare)) {
        text_append(&play->out, "There is no move to play again\n");
        return false;
    }
    int32_t index = length;
    OutflankMove move = OUTFLANK_PASS;
    play->coach.takebacks[outflank_history(play->spare, index, &move)]--;
    do {
        const OutflankColour mover = outflank_history(play->spare, index++, &move);
        screen_say_move(play, mover, move);
    } while (index < furthest && person_at(play, play->spare, index, &move) == OUTFLANK_NOBODY);
    return outflank_undo(play->engine, furthest - index);
}

bool history_autosave(Play *play)
{
    const char *const path = play->plan.save_path;
    if (path == NULL) {
        return true;
    }
    play->unsaved = !outflank_save(play->engine, path);
    invocation_warn(play->invocation, play->engine);
    if (play->unsaved) {
        (void)invocation_bad_input(play->invocation, 0, outflank_error(play->engine));
    }
    return !play->unsaved;
}

void history_save_as(Play *play, const char *path)
{
    const bool saved = outflank_save(play->engine, path);
    invocation_warn(play->invocation, play->engine);
    if (saved) {
        text_printf(&play->out, "Saved as %s\n", path);
    } else {
        text_printf(&play->out, "Sorry, %s\n", outflank_error(play->engine));
    }
}
