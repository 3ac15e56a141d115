#include "match/referee.h"

#include <math.h>

typedef struct {
    const Rules *rules;
    Player *players[COLOUR_COUNT];
    double left_s[COLOUR_COUNT];
    Position position;
    PlayedGame *game;
} Table;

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
static bool forfeit(Table *table, Colour colour)
{
    Player *const loser = table->players[colour];
    const int32_t whole_board = rules_squares(table->rules);
    table->game->outcome.reason = loser->link.fault;
    table->game->outcome.margin = colour == COLOUR_BLACK ? -whole_board : whole_board;
    table->game->detail = loser->link.detail;
    if (outcome_is_fault(loser->link.fault)) {
        player_dismiss(loser);
    }
    return false;
}

static bool tell(Table *table, Colour listener, Turn turn)
{
    Player *const player = table->players[listener];
    return player->dialect->tell(player, turn) || forfeit(table, listener);
}

static void record(Table *table, Square square)
{
    Transcript *const transcript = &table->game->transcript;
    if (square != SQUARE_PASS) {
        transcript->moves[transcript->count++] = square;
    }
}

/* Plays a legal move that neither engine chose: a forced pass, or a part of the opening. */
static bool impose(Table *table, Square square)
{
    const Turn turn = {.colour = table->position.to_move, .square = square};
    position_play(table->rules, &table->position, square);
    record(table, square);
    return tell(table, COLOUR_BLACK, turn) && tell(table, COLOUR_WHITE, turn);
}

/* Gets a legal move in time from the side to move, and plays it. */
static bool obtain_move(Table *table, Turn *turn)
{
    Player *const player = table->players[turn->colour];
    const TimeControl time = player->entrant->time;
    double *const left_s = &table->left_s[turn->colour];

    const bool answered = player->dialect->think(player, *left_s, turn);
    table->game->outcome.thinking_us[turn->colour] += llround(turn->seconds * 1e6);
    const bool crashed = !answered && player->link.fault == REASON_CRASH;
    if (time_control_runs(time) && turn->seconds >= *left_s && !crashed) {
        return LINK_FAIL(&player->link, REASON_TIME, "overstepped the %.3f s that it had left",
                         *left_s);
    }
    *left_s += time.increment_s - turn->seconds;
    return answered && (position_play(table->rules, &table->position, turn->square) ||
                        LINK_FAIL(&player->link, REASON_ILLEGAL_MOVE, "played %s, which is illegal",
                                  notation_square(table->rules->size, turn->square).text));
}

/* Returns false after a forfeit. */
static bool take_turn(Table *table)
{
    const Colour mover = table->position.to_move;
    const Transcript *const opening = &table->game->opening.transcript;
    const int32_t played = table->game->transcript.count;
    if (position_must_pass(table->rules, &table->position)) {
        return impose(table, SQUARE_PASS);
    }
    if (played < opening->count) {
        return impose(table, opening->moves[played]);
    }
    Turn turn = {.colour = mover};
    if (!obtain_move(table, &turn)) {
        return forfeit(table, mover);
    }
    record(table, turn.square);
    return tell(table, colour_opponent(mover), turn);
}

bool referee_play(Player players[SIDE_COUNT], PlayedGame *game, Error *error)
{
    game->outcome = (Outcome){.game = game->outcome.game, .reason = REASON_FINISHED};
    game->transcript.count = 0;
    game->detail.message[0] = '\0';
    Table table = {
        .rules = &players[0].settings->rules, .position = game->opening.start, .game = game};

    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        Player *const player = &players[outcome_side(game->outcome.game, colour)];
        table.players[colour] = player;
        table.left_s[colour] = player->entrant->time.total_s;
        const bool is_new = !player_is_running(player);
        if (is_new && !launch(player, error)) {
            return false;
        }
        if (!prepare(player, is_new, &game->opening)) {
            if (player->link.fault == REASON_REFUSAL) {
                return disqualify(player, error);
            }
            forfeit(&table, colour);
            return true;
        }
    }
    while (!position_is_over(table.rules, &table.position)) {
        if (!take_turn(&table)) {
            return true;
        }
    }
    game->outcome.margin = position_margin(table.rules, &table.position, COLOUR_BLACK);
    return true;
}
