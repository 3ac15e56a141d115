#include "platform/thread.h"

#include <stdlib.h>
#include <threads.h>
#include <time.h>

struct Thread {
    thrd_t handle;
    ThreadMain *run;
    void *argument;
};

struct Monitor {
    mtx_t mutex;
    cnd_t changed;
};

static int enter(void *argument)
{
    const Thread *const thread = argument;
    thread->run(thread->argument);
    return 0;
}

Thread *thread_start(ThreadMain *run, void *argument)
{
    Thread *const thread = malloc(sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    *thread = (Thread){.run = run, .argument = argument};
    if (thrd_create(&thread->handle, enter, thread) != thrd_success) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    (void)thrd_join(thread->handle, NULL);
    free(thread);
}

void thread_yield(void)
{
    thrd_yield();
}

void thread_checkpoint(void)
{
}

static struct timespec later_by(struct timespec start, double seconds)
{
    const double total = (double)start.tv_nsec * 1e-9 + (seconds > 0 ? seconds : 0);
    const time_t whole = (time_t)total;
    return (struct timespec){.tv_sec = start.tv_sec + whole,
                             .tv_nsec = (long)((total - (double)whole) * 1e9)};
}

void thread_sleep(double seconds)
{
    enum { WOKEN_BY_SIGNAL = -1 };
    struct timespec left = later_by((struct timespec){0}, seconds);
    while (thrd_sleep(&left, &left) == WOKEN_BY_SIGNAL) {
    }
}

Monitor *monitor_create(void)
{
    Monitor *const monitor = malloc(sizeof *monitor);
    if (monitor != NULL && mtx_init(&monitor->mutex, mtx_plain) == thrd_success) {
        if (cnd_init(&monitor->changed) == thrd_success) {
            return monitor;
        }
        mtx_destroy(&monitor->mutex);
    }
    free(monitor);
    return NULL;
}

void monitor_destroy(Monitor *monitor)
{
    if (monitor != NULL) {
        cnd_destroy(&monitor->changed);
        mtx_destroy(&monitor->mutex);
        free(monitor);
    }
}

void monitor_lock(Monitor *monitor)
{
    (void)mtx_lock(&monitor->mutex);
}

void monitor_unlock(Monitor *monitor)
{
    (void)mtx_unlock(&monitor->mutex);
}

/* NOLINTBEGIN(bugprone-spuriously-wake-up-functions): the callers loop. */
void monitor_wait(Monitor *monitor)
{
    (void)cnd_wait(&monitor->changed, &monitor->mutex);
}

void monitor_wait_for(Monitor *monitor, double seconds)
{
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    const struct timespec until = later_by(now, seconds);
    (void)cnd_timedwait(&monitor->changed, &monitor->mutex, &until);
}
/* NOLINTEND(bugprone-spuriously-wake-up-functions) */

void monitor_wake_all(Monitor *monitor)
{
    (void)cnd_broadcast(&monitor->changed);
}
