/* input_files.h - the files that an engine is given to read, such as weights, a book or a script.
 *
 * They are found by trying each word of its command and set-up lines as a path. A log or a learned
 * book is left out, since it changes as the engine plays.
 */
#ifndef OUTFLANK_MATCH_INPUT_FILES_H
#define OUTFLANK_MATCH_INPUT_FILES_H

#include "base/text.h"
#include "platform/process.h"

/* A zeroed InputFiles is empty. */
typedef struct {
    Text entries; /* A name and then its checksum, each ending in NUL, for each file. */
} InputFiles;

/* Lists the files. Call it before the engine starts. `setup` may be NULL. */
void input_files_find(InputFiles *files, const ProcessPlan *plan, const char *setup);

/* Once the engine has started, leaves out the files that it has written to. */
void input_files_drop_written(InputFiles *files, const ProcessPlan *plan);

/* Writes the member `key`: an object with the checksum of each file under its name. */
void input_files_put(Text *out, const char *key, const InputFiles *files);

void input_files_release(InputFiles *files);

/* The digits of a checksum; empty if the file could not be read. */
typedef struct {
    char text[17];
} FileChecksum;

/* Returns the checksum of the program that `plan` starts. */
FileChecksum input_files_program_checksum(const ProcessPlan *plan);

#endif
