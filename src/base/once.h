/* once.h - fills a computed table the first time that any thread needs it. */
#ifndef OUTFLANK_BASE_ONCE_H
#define OUTFLANK_BASE_ONCE_H

#include <stdatomic.h>
#include <stdbool.h>

/* A static Once starts as not yet run. */
typedef atomic_int Once;

enum { ONCE_WAITING, ONCE_RUNNING, ONCE_DONE };

/* Returns true to the first caller, who must then fill the table and call once_end(). The others
 * spin until then, so it must be quick. */
static inline bool once_begin(Once *once)
{
    int expected = ONCE_WAITING;
    if (atomic_load(once) == ONCE_WAITING &&
        atomic_compare_exchange_strong(once, &expected, ONCE_RUNNING)) {
        return true;
    }
    while (atomic_load(once) != ONCE_DONE) {
    }
    return false;
}

static inline void once_end(Once *once)
{
    atomic_store(once, ONCE_DONE);
}

/* Returns when `fill` has run. */
static inline void once_run(Once *once, void (*fill)(void))
{
    if (once_begin(once)) {
        fill();
        once_end(once);
    }
}

#endif
