#include "trainer_testing.h"

#include "eval/shipped.h"
#include "eval/weights_file.h"
#include "platform/file.h"
#include "search/search.h"
#include "train/samples.h"

static void threads_shards_and_interruptions_give_the_same_games(void **state)
{
    (void)state;
    assert_int_equal(train("play --depth 2 --empties 6 --games 300 --threads 2 --out whole", NULL),
                     0);
    assert_int_equal(train("play --depth 2 --empties 6 --games 40 --shard 2/3 --out part", NULL),
                     0);
    assert_int_equal(truncate("part", 1001), 0);
    assert_int_equal(train("play --depth 2 --empties 6 --games 300 --shard 2/3 --out part", NULL),
                     0);

    GameSet whole = load("whole");
    GameSet part = load("part");
    assert_int_equal(whole.count, 300);
    assert_int_equal(part.count, 100);
    for (size_t i = 0; i < part.count; i++) {
        assert_same_game(part.games[i], whole.games[3 * i + 1]);
    }
    games_release(&whole);
    games_release(&part);

    assert_int_equal(train("play --depth 3 --empties 6 --games 400 --out whole", NULL), 1);
    assert_non_null(strstr(said, "other settings"));
    assert_int_equal(train("play --depth 2 --empties 6 --styled 10 --out whole", NULL), 1);
    assert_int_equal(train("play --depth 2 --empties 6 --loose 10 --out whole", NULL), 1);
    assert_int_equal(train("play --depth 2 --empties 6 --from-nothing --out whole", NULL), 1);
    assert_non_null(strstr(said, "other weights"));
}

typedef struct {
    double strays; /* The share of the searched moves. */
    double lead;   /* The mean over them, in discs. */
} Character;

static Character character_of(const char *mix)
{
    char line[200];
    snprintf(line, sizeof line, "play --depth 2 --empties 6 --games 200 %s --out mix", mix);
    unlink("mix");
    assert_int_equal(train(line, NULL), 0);
    GameSet set = load("mix");
    Character sums = {0};
    double count = 0;
    for (size_t g = 0; g < set.count; g++) {
        for (int i = 0; i < set.games[g]->length; i++) {
            const Ply ply = set.games[g]->plies[i];
            if (ply_kind(ply) == PLY_BEST || ply_kind(ply) == PLY_STRAY) {
                sums.strays += ply_kind(ply) == PLY_STRAY;
                sums.lead += abs(ply.score);
                count++;
            }
        }
    }
    games_release(&set);
    return (Character){sums.strays / count, sums.lead / count / SCORE_DISC};
}

static void styled_games_stray_more_and_loose_ones_are_less_close(void **state)
{
    (void)state;
    const Character close = character_of("--styled 0 --loose 0");
    assert_true(character_of("--styled 100 --loose 0").strays > 1.3 * close.strays);
    assert_true(character_of("--styled 0 --loose 100").lead > 1.5 * close.lead);
}

static void a_tail_of_zeros_is_no_game(void **state)
{
    (void)state;
    assert_int_equal(train("play --depth 1 --empties 6 --games 20 --out sound", NULL), 0);
    GameSet sound = load("sound");
    for (off_t cut = 2000; cut < 2300; cut += 20) {
        assert_int_equal(train("play --depth 1 --empties 6 --games 20 --out cut", NULL), 0);
        assert_true(truncate("cut", cut) == 0 && truncate("cut", 20000) == 0);
        GameSet left = load("cut");
        assert_in_range(left.count, 7, 10);
        assert_same_game(left.games[left.count - 1], sound.games[left.count - 1]);
        games_release(&left);

        assert_int_equal(train("play --depth 1 --empties 6 --games 20 --out cut", NULL), 0);
        GameSet resumed = load("cut");
        assert_int_equal(resumed.files[0].length, sound.files[0].length);
        assert_memory_equal(resumed.files[0].bytes, sound.files[0].bytes, sound.files[0].length);
        games_release(&resumed);
    }
    games_release(&sound);
}

static void labels_blend_later_scores_but_not_across_a_random_move(void **state)
{
    (void)state;
    StoredGame *game = malloc(game_bytes(3));
    assert_non_null(game);
    game->length = 3;
    game->plies[0] = ply_make(0, PLY_STRAY, 5 * SCORE_DISC);
    game->plies[1] = ply_make(1, PLY_BEST, 0);
    game->plies[2] = ply_make(2, PLY_EXACT, -20 * SCORE_DISC);
    float labels[GAME_PLIES_MAX];
    games_label(game, (Labelling){.lambda = 0.7F}, labels);
    assert_float_equal(labels[0], 5, 1e-4);
    assert_float_equal(labels[1], 14, 1e-4);
    assert_float_equal(labels[2], -20, 1e-4);

    game->plies[0] = ply_make(0, PLY_STRAY, -32 * SCORE_DISC);
    game->plies[1] = ply_make(1, PLY_STRAY, 64 * SCORE_DISC);
    games_label(game, (Labelling){.stretch = 0.25F}, labels);
    assert_float_equal(labels[0], -36, 1e-4);
    assert_float_equal(labels[1], 64, 1e-4);
    assert_float_equal(labels[2], -20, 1e-4);
    free(game);
}

static double error_near_the_end(const char *command)
{
    assert_int_equal(train(command, NULL), 0);
    const char *row = strstr(said, " 4-7");
    assert_non_null(row);
    char *rest = NULL;
    assert_true(strtod(row + 4, &rest) > 0);
    return strtod(rest, NULL);
}

static void fitting_lowers_the_error_on_other_games(void **state)
{
    (void)state;
    assert_int_equal(train("play --depth 1 --empties 8 --games 1000 --seed 2 --out lesson", NULL),
                     0);
    assert_int_equal(train("play --depth 1 --empties 8 --games 100 --seed 3 --out exam", NULL), 0);
    assert_int_equal(train("fit --from-nothing --passes 2 --out fitted lesson", NULL), 0);
    assert_true(error_near_the_end("error --weights fitted exam") <
                0.7 * error_near_the_end("error --from-nothing exam"));
}

static void other_boards_are_learnt_and_so_is_the_middle_of_a_larger_one(void **state)
{
    (void)state;
    static const char *const STEPS[] = {
        "play --size 10 --depth 1 --empties 8 --games 300 --out ten",
        "play --size 10 --depth 1 --empties 8 --games 40 --seed 2 --out ten-exam",
        "fit --from-nothing --lambda 1 --passes 2 --out ten.bin ten",
        "play --size 14 --depth 1 --empties 8 --games 60 --out large",
        "play --size 14 --depth 1 --empties 8 --games 20 --seed 2 --out large-exam",
        "fit --from-nothing --weights ten.bin --out large.bin large",
    };
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(train(STEPS[i], NULL), 0);
    }
    assert_true(error_near_the_end("error --weights ten.bin ten-exam") <
                0.8 * error_near_the_end("error --from-nothing ten-exam"));
    assert_true(error_near_the_end("error --weights large.bin large-exam") <
                0.8 * error_near_the_end("error --from-nothing large-exam"));
    assert_int_equal(train("calibrate --weights large.bin --out never large", NULL), 1);
    assert_non_null(strstr(said, "games of size 10"));
}

#define ENDING "OXXXXXX-OXXXXXOXOXOXXOOXOXOOXXOXOXOOXXXXOXXXXXXXOXOXX---XXXXX--- O"

static void scored_positions_are_measured_written_and_fitted(void **state)
{
    (void)state;
    /* Weights that know nothing say 0, so the error is the size of the score. */
    write_text("scored.obf", "% A title\r\n" ENDING "; F7:-24; H1:+16;\r\n", 1);
    assert_float_equal(error_near_the_end("error --from-nothing scored.obf"), 16, 1e-3);
    write_text("scored.json",
               "\n{\"type\":\"error\"}\n{\"position\":\"" ENDING "\",\"score\":-2.5}\n", 1);
    assert_float_equal(error_near_the_end("error --from-nothing scored.json"), 2.5, 1e-3);

    write_text("many.obf", ENDING "; H1:+16;\n", 4000);
    assert_int_equal(train("fit --from-nothing --passes 2 --out learnt many.obf", NULL), 0);
    assert_true(error_near_the_end("error --weights learnt scored.obf") < 2);

    assert_int_equal(train("play --depth 1 --empties 8 --games 20 --out few", NULL), 0);
    assert_int_equal(train("positions --empties 6 --positions 5 --json few", NULL), 0);
    assert_non_null(strstr(said, "\"exact\":true"));
    write_text("labels.json", said, 1);
    assert_true(error_near_the_end("error labels.json") > 0);
    assert_non_null(strstr(said, " 5 "));

    write_text("bare.obf", ENDING "; H1:+16;\n" ENDING ";\n", 1);
    assert_int_equal(train("error bare.obf", NULL), 1);
    assert_non_null(strstr(said, "bare.obf: line 2: the position has no score"));
}

static void a_fit_of_the_heads_learns_and_keeps_the_rows(void **state)
{
    (void)state;
    const char *const shipped = SOURCE_DIR "/data/weights.bin";
    write_text("false.obf", ENDING "; H1:-10;\n", 4000);
    assert_int_equal(train("fit --heads --passes 2 --out heads false.obf", NULL), 0);
    assert_true(error_near_the_end("error --weights heads false.obf") < 2);

    Weights weights[2] = {0};
    WeightsFile files[2];
    assert_true(weights_file_load(shipped, &weights[0], &files[0], NULL));
    assert_true(weights_file_load("heads", &weights[1], &files[1], NULL));
    const Part part = {NETWORK_8X8, PART_NETWORK};
    assert_int_equal(memcmp(weights_part(&weights[0], part), weights_part(&weights[1], part),
                            network_rows_bytes(NETWORK_8X8)),
                     0);
    weights_file_release(&files[0]);
    weights_file_release(&files[1]);
}

/* With this many lessons, each of two threads teaches a copy of its own. */
static void a_fit_on_two_threads_learns_and_can_be_repeated(void **state)
{
    (void)state;
    write_text("more.obf", ENDING "; H1:+16;\n", BLOCK_GAMES + 100);
    Contents fits[2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(
            train("fit --from-nothing --passes 1 --threads 2 --out shared more.obf", NULL), 0);
        assert_true(contents_map("shared", &fits[i], NULL));
    }
    assert_int_equal(fits[0].length, fits[1].length);
    assert_int_equal(memcmp(fits[0].bytes, fits[1].bytes, fits[0].length), 0);
    contents_release(&fits[0]);
    contents_release(&fits[1]);
    assert_true(error_near_the_end("error --weights shared more.obf") < 2);
}

static uint64_t nodes_to_solve(const Weights *weights, const GameSet *set, Score *sum_of_scores)
{
    Searcher *const searcher = searcher_create(weights);
    SearchRequest request = {.rules = set->rules, .exact_only = true};
    Random random = random_from_seed(9);
    uint64_t nodes = 0;
    for (int i = 0; i < 30; i++) {
        assert_true(games_draw_position(set, 17, &random, &request.position));
        const SearchResult result = searcher_run(searcher, &request);
        nodes += result.nodes;
        *sum_of_scores += result.lines[0].score;
    }
    searcher_destroy(searcher);
    return nodes;
}

static void fitted_forecasts_shorten_solves_and_change_no_score(void **state)
{
    (void)state;
    assert_int_equal(train("play --depth 2 --empties 6 --games 100 --out endings", NULL), 0);
    assert_int_equal(
        train("forecasts --empties 15 --positions 150 --alone --out f.bin endings", NULL), 0);
    Weights without = *weights_shipped();
    without.parts[NETWORK_8X8][PART_FORECASTS] = NULL;
    Weights fitted = without;
    WeightsFile file;
    assert_true(weights_file_load("f.bin", &fitted, &file, NULL));
    GameSet set = load("endings");
    Score sums[2] = {0};
    assert_true(nodes_to_solve(&fitted, &set, &sums[0]) <
                0.97 * nodes_to_solve(&without, &set, &sums[1]));
    assert_int_equal(sums[0], sums[1]);
    games_release(&set);
    weights_file_release(&file);

    assert_int_equal(train("forecasts --empties 8 --out g.bin endings", NULL), 1);
    assert_non_null(strstr(said, "--empties from 12 to 24"));
    assert_int_equal(
        train("play --size 6 --depth 1 --empties 6 --games 5 --out small-endings", NULL), 0);
    assert_int_equal(train("forecasts --out g.bin small-endings", NULL), 1);
    assert_non_null(strstr(said, "standard 8x8"));
}

static void a_tiny_run_of_the_recipes_makes_weights(void **state)
{
    (void)state;
    const char *const recipe = SOURCE_DIR "/data/recipe.txt";
    assert_int_equal(train("recipe --scale 0.00003 --out .", recipe), 0);
    Weights weights = {0};
    const char *const shipped[] = {"weights.bin", "calibration.bin", "margins.bin",
                                   "forecasts.bin"};
    WeightsFile files[4];
    for (int i = 0; i < 4; i++) {
        assert_true(weights_file_load(shipped[i], &weights, &files[i], NULL));
    }
    assert_non_null(weights.parts[NETWORK_8X8][PART_NETWORK]);
    assert_non_null(weights.parts[NETWORK_8X8][PART_CALIBRATION]);
    const Sigmas *network = weights.parts[NETWORK_8X8][PART_SIGMAS];
    assert_true(network->solving[12].from_static > 0);
    assert_non_null(weights.parts[NETWORK_8X8][PART_FORECASTS]);
    for (int i = 0; i < 4; i++) {
        weights_file_release(&files[i]);
    }

    assert_int_equal(train("recipe --scale 0.00003 --out .", recipe), 0);
    assert_null(strstr(said, "a second"));
    assert_int_equal(train("recipe --scale 0.00003 --weights weights.bin --out .",
                           SOURCE_DIR "/data/generation.txt"),
                     0);
    assert_true(file_exists("candidate.bin"));
}

static void a_tiny_run_of_each_other_recipe_makes_all_its_parts(void **state)
{
    (void)state;
    static const char *const NAMES[NETWORK_COUNT] = {[NETWORK_6X6] = "6x6",
                                                     [NETWORK_ANTI] = "anti",
                                                     [NETWORK_SIMPLE] = "simple",
                                                     [NETWORK_10X10] = "10x10"};
    for (int name = NETWORK_6X6; name < NETWORK_COUNT; name++) {
        char path[sizeof SOURCE_DIR + 32];
        snprintf(path, sizeof path, SOURCE_DIR "/data/%s.txt", NAMES[name]);
        assert_int_equal(train("recipe --scale 0.0001 --out .", path), 0);
        snprintf(path, sizeof path, "%s.bin", NAMES[name]);
        Weights weights = {0};
        WeightsFile file;
        assert_true(weights_file_load(path, &weights, &file, NULL));
        assert_true(file.contents.length <= 4000000);
        for (int kind = 0; kind < PART_LINEAR; kind++) {
            const Part part = {(NetworkName)name, (PartKind)kind};
            assert_int_equal(weights_part(&weights, part) != NULL, weights_part_exists(part));
        }
        weights_file_release(&file);
    }
}

static void the_built_in_weights_are_the_default_and_a_file_is_laid_over_them(void **state)
{
    (void)state;
    write_text("ending.obf", ENDING "; H1:+16;\n", 1);
    const double shipped = error_near_the_end(
        "error --from-nothing ending.obf --weights " SOURCE_DIR "/data/weights.bin");
    assert_true(shipped != 16);
    assert_true(error_near_the_end("error ending.obf") == shipped);
    assert_true(error_near_the_end("error ending.obf --weights " SOURCE_DIR "/data/6x6.bin") ==
                shipped);

    /* What is written holds the whole network that was worked on, and no other. */
    assert_int_equal(train("play --size 6 --depth 1 --empties 6 --games 50 --out six", NULL), 0);
    assert_int_equal(train("calibrate --positions 2 --out six.bin six", NULL), 0);
    Weights weights = {0};
    WeightsFile file;
    assert_true(weights_file_load("six.bin", &weights, &file, NULL));
    assert_non_null(weights.parts[NETWORK_6X6][PART_NETWORK]);
    assert_non_null(weights.parts[NETWORK_6X6][PART_SIGMAS]);
    assert_null(weights.parts[NETWORK_8X8][PART_NETWORK]);
    weights_file_release(&file);
}

static size_t count_zeros(const char *path)
{
    Contents file;
    assert_true(contents_map(path, &file, NULL));
    size_t zeros = 0;
    for (size_t i = 0; i < file.length; i++) {
        zeros += ((const char *)file.bytes)[i] == 0;
    }
    contents_release(&file);
    return zeros;
}

static void rounding_clears_most_weights_and_keeps_the_scores(void **state)
{
    (void)state;
    static const char *const STEPS[] = {
        "play --size 6 --depth 1 --empties 8 --games 1500 --out to-round",
        "play --size 6 --depth 1 --empties 8 --games 200 --seed 2 --out round-exam",
        "fit --from-nothing --passes 2 --out fine.bin to-round",
        "calibrate --weights fine.bin --games 200 --positions 2 --out whole.bin to-round",
        "round --from-nothing --weights whole.bin --games 500 --out rounded.bin to-round",
    };
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        assert_int_equal(train(STEPS[i], NULL), 0);
    }
    assert_true(count_zeros("rounded.bin") > 2 * count_zeros("whole.bin"));
    const double fine = error_near_the_end("error --weights whole.bin round-exam");
    assert_float_equal(error_near_the_end("error --weights rounded.bin round-exam"), fine,
                       fine / 50);

    Weights weights = {0};
    WeightsFile file;
    assert_true(weights_file_load("rounded.bin", &weights, &file, NULL));
    const Calibration *const calibration = weights.parts[NETWORK_6X6][PART_CALIBRATION];
    assert_int_not_equal(calibration->tempo[20], 0);
    weights_file_release(&file);
}

static void a_recipe_is_checked_before_it_runs_and_may_set_defaults(void **state)
{
    (void)state;
    write_text("wrong.txt", "play --games 1 --out @early\n\nfit --depth 3 --out @late @early\n", 1);
    assert_int_equal(train("recipe --out . wrong.txt", NULL), 1);
    assert_non_null(strstr(said, "wrong.txt, line 3: this command does not use --depth"));
    assert_false(file_exists("early"));

    write_text("right.txt",
               "--size 6 --depth 1 # For all.\r\nplay --empties 4 --games 3 --out @early", 1);
    assert_int_equal(train("recipe --out . right.txt", NULL), 0);
    GameSet set = load("early");
    assert_int_equal(set.rules.size, 6);
    assert_int_equal(set.count, 3);
    games_release(&set);
}

static void bad_input_is_named(void **state)
{
    (void)state;
    assert_int_equal(train("fit --out never", SOURCE_DIR "/LICENSE"), 1);
    assert_non_null(strstr(said, "not a file of self-play games"));
    assert_int_equal(train("play --out never --weights", SOURCE_DIR "/LICENSE"), 1);
    assert_non_null(strstr(said, "not a weights file"));
    assert_int_equal(train("recipe --out .", SOURCE_DIR "/LICENSE"), 1);
    assert_non_null(strstr(said, "line 1: unknown command MIT"));
    assert_int_equal(train("play --out never --depth nan", NULL), 2);
    assert_int_equal(train("play --out never --size 7", NULL), 2);
    assert_false(file_exists("never"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_shards_and_interruptions_give_the_same_games),
        cmocka_unit_test(styled_games_stray_more_and_loose_ones_are_less_close),
        cmocka_unit_test(a_tail_of_zeros_is_no_game),
        cmocka_unit_test(labels_blend_later_scores_but_not_across_a_random_move),
        cmocka_unit_test(fitting_lowers_the_error_on_other_games),
        cmocka_unit_test(scored_positions_are_measured_written_and_fitted),
        cmocka_unit_test(a_fit_of_the_heads_learns_and_keeps_the_rows),
        cmocka_unit_test(a_fit_on_two_threads_learns_and_can_be_repeated),
        cmocka_unit_test(fitted_forecasts_shorten_solves_and_change_no_score),
        cmocka_unit_test(a_tiny_run_of_the_recipes_makes_weights),
        cmocka_unit_test(a_tiny_run_of_each_other_recipe_makes_all_its_parts),
        cmocka_unit_test(other_boards_are_learnt_and_so_is_the_middle_of_a_larger_one),
        cmocka_unit_test(the_built_in_weights_are_the_default_and_a_file_is_laid_over_them),
        cmocka_unit_test(rounding_clears_most_weights_and_keeps_the_scores),
        cmocka_unit_test(a_recipe_is_checked_before_it_runs_and_may_set_defaults),
        cmocka_unit_test(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
