/* In a merge, the proved or deeper knowledge of each move wins. */
#include "book/fixtures.h"
#include "games.h"

enum {
    SHALLOW = 4 * SELECTIVITY_COUNT,
    DEEP = 20 * SELECTIVITY_COUNT,
    EXACT = 58 * SELECTIVITY_COUNT + SELECTIVITY_NONE
};

static Book merged(const Book *first, const Book *second)
{
    Book book = {.nodes = first->nodes, .count = first->count};
    merge_into(&book, second);
    return book;
}

/* Merges in both orders, and releases the two. */
static void expect_merged(Book books[2], const char *line, const char *moves)
{
    for (int32_t into = 0; into < 2; into++) {
        Book book = merged(&books[into], &books[!into]);
        assert_string_equal(moves_after_line(&book, line), moves);
        assert_true(book_back_up(&book, NULL, NULL, NULL));
        assert_string_equal(moves_after_line(&book, line), moves);
        book_release(&book);
    }
    book_release(&books[0]);
    book_release(&books[1]);
}

static void the_deeper_of_two_leaves_stays(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    put_node(&books[0], "f5d6", "c3", 1, DEEP);
    put_node(&books[1], "f5d6", "c5", 9, SHALLOW);
    expect_merged(books, "f5d6", "c3 1.00");
}

static void a_leaf_and_a_link_go_by_depth(void **state)
{
    (void)state;
    for (int32_t link_is_deeper = 0; link_is_deeper < 2; link_is_deeper++) {
        Book books[2] = {{0}, {0}};
        put_node(&books[0], "f5", "d6", -3, DEEP);
        put_node(&books[1], "f5d6", "c3", -8, link_is_deeper ? DEEP : SHALLOW);
        put_node(&books[1], "f5", "f6", -30, SHALLOW);
        expect_merged(books, "f5", link_is_deeper ? "d6 8.00, f6 -30.00" : "d6 -3.00, f6 -30.00");
    }
}

static void no_shallow_move_passes_the_leaf_that_a_deep_search_preferred(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    put_node(&books[0], "f5", "d6", -3, DEEP);
    put_node(&books[1], "f5f4", "e3", -8, SHALLOW);
    expect_merged(books, "f5", "d6 -3.00, f4 -4.88");

    put_node(&books[0], "f5", "d6", -3, DEEP);
    put_node(&books[1], "f5d6", "c3", 0, SHALLOW);
    put_node(&books[1], "f5", "f6", 5, SHALLOW);
    expect_merged(books, "f5", "d6 -3.00, f6 -5.00");
}

static void a_shallow_rival_does_not_move_a_deep_value(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    put_node(&books[0], "f5", "f4", -30, DEEP);
    put_node(&books[0], "f5d6", "c3", 2, DEEP);
    put_node(&books[1], "f5d6c3", "d3", 0, SHALLOW);
    put_node(&books[1], "f5d6", "c5", 1.5, SHALLOW);
    expect_merged(books, "f5", "d6 -2.00, f4 -30.00");
}

static void a_long_line_of_hasty_moves_is_not_deep(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    put_node(&books[0], "f5", "d6", -3, DEEP);
    put_node(&books[1], "f5d6c3", "d3", 8, 2 * DEEP);
    put_node(&books[1], "f5d6", "c5", -30, SHALLOW);
    expect_merged(books, "f5", "d6 -3.00");
}

static void a_deep_line_stays_deep_beside_a_shallow_leaf(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    Book hasty = {0};
    put_node(&books[0], "f5d6", "c3", 2, DEEP);
    put_node(&hasty, "f5d6c3", "d3", 0, SHALLOW);
    put_node(&hasty, "f5d6", "c5", -20, SHALLOW);
    merge_into(&books[0], &hasty);
    put_node(&books[1], "f5", "d6", 7, 3 * SHALLOW);
    expect_merged(books, "f5", "d6 -2.00");
    book_release(&hasty);
}

static void a_deep_score_keeps_its_side_through_a_pass(void **state)
{
    (void)state;
    Book books[2] = {{0}, {0}};
    put_node(&books[0], "f5f6d3g5h5h4f7", "h6", 5, DEEP);
    put_node(&books[1], BLOCKED "--", "e7", 12, SHALLOW);
    expect_merged(books, "f5f6d3g5h5h4f7", "h6 5.00");

    put_node(&books[0], "f5f6d3g5h5h4f7", "c5", 5, DEEP);
    put_node(&books[1], BLOCKED "--", "e7", 12, SHALLOW);
    expect_merged(books, "f5f6d3g5h5h4f7", "c5 5.00, h6 3.12");
}

static void a_proof_survives_and_a_deeper_line_takes_over_later(void **state)
{
    (void)state;
    Book book = {0};
    Book other = {0};
    put_node(&book, "f5d6", "c3", 2, EXACT);
    put_node(&book, "f5f6", "e6", 2, DEEP);
    put_node(&other, "f5d6c3", "d3", 7, DEEP);
    put_node(&other, "f5d6", "c5", 9, DEEP);
    put_node(&other, "f5f6e6", "f4", 7, SHALLOW);
    merge_into(&book, &other);
    assert_true(book_proves_move(&book, board_after_line("f5d6")));
    assert_string_equal(moves_after_line(&book, "f5d6"), "c3 2.00, c5 0.00");
    assert_string_equal(moves_after_line(&book, "f5f6"), "e6 2.00");

    put_node(&other, "f5f6e6", "f4", 1, DEEP);
    merge_into(&book, &other);
    assert_string_equal(moves_after_line(&book, "f5f6"), "e6 -1.00");
    book_release(&book);
    book_release(&other);
}

static const BookMove *find_move(const BookMoves *list, Square square)
{
    for (int32_t i = 0; i < list->count; i++) {
        if (list->moves[i].square == square) {
            return &list->moves[i];
        }
    }
    return NULL;
}

/* Each search in `part` scored its leaf, and put the other unlinked moves no higher. `all` may say
 * otherwise only from a search as deep. Returns how many of those moves have become links. */
static int32_t expect_nothing_shallower(const Book *part, const Book *all)
{
    int32_t new_links = 0;
    for (const BookNode *node = part->nodes; node < part->nodes + part->count; node++) {
        BookMoves before;
        BookMoves after;
        const BookNode *const kept = book_find(all, node->board);
        assert_non_null(kept);
        book_node_moves(part, node, &before);
        book_node_moves(all, kept, &after);
        if (before.leaf == NULL) {
            continue;
        }
        const BookMove *const same = find_move(&after, before.leaf->square);
        assert_true((same != NULL ? same : after.leaf)->draft >= before.leaf->draft);
        for (const BookMove *move = after.moves; move < after.moves + after.count; move++) {
            const BookMove *const old = find_move(&before, move->square);
            if (old == NULL && move->draft < before.leaf->draft) {
                assert_true(move->score < before.leaf->score);
            }
            new_links += move->child != NULL && (old == NULL || old->child == NULL);
        }
    }
    return new_links;
}

static void random_merges_leave_no_move_shallower(void **state)
{
    (void)state;
    const Rules rules = key_rules();
    Random random = random_from_seed(3);
    int32_t new_links = 0;
    for (int32_t trial = 0; trial < 120; trial++) {
        /* The opening has the most transpositions, and the ending the most passes. */
        const Position start =
            random_position(&rules, trial % 2 == 0 ? 59 : 5 + trial / 3, &random);
        Book one = random_book(key_board(&start), 1, 30, &random);
        Book other = random_book(key_board(&start), 1, 1 + trial % 30, &random);
        for (int32_t order = 0; order < 2; order++) {
            Book all = order == 0 ? merged(&one, &other) : merged(&other, &one);
            new_links += expect_nothing_shallower(&one, &all);
            new_links += expect_nothing_shallower(&other, &all);
            book_release(&all);
        }
        Book twice = merged(&one, &one);
        assert_memory_equal(twice.nodes, one.nodes, one.count * sizeof(BookNode));
        book_release(&twice);
        book_release(&one);
        book_release(&other);
    }
    assert_true(new_links > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_deeper_of_two_leaves_stays),
        cmocka_unit_test(a_leaf_and_a_link_go_by_depth),
        cmocka_unit_test(no_shallow_move_passes_the_leaf_that_a_deep_search_preferred),
        cmocka_unit_test(a_shallow_rival_does_not_move_a_deep_value),
        cmocka_unit_test(a_long_line_of_hasty_moves_is_not_deep),
        cmocka_unit_test(a_deep_line_stays_deep_beside_a_shallow_leaf),
        cmocka_unit_test(a_deep_score_keeps_its_side_through_a_pass),
        cmocka_unit_test(a_proof_survives_and_a_deeper_line_takes_over_later),
        cmocka_unit_test(random_merges_leave_no_move_shallower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
