#include "book/grow.h"

#include <math.h>
#include <stdlib.h>

#include "book/back_up.h"
#include "platform/time.h"

/* A round adds a small share of the book, so that its plan does not go stale. */
enum {
    ROUND_MIN = 8,
    SMALL_BOOK_DIVISOR = 32,
    LARGE_BOOK_DIVISOR = 256,
    LARGE_ROUND_MIN = 512,
    REPAIRS_PER_EXPANSION = 4, /* At most. Transpositions make it more than one. */
};

static const double CHECKPOINT_S = 60;

/* Expansion leaves this many times its own time for the repairs that it causes. */
static const double REPAIR_TIME_RATIO = 2;

typedef struct {
    Book *book;
    const Growth *growth;
    Workers *workers;
    double deadline_s;
    Step step;
    double step_deadline_s;
    bool cut_short; /* A step has been. */
    size_t tasks_done;
} Grower;

static bool must_end(const Grower *grower)
{
    const atomic_bool *const stop = grower->growth->search.stop;
    return (stop != NULL && atomic_load(stop)) || time_now_s() >= grower->deadline_s;
}

static bool on_tick(size_t done, void *context)
{
    const Grower *const grower = context;
    book_report(grower->growth->watch, BOOK_SEARCHING,
                grower->book->count + (grower->step == STEP_EXPAND ? done : 0),
                grower->growth->positions);
    return time_now_s() < grower->step_deadline_s;
}

static bool take_results(Grower *grower, const Plan *plan, Error *error)
{
    Book results = {0};
    bool taken = true;
    for (size_t i = 0; taken && i < plan->count; i++) {
        taken = plan->tasks[i].needs_search || book_append(&results, &plan->tasks[i].node, error);
    }
    book_sort(&results);
    grower->tasks_done += results.count;
    grower->cut_short = grower->cut_short || results.count < plan->count;
    taken = taken && (results.count == 0 || (book_insert(grower->book, &results, error) &&
                                             book_back_up(grower->book, NULL, error)));
    book_release(&results);
    return taken;
}

static bool run_step(Grower *grower, Step step, size_t most, Error *error)
{
    const Growth *const growth = grower->growth;
    Plan plan = {0};
    if (most == 0 || must_end(grower)) {
        return true;
    }
    if (!plan_step(grower->book, step, &growth->search, growth->shard, most, &plan, error)) {
        return false;
    }
    const double now_s = time_now_s();
    const double share = step == STEP_EXPAND ? 1 / (1 + REPAIR_TIME_RATIO) : 1;
    grower->step = step;
    grower->step_deadline_s = now_s + (grower->deadline_s - now_s) * share;
    const bool ran = workers_run(grower->workers, plan.tasks, plan.count, on_tick, grower, error);
    const bool taken = take_results(grower, &plan, error);
    free(plan.tasks);
    return ran && taken;
}

static bool run_round(Grower *grower, Error *error)
{
    const size_t count = grower->book->count;
    const size_t small = ROUND_MIN + count / SMALL_BOOK_DIVISOR;
    const size_t large = LARGE_ROUND_MIN + count / LARGE_BOOK_DIVISOR;
    const size_t size = small < large ? small : large;
    const size_t wanted = grower->growth->positions;
    const size_t room = wanted == 0 ? size : wanted > count ? wanted - count : 0;
    grower->tasks_done = 0;
    return run_step(grower, STEP_EXPAND, room < size ? room : size, error) &&
           run_step(grower, STEP_REPAIR, REPAIRS_PER_EXPANSION * size, error) &&
           run_step(grower, STEP_DEEPEN, size, error);
}

bool book_grow(Book *book, const Growth *growth, Error *error)
{
    double saved_s = time_now_s();
    Grower grower = {.book = book,
                     .growth = growth,
                     .workers = workers_create(&growth->search, error),
                     .deadline_s = growth->seconds > 0 ? saved_s + growth->seconds : HUGE_VAL,
                     .tasks_done = 1};
    bool sound = grower.workers != NULL;
    while (sound && grower.tasks_done > 0 && !grower.cut_short) {
        sound = run_round(&grower, error);
        if (sound && growth->checkpoint != NULL && time_now_s() - saved_s >= CHECKPOINT_S) {
            sound = growth->checkpoint(growth->context);
            saved_s = time_now_s();
        }
    }
    workers_destroy(grower.workers);
    return sound;
}
