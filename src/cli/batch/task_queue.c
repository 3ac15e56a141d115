#include "cli/batch/task_queue.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/integer.h"
#include "platform/job_pool.h"

enum {
    /* Within any of these a search takes milliseconds, too short for threads to share. */
    SHORT_EMPTIES_MAX = 18,
    SHORT_DEPTH_MAX = 14,
    SHORT_NODES_MAX = 1000000,
    /* A short search gains nothing from a larger transposition table. */
    WORKER_MIB_MAX = 16,

    /* Within these it takes microseconds, no more than handing it to a thread and printing it. So
     * such tasks go in bundles. */
    TINY_EMPTIES_MAX = 11,
    TINY_DEPTH_MAX = 6,
    TINY_NODES_MAX = 10000,
    BUNDLE_TASKS_MAX = 64,

    /* How far the other threads may run ahead of a slow position. */
    BUNDLES_PER_THREAD = 16,
};

typedef struct {
    Task *tasks; /* BUNDLE_TASKS_MAX of them, or NULL until they are needed. */
    int32_t count;
    Error warning; /* From the engine that performed them; empty if there was none. */
} Bundle;

struct TaskQueue {
    const Job *job;
    Outflank *engine; /* Works on the caller's thread. */
    bool may_hold_back;
    JobPool *jobs; /* NULL until workers are needed, and if there are none. */
    bool started;
    Bundle *bundles; /* Job n is bundle n % bundle_count. */
    uint64_t bundle_count;
    Task alone;
    Text out;
    TaskTotals printed;
    atomic_bool output_lost;
    uint32_t worker_count;
    Outflank *workers[];
};

static Bundle *open_bundle(const TaskQueue *queue)
{
    const uint64_t job = queue->jobs != NULL ? job_pool_next(queue->jobs) : 0;
    return &queue->bundles[job % queue->bundle_count];
}

static bool flush(TaskQueue *queue)
{
    if (!atomic_load(&queue->output_lost) &&
        !invocation_print(queue->job->invocation, &queue->out)) {
        atomic_store(&queue->output_lost, true);
    }
    return !atomic_load(&queue->output_lost);
}

static void print_answers(TaskQueue *queue, Task tasks[], int32_t count)
{
    for (Task *task = tasks; task < tasks + count; task++) {
        queue->printed.tasks++;
        queue->printed.nodes += task->nodes;
        text_append_bytes(&queue->out, text_string(&task->out), task->out.length);
        queue->out.failed = queue->out.failed || task->out.failed;
        if (task_has_failed(task) && flush(queue)) {
            invocation_bad_input(queue->job->invocation, (uint64_t)task->given.line,
                                 task->error.message);
            queue->printed.faults++;
        }
    }
    (void)flush(queue);
}

static void perform_bundle(const TaskQueue *queue, Bundle *bundle, Outflank *engine)
{
    for (int32_t i = 0; i < bundle->count; i++) {
        task_perform(queue->job, engine, &bundle->tasks[i]);
    }
    const char *const warning = outflank_take_warning(engine);
    error_set(&bundle->warning, "%s", warning != NULL ? warning : "");
}

static void print_bundle(TaskQueue *queue, Bundle *bundle)
{
    if (bundle->warning.message[0] != '\0') {
        (void)fprintf(queue->job->invocation->streams.err, "outflank: %s\n",
                      bundle->warning.message);
    }
    print_answers(queue, bundle->tasks, bundle->count);
    bundle->count = 0;
}

static void run(uint64_t job, uint32_t worker, void *context)
{
    const TaskQueue *const queue = context;
    perform_bundle(queue, &queue->bundles[job % queue->bundle_count], queue->workers[worker]);
}

static void deliver(uint64_t job, void *context)
{
    TaskQueue *const queue = context;
    print_bundle(queue, &queue->bundles[job % queue->bundle_count]);
}

static bool prepare(const Job *job, Outflank *engine)
{
    return !job->searches || outflank_prepare(engine);
}

static bool add_worker(TaskQueue *queue, const char *hash_mib)
{
    Outflank *const engine = outflank_create();
    if (engine == NULL || !invocation_configure(queue->job->invocation, engine) ||
        !outflank_set(engine, "threads", "1") || !outflank_set(engine, "hash", hash_mib) ||
        !outflank_set(engine, "columns", "consecutive") || !prepare(queue->job, engine) ||
        outflank_take_warning(engine) != NULL) {
        outflank_destroy(engine);
        return false;
    }
    queue->workers[queue->worker_count++] = engine;
    return true;
}

/* Makes as many workers as memory allows. The main engine gets its memory first, because it can
 * do everything without them. */
static void start_workers(TaskQueue *queue)
{
    const Invocation *const invocation = queue->job->invocation;
    char hash_mib[16];
    (void)snprintf(
        hash_mib, sizeof hash_mib, "%" PRId32,
        int_clamp((int32_t)(invocation->hash_mib / invocation->threads), 1, WORKER_MIB_MAX));
    queue->started = true;
    if (invocation->threads == 1 || !prepare(queue->job, queue->engine) ||
        invocation_warn(invocation, queue->engine)) {
        return;
    }
    while (queue->worker_count < invocation->threads && add_worker(queue, hash_mib)) {
    }
    if (queue->worker_count > 0) {
        queue->jobs = job_pool_create(&(JobPlan){.workers = queue->worker_count,
                                                 .window = queue->bundle_count,
                                                 .run = run,
                                                 .deliver = deliver,
                                                 .context = queue});
    }
    if (queue->worker_count < invocation->threads) {
        (void)fputs("outflank: could not start every thread; going on with fewer\n",
                    invocation->streams.err);
    }
}

static void send_bundle(TaskQueue *queue)
{
    Bundle *const bundle = open_bundle(queue);
    if (bundle->count == 0) {
        return;
    }
    if (!queue->started) {
        start_workers(queue);
    }
    if (queue->jobs != NULL) {
        job_pool_add(queue->jobs);
    } else {
        perform_bundle(queue, bundle, queue->engine);
        print_bundle(queue, bundle);
    }
}

/* Performs a task on this thread, once all before it are printed. */
static void perform_alone(TaskQueue *queue, const OutflankPosition *position)
{
    send_bundle(queue);
    if (queue->jobs != NULL) {
        job_pool_drain(queue->jobs);
    }
    if (!atomic_load(&queue->output_lost)) {
        task_start(&queue->alone, position);
        task_perform_watched(queue->job, queue->engine, &queue->alone);
        atomic_store(&queue->output_lost, outflank_is_stopped(queue->engine));
        invocation_warn(queue->job->invocation, queue->engine);
        print_answers(queue, &queue->alone, 1);
    }
}

TaskQueue *task_queue_create(const Job *job, Outflank *engine, bool may_hold_back)
{
    const uint32_t threads = job->invocation->threads;
    TaskQueue *const queue = calloc(1, sizeof *queue + threads * sizeof(Outflank *));
    if (queue == NULL ||
        (queue->bundles = calloc(threads, BUNDLES_PER_THREAD * sizeof(Bundle))) == NULL) {
        free(queue);
        return NULL;
    }
    queue->job = job;
    queue->engine = engine;
    queue->may_hold_back = may_hold_back;
    queue->bundle_count = (uint64_t)threads * BUNDLES_PER_THREAD;
    return queue;
}

static bool is_within(const Job *job, const OutflankPosition *position, int32_t empties,
                      int64_t depth, int64_t nodes)
{
    return !job->searches || position->error != NULL || position->empties <= empties ||
           (job->depth > 0 && job->depth <= depth) || (job->nodes > 0 && job->nodes <= nodes);
}

bool task_queue_add(TaskQueue *queue, const OutflankPosition *position)
{
    const Job *const job = queue->job;
    Bundle *const bundle = open_bundle(queue);
    if (bundle->tasks == NULL) {
        bundle->tasks = calloc(BUNDLE_TASKS_MAX, sizeof(Task));
    }
    if (bundle->tasks == NULL ||
        !is_within(job, position, SHORT_EMPTIES_MAX, SHORT_DEPTH_MAX, SHORT_NODES_MAX)) {
        perform_alone(queue, position);
        return !atomic_load(&queue->output_lost);
    }
    task_start(&bundle->tasks[bundle->count++], position);
    if (!queue->may_hold_back || bundle->count == BUNDLE_TASKS_MAX ||
        !is_within(job, position, TINY_EMPTIES_MAX, TINY_DEPTH_MAX, TINY_NODES_MAX)) {
        send_bundle(queue);
    }
    return !atomic_load(&queue->output_lost);
}

TaskTotals task_queue_finish(TaskQueue *queue)
{
    send_bundle(queue);
    job_pool_destroy(queue->jobs);
    for (uint32_t i = 0; i < queue->worker_count; i++) {
        outflank_destroy(queue->workers[i]);
    }
    for (Bundle *bundle = queue->bundles; bundle < queue->bundles + queue->bundle_count; bundle++) {
        for (int32_t i = 0; bundle->tasks != NULL && i < BUNDLE_TASKS_MAX; i++) {
            task_release(&bundle->tasks[i]);
        }
        free(bundle->tasks);
    }
    TaskTotals totals = queue->printed;
    totals.output_lost = atomic_load(&queue->output_lost);
    task_release(&queue->alone);
    text_release(&queue->out);
    free(queue->bundles);
    free(queue);
    return totals;
}
