#include "platform/wasm/host.h"

#include <math.h>
#include <stdatomic.h>

#include "platform/cpu.h"
#include "platform/once.h"
#include "platform/thread.h"
#include "platform/time.h"

/* A wait is made in pieces, since a monitor cannot be told to wait for an infinite time. */
static const double WAIT_MAX_S = 3600;

static Monitor *monitor;
static atomic_uint announcements;

static void make_monitor(void)
{
    monitor = monitor_create();
}

static void lock(void)
{
    static Once once = ONCE_INIT;
    once_run(&once, make_monitor);
    monitor_lock(monitor);
}

void host_announce(void)
{
    lock();
    atomic_fetch_add(&announcements, 1);
    monitor_wake_all(monitor);
    monitor_unlock(monitor);
}

int32_t host_await(int32_t (*ask)(void *context), void *context, double seconds)
{
    const double deadline_s = time_now_s() + seconds;
    for (;;) {
        const uint32_t heard = atomic_load(&announcements);
        const int32_t answer = ask(context);
        const double left_s = deadline_s - time_now_s();
        if (answer != 0 || left_s <= 0) {
            return answer;
        }
        lock();
        if (atomic_load(&announcements) == heard) {
            monitor_wait_for(monitor, fmin(left_s, WAIT_MAX_S));
        }
        monitor_unlock(monitor);
    }
}

uint32_t cpu_count(void)
{
    return host_cores();
}
