/* Puzzles, the coach, drills and tenths of skill, through the library. */
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "games.h"
#include "outflank/practice.h"
#include "record/position_text.h"

static const char LINES[] = BUILD_DIR "/tests/practice-lines.txt";

static int set_up(void **state)
{
    *state = outflank_create();
    return !(outflank_set(*state, "hash", "1") && outflank_set(*state, "threads", "1") &&
             outflank_set(*state, "seed", "1"));
}

static int tear_down(void **state)
{
    outflank_destroy(*state);
    return 0;
}

static void start_from(Outflank *engine, const char *transcript)
{
    outflank_new_game(engine);
    assert_true(outflank_play_transcript(engine, transcript));
}

static int sign(int score)
{
    return (score > 0) - (score < 0);
}

static double static_score(Outflank *scratch, const char *position, OutflankMove move)
{
    assert_true(outflank_set_position(scratch, position));
    assert_true(outflank_play(scratch, outflank_status(scratch).to_move, move));
    return -outflank_evaluate(scratch);
}

/* Returns the answer if the naive solver finds `text` to be a puzzle, or else a pass. If `puzzle`
 * is not NULL, it must have the same scores. */
static OutflankMove naive_answer(Outflank *scratch, const Rules *rules, const char *text,
                                 const OutflankPuzzle *puzzle)
{
    int32_t size = rules->size;
    Position position;
    assert_true(position_text_read(text, &size, &position, NULL));
    MoveList moves;
    position_moves(rules, &position, &moves);
    assert_true(puzzle == NULL || puzzle->line_count == moves.count);
    int outcomes[3] = {0};
    OutflankMove last[3] = {0};
    double best_looking = -999;
    for (int i = 0; i < moves.count; i++) {
        Position next = position;
        position_play(rules, &next, moves.squares[i]);
        const int score = -naive_solve(rules, &next, -999, 999);
        outcomes[sign(score) + 1]++;
        last[sign(score) + 1] = moves.squares[i];
        const double look = static_score(scratch, text, moves.squares[i]);
        best_looking = look > best_looking ? look : best_looking;
        int listed = 0;
        for (int j = 0; puzzle != NULL && j < puzzle->line_count; j++) {
            listed += puzzle->lines[j].moves[0] == moves.squares[i] &&
                      puzzle->lines[j].score == score && puzzle->lines[j].exact;
        }
        assert_int_equal(listed, puzzle != NULL);
    }
    const int goal = outcomes[2] > 0 ? 2 : 1;
    return moves.count > 1 && outcomes[goal] == 1 &&
                   static_score(scratch, text, last[goal]) < best_looking
               ? last[goal]
               : OUTFLANK_PASS;
}

static void check_new_puzzles(Outflank *engine, const char *size, const char *preset, int count)
{
    Outflank *const scratch = outflank_create();
    int32_t index = 0;
    while (strcmp(RULES_PRESET_NAMES[index], preset) != 0) {
        index++;
    }
    assert_true(outflank_set(engine, "size", size) && outflank_set(engine, "rules", preset));
    assert_true(outflank_set(scratch, "size", size) && outflank_set(scratch, "rules", preset));
    const Rules rules = rules_preset((Preset)index, outflank_size(engine));
    int black = 0;
    for (int i = 0; i < count; i++) {
        OutflankPuzzle puzzle;
        assert_true(outflank_make_puzzle(
            engine, &(OutflankPuzzleRequest){.empties_min = 7, .empties_max = 9}, &puzzle));
        assert_in_range(puzzle.empties, 7, 9);
        assert_string_equal(outflank_position(engine), puzzle.position);
        assert_int_equal(naive_answer(scratch, &rules, puzzle.position, &puzzle),
                         puzzle.lines[0].moves[0]);
        black += puzzle.colour == OUTFLANK_BLACK;
    }
    assert_true(count < 100 || (black > count / 3 && black < 2 * count / 3));
    outflank_destroy(scratch);
}

static void two_hundred_puzzles_satisfy_the_naive_solver(void **state)
{
    check_new_puzzles(*state, "8", "standard", 200);
}

static void other_games_have_puzzles_too(void **state)
{
    check_new_puzzles(*state, "6", "anti", 5);
    check_new_puzzles(*state, "6", "simple", 5);
}

static void a_failed_request_changes_nothing_and_a_seed_repeats(void **state)
{
    Outflank *const engine = *state;
    OutflankPuzzle first, again;
    assert_true(outflank_make_puzzle(engine, NULL, &first));
    assert_int_equal(first.empties, 12);
    assert_true(outflank_set(engine, "seed", "1") && outflank_set(engine, "threads", "2"));
    start_from(engine, "f5d6");
    assert_false(outflank_make_puzzle(
        engine, &(OutflankPuzzleRequest){.empties_min = 9, .empties_max = 8}, &again));
    assert_non_null(strstr(outflank_error(engine), "backwards"));
    assert_false(outflank_make_puzzle(engine, &(OutflankPuzzleRequest){.empties_min = 31}, &again));
    outflank_stop(engine);
    assert_false(outflank_make_puzzle(engine, NULL, &again));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_STOPPED);
    outflank_resume(engine);
    assert_string_equal(outflank_transcript(engine), "f5d6");
    assert_true(outflank_make_puzzle(engine, NULL, &again));
    assert_string_equal(again.position, first.position);
}

typedef struct {
    int count;
    int32_t nodes[16];
} Found;

static void note(const OutflankPuzzle *puzzle, void *context)
{
    Found *const found = context;
    found->nodes[found->count++] = puzzle->node;
}

static void a_game_gives_just_the_puzzles_that_the_naive_solver_finds(void **state)
{
    Outflank *const engine = *state;
    Outflank *const scratch = outflank_create();
    const Rules rules = rules_preset(PRESET_STANDARD, 8);
    int all = 0, missed = 0;
    assert_true(outflank_set(engine, "skill", "4"));
    for (int game = 0; game < 20; game++) {
        OutflankPuzzle start;
        assert_true(
            outflank_make_puzzle(engine, &(OutflankPuzzleRequest){.empties_min = 8}, &start));
        Found expected[2] = {{0}};
        for (OutflankStatus now; !(now = outflank_status(engine)).finished;) {
            const int32_t node = outflank_current_node(engine);
            const OutflankMove answer =
                naive_answer(scratch, &rules, outflank_position(engine), NULL);
            OutflankMove move;
            assert_true(outflank_make_move(engine, now.to_move, NULL, &move));
            if (answer != OUTFLANK_PASS) {
                expected[0].nodes[expected[0].count++] = node;
            }
            if (answer != OUTFLANK_PASS && move != answer && now.to_move == OUTFLANK_WHITE) {
                expected[1].nodes[expected[1].count++] = node;
            }
        }
        for (int narrow = 0; narrow < 2; narrow++) {
            Found found = {0};
            assert_true(outflank_find_puzzles(engine, &(OutflankPuzzleRequest){

                                                          .only_missed = narrow,
                                                          .skips[OUTFLANK_BLACK] = narrow,
                                                          .found = note,
                                                          .context = &found}));
            assert_memory_equal(&found, &expected[narrow], sizeof found);
        }
        all += expected[0].count;
        missed += expected[1].count;
    }
    assert_true(missed > 0 && all > missed);
    outflank_destroy(scratch);
}

static void use_lines(Outflank *engine, const char *lines)
{
    FILE *const file = fopen(LINES, "wb");
    assert_true(fputs(lines, file) >= 0 && fclose(file) == 0);
    assert_true(outflank_set(engine, "repertoire", LINES));
}

static OutflankDrill drill_after(Outflank *engine, const char *transcript, OutflankDrillState state)
{
    OutflankDrill drill;
    start_from(engine, transcript);
    outflank_drill(engine, &drill);
    assert_int_equal(drill.state, state);
    return drill;
}

static void a_drill_knows_where_a_line_was_left_or_finished(void **state)
{
    Outflank *const engine = *state;
    (void)drill_after(engine, "f5", OUTFLANK_DRILL_NONE);
    use_lines(engine, "f5d6c3\nf5f6\nd3c5\nf5f4\nf5f6d3g5h5h4f7h6e7\n");
    OutflankDrill drill = drill_after(engine, "f5", OUTFLANK_DRILL_IN_LINE);
    assert_int_equal(drill.wanted_count, 3);
    assert_string_equal(outflank_move_name(engine, drill.wanted[0].move).text, "D6");
    assert_true(drill.wanted[0].count == 2 && drill.wanted[2].count == 1);

    drill = drill_after(engine, "d3c5f6", OUTFLANK_DRILL_FINISHED);
    assert_true(drill.is_news && drill.node == 3);
    drill = drill_after(engine, "f5d6c5f4", OUTFLANK_DRILL_LEFT);
    assert_true(!drill.is_news && drill.node == 3 && drill.colour == OUTFLANK_BLACK);
    assert_string_equal(drill.text, "C5 leaves the repertoire, which has C3");

    /* Black must pass here. */
    drill = drill_after(engine, "f5f6d3g5h5h4f7h6", OUTFLANK_DRILL_IN_LINE);
    assert_int_equal(drill.colour, OUTFLANK_WHITE);
    (void)drill_after(engine, "f5f6d3g5h5h4f7h6e7", OUTFLANK_DRILL_FINISHED);

    use_lines(engine, "f5\n");
    (void)drill_after(engine, "c4", OUTFLANK_DRILL_FINISHED);
}

static void replies_are_drawn_as_often_as_the_file_has_them(void **state)
{
    Outflank *const engine = *state;
    use_lines(engine, "f5f4\nf5d6\nd3c5\nf5d6c3\n");
    assert_true(outflank_set(engine, "variety", "1"));
    int rare = 0;
    for (int i = 0; i < 400; i++) {
        OutflankMove move;
        start_from(engine, "f5");
        assert_true(outflank_make_move(engine, OUTFLANK_WHITE, NULL, &move));
        rare += strcmp(outflank_move_name(engine, move).text, "F4") == 0;
    }
    assert_in_range(rare, 70, 130);
}

static OutflankVerdict verdict_after(Outflank *engine, const char *transcript)
{
    OutflankVerdict verdict;
    start_from(engine, transcript);
    assert_true(outflank_judge(engine, NULL, &verdict));
    return verdict;
}

static void the_coach_takes_the_books_scores(void **state)
{
    Outflank *const engine = *state;
    assert_true(outflank_set(engine, "depth", "1"));
    start_from(engine, "f5d6c3");
    OutflankAdvice advice;
    OutflankResult book;
    assert_true(outflank_advise(engine, NULL, &advice));
    outflank_book_moves(engine, &book);
    OutflankMoves legal;
    outflank_legal_moves(engine, &legal);
    assert_int_equal(advice.count, legal.count);
    assert_true(advice.moves[0].in_book && advice.moves[0].move == book.lines[0].moves[0]);
    assert_true(advice.moves[0].score == book.lines[0].score);
    const OutflankVerdict verdict = verdict_after(engine, "f5d6c3d3");
    assert_true(verdict.played.in_book && verdict.kind == OUTFLANK_VERDICT_BEST && !verdict.retry);
    assert_true(outflank_set(engine, "book", "none"));
    assert_false(verdict_after(engine, "f5d6c3d3").played.in_book);
}

static void the_repertoire_decides_whether_to_try_again(void **state)
{
    Outflank *const engine = *state;
    OutflankVerdict verdict;
    assert_false(outflank_judge(engine, NULL, &verdict));
    assert_true(outflank_set(engine, "depth", "2"));
    verdict = verdict_after(engine, "f5f4");
    assert_true(verdict.kind == OUTFLANK_VERDICT_COSTLY && verdict.retry);
    use_lines(engine, "f5f4\n");
    verdict = verdict_after(engine, "f5f4");
    assert_true(verdict.kind == OUTFLANK_VERDICT_COSTLY && !verdict.retry);
    verdict = verdict_after(engine, "f5d6");
    assert_true(verdict.loss == 0 && verdict.retry);
}

static void the_answer_to_a_puzzle_is_well_found_and_any_other_is_decisive(void **state)
{
    Outflank *const engine = *state;
    OutflankPuzzle puzzle;
    assert_true(outflank_make_puzzle(engine, &(OutflankPuzzleRequest){.empties_min = 8}, &puzzle));
    const OutflankMove moves[] = {puzzle.lines[0].moves[0], puzzle.lines[1].moves[0]};
    for (int i = 0; i < 2; i++) {
        OutflankVerdict verdict;
        assert_true(outflank_goto(engine, 0) && outflank_play(engine, puzzle.colour, moves[i]));
        assert_true(outflank_judge(engine, NULL, &verdict) && verdict.exact);
        assert_int_equal(verdict.kind, i == 0 ? OUTFLANK_VERDICT_FOUND : OUTFLANK_VERDICT_DECISIVE);
        assert_int_equal(verdict.best.move, moves[0]);
    }
}

/* Returns how many discs `level` turns in the same 1500 positions. */
static int greed_of(Outflank *engine, const char *level)
{
    assert_true(outflank_set(engine, "skill", level));
    assert_string_equal(outflank_get(engine, "skill"), level);
    Random random = random_from_seed(1);
    int turned = 0;
    for (int game = 0; game < 50; game++) {
        outflank_new_game(engine);
        for (OutflankStatus now;
             outflank_history_length(engine) < 30 && !(now = outflank_status(engine)).finished;) {
            OutflankMove move;
            OutflankMoves legal;
            assert_true(outflank_make_move(engine, now.to_move, NULL, &move));
            turned += outflank_status(engine).discs[now.to_move] - now.discs[now.to_move];
            assert_true(outflank_undo(engine, 1));
            outflank_legal_moves(engine, &legal);
            outflank_play(engine, now.to_move, legal.moves[random_below(&random, legal.count)]);
        }
    }
    return turned;
}

static void tenths_lie_between_the_whole_levels(void **state)
{
    Outflank *const engine = *state;
    const int between = greed_of(engine, "2.5");
    assert_true(greed_of(engine, "2") > between && between > greed_of(engine, "3"));
    assert_true(outflank_set(engine, "skill", "8.7") && outflank_set(engine, "skill", "MAX"));
    assert_string_equal(outflank_get(engine, "skill"), "max");
    assert_false(outflank_set(engine, "skill", "2.55") || outflank_set(engine, "skill", "9.1") ||
                 outflank_set(engine, "skill", "0.9") || outflank_set(engine, "skill", "0"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(two_hundred_puzzles_satisfy_the_naive_solver),
        TEST(other_games_have_puzzles_too),
        TEST(a_failed_request_changes_nothing_and_a_seed_repeats),
        TEST(a_game_gives_just_the_puzzles_that_the_naive_solver_finds),
        TEST(a_drill_knows_where_a_line_was_left_or_finished),
        TEST(replies_are_drawn_as_often_as_the_file_has_them),
        TEST(the_coach_takes_the_books_scores),
        TEST(the_repertoire_decides_whether_to_try_again),
        TEST(the_answer_to_a_puzzle_is_well_found_and_any_other_is_decisive),
        TEST(tenths_lie_between_the_whole_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
