#include "search/team.h"

#include <math.h>

#include "platform/memory.h"
#include "platform/time.h"

enum {
    SPINS_PER_YIELD = 64,
    YIELDS_BEFORE_SLEEP = 2000, /* About a millisecond: waking costs more than most gaps last. */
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

void team_lock(Split *split)
{
    lock(split->owner);
}

void team_unlock(Split *split)
{
    unlock(split->owner);
}

/* These two need the owner's lock. */
static void withdraw(Split *split)
{
    if (split->next < split->end) {
        split->next = split->end;
        atomic_fetch_sub(&split->owner->offers, 1);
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

void team_cut(Split *split)
{
    withdraw(split);
    atomic_store(&split->cut, true);
    if (atomic_load(&split->helpers) > 0) {
        atomic_fetch_add(&split->owner->team->alarms, 1);
    }
}

bool team_check_alarms(Worker *worker)
{
    const uint32_t alarms = atomic_load(&worker->team->alarms);
    bool interrupted = atomic_load(&worker->team->stopped);
    for (const Split *split = worker->split; split != NULL && !interrupted; split = split->parent) {
        interrupted = atomic_load(&split->cut);
    }
    /* While it is interrupted, every check must come here again. */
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

/* Searches one child of another worker's split. Returns false if there was none to take. */
static bool help(Worker *worker, const Split *ancestor)
{
    Team *const team = worker->team;
    const uint32_t own = (uint32_t)(worker - team->workers);
    for (uint32_t i = 1; i < team->capacity; i++) {
        Worker *const victim = &team->workers[(own + i) % team->capacity];
        int32_t index = 0;
        Split *const split =
            atomic_load(&victim->offers) > 0 ? steal_from(victim, ancestor, &index) : NULL;
        if (split != NULL) {
            Split *const home = worker->split;
            worker->split = split;
            if (!team_check_alarms(worker)) {
                split->task(worker, split, index);
            }
            worker->split = home;
            atomic_fetch_sub(&split->helpers, 1);
            return true;
        }
    }
    return false;
}

static void wake_sleepers(Team *team)
{
    monitor_lock(team->monitor);
    atomic_store(&team->sleepers, 0);
    monitor_wake_all(team->monitor);
    monitor_unlock(team->monitor);
}

void team_share(Worker *worker, Split *split)
{
    split->owner = worker;
    split->parent = worker->split;
    worker->split = split;

    lock(worker);
    split->older = worker->newest;
    worker->newest = split;
    atomic_fetch_add(&worker->offers, 1);
    while (split->next < split->end) {
        const int32_t index = claim(split);
        unlock(worker);
        if (atomic_load(&worker->team->sleepers) > 0) {
            wake_sleepers(worker->team);
        }
        split->task(worker, split, index);
        lock(worker);
        if (team_interrupted(worker)) {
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
    Team *const team = worker->team;
    uint32_t spins = 0;
    while (!atomic_load(&team->disbanded)) {
        if (help(worker, NULL)) {
            spins = 0;
        } else if (spins < SPINS_PER_YIELD * YIELDS_BEFORE_SLEEP) {
            relax(&spins);
        } else {
            /* An offer missed just now costs nothing but time: the next one wakes this thread. */
            monitor_lock(team->monitor);
            if (!atomic_load(&team->disbanded)) {
                atomic_fetch_add(&team->sleepers, 1);
                monitor_wait(team->monitor);
            }
            monitor_unlock(team->monitor);
            spins = 0;
        }
    }
}

static bool recruit(Team *team)
{
    Worker *const worker = &team->workers[team->size];
    worker->team = team;
    worker->context = memory_reserve(team->context_bytes);
    if (worker->context != NULL && team->size > 0) {
        worker->thread = thread_start(serve, worker);
        if (worker->thread == NULL) {
            memory_release(worker->context, team->context_bytes);
            worker->context = NULL;
        }
    }
    team->size += worker->context != NULL;
    return worker->context != NULL;
}

/* The workers follow the team in one allocation. */
static size_t team_bytes(uint32_t capacity)
{
    return sizeof(Team) + capacity * sizeof(Worker);
}

Team *team_create(uint32_t size, size_t context_bytes)
{
    Team *const team = memory_reserve(team_bytes(size));
    if (team == NULL) {
        return NULL;
    }
    team->workers = (Worker *)(team + 1);
    team->capacity = size;
    team->context_bytes = context_bytes;
    team->monitor = monitor_create();
    while (team->monitor != NULL && team->size < size && recruit(team)) {
    }
    if (team->size == 0) {
        team_destroy(team);
        return NULL;
    }
    return team;
}

void team_destroy(Team *team)
{
    if (team == NULL) {
        return;
    }
    atomic_store(&team->disbanded, true);
    if (team->size > 1) {
        wake_sleepers(team);
    }
    for (uint32_t i = 0; i < team->size; i++) {
        if (i > 0) {
            thread_join(team->workers[i].thread);
        }
        memory_release(team->workers[i].context, team->context_bytes);
    }
    monitor_destroy(team->monitor);
    memory_release(team, team_bytes(team->capacity));
}

void team_begin(Team *team)
{
    team->limits = (TeamLimits){.nodes = UINT64_MAX, .deadline_s = HUGE_VAL};
    atomic_store(&team->stopped, false);
    atomic_store(&team->nodes, 0);
}

void team_report(Team *team, uint64_t nodes)
{
    const TeamLimits *const limits = &team->limits;
    const uint64_t total = atomic_fetch_add(&team->nodes, nodes) + nodes;
    if (total >= limits->nodes || (limits->stop != NULL && atomic_load(limits->stop)) ||
        (limits->deadline_s < HUGE_VAL && time_now_s() >= limits->deadline_s)) {
        atomic_store(&team->stopped, true);
        atomic_fetch_add(&team->alarms, 1);
    }
}
