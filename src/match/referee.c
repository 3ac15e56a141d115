#include "match/referee.h"

#include <math.h>

typedef struct {
    const MatchSettings *settings;
    const Rules *rules;
    Player *players[COLOUR_COUNT];
    Clock clocks[COLOUR_COUNT];
    Position position;
    PlayedGame *game;
} Referee;

bool referee_blame(const Player *player, Error *error)
{
    return FAIL_IN(error, "%s (%.120s)",
                   schedule_title(player->settings->schedule, player->engine).text,
                   player->entrant->command);
}

/* Leaves a failure in the link, like any other fault. */
static bool launch(Player *player)
{
    Link *const link = &player->link;
    link->fault = REASON_CRASH;
    return player_launch(player, &link->detail) || FAIL_IN(&link->detail, "cannot start");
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
    return (launch(player) && prepare(player, true, opening)) || disqualify(player, error);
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

static bool tell(Referee *referee, Colour listener, const Turn *turn)
{
    Player *const player = referee->players[listener];
    return player->dialect->tell(player, turn) || forfeit(referee, listener);
}

/* Records a move that has been played, and tells both engines. */
static bool announce(Referee *referee, const Turn *turn)
{
    PlayedGame *const game = referee->game;
    if (turn->square != SQUARE_PASS) {
        const int32_t index = game->transcript.count++;
        game->transcript.moves[index] = turn->square;
        game->seconds[index] = turn->chosen ? turn->seconds : (double)NAN;
        game->scores[index] = turn->score;
    }
    return tell(referee, COLOUR_BLACK, turn) && tell(referee, COLOUR_WHITE, turn);
}

/* Gets a legal move in time from the side to move, and plays it. */
static bool obtain_move(Referee *referee, Turn *turn)
{
    Player *const player = referee->players[turn->colour];
    Clock *const clock = &referee->clocks[turn->colour];

    const bool answered = player->dialect->think(player, turn);
    referee->game->outcome.thinking_us[turn->colour] += llround(turn->seconds * 1e6);
    const bool crashed = !answered && player->link.fault == REASON_CRASH;
    if (clock->running && turn->seconds >= clock->remaining_s && !crashed) {
        return LINK_FAIL(&player->link, REASON_TIME, "overstepped the %.3f s that it had left",
                         clock->remaining_s);
    }
    clock_charge(clock, &player->entrant->time, turn->seconds, 0);
    turn->clock = *clock;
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
    const bool passes = position_must_pass(referee->rules, &referee->position);
    Turn turn = {.colour = mover,
                 .chosen = !passes && played >= opening->count,
                 .score = (double)NAN,
                 .clock = referee->clocks[mover]};
    if (!turn.chosen) {
        turn.square = passes ? SQUARE_PASS : opening->moves[played];
        position_play(referee->rules, &referee->position, turn.square);
    } else if (!obtain_move(referee, &turn)) {
        return forfeit(referee, mover);
    }
    return announce(referee, &turn);
}

static void play_moves(Referee *referee)
{
    Outcome *const outcome = &referee->game->outcome;
    const int32_t adjudicated_length = opening_moves_until(referee->rules, &referee->game->opening,
                                                           referee->settings->adjudicate_empties);
    while (!position_is_over(referee->rules, &referee->position)) {
        if (referee->game->transcript.count == adjudicated_length) {
            outcome->reason = REASON_ADJUDICATED;
            return;
        }
        if (!take_turn(referee)) {
            return;
        }
    }
    outcome->margin = position_margin(referee->rules, &referee->position, COLOUR_BLACK);
}

/* An engine that is left in an unfinished game would ponder on, and take a core from the others. */
static void end_pondering(const Referee *referee)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        Player *const player = referee->players[colour];
        if (player->ponders && player_is_running(player) &&
            !player->dialect->new_game(player, NULL)) {
            player_dismiss(player);
        }
    }
}

/* Readies an engine for the game, or has it forfeit. Fails if the match cannot go on. */
static bool start_player(Referee *referee, Colour colour, Error *error)
{
    Player *const player = referee->players[colour];
    const bool is_new = !player_is_running(player);
    const bool runs = !is_new || launch(player);
    player->colour = colour;
    referee->clocks[colour] = clock_start(&player->entrant->time);
    if (runs && prepare(player, is_new, &referee->game->opening)) {
        return true;
    }
    const bool cannot_play = !runs || player->link.fault == REASON_REFUSAL;
    if (player->link.detail.code == ERROR_MEMORY ||
        (cannot_play && !schedule_is_tournament(referee->settings->schedule))) {
        return disqualify(player, error);
    }
    forfeit(referee, colour);
    return true;
}

bool referee_play(Player players[], Outflank *judge, PlayedGame *game, Error *error)
{
    Outcome *const outcome = &game->outcome;
    *outcome = (Outcome){.game = outcome->game, .reason = REASON_FINISHED};
    game->transcript.count = 0;
    const MatchSettings *const settings = players[0].settings;
    Referee referee = {.settings = settings,
                       .rules = &settings->rules,
                       .position = game->opening.start,
                       .game = game};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        referee.players[colour] =
            &players[schedule_engine(settings->schedule, outcome->game, colour)];
        if (!start_player(&referee, colour, error)) {
            return false;
        }
        if (outcome_is_forfeit(outcome->reason)) {
            return true;
        }
    }
    play_moves(&referee);
    if (outcome->reason != REASON_FINISHED) {
        end_pondering(&referee);
    }
    return outcome->reason != REASON_ADJUDICATED ||
           judge_solve(judge, &referee.position, &outcome->margin, error);
}
