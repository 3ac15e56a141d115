#include "cli/batch/pool.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/integer.h"
#include "platform/thread.h"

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
    bool done;
} Slot;

typedef struct {
    TaskPool *pool;
    Outflank *engine;
    Thread *thread;
} Worker;

/* Task n is in slot n % slot_count, and the number printed <= taken <= added. */
struct TaskPool {
    const Job *job;
    Outflank *engine;
    Worker *workers;
    uint32_t worker_count;
    bool started;
    Slot *slots;
    uint64_t slot_count;

    Monitor *monitor; /* Guards the rest, and the streams. */
    uint64_t added;
    uint64_t taken;
    TaskTotals printed;
    bool closed;
};

static Slot *slot_of(const TaskPool *pool, uint64_t number)
{
    return &pool->slots[number % pool->slot_count];
}

/* Marks a task done, and prints every answer whose turn has come. Requires the lock. */
static void complete(TaskPool *pool, Slot *slot, Outflank *engine)
{
    const Invocation *const invocation = pool->job->invocation;
    TaskTotals *const printed = &pool->printed;
    invocation_warn(invocation, engine);
    slot->done = true;
    for (; printed->tasks < pool->taken && slot_of(pool, printed->tasks)->done; printed->tasks++) {
        Task *const task = &slot_of(pool, printed->tasks)->task;
        printed->nodes += task->nodes;
        printed->output_lost = printed->output_lost || !invocation_print(invocation, &task->out);
        if (task->error.message[0] != '\0' && !printed->output_lost) {
            invocation_bad_input(invocation, task->input_line, task->error.message);
            printed->faults++;
        }
    }
    monitor_wake_all(pool->monitor);
}

static void work(void *argument)
{
    const Worker *const worker = argument;
    TaskPool *const pool = worker->pool;
    monitor_lock(pool->monitor);
    while (pool->taken < pool->added || !pool->closed) {
        if (pool->taken == pool->added) {
            monitor_wait(pool->monitor);
            continue;
        }
        Slot *const slot = slot_of(pool, pool->taken++);
        monitor_unlock(pool->monitor);
        task_perform(pool->job, worker->engine, &slot->task);
        monitor_lock(pool->monitor);
        complete(pool, slot, worker->engine);
    }
    monitor_unlock(pool->monitor);
}

static bool start_worker(TaskPool *pool, const char *hash_mib)
{
    Worker *const worker = &pool->workers[pool->worker_count];
    Outflank *const engine = outflank_create();
    *worker = (Worker){.pool = pool, .engine = engine};
    if (engine != NULL && invocation_configure(pool->job->invocation, engine) &&
        outflank_set(engine, "threads", "1") && outflank_set(engine, "hash", hash_mib) &&
        outflank_prepare(engine) && outflank_take_warning(engine) == NULL) {
        worker->thread = thread_start(work, worker);
    }
    if (worker->thread == NULL) {
        outflank_destroy(engine);
        return false;
    }
    pool->worker_count++;
    return true;
}

/* Starts as many as can be had. The pool's own engine is prepared first, because it can do
 * everything without them. */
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
    while (pool->worker_count < invocation->threads) {
        if (!start_worker(pool, hash_mib)) {
            (void)fputs("outflank: could not start every thread; going on with fewer\n",
                        invocation->streams.err);
            break;
        }
    }
}

/* Does the task in `slot` on this thread, once all before it are printed. Requires the lock. */
static void perform_alone(TaskPool *pool, Slot *slot)
{
    while (pool->printed.tasks < pool->added) {
        monitor_wait(pool->monitor);
    }
    pool->added++;
    pool->taken++;
    if (slot->task.error.message[0] == '\0' && !pool->printed.output_lost) {
        task_perform_watched(pool->job, pool->engine, &slot->task);
        pool->printed.output_lost = outflank_is_stopped(pool->engine);
    }
    complete(pool, slot, pool->engine);
}

static void destroy(TaskPool *pool)
{
    monitor_destroy(pool->monitor);
    free(pool->slots);
    free(pool->workers);
    free(pool);
}

TaskPool *task_pool_create(const Job *job, Outflank *engine)
{
    const uint32_t threads = job->invocation->threads;
    TaskPool *const pool = malloc(sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (TaskPool){
        .job = job,
        .engine = engine,
        .workers = calloc(threads, sizeof(Worker)),
        .slots = calloc(threads, SLOTS_PER_THREAD * sizeof(Slot)),
        .slot_count = (uint64_t)threads * SLOTS_PER_THREAD,
        .monitor = monitor_create(),
    };
    if (pool->workers == NULL || pool->slots == NULL || pool->monitor == NULL) {
        destroy(pool);
        return NULL;
    }
    return pool;
}

Task *task_pool_next(TaskPool *pool)
{
    /* Only this thread changes `added`, and task_pool_submit() has left that slot free. */
    Slot *const slot = slot_of(pool, pool->added);
    slot->done = false;
    text_clear(&slot->task.comment);
    slot->task.nodes = 0;
    slot->task.error.message[0] = '\0';
    return &slot->task;
}

bool task_pool_submit(TaskPool *pool)
{
    Slot *const slot = slot_of(pool, pool->added);
    const Problem *const problem = &slot->task.problem;
    const bool for_worker =
        pool->job->searches && slot->task.error.message[0] == '\0' &&
        position_empties(&problem->rules, &problem->position) <= SMALL_EMPTIES_MAX;
    monitor_lock(pool->monitor);
    if (for_worker && !pool->started) {
        start_workers(pool);
    }
    if (for_worker && pool->worker_count > 0) {
        pool->added++;
        monitor_wake_all(pool->monitor);
    } else {
        perform_alone(pool, slot);
    }
    while (pool->added - pool->printed.tasks == pool->slot_count) {
        monitor_wait(pool->monitor);
    }
    const bool wanted = !pool->printed.output_lost;
    monitor_unlock(pool->monitor);
    return wanted;
}

TaskTotals task_pool_finish(TaskPool *pool)
{
    monitor_lock(pool->monitor);
    pool->closed = true;
    monitor_wake_all(pool->monitor);
    monitor_unlock(pool->monitor);
    for (uint32_t i = 0; i < pool->worker_count; i++) {
        thread_join(pool->workers[i].thread);
        outflank_destroy(pool->workers[i].engine);
    }
    for (uint64_t i = 0; i < pool->slot_count; i++) {
        text_release(&pool->slots[i].task.comment);
        text_release(&pool->slots[i].task.out);
    }
    const TaskTotals totals = pool->printed;
    destroy(pool);
    return totals;
}
