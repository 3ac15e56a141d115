#include "platform/job_pool.h"

#include <stdbool.h>
#include <stdlib.h>

#include "platform/thread.h"

static const double WATCH_PERIOD_S = 0.05;

typedef struct {
    JobPool *pool;
    Thread *thread;
} PoolWorker;

struct JobPool {
    JobPlan plan;
    uint32_t thread_count;
    uint32_t threads_max; /* Lowered when the system refuses a thread. */

    /* Guards the rest, in which delivered <= taken <= added. */
    Monitor *monitor;
    uint64_t added;
    uint64_t taken;
    uint64_t delivered;
    uint64_t awaited; /* The caller is woken when so many have been delivered. */
    bool *has_run;    /* By job number, modulo the window. */
    bool delivering;
    bool closed;
    PoolWorker workers[];
};

JobPool *job_pool_create(const JobPlan *plan)
{
    JobPool *const pool = calloc(1, sizeof *pool + plan->workers * sizeof(PoolWorker));
    if (pool == NULL) {
        return NULL;
    }
    pool->plan = *plan;
    pool->threads_max = plan->workers > 1 || plan->watch != NULL ? plan->workers : 0;
    pool->monitor = monitor_create();
    pool->has_run = calloc((size_t)plan->window, sizeof(bool));
    if (pool->monitor == NULL || pool->has_run == NULL) {
        job_pool_destroy(pool);
        return NULL;
    }
    return pool;
}

/* Delivers every job whose turn has come, unless another thread is doing so. Requires the lock,
 * and releases it meanwhile, so that a slow delivery does not hold up the other workers. */
static void deliver_ready(JobPool *pool)
{
    const JobPlan *const plan = &pool->plan;
    while (!pool->delivering && pool->has_run[pool->delivered % plan->window]) {
        const uint64_t job = pool->delivered;
        if (plan->deliver != NULL) {
            pool->delivering = true;
            monitor_unlock(pool->monitor);
            plan->deliver(job, plan->context);
            monitor_lock(pool->monitor);
            pool->delivering = false;
        }
        pool->has_run[job % plan->window] = false;
        if (++pool->delivered == pool->awaited) {
            monitor_wake_all(pool->monitor);
        }
    }
}

static void work(void *argument)
{
    const PoolWorker *const worker = argument;
    JobPool *const pool = worker->pool;
    monitor_lock(pool->monitor);
    while (!pool->closed) {
        if (pool->taken == pool->added) {
            monitor_wait(pool->monitor);
            continue;
        }
        const uint64_t job = pool->taken++;
        monitor_unlock(pool->monitor);
        pool->plan.run(job, (uint32_t)(worker - pool->workers), pool->plan.context);
        monitor_lock(pool->monitor);
        pool->has_run[job % pool->plan.window] = true;
        deliver_ready(pool);
    }
    monitor_unlock(pool->monitor);
}

/* Waits until `count` jobs have been delivered. Requires the lock. */
static void await(JobPool *pool, uint64_t count)
{
    pool->awaited = count;
    while (pool->delivered < count) {
        if (pool->plan.watch == NULL) {
            monitor_wait(pool->monitor);
            continue;
        }
        monitor_unlock(pool->monitor);
        pool->plan.watch(pool->plan.context);
        monitor_lock(pool->monitor);
        if (pool->delivered < count) {
            monitor_wait_for(pool->monitor, WATCH_PERIOD_S);
        }
    }
}

static void start_thread(JobPool *pool)
{
    PoolWorker *const worker = &pool->workers[pool->thread_count];
    worker->pool = pool;
    worker->thread = thread_start(work, worker);
    if (worker->thread != NULL) {
        pool->thread_count++;
    } else {
        pool->threads_max = pool->thread_count;
    }
}

static void run_here(JobPool *pool)
{
    const JobPlan *const plan = &pool->plan;
    const uint64_t job = pool->added++;
    if (plan->watch != NULL) {
        plan->watch(plan->context);
    }
    plan->run(job, 0, plan->context);
    if (plan->deliver != NULL) {
        plan->deliver(job, plan->context);
    }
}

uint64_t job_pool_next(const JobPool *pool)
{
    return pool->added; /* Only the caller's thread changes it. */
}

void job_pool_add(JobPool *pool)
{
    if (pool->thread_count < pool->threads_max) {
        start_thread(pool);
    }
    if (pool->thread_count == 0) {
        run_here(pool);
        return;
    }
    monitor_lock(pool->monitor);
    /* Workers sleep only when there is nothing to take. */
    if (pool->added++ == pool->taken) {
        monitor_wake_all(pool->monitor);
    }
    /* Waiting for a quarter of the window, and not for one slot, spares a wake-up for each job. */
    if (pool->added - pool->delivered == pool->plan.window) {
        await(pool, pool->delivered + 1 + pool->plan.window / 4);
    }
    monitor_unlock(pool->monitor);
}

void job_pool_drain(JobPool *pool)
{
    if (pool->thread_count > 0) {
        monitor_lock(pool->monitor);
        await(pool, pool->added);
        monitor_unlock(pool->monitor);
    }
}

void job_pool_destroy(JobPool *pool)
{
    if (pool == NULL) {
        return;
    }
    if (pool->thread_count > 0) {
        monitor_lock(pool->monitor);
        await(pool, pool->added);
        pool->closed = true;
        monitor_wake_all(pool->monitor);
        monitor_unlock(pool->monitor);
    }
    for (uint32_t i = 0; i < pool->thread_count; i++) {
        thread_join(pool->workers[i].thread);
    }
    monitor_destroy(pool->monitor);
    free(pool->has_run);
    free(pool);
}
