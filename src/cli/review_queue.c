#include "cli/review_queue.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/job_pool.h"
#include "report/listing.h"

/* Finished games wait in their slots, so that a slow one does not idle the other threads. */
enum { SLOTS_PER_THREAD = 3 };

typedef struct {
    ReviewQueue *queue;
    Outflank *_Atomic engine; /* Made when it is first needed. */
    OutflankReview *review;
    Report report;
    uint64_t job;
    bool announced;
    int32_t dots_due;
} Slot;

struct ReviewQueue {
    const Invocation *invocation;
    ReviewDelivery *deliver;
    void *context;
    JobPool *pool;
    _Atomic uint64_t turn; /* The job to be delivered next, which alone may use the streams. */
    atomic_bool given_up;
    uint32_t slot_count;
    Slot slots[];
};

static void give_up(ReviewQueue *queue)
{
    atomic_store(&queue->given_up, true);
    for (uint32_t i = 0; i < queue->slot_count; i++) {
        Outflank *const engine = queue->slots[i].engine;
        if (engine != NULL) {
            outflank_stop(engine);
        }
    }
}

/* Prints the game's heading and the dots that were held back while an earlier game had the streams.
 */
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
    slot->dots_due++;
    if (atomic_load(&queue->turn) == slot->job && !atomic_load(&queue->given_up)) {
        show_progress(slot);
    }
}

static bool hand_over(Slot *slot)
{
    const ReviewQueue *const queue = slot->queue;
    show_progress(slot);
    (void)fputc('\n', queue->invocation->streams.err);
    (void)invocation_warn(queue->invocation, slot->engine);
    if (slot->report.review == NULL) {
        (void)invocation_bad_input(queue->invocation, 0, outflank_error(slot->engine));
        return false;
    }
    return queue->deliver(&slot->report, slot->engine, queue->context);
}

static void run(uint64_t job, uint32_t worker, void *context)
{
    (void)worker;
    ReviewQueue *const queue = context;
    Slot *const slot = &queue->slots[job % queue->slot_count];
    const OutflankReviewRequest request = {.progress = count_position, .context = slot};
    if (!atomic_load(&queue->given_up)) {
        slot->report.review = slot->review = outflank_review(slot->engine, &request);
    }
}

static void deliver_in_turn(uint64_t job, void *context)
{
    ReviewQueue *const queue = context;
    Slot *const slot = &queue->slots[job % queue->slot_count];
    if (!atomic_load(&queue->given_up) && !hand_over(slot)) {
        give_up(queue);
    }
    outflank_review_destroy(slot->review);
    slot->review = NULL;
    atomic_store(&queue->turn, job + 1);
}

ReviewQueue *review_queue_create(const Invocation *invocation, ReviewDelivery *deliver,
                                 void *context)
{
    const uint32_t slot_count = invocation->threads * SLOTS_PER_THREAD;
    ReviewQueue *const queue = calloc(1, sizeof *queue + slot_count * sizeof queue->slots[0]);
    const JobPlan plan = {.workers = invocation->threads,
                          .window = slot_count,
                          .run = run,
                          .deliver = deliver_in_turn,
                          .context = queue};
    if (queue == NULL || (queue->pool = job_pool_create(&plan)) == NULL) {
        free(queue);
        (void)invocation_bad_input(invocation, 0, "out of memory");
        return NULL;
    }
    queue->invocation = invocation;
    queue->deliver = deliver;
    queue->context = context;
    queue->slot_count = slot_count;
    return queue;
}

bool review_queue_drain(ReviewQueue *queue)
{
    job_pool_drain(queue->pool);
    return !atomic_load(&queue->given_up);
}

static bool load(ReviewQueue *queue, Slot *slot, const Outflank *game)
{
    if (slot->engine == NULL) {
        slot->engine = outflank_create();
        if (slot->engine == NULL || !invocation_configure(queue->invocation, slot->engine)) {
            return false;
        }
    }
    char threads[24];
    const uint64_t share = queue->invocation->threads / (slot->job + 1);
    (void)snprintf(threads, sizeof threads, "%" PRIu64, share > 1 ? share : 1);
    return outflank_set(slot->engine, "threads", threads) &&
           outflank_set(slot->engine, "columns", "consecutive") &&
           outflank_copy_game(slot->engine, game);
}

bool review_queue_add(ReviewQueue *queue, const Outflank *game, const char *file, int64_t number)
{
    const uint64_t job = job_pool_next(queue->pool);
    Slot *const slot = &queue->slots[job % queue->slot_count];
    slot->job = job;
    if (!load(queue, slot, game)) {
        if (review_queue_drain(queue)) {
            (void)invocation_bad_input(queue->invocation, 0,
                                       slot->engine != NULL ? outflank_error(slot->engine)
                                                            : "out of memory");
        }
        give_up(queue);
        return false;
    }
    slot->queue = queue;
    slot->announced = false;
    slot->dots_due = 0;
    slot->report = (Report){.game = slot->engine,
                            .file = file,
                            .number = number,
                            .names_file = queue->invocation->operand_count > 1};
    job_pool_add(queue->pool);
    return !atomic_load(&queue->given_up);
}

void review_queue_destroy(ReviewQueue *queue)
{
    if (queue != NULL) {
        job_pool_destroy(queue->pool);
        for (uint32_t i = 0; i < queue->slot_count; i++) {
            outflank_destroy(queue->slots[i].engine);
        }
        free(queue);
    }
}
