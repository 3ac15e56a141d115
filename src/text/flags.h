/* flags.h - reads a command line, a word at a time, for both programs.
 *
 * Flags are --NAME VALUE or --NAME=VALUE and may stand anywhere; `--` ends them. A flag whose value
 * is shown as PATH... also takes each word straight after it that names a file or a folder, as a
 * shell's pattern gives them, and is read once for each.
 */
#ifndef OUTFLANK_TEXT_FLAGS_H
#define OUTFLANK_TEXT_FLAGS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/parse.h"

enum { FLAG_NAME_BYTES = 32 };

typedef struct {
    const char *name;  /* Without the dashes. A last '#' stands for any number from 1. */
    const char *value; /* How help shows its value, such as "N"; NULL if it takes none. */
    const char *help;
} Flag;

typedef enum { ARGUMENT_FLAG, ARGUMENT_OPERAND, ARGUMENT_HELP, ARGUMENT_END } ArgumentKind;

typedef struct {
    ArgumentKind kind;
    char name[FLAG_NAME_BYTES]; /* Of a flag. */
    const char *value;          /* Or the operand. Empty for a flag that takes none. */
    bool names_file;            /* The flag's help shows its value as FILE, GAME or PATH. */
} Argument;

/* Returns whether `name` is a flag, and if so fills in `*out`. */
typedef bool FlagLookup(const char *name, const void *context, Flag *out);

/* Set the first four members, and zero the rest. */
typedef struct {
    const char *const *words;
    int32_t count;
    FlagLookup *lookup;
    const void *context;
    int32_t next;
    bool flags_ended;
    char list_flag[FLAG_NAME_BYTES]; /* The PATH... flag that the last word belonged to, if any. */
} FlagReader;

bool flags_next(FlagReader *reader, Argument *out, Error *error);

/* Returns whether `name` is that of `flag`. */
bool flags_match(const Flag *flag, const char *name);

/* Prints a line of help. */
void flags_describe(FILE *out, const Flag *flag);

/* Each reads the `value` of flag `name`, or says what it must be. */
bool flags_integer(const char *name, const char *value, int64_t low, int64_t high, int64_t *out,
                   Error *error);
bool flags_shard(const char *value, Shard *out, Error *error);

#endif
