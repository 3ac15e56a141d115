#include "match/referee.h"

#include <math.h>

typedef struct {
    const Rules *rules;
    Player *players[COLOUR_COUNT];
    double left_s[COLOUR_COUNT];
    Position position;
    PlayedGame *game;
} Referee;

bool referee_blame(const Player *player, Error *error)
{
    const Side side = player->entrant == player->settings->entrants ? SIDE_FIRST : SIDE_SECOND;
    return FAIL_IN(error, "the %s engine (%.120s)", outcome_side_name(side),
                   player->entrant->command);
}

static bool launch(Player *player, Error *error)
{
    if (player_launch(player, error)) {
        return true;
    }
    error_add_place(error, "cannot start");
    return referee_blame(player, error);
}

static bool prepare(Player *player, bool is_new, const Opening *opening)
{
    return (!is_new || player->dialect->greet(player)) &&
           player->dialect->new_game(player, opening->is_position ? &opening->start : NULL);
}

static bool disqualify(Player *player, Error *error)
{
    *error = player->link.detail;
    player_dismiss(player);
    return referee_blame(player, error);
}

bool referee_admit(Player *player, const Opening *opening, Error *error)
{
    return launch(player, error) && (prepare(player, true, opening) || disqualify(player, error));
}

/* Ends the game against `colour`, for the fault in its link. Returns false. */
static bool forfeit(Referee *referee, Colour colour)
{
    Player *const loser = referee->players[colour];
    const int32_t whole_board = rules_squares(referee->rules);
    referee->game->outcome.reason = loser->link.fault;
    referee->game->outcome.margin = colour == COLOUR_BLACK ? -whole_board : whole_board;
    referee->game->detail = loser->link.detail;
    if (outcome_is_fault(loser->link.fault)) {
        player_dismiss(loser);
    }
    return false;
}

static bool tell(Referee *referee, Colour listener, Turn turn)
{
    Player *const player = referee->players[listener];
    return player->dialect->tell(player, turn) || forfeit(referee, listener);
}

static void record(Referee *referee, Square square)
{
    Transcript *const transcript = &referee->game->transcript;
    if (square != SQUARE_PASS) {
        transcript->moves[transcript->count++] = square;
    }
}

/* Plays a legal move that neither engine chose: a forced pass, or a part of the opening. */
static bool impose(Referee *referee, Square square)
{
    const Turn turn = {.colour = referee->position.to_move, .square = square};
    position_play(referee->rules, &referee->position, square);
    record(referee, square);
    return tell(referee, COLOUR_BLACK, turn) && tell(referee, COLOUR_WHITE, turn);
}

/* Gets a legal move in time from the side to move, and plays it. */
static bool obtain_move(Referee *referee, Turn *turn)
{
    Player *const player = referee->players[turn->colour];
    const TimeControl time = player->entrant->time;
    double *const left_s = &referee->left_s[turn->colour];

    const bool answered = player->dialect->think(player, *left_s, turn);
    referee->game->outcome.thinking_us[turn->colour] += llround(turn->seconds * 1e6);
    const bool crashed = !answered && player->link.fault == REASON_CRASH;
    if (time_control_runs(time) && turn->seconds >= *left_s && !crashed) {
        return LINK_FAIL(&player->link, REASON_TIME, "overstepped the %.3f s that it had left",
                         *left_s);
    }
    *left_s += time.increment_s - turn->seconds;
    return answered && (position_play(referee->rules, &referee->position, turn->square) ||
                        LINK_FAIL(&player->link, REASON_ILLEGAL_MOVE, "played %s, which is illegal",
                                  notation_square(referee->rules->size, turn->square).text));
}

/* Returns false after a forfeit. */
static bool take_turn(Referee *referee)
{
    const Colour mover = referee->position.to_move;
    const Transcript *const opening = &referee->game->opening.transcript;
    const int32_t played = referee->game->transcript.count;
    if (position_must_pass(referee->rules, &referee->position)) {
        return impose(referee, SQUARE_PASS);
    }
    if (played < opening->count) {
        return impose(referee, opening->moves[played]);
    }
    Turn turn = {.colour = mover};
    if (!obtain_move(referee, &turn)) {
        return forfeit(referee, mover);
    }
    record(referee, turn.square);
    return tell(referee, colour_opponent(mover), turn);
}

static bool is_due_for_adjudication(const Referee *referee, const MatchSettings *settings)
{
    const PlayedGame *const game = referee->game;
    return game->transcript.count >= game->opening.transcript.count &&
           position_empties(referee->rules, &referee->position) <= settings->adjudicate_empties;
}

bool referee_play(Player players[SIDE_COUNT], Outflank *judge, PlayedGame *game, Error *error)
{
    game->outcome = (Outcome){.game = game->outcome.game, .reason = REASON_FINISHED};
    game->transcript.count = 0;
    game->detail.message[0] = '\0';
    Referee referee = {
        .rules = &players[0].settings->rules, .position = game->opening.start, .game = game};

    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        Player *const player = &players[outcome_side(game->outcome.game, colour)];
        referee.players[colour] = player;
        referee.left_s[colour] = player->entrant->time.total_s;
        const bool is_new = !player_is_running(player);
        if (is_new && !launch(player, error)) {
            return false;
        }
        if (!prepare(player, is_new, &game->opening)) {
            if (player->link.fault == REASON_REFUSAL) {
                return disqualify(player, error);
            }
            forfeit(&referee, colour);
            return true;
        }
    }
    while (!position_is_over(referee.rules, &referee.position)) {
        if (is_due_for_adjudication(&referee, players[0].settings)) {
            game->outcome.reason = REASON_ADJUDICATED;
            return judge_solve(judge, &referee.position, &game->outcome.margin, error);
        }
        if (!take_turn(&referee)) {
            return true;
        }
    }
    game->outcome.margin = position_margin(referee.rules, &referee.position, COLOUR_BLACK);
    return true;
}
