#include "cli/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "platform/console.h"
#include "platform/thread.h"
#include "platform/time.h"
#include "record/notation.h"

enum {
    /* Up to here a solve takes milliseconds, too short for threads to share. */
    SMALL_EMPTIES_MAX = 18,
    /* More table than that is of no use to such a solve. */
    HAND_MIB_MAX = 16,
    /* How far the others may run ahead of a slow position. */
    SLOTS_PER_THREAD = 16,
};

typedef struct Batch Batch;

typedef struct {
    Task task;
    bool done;
} Slot;

typedef struct {
    Batch *batch;
    Outflank *engine;
    Thread *thread;
} Hand;

/* Task n is in slot n % slot_count, and printed <= taken <= added. */
struct Batch {
    const Invocation *invocation;
    TaskHandler *handle;
    Outflank *engine; /* For the large positions, on the reading thread. */
    Hand *hands;
    uint32_t hand_count;
    bool hired;
    Slot *slots;
    uint64_t slot_count;

    Monitor *monitor; /* Guards the rest, and the streams. */
    uint64_t added;
    uint64_t taken;
    uint64_t printed;
    uint64_t nodes;
    uint64_t faults;
    bool closed;
    bool output_lost;
};

static Slot *slot_of(const Batch *batch, uint64_t number)
{
    return &batch->slots[number % batch->slot_count];
}

static void perform(const Batch *batch, Outflank *engine, const OutflankRequest *request,
                    Task *task)
{
    const int32_t size = task->problem.rules.size;
    Text text = {0};
    if (size != outflank_size(engine)) {
        text_printf(&text, "%" PRId32, size);
        outflank_set(engine, "size", text_string(&text));
        text_clear(&text);
    }
    notation_append_position(&text, size, &task->problem.position);
    outflank_clear_cache(engine);
    if (outflank_set_position(engine, text_string(&text))) {
        batch->handle(batch->invocation, engine, request, task);
    } else {
        error_set(&task->error, "%s", outflank_error(engine));
    }
    text_release(&text);
}

/* Marks a task done, and prints every answer whose turn has come. Requires the lock. */
static void complete(Batch *batch, Slot *slot, Outflank *engine)
{
    const Invocation *const invocation = batch->invocation;
    invocation_warn(invocation, engine);
    slot->done = true;
    for (; batch->printed < batch->taken && slot_of(batch, batch->printed)->done;
         batch->printed++) {
        Task *const task = &slot_of(batch, batch->printed)->task;
        batch->nodes += task->nodes;
        batch->output_lost = batch->output_lost || !invocation_print(invocation, &task->out);
        if (task->error.message[0] != '\0' && !batch->output_lost) {
            invocation_bad_input(invocation, task->input_line, task->error.message);
            batch->faults++;
        }
    }
    monitor_wake_all(batch->monitor);
}

static void work(void *argument)
{
    const Hand *const hand = argument;
    Batch *const batch = hand->batch;
    monitor_lock(batch->monitor);
    while (batch->taken < batch->added || !batch->closed) {
        if (batch->taken == batch->added) {
            monitor_wait(batch->monitor);
            continue;
        }
        Slot *const slot = slot_of(batch, batch->taken++);
        monitor_unlock(batch->monitor);
        perform(batch, hand->engine, NULL, &slot->task);
        monitor_lock(batch->monitor);
        complete(batch, slot, hand->engine);
    }
    monitor_unlock(batch->monitor);
}

/* Has `engine` take its table and threads now, and warn if they are short. */
static bool equip(Outflank *engine)
{
    OutflankResult result;
    outflank_stop(engine);
    const bool searched = outflank_hint(engine, NULL, &result);
    outflank_resume(engine);
    return searched;
}

static bool hire_one(Batch *batch, const char *hash_mib)
{
    Hand *const hand = &batch->hands[batch->hand_count];
    *hand = (Hand){.batch = batch, .engine = outflank_create()};
    if (hand->engine != NULL && invocation_configure(batch->invocation, hand->engine) &&
        outflank_set(hand->engine, "threads", "1") &&
        outflank_set(hand->engine, "hash", hash_mib) && equip(hand->engine) &&
        outflank_take_warning(hand->engine) == NULL) {
        hand->thread = thread_start(work, hand);
    }
    if (hand->thread == NULL) {
        outflank_destroy(hand->engine);
        return false;
    }
    batch->hand_count++;
    return true;
}

/* Starts as many hands as can be had. The reading thread is equipped first, because it can do
 * everything without them. */
static void hire(Batch *batch)
{
    const SearchResources *const resources = &batch->invocation->options.resources;
    char hash_mib[16];
    (void)snprintf(hash_mib, sizeof hash_mib, "%" PRId32,
                   int_clamp((int32_t)(resources->hash_mib / resources->threads), 1, HAND_MIB_MAX));
    batch->hired = true;
    if (resources->threads == 1 || !equip(batch->engine) ||
        invocation_warn(batch->invocation, batch->engine)) {
        return;
    }
    while (batch->hand_count < resources->threads) {
        if (!hire_one(batch, hash_mib)) {
            (void)fputs("outflank: could not start every thread; going on with fewer\n",
                        batch->invocation->streams.err);
            break;
        }
    }
}

typedef struct {
    const Batch *batch;
    const Task *task;
    bool shown;
} Progress;

static void watch_progress(const OutflankResult *so_far, void *context)
{
    Progress *const progress = context;
    const Streams *const streams = &progress->batch->invocation->streams;
    const OutflankLine *const best = &so_far->lines[0];
    if (so_far->seconds < 0.1) {
        return;
    }
    if (console_is_abandoned(streams->out)) {
        outflank_stop(progress->batch->engine);
    } else if (console_is_terminal(streams->err)) {
        (void)fprintf(streams->err,
                      "\rline %" PRIu64 ": depth %" PRId32 " at %" PRId32 "%%, %s %s, %.1f s\x1B[K",
                      progress->task->input_line, best->depth, best->certainty_percent,
                      notation_square(progress->task->problem.rules.size, best->moves[0]).text,
                      notation_score(best->score, best->exact).text, so_far->seconds);
        progress->shown = true;
    }
}

/* Does the task in `slot` on this thread, once all before it are printed. Requires the lock. */
static void perform_alone(Batch *batch, Slot *slot)
{
    while (batch->printed < batch->added) {
        monitor_wait(batch->monitor);
    }
    batch->added++;
    batch->taken++;
    if (slot->task.error.message[0] == '\0' && !batch->output_lost) {
        Progress progress = {.batch = batch, .task = &slot->task};
        const OutflankRequest request = {.progress = watch_progress, .context = &progress};
        perform(batch, batch->engine, &request, &slot->task);
        (void)fputs(progress.shown ? "\r\x1B[K" : "", batch->invocation->streams.err);
        batch->output_lost = outflank_is_stopped(batch->engine);
    }
    complete(batch, slot, batch->engine);
}

/* Returns false when there is no point in reading on. */
static bool submit(Batch *batch, Slot *slot, ReadStatus status)
{
    const Problem *const problem = &slot->task.problem;
    const bool small = status == READ_OK &&
                       position_empties(&problem->rules, &problem->position) <= SMALL_EMPTIES_MAX;
    monitor_lock(batch->monitor);
    if (small && !batch->hired) {
        hire(batch);
    }
    if (small && batch->hand_count > 0) {
        batch->added++;
        monitor_wake_all(batch->monitor);
    } else {
        perform_alone(batch, slot);
    }
    while (batch->added - batch->printed == batch->slot_count) {
        monitor_wait(batch->monitor);
    }
    const bool wanted = !batch->output_lost;
    monitor_unlock(batch->monitor);
    return wanted;
}

static void read_tasks(Batch *batch, FILE *file, Shard shard)
{
    ObfReader reader = obf_reader_start(file, &batch->invocation->rules);
    for (uint64_t item = 0;; item++) {
        /* Only this thread changes `added`, and submit() has left that slot free. */
        Slot *const slot = slot_of(batch, batch->added);
        Error error = {.code = ERROR_NONE};
        const ReadStatus status = obf_reader_next(&reader, &slot->task.problem, &error);
        if (status == READ_END) {
            break;
        }
        slot->done = false;
        slot->task.input_line = reader.lines.number;
        slot->task.nodes = 0;
        error_set(&slot->task.error, "%s", status == READ_BAD ? error.message : "");
        if (shard_holds(shard, item) && !submit(batch, slot, status)) {
            break;
        }
    }
    obf_reader_release(&reader);
}

static void dismiss(Batch *batch)
{
    monitor_lock(batch->monitor);
    batch->closed = true;
    monitor_wake_all(batch->monitor);
    monitor_unlock(batch->monitor);
    for (uint32_t i = 0; i < batch->hand_count; i++) {
        thread_join(batch->hands[i].thread);
        outflank_destroy(batch->hands[i].engine);
    }
    for (uint64_t i = 0; i < batch->slot_count; i++) {
        text_release(&batch->slots[i].task.out);
    }
}

static ExitStatus run_file(Batch *batch, FILE *file, Shard shard)
{
    const Invocation *const invocation = batch->invocation;
    if (batch->hands == NULL || batch->slots == NULL || batch->monitor == NULL) {
        return invocation_bad_input(invocation, 0, "out of memory");
    }
    const double start_s = time_now_s();
    read_tasks(batch, file, shard);
    dismiss(batch);
    if (console_is_terminal(invocation->streams.err)) {
        (void)fprintf(invocation->streams.err,
                      "%" PRIu64 " positions, %" PRIu64 " faults, %" PRIu64 " nodes in %.3f s\n",
                      batch->printed, batch->faults, batch->nodes, time_now_s() - start_s);
    }
    return batch->faults > 0 || batch->output_lost ? STATUS_BAD_INPUT : STATUS_DONE;
}

ExitStatus batch_run(const Invocation *invocation, TaskHandler *handle)
{
    Shard shard = {.count = 1};
    if (!invocation_shard(invocation, &shard)) {
        return STATUS_WRONG_USAGE;
    }
    const uint32_t threads = invocation->options.resources.threads;
    Batch batch = {
        .invocation = invocation,
        .handle = handle,
        .engine = invocation_engine(invocation),
        .hands = calloc(threads, sizeof(Hand)),
        .slots = calloc(threads, SLOTS_PER_THREAD * sizeof(Slot)),
        .slot_count = (uint64_t)threads * SLOTS_PER_THREAD,
        .monitor = monitor_create(),
    };
    FILE *const file =
        batch.engine != NULL ? invocation_open(invocation, invocation->operands[0]) : NULL;
    const ExitStatus status = file != NULL ? run_file(&batch, file, shard) : STATUS_BAD_INPUT;
    invocation_close(invocation, file);
    monitor_destroy(batch.monitor);
    free(batch.slots);
    free(batch.hands);
    outflank_destroy(batch.engine);
    return status;
}
