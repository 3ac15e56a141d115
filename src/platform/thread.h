/* thread.h - threads, locks and waiting, over pthreads, Win32 or C11.
 *
 * Each create or start function returns NULL when the system refuses; each destroy accepts NULL.
 */
#ifndef OUTFLANK_PLATFORM_THREAD_H
#define OUTFLANK_PLATFORM_THREAD_H

typedef struct Thread Thread;
typedef void ThreadMain(void *argument);

/* A lock, and a place to wait for a change in what it guards. Not recursive. */
typedef struct Monitor Monitor;

Thread *thread_start(ThreadMain *run, void *argument);

/* Waits for `thread` to return, and releases it. */
void thread_join(Thread *thread);

/* Lets another thread have this core. */
void thread_yield(void);

/* Long work calls this often. Where threads are cooperative (wasm/thread.c), it lets the others
 * run; elsewhere it does nothing. */
void thread_checkpoint(void);

void thread_sleep(double seconds);

Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor);
void monitor_lock(Monitor *monitor);
void monitor_unlock(Monitor *monitor);

/* Unlocks, sleeps until woken, and locks again. May wake for no reason. */
void monitor_wait(Monitor *monitor);

/* The same, for at most `seconds`. */
void monitor_wait_for(Monitor *monitor, double seconds);

void monitor_wake_all(Monitor *monitor);

#endif
