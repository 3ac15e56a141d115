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
    /* Sends a new process its first commands, the set-up lines included. */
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
    double nboard_left_s; /* The time left, as the engine will have worked it out. */
    uint32_t threads;     /* As many as it says it uses; 1 if it does not say. */
    bool ponders;
    bool has_book; /* It is an Outflank with an opening book on. */
    Abilities can;
    Link link;
    Text answer;
};

extern const Dialect DIALECT_GTP;
extern const Dialect DIALECT_NBOARD;

/* Why an engine cannot be told its true time. */
typedef enum {
    CLOCK_GAP_NONE,
    CLOCK_GAP_UNTOLD,        /* It has no command for clocks. */
    CLOCK_GAP_GTP_SECOND,    /* It has under a second, and takes only whole ones. */
    CLOCK_GAP_NBOARD_SECOND, /* The same, until its first move corrects that. */
} ClockGap;

/* Requires an engine that has been set up for a game. */
ClockGap player_clock_gap(const Player *player);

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

/* Asks a running engine to quit, and kills it if it does not do so soon. */
void player_quit(Player *player);

/* Kills the process. */
void player_dismiss(Player *player);

/* These add the checksums of its program and its input files to its identity. Call the first before
 * it is first launched, and the second once it has been greeted. */
void player_find_files(Player *player);
void player_drop_written_files(Player *player);

/* ---- For the dialects ---- */

/* Calls `send` with each set-up command, until one fails. */
bool player_send_setup(Player *player, bool (*send)(Player *player, const char *command));

/* Keeps `text` as the score of `turn`, if it can be one. */
void turn_take_score(const char *text, Turn *turn);

/* Returns how long a move may take. */
double player_move_limit_s(const Player *player, const Clock *clock);

#endif
