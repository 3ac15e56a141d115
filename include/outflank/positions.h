/* positions.h - files of positions, with the scores that they state.
 *
 * Part of outflank.h, whose conventions hold here.
 */
#ifndef OUTFLANK_POSITIONS_H
#define OUTFLANK_POSITIONS_H

#include <stdio.h>

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The positions of a stream or a text, in any known format. Unlike OutflankGames, it takes each
 * line of moves as a whole game, so it never waits for the next line of a pipe. It is independent
 * of any Outflank handle, and calls on it must not overlap. */
typedef struct OutflankPositions OutflankPositions;

/* Which positions are taken from a game. */
typedef enum {
    OUTFLANK_LAST_POSITION,
    OUTFLANK_EVERY_POSITION, /* Each of its main line in which the mover has a move. */
} OutflankPositionChoice;

/* The options of `engine` give the rules, and the size and handicap of games that state none. A
 * game under other rules is bad. `stream` stays the caller's, and should be in binary mode. On
 * failure these return NULL, and outflank_error() says why. */
OutflankPositions *outflank_positions_open_stream(Outflank *engine, FILE *stream,
                                                  OutflankPositionChoice choice);
OutflankPositions *outflank_positions_open_text(Outflank *engine, const char *text,
                                                OutflankPositionChoice choice);

/* Accepts NULL. */
void outflank_positions_close(OutflankPositions *positions);

enum { OUTFLANK_NO_MOVE = OUTFLANK_PASS + 1 };

typedef struct {
    OutflankMove
        move; /* Not checked for legality. OUTFLANK_NO_MOVE for the position's own score. */
    int32_t score;
} OutflankStatedScore;

/* Its pointers last until the next call on the reader. */
typedef struct {
    int64_t line; /* Where its game starts, from 1. In WTHOR, the game's number. */
    int64_t game; /* From 1, counting the bad ones. */
    int32_t ply;  /* The moves that the game had made, without passes. */
    int32_t size;
    int32_t empties;
    const char *position; /* For outflank_set_position(), at that size. */
    const char *comment;  /* The text after the position that is no score, on one line, or "". */
    const OutflankStatedScore *scores; /* In the file's order. */
    int32_t score_count;
    const char *error; /* NULL, or why the game is bad. Only `line` and `game` are then set. */
} OutflankPosition;

/* Returns false at the end. The reading may go on after a bad game. */
bool outflank_positions_next(OutflankPositions *positions, OutflankPosition *out);

/* Returns the position in which entry `index` of outflank_history() was chosen; or, if `index` is
 * the history's length, the one in which the next move will be. Returns NULL where there is no
 * choice of that kind: for a pass, after the end, or out of range. */
const char *outflank_position_before(Outflank *engine, int32_t index);

#ifdef __cplusplus
}
#endif

#endif
