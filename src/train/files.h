/* files.h - whole binary files, and the weights file among them. */
#ifndef OUTFLANK_TRAIN_FILES_H
#define OUTFLANK_TRAIN_FILES_H

#include <stddef.h>

#include "base/error.h"
#include "eval/weights.h"

bool files_exists(const char *path);

/* Reads the first `bytes` of a file; a shorter file is an error. */
bool files_read_start(const char *path, void *out, size_t bytes, Error *error);

/* Returns the contents for the caller to free, or NULL. */
char *files_read_all(const char *path, size_t *length, Error *error);

/* Returns the weights in `path`, or ones that know nothing if `path` is NULL; or NULL. */
Weights *files_load_weights(const char *path, Error *error);
void files_release_weights(Weights *weights);

#endif
