/* job_pool.h - runs jobs side by side, and delivers their results in the order they were added.
 *
 * Jobs are numbered from 0, and the caller keeps their data, typically in a ring of `window` slots.
 * To give up, the caller sets a flag of its own that makes the remaining jobs return at once.
 *
 * With one worker, or when no thread can be started, each job is run and delivered inside
 * job_pool_add(). One thread makes all the calls on a pool.
 */
#ifndef OUTFLANK_PLATFORM_JOB_POOL_H
#define OUTFLANK_PLATFORM_JOB_POOL_H

#include <stdint.h>

typedef struct JobPool JobPool;

typedef struct {
    uint32_t workers; /* The most jobs that run at once. Threads start as they are needed. */
    uint64_t window;  /* The most jobs that are added and not yet delivered; at least 1. */

    /* No two calls that overlap have the same `worker`, which is below `workers`. */
    void (*run)(uint64_t job, uint32_t worker, void *context);

    /* Called for each job once it has run, in order and one at a time, on any thread. Optional. */
    void (*deliver)(uint64_t job, void *context);

    /* Called on the caller's thread many times a second while it waits, to show progress or to
     * give up. So that it can be, even a single worker then gets a thread. Optional. */
    void (*watch)(void *context);
    void *context;
} JobPlan;

/* Returns NULL if memory is short. */
JobPool *job_pool_create(const JobPlan *plan);

/* Returns the number that the next job will have. The job `window` before it has been delivered,
 * so its slot may be filled in. */
uint64_t job_pool_next(const JobPool *pool);

/* Adds that job. If the window is then full, waits for room. */
void job_pool_add(JobPool *pool);

/* Waits until every job has been delivered. More may be added afterwards. */
void job_pool_drain(JobPool *pool);

/* Drains the pool first. Accepts NULL. */
void job_pool_destroy(JobPool *pool);

#endif
