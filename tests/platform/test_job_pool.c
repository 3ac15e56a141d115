/* test_job_pool.c - jobs run side by side, and are delivered in order. */
#include "testing.h"

#include <stdatomic.h>
#include <stdbool.h>

#include "platform/job_pool.h"
#include "platform/thread.h"

enum { WORKERS_MAX = 4, WINDOW_MAX = 64 };

typedef struct {
    uint64_t window;
    uint64_t slots[WINDOW_MAX];
    atomic_bool busy[WORKERS_MAX];
    atomic_int faults;
    atomic_bool released;
    uint64_t delivered;
} Trial;

static void square(uint64_t job, uint32_t worker, void *context)
{
    Trial *const trial = context;
    trial->faults += atomic_exchange(&trial->busy[worker], true);
    if (job % 97 == 0) {
        thread_yield();
    }
    trial->slots[job % trial->window] *= job;
    trial->busy[worker] = false;
}

static void check(uint64_t job, void *context)
{
    Trial *const trial = context;
    trial->faults += job != trial->delivered++ || trial->slots[job % trial->window] != job * job;
}

static void every_job_is_delivered_once_and_in_order(void **state)
{
    (void)state;
    for (uint32_t workers = 1; workers <= WORKERS_MAX; workers++) {
        for (uint64_t window = 1; window <= WINDOW_MAX; window *= 4) {
            Trial trial = {.window = window};
            JobPool *const pool = job_pool_create(&(JobPlan){.workers = workers,
                                                             .window = window,
                                                             .run = square,
                                                             .deliver = check,
                                                             .context = &trial});
            for (uint64_t job = 0; job < 500; job++) {
                assert_int_equal(job_pool_next(pool), job);
                trial.slots[job % window] = job;
                job_pool_add(pool);
                if (job == 200) {
                    job_pool_drain(pool);
                    assert_int_equal(trial.delivered, 201);
                }
            }
            job_pool_destroy(pool);
            assert_int_equal(trial.delivered, 500);
            assert_int_equal(trial.faults, 0);
        }
    }
}

static _Thread_local uint64_t run_on_this_thread;

static void count(uint64_t job, uint32_t worker, void *context)
{
    (void)job, (void)worker, (void)context;
    run_on_this_thread++;
}

static void one_worker_is_the_calling_thread(void **state)
{
    (void)state;
    JobPool *const pool = job_pool_create(&(JobPlan){.workers = 1, .window = 8, .run = count});
    job_pool_add(pool);
    assert_int_equal(run_on_this_thread, 1);
    job_pool_destroy(pool);
}

/* Job 0 cannot end until a later job, or the watcher, lets it. */
static void wait_for_release(uint64_t job, uint32_t worker, void *context)
{
    (void)worker;
    Trial *const trial = context;
    while (job == 0 && !trial->released) {
        thread_sleep(0.001);
    }
    trial->released = true;
    trial->slots[job] = job * job;
}

static void release(void *context)
{
    ((Trial *)context)->released = true;
}

static void a_slow_job_holds_up_neither_other_workers_nor_the_watcher(void **state)
{
    (void)state;
    for (uint32_t workers = 1; workers <= 2; workers++) {
        Trial trial = {.window = 4};
        JobPool *const pool = job_pool_create(&(JobPlan){.workers = workers,
                                                         .window = trial.window,
                                                         .run = wait_for_release,
                                                         .deliver = check,
                                                         .watch = workers == 1 ? release : NULL,
                                                         .context = &trial});
        job_pool_add(pool);
        job_pool_add(pool);
        job_pool_destroy(pool);
        assert_int_equal(trial.delivered, 2);
        assert_int_equal(trial.faults, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_job_is_delivered_once_and_in_order),
        cmocka_unit_test(one_worker_is_the_calling_thread),
        cmocka_unit_test(a_slow_job_holds_up_neither_other_workers_nor_the_watcher),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
