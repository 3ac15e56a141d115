#include "search/pool.h"

#include <math.h>

#include "base/integer.h"
#include "platform/memory.h"
#include "platform/time.h"

enum {
    SPINS_PER_YIELD = 64,
    /* About a millisecond. Most waits for work are shorter than the time to wake a thread. */
    YIELDS_BEFORE_SLEEP = 2000,
};

/* Yields now and then, because the thread that is waited for may need this core. */
static void relax(uint32_t *spins)
{
    if (++*spins % SPINS_PER_YIELD == 0) {
        thread_yield();
    }
}

/* A spin lock, as it is held for a few instructions and a sleep would cost thousands. */
static void lock(Worker *worker)
{
    uint32_t spins = 0;
    while (atomic_load_explicit(&worker->locked, memory_order_relaxed) ||
           atomic_exchange_explicit(&worker->locked, true, memory_order_acquire)) {
        relax(&spins);
    }
}

static void unlock(Worker *worker)
{
    atomic_store_explicit(&worker->locked, false, memory_order_release);
}

void pool_lock(Split *split)
{
    lock(split->owner);
}

void pool_unlock(Split *split)
{
    unlock(split->owner);
}

/* These three need the owner's lock. */
static void advertise(Worker *owner)
{
    int32_t size = 0;
    for (const Split *split = owner->newest; split != NULL; split = split->older) {
        size = split->next < split->end ? split->size : size;
    }
    atomic_store(&owner->offer, size);
}

static void withdraw(Split *split)
{
    if (split->next < split->end) {
        split->next = split->end;
        advertise(split->owner);
    }
}

static int32_t claim(Split *split)
{
    const int32_t index = split->next;
    if (index + 1 == split->end) {
        withdraw(split);
    } else {
        split->next++;
    }
    return index;
}

void pool_cut(Split *split)
{
    withdraw(split);
    atomic_store(&split->cut, true);
    if (atomic_load(&split->helpers) > 0) {
        atomic_fetch_add(&split->owner->pool->alarms, 1);
    }
}

bool pool_check_alarms(Worker *worker)
{
    const uint32_t alarms = atomic_load(&worker->pool->alarms);
    bool interrupted = atomic_load(&worker->pool->stopped);
    for (const Split *split = worker->split; split != NULL && !interrupted; split = split->parent) {
        interrupted = atomic_load(&split->cut);
    }
    /* While it is interrupted, keep the count stale, so that pool_interrupted() comes here
     * again. */
    worker->alarms_checked = interrupted ? alarms - 1 : alarms;
    return interrupted;
}

static bool lies_beneath(const Split *split, const Split *ancestor)
{
    while (split != NULL && split != ancestor) {
        split = split->parent;
    }
    return split == ancestor;
}

/* Takes a child from the victim's oldest split beneath `ancestor`, which may be NULL for any. */
static Split *steal_from(Worker *victim, const Split *ancestor, int32_t *index)
{
    Split *oldest = NULL;
    lock(victim);
    for (Split *split = victim->newest; split != NULL; split = split->older) {
        if (split->next < split->end && lies_beneath(split, ancestor)) {
            oldest = split;
        }
    }
    if (oldest != NULL) {
        *index = claim(oldest);
        atomic_fetch_add(&oldest->helpers, 1);
    }
    unlock(victim);
    return oldest;
}

/* Returns the number of the worker with the largest offer, or the pool's capacity if there is none.
 * Ties are broken differently for each thief, so that they do not all queue for one lock. */
static uint32_t best_victim(const Worker *thief)
{
    const Pool *const pool = thief->pool;
    uint32_t best = pool->capacity;
    int32_t largest = 0;
    for (uint32_t i = 1; i < pool->capacity; i++) {
        const uint32_t number = ((uint32_t)(thief - pool->workers) + i) % pool->capacity;
        const int32_t offer = atomic_load(&pool->workers[number].offer);
        best = offer > largest ? number : best;
        largest = int_max(largest, offer);
    }
    return best;
}

/* Searches one child of another worker's split. Returns false if there was none to take. */
static bool help(Worker *worker, const Split *ancestor)
{
    Pool *const pool = worker->pool;
    const uint32_t first = best_victim(worker);
    for (uint32_t i = 0; first < pool->capacity && i < pool->capacity; i++) {
        Worker *const victim = &pool->workers[(first + i) % pool->capacity];
        int32_t index = 0;
        Split *const split = victim != worker && atomic_load(&victim->offer) > 0
                                 ? steal_from(victim, ancestor, &index)
                                 : NULL;
        if (split != NULL) {
            Split *const home = worker->split;
            worker->split = split;
            if (!pool_check_alarms(worker)) {
                split->task(worker, split, index);
            }
            worker->split = home;
            atomic_fetch_sub(&split->helpers, 1);
            return true;
        }
    }
    return false;
}

static void wake_sleepers(Pool *pool)
{
    monitor_lock(pool->monitor);
    atomic_store(&pool->sleepers, 0);
    monitor_wake_all(pool->monitor);
    monitor_unlock(pool->monitor);
}

void pool_share(Worker *worker, Split *split)
{
    split->owner = worker;
    split->parent = worker->split;
    worker->split = split;

    lock(worker);
    split->older = worker->newest;
    worker->newest = split;
    advertise(worker);
    while (split->next < split->end) {
        const int32_t index = claim(split);
        unlock(worker);
        if (atomic_load(&worker->pool->sleepers) > 0) {
            wake_sleepers(worker->pool);
        }
        split->task(worker, split, index);
        lock(worker);
        if (pool_interrupted(worker)) {
            withdraw(split);
        }
    }
    worker->newest = split->older;
    unlock(worker);

    for (uint32_t spins = 0; atomic_load(&split->helpers) > 0;) {
        if (!help(worker, split)) {
            relax(&spins);
        }
    }
    worker->split = split->parent;
}

static void serve(void *argument)
{
    Worker *const worker = argument;
    Pool *const pool = worker->pool;
    uint32_t spins = 0;
    while (!atomic_load(&pool->quitting)) {
        if (help(worker, NULL)) {
            spins = 0;
        } else if (spins < SPINS_PER_YIELD * YIELDS_BEFORE_SLEEP) {
            relax(&spins);
        } else {
            /* Work that was offered since the last look is missed. That costs only time, since the
             * next offer wakes this thread. */
            monitor_lock(pool->monitor);
            if (!atomic_load(&pool->quitting)) {
                atomic_fetch_add(&pool->sleepers, 1);
                monitor_wait(pool->monitor);
            }
            monitor_unlock(pool->monitor);
            spins = 0;
        }
    }
}

static bool add_worker(Pool *pool)
{
    Worker *const worker = &pool->workers[pool->size];
    worker->pool = pool;
    worker->context = memory_reserve(pool->context_bytes);
    if (worker->context != NULL && pool->size > 0) {
        worker->thread = thread_start(serve, worker);
        if (worker->thread == NULL) {
            memory_release(worker->context, pool->context_bytes);
            worker->context = NULL;
        }
    }
    pool->size += worker->context != NULL;
    return worker->context != NULL;
}

/* The workers follow the pool in one allocation. */
static size_t pool_bytes(uint32_t capacity)
{
    return sizeof(Pool) + capacity * sizeof(Worker);
}

Pool *pool_create(uint32_t size, size_t context_bytes)
{
    Pool *const pool = memory_reserve(pool_bytes(size));
    if (pool == NULL) {
        return NULL;
    }
    pool->workers = (Worker *)(pool + 1);
    pool->capacity = size;
    pool->context_bytes = context_bytes;
    pool->monitor = monitor_create();
    while (pool->monitor != NULL && pool->size < size && add_worker(pool)) {
    }
    if (pool->size == 0) {
        pool_destroy(pool);
        return NULL;
    }
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (pool == NULL) {
        return;
    }
    atomic_store(&pool->quitting, true);
    if (pool->size > 1) {
        wake_sleepers(pool);
    }
    for (uint32_t i = 0; i < pool->size; i++) {
        if (i > 0) {
            thread_join(pool->workers[i].thread);
        }
        memory_release(pool->workers[i].context, pool->context_bytes);
    }
    monitor_destroy(pool->monitor);
    memory_release(pool, pool_bytes(pool->capacity));
}

void pool_begin(Pool *pool)
{
    pool->limits = (PoolLimits){.nodes = UINT64_MAX, .deadline_s = HUGE_VAL};
    atomic_store(&pool->stopped, false);
    atomic_store(&pool->nodes, 0);
}

void pool_report(Pool *pool, uint64_t nodes)
{
    thread_checkpoint();
    const PoolLimits *const limits = &pool->limits;
    const uint64_t total = atomic_fetch_add(&pool->nodes, nodes) + nodes;
    if (total >= limits->nodes || (limits->stop != NULL && atomic_load(limits->stop)) ||
        (limits->deadline_s < HUGE_VAL && time_now_s() >= limits->deadline_s)) {
        atomic_store(&pool->stopped, true);
        atomic_fetch_add(&pool->alarms, 1);
    }
}
