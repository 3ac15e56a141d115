/* The samples were written by the releases that they are named after. The expected errors are what
 * those releases print, at the lambda that is fixed in 0.1. */
#include "trainer_testing.h"

#include "eval/weights_file.h"

#define SAMPLES SOURCE_DIR "/tests/train/samples/"
#define WEIGHTS_0_1 SOURCE_DIR "/tests/engine/weights-1.bin"

static const struct {
    const char *games;
    const char *weights;
    const char *flags; /* That the games were played with. */
    const char *first_error;
    const char *last_error;
} RELEASED[] = {
    {SAMPLES "0.1.games", WEIGHTS_0_1, "", "8-11         24  9.121", "56-59          4  0.691"},
    {SAMPLES "0.2.games", WEIGHTS_0_1, "--styled 40", "8-11         24  5.183",
     "56-59          4  0.361"},
    {SAMPLES "0.2-6x6.games", SAMPLES "0.2.weights", "--size 6", "8-11         24  4.990",
     "28-31          5  1.270"},
};

static void every_game_plays_out_to_its_last_score(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(RELEASED); i++) {
        GameSet set = load(RELEASED[i].games);
        assert_int_equal(set.count, 6);
        for (size_t g = 0; g < set.count; g++) {
            const StoredGame *const game = set.games[g];
            Position position = games_start(&set.rules, game->handicap);
            for (int ply = 0; ply < game->length; ply++) {
                assert_true(position_play(&set.rules, &position, ply_move(game->plies[ply])));
            }
            assert_true(position_is_over(&set.rules, &position));
            assert_int_equal(position_margin(&set.rules, &position, position.to_move) * SCORE_DISC,
                             -game->plies[game->length - 1].score);
        }
        games_release(&set);
    }
}

static void games_and_weights_give_the_errors_that_they_did(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(RELEASED); i++) {
        const char *const words[] = {"error", "--lambda=0.85", "--weights", RELEASED[i].weights,
                                     RELEASED[i].games};
        assert_int_equal(train_words(words, COUNT_OF(words)), 0);
        assert_non_null(strstr(said, RELEASED[i].first_error));
        assert_non_null(strstr(said, RELEASED[i].last_error));
    }
}

static void a_file_of_games_can_be_added_to(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(RELEASED); i++) {
        GameSet old = load(RELEASED[i].games);
        FILE *const copy = fopen("copy", "wb");
        fwrite(old.files[0].bytes, 1, old.files[0].length, copy);
        assert_int_equal(fclose(copy), 0);
        char line[100];
        snprintf(line, sizeof line, "play --games 8 --depth 2 --empties 8 --out copy %s",
                 RELEASED[i].flags);
        assert_int_equal(train(line, NULL), 0);
        GameSet more = load("copy");
        assert_int_equal(more.count, 8);
        assert_memory_equal(more.files[0].bytes, old.files[0].bytes, old.files[0].length);
        games_release(&old);
        games_release(&more);
    }
}

static void weights_have_all_their_parts(void **state)
{
    (void)state;
    Weights weights = {0};
    WeightsFile file;
    assert_true(weights_file_load(SAMPLES "0.2.weights", &weights, &file, NULL));
    for (int kind = PART_NETWORK; kind <= PART_SIGMAS; kind++) {
        assert_non_null(weights.parts[NETWORK_6X6][kind]);
    }
    weights_file_release(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_plays_out_to_its_last_score),
        cmocka_unit_test(games_and_weights_give_the_errors_that_they_did),
        cmocka_unit_test(a_file_of_games_can_be_added_to),
        cmocka_unit_test(weights_have_all_their_parts),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
