/* old_file.h - what saving a game would cost the file that it replaces. */
#ifndef OUTFLANK_ENGINE_OLD_FILE_H
#define OUTFLANK_ENGINE_OLD_FILE_H

#include <stdbool.h>

#include "record/record.h"

/* Both need a plain file, since they read it, and say no if they cannot. */

bool old_file_is_collection(const char *path, const Rules *assumed);

/* Returns whether the file holds only `record`, or a first part of it, and says nothing that
 * `written`, its new text, does not. A variation or another program's tag is more. */
bool old_file_is_part_of(const char *path, const Record *record, const Text *written);

#endif
