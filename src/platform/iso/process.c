/* ISO C has only system(), which gives no way to talk to the child. No Process ever exists. */
#include "platform/process.h"

Process *process_start(const ProcessPlan *plan, Error *error)
{
    error_set(error, "%s: this build uses ISO C alone, which cannot run another program",
              plan->words[0]);
    return NULL;
}

FILE *process_open_program(const ProcessPlan *plan)
{
    (void)plan;
    return NULL;
}

bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count)
{
    (void)process, (void)bytes, (void)length, (void)seconds;
    *count = 0;
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the other back ends write to it. */
bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count)
{
    (void)process, (void)bytes, (void)capacity, (void)seconds;
    *count = 0;
    return false;
}

bool process_read_errors(Process *process, char *bytes, size_t capacity, double seconds,
                         size_t *count)
{
    return process_read(process, bytes, capacity, seconds, count);
}

void process_end(Process *process, double grace_s, Error *fate)
{
    (void)process, (void)grace_s, (void)fate;
}
