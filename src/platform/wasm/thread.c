/* Threads for a page that may not share memory: two fibers that take turns.
 *
 * Two are what the server needs to read `stop` during a search. More would only slow each other, so
 * a third is refused. A turn ends only in a wait or at a checkpoint, so locks have nothing to do.
 */
#include "platform/thread.h"

#include <emscripten/fiber.h>
#include <math.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stdlib.h>

#include "platform/time.h"
#include "platform/wasm/host.h"

enum { STACK_BYTES = 4 << 20, LOCALS_BYTES = 1 << 20 };

/* How long a search runs before the host may deliver its messages. */
static const double TURN_S = 0.01;

struct Thread {
    emscripten_fiber_t fiber;
    ThreadMain *run; /* NULL once it has returned. */
    void *argument;
    double wake_s;             /* When it wants its next turn. */
    char locals[LOCALS_BYTES]; /* WebAssembly's own stack, saved while it waits. */
};

struct Monitor {
    char unused;
};

static Thread threads[2];
static alignas(16) char second_stack[STACK_BYTES];
static bool has_second;
static size_t running;
static double turn_ends_s;

static void let_host_run(double seconds)
{
    host_sleep(seconds);
    turn_ends_s = time_now_s() + TURN_S;
}

/* Returns after `seconds`, or sooner if anything may have changed. */
static void pass_turn(double seconds)
{
    Thread *const self = &threads[running];
    Thread *const other = &threads[1 - running];
    self->wake_s = time_now_s() + seconds;
    for (;;) {
        const double now_s = time_now_s();
        const double other_wake_s =
            threads[1].run != NULL || running == 1 ? other->wake_s : HUGE_VAL;
        if (other_wake_s <= now_s) {
            running = 1 - running;
            emscripten_fiber_swap(&self->fiber, &other->fiber);
            return;
        }
        if (self->wake_s <= now_s) {
            return;
        }
        let_host_run(fmin(self->wake_s, other_wake_s) - now_s);
    }
}

static void wake_both(void)
{
    threads[0].wake_s = threads[1].wake_s = 0;
}

static void enter(void *argument)
{
    Thread *const thread = argument;
    thread->run(thread->argument);
    thread->run = NULL;
    wake_both();
    pass_turn(HUGE_VAL); /* A fiber must not return. */
}

Thread *thread_start(ThreadMain *run, void *argument)
{
    if (has_second) {
        return NULL;
    }
    has_second = true;
    Thread *const thread = &threads[1];
    thread->run = run;
    thread->argument = argument;
    thread->wake_s = 0;
    emscripten_fiber_init_from_current_context(&threads[0].fiber, threads[0].locals, LOCALS_BYTES);
    emscripten_fiber_init(&thread->fiber, enter, thread, second_stack, STACK_BYTES, thread->locals,
                          LOCALS_BYTES);
    return thread;
}

void thread_join(Thread *thread)
{
    while (thread->run != NULL) {
        pass_turn(HUGE_VAL);
    }
    has_second = false;
}

void thread_yield(void)
{
    pass_turn(0);
}

void thread_checkpoint(void)
{
    if (time_now_s() >= turn_ends_s) {
        let_host_run(0);
        pass_turn(0);
    }
}

void thread_sleep(double seconds)
{
    for (const double end_s = time_now_s() + seconds; time_now_s() < end_s;) {
        pass_turn(end_s - time_now_s());
    }
}

Monitor *monitor_create(void)
{
    return malloc(sizeof(Monitor));
}

void monitor_destroy(Monitor *monitor)
{
    free(monitor);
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
    monitor_wait_for(monitor, HUGE_VAL);
}

void monitor_wait_for(Monitor *monitor, double seconds)
{
    (void)monitor;
    pass_turn(seconds);
}

void monitor_wake_all(Monitor *monitor)
{
    (void)monitor;
    wake_both();
}
