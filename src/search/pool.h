/* pool.h - the threads of a search, and how they share a node and stop. Knows no Othello.
 *
 * Young brothers wait: once the first child of a large node has been searched, its owner opens a
 * Split, and idle workers take children from it one at a time, the largest on offer first. An owner
 * that runs out of children helps those who are helping it.
 */
#ifndef OUTFLANK_SEARCH_POOL_H
#define OUTFLANK_SEARCH_POOL_H

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"
#include "platform/thread.h"

typedef struct Pool Pool;
typedef struct Worker Worker;
typedef struct Split Split;

/* Searches child `index` of the split's node, and reports under pool_lock(). */
typedef void PoolTask(Worker *worker, Split *split, int32_t index);

/* Lives on its owner's stack. The owner fills in the first five members. */
struct Split {
    PoolTask *task;
    void *node;
    int32_t size; /* Above 0, and larger where the children are. */
    int32_t next; /* Children from `next` to `end` are unclaimed. */
    int32_t end;
    atomic_bool cut; /* The node has had its cutoff, so all work beneath it is to be dropped. */
    atomic_int helpers;
    Worker *owner;
    Split *parent; /* The nearest split above it in the tree, whoever owns that. */
    Split *older;  /* The owner's previous split. */
};

struct Worker {
    /* Used only by the worker itself. */
    alignas(CACHE_LINE_BYTES) Pool *pool;
    void *context; /* The variant's working memory. */
    Split *split;  /* The nearest split above the node being searched. */
    uint32_t alarms_checked;
    Thread *thread;
    /* Shared. */
    alignas(CACHE_LINE_BYTES) atomic_bool locked;
    atomic_int offer; /* The size of its oldest split with unclaimed children, or 0. */
    Split *newest;
};

typedef struct {
    uint64_t nodes;
    double deadline_s;       /* On the clock of time_now_s(). */
    const atomic_bool *stop; /* May be NULL. */
} PoolLimits;

struct Pool {
    Worker *workers; /* The first is the caller's thread. */
    uint32_t size;
    uint32_t capacity;
    size_t context_bytes;
    PoolLimits limits; /* Change only while no split is open. */
    Monitor *monitor;
    /* Counts stops and cuts, so that a worker need check the splits above it only when this has
     * changed. */
    alignas(CACHE_LINE_BYTES) atomic_uint alarms;
    atomic_bool stopped;
    atomic_bool quitting;
    atomic_uint sleepers;
    alignas(CACHE_LINE_BYTES) _Atomic uint64_t nodes;
};

/* Returns a pool of `size`, or fewer if threads or memory are short, or NULL. Each worker has a
 * zeroed context of `context_bytes`. Idle helpers sleep. */
Pool *pool_create(uint32_t size, size_t context_bytes);
void pool_destroy(Pool *pool);

/* Clears the stop and the count of nodes. */
void pool_begin(Pool *pool);

/* Adds to the count of nodes, and stops the pool if a limit is met. */
void pool_report(Pool *pool, uint64_t nodes);

/* Runs the task on each of the split's children, with whatever help there is, until all are done or
 * the split is cut or the worker is interrupted. */
void pool_share(Worker *worker, Split *split);

/* Guards the split's node. */
void pool_lock(Split *split);
void pool_unlock(Split *split);

/* Ends the split with a cutoff. Requires pool_lock(). */
void pool_cut(Split *split);

bool pool_check_alarms(Worker *worker);

/* Returns whether the worker's present search is no longer wanted. Its result is then meaningless.
 */
static inline bool pool_interrupted(Worker *worker)
{
    const uint32_t alarms = atomic_load_explicit(&worker->pool->alarms, memory_order_acquire);
    return UNLIKELY(alarms != worker->alarms_checked) && pool_check_alarms(worker);
}

#endif
