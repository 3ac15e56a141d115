#include "book/workers.h"

#include <stdlib.h>

#include "platform/thread.h"

/* Each table is this share of `hash`, however many they are, as its size can change a search. */
enum { HASH_DIVISOR = 8 };

static const double TICK_S = 0.05;

typedef struct {
    Workers *all;
    Searcher *searcher;
    Thread *thread;
    atomic_bool stop;
} Worker;

struct Workers {
    BookSearch search;
    Monitor *monitor; /* Guards the next six. */
    LeafTask *tasks;
    size_t count;
    size_t claimed;
    size_t done;
    uint32_t busy;
    bool abandoned;
    Worker each[];
};

Workers *workers_create(const BookSearch *search, Error *error)
{
    SearchResources resources = search->resources;
    Workers *const workers = calloc(1, sizeof *workers + resources.threads * sizeof(Worker));
    bool made = workers != NULL && (workers->monitor = monitor_create()) != NULL;
    resources.threads = 1;
    resources.hash_mib = (resources.hash_mib + HASH_DIVISOR - 1) / HASH_DIVISOR;
    for (uint32_t i = 0; made && i < search->resources.threads; i++) {
        Worker *const worker = &workers->each[i];
        workers->search = *search;
        worker->all = workers;
        worker->searcher = searcher_create(search->weights);
        atomic_init(&worker->stop, false);
        made = worker->searcher != NULL;
        if (made) {
            searcher_configure(worker->searcher, resources);
        }
    }
    if (!made) {
        (void)FAIL_MEMORY(error);
        workers_destroy(workers);
        return NULL;
    }
    return workers;
}

void workers_destroy(Workers *workers)
{
    if (workers != NULL) {
        for (uint32_t i = 0; i < workers->search.resources.threads; i++) {
            searcher_destroy(workers->each[i].searcher);
        }
        monitor_destroy(workers->monitor);
        free(workers);
    }
}

static void work(void *argument)
{
    Worker *const worker = argument;
    Workers *const all = worker->all;
    monitor_lock(all->monitor);
    while (!all->abandoned && all->claimed < all->count) {
        LeafTask *const task = &all->tasks[all->claimed++];
        atomic_store(&worker->stop, false);
        monitor_unlock(all->monitor);
        if (task->needs_search) {
            leaf_search(worker->searcher, all->search.depth_max, &worker->stop, task);
        }
        monitor_lock(all->monitor);
        all->done += !task->needs_search;
    }
    all->busy--;
    monitor_wake_all(all->monitor);
    monitor_unlock(all->monitor);
}

/* This and the next are called with the lock held. */
static void abandon(Workers *workers)
{
    workers->abandoned = true;
    for (uint32_t i = 0; i < workers->search.resources.threads; i++) {
        atomic_store(&workers->each[i].stop, true);
    }
}

static void supervise(Workers *workers, WorkersTick *tick, void *context)
{
    const atomic_bool *const stop = workers->search.stop;
    while (workers->busy > 0) {
        if (!tick(workers->done, context) || (stop != NULL && atomic_load(stop))) {
            abandon(workers);
        }
        monitor_wait_for(workers->monitor, TICK_S);
    }
}

bool workers_run(Workers *workers, LeafTask tasks[], size_t count, WorkersTick *tick, void *context,
                 Error *error)
{
    monitor_lock(workers->monitor);
    workers->tasks = tasks;
    workers->count = count;
    workers->claimed = workers->done = 0;
    workers->abandoned = false;
    uint32_t started = 0;
    for (; started < workers->search.resources.threads && started < count; started++) {
        Worker *const worker = &workers->each[started];
        worker->thread = thread_start(work, worker);
        if (worker->thread == NULL) {
            break;
        }
    }
    workers->busy = started;
    supervise(workers, tick, context);
    monitor_unlock(workers->monitor);
    for (uint32_t i = 0; i < started; i++) {
        thread_join(workers->each[i].thread);
    }
    if (started == 0 && count > 0) {
        return FAIL_AS(error, ERROR_SYSTEM, "cannot start a thread");
    }
    return workers->abandoned || workers->done == count || FAIL_MEMORY(error);
}
