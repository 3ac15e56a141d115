#include "eval/network_copy.h"

#include <string.h>

#include "platform/memory.h"
#include "platform/time.h"

enum { STEP_BYTES = 1 << 20 };

static NetworkCopy *copy_of(const Weights *weights)
{
    NetworkCopy *const state = weights->network_copy;
    return state != NULL && state->source == weights->parts[NETWORK_8X8][PART_NETWORK] ? state
                                                                                       : NULL;
}

static bool is_whole(NetworkCopy *state)
{
    return atomic_load(&state->bytes_copied) == NETWORK_BYTES_MAX;
}

void network_copy_advance(const Weights *weights, double deadline_s)
{
    NetworkCopy *const state = copy_of(weights);
    if (state == NULL || is_whole(state) || atomic_exchange(&state->busy, true)) {
        return;
    }
    if (state->copy == NULL) {
        state->copy = memory_reserve(NETWORK_BYTES_MAX);
    }
    while (state->copy != NULL && !is_whole(state) && time_now_s() < deadline_s) {
        const size_t done = atomic_load(&state->bytes_copied);
        const size_t left = NETWORK_BYTES_MAX - done;
        const size_t step = left < STEP_BYTES ? left : STEP_BYTES;
        memcpy((uint8_t *)state->copy + done, (const uint8_t *)state->source + done, step);
        atomic_store(&state->bytes_copied, done + step);
    }
    atomic_store(&state->busy, false);
}

Weights network_copy_apply(const Weights *weights)
{
    NetworkCopy *const state = copy_of(weights);
    Weights applied = *weights;
    if (state != NULL && is_whole(state)) {
        applied.parts[NETWORK_8X8][PART_NETWORK] = state->copy;
    }
    return applied;
}
