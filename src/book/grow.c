#include "book/grow.h"

#include <math.h>
#include <stdlib.h>

#include "book/back_up.h"
#include "book/merge.h"
#include "platform/time.h"

/* A round adds a small share of the book, so that its plan does not go stale. */
enum {
    ROUND_MIN = 8,
    SMALL_BOOK_DIVISOR = 32,
    LARGE_BOOK_DIVISOR = 256,
    LARGE_ROUND_MIN = 512,
    /* An upper limit. Through transpositions, one new position can use up the leaves of several
     * parents. */
    REPAIRS_PER_EXPANSION = 4,
};

/* Under a time limit, expansion stops early enough to leave this many times as long for repairs. */
static const double REPAIR_TIME_RATIO = 2;

typedef struct {
    Book *book;
    const Growth *growth;
    Workers *workers;
    double deadline_s;
    Step step;
    Plan plan;
    double step_deadline_s;
    bool cut_short;     /* A step has ended with tasks undone. */
    size_t round_tasks; /* Done in this round. */
    size_t all_tasks;   /* Done in all the finished steps. */
    size_t saved_tasks; /* Done at the last checkpoint. */
    double saved_s;
    bool checkpoint_failed;
    Error *error;
} Grower;

static bool must_end(const Grower *grower)
{
    const atomic_bool *const stop = grower->growth->search.stop;
    return (stop != NULL && atomic_load(stop)) || time_now_s() >= grower->deadline_s;
}

/* Puts the finished tasks of the plan into `book`, and counts them. Others may still be running. */
static bool take_results(const Grower *grower, Book *book, size_t *count)
{
    const Plan *const plan = &grower->plan;
    Error *const error = grower->error;
    Book results = {0};
    Book ceilings = {0};
    bool taken = true;
    for (size_t i = 0; taken && i < plan->count; i++) {
        taken = plan->tasks[i].needs_search || book_append(&results, &plan->tasks[i].node, error);
    }
    book_sort(&results);
    *count = results.count;
    if (taken && results.count > 0) {
        taken = (grower->step != STEP_EXPAND ||
                 book_hand_down(book, &results, &ceilings, NULL, error)) &&
                book_insert(book, &results, error) && book_back_up(book, &ceilings, NULL, error);
    }
    book_release(&results);
    book_release(&ceilings);
    return taken;
}

/* It saves a copy, so that the moment of a checkpoint has no effect on how the book grows. */
static void save_if_due(Grower *grower)
{
    const Growth *const growth = grower->growth;
    if (growth->checkpoint == NULL || grower->checkpoint_failed ||
        time_now_s() - grower->saved_s < growth->checkpoint_s) {
        return;
    }
    size_t done = 0;
    for (size_t i = 0; i < grower->plan.count; i++) {
        done += !grower->plan.tasks[i].needs_search;
    }
    if (grower->all_tasks + done == grower->saved_tasks) {
        return;
    }
    Book copy = {.nodes = grower->book->nodes, .count = grower->book->count};
    grower->checkpoint_failed =
        !take_results(grower, &copy, &done) || !growth->checkpoint(&copy, growth->context);
    book_release(&copy);
    grower->saved_tasks = grower->all_tasks + done;
    grower->saved_s = time_now_s();
}

static bool on_tick(size_t done, void *context)
{
    Grower *const grower = context;
    book_report(grower->growth->watch, BOOK_SEARCHING,
                grower->book->count + (grower->step == STEP_EXPAND ? done : 0),
                grower->growth->positions);
    save_if_due(grower);
    return !grower->checkpoint_failed && time_now_s() < grower->step_deadline_s;
}

static bool run_step(Grower *grower, Step step, size_t most, Error *error)
{
    const Growth *const growth = grower->growth;
    Plan *const plan = &grower->plan;
    if (most == 0 || must_end(grower)) {
        return true;
    }
    if (!plan_step(grower->book, step, &growth->search, growth->shard, most, plan, error)) {
        return false;
    }
    const double now_s = time_now_s();
    const double share = step == STEP_EXPAND ? 1 / (1 + REPAIR_TIME_RATIO) : 1;
    grower->step = step;
    grower->step_deadline_s = now_s + (grower->deadline_s - now_s) * share;
    const bool ran = workers_run(grower->workers, plan->tasks, plan->count, on_tick, grower, error);
    size_t done = 0;
    const bool taken = take_results(grower, grower->book, &done);
    grower->round_tasks += done;
    grower->all_tasks += done;
    grower->cut_short = grower->cut_short || done < plan->count;
    free(plan->tasks);
    return ran && taken && !grower->checkpoint_failed;
}

static bool run_round(Grower *grower, Error *error)
{
    const size_t count = grower->book->count;
    const size_t small = ROUND_MIN + count / SMALL_BOOK_DIVISOR;
    const size_t large = LARGE_ROUND_MIN + count / LARGE_BOOK_DIVISOR;
    const size_t size = small < large ? small : large;
    const size_t wanted = grower->growth->positions;
    const size_t room = wanted == 0 ? size : wanted > count ? wanted - count : 0;
    grower->round_tasks = 0;
    return run_step(grower, STEP_EXPAND, room < size ? room : size, error) &&
           run_step(grower, STEP_REPAIR, REPAIRS_PER_EXPANSION * size, error) &&
           run_step(grower, STEP_DEEPEN, size, error);
}

bool book_grow(Book *book, const Growth *growth, Error *error)
{
    const double now_s = time_now_s();
    Grower grower = {.book = book,
                     .growth = growth,
                     .workers = workers_create(&growth->search, error),
                     .deadline_s = growth->seconds > 0 ? now_s + growth->seconds : HUGE_VAL,
                     .round_tasks = 1,
                     .saved_s = now_s,
                     .error = error};
    bool sound = grower.workers != NULL;
    while (sound && grower.round_tasks > 0 && !grower.cut_short) {
        sound = run_round(&grower, error);
    }
    workers_destroy(grower.workers);
    return sound;
}
