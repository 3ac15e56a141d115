#include "machine.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <ucontext.h>

#include "search/pool.h"
#include "search/search.h"

enum { STACK_BYTES = 1 << 20 };

/* How long a waiting core takes to notice a change and claim a child: several trips between caches.
 */
static const double LATENCY_S = 1e-6;

typedef enum { STATE_GONE, STATE_READY, STATE_WAITING } State;

struct Thread {
    State state;
    double clock_s;
    int32_t open_splits;
    ThreadMain *run;
    void *argument;
    void *stack;
    ucontext_t registers;
};

struct Monitor {
    char unused;
};

static Thread threads[SEARCH_THREADS_MAX] = {{.state = STATE_READY}};
static size_t thread_count = 1;
static Thread *running = threads;
static double turn_start_s;
static MachineTimes times;

/* Other programs on the real machine do not count. */
static double processor_s(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Returns what a reading of that clock costs, which is no part of the search. */
static double reading_s(void)
{
    enum { READINGS = 10000 };
    static double cost_s;
    if (cost_s == 0) {
        const double start_s = processor_s();
        for (int32_t i = 1; i < READINGS; i++) {
            processor_s();
        }
        cost_s = (processor_s() - start_s) / READINGS;
    }
    return cost_s;
}

static void wake_all(void)
{
    for (Thread *thread = threads; thread < threads + thread_count; thread++) {
        if (thread->state == STATE_WAITING) {
            const double wait_s = fmax(running->clock_s + LATENCY_S - thread->clock_s, 0);
            times.waiting_for_helpers_s += thread->open_splits > 0 ? wait_s : 0;
            thread->clock_s += wait_s;
            thread->state = STATE_READY;
        }
    }
}

static Thread *earliest(void)
{
    Thread *first = NULL;
    for (Thread *thread = threads; thread < threads + thread_count; thread++) {
        if (thread->state == STATE_READY && (first == NULL || thread->clock_s < first->clock_s)) {
            first = thread;
        }
    }
    return first;
}

static void end_turn(State state)
{
    Thread *const last = running;
    last->state = state;
    if (earliest() == NULL) {
        wake_all();
    }
    running = earliest();
    if (running != last) {
        swapcontext(&last->registers, &running->registers);
    }
    turn_start_s = processor_s();
}

/* Charges the running thread for its turn, and lets those that are behind it catch up. */
static void catch_up(void)
{
    const double turn_s = processor_s() - turn_start_s;
    const double worked_s = fmax(turn_s - reading_s(), 0);
    running->clock_s += worked_s;
    times.working_s += worked_s;
    end_turn(STATE_READY);
}

MachineTimes machine_times(void)
{
    catch_up();
    times.elapsed_s = running->clock_s;
    return times;
}

/* The build gives these names to the pool's own functions. */
void real_pool_share(Worker *worker, Split *split);
void real_pool_lock(Split *split);
void real_pool_unlock(Split *split);
void real_pool_report(Pool *pool, uint64_t nodes);

void pool_share(Worker *worker, Split *split)
{
    catch_up();
    wake_all();
    running->open_splits++;
    real_pool_share(worker, split);
    running->open_splits--;
}

void pool_lock(Split *split)
{
    catch_up();
    real_pool_lock(split);
}

void pool_unlock(Split *split)
{
    real_pool_unlock(split);
    if (split->owner->thread != (running == threads ? NULL : running)) {
        wake_all();
    }
}

void pool_report(Pool *pool, uint64_t nodes)
{
    catch_up();
    real_pool_report(pool, nodes);
}

static void enter(void)
{
    turn_start_s = processor_s();
    running->run(running->argument);
    end_turn(STATE_GONE);
}

Thread *thread_start(ThreadMain *run, void *argument)
{
    Thread *const thread = &threads[thread_count];
    *thread = (Thread){STATE_READY, running->clock_s, 0, run, argument, malloc(STACK_BYTES)};
    if (thread->stack == NULL) {
        return NULL;
    }
    getcontext(&thread->registers);
    thread->registers.uc_stack = (stack_t){.ss_sp = thread->stack, .ss_size = STACK_BYTES};
    makecontext(&thread->registers, enter, 0);
    thread_count++;
    return thread;
}

void thread_join(Thread *thread)
{
    while (thread->state != STATE_GONE) {
        wake_all();
        thread_yield();
    }
    free(thread->stack);
    while (threads[thread_count - 1].state == STATE_GONE) {
        thread_count--;
    }
}

/* The pool yields only when it has found nothing to do. */
void thread_yield(void)
{
    end_turn(STATE_WAITING);
}

/* pool_report() has already ended the turn. */
void thread_checkpoint(void)
{
}

/* The search never sleeps, but the platform's other files need the name. */
void thread_sleep(double seconds)
{
    (void)seconds;
    thread_yield();
}

/* No turn ends inside a monitor, so it has nothing to guard. */
Monitor *monitor_create(void)
{
    static Monitor monitor;
    return &monitor;
}

void monitor_destroy(Monitor *monitor)
{
    (void)monitor;
}

void monitor_lock(Monitor *monitor)
{
    (void)monitor;
}

void monitor_unlock(Monitor *monitor)
{
    (void)monitor;
}

void monitor_wait(Monitor *monitor)
{
    (void)monitor;
    thread_yield();
}

void monitor_wake_all(Monitor *monitor)
{
    (void)monitor;
    wake_all();
}
