#include "cli/batch/task_queue.h"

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

struct TaskQueue {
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

static Slot *next_slot(const TaskQueue *queue)
{
    return &queue->slots[queue->jobs != NULL ? job_pool_next(queue->jobs) % queue->slot_count : 0];
}

static void print_answer(TaskQueue *queue, Task *task)
{
    const Invocation *const invocation = queue->job->invocation;
    queue->printed.tasks++;
    queue->printed.nodes += task->nodes;
    if (atomic_load(&queue->output_lost) || !invocation_print(invocation, &task->out)) {
        atomic_store(&queue->output_lost, true);
    } else if (task->error.message[0] != '\0') {
        invocation_bad_input(invocation, task->input_line, task->error.message);
        queue->printed.faults++;
    }
}

static void run(uint64_t job, uint32_t worker, void *context)
{
    const TaskQueue *const queue = context;
    Slot *const slot = &queue->slots[job % queue->slot_count];
    task_perform(queue->job, queue->workers[worker], &slot->task);
    const char *const warning = outflank_take_warning(queue->workers[worker]);
    error_set(&slot->warning, "%s", warning != NULL ? warning : "");
}

static void deliver(uint64_t job, void *context)
{
    TaskQueue *const queue = context;
    Slot *const slot = &queue->slots[job % queue->slot_count];
    if (slot->warning.message[0] != '\0') {
        (void)fprintf(queue->job->invocation->streams.err, "outflank: %s\n", slot->warning.message);
    }
    print_answer(queue, &slot->task);
}

static bool add_worker(TaskQueue *queue, const char *hash_mib)
{
    Outflank *const engine = outflank_create();
    if (engine == NULL || !invocation_configure(queue->job->invocation, engine) ||
        !outflank_set(engine, "threads", "1") || !outflank_set(engine, "hash", hash_mib) ||
        !outflank_prepare(engine) || outflank_take_warning(engine) != NULL) {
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
    if (invocation->threads == 1 || !outflank_prepare(queue->engine) ||
        invocation_warn(invocation, queue->engine)) {
        return;
    }
    while (queue->worker_count < invocation->threads && add_worker(queue, hash_mib)) {
    }
    if (queue->worker_count > 0) {
        queue->jobs = job_pool_create(&(JobPlan){.workers = queue->worker_count,
                                                 .window = queue->slot_count,
                                                 .run = run,
                                                 .deliver = deliver,
                                                 .context = queue});
    }
    if (queue->worker_count < invocation->threads) {
        (void)fputs("outflank: could not start every thread; going on with fewer\n",
                    invocation->streams.err);
    }
}

/* Performs `task` on this thread, once all before it are printed. */
static void perform_alone(TaskQueue *queue, Task *task)
{
    if (queue->jobs != NULL) {
        job_pool_drain(queue->jobs);
    }
    if (task->error.message[0] == '\0' && !atomic_load(&queue->output_lost)) {
        task_perform_watched(queue->job, queue->engine, task);
        atomic_store(&queue->output_lost, outflank_is_stopped(queue->engine));
    }
    invocation_warn(queue->job->invocation, queue->engine);
    print_answer(queue, task);
}

TaskQueue *task_queue_create(const Job *job, Outflank *engine)
{
    const uint32_t threads = job->invocation->threads;
    TaskQueue *const queue = calloc(1, sizeof *queue + threads * sizeof(Outflank *));
    if (queue == NULL ||
        (queue->slots = calloc(threads, SLOTS_PER_THREAD * sizeof(Slot))) == NULL) {
        free(queue);
        return NULL;
    }
    queue->job = job;
    queue->engine = engine;
    queue->slot_count = (uint64_t)threads * SLOTS_PER_THREAD;
    return queue;
}

Task *task_queue_next(TaskQueue *queue)
{
    Task *const task = &next_slot(queue)->task;
    text_clear(&task->comment);
    task->nodes = 0;
    task->error.message[0] = '\0';
    return task;
}

bool task_queue_submit(TaskQueue *queue)
{
    Task *const task = &next_slot(queue)->task;
    const bool for_worker =
        queue->job->searches && task->error.message[0] == '\0' &&
        position_empties(&task->problem.rules, &task->problem.position) <= SMALL_EMPTIES_MAX;
    if (for_worker && !queue->started) {
        start_workers(queue);
    }
    if (for_worker && queue->jobs != NULL) {
        job_pool_add(queue->jobs);
    } else {
        perform_alone(queue, task);
    }
    return !atomic_load(&queue->output_lost);
}

TaskTotals task_queue_finish(TaskQueue *queue)
{
    job_pool_destroy(queue->jobs);
    for (uint32_t i = 0; i < queue->worker_count; i++) {
        outflank_destroy(queue->workers[i]);
    }
    for (uint64_t i = 0; i < queue->slot_count; i++) {
        text_release(&queue->slots[i].task.comment);
        text_release(&queue->slots[i].task.out);
    }
    TaskTotals totals = queue->printed;
    totals.output_lost = atomic_load(&queue->output_lost);
    free(queue->slots);
    free(queue);
    return totals;
}
