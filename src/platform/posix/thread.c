#include "platform/thread.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>

/* The default stack is too small for a search on macOS and musl. */
enum { STACK_BYTES = 4 << 20 };

struct Thread {
    pthread_t handle;
    ThreadMain *run;
    void *argument;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

static void *enter(void *argument)
{
    const Thread *const thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *thread_start(ThreadMain *run, void *argument)
{
    Thread *const thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (thread == NULL || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    *thread = (Thread){.run = run, .argument = argument};
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const int failure = pthread_create(&thread->handle, &attributes, enter, thread);
    pthread_attr_destroy(&attributes);
    if (failure != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void thread_yield(void)
{
    sched_yield();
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
    struct timespec left = later_by((struct timespec){0}, seconds);
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

Monitor *monitor_create(void)
{
    Monitor *const monitor = malloc(sizeof *monitor);
    if (monitor != NULL) {
        *monitor = (Monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    }
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    if (monitor != NULL) {
        pthread_cond_destroy(&monitor->changed);
        pthread_mutex_destroy(&monitor->mutex);
        free(monitor);
    }
}

void monitor_lock(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_unlock(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

void monitor_wait_for(Monitor *monitor, double seconds)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const struct timespec until = later_by(now, seconds);
    pthread_cond_timedwait(&monitor->changed, &monitor->mutex, &until);
}

void monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}
