#include "review/review.h"

#include <stdlib.h>

#include "platform/thread.h"
#include "review/scorer.h"

enum {
    /* Each worker's table is `hash` divided by this, however many workers there are, because a
     * table's size can change a search. It also caps the workers: more would only wait for the
     * ending. */
    HASH_DIVISOR = 8,
    SOLVE_GROWTH = 3, /* One more empty square multiplies a solve's nodes by up to this. */
};

typedef enum { STAGE_WAITING, STAGE_SEARCHED_ONCE, STAGE_SCORED } Stage;

typedef struct {
    Stage stage;
    Score first_score; /* Black's score from the first search. */
} Task;

typedef struct {
    Review *review;
    const ReviewRequest *request;
    Effort effort;
    int32_t ending_from; /* The index of the first move of the ending. */

    Monitor *monitor; /* Guards the rest. */
    Task tasks[BOARD_SQUARES_MAX + 1];
    int32_t unclaimed;  /* The moves before this index have no worker yet. */
    int32_t unreported; /* The moves before this index have not been reported to the caller. */
    bool failed;
} Pool;

typedef struct {
    Pool *pool;
    bool is_helper; /* It runs on a thread other than the caller's. */
    Thread *thread;
    Scorer scorer;
} Worker;

/* Records that a move has reached `stage`, or else that the review has failed. */
static bool advance(Worker *worker, int32_t index, Stage stage, bool reached)
{
    Pool *const pool = worker->pool;
    monitor_lock(pool->monitor);
    if (reached && pool->tasks[index].stage == STAGE_WAITING) {
        pool->tasks[index].first_score =
            reviewed_for_black(&pool->review->moves[index], worker->scorer.best.score);
    }
    if (reached) {
        pool->tasks[index].stage = stage;
    }
    pool->failed = pool->failed || !reached;
    monitor_wake_all(pool->monitor);
    monitor_unlock(pool->monitor);
    return reached;
}

/* Returns whether a move has reached `stage`. If `waits`, it blocks until then or until a failure.
 */
static bool has_reached(Pool *pool, int32_t index, Stage stage, bool waits)
{
    monitor_lock(pool->monitor);
    while (waits && !pool->failed && pool->tasks[index].stage < stage) {
        monitor_wait(pool->monitor);
    }
    const bool reached = !pool->failed && pool->tasks[index].stage >= stage;
    monitor_unlock(pool->monitor);
    return reached;
}

/* Reports the moves that are done, last first. Call it only on the thread of review_run(). */
static void report(Pool *pool, bool waits)
{
    const ReviewRequest *const request = pool->request;
    while (pool->unreported > 0 && has_reached(pool, pool->unreported - 1, STAGE_SCORED, waits) &&
           !atomic_load(request->stop)) {
        pool->unreported--;
        if (request->progress != NULL) {
            request->progress(pool->unreported, request->context);
        }
    }
}

/* A move is also a suspected mistake if the next position's first search scores much worse. That
 * search started before this one, so the wait for it is short. The move just before the ending goes
 * without, since it would have to wait for the whole ending. */
static bool estimate(Worker *worker, int32_t index)
{
    Pool *const pool = worker->pool;
    Scorer *const scorer = &worker->scorer;
    const ReviewedMove *const move = &pool->review->moves[index];
    if (!advance(worker, index, STAGE_SEARCHED_ONCE, scorer_first_look(scorer, move))) {
        return false;
    }
    if (move->square == SQUARE_NONE || index + 1 == pool->ending_from) {
        return scorer_confirm(scorer, move, scorer->best.score);
    }
    return has_reached(pool, index + 1, STAGE_SEARCHED_ONCE, true) &&
           scorer_confirm(scorer, move,
                          reviewed_for_black(move, pool->tasks[index + 1].first_score));
}

static bool finish(Worker *worker, int32_t index, bool scored)
{
    const bool done =
        advance(worker, index, STAGE_SCORED,
                scored && scorer_finish(&worker->scorer, &worker->pool->review->moves[index]));
    if (!worker->is_helper) {
        report(worker->pool, false);
    }
    return done;
}

/* Works backwards with one table, so that each solve reuses the later positions' entries. */
static void score_ending(Worker *worker)
{
    Pool *const pool = worker->pool;
    const Review *const review = pool->review;
    const Effort *const effort = &pool->effort;
    Scorer *const scorer = &worker->scorer;
    bool solved = true;
    bool going = true;
    for (int32_t index = review->count; going && index >= pool->ending_from; index--) {
        const ReviewedMove *const move = &review->moves[index];
        const ReviewedMove *const next = index < review->count ? move + 1 : NULL;
        const int32_t empties = position_empties(&review->rules, &move->position);
        if (empties <= effort->solved_empties) {
            going = finish(worker, index, scorer_solve(scorer, move, next, 0));
            continue;
        }
        solved = solved && empties <= effort->tried_empties &&
                 scorer->nodes < effort->solving_nodes / SOLVE_GROWTH &&
                 scorer_solve(scorer, move, next, effort->solving_nodes - scorer->nodes);
        going = finish(worker, index, solved || estimate(worker, index));
    }
}

/* Returns the last move that has no worker yet, or -1. */
static int32_t claim(Pool *pool)
{
    monitor_lock(pool->monitor);
    const int32_t index = pool->failed || pool->unclaimed == 0 ? -1 : --pool->unclaimed;
    monitor_unlock(pool->monitor);
    return index;
}

static void score_earlier_moves(Worker *worker)
{
    for (int32_t index; (index = claim(worker->pool)) >= 0;) {
        searcher_forget(worker->scorer.searcher);
        (void)finish(worker, index, estimate(worker, index));
    }
}

static void run_helper(void *worker)
{
    score_earlier_moves(worker);
}

static bool equip(Worker *worker, Pool *pool)
{
    const ReviewRequest *const request = pool->request;
    worker->pool = pool;
    worker->scorer = (Scorer){.rules = &pool->review->rules,
                              .effort = &pool->effort,
                              .shelf = request->shelf,
                              .stop = request->stop,
                              .searcher = searcher_create(request->weights)};
    if (worker->scorer.searcher != NULL) {
        SearchResources resources = request->resources;
        resources.threads = 1;
        resources.hash_mib = (resources.hash_mib + HASH_DIVISOR - 1) / HASH_DIVISOR;
        searcher_configure(worker->scorer.searcher, resources);
    }
    return worker->scorer.searcher != NULL;
}

static void run_workers(Pool *pool, Worker workers[], int32_t count)
{
    Review *const review = pool->review;
    for (int32_t i = 1; i < count; i++) {
        workers[i].is_helper = true;
        if (!equip(&workers[i], pool) ||
            (workers[i].thread = thread_start(run_helper, &workers[i])) == NULL) {
            review->warning = "could not start every thread; searching with fewer";
        }
    }
    score_ending(&workers[0]);
    score_earlier_moves(&workers[0]);
    report(pool, true);
    for (int32_t i = 0; i < count; i++) {
        if (workers[i].thread != NULL) {
            thread_join(workers[i].thread);
        }
        review->nodes += workers[i].scorer.nodes;
        if (workers[i].scorer.warning != NULL) {
            review->warning = workers[i].scorer.warning;
        }
        searcher_destroy(workers[i].scorer.searcher);
    }
}

/* Returns the index at which the ending's task starts. That is one move before the first that may
 * be solved, so that this move's estimate can be checked against the proved score after it. */
static int32_t find_ending(const Review *review, const Effort *effort)
{
    int32_t index = review->count;
    while (index > 0 && position_empties(&review->rules, &review->moves[index].position) <=
                            effort->tried_empties) {
        index--;
    }
    return index;
}

static void mark_book_moves(Review *review, const Shelf *shelf)
{
    for (ReviewedMove *move = review->moves; move < review->moves + review->count; move++) {
        BookMoves list;
        move->book_has_position =
            shelf_moves(shelf, &review->rules, &move->position, &list) != NULL;
        for (int32_t i = 0; move->book_has_position && i < list.count; i++) {
            move->in_book = move->in_book || list.moves[i].square == move->square;
        }
    }
}

bool review_run(Review *review, const ReviewRequest *request, Error *error)
{
    mark_book_moves(review, request->shelf);
    Pool pool = {.review = review,
                 .request = request,
                 .effort = effort_plan(&review->rules, request->limits),
                 .monitor = monitor_create(),
                 .unreported = review->count + 1};
    pool.unclaimed = pool.ending_from = find_ending(review, &pool.effort);
    const int32_t count = int_clamp(
        int_min((int32_t)request->resources.threads, pool.unclaimed + 1), 1, HASH_DIVISOR);
    Worker *const workers = calloc((size_t)count, sizeof *workers);
    if (pool.monitor != NULL && workers != NULL && equip(&workers[0], &pool)) {
        run_workers(&pool, workers, count);
    }
    free(workers);
    monitor_destroy(pool.monitor);
    review->unscored = int_min(pool.unreported, review->count);
    if (pool.unreported == 0) {
        return true;
    }
    return atomic_load(request->stop) ? FAIL_AS(error, ERROR_STOPPED, "not reviewed: stopped")
                                      : FAIL_MEMORY(error);
}

void review_release(Review *review)
{
    for (int32_t index = 0; review->moves != NULL && index <= review->count; index++) {
        const ReviewedMove *const move = &review->moves[index];
        for (int32_t i = 0; i < move->line_count; i++) {
            free(move->lines[i].moves);
        }
        free(move->lines);
    }
    free(review->moves);
    review->moves = NULL;
}
