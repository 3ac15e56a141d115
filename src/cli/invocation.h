/* invocation.h - a subcommand's description, and its command line once parsed. */
#ifndef OUTFLANK_CLI_INVOCATION_H
#define OUTFLANK_CLI_INVOCATION_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "outflank/outflank.h"
#include "record/notation.h"
#include "text/encoding.h"
#include "text/flags.h"

typedef enum { STATUS_DONE, STATUS_BAD_INPUT, STATUS_WRONG_USAGE } ExitStatus;

/* Subcommands use these and never the standard streams, so that tests can pass their own. */
typedef struct {
    FILE *in;
    FILE *out;
    FILE *err;
} Streams;

/* Which engine options a subcommand also takes as flags. Its own flags come first. The game
 * options are those that start a game, and `encoding`. */
typedef enum { TAKES_NO_OPTIONS, TAKES_GAME_OPTIONS, TAKES_ALL_OPTIONS } OptionScope;

/* The options that choose the board and the rules, for a list of those that are refused. */
#define RULE_OPTIONS "size rules captures ending goal scoring start"

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *operands; /* As help shows them, such as "FILE". */
    const char *summary;  /* One line. */
    const char *details;  /* More lines for --help, each ending in a newline; or NULL. */
    int32_t operands_min;
    int32_t operands_max;
    const Flag *flags; /* Ends with a NULL name; or NULL. */
    OptionScope scope;
    const char *refused; /* Options in that scope that would do nothing, with spaces between. */
    ExitStatus (*run)(const Invocation *invocation);
} Subcommand;

/* A flag that was given. */
typedef struct {
    char name[FLAG_NAME_BYTES];
    const char *value; /* Empty if it takes none. */
    bool is_option;    /* An engine option, not one of the subcommand's own flags. */
    bool names_file;
} Setting;

struct Invocation {
    const Subcommand *subcommand;
    Streams streams;
    const char **operands;
    int32_t operand_count;
    Text joined_moves; /* Moves typed as separate words, joined into one operand. */
    Setting *settings; /* In the order given. */
    int32_t setting_count;
    bool wants_help;

    /* The values of these options, whether given or by default. */
    Rules rules;
    int32_t handicap_corners;
    Colour handicap_colour;
    Columns columns;
    Encoding encoding;
    uint32_t threads;
    uint32_t hash_mib;
};

bool invocation_takes_option(const Subcommand *subcommand, const OutflankOptionDetails *option);

/* Parses the words after the subcommand's name into `invocation`, whose subcommand and streams are
 * set. Call invocation_release() whatever the outcome. */
bool invocation_parse(Invocation *invocation, int32_t count, const char *const words[],
                      Error *error);
void invocation_release(Invocation *invocation);

/* Returns the last value given for a flag or option, or NULL if there was none. */
const char *invocation_flag(const Invocation *invocation, const char *name);

/* Returns whether the subcommand has --json, and that or --output json is given. */
bool invocation_wants_json(const Invocation *invocation);

/* Each of these leaves its output alone if the flag is absent. If the value is wrong it says so
 * and returns false, and the caller returns STATUS_WRONG_USAGE. */
bool invocation_integer(const Invocation *invocation, const char *name, int64_t low, int64_t high,
                        int64_t *out);
bool invocation_shard(const Invocation *invocation, Shard *out);

/* Reads [MM:]SS[+INCREMENT] from `text`, or from --time. */
bool invocation_parse_time(const char *text, double *main_s, double *increment_s);
bool invocation_time(const Invocation *invocation, double *main_s, double *increment_s);

/* Prints the complaint and a pointer to --help, and returns STATUS_WRONG_USAGE. */
ExitStatus invocation_misuse(const Invocation *invocation, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* The same for the message of `error`, but returns false. */
bool invocation_complain(const Invocation *invocation, const Error *error);

/* `mode` is one way to use a subcommand, such as "book info". Complains, and returns false, if any
 * of `names`, which have spaces between them, was given. */
bool invocation_check_unused(const Invocation *invocation, const char *mode, const char *names);

/* Prints the message, adds a line of type "error" under --json, and returns STATUS_BAD_INPUT.
 * `input_line` counts from 1, and is 0 when no one line is at fault. */
ExitStatus invocation_bad_input(const Invocation *invocation, uint64_t input_line,
                                const char *message);

/* Sets the options that were given as flags. On failure see outflank_error(). */
bool invocation_configure(const Invocation *invocation, Outflank *engine);

/* Returns a new engine, so configured. Reports a failure and returns NULL. */
Outflank *invocation_engine(const Invocation *invocation);

/* Prints the engine's warning, and returns whether it had one. */
bool invocation_warn(const Invocation *invocation, Outflank *engine);

/* Opens a FILE operand for reading; `-` is the input stream. Reports a failure and returns NULL. */
FILE *invocation_open(const Invocation *invocation, const char *path);
void invocation_close(const Invocation *invocation, FILE *file);

/* Writes and flushes `text`, then empties it. Returns false if the output is lost, which the
 * caller need not report: it should stop and return STATUS_BAD_INPUT. */
bool invocation_print(const Invocation *invocation, Text *text);

#endif
