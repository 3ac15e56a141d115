/* Growing a book and learning games, with very short searches. */
#include <stdlib.h>

#include "book/fixtures.h"
#include "book/grow.h"
#include "book/learn.h"
#include "eval/shipped.h"
#include "games.h"

static Growth growth_to(size_t positions, uint32_t threads)
{
    return (Growth){.search = {.weights = weights_shipped(),
                               .resources = {.threads = threads, .hash_mib = 8},
                               .effort = 5},
                    .positions = positions,
                    .shard = {0, 1}};
}

static Book grown(Growth growth)
{
    Book book = {0};
    assert_true(book_grow(&book, &growth, NULL));
    return book;
}

static void expect_every_leaf(const Book *book)
{
    for (size_t i = 0; i < book->count; i++) {
        BookMoves list;
        book_node_moves(book, &book->nodes[i], &list);
        assert_false(book_moves_lack_leaf(&list));
    }
}

/* Returns how long the book lasts if both sides take its best move, or its worst. */
static int32_t length_of_line(const Book *book, bool best)
{
    int32_t length = 0;
    BookMoves list;
    for (Board board = key_start(); book_moves(book, board, &list); length++) {
        board = key_after(board, list.moves[best ? 0 : list.count - 1].square);
    }
    return length;
}

static void the_best_lines_grow_deepest_whatever_the_threads(void **state)
{
    (void)state;
    Book one = grown(growth_to(200, 1));
    Book three = grown(growth_to(200, 3));
    assert_int_equal(one.count, 200);
    assert_int_equal(three.count, 200);
    assert_memory_equal(one.nodes, three.nodes, one.count * sizeof(BookNode));
    expect_every_leaf(&one);
    assert_true(length_of_line(&one, true) > length_of_line(&one, false));

    int32_t least = LEAF_EFFORT_MAX;
    int32_t most = 0;
    for (const BookNode *node = one.nodes; node < one.nodes + one.count; node++) {
        if (node->leaf_move != LEAF_NONE) {
            least = int_min(least, node_effort(node));
            most = int_max(most, node_effort(node));
        }
    }
    assert_true(least >= 5 && most >= least + 2);
    book_release(&one);
    book_release(&three);
}

static void more_effort_searches_the_same_positions_again(void **state)
{
    (void)state;
    Book book = grown(growth_to(20, 2));
    const BookNode *const last = &book.nodes[book.count - 1];
    const BookDraft before = last->leaf_draft;
    Growth harder = growth_to(20, 2);
    harder.search.effort = 12;
    assert_true(book_grow(&book, &harder, NULL));
    assert_int_equal(book.count, 20);
    assert_true(book.nodes[book.count - 1].leaf_draft > before);
    book_release(&book);
}

static void stop_at_fifty(BookStage stage, size_t done, size_t total, void *stop)
{
    (void)total;
    if (stage == BOOK_SEARCHING && done >= 50) {
        atomic_store((atomic_bool *)stop, true);
    }
}

static void a_stopped_book_keeps_its_work_and_grows_on(void **state)
{
    (void)state;
    atomic_bool stop = false;
    Growth endless = growth_to(0, 2);
    endless.search.stop = &stop;
    endless.watch = &(BookWatch){stop_at_fifty, &stop};
    Book book = grown(endless);
    assert_true(book.count >= 50 && book.count < 100);

    const Growth further = growth_to(100, 2);
    assert_true(book_grow(&book, &further, NULL));
    assert_int_equal(book.count, 100);
    expect_every_leaf(&book);
    book_release(&book);
}

static bool note_checkpoint(Book *copy, void *largest)
{
    assert_true(copy->count >= *(size_t *)largest);
    *(size_t *)largest = copy->count;
    return true;
}

static bool fail_checkpoint(Book *copy, void *context)
{
    (void)copy;
    (void)context;
    return false;
}

static void checkpoints_do_not_change_the_growth_but_a_failed_one_ends_it(void **state)
{
    (void)state;
    size_t largest = 0;
    Growth growth = growth_to(60, 2);
    Book plain = grown(growth);
    growth.checkpoint = note_checkpoint;
    growth.context = &largest;
    Book saved = grown(growth);
    assert_in_range(largest, 30, 60);
    assert_memory_equal(plain.nodes, saved.nodes, 60 * sizeof(BookNode));

    growth.positions = 0;
    growth.checkpoint = fail_checkpoint;
    assert_false(book_grow(&saved, &growth, NULL));
    book_release(&plain);
    book_release(&saved);
}

static void hasty_growth_does_not_overrule_a_deep_leaf(void **state)
{
    (void)state;
    Book book = sample_book();
    Growth growth = growth_to(12, 2);
    growth.search.depth_max = 2;
    assert_true(book_grow(&book, &growth, NULL));
    assert_int_equal(node_after_line(&book, "f5f6e6")->value, 3 * SCORE_DISC);
    assert_memory_equal(moves_after_line(&book, "f5f6"), "e6 -3.00, ", 10);
    book_release(&book);
}

static void shards_grow_different_lines(void **state)
{
    (void)state;
    Growth growth = growth_to(320, 2);
    growth.shard = (Shard){0, 2};
    Book first = grown(growth);
    growth.shard.index = 1;
    Book second = grown(growth);
    merge_into(&first, &second);

    /* They share a trunk of some 200, and a few transpositions. */
    assert_in_range(first.count, 380, 440);
    book_release(&first);
    book_release(&second);
}

static Game *game_from(const Position *start)
{
    const Rules rules = key_rules();
    Game *const game = calloc(1, sizeof *game);
    assert_non_null(game);
    game_start(game, &rules);
    game_set_position(game, start);
    return game;
}

static void learn(Book *book, const Game *game, const Book *known, const BookSearch *search)
{
    Book ceilings = {0};
    assert_true(book_learn(book, &ceilings, game, known, search, NULL, NULL) &&
                book_back_up(book, &ceilings, NULL, NULL));
}

static void a_learned_ending_has_the_true_value_of_every_position(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    Random random = random_from_seed(4);
    BookSearch search = growth_to(0, 2).search;
    search.effort = 16;
    for (int32_t trial = 0; trial < 20; trial++) {
        const Position start = random_position(&rules, 8, &random);
        Game *const game = game_from(&start);
        for (MoveList legal; !position_is_over(&rules, game_position(game));) {
            Position position = *game_position(game);
            position_play(&rules, &position, SQUARE_PASS); /* Left out of the history. */
            position_moves(&rules, &position, &legal);
            game_play(game, position.to_move, legal.squares[random_below(&random, legal.count)],
                      NULL);
        }
        Book book = {0};
        learn(&book, game, &(Book){0}, &search);
        assert_true(book.count > (size_t)game->plies);
        for (const BookNode *node = book.nodes; node < book.nodes + book.count; node++) {
            const Position position = key_position(node->board);
            assert_true(book_draft_is_exact(node->draft));
            assert_int_equal(node->value, naive_solve(&rules, &position, -64, 64) * SCORE_DISC);
        }
        book_release(&book);
        game_release(game);
        free(game);
    }
}

static void learning_borrows_what_another_book_knows_but_not_a_proof(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    const Position start = position_start(&rules);
    const BookSearch search = growth_to(0, 2).search;
    Game *const game = game_from(&start);
    game_play(game, COLOUR_BLACK, square_named("f5"), NULL);
    game_play(game, COLOUR_WHITE, square_named("d6"), NULL);
    Book known = sample_book();
    put_node(&known, "f5f6", "e6", -4, book_draft(58, SELECTIVITY_NONE));
    Book book = {0};
    learn(&book, game, &known, &search);
    assert_int_equal(book.count, 3);
    assert_string_equal(moves_after_line(&book, "f5"), "f6 4.00, d6 1.00");
    assert_false(book_draft_is_exact(node_after_line(&book, "f5")->leaf_draft));
    book_release(&book);
    book_release(&known);
    game_release(game);
    free(game);
}

static void a_hasty_game_does_not_overrule_a_deep_leaf(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    const Position start = position_start(&rules);
    const BookSearch search = growth_to(0, 2).search;
    Game *const game = game_from(&start);
    game_play(game, COLOUR_BLACK, square_named("f5"), NULL);
    game_play(game, COLOUR_WHITE, square_named("f4"), NULL);
    Book book = sample_book();
    learn(&book, game, &(Book){0}, &search);
    assert_int_equal(book.count, 5);
    assert_string_equal(moves_after_line(&book, "f5"), "f6 3.00, d6 1.00, f4 -20.00");
    book_release(&book);
    game_release(game);
    free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_lines_grow_deepest_whatever_the_threads),
        cmocka_unit_test(more_effort_searches_the_same_positions_again),
        cmocka_unit_test(a_stopped_book_keeps_its_work_and_grows_on),
        cmocka_unit_test(checkpoints_do_not_change_the_growth_but_a_failed_one_ends_it),
        cmocka_unit_test(hasty_growth_does_not_overrule_a_deep_leaf),
        cmocka_unit_test(a_hasty_game_does_not_overrule_a_deep_leaf),
        cmocka_unit_test(shards_grow_different_lines),
        cmocka_unit_test(a_learned_ending_has_the_true_value_of_every_position),
        cmocka_unit_test(learning_borrows_what_another_book_knows_but_not_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
