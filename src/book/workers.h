/* workers.h - runs leaf searches side by side, one to a thread. */
#ifndef OUTFLANK_BOOK_WORKERS_H
#define OUTFLANK_BOOK_WORKERS_H

#include "base/error.h"
#include "book/leaf.h"

/* What growing and learning search with. */
typedef struct {
    const Weights *weights;
    SearchResources resources;
    int32_t effort;          /* Of the least important leaf. */
    int32_t depth_max;       /* 0 for none. */
    const atomic_bool *stop; /* May be NULL. */
} BookSearch;

typedef struct Workers Workers;

/* Called on the thread of workers_run(), many times a second. False abandons the tasks left. */
typedef bool WorkersTick(size_t done, void *context);

/* Returns NULL if memory is short. */
Workers *workers_create(const BookSearch *search, Error *error);

/* Accepts NULL. */
void workers_destroy(Workers *workers);

/* Takes the tasks in order, until all are done, it is stopped or `tick` says so. Fails only for
 * lack of memory. */
bool workers_run(Workers *workers, LeafTask tasks[], size_t count, WorkersTick *tick, void *context,
                 Error *error);

#endif
