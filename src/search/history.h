/* history.h - the history heuristic: ranks moves by how often their static scores lately reached
 * the bound. It costs no evaluation. Compiled for each variant. */
#ifndef OUTFLANK_SEARCH_HISTORY_H
#define OUTFLANK_SEARCH_HISTORY_H

#include "search/context.h"

/* A key is a move's history, and in its low bits a number that the caller knows the move by. */
enum { HISTORY_KEY_NUMBERS = 1024, HISTORY_FULL = 1024 };

/* Returns the history of each square, for the side that moves at so many `empties`. */
static inline int32_t *history_at(Context *context, int32_t empties)
{
    return context->history[empties % 2];
}

static inline int32_t history_key(const int32_t *history, Square move, int32_t number)
{
    return history[move] * HISTORY_KEY_NUMBERS + number;
}

/* Removes the best of `count` keys, and returns its number. */
static inline int32_t history_take_best(int32_t *keys, int32_t count)
{
    int32_t best = 0;
    int32_t highest = keys[0];
    for (int32_t i = 1; i < count; i++) {
        best = keys[i] > highest ? i : best;
        highest = int_max(highest, keys[i]);
    }
    keys[best] = keys[count - 1];
    return highest & (HISTORY_KEY_NUMBERS - 1);
}

static inline void history_raise(int32_t *history, Square move)
{
    history[move] += (HISTORY_FULL - history[move]) >> HISTORY_GAIN_SHIFT;
}

static inline void history_lower(int32_t *history, Square move)
{
    history[move] -= history[move] >> HISTORY_DECAY_SHIFT;
}

#endif
