#include "compare.h"

#include <inttypes.h>

#include "judge.h"
#include "match/player.h"
#include "match/statistics.h"
#include "platform/console.h"
#include "platform/time.h"

enum { SAVE_INTERVAL_S = 60, PATIENCE_S = 3600 };

typedef struct {
    Entrant entrants[2];
    MatchSettings settings;
    Player players[2];
    MoveJudge judge;
    TrialSet set;
    OutputFile *output;
    atomic_bool stop;

    Moments gains; /* Of the first build's move over the second's, as Scores. */
    int64_t differing;
    double seconds[2];
} Session;

static bool hear_signal(void *context)
{
    return !atomic_exchange(&((Session *)context)->stop, true);
}

static bool fail_with_fault(const Player *player, Error *error)
{
    return FAIL(error, "%.150s: %s", player->entrant->command, player->link.detail.message);
}

static bool start_player(Session *session, uint32_t engine, Error *error)
{
    Player *const player = &session->players[engine];
    return player_init(player, &session->settings, engine, &session->stop, NULL, error) &&
           player_launch(player, error) &&
           (player->dialect->greet(player) || fail_with_fault(player, error));
}

static bool ask_for_move(Player *player, const Position *position, Turn *turn, Error *error)
{
    *turn = (Turn){.colour = position->to_move};
    player->colour = position->to_move;
    if (!player->dialect->new_game(player, position) || !player->dialect->think(player, turn)) {
        return fail_with_fault(player, error);
    }
    Position after = *position;
    return (turn->square != SQUARE_PASS &&
            position_play(&player->settings->rules, &after, turn->square)) ||
           FAIL(error, "%.150s chose an illegal move", player->entrant->command);
}

/* Only moves that differ need scores. */
static bool run_trial(Session *session, Trial *trial, Error *error)
{
    Turn turns[2];
    if (!ask_for_move(&session->players[0], &trial->position, &turns[0], error) ||
        !ask_for_move(&session->players[1], &trial->position, &turns[1], error)) {
        return false;
    }
    /* The lower square is judged first, so that the order of the builds cannot matter. */
    const Square low = (Square)int_min(turns[0].square, turns[1].square);
    const Square high = (Square)int_max(turns[0].square, turns[1].square);
    if (low != high && (!move_judge_score(&session->judge, trial, low) ||
                        !move_judge_score(&session->judge, trial, high))) {
        return false;
    }
    moments_add(&session->gains, trial->scores[turns[0].square] - trial->scores[turns[1].square]);
    session->differing += low != high;
    session->seconds[0] += turns[0].seconds;
    session->seconds[1] += turns[1].seconds;
    return true;
}

static void report(const Session *session, FILE *out)
{
    const double count = (double)session->gains.count;
    if (count < 2) {
        return;
    }
    const double mean = (double)session->gains.sum / count / SCORE_DISC;
    const double reach = statistics_mean_error(&session->gains) / SCORE_DISC;
    (void)fprintf(out,
                  "%" PRId64 " positions, %" PRId64
                  " with different moves; %.3f s and %.3f s a move\n"
                  "The first gains %+.4f discs a move (95%%: %+.4f to %+.4f)\n",
                  session->gains.count, session->differing, session->seconds[0] / count,
                  session->seconds[1] / count, mean, mean - reach, mean + reach);
}

static bool run_trials(Session *session, int64_t most, Error *error)
{
    bool going = true;
    double saved_s = time_now_s();
    for (size_t i = 0; going && i < session->set.count && (int64_t)i < most; i++) {
        going = run_trial(session, &session->set.trials[i], error);
        if (going && time_now_s() - saved_s > SAVE_INTERVAL_S) {
            going = trials_write(&session->set, session->output, error);
            saved_s = time_now_s();
            report(session, stderr);
        }
    }
    report(session, stdout);
    return trials_write(&session->set, session->output, error) &&
           (!atomic_load(&session->stop) || FAIL(error, "interrupted")) && going;
}

bool compare_run(const Comparison *comparison, Error *error)
{
    Session session = {.settings = {.schedule = {.engines = 2},
                                    .entrants = session.entrants,
                                    .rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD),
                                    .patience_s = PATIENCE_S}};
    for (int32_t i = 0; i < 2; i++) {
        session.entrants[i] =
            (Entrant){.command = comparison->commands[i], .setup = "set threads 1\nset book none"};
    }
    const FilesInUse in_use = {.streams = {NULL, stdout}};
    session.output = output_open(comparison->set_path, WRITE_WHOLE, &in_use, error);
    if (session.output == NULL) {
        return false;
    }
    output_take_in(session.output);
    console_on_shutdown(hear_signal, &session);
    const bool done = trials_read(&session.set, comparison->set_path, error) &&
                      (move_judge_create(&session.judge, comparison->judge_nodes, &session.stop) ||
                       FAIL_MEMORY(error)) &&
                      start_player(&session, 0, error) && start_player(&session, 1, error) &&
                      run_trials(&session, comparison->positions, error);
    console_on_interrupt(NULL, NULL);
    player_release(&session.players[0]);
    player_release(&session.players[1]);
    analyst_release(&session.judge.analyst);
    trials_release(&session.set);
    output_close(session.output);
    return done;
}
