/* test_random_commands.c - random commands, good and bad, against a plain model of the game. */
#include "base/text.h"
#include "protocol/model.h"
#include "testing.h"

enum { COMMANDS = 4000 };

typedef struct {
    Client *client;
    Model model;
    Random random;
} Trial;

static int32_t below(Trial *trial, int32_t bound)
{
    return (int32_t)random_below(&trial->random, (uint32_t)bound);
}

static char any_side(Trial *trial)
{
    return "XO"[below(trial, 2)];
}

static void expect_success(Trial *trial, bool succeeds)
{
    const char *const reply = client_reply(trial->client);
    if (reply[0] != "?="[succeeds]) {
        fail_msg("unexpected \"%s\"", reply);
    }
}

static void play(Trial *trial, char side, int32_t move)
{
    client_send(trial->client, "play %s %s", model_colour(side),
                model_name(&trial->model, move).text);
    expect_success(trial, model_play(&trial->model, side, move));
}

static void play_legally(Trial *trial)
{
    const char side = model_mover(&trial->model);
    play(trial, side, model_random_move(&trial->model, side, &trial->random));
}

static void play_for_either_side(Trial *trial)
{
    const char side = any_side(trial);
    const int32_t moves[] = {MODEL_PASS, below(trial, trial->model.size * trial->model.size),
                             model_random_move(&trial->model, side, &trial->random)};
    play(trial, side, moves[below(trial, COUNT_OF(moves))]);
}

static void generate(Trial *trial)
{
    const char side = any_side(trial);
    const bool has_move = model_random_move(&trial->model, side, &trial->random) != MODEL_PASS;
    client_send(trial->client, "genmove %s", model_colour(side));
    if (has_move && side != model_mover(&trial->model)) {
        expect_success(trial, false);
    } else {
        model_play_reply(&trial->model, side, client_reply(trial->client));
    }
}

/* Half of the transcripts end with a square that is taken, and must then change nothing. */
static void play_transcript(Trial *trial)
{
    Model *const model = &trial->model;
    const bool spoiled = below(trial, 2) == 0;
    Text moves = {0};
    int32_t count = 0;
    int32_t move = MODEL_PASS;
    for (; count < 5 && !model_is_over(model); count++) {
        move = model_random_move(model, model_mover(model), &trial->random);
        assert_true(model_play(model, model_mover(model), move));
        text_append(&moves, model_name(model, move).text);
    }
    if (count > 0) {
        client_send(trial->client, "play_moves %s%s", text_string(&moves),
                    spoiled ? model_name(model, move).text : "");
        expect_success(trial, !spoiled);
        assert_true(model_undo(model, spoiled ? count : 0));
    }
    text_release(&moves);
}

static void undo(Trial *trial)
{
    const int32_t count = below(trial, 8) == 0 ? below(trial, 40) : 1;
    client_send(trial->client, "undo %d", count);
    expect_success(trial, model_undo(&trial->model, count));
}

static void change_nothing(Trial *trial)
{
    static const char *const LINES[] = {
        "=hint 2",       "=evaluate",      "=clear_cache",           "=komi 6.5",    "=printsgf",
        "=stop",         "?boardsize 7",   "?set rules go",          "?play red a1", "?undo -1",
        "?setboard X O", "?set depth nan", "?load no-such-file.sgf",
    };
    const char *const line = LINES[below(trial, COUNT_OF(LINES))];
    client_send(trial->client, "%s", line + 1);
    expect_success(trial, line[0] == '=');
}

static void start_again(Trial *trial)
{
    static const char *const RULES[] = {"standard", "standard", "anti", "simple"};
    Model *const model = &trial->model;
    const int32_t way = below(trial, 4);
    model->size = way == 0 ? 4 + 2 * below(trial, 4) : model->size;
    model->rules = way == 1 ? RULES[below(trial, COUNT_OF(RULES))] : model->rules;
    model_start(model);
    if (way == 0) {
        client_send(trial->client, "boardsize %d", model->size);
    } else if (way == 1) {
        client_send(trial->client, "set rules %s", model->rules);
    } else if (way == 2) {
        client_send(trial->client, "clear_board");
    } else {
        ModelBoard *const board = &model->history[0];
        for (char *cell = board->cells; *cell != '\0'; cell++) {
            *cell = "XXXXXOOO-"[below(trial, 9)];
        }
        board->turn = any_side(trial);
        client_send(trial->client, "setboard %s %c", board->cells, board->turn);
    }
    expect_success(trial, true);
}

static void the_engine_follows_the_model(void **state)
{
    (void)state;
    static void (*const STEPS[])(Trial *) = {
        play_legally,    play_legally, play_for_either_side, play_for_either_side, generate,
        play_transcript, undo,         change_nothing,
    };
    static Trial trial = {.model = {.size = 8, .rules = "standard"}};
    trial.client = client_start();
    trial.random = random_from_seed(1);
    model_start(&trial.model);
    client_expect(trial.client, "set depth 1", "=");
    client_expect(trial.client, "set columns consecutive", "=");
    for (int32_t i = 0; i < COMMANDS; i++) {
        if (below(&trial, model_is_over(&trial.model) ? 5 : 60) == 0) {
            start_again(&trial);
        } else {
            STEPS[below(&trial, COUNT_OF(STEPS))](&trial);
        }
        model_compare(&trial.model, trial.client);
    }
    assert_true(client_finish(trial.client));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_follows_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
