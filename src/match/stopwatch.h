/* stopwatch.h - measures an engine's time, without any during which the referee was not running.
 *
 * The referee reads it between short waits, and says each time how long the next wait will be. If a
 * reading comes much later than that, the referee was suspended (Ctrl-Z, SIGSTOP, a paused
 * machine). Nobody knows when in that gap the engine answered, so none of it counts.
 */
#ifndef OUTFLANK_MATCH_STOPWATCH_H
#define OUTFLANK_MATCH_STOPWATCH_H

/* Longer than the delays of a busy scheduler, and shorter than any deliberate suspension. */
#define STOPWATCH_LATE_S 0.05

typedef struct {
    double counted_s;
    double looked_s;  /* When the last look was. */
    double waiting_s; /* Set after a look: the longest wait before the next. */
} Stopwatch;

static inline Stopwatch stopwatch_start(double now_s)
{
    return (Stopwatch){.looked_s = now_s};
}

/* Returns the seconds counted since the start. */
static inline double stopwatch_look(Stopwatch *watch, double now_s)
{
    const double gap_s = now_s - watch->looked_s;
    const double counted_s = gap_s <= watch->waiting_s + STOPWATCH_LATE_S ? gap_s : 0;
    *watch = (Stopwatch){.counted_s = watch->counted_s + counted_s, .looked_s = now_s};
    return watch->counted_s;
}

#endif
