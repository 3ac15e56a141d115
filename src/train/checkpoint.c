#include "train/checkpoint.h"

#include <string.h>

#include "platform/console.h"
#include "platform/contents.h"
#include "platform/time.h"

enum { INTERVAL_S = 60 };

/* A second Ctrl-C ends the program at once. */
static bool hear_signal(void *context)
{
    Checkpoint *const checkpoint = context;
    return !atomic_exchange(&checkpoint->interrupted, true);
}

void checkpoint_start(Checkpoint *checkpoint, uint64_t job)
{
    checkpoint->job = job;
    checkpoint->saved_s = time_now_s();
    console_on_shutdown(hear_signal, checkpoint);
}

bool checkpoint_restore(Checkpoint *checkpoint, CheckpointMark *state, size_t bytes)
{
    output_take_in(checkpoint->file);
    Contents saved = {NULL, 0};
    const bool fits = contents_map(output_path(checkpoint->file), &saved, NULL) &&
                      saved.length == bytes &&
                      ((const CheckpointMark *)saved.bytes)->job == checkpoint->job;
    if (fits) {
        memcpy(state, saved.bytes, bytes);
    } else {
        output_forget(checkpoint->file);
    }
    contents_release(&saved);
    return fits;
}

bool checkpoint_offer(Checkpoint *checkpoint, CheckpointMark *state, size_t bytes, Error *error)
{
    const bool interrupted = atomic_load(&checkpoint->interrupted);
    if (!interrupted && time_now_s() - checkpoint->saved_s < INTERVAL_S) {
        return true;
    }
    state->job = checkpoint->job;
    if (!output_replace(checkpoint->file, state, bytes, error)) {
        return false;
    }
    checkpoint->saved_s = time_now_s();
    return !interrupted ||
           FAIL_AS(error, ERROR_STOPPED, "interrupted; the same command goes on from %.250s",
                   output_path(checkpoint->file));
}

bool checkpoint_finish(Checkpoint *checkpoint, bool saved, Error *error)
{
    if (saved) {
        output_remove(checkpoint->file);
    }
    console_on_interrupt(NULL, NULL);
    return saved && (!atomic_load(&checkpoint->interrupted) ||
                     FAIL_AS(error, ERROR_STOPPED, "interrupted, after this step was saved"));
}
