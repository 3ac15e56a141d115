/* player.h - one engine in a match, whichever protocol it speaks.
 *
 * A call that returns false leaves the fault in the player's link. The engine is then in an
 * unknown state: dismiss it, and launch it again for the next game.
 */
#ifndef OUTFLANK_MATCH_PLAYER_H
#define OUTFLANK_MATCH_PLAYER_H

#include "match/link.h"
#include "match/settings.h"

typedef struct Player Player;

/* A move, as both engines are told of it. */
typedef struct {
    Colour colour;
    Square square; /* May be SQUARE_PASS. */
    double seconds;
} Turn;

typedef struct {
    /* The first words to a new process, its set-up commands included. */
    bool (*greet)(Player *player);

    /* `from` is NULL for the start of the match's settings. */
    bool (*new_game)(Player *player, const Position *from);

    /* Tells it of a move that it did not choose. */
    bool (*tell)(Player *player, Turn turn);

    /* Has it choose and play a move for `turn->colour`, with `left_s` on its clock if it has one.
     * Fills in the rest of `turn`; the seconds even on failure. The move is not checked. */
    bool (*think)(Player *player, double left_s, Turn *turn);
} Dialect;

/* What a GTP engine has shown that it can do. */
typedef struct {
    bool increments;
    bool time_settings;
    bool time_left;
    bool options;
    bool grhino_setup;
    bool whole_seconds_only;
} Abilities;

struct Player {
    const MatchSettings *settings;
    const Entrant *entrant;
    const Dialect *dialect;
    const char **words;
    int32_t nboard_depth;
    uint32_t threads; /* As many as it says it uses; 1 if it does not say. */
    bool ponders;
    Abilities can;
    Link link;
    Text answer;
};

extern const Dialect DIALECT_GTP;
extern const Dialect DIALECT_NBOARD;

/* Reads the command of `side`, and starts nothing. `stop` and `trace` are for the link. Call
 * player_release() whatever the outcome; it also accepts a zeroed Player. */
bool player_init(Player *player, const MatchSettings *settings, Side side, const atomic_bool *stop,
                 FILE *trace, Error *error);

/* Asks the engine to quit, and soon makes it. */
void player_release(Player *player);

static inline bool player_is_running(const Player *player)
{
    return player->link.process != NULL;
}

/* Starts the process, which must then be greeted. */
bool player_launch(Player *player, Error *error);

/* Kills the process. */
void player_dismiss(Player *player);

/* For dialects: calls `send` with each set-up command, until one fails. */
bool player_send_setup(Player *player, bool (*send)(Player *player, const char *command));

/* For dialects: returns how long a move may take. */
double player_move_limit_s(const Player *player, double left_s);

#endif
