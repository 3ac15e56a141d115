/* The game's tree, through the public calls. */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "cli/scratch.h"
#include "outflank/outflank.h"

enum { D3 = 19, F4 = 29, F5 = 37, E6 = 44, F6 = 45, E7 = 52 };

/* Nodes: 1 f5, 2 d6, 3 c3, 4 f6, 5 e6. */
static const char TREE[] = "(;GM[2]RE[B+4];B[fe](;W[df];B[cc])(;W[ff]C[idea];B[ef]))";

static int set_up(void **state)
{
    scratch_enter(BUILD_DIR "/engine-tree");
    *state = outflank_create();
    return *state == NULL || !outflank_load_text(*state, TREE);
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void expect_moves(Outflank *engine, const char *moves)
{
    assert_string_equal(strchr(outflank_write(engine, "sgf"), '\n') + 1, moves);
}

static void goto_keeps_the_tree_and_the_result(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_goto(engine, 1) && outflank_play(engine, OUTFLANK_WHITE, F6));
    assert_int_equal(outflank_current_node(engine), 4);
    assert_string_equal(outflank_comment(engine, 1), "idea");
    assert_string_equal(outflank_transcript(engine), "f5f6");
    assert_string_equal(outflank_write(engine, "transcript"), "f5d6c3\n");
    assert_string_equal(outflank_result(engine).text, "B+4");
    assert_true(outflank_promote(engine, 5));
    assert_string_equal(outflank_result(engine).text, "?");
    assert_true(outflank_promote(engine, 2));
    assert_string_equal(outflank_result(engine).text, "B+4");
    assert_false(outflank_goto(engine, 6) || outflank_goto(engine, -1) ||
                 outflank_prune(engine, 0));
}

static void undo_cuts_a_variation_alone_but_a_main_line_with_its_alternatives(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_goto(engine, 1) && outflank_play(engine, OUTFLANK_WHITE, F4));
    assert_true(outflank_undo(engine, 1));
    expect_moves(engine, ";B[fe](;W[df];B[cc])(;W[ff]C[idea];B[ef]))\n");
    assert_true(outflank_goto(engine, 2) && outflank_undo(engine, 1));
    expect_moves(engine, ";B[fe])\n");

    scratch_write("tree.sgf", TREE);
    assert_true(outflank_load(engine, "tree.sgf", 1, 2));
    expect_moves(engine, ";B[fe])\n");
}

static void prune_leaves_the_other_numbers(void **state)
{
    Outflank *const engine = *state;
    OutflankNode node;
    assert_true(outflank_prune(engine, 2));
    assert_int_equal(outflank_current_node(engine), 1);
    assert_int_equal(outflank_last_node(engine), 5);
    assert_false(outflank_node(engine, 3, &node));
    assert_true(outflank_node(engine, 4, &node) && node.parent == 1 && node.move == F6);
}

static void a_variation_is_added_whole_and_takes_a_score(void **state)
{
    Outflank *const engine = *state;
    int32_t first = 0;
    assert_false(outflank_add_variation(engine, 1, (OutflankMove[]){F4, 0}, 2, &first));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_ILLEGAL_MOVE);
    assert_true(outflank_add_variation(engine, 1, (OutflankMove[]){F6, E6, F4}, 3, &first));
    assert_int_equal(first, 4);
    assert_true(outflank_add_variation(engine, 1, (OutflankMove[]){F4, D3}, 2, &first));
    assert_true(outflank_set_node_score(engine, first, -6.5) &&
                outflank_set_node_comment(engine, first, "weak"));
    assert_true(outflank_set_node_score(engine, 2, 1) && outflank_set_node_score(engine, 2, NAN));
    assert_false(outflank_set_node_score(engine, 2, INFINITY));
    assert_int_equal(outflank_current_node(engine), 3);
    expect_moves(engine, ";B[fe](;W[df];B[cc])(;W[ff]C[idea];B[ef];W[fd])"
                         "(;W[fd]V[6.5]C[weak];B[dc]))\n");
}

static void a_pass_has_one_node_whether_or_not_it_is_played(void **state)
{
    Outflank *const engine = *state;
    outflank_new_game(engine);
    assert_true(outflank_play_transcript(engine, "f5f6d3g5h5h4f7h6e7"));
    assert_int_equal(outflank_history_length(engine), 9);
    assert_int_equal(outflank_current_node(engine), 10);
    assert_true(outflank_goto(engine, 8) && outflank_play(engine, OUTFLANK_BLACK, OUTFLANK_PASS) &&
                outflank_play(engine, OUTFLANK_WHITE, E7));
    assert_int_equal(outflank_current_node(engine), 10);
    assert_true(outflank_goto(engine, 8) && outflank_play(engine, OUTFLANK_WHITE, E7));
    assert_true(outflank_undo(engine, 1));
    assert_int_equal(outflank_next_node(engine, 8), OUTFLANK_NO_NODE);
}

static void looking_back_stops_no_clock_and_withdraws_no_resignation(void **state)
{
    Outflank *const engine = *state;
    outflank_new_game(engine);
    assert_true(outflank_set_time_control(
        engine, (OutflankTimeControl){.timing = OUTFLANK_INCREMENT, .main_s = 60}));
    assert_true(outflank_play_timed(engine, OUTFLANK_BLACK, F5, 10));
    assert_true(outflank_resign(engine, OUTFLANK_WHITE) && outflank_goto(engine, 0));
    assert_true(outflank_play(engine, OUTFLANK_BLACK, D3) && outflank_goto(engine, 1));
    assert_true(outflank_time_left(engine, OUTFLANK_BLACK) == 50);
    assert_string_equal(outflank_result(engine).text, "B+Resign");
    expect_moves(engine, "(;B[fe]BL[50])(;B[dc]))\n");
}

/* After each random edit, a new engine that loads the saved tree finds the same board at the same
 * place in it. */
static void random_edits_keep_the_board_and_the_tree_together(void **state)
{
    Outflank *const engine = *state;
    Outflank *const other = outflank_create();
    Random random = random_from_seed(2);
    assert_true(outflank_set(engine, "size", "4"));
    for (int32_t step = 0; step < 3000; step++) {
        const int32_t node = (int32_t)random_below(&random, 60);
        OutflankMoves legal;
        outflank_legal_moves(engine, &legal);
        switch (random_below(&random, 30)) {
        case 0:
            (void)outflank_prune(engine, node);
            break;
        case 1:
            (void)outflank_undo(engine, node % 3);
            break;
        case 2:
        case 3:
            (void)outflank_promote(engine, node);
            break;
        case 4:
        case 5:
        case 6:
            (void)outflank_goto(engine, node);
            break;
        default:
            assert_true(legal.count == 0 ||
                        outflank_play(engine, outflank_status(engine).to_move,
                                      legal.moves[random_below(&random, (uint32_t)legal.count)]));
        }
        /* The comment marks the place, and makes SGF write it even if it is a pass. */
        assert_true(outflank_set_node_comment(engine, outflank_current_node(engine), "here"));
        assert_true(outflank_load_text(other, outflank_write(engine, "sgf")));
        assert_true(outflank_set_node_comment(engine, outflank_current_node(engine), ""));
        int32_t id = 0;
        for (OutflankNode at; outflank_node(other, id, &at) && at.comment[0] == '\0';) {
            id = outflank_next_node(other, id);
        }
        assert_true(outflank_goto(other, id));
        assert_string_equal(outflank_position(other), outflank_position(engine));
    }
    outflank_destroy(other);
}

static void a_repertoire_follows_variations_and_names_a_bad_one(void **state)
{
    Outflank *const engine = *state;
    OutflankMove move = 0;
    scratch_write("lines.sgf", "(;GM[2];B[fe](;W[df])(;W[aa])(;W[ff];B[ef];W[fd];B[gg]))");
    assert_true(outflank_set(engine, "repertoire", "lines.sgf"));
    assert_non_null(strstr(outflank_take_warning(engine), "a1 flips nothing"));
    assert_true(outflank_goto(engine, 5) && outflank_play(engine, OUTFLANK_WHITE, F4));
    assert_true(outflank_choose_move(engine, OUTFLANK_BLACK, NULL, &move));
    assert_string_equal(outflank_move_name(engine, move).text, "G7");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(goto_keeps_the_tree_and_the_result),
        TEST(undo_cuts_a_variation_alone_but_a_main_line_with_its_alternatives),
        TEST(prune_leaves_the_other_numbers),
        TEST(a_variation_is_added_whole_and_takes_a_score),
        TEST(a_pass_has_one_node_whether_or_not_it_is_played),
        TEST(looking_back_stops_no_clock_and_withdraws_no_resignation),
        TEST(random_edits_keep_the_board_and_the_tree_together),
        TEST(a_repertoire_follows_variations_and_names_a_bad_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
