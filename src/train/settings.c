#include "train/settings.h"

#include <stddef.h>
#include <string.h>

#include "platform/cpu.h"
#include "search/search.h"
#include "train/games.h"

typedef enum { KIND_PATH, KIND_INTEGER, KIND_DECIMAL, KIND_PRESET, KIND_SHARD } Kind;

typedef struct {
    const char *name;
    Kind kind;
    size_t offset;
    int64_t low;
    int64_t high;
    const char *initial; /* NULL if there is no fixed default. */
    const char *help;
} Flag;

#define AT(member) offsetof(Settings, member)
static const Flag FLAGS[] = {
    {"--weights", KIND_PATH, AT(weights), 0, 0, NULL,
     "the weights to start from; none knows nothing"},
    {"--out", KIND_PATH, AT(out), 0, 0, NULL,
     "the file to write; for recipe, a folder that exists"},
    {"--size", KIND_INTEGER, AT(size), BOARD_SIZE_MIN, GAME_SIZE_MAX, "8", "the board to play on"},
    {"--rules", KIND_PRESET, AT(preset), 0, 0, "standard", "standard, simple or anti"},
    {"--games", KIND_INTEGER, AT(games), 1, INT32_MAX, "100000", "games to play, in all shards"},
    {"--depth", KIND_INTEGER, AT(depth), 1, 30, "6", "plies of search"},
    {"--empties", KIND_INTEGER, AT(empties), 1, 96, "14", "solve from here; positions: print here"},
    {"--passes", KIND_INTEGER, AT(passes), 1, 1000, "4", "passes over the games"},
    {"--rate", KIND_DECIMAL, AT(rate), 0, 1, "0.003", "the first learning rate"},
    {"--positions", KIND_INTEGER, AT(positions), 1, INT32_MAX, "300",
     "for each margin, or to print"},
    {"--scale", KIND_DECIMAL, AT(scale), 0, 1000, "1", "multiplies a recipe's work"},
    {"--seed", KIND_INTEGER, AT(seed), 0, INT64_MAX, "1", "picks the games and the shuffles"},
    {"--shard", KIND_SHARD, AT(shard), 0, 0, "1/1", "play only part I of N"},
    {"--threads", KIND_INTEGER, AT(threads), 1, SEARCH_THREADS_MAX, NULL, "all cores by default"},
};

static bool parse_preset(const char *text, Preset *out)
{
    for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
        if (parse_same_word(text, rules_preset_name(preset))) {
            *out = preset;
            return true;
        }
    }
    return false;
}

static bool assign(Settings *settings, const Flag *flag, const char *value, Error *error)
{
    void *const member = (char *)settings + flag->offset;
    bool valid = true;
    switch (flag->kind) {
    case KIND_PATH:
        *(const char **)member = value;
        break;
    case KIND_INTEGER:
        valid = parse_integer(value, flag->low, flag->high, member);
        break;
    case KIND_DECIMAL:
        valid = parse_decimal(value, (double)flag->low, (double)flag->high, member);
        break;
    case KIND_PRESET:
        return parse_preset(value, member) ||
               FAIL(error, "--rules is %s, not '%.40s'", flag->help, value);
    case KIND_SHARD:
        return parse_shard(value, member) ||
               FAIL(error, "--shard is I/N with I from 1 to N, not '%.40s'", value);
    }
    return valid || FAIL(error, "%s is a number from %.0f to %.0f, not '%.40s'", flag->name,
                         (double)flag->low, (double)flag->high, value);
}

static const Flag *find_flag(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strcmp(FLAGS[i].name, name) == 0) {
            return &FLAGS[i];
        }
    }
    return NULL;
}

bool settings_parse(Settings *settings, const char *const words[], size_t count, Error *error)
{
    *settings = (Settings){.threads = int_min((int32_t)cpu_count(), SEARCH_THREADS_MAX)};
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (FLAGS[i].initial != NULL) {
            assign(settings, &FLAGS[i], FLAGS[i].initial, NULL);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const Flag *const flag = find_flag(words[i]);
        if (flag != NULL) {
            if (++i == count) {
                return FAIL(error, "%s needs a value", flag->name);
            }
            if (!assign(settings, flag, words[i], error)) {
                return false;
            }
        } else if (strncmp(words[i], "--", 2) == 0) {
            return FAIL(error, "unknown flag %.40s", words[i]);
        } else if (settings->file_count == SETTINGS_FILES_MAX) {
            return FAIL(error, "more than %d files", SETTINGS_FILES_MAX);
        } else {
            settings->files[settings->file_count++] = words[i];
        }
    }
    return rules_size_is_valid(settings->size) || FAIL(error, "--size must be even");
}

void settings_describe(FILE *out)
{
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        const Flag *const flag = &FLAGS[i];
        (void)fprintf(out, "  %-12s %-9s %s\n", flag->name,
                      flag->initial != NULL ? flag->initial : "", flag->help);
    }
}
