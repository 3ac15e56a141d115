/* folder.h - finding the files of games in a folder. */
#ifndef OUTFLANK_DATABASE_FOLDER_H
#define OUTFLANK_DATABASE_FOLDER_H

#include "base/error.h"
#include "database/string_pool.h"

/* Adds the paths of the game files in the folder `path` and below it, in the order of their names.
 * They are known by their extensions, so that WTHOR's lists of names, and copies such as
 * games.pgn.1, stay out. So do hidden files. A folder within that cannot be listed is added as if
 * it were a file, so that its fault is reported in turn. Fails if there is no game file. */
bool folder_find_games(const char *path, StringPool *out, Error *error);

#endif
