/* plan.h - chooses the searches of the next step of a book's growth, from the book alone. */
#ifndef OUTFLANK_BOOK_PLAN_H
#define OUTFLANK_BOOK_PLAN_H

#include "base/parse.h"
#include "book/book.h"
#include "book/workers.h"

typedef enum {
    STEP_EXPAND, /* Makes positions of the likeliest leaves. */
    STEP_DEEPEN, /* Searches again those leaves that have come to deserve more. */
    STEP_REPAIR, /* Finds new leaves, where the old ones have become links. */
} Step;

typedef struct {
    LeafTask *tasks; /* The longest first. The caller frees them. */
    size_t count;
} Plan;

/* Plans at most `most` tasks. Fails if memory is short. */
bool plan_step(const Book *book, Step step, const BookSearch *search, Shard shard, size_t most,
               Plan *out, Error *error);

/* Returns the task for `node`, which need not be in the book yet. */
LeafTask plan_task(const Book *book, BookNode node, int32_t effort);

#endif
