/* machine.h - a simulated machine with a core for every thread.
 *
 * It stands in for platform/thread.h, so the real search and pool run on it. Threads take turns on
 * one real core, each with a clock of its own that runs only while it works. The one whose clock is
 * earliest goes next, and they change places wherever the pool lets them meet. Shared caches and
 * the way to memory are not simulated.
 */
#ifndef OUTFLANK_TOOLS_MACHINE_H
#define OUTFLANK_TOOLS_MACHINE_H

/* Seconds since the program started. All but the first are summed over the threads. */
typedef struct {
    double elapsed_s;
    double working_s;
    double waiting_for_helpers_s; /* The rest is spent waiting for work. */
} MachineTimes;

/* Call it on the main thread, between searches. */
MachineTimes machine_times(void);

#endif
