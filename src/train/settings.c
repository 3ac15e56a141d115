#include "train/settings.h"

#include <inttypes.h>
#include <stddef.h>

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

#define AT(member) offsetof(Settings, member)
static const Row ROWS[] = {
    {{"weights", "FILE", "The weights to start from; what it lacks knows nothing"},
     KIND_PATH,
     AT(weights),
     0,
     0,
     NULL},
    {{"out", "FILE", "The file to write; for recipe, a folder that exists"},
     KIND_PATH,
     AT(out),
     0,
     0,
     NULL},
    {{"alone", NULL, "Write only the part of the weights that is fitted"},
     KIND_SWITCH,
     AT(alone),
     0,
     0,
     NULL},
    {{"heads", NULL, "Fit only the network's heads, and keep its rows"},
     KIND_SWITCH,
     AT(heads),
     0,
     0,
     NULL},
    {{"json", NULL, "Print positions as JSON, with their labels"},
     KIND_SWITCH,
     AT(json),
     0,
     0,
     NULL},
    {{"size", "N", "The board to play on"},
     KIND_INTEGER,
     AT(size),
     BOARD_SIZE_MIN,
     BOARD_SIZE_MAX,
     "8"},
    {{"rules", "NAME", "standard, simple or anti"}, KIND_PRESET, AT(preset), 0, 0, "standard"},
    {{"games", "N", "Games to play, in all shards; for calibrate and round, to use"},
     KIND_INTEGER,
     AT(games),
     1,
     INT32_MAX,
     "100000"},
    {{"depth", "N", "Plies of search"}, KIND_INTEGER, AT(depth), 1, 30, "6"},
    {{"empties", "N", "Solve from here; for positions, print here"},
     KIND_INTEGER,
     AT(empties),
     1,
     96,
     "14"},
    {{"styled", "N", "Percent of games played in people's styles"},
     KIND_INTEGER,
     AT(styled),
     0,
     100,
     "70"},
    {{"loose", "N", "Percent of games that are not kept close"},
     KIND_INTEGER,
     AT(loose),
     0,
     100,
     "35"},
    {{"passes", "N", "Passes over the games"}, KIND_INTEGER, AT(passes), 1, 1000, "4"},
    {{"rate", "X", "The first learning rate"}, KIND_DECIMAL, AT(rate), 0, 1, "0.0008"},
    {{"lambda", "X", "How much a label takes from later scores"},
     KIND_DECIMAL,
     AT(lambda),
     0,
     1,
     "0.7"},
    {{"stretch", "X", "The share by which a label enlarges a search's score"},
     KIND_DECIMAL,
     AT(stretch),
     0,
     1,
     "0"},
    {{"positions", "N", "For each margin or tempo, or to print"},
     KIND_INTEGER,
     AT(positions),
     1,
     INT32_MAX,
     "300"},
    {{"coarseness", "N", "How roughly round treats the rare rows"},
     KIND_INTEGER,
     AT(coarseness),
     1,
     1000,
     "36"},
    {{"scale", "X", "Multiplies a recipe's work"}, KIND_DECIMAL, AT(scale), 0, 1000, "1"},
    {{"seed", "N", "Picks the games and the shuffles"}, KIND_INTEGER, AT(seed), 0, INT64_MAX, "1"},
    {{"shard", "I/N", "Play only part I of N"}, KIND_SHARD, AT(shard), 0, 0, "1/1"},
    {{"threads", "N", "How many work (all cores)"},
     KIND_INTEGER,
     AT(threads),
     1,
     SEARCH_THREADS_MAX,
     NULL},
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

static bool take(Settings *settings, const Argument *argument, Error *error)
{
    if (argument->kind == ARGUMENT_FLAG) {
        return assign(settings, find_row(argument->name), argument->value, error);
    }
    if (argument->kind == ARGUMENT_HELP) {
        return FAIL(error, "%s is not for a recipe", argument->value);
    }
    if (settings->file_count == SETTINGS_FILES_MAX) {
        return FAIL(error, "more than %d files", SETTINGS_FILES_MAX);
    }
    settings->files[settings->file_count++] = argument->value;
    return true;
}

bool settings_parse(Settings *settings, const char *const words[], size_t count, Error *error)
{
    *settings = (Settings){.threads = int_min((int32_t)cpu_count(), SEARCH_THREADS_MAX)};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (ROWS[i].initial != NULL) {
            assign(settings, &ROWS[i], ROWS[i].initial, NULL);
        }
    }
    FlagReader reader = {.words = words, .count = (int32_t)count, .lookup = look_up};
    for (Argument argument; flags_next(&reader, &argument, error);) {
        if (argument.kind == ARGUMENT_END) {
            return rules_size_is_valid(settings->size) || FAIL(error, "--size must be even");
        }
        if (!take(settings, &argument, error)) {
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
