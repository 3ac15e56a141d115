/* player.h - one engine in a match, whichever protocol it speaks.
 *
 * A call that returns false leaves the fault in the player's link. The engine is then in an
 * unknown state: dismiss it, and launch it again for the next game.
 */
#ifndef OUTFLANK_MATCH_PLAYER_H
#define OUTFLANK_MATCH_PLAYER_H

#include "match/identity.h"
#include "match/link.h"
#include "match/settings.h"

typedef struct Player Player;

/* A move, as both engines are told of it. */
typedef struct {
    Colour colour;
    Square square; /* May be SQUARE_PASS. */
    bool chosen;   /* By the mover. Otherwise it is a forced pass or a part of the opening. */
    double seconds;
    double score; /* The mover's own, in discs; NaN if it gave none. */
    Clock clock;  /* The mover's. */
} Turn;

typedef struct {
    /* The first words to a new process, its set-up commands included. */
    bool (*greet)(Player *player);

    /* `from` is NULL for the start of the match's settings. */
    bool (*new_game)(Player *player, const Position *from);

    /* Tells it of a move that has been played, its own included. */
    bool (*tell)(Player *player, const Turn *turn);

    /* Has it choose a move for `turn->colour`, with the time on `turn->clock`. Fills in the square,
     * the score and, even on failure, the seconds. The move is not checked. */
    bool (*think)(Player *player, Turn *turn);
} Dialect;

/* What a GTP engine has shown that it can do. */
typedef struct {
    bool increments;
    bool time_settings;
    bool time_left;
    bool options;
    bool name;
    bool version;
    bool last_search;
    bool grhino_setup;
    bool whole_seconds_only;
} Abilities;

struct Player {
    const MatchSettings *settings;
    uint32_t engine; /* Its number in the schedule. */
    const Entrant *entrant;
    const Dialect *dialect;
    const char **words;
    Identity identity; /* The name and version that it has given. */
    Colour colour;     /* In the present game. */
    int32_t nboard_depth;
    double nboard_left_s; /* What it must think that its clock shows. */
    uint32_t threads;     /* As many as it says it uses; 1 if it does not say. */
    bool ponders;
    bool has_book; /* It is an Outflank that will play from one. */
    Abilities can;
    Link link;
    Text answer;
};

extern const Dialect DIALECT_GTP;
extern const Dialect DIALECT_NBOARD;

/* Returns whether the engine speaks NBoard and has under a second, which that cannot say. */
bool player_clock_is_too_short(const Entrant *entrant);

/* Reads the command of `engine`, and starts nothing. `stop` and `trace` are for the link. Call
 * player_release() whatever the outcome; it also accepts a zeroed Player. */
bool player_init(Player *player, const MatchSettings *settings, uint32_t engine,
                 const atomic_bool *stop, FILE *trace, Error *error);

void player_release(Player *player);

static inline bool player_is_running(const Player *player)
{
    return player->link.process != NULL;
}

/* Starts the process, which must then be greeted. */
bool player_launch(Player *player, Error *error);

/* Asks a running engine to quit, and soon makes it. */
void player_quit(Player *player);

/* Kills the process. */
void player_dismiss(Player *player);

/* Adds the checksum of its program to its identity. */
void player_read_program(Player *player);

#endif
