/* game_reader.h - the games in a file of any known format, one at a time.
 *
 * The format is recognised by content, game by game. Memory does not grow with their number,
 * except for a checksum of each game of a match.
 */
#ifndef OUTFLANK_RECORD_GAME_READER_H
#define OUTFLANK_RECORD_GAME_READER_H

#include <stdint.h>
#include <stdio.h>

#include "record/assumed.h"
#include "record/record.h"
#include "text/lines.h"

typedef struct GameReader GameReader;

/* Reads from `file`, which stays the caller's and should be open in binary mode. `name` starts each
 * message, and is the path beside which WTHOR's names are sought.
 * Returns NULL if memory is short. */
GameReader *game_reader_create(FILE *file, const char *name, const Assumed *assumed, Error *error);

/* Returns whether a word of a command line is a game itself, and not the name of a file. */
bool game_reader_is_typed(const char *game);

/* Reads the file at `path`. Returns NULL if it cannot be opened. */
GameReader *game_reader_open_file(const char *path, const Assumed *assumed, Error *error);

/* Reads the games written in `text`. */
GameReader *game_reader_open_text(const char *text, const Assumed *assumed, Error *error);

/* Accepts NULL. */
void game_reader_destroy(GameReader *reader);

/* Points `*out` at the next game, which the reader owns and the caller may change until the next
 * call. A bad game's message names the file, game, line, move and cause. A file with no game at all
 * is READ_BAD. A fault in a variation leaves the game good, with a like message in `bad_variation`.
 */
ReadStatus game_reader_next(GameReader *reader, Game **out, Error *error);

/* Reads on to game `number`, counted from 1 with the bad ones. Returns NULL if it is bad or the
 * file has fewer. */
Game *game_reader_find(GameReader *reader, uint64_t number, Error *error);

/* Returns the path, or what stands for it in messages. */
const char *game_reader_name(const GameReader *reader);

/* Of the game last read, good or bad. The line is 0 in a binary file. */
uint64_t game_reader_number(const GameReader *reader);
uint64_t game_reader_line(const GameReader *reader);

/* Puts the file, number and line of the game last read before the message. */
void game_reader_add_place(const GameReader *reader, Error *error);

#endif
