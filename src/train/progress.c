#include "train/progress.h"

#include "platform/time.h"

enum { INTERVAL_S = 10 };

Progress progress_start(FILE *log, const char *unit, uint64_t first, uint64_t total)
{
    const double now_s = time_now_s();
    return (Progress){log, unit, first, total, now_s, now_s};
}

void progress_show(Progress *progress, uint64_t done)
{
    const double now_s = time_now_s();
    if (done <= progress->first ||
        (now_s - progress->shown_s < INTERVAL_S && done < progress->total)) {
        return;
    }
    progress->shown_s = now_s;
    const double rate = (double)(done - progress->first) / (now_s - progress->start_s);
    (void)fprintf(progress->log, "%.0f of %.0f %s, %.0f a second, %.0f s left\n", (double)done,
                  (double)progress->total, progress->unit, rate,
                  (double)(progress->total - done) / rate);
}
