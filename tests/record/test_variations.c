/* test_variations.c - trees through SGF and PGN. */
#include <string.h>

#include "record/fixtures.h"
#include "record/game_reader.h"
#include "testing.h"

static const char *const COMMENTS[] = {"a]b[c\\", "(;GM[2];B[fe])", "1. f5 (1. d3) * ; 1-0",
                                       "\xC3\x89\xE7\x9F\xB3 <b>", "[Black \"x\"]"};

static GameReader *open_text(const char *text)
{
    return game_reader_open_text(text, &(Assumed){.rules = standard_rules()}, NULL);
}

/* Some variations repeat a move that is already there, and long ones have passes. */
static void grow_tree(Game *game, Random *random)
{
    const Rules rules = standard_rules();
    record_reset(game, &rules);
    for (int32_t lines = 1 + (int32_t)random_below(random, 25); lines > 0; lines--) {
        game_goto(game, (NodeId)random_below(random, (uint32_t)game->tree.count + 1));
        play_at_random(game, game_move_count(game) + 1 + (int32_t)random_below(random, 60), random);
    }
    for (NodeId id = 1; id <= game->tree.count; id++) {
        TreeNode *const node = tree_edit(&game->tree, id);
        if (node->square != SQUARE_PASS && random_below(random, 3) == 0) {
            node->mark = (Mark)random_below(random, MARK_COUNT);
            node->scored = true;
            node->score = random_below(random, 513) / 4.0 - 64;
        }
        if (random_below(random, 4) == 0) {
            game_set_comment(game, id, COMMENTS[random_below(random, COUNT_OF(COMMENTS))]);
        }
    }
    game_promote(game, (NodeId)random_below(random, (uint32_t)game->tree.count + 1));
}

static int32_t assert_same_below(const Game *read, NodeId a, const Game *game, NodeId b)
{
    int32_t passes = 0;
    for (a = tree_child(&read->tree, a), b = tree_child(&game->tree, b); b != NODE_NONE;) {
        assert_int_not_equal(a, NODE_NONE);
        const TreeNode *const got = tree_node(&read->tree, a);
        const TreeNode *const put = tree_node(&game->tree, b);
        assert_true(got->square == put->square && got->colour == put->colour);
        assert_true(got->scored == put->scored && got->score == put->score);
        assert_int_equal(got->mark, put->mark);
        assert_string_equal(game_comment(read, a), game_comment(game, b));
        passes += (put->square == SQUARE_PASS) + assert_same_below(read, a, game, b);
        a = got->next_sibling;
        b = put->next_sibling;
    }
    assert_int_equal(a, NODE_NONE);
    return passes;
}

static void random_trees_come_back(void **state)
{
    (void)state;
    const Rules rules = standard_rules();
    Random random = random_from_seed(1);
    Game game = {0};
    int32_t passes = 0;
    for (int32_t trial = 0; trial < 200; trial++) {
        grow_tree(&game, &random);
        Text text = {0};
        assert_true(game_write(&text, trial % 2 ? FORMAT_SGF : FORMAT_PGN, &game, &rules, NULL));
        for (int32_t leg = 0; leg < 2; leg++) {
            Error error;
            GameReader *const reader = open_text(text_string(&text));
            const Game *const read = game_reader_find(reader, 1, &error);
            if (read == NULL || read->bad_variations > 0) {
                fail_msg("%s\n%s", (read ? read->bad_variation : error).message, text.bytes);
            }
            passes += assert_same_below(read, TREE_ROOT, &game, TREE_ROOT);
            assert_int_equal(game_now(read)->node, tree_main_end(&read->tree));
            Text other = {0};
            assert_true(
                game_write(&other, trial % 2 ? FORMAT_PGN : FORMAT_SGF, read, &rules, NULL));
            game_reader_destroy(reader);
            text_release(&text);
            text = other;
        }
        text_release(&text);
    }
    assert_true(passes > 0);
    game_release(&game);
}

static void notes_go_to_their_own_move(void **state)
{
    (void)state;
    assert_mentions("(;GM[2];C[one]B[fe](;W[df])(;C[two];V[3]W[ff]PB[No]))", FORMAT_SGF,
                    "RU[standard]\n;B[fe]C[one](;W[df])(;W[ff]V[3]C[two]))");
    assert_mentions("[Black \"A\"]\n1. f5 d6 ({why} 1... f6 {so} 1-0) {after} 2. c3 *", FORMAT_PGN,
                    "1. f5 d6 {after} (1... f6 {why so}) 2. c3 *");
    assert_mentions("[Black \"A\"]\n1. f5 (1. f5 f6 2. e6) d6 *", FORMAT_SGF,
                    "(;B[fe];W[df])(;B[fe];W[ff];B[ef]))");
}

static void marks_are_read_as_annotators_write_them(void **state)
{
    (void)state;
    assert_mentions("[Black \"a\"]\n1. f5! d6?! (1... f6 $4) 2. c3 $14 d3$2 3. c4!? *", FORMAT_SGF,
                    ";B[fe]TE[1](;W[df]DO[];B[cc];W[dc]BM[1];B[cd]IT[])(;W[ff]BM[2])");
    assert_mentions("(;GM[2];TE[2]B[fe];W[df]BM[1])", FORMAT_PGN, "1. f5 $3 d6 $2 *");
}

static void a_bad_move_costs_only_the_rest_of_its_variation(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        const char *message;
    } CASES[] = {
        {"(;GM[2];B[fe](;W[df])(;W[ff];B[aa]C[x](;W[fd]))(;W[fd]))",
         "game 1 (line 1): a variation is cut short: move 3: a1 flips nothing"},
        {"(;GM[2];B[fe](;W[df])(;W[ff];12 C[)])(;AB[aa])(;W[fd]))", "2 variations are cut short"},
        {"[Black \"A\"]\n1. f5 d6 (1... f6 2. a1 {x} (2. e6)) (1... f4) *", "move 3: a1 flips"},
        {"[Black \"A\"]\n(1. d3) 1. f5 d6 (1... f6) (1... f4) *", "it follows no move"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_mentions(CASES[i].text, FORMAT_SGF, ";B[fe](;W[df])(;W[ff])(;W[fd]))");
        Error error;
        GameReader *const reader = open_text(CASES[i].text);
        assert_non_null(
            strstr(game_reader_find(reader, 1, &error)->bad_variation.message, CASES[i].message));
        game_reader_destroy(reader);
    }
    assert_mentions("(;GM[2];B[fe](;W[aa])(;W[df]))", FORMAT_SGF, "move 2: a1 flips nothing");
}

static void a_tree_past_the_limit_is_refused(void **state)
{
    (void)state;
    for (int32_t more = 0; more <= 1; more++) {
        Text text = {0};
        text_append(&text, "(;GM[2]");
        for (int32_t i = 0; i < TREE_MOVES_MAX + more; i++) {
            text_append(&text, "(;B[fe])\n");
        }
        text_append(&text, ")");
        assert_mentions(text.bytes, FORMAT_TRANSCRIPT, more ? "over 250000 moves" : "f5\n");
        text_release(&text);
    }
}

static void playstrategy_gives_its_variant_and_clock(void **state)
{
    (void)state;
    assert_mentions("(;GM[2]EV[Rated AntiOthello game]TM[5+3]RE[0-1];B[ef];W[fd];B[ec];W[ff];B[ge]"
                    ";W[df];B[eg];W[fe];B[ce])",
                    FORMAT_SGF, "RU[anti]EV[Rated AntiOthello game]TM[300]OT[3 fischer]RE[W+64]");
    assert_mentions("(;GM[2]RU[standard]EV[AntiOthello club];B[fe])", FORMAT_SGF, "RU[standard]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_come_back),
        cmocka_unit_test(notes_go_to_their_own_move),
        cmocka_unit_test(marks_are_read_as_annotators_write_them),
        cmocka_unit_test(a_bad_move_costs_only_the_rest_of_its_variation),
        cmocka_unit_test(a_tree_past_the_limit_is_refused),
        cmocka_unit_test(playstrategy_gives_its_variant_and_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
