/* doors.h - runs a feature through the command line, GTP or the library, on one thread.
 *
 * Each run starts its own program or engine, and leaves its files in the working folder.
 */
#ifndef OUTFLANK_TOOLS_DOORS_DOORS_H
#define OUTFLANK_TOOLS_DOORS_DOORS_H

#include "base/error.h"
#include "features.h"

typedef enum { DOOR_COMMAND_LINE, DOOR_GTP, DOOR_LIBRARY, DOOR_COUNT } Door;

/* Writes the files that the doors read. `inputs` has one on each line. */
bool doors_prepare(const Feature *feature, const char *inputs, Error *error);

/* Fails if any input was refused, so that no error is ever timed as an answer. */
bool doors_run(Door door, const Feature *feature, const char *inputs, Error *error);

void doors_remove_files(void);

#endif
