#include "engine/options.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/parse.h"

static const double OVERHEAD_DEFAULT_S = 0.001;

static bool parse_size(const char *text, Options *options)
{
    int64_t size = 0;
    const bool valid = parse_integer(text, 0, INT32_MAX, &size) && rules_size_is_valid(size);
    options->rules.size = (int32_t)size;
    return valid;
}

static bool parse_preset(const char *text, Options *options)
{
    int32_t preset = 0;
    const bool valid = parse_word(text, RULES_PRESET_NAMES, &preset);
    options->rules = rules_preset((Preset)preset, options->rules.size);
    return valid;
}

static void format_preset(const Options *options, Text *out)
{
    const Preset preset = rules_find_preset(&options->rules);
    text_append(out, preset == PRESET_COUNT ? "custom" : rules_preset_name(preset));
}

static bool parse_handicap(const char *text, Options *options)
{
    return notation_parse_handicap(text, &options->handicap_corners, &options->handicap_colour);
}

static void format_handicap(const Options *options, Text *out)
{
    const bool white = options->handicap_corners > 0 && options->handicap_colour == COLOUR_WHITE;
    text_printf(out, "%" PRId32 "%s", options->handicap_corners, white ? ":white" : "");
}

static bool parse_skill(const char *text, Options *options)
{
    options->skill = SKILL_FULL;
    return parse_same_word(text, "max") ||
           (parse_decimal(text, 1, SKILL_LEVELS, &options->skill) &&
            fabs(options->skill * 10 - round(options->skill * 10)) < 1e-9);
}

static bool parse_encoding(const char *text, Options *options)
{
    Encoding *const encoding = &options->encoding;
    return text[0] != '\0' &&
           (size_t)snprintf(encoding->name, sizeof encoding->name, "%s", text) <
               sizeof encoding->name &&
           encoding_is_known(encoding);
}

static void format_encoding(const Options *options, Text *out)
{
    text_append(out, options->encoding.name[0] != '\0' ? options->encoding.name : "utf-8");
}

static_assert(SEARCH_THREADS_MAX == 256 && SEARCH_HASH_MIB_MAX == 131072 &&
                  SEARCH_DEPTH_MAX == 576 && OPTION_PATH_BYTES == 4096,
              "the table quotes these limits");
static_assert(sizeof(Goal) == sizeof(int32_t), "an enum is set as an int32_t");

static const char *const NO_WORDS[] = {NULL};
static const char *const NONE[] = {"none", NULL};
static const char *const BUILTIN[] = {"builtin", NULL};
static const char *const BOOKS[] = {"builtin", "none", NULL};
static const char *const MAX[] = {"max", NULL};
static const char *const OFF_ON[] = {"off", "on", NULL};
static const char *const COLUMNS[] = {"skip-i", "consecutive", NULL};
static const char *const OUTPUTS[] = {"text", "json", NULL};

#define MEMBER(name) .offset = offsetof(Options, name), .bytes = sizeof(((Options *)NULL)->name)
#define WORD(member, list) .type = OUTFLANK_OPTION_WORD, .words = (list), MEMBER(member)
#define PATH(member, list) .type = OUTFLANK_OPTION_PATH, .words = (list), MEMBER(member)
#define NUMBER(kind, member, list, low, high)                                                      \
    .type = OUTFLANK_OPTION_##kind, .words = (list), MEMBER(member), .minimum = (low),             \
    .maximum = (high)
#define RULE(member, rule) WORD(rules.member, RULES_VALUE_NAMES[rule]), .effect = EFFECT_NEW_GAME

static const Option OPTIONS[] = {
    {"threads", "1 to 256", "How many threads search",
     NUMBER(INTEGER, resources.threads, NO_WORDS, 1, SEARCH_THREADS_MAX)},
    {"hash", "1 to 131072", "MiB for the transposition table",
     NUMBER(INTEGER, resources.hash_mib, NO_WORDS, 1, SEARCH_HASH_MIB_MAX)},
    {"isa", "auto, portable, avx2, avx512, neon or wasm", "The instruction set",
     WORD(resources.isa, CPU_ISA_NAMES)},
    {"depth", "none, or 1 to 576", "The most plies to look ahead",
     NUMBER(INTEGER, depth, NONE, 1, SEARCH_DEPTH_MAX)},
    {"nodes", "none, or 1 to 2^63 - 1", "The most positions to search",
     NUMBER(INTEGER, nodes, NONE, 1, 0x1p63)},
    {"move-time", "none, or seconds above 0 and up to 1e9", "The longest time to search",
     NUMBER(DECIMAL, move_time_s, NONE, 1e-6, 1e9)},
    {"overhead", "seconds, from 0 to 1e9", "Held back from each move on the clock, for lag",
     NUMBER(DECIMAL, overhead_s, NO_WORDS, 0, 1e9)},
    {"size", "an even number from 4 to 24", "The width of the board",
     NUMBER(INTEGER, rules.size, NO_WORDS, BOARD_SIZE_MIN, BOARD_SIZE_MAX),
     .effect = EFFECT_NEW_GAME, .parse = parse_size},
    {"rules", "standard, simple or anti", "Sets the next five", .type = OUTFLANK_OPTION_WORD,
     .words = RULES_PRESET_NAMES, .effect = EFFECT_NEW_GAME, .parse = parse_preset,
     .format = format_preset},
    {"captures", "all or orthogonal", "Whether diagonals flip", RULE(captures, RULE_CAPTURES)},
    {"ending", "both-blocked or first-block", "When the game ends", RULE(ending, RULE_ENDING)},
    {"goal", "most or fewest", "Which count of discs wins", RULE(goal, RULE_GOAL)},
    {"scoring", "winner-takes-empties or discs", "Whether empty squares count",
     RULE(scoring, RULE_SCORING)},
    {"start", "standard or mirrored", "The first four discs", RULE(start, RULE_START)},
    {"handicap", "N or N:white, with N from 0 to 4", "Corners given at the start of every game",
     .type = OUTFLANK_OPTION_TEXT, .words = NO_WORDS, .effect = EFFECT_NEW_GAME,
     .parse = parse_handicap, .format = format_handicap},
    {"skill", "max, or 1 to 9 in steps of 0.1", "How well to play; 1 suits a child",
     NUMBER(DECIMAL, skill, MAX, 1, SKILL_LEVELS), .parse = parse_skill},
    {"variety", "discs, from 0 to 576", "How much to give away in all, to vary the opening",
     NUMBER(DECIMAL, variety_discs, NO_WORDS, 0, BOARD_SQUARES_MAX)},
    {"seed", "a 64-bit integer", "Fixes the choices of skill and variety",
     NUMBER(INTEGER, seed, NO_WORDS, -0x1p63, 0x1p63), .effect = EFFECT_RESEED},
    {"ponder", "off or on", "Whether to think on the opponent's time", WORD(ponder, OFF_ON)},
    {"columns", "skip-i or consecutive", "Column letters from size 10", WORD(columns, COLUMNS)},
    {"output", "text or json", "The form of a search's lines over GTP", WORD(output, OUTPUTS)},
    {"encoding", "utf-8, or another character set that this system has",
     "The character set of text files that declare none", .type = OUTFLANK_OPTION_TEXT,
     .words = NO_WORDS, .parse = parse_encoding, .format = format_encoding},
    {"weights", "builtin, or a path under 4096 bytes", "A file to replace parts of the evaluation",
     PATH(weights_path, BUILTIN), .effect = EFFECT_LOAD_WEIGHTS},
    {"book", "builtin, none, or a path under 4096 bytes", "The opening book",
     PATH(book_path, BOOKS), .effect = EFFECT_LOAD_BOOK},
    {"learn", "none, or a path under 4096 bytes", "A book of your own, which is asked first",
     PATH(learn_path, NONE), .effect = EFFECT_LOAD_LEARNED},
    {"repertoire", "none, or a path under 4096 bytes", "A file of games whose lines to follow",
     PATH(repertoire_path, NONE), .effect = EFFECT_LOAD_REPERTOIRE},
    {"games", "none, or a path under 4096 bytes", "A file or a folder of games to explore",
     PATH(games_path, NONE), .effect = EFFECT_LOAD_GAMES},
    {"log", "none, or a path under 4096 bytes", "A file to append every command and reply to",
     PATH(log_path, NONE), .effect = EFFECT_OPEN_LOG},
};

Options options_default(void)
{
    /* Nanoseconds, so that engines started together still differ. */
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    const uint32_t cores = cpu_count();
    return (Options){
        .resources = {.threads = cores < SEARCH_THREADS_MAX ? cores : SEARCH_THREADS_MAX,
                      .hash_mib = 256,
                      .isa = ISA_AUTO},
        .overhead_s = OVERHEAD_DEFAULT_S,
        .rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD),
        .seed = (int64_t)now.tv_sec % 1000000 * 1000000000 + now.tv_nsec,
    };
}

const Option *options_at(size_t index)
{
    return index < COUNT_OF(OPTIONS) ? &OPTIONS[index] : NULL;
}

const Option *options_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (parse_same_word(name, OPTIONS[i].name)) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

static void store_integer(void *member, size_t bytes, int64_t value)
{
    const int32_t narrow = (int32_t)value;
    memcpy(member, bytes == sizeof narrow ? (const void *)&narrow : &value, bytes);
}

static int64_t load_integer(const void *member, size_t bytes)
{
    int32_t narrow = 0;
    int64_t wide = 0;
    memcpy(bytes == sizeof narrow ? (void *)&narrow : &wide, member, bytes);
    return narrow + wide;
}

static bool parse_member(const Option *option, const char *text, void *member)
{
    int32_t word = 0;
    int64_t number = 0;
    if (parse_word(text, option->words, &word)) {
        memset(member, 0, option->bytes);
        if (option->type == OUTFLANK_OPTION_WORD) {
            store_integer(member, option->bytes, word);
        } else if (word > 0) {
            (void)snprintf(member, option->bytes, "%s", option->words[word]);
        }
        return true;
    }
    switch (option->type) {
    case OUTFLANK_OPTION_INTEGER:
        if (!parse_integer(text, (int64_t)option->minimum,
                           option->maximum < 0x1p63 ? (int64_t)option->maximum : INT64_MAX,
                           &number)) {
            return false;
        }
        store_integer(member, option->bytes, number);
        return true;
    case OUTFLANK_OPTION_DECIMAL:
        return parse_decimal(text, option->minimum, option->maximum, member);
    case OUTFLANK_OPTION_PATH:
        return text[0] != '\0' &&
               (size_t)snprintf(member, option->bytes, "%s", text) < option->bytes;
    default:
        return false;
    }
}

bool options_set(Options *options, const char *name, const char *value, Error *error)
{
    const Option *const option = options_find(name);
    if (option == NULL) {
        return FAIL(error, "unknown option: %.40s", name);
    }
    Options changed = *options;
    if (option->parse != NULL ? !option->parse(value, &changed)
                              : !parse_member(option, value, (char *)&changed + option->offset)) {
        return FAIL(error, "%s: %s must be %s, not '%.40s'",
                    option->parse == parse_size ? "unacceptable size" : "invalid value",
                    option->name, option->values, value);
    }
    if (changed.resources.isa != ISA_AUTO && !cpu_supports(changed.resources.isa)) {
        return FAIL(error, "invalid value: this processor lacks %s",
                    cpu_isa_name(changed.resources.isa));
    }
    *options = changed;
    return true;
}

void options_format(const Options *options, const Option *option, Text *out)
{
    const void *const member = (const char *)options + option->offset;
    const char *const word = option->words[0];
    if (option->format != NULL) {
        option->format(options, out);
    } else if (option->type == OUTFLANK_OPTION_PATH) {
        text_append(out, *(const char *)member == '\0' ? word : member);
    } else if (option->type == OUTFLANK_OPTION_DECIMAL) {
        const double number = *(const double *)member;
        if (number == 0 && word != NULL) {
            text_append(out, word);
        } else {
            text_printf(out, "%.10g", number);
        }
    } else {
        const int64_t number = load_integer(member, option->bytes);
        if (option->type == OUTFLANK_OPTION_WORD || (number == 0 && word != NULL)) {
            text_append(out, option->words[number]);
        } else {
            text_printf(out, "%" PRId64, number);
        }
    }
}
