#include "platform/thread.h"

#include <process.h>
#include <stdlib.h>

#include "platform/win32/system.h"

/* The default is too small for a search. */
enum { STACK_BYTES = 4 << 20 };

struct Thread {
    HANDLE handle;
    ThreadMain *run;
    void *argument;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

static unsigned __stdcall enter(void *argument)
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
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns handles as integers. */
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_BYTES, enter, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void thread_yield(void)
{
    SwitchToThread();
}

void thread_sleep(double seconds)
{
    Sleep(system_milliseconds(seconds));
}

Monitor *monitor_create(void)
{
    Monitor *const monitor = malloc(sizeof *monitor);
    if (monitor != NULL) {
        InitializeSRWLock(&monitor->lock);
        InitializeConditionVariable(&monitor->changed);
    }
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    free(monitor);
}

void monitor_lock(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_unlock(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void monitor_wait_for(Monitor *monitor, double seconds)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, system_milliseconds(seconds), 0);
}

void monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}
