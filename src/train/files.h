/* files.h - looking at a binary file. */
#ifndef OUTFLANK_TRAIN_FILES_H
#define OUTFLANK_TRAIN_FILES_H

#include <stddef.h>

#include "base/error.h"

bool files_exists(const char *path);

/* Reads the first `bytes` of a file; a shorter file is an error. */
bool files_read_start(const char *path, void *out, size_t bytes, Error *error);

#endif
