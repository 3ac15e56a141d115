/* options.h - the settings of an engine, and the one table that names, reads and writes them. */
#ifndef OUTFLANK_ENGINE_OPTIONS_H
#define OUTFLANK_ENGINE_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"
#include "board/position.h"
#include "outflank/outflank.h"
#include "record/assumed.h"
#include "record/notation.h"
#include "search/search.h"

enum { SKILL_FULL = 0, SKILL_LEVELS = 9, OPTION_PATH_BYTES = 4096 };

typedef enum { PONDER_OFF, PONDER_ON } Ponder;
typedef enum { OUTPUT_TEXT, OUTPUT_JSON } Output;

typedef struct {
    SearchResources resources;
    int32_t depth; /* This and the next two are 0 for no limit. */
    uint64_t nodes;
    double move_time_s;
    double overhead_s;
    Rules rules;
    int32_t handicap_corners;
    Colour handicap_colour;
    int64_t seed;
    Columns columns;
    Output output; /* Only a protocol reads it. */
    Encoding encoding;
    Ponder ponder;
    double skill; /* A level from 1, in tenths, or SKILL_FULL. */
    double variety_discs;
    char weights_path[OPTION_PATH_BYTES]; /* Empty for those built in. */
    char book_path[OPTION_PATH_BYTES];    /* Likewise; or "none". */
    char learn_path[OPTION_PATH_BYTES];   /* This and the rest are empty for none. */
    char repertoire_path[OPTION_PATH_BYTES];
    char games_path[OPTION_PATH_BYTES];
    char log_path[OPTION_PATH_BYTES];
} Options;

/* What an engine must do after an option has been set. */
typedef enum {
    EFFECT_NONE,
    EFFECT_NEW_GAME,
    EFFECT_RESEED,
    EFFECT_OPEN_LOG,
    EFFECT_LOAD_WEIGHTS,
    EFFECT_LOAD_BOOK,
    EFFECT_LOAD_LEARNED,
    EFFECT_LOAD_REPERTOIRE,
    EFFECT_LOAD_GAMES,
} OptionEffect;

/* An option that takes only words stores the word's index in `words`. One that also takes a number
 * or a path stores its first word, such as "none", as 0 or as an empty path. A path option may have
 * a second word, which is stored as its text. */
typedef struct {
    const char *name;
    const char *values; /* What it accepts, in words that can follow "must be". */
    const char *help;
    OutflankOptionType type;
    const char *const *words; /* Never NULL. The list ends with NULL. */
    size_t offset;            /* Of its member of Options, */
    size_t bytes;             /* and the size of that. */
    double minimum;
    double maximum;
    OptionEffect effect;

    /* For the few that are not simply one member. `parse` may leave `options` half changed when it
     * fails. */
    bool (*parse)(const char *text, Options *options);
    void (*format)(const Options *options, Text *out);
} Option;

Options options_default(void);

/* What the readers of games assume where a file does not say. */
static inline Assumed options_assumed(const Options *options)
{
    return (Assumed){.rules = options->rules, .encoding = options->encoding};
}

/* Returns the options in the order of the manual, then NULL. */
const Option *options_at(size_t index);

/* Returns NULL if there is no such option. */
const Option *options_find(const char *name);

/* Returns false, and changes nothing, if the name or the value is wrong. */
bool options_set(Options *options, const char *name, const char *value, Error *error);

/* Appends the value of `option`. */
void options_format(const Options *options, const Option *option, Text *out);

#endif
