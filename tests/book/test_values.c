/* Keys, links, backing up and merging, on books made by hand. */
#include "book/fixtures.h"
#include "book/names.h"
#include "book/reach.h"
#include "games.h"
#include "record/transcript.h"

enum {
    SHALLOW = 8 * SELECTIVITY_COUNT,
    DEEP = 20 * SELECTIVITY_COUNT,
    EXACT = 58 * SELECTIVITY_COUNT + SELECTIVITY_NONE
};

static void every_image_has_one_key_and_moves_follow_it(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    Random random = random_from_seed(1);
    for (int32_t i = 0; i < 300; i++) {
        const Position position = random_position(&rules, 2 + i % 58, &random);
        const Key key = key_of(key_board(&position));
        for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            const Position image = position_map(&rules, &position, symmetry);
            assert_true(key_equal(key_of(key_board(&image)).board, key.board));
        }
        MoveList legal;
        position_moves(&rules, &position, &legal);
        assert_int_equal(word_count(key_moves(key.board)), legal.count);
        for (int32_t m = 0; m < legal.count; m++) {
            Position after = position;
            position_play(&rules, &after, legal.squares[m]);
            const Square mapped = key_map_move(legal.squares[m], key.symmetry);
            assert_int_equal(key_unmap_move(mapped, key.symmetry), legal.squares[m]);
            assert_true(key_equal(key_of(key_after(key.board, mapped)).board,
                                  key_of(key_board(&after)).board));
        }
    }
}

static void insertion_keeps_the_order_and_replaces(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    Random random = random_from_seed(2);
    Book book = {0};
    for (int16_t round = 1; round <= 20; round++) {
        Book more = {0};
        for (int32_t i = 0; i < 30; i++) {
            const Position position = random_position(&rules, 55 + i % 5, &random);
            const BookNode node = {.board = key_of(key_board(&position)).board, .value = round};
            assert_true(book_append(&more, &node, NULL));
        }
        book_sort(&more);
        assert_true(book_insert(&book, &more, NULL));
        for (size_t i = 0; i < more.count; i++) {
            assert_int_equal(book_find(&book, more.nodes[i].board)->value, round);
        }
        for (size_t i = 1; i < book.count; i++) {
            assert_true(key_compare(book.nodes[i - 1].board, book.nodes[i].board) < 0);
        }
        book_release(&more);
    }
    book_release(&book);
}

static void moves_come_best_first_in_the_askers_orientation(void **state)
{
    (void)state;
    Book book = sample_book();
    assert_string_equal(moves_after_line(&book, ""), "d3 -3.00, c4 -3.00, f5 -3.00, e6 -3.00");
    assert_string_equal(moves_after_line(&book, "f5"), "f6 3.00, d6 1.00, f4 -20.00");
    assert_string_equal(moves_after_line(&book, "d3"), "c3 3.00, c5 1.00, e3 -20.00");
    assert_string_equal(moves_after_line(&book, "f5f4"), "");
    book_release(&book);
}

static void a_value_reaches_every_parent_of_a_transposition(void **state)
{
    (void)state;
    assert_true(key_equal(board_after_line("f5d6c3d3c4"), board_after_line("f5d6c4d3c3")));
    Book book = {0};
    put_node(&book, "f5d6c3d3", "c2", -30, DEEP);
    put_node(&book, "f5d6c4d3", "c2", -30, DEEP);
    put_node(&book, "f5d6c3d3c4", "f4", -2.5, DEEP);
    assert_int_equal(node_after_line(&book, "f5d6c3d3")->value, 2.5 * SCORE_DISC);
    assert_string_equal(moves_after_line(&book, "f5d6c4d3"), "c3 2.50, c2 -30.00");
    assert_int_equal(book_draft_depth(node_after_line(&book, "f5d6c4d3")->draft), 21);
    book_release(&book);
}

static void a_pass_may_have_a_node_or_not(void **state)
{
    (void)state;
    Book book = {0};
    put_node(&book, "f5f6d3g5h5h4f7", "c5", -40, DEEP);
    put_node(&book, BLOCKED "--", "e7", 12, DEEP);
    for (int32_t has_node = 0; has_node < 2; has_node++) {
        assert_string_equal(moves_after_line(&book, "f5f6d3g5h5h4f7"), "h6 12.00, c5 -40.00");
        assert_string_equal(moves_after_line(&book, BLOCKED), "pass -12.00");
        put_node(&book, BLOCKED, NULL, 0, 0);
    }
    book_release(&book);
}

static Score value_with_rival(BookDraft draft, double rival_discs)
{
    Book book = {0};
    put_node(&book, "f5", "f6", rival_discs, draft);
    put_node(&book, "f5d6", "c3", 0, draft);
    const Score value = node_after_line(&book, "f5")->value;
    book_release(&book);
    return value;
}

static void a_rival_adds_its_chance_of_being_better(void **state)
{
    (void)state;
    assert_true(value_with_rival(SHALLOW, -2) > value_with_rival(DEEP, -2));
    assert_true(value_with_rival(DEEP, -2) > 0);
    assert_int_equal(value_with_rival(DEEP, -12), 0);
    assert_int_equal(value_with_rival(EXACT, -2), 0);
    assert_int_equal(value_with_rival(EXACT, 0), 0);
}

static void backing_up_again_changes_nothing(void **state)
{
    (void)state;
    const BookDraft sure = book_draft(58, SELECTIVITY_99);
    Book book = {0};
    put_node(&book, "f5d6c3", "d3", -1, sure);
    put_node(&book, "f5d6c5", "f4", -1, sure);
    put_node(&book, "f5d6", NULL, 0, 0);
    put_node(&book, "f5", "f6", -1, sure);
    const Score value = node_after_line(&book, "f5")->value;
    assert_true(book_back_up(&book, NULL, NULL, NULL));
    assert_int_equal(node_after_line(&book, "f5")->value, value);
    book_release(&book);
}

static void expect_discs(const Book *book, const char *line, double discs)
{
    assert_float_equal(score_in_discs(node_after_line(book, line)->value), discs, 0.04);
}

/* A score of 1 that is this sure is a toss of a coin between a draw and a win by 2. */
static void a_value_is_the_mean_result_of_perfect_play(void **state)
{
    (void)state;
    const BookDraft sure = book_draft(58, SELECTIVITY_99);
    Book book = {0};
    put_node(&book, "", NULL, 0, 0);
    put_node(&book, "f5", "f6", -1, sure);
    expect_discs(&book, "", 1); /* The four first moves are one toss. */

    put_node(&book, "f5d6c3", "d3", -1, sure);
    put_node(&book, "f5d6", "c5", 1, sure);
    expect_discs(&book, "f5d6", 2 * 0.75);
    expect_discs(&book, "", 2 * 0.75 * 0.5);
    book_release(&book);
}

static void a_toss_keeps_its_side_through_a_pass(void **state)
{
    (void)state;
    const BookDraft sure = book_draft(58, SELECTIVITY_99);
    Book book = {0};
    put_node(&book, "f5f6d3g5h5h4f7", "c5", 11, sure);
    put_node(&book, BLOCKED "--", "e7", 11, sure);
    expect_discs(&book, "f5f6d3g5h5h4f7", 11.5);
    put_node(&book, BLOCKED, NULL, 0, 0);
    expect_discs(&book, "f5f6d3g5h5h4f7", 11.5);
    book_release(&book);
}

static void a_value_is_exact_only_when_every_move_is(void **state)
{
    (void)state;
    Book book = {0};
    put_node(&book, "f5d6", "c3", -4, EXACT);
    put_node(&book, "f5", "f6", 0, DEEP);
    assert_false(book_draft_is_exact(node_after_line(&book, "f5")->draft));
    assert_int_equal(node_after_line(&book, "f5")->value, 4 * SCORE_DISC);
    put_node(&book, "f5", "f6", 0, EXACT);
    assert_true(book_draft_is_exact(node_after_line(&book, "f5")->draft));

    /* Its leaf is a link, and nothing is known of f4. */
    put_node(&book, "f5f6", "e6", 0, EXACT);
    put_node(&book, "f5", "f6", 0, EXACT);
    assert_false(book_draft_is_exact(node_after_line(&book, "f5")->draft));
    book_release(&book);
}

static void a_leaf_brings_its_mirror_image(void **state)
{
    (void)state;
    Book book = {0};
    put_node(&book, "f5f6e6", "d6", -1, DEEP);
    assert_non_null(strstr(moves_after_line(&book, "f5f6e6"), "d6 -1.00"));
    assert_non_null(strstr(moves_after_line(&book, "f5f6e6"), "f4 -1.00"));
    assert_int_equal(node_after_line(&book, "f5f6e6")->value, -SCORE_DISC);
    book_release(&book);
}

static void note_reach(const BookNode *node, const BookMoves *moves, Reach here, Reach leaf,
                       void *context)
{
    (void)moves;
    (void)leaf;
    static const char *const LINES[] = {"f5", "f5f6", "f5d6"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (key_equal(node->board, key_of(board_after_line(LINES[i])).board)) {
            ((Reach *)context)[i] = here;
        }
    }
}

static void people_try_the_second_best_move_more_than_outflank_does(void **state)
{
    (void)state;
    Book book = sample_book();
    Reach reaches[3] = {0};
    assert_true(reach_visit(&book, note_reach, reaches, NULL));
    assert_float_equal(reach_total(reaches[0]), 1, 1e-5);
    assert_float_equal(reach_total(reaches[1]) + reach_total(reaches[2]), 1, 0.01);
    assert_true(reach_total(reaches[1]) > reach_total(reaches[2]));
    assert_true(reaches[2].chance[CHOOSER_PERSON][CHOOSER_PERSON] >
                2 * reach_of_best_play(reaches[2]));
    book_release(&book);
}

static void every_name_has_a_legal_line_and_a_position_of_its_own(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    size_t count = 0;
    for (const NamedOpening *opening; (opening = names_at(count)) != NULL; count++) {
        Position position = position_start(&rules);
        Transcript moves;
        assert_true(transcript_read(opening->transcript, &rules, &position, &moves, NULL));
        assert_ptr_equal(names_of_board(key_board(&position)), opening);
        assert_ptr_equal(names_find(opening->name, NULL), opening);
    }
    assert_int_equal(count, 74);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_image_has_one_key_and_moves_follow_it),
        cmocka_unit_test(insertion_keeps_the_order_and_replaces),
        cmocka_unit_test(moves_come_best_first_in_the_askers_orientation),
        cmocka_unit_test(a_value_reaches_every_parent_of_a_transposition),
        cmocka_unit_test(a_pass_may_have_a_node_or_not),
        cmocka_unit_test(a_rival_adds_its_chance_of_being_better),
        cmocka_unit_test(backing_up_again_changes_nothing),
        cmocka_unit_test(a_value_is_the_mean_result_of_perfect_play),
        cmocka_unit_test(a_toss_keeps_its_side_through_a_pass),
        cmocka_unit_test(a_value_is_exact_only_when_every_move_is),
        cmocka_unit_test(a_leaf_brings_its_mirror_image),
        cmocka_unit_test(people_try_the_second_best_move_more_than_outflank_does),
        cmocka_unit_test(every_name_has_a_legal_line_and_a_position_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
