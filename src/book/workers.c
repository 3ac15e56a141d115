#include "book/workers.h"

#include <stdlib.h>

#include "platform/job_pool.h"

/* Each worker's table is `hash` divided by this, whatever the number of workers, because the size
 * of a table can change a search's result. */
enum { HASH_DIVISOR = 8 };

typedef struct {
    Searcher *searcher;
    atomic_bool stop;
} Worker;

struct Workers {
    BookSearch search;
    Worker each[];
};

typedef struct {
    Workers *workers;
    LeafTask *tasks;
    WorkersTick *tick;
    void *context;
    atomic_size_t done;
    atomic_bool abandoned;
} Run;

Workers *workers_create(const BookSearch *search, Error *error)
{
    SearchResources resources = search->resources;
    Workers *const workers = calloc(1, sizeof *workers + resources.threads * sizeof(Worker));
    bool made = workers != NULL;
    resources.threads = 1;
    resources.hash_mib = (resources.hash_mib + HASH_DIVISOR - 1) / HASH_DIVISOR;
    for (uint32_t i = 0; made && i < search->resources.threads; i++) {
        Worker *const worker = &workers->each[i];
        workers->search = *search;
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
        free(workers);
    }
}

static void search_leaf(uint64_t job, uint32_t worker_index, void *context)
{
    Run *const run = context;
    Worker *const worker = &run->workers->each[worker_index];
    LeafTask *const task = &run->tasks[job];

    /* Cleared before `abandoned` is read, so that a stop from watch() cannot be missed. */
    atomic_store(&worker->stop, false);
    if (task->needs_search && !atomic_load(&run->abandoned)) {
        leaf_search(worker->searcher, run->workers->search.depth_max, &worker->stop, task);
    }
    atomic_fetch_add(&run->done, !task->needs_search);
}

static void watch(void *context)
{
    Run *const run = context;
    const BookSearch *const search = &run->workers->search;
    if (!run->tick(atomic_load(&run->done), run->context) ||
        (search->stop != NULL && atomic_load(search->stop))) {
        atomic_store(&run->abandoned, true);
        for (uint32_t i = 0; i < search->resources.threads; i++) {
            atomic_store(&run->workers->each[i].stop, true);
        }
    }
}

bool workers_run(Workers *workers, LeafTask tasks[], size_t count, WorkersTick *tick, void *context,
                 Error *error)
{
    Run run = {.workers = workers, .tasks = tasks, .tick = tick, .context = context};
    JobPool *const pool = job_pool_create(&(JobPlan){.workers = workers->search.resources.threads,
                                                     .window = count + 1,
                                                     .run = search_leaf,
                                                     .watch = watch,
                                                     .context = &run});
    if (pool == NULL) {
        return FAIL_MEMORY(error);
    }
    watch(&run);
    for (size_t i = 0; i < count && !atomic_load(&run.abandoned); i++) {
        job_pool_add(pool);
    }
    job_pool_destroy(pool);
    return atomic_load(&run.abandoned) || atomic_load(&run.done) == count || FAIL_MEMORY(error);
}
