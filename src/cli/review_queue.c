#include "cli/review_queue.h"

#include <inttypes.h>
#include <stdlib.h>

#include "platform/thread.h"
#include "report/listing.h"

/* Finished games wait in their slots, so that a slow one does not idle the other threads. */
enum { SLOTS_PER_THREAD = 3 };

typedef struct {
    ReviewQueue *queue;
    Outflank *engine; /* Made when it is first needed. */
    Thread *thread;
    Report report;
    int64_t turn;
    bool announced;
    int32_t dots_due;
} Slot;

struct ReviewQueue {
    const Invocation *invocation;
    ReviewDelivery *deliver;
    void *context;
    int64_t added;
    int64_t slot_count;

    Monitor *monitor; /* Guards the next three, and which slots have an engine. */
    int64_t turn;     /* Of the game to be delivered next, which alone may use the streams. */
    uint32_t searching;
    bool given_up;
    Slot slots[];
};

ReviewQueue *review_queue_create(const Invocation *invocation, ReviewDelivery *deliver,
                                 void *context)
{
    const size_t slot_count = (size_t)invocation->threads * SLOTS_PER_THREAD;
    ReviewQueue *const queue = calloc(1, sizeof *queue + slot_count * sizeof queue->slots[0]);
    if (queue == NULL || (queue->monitor = monitor_create()) == NULL) {
        free(queue);
        (void)invocation_bad_input(invocation, 0, "out of memory");
        return NULL;
    }
    queue->invocation = invocation;
    queue->deliver = deliver;
    queue->context = context;
    queue->slot_count = (int64_t)slot_count;
    return queue;
}

static void give_up(ReviewQueue *queue)
{
    monitor_lock(queue->monitor);
    queue->given_up = true;
    for (int64_t i = 0; i < queue->slot_count; i++) {
        if (queue->slots[i].engine != NULL) {
            outflank_stop(queue->slots[i].engine);
        }
    }
    monitor_unlock(queue->monitor);
}

/* Catches up with what the game could not show before its turn. */
static void show_progress(Slot *slot)
{
    FILE *const err = slot->queue->invocation->streams.err;
    if (!slot->announced) {
        Text number = {0};
        listing_write_number(&number, &slot->report);
        (void)fprintf(err, "Reviewing game %s ", text_string(&number));
        text_release(&number);
        slot->announced = true;
    }
    for (; slot->dots_due > 0; slot->dots_due--) {
        (void)fputc('.', err);
    }
    (void)fflush(err);
}

static void count_position(int32_t history_length, double black_score, void *context)
{
    (void)history_length;
    (void)black_score;
    Slot *const slot = context;
    ReviewQueue *const queue = slot->queue;
    monitor_lock(queue->monitor);
    const bool in_turn = queue->turn == slot->turn && !queue->given_up;
    monitor_unlock(queue->monitor);
    slot->dots_due++;
    if (in_turn) {
        show_progress(slot);
    }
}

static bool deliver(Slot *slot)
{
    const ReviewQueue *const queue = slot->queue;
    show_progress(slot);
    (void)fputc('\n', queue->invocation->streams.err);
    (void)invocation_warn(queue->invocation, slot->engine);
    if (slot->report.review == NULL) {
        (void)invocation_bad_input(queue->invocation, 0, outflank_error(slot->engine));
        return false;
    }
    return queue->deliver(&slot->report, queue->context);
}

static void run_slot(void *argument)
{
    Slot *const slot = argument;
    ReviewQueue *const queue = slot->queue;
    const OutflankReviewRequest request = {.progress = count_position, .context = slot};
    OutflankReview *const review = outflank_review(slot->engine, &request);
    slot->report.review = review;

    monitor_lock(queue->monitor);
    queue->searching--;
    monitor_wake_all(queue->monitor);
    while (queue->turn != slot->turn) {
        monitor_wait(queue->monitor);
    }
    const bool wanted = !queue->given_up;
    monitor_unlock(queue->monitor);

    if (wanted && !deliver(slot)) {
        give_up(queue);
    }
    outflank_review_destroy(review);

    monitor_lock(queue->monitor);
    queue->turn++;
    monitor_wake_all(queue->monitor);
    monitor_unlock(queue->monitor);
}

static void join(Slot *slot)
{
    if (slot->thread != NULL) {
        thread_join(slot->thread);
        slot->thread = NULL;
    }
}

bool review_queue_drain(ReviewQueue *queue)
{
    for (int64_t i = 0; i < queue->slot_count; i++) {
        join(&queue->slots[i]);
    }
    return !queue->given_up;
}

static bool load(ReviewQueue *queue, Slot *slot, const Outflank *game)
{
    if (slot->engine == NULL) {
        Outflank *const engine = outflank_create();
        monitor_lock(queue->monitor);
        slot->engine = engine;
        monitor_unlock(queue->monitor);
        if (engine == NULL || !invocation_configure(queue->invocation, engine)) {
            return false;
        }
    }
    char threads[24];
    const int64_t share = queue->invocation->threads / (queue->added + 1);
    (void)snprintf(threads, sizeof threads, "%" PRId64, share > 1 ? share : 1);
    return outflank_set(slot->engine, "threads", threads) &&
           outflank_set(slot->engine, "columns", "consecutive") &&
           outflank_copy_game(slot->engine, game);
}

/* Waits until fewer games are being searched than there are threads. */
static bool take_thread(ReviewQueue *queue)
{
    monitor_lock(queue->monitor);
    while (queue->searching == queue->invocation->threads) {
        monitor_wait(queue->monitor);
    }
    const bool going = !queue->given_up;
    queue->searching += going;
    monitor_unlock(queue->monitor);
    return going;
}

bool review_queue_add(ReviewQueue *queue, const Outflank *game, const char *file, int64_t number)
{
    Slot *const slot = &queue->slots[queue->added % queue->slot_count];
    join(slot);
    if (!load(queue, slot, game)) {
        if (review_queue_drain(queue)) {
            (void)invocation_bad_input(queue->invocation, 0,
                                       slot->engine != NULL ? outflank_error(slot->engine)
                                                            : "out of memory");
        }
        give_up(queue);
        return false;
    }
    if (!take_thread(queue)) {
        return false;
    }
    slot->queue = queue;
    slot->turn = queue->added++;
    slot->announced = false;
    slot->dots_due = 0;
    slot->report = (Report){.game = slot->engine,
                            .file = file,
                            .number = number,
                            .names_file = queue->invocation->operand_count > 1};
    slot->thread = thread_start(run_slot, slot);
    if (slot->thread == NULL) {
        run_slot(slot);
    }
    return true;
}

void review_queue_destroy(ReviewQueue *queue)
{
    if (queue != NULL) {
        (void)review_queue_drain(queue);
        for (int64_t i = 0; i < queue->slot_count; i++) {
            outflank_destroy(queue->slots[i].engine);
        }
        monitor_destroy(queue->monitor);
        free(queue);
    }
}
