#include "testing.h"

#include "base/random.h"
#include "platform/thread.h"
#include "search/entries.h"

enum { BOARDS = 5, THREADS = 4 };

static Board nth_board(int n)
{
    Position position = {0};
    for (int i = 0; i < BOARD_WORDS; i++) {
        position.discs[0].word[i] = (uint64_t)(n + 1) << 32;
        position.discs[1].word[i] = n + 1;
    }
    return board_from_position(NULL, &position);
}

/* A table of one bucket, so that everything collides. */
static Table tiny_table(void)
{
    Table table = {0};
    assert_true(table_reserve(&table, 1 << 20));
    table_begin(&table, sizeof(Bucket), 1);
    table.bucket_count = 1;
    return table;
}

typedef struct {
    const Table *table;
    Random random;
    int hits;
    int torn;
} Hammer;

static void hammer(void *argument)
{
    Hammer *job = argument;
    for (int i = 0; i < 400000 / BOARD_WORDS; i++) {
        const int n = (int)random_below(&job->random, BOARDS);
        TableEntry found;
        if (entries_probe(job->table, nth_board(n), &found)) {
            job->hits++;
            job->torn += found.lower != n || found.upper != n || found.move != n;
        } else {
            entries_store(job->table, nth_board(n), (TableEntry){n, n, 9, SELECTIVITY_NONE, n});
        }
    }
}

/* ThreadSanitizer cannot see these: each word is atomic, and only their mixture would be wrong. */
static void racing_threads_never_read_a_torn_entry(void **state)
{
    (void)state;
    Table table = tiny_table();
    Hammer jobs[THREADS];
    Thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Hammer){&table, random_from_seed(i), 0, 0};
        threads[i] = thread_start(hammer, &jobs[i]);
        assert_non_null(threads[i]);
    }
    int hits = 0;
    for (int i = 0; i < THREADS; i++) {
        thread_join(threads[i]);
        assert_int_equal(jobs[i].torn, 0);
        hits += jobs[i].hits;
    }
    assert_true(hits > 1000);
    table_release(&table);
}

static void a_selective_bound_never_joins_or_serves_an_exact_one(void **state)
{
    (void)state;
    Table table = tiny_table();
    TableEntry found = {0};
    entries_store(&table, nth_board(0), (TableEntry){64, SCORE_INFINITE, 20, SELECTIVITY_99, 3});
    assert_true(entries_probe(&table, nth_board(0), &found));
    assert_false(entry_serves(&found, draft_make(20, 20, SELECTIVITY_NONE)));

    entries_store(&table, nth_board(0),
                  (TableEntry){-SCORE_INFINITE, 128, 20, SELECTIVITY_NONE, SQUARE_NONE});
    assert_true(entries_probe(&table, nth_board(0), &found));
    assert_int_equal(found.lower, -SCORE_INFINITE);
    assert_int_equal(found.move, 3);
    table_release(&table);
}

static void forgetting_works_also_when_generations_run_out(void **state)
{
    (void)state;
    Table table = tiny_table();
    TableEntry found;
    table.generation = UINT32_MAX - 3;
    for (int i = 0; i < 6; i++) {
        table_forget(&table);
        assert_int_equal(table_begin(&table, sizeof(Bucket), 1), i != 2);
        assert_false(entries_probe(&table, nth_board(0), &found));
        entries_store(&table, nth_board(0), (TableEntry){0, 0, 1, SELECTIVITY_73, 0});
        assert_true(entries_probe(&table, nth_board(0), &found));
    }
    table_release(&table);
}

int run_variant_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(racing_threads_never_read_a_torn_entry),
        cmocka_unit_test(a_selective_bound_never_joins_or_serves_an_exact_one),
        cmocka_unit_test(forgetting_works_also_when_generations_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
