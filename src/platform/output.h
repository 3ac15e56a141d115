/* output.h - the guard through which every file of a user's is written.
 *
 * Open an output before the work starts, so that a wrong path costs nothing. After that no call
 * loses what the file held, unless the caller has said, by output_take_in(), that its new content
 * includes the old. Messages name the path and the cause. Calls on one output must not overlap.
 */
#ifndef OUTFLANK_PLATFORM_OUTPUT_H
#define OUTFLANK_PLATFORM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

typedef struct OutputFile OutputFile;

typedef enum {
    WRITE_WHOLE,       /* By output_replace(). Opening it changes nothing on the disk. */
    WRITE_LINES,       /* By output_append(), perhaps beside other programs, as to a log. */
    WRITE_LINES_ALONE, /* The same, but refused while another program adds to the file. */
    WRITE_BYTES_ALONE, /* Likewise for a binary file, whose old content the caller checks. */
} WriteMode;

/* The other files of a run, which an output must not be. Leave out one that it is to update. */
typedef struct {
    const char *const *paths; /* A NULL or empty one is skipped. */
    int32_t path_count;
    FILE *streams[2]; /* Standard input and output, or NULL. */
} FilesInUse;

/* Fails if `path` is, by any name, one of `others`, which may be NULL. */
bool output_check_apart(const char *path, const FilesInUse *others, Error *error);

/* The same for a stream that is already open, such as standard output. */
bool output_check_stream(FILE *stream, const FilesInUse *others, Error *error);

/* Returns NULL if `path` is one of `others` or cannot be written. For lines, the file is made if
 * need be, and refused if it is binary or UTF-16. A tail of zeros, as a power cut leaves, is
 * removed, and the first new line starts a line of its own. */
OutputFile *output_open(const char *path, WriteMode mode, const FilesInUse *others, Error *error);

/* Accepts NULL. */
void output_close(OutputFile *output);

const char *output_path(const OutputFile *output);

/* ---- Whole files ----
 *
 * To update a file so that two writers both count: output_lock(); if output_has_news(), then
 * output_take_in() and read and merge the file; then output_replace(), or else output_unlock(). */

/* Waits until no other writer is between these steps. Fails if one is appending to the file. */
bool output_lock(OutputFile *output, Error *error);
void output_unlock(OutputFile *output);

/* Returns whether the file has news: content that this output has neither taken in nor written. */
bool output_has_news(const OutputFile *output);

/* Promises that what is written next will hold all that the file holds now. Call it before reading
 * the file, so that a change in between is noticed. */
void output_take_in(OutputFile *output);

/* Withdraws that promise, which output_replace() also makes for what it wrote. */
void output_forget(OutputFile *output);

/* Writes the file whole or not at all, and unlocks it. If the old file has news, and is not simply
 * the start of the new one, it is first copied to PATH.1, or the next free number. */
bool output_replace(OutputFile *output, const void *bytes, size_t length, Error *error);

/* Returns, once, a line for the user that names such a copy; otherwise NULL. */
const char *output_take_note(OutputFile *output);

/* Deletes the file, such as a checkpoint that is no longer needed, unless it has news. */
void output_remove(OutputFile *output);

/* ---- Appending ---- */

/* Passes `bytes` to the system at once. If they do not all fit, none are added. */
bool output_append(OutputFile *output, const void *bytes, size_t length, Error *error);

/* Cuts off a last record that a crash left unfinished. Requires a mode that writes alone. */
bool output_cut(OutputFile *output, uint64_t length, Error *error);

#endif
