#include "train/settings.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "platform/cpu.h"
#include "search/search.h"
#include "text/flags.h"

typedef enum { KIND_SWITCH, KIND_PATH, KIND_INTEGER, KIND_DECIMAL, KIND_PRESET, KIND_SHARD } Kind;

typedef struct {
    Flag flag;
    Kind kind;
    size_t offset;
    int64_t low;
    int64_t high;
    const char *initial; /* NULL if there is no fixed default. */
} Row;

#define PLAIN(kind, member, initial) kind, offsetof(Settings, member), 0, 0, initial
#define SWITCH(member) PLAIN(KIND_SWITCH, member, NULL)
#define INTEGER(member, low, high, initial)                                                        \
    KIND_INTEGER, offsetof(Settings, member), low, high, initial
#define DECIMAL(member, high, initial) KIND_DECIMAL, offsetof(Settings, member), 0, high, initial

static const Row ROWS[] = {
    {{"weights", "FILE", "Weights to lay over the built-in ones"}, PLAIN(KIND_PATH, weights, NULL)},
    {{"from-nothing", NULL, "Use no built-in weights"}, SWITCH(from_nothing)},
    {{"out", "FILE", "The file to write; for recipe, a folder that exists"},
     PLAIN(KIND_PATH, out, NULL)},
    {{"alone", NULL, "Write only the part of the weights that is fitted"}, SWITCH(alone)},
    {{"heads", NULL, "Fit only the network's heads, and keep its rows"}, SWITCH(heads)},
    {{"json", NULL, "Print positions as JSON, with their labels"}, SWITCH(json)},
    {{"size", "N", "The board to play on"}, INTEGER(size, BOARD_SIZE_MIN, BOARD_SIZE_MAX, "8")},
    {{"rules", "NAME", "standard, simple or anti"}, PLAIN(KIND_PRESET, preset, "standard")},
    {{"games", "N", "Games to play in all shards, or the most to use"},
     INTEGER(games, 1, INT32_MAX, "100000")},
    {{"depth", "N", "Plies of search"}, INTEGER(depth, 1, 30, "6")},
    {{"empties", "N", "Solve from so many empty squares, or print positions there"},
     INTEGER(empties, 1, 96, "14")},
    {{"styled", "N", "Percent of games played in people's styles"}, INTEGER(styled, 0, 100, "70")},
    {{"loose", "N", "Percent of games that are not kept close"}, INTEGER(loose, 0, 100, "35")},
    {{"passes", "N", "Passes over the games"}, INTEGER(passes, 1, 1000, "4")},
    {{"rate", "X", "The first learning rate"}, DECIMAL(rate, 1, "0.0008")},
    {{"lambda", "X", "How much a label takes from later scores"}, DECIMAL(lambda, 1, "0.7")},
    {{"stretch", "X", "The share by which a label enlarges a search's score"},
     DECIMAL(stretch, 1, "0")},
    {{"positions", "N", "Positions to measure for each figure, or to print"},
     INTEGER(positions, 1, INT32_MAX, "300")},
    {{"coarseness", "N", "How roughly rare rows are rounded"}, INTEGER(coarseness, 1, 1000, "28")},
    {{"scale", "X", "Multiplies a recipe's work"}, DECIMAL(scale, 1000, "1")},
    {{"seed", "N", "Picks the games and the shuffles"}, INTEGER(seed, 0, INT64_MAX, "1")},
    {{"shard", "I/N", "Play only part I of N"}, PLAIN(KIND_SHARD, shard, "1/1")},
    {{"threads", "N", "The most threads to use (all cores)"},
     INTEGER(threads, 1, SEARCH_THREADS_MAX, NULL)},
};

static bool assign(Settings *settings, const Row *row, const char *value, Error *error)
{
    void *const member = (char *)settings + row->offset;
    const char *const name = row->flag.name;
    int32_t preset = 0;
    switch (row->kind) {
    case KIND_SWITCH:
        *(bool *)member = true;
        return true;
    case KIND_PATH:
        *(const char **)member = value;
        return true;
    case KIND_INTEGER:
        return flags_integer(name, value, row->low, row->high, member, error);
    case KIND_DECIMAL:
        return parse_decimal(value, (double)row->low, (double)row->high, member) ||
               FAIL(error, "--%s must be %" PRId64 " to %" PRId64 ", not '%.40s'", name, row->low,
                    row->high, value);
    case KIND_PRESET:
        if (!parse_word(value, RULES_PRESET_NAMES, &preset)) {
            return FAIL(error, "--%s must be %s, not '%.40s'", name, row->flag.help, value);
        }
        *(Preset *)member = (Preset)preset;
        return true;
    default:
        return flags_shard(value, member, error);
    }
}

static const Row *find_row(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (flags_match(&ROWS[i].flag, name)) {
            return &ROWS[i];
        }
    }
    return NULL;
}

static bool look_up(const char *name, const void *context, Flag *out)
{
    (void)context;
    const Row *const row = find_row(name);
    if (row != NULL) {
        *out = row->flag;
    }
    return row != NULL;
}

/* No flag's name is part of another's. */
static bool is_used(const char *name, const char *used)
{
    return used == NULL || strstr(used, name) != NULL || strcmp(name, "threads") == 0;
}

static bool take(Settings *settings, const Argument *argument, const char *used, Error *error)
{
    if (argument->kind == ARGUMENT_FLAG) {
        return is_used(argument->name, used)
                   ? assign(settings, find_row(argument->name), argument->value, error)
                   : FAIL(error, "this command does not use --%s", argument->name);
    }
    if (argument->kind == ARGUMENT_HELP || used == NULL) {
        return FAIL(error, "%.40s does not belong on this line", argument->value);
    }
    if (settings->file_count == SETTINGS_FILES_MAX) {
        return FAIL(error, "more than %d files", SETTINGS_FILES_MAX);
    }
    settings->files[settings->file_count++] = argument->value;
    return true;
}

void settings_reset(Settings *settings)
{
    *settings = (Settings){.threads = int_min((int32_t)cpu_count(), SEARCH_THREADS_MAX)};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (ROWS[i].initial != NULL) {
            assign(settings, &ROWS[i], ROWS[i].initial, NULL);
        }
    }
}

bool settings_parse(Settings *settings, Words words, const char *used, Error *error)
{
    FlagReader reader = {.words = words.at, .count = (int32_t)words.count, .lookup = look_up};
    for (Argument argument; flags_next(&reader, &argument, error);) {
        if (argument.kind == ARGUMENT_END) {
            return rules_size_is_valid(settings->size) || FAIL(error, "--size must be even");
        }
        if (!take(settings, &argument, used, error)) {
            break;
        }
    }
    return false;
}

void settings_describe(FILE *out)
{
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Flag flag = ROWS[i].flag;
        char help[100];
        if (ROWS[i].initial != NULL) {
            (void)snprintf(help, sizeof help, "%s (%s)", flag.help, ROWS[i].initial);
            flag.help = help;
        }
        flags_describe(out, &flag);
    }
}
