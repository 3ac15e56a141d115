#include "cli/batch/pool.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/integer.h"
#include "platform/job_pool.h"

enum {
    /* Up to here a solve takes milliseconds, too short for threads to share. */
    SMALL_EMPTIES_MAX = 18,
    /* More table than that is of no use to such a solve. */
    WORKER_MIB_MAX = 16,
    /* How far the others may run ahead of a slow position. */
    SLOTS_PER_THREAD = 16,
};

typedef struct {
    Task task;
    Error warning; /* From the engine that performed it; empty if there was none. */
} Slot;

struct TaskPool {
    const Job *job;
    Outflank *engine; /* Takes the large positions, on the caller's thread. */
    JobPool *jobs;    /* NULL until workers are needed, and if there are none. */
    bool started;
    Slot *slots; /* Job n is in slot n % slot_count. */
    uint64_t slot_count;
    TaskTotals printed;
    atomic_bool output_lost;
    uint32_t worker_count;
    Outflank *workers[];
};

static Slot *next_slot(const TaskPool *pool)
{
    return &pool->slots[pool->jobs != NULL ? job_pool_next(pool->jobs) % pool->slot_count : 0];
}

static void print_answer(TaskPool *pool, Task *task)
{
    const Invocation *const invocation = pool->job->invocation;
    pool->printed.tasks++;
    pool->printed.nodes += task->nodes;
    if (atomic_load(&pool->output_lost) || !invocation_print(invocation, &task->out)) {
        atomic_store(&pool->output_lost, true);
    } else if (task->error.message[0] != '\0') {
        invocation_bad_input(invocation, task->input_line, task->error.message);
        pool->printed.faults++;
    }
}

static void run(uint64_t job, uint32_t worker, void *context)
{
    const TaskPool *const pool = context;
    Slot *const slot = &pool->slots[job % pool->slot_count];
    task_perform(pool->job, pool->workers[worker], &slot->task);
    const char *const warning = outflank_take_warning(pool->workers[worker]);
    error_set(&slot->warning, "%s", warning != NULL ? warning : "");
}

static void deliver(uint64_t job, void *context)
{
    TaskPool *const pool = context;
    Slot *const slot = &pool->slots[job % pool->slot_count];
    if (slot->warning.message[0] != '\0') {
        (void)fprintf(pool->job->invocation->streams.err, "outflank: %s\n", slot->warning.message);
    }
    print_answer(pool, &slot->task);
}

static bool add_worker(TaskPool *pool, const char *hash_mib)
{
    Outflank *const engine = outflank_create();
    if (engine == NULL || !invocation_configure(pool->job->invocation, engine) ||
        !outflank_set(engine, "threads", "1") || !outflank_set(engine, "hash", hash_mib) ||
        !outflank_prepare(engine) || outflank_take_warning(engine) != NULL) {
        outflank_destroy(engine);
        return false;
    }
    pool->workers[pool->worker_count++] = engine;
    return true;
}

/* Makes as many workers as memory allows. The main engine gets its memory first, because it can
 * do everything without them. */
static void start_workers(TaskPool *pool)
{
    const Invocation *const invocation = pool->job->invocation;
    char hash_mib[16];
    (void)snprintf(
        hash_mib, sizeof hash_mib, "%" PRId32,
        int_clamp((int32_t)(invocation->hash_mib / invocation->threads), 1, WORKER_MIB_MAX));
    pool->started = true;
    if (invocation->threads == 1 || !outflank_prepare(pool->engine) ||
        invocation_warn(invocation, pool->engine)) {
        return;
    }
    while (pool->worker_count < invocation->threads && add_worker(pool, hash_mib)) {
    }
    if (pool->worker_count > 0) {
        pool->jobs = job_pool_create(&(JobPlan){.workers = pool->worker_count,
                                                .window = pool->slot_count,
                                                .run = run,
                                                .deliver = deliver,
                                                .context = pool});
    }
    if (pool->worker_count < invocation->threads) {
        (void)fputs("outflank: could not start every thread; going on with fewer\n",
                    invocation->streams.err);
    }
}

/* Performs `task` on this thread, once all before it are printed. */
static void perform_alone(TaskPool *pool, Task *task)
{
    if (pool->jobs != NULL) {
        job_pool_drain(pool->jobs);
    }
    if (task->error.message[0] == '\0' && !atomic_load(&pool->output_lost)) {
        task_perform_watched(pool->job, pool->engine, task);
        atomic_store(&pool->output_lost, outflank_is_stopped(pool->engine));
    }
    invocation_warn(pool->job->invocation, pool->engine);
    print_answer(pool, task);
}

TaskPool *task_pool_create(const Job *job, Outflank *engine)
{
    const uint32_t threads = job->invocation->threads;
    TaskPool *const pool = calloc(1, sizeof *pool + threads * sizeof(Outflank *));
    if (pool == NULL || (pool->slots = calloc(threads, SLOTS_PER_THREAD * sizeof(Slot))) == NULL) {
        free(pool);
        return NULL;
    }
    pool->job = job;
    pool->engine = engine;
    pool->slot_count = (uint64_t)threads * SLOTS_PER_THREAD;
    return pool;
}

Task *task_pool_next(TaskPool *pool)
{
    Task *const task = &next_slot(pool)->task;
    text_clear(&task->comment);
    task->nodes = 0;
    task->error.message[0] = '\0';
    return task;
}

bool task_pool_submit(TaskPool *pool)
{
    Task *const task = &next_slot(pool)->task;
    const bool for_worker =
        pool->job->searches && task->error.message[0] == '\0' &&
        position_empties(&task->problem.rules, &task->problem.position) <= SMALL_EMPTIES_MAX;
    if (for_worker && !pool->started) {
        start_workers(pool);
    }
    if (for_worker && pool->jobs != NULL) {
        job_pool_add(pool->jobs);
    } else {
        perform_alone(pool, task);
    }
    return !atomic_load(&pool->output_lost);
}

TaskTotals task_pool_finish(TaskPool *pool)
{
    job_pool_destroy(pool->jobs);
    for (uint32_t i = 0; i < pool->worker_count; i++) {
        outflank_destroy(pool->workers[i]);
    }
    for (uint64_t i = 0; i < pool->slot_count; i++) {
        text_release(&pool->slots[i].task.comment);
        text_release(&pool->slots[i].task.out);
    }
    TaskTotals totals = pool->printed;
    totals.output_lost = atomic_load(&pool->output_lost);
    free(pool->slots);
    free(pool);
    return totals;
}
