#include "platform/thread.h"

#include <process.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/cpu.h"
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

/* Before Windows 11, threads stay in their process's group of at most 64 processors. So each new
 * one takes the group of the next processor in turn, unless the process has been given some of its
 * own. */
static void spread_over_groups(HANDLE thread)
{
    static atomic_uint started;
    const DWORD processors = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    if (GetActiveProcessorGroupCount() < 2 || cpu_count() < processors) {
        return;
    }
    DWORD place = (atomic_fetch_add(&started, 1) + 1) % processors;
    GROUP_AFFINITY affinity = {0};
    for (; place >= GetActiveProcessorCount(affinity.Group); affinity.Group++) {
        place -= GetActiveProcessorCount(affinity.Group);
    }
    affinity.Mask =
        ~(KAFFINITY)0 >> (8 * sizeof(KAFFINITY) - GetActiveProcessorCount(affinity.Group));
    SetThreadGroupAffinity(thread, &affinity, NULL);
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
    spread_over_groups(thread->handle);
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

void thread_checkpoint(void)
{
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
