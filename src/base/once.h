/* once.h - fills a computed table the first time that any thread needs it. */
#ifndef OUTFLANK_BASE_ONCE_H
#define OUTFLANK_BASE_ONCE_H

#include <stdatomic.h>

/* A static Once starts as not yet run. */
typedef atomic_int Once;

/* Returns when `fill` has run. Latecomers spin, so it must be quick. */
static inline void once_run(Once *once, void (*fill)(void))
{
    enum { WAITING, RUNNING, DONE };
    int expected = WAITING;
    if (atomic_load(once) == WAITING && atomic_compare_exchange_strong(once, &expected, RUNNING)) {
        fill();
        atomic_store(once, DONE);
    }
    while (atomic_load(once) != DONE) {
    }
}

#endif
