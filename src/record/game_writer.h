/* game_writer.h - writes a game in a format chosen by name or by a file's extension. */
#ifndef OUTFLANK_RECORD_GAME_WRITER_H
#define OUTFLANK_RECORD_GAME_WRITER_H

#include <stdbool.h>

#include "record/record.h"

typedef enum {
    FORMAT_TRANSCRIPT,
    FORMAT_SGF,
    FORMAT_GGF,
    FORMAT_PGN,
    FORMAT_OBF,
    FORMAT_COUNT,
} Format;

/* Reads "transcript", "sgf", "ggf", "pgn" or "obf", in any case. */
bool format_from_name(const char *name, Format *out);

/* Goes by the extension, which for a transcript is .txt. */
bool format_from_path(const char *path, Format *out, Error *error);

/* Appends the game, ending in a newline; SGF and PGN take the variations, OBF the last position of
 * the main line, and the others the main line. Fails, appending nothing, if a reader that assumes
 * `assumed` would get back another size, start or rules. */
bool game_write(Text *out, Format format, const Game *game, const Rules *assumed, Error *error);

#endif
