/* weights_file.h - weights in a file, which is laid out so that they can be used without copying.
 *
 * Numbers are little-endian. A file starts with 64 bytes: the text "Outflank weights", then 32 bits
 * each for the version, the length of the file and the number of sections, then zeros.
 *
 * In version 2, a 64-byte entry for each section follows (Section in weights_file.c). It names the
 * kind of part, the rules that it is for and its dimensions, and gives its place and a checksum.
 * Each section is a struct of weights.h, padded to a multiple of 64 bytes.
 *
 * weights_v1.h describes version 1.
 *
 * Files joined end to end read as one, in which a later part replaces an earlier.
 */
#ifndef OUTFLANK_EVAL_WEIGHTS_FILE_H
#define OUTFLANK_EVAL_WEIGHTS_FILE_H

#include "base/error.h"
#include "eval/weights.h"
#include "platform/contents.h"
#include "platform/output.h"

enum { WEIGHTS_FILE_BYTES_MAX = 256 << 20 };

typedef enum {
    WEIGHTS_CHECKED,
    WEIGHTS_TRUSTED, /* Only the headers are read, which costs nothing. */
} WeightsTrust;

/* The memory that a file's parts lie in. Zeroed when it holds nothing. */
typedef struct {
    Contents contents;
    int8_t *upgraded; /* The network of a file of version 1, in the current layout. */
} WeightsFile;

/* Points the parts of `*weights` that the file holds into its `bytes`, which must be aligned to a
 * cache line and outlive that use, as must `*file`. On failure both are left alone. */
bool weights_file_parse(const void *bytes, size_t length, WeightsTrust trust, Weights *weights,
                        WeightsFile *file, Error *error);

/* The same for the file at `path`, whose bytes are kept in `*file`. */
bool weights_file_load(const char *path, Weights *weights, WeightsFile *file, Error *error);

/* The same for `bytes` of any alignment, a copy of which is kept in `*file`. */
bool weights_file_copy(const void *bytes, size_t length, Weights *weights, WeightsFile *file,
                       Error *error);

void weights_file_release(WeightsFile *file);

/* Writes the parts that are not NULL, whole or not at all. */
bool weights_file_save(OutputFile *output, const Weights *weights, Error *error);

#endif
