#include "engine/options.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/parse.h"

static const double OVERHEAD_DEFAULT_S = 0.001;
static const double MOVE_TIME_MIN_S = 1e-6;
static const double SECONDS_MAX = 1e9;

/* Reads "none" as 0, or an integer from 1 to `high`. */
static bool parse_limit(const char *text, int64_t high, int64_t *out)
{
    *out = 0;
    return parse_same_word(text, "none") || parse_integer(text, 1, high, out);
}

static void format_limit(uint64_t limit, Text *out)
{
    if (limit == 0) {
        text_append(out, "none");
    } else {
        text_printf(out, "%" PRIu64, limit);
    }
}

/* Reads one of two words, as false or true. */
static bool parse_either(const char *text, const char *first, const char *second, bool *out)
{
    *out = parse_same_word(text, second);
    return *out || parse_same_word(text, first);
}

/* The parsers below may spoil `options` when they fail: options_set() gives them a copy. */

static bool parse_threads(const char *text, Options *options)
{
    int64_t threads = 0;
    const bool valid = parse_integer(text, 1, SEARCH_THREADS_MAX, &threads);
    options->resources.threads = (uint32_t)threads;
    return valid;
}

static void format_threads(const Options *options, Text *out)
{
    format_limit(options->resources.threads, out);
}

static bool parse_hash(const char *text, Options *options)
{
    int64_t mib = 0;
    const bool valid = parse_integer(text, 1, SEARCH_HASH_MIB_MAX, &mib);
    options->resources.hash_mib = (uint32_t)mib;
    return valid;
}

static void format_hash(const Options *options, Text *out)
{
    format_limit(options->resources.hash_mib, out);
}

static bool parse_isa(const char *text, Options *options)
{
    for (Isa isa = ISA_AUTO; isa < ISA_COUNT; isa++) {
        if (parse_same_word(text, cpu_isa_name(isa))) {
            options->resources.isa = isa;
            return true;
        }
    }
    return false;
}

static void format_isa(const Options *options, Text *out)
{
    text_append(out, cpu_isa_name(options->resources.isa));
}

static bool parse_depth(const char *text, Options *options)
{
    int64_t depth = 0;
    const bool valid = parse_limit(text, SEARCH_DEPTH_MAX, &depth);
    options->depth = (int32_t)depth;
    return valid;
}

static void format_depth(const Options *options, Text *out)
{
    format_limit((uint64_t)options->depth, out);
}

static bool parse_nodes(const char *text, Options *options)
{
    int64_t nodes = 0;
    const bool valid = parse_limit(text, INT64_MAX, &nodes);
    options->nodes = (uint64_t)nodes;
    return valid;
}

static void format_nodes(const Options *options, Text *out)
{
    format_limit(options->nodes, out);
}

static bool parse_move_time(const char *text, Options *options)
{
    options->move_time_s = 0;
    return parse_same_word(text, "none") ||
           parse_decimal(text, MOVE_TIME_MIN_S, SECONDS_MAX, &options->move_time_s);
}

static void format_move_time(const Options *options, Text *out)
{
    if (options->move_time_s == 0) {
        text_append(out, "none");
    } else {
        text_printf(out, "%.10g", options->move_time_s);
    }
}

static bool parse_overhead(const char *text, Options *options)
{
    return parse_decimal(text, 0, SECONDS_MAX, &options->overhead_s);
}

static void format_overhead(const Options *options, Text *out)
{
    text_printf(out, "%.10g", options->overhead_s);
}

static bool parse_size(const char *text, Options *options)
{
    int64_t size = 0;
    const bool valid = parse_integer(text, 0, INT32_MAX, &size) && rules_size_is_valid(size);
    options->rules.size = (int32_t)size;
    return valid;
}

static void format_size(const Options *options, Text *out)
{
    format_limit((uint64_t)options->rules.size, out);
}

static bool parse_preset(const char *text, Options *options)
{
    for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
        if (parse_same_word(text, rules_preset_name(preset))) {
            options->rules = rules_preset(preset, options->rules.size);
            return true;
        }
    }
    return false;
}

static void format_preset(const Options *options, Text *out)
{
    const Preset preset = rules_find_preset(&options->rules);
    text_append(out, preset == PRESET_COUNT ? "custom" : rules_preset_name(preset));
}

static bool parse_handicap(const char *text, Options *options)
{
    options->handicap_corners = text[0] - '0';
    options->handicap_colour = COLOUR_BLACK;
    return options->handicap_corners >= 0 && options->handicap_corners <= HANDICAP_MAX &&
           (text[1] == '\0' ||
            (text[1] == ':' && notation_parse_colour(text + 2, &options->handicap_colour)));
}

static void format_handicap(const Options *options, Text *out)
{
    const bool white = options->handicap_corners > 0 && options->handicap_colour == COLOUR_WHITE;
    text_printf(out, "%" PRId32 "%s", options->handicap_corners, white ? ":white" : "");
}

static bool parse_skill(const char *text, Options *options)
{
    int64_t skill = SKILL_MAX;
    const bool valid =
        parse_same_word(text, "max") || parse_integer(text, 1, SKILL_MAX - 1, &skill);
    options->skill = (int32_t)skill;
    return valid;
}

static void format_skill(const Options *options, Text *out)
{
    if (options->skill == SKILL_MAX) {
        text_append(out, "max");
    } else {
        format_limit((uint64_t)options->skill, out);
    }
}

static bool parse_variety(const char *text, Options *options)
{
    return parse_decimal(text, 0, BOARD_SQUARES_MAX, &options->variety_discs);
}

static void format_variety(const Options *options, Text *out)
{
    text_printf(out, "%.10g", options->variety_discs);
}

static bool parse_seed(const char *text, Options *options)
{
    return parse_integer(text, INT64_MIN, INT64_MAX, &options->seed);
}

static void format_seed(const Options *options, Text *out)
{
    text_printf(out, "%" PRId64, options->seed);
}

static bool parse_ponder(const char *text, Options *options)
{
    return parse_either(text, "off", "on", &options->ponder);
}

static void format_ponder(const Options *options, Text *out)
{
    text_append(out, options->ponder ? "on" : "off");
}

static bool parse_columns(const char *text, Options *options)
{
    bool consecutive = false;
    const bool valid = parse_either(text, "skip-i", "consecutive", &consecutive);
    options->columns = consecutive ? COLUMNS_CONSECUTIVE : COLUMNS_SKIP_I;
    return valid;
}

static void format_columns(const Options *options, Text *out)
{
    text_append(out, options->columns == COLUMNS_SKIP_I ? "skip-i" : "consecutive");
}

static bool parse_log(const char *text, Options *options)
{
    const size_t length = strlen(text);
    if (length == 0 || length >= sizeof options->log_path) {
        return false;
    }
    memcpy(options->log_path, text, length + 1);
    if (parse_same_word(text, "none")) {
        options->log_path[0] = '\0';
    }
    return true;
}

static void format_log(const Options *options, Text *out)
{
    text_append(out, options->log_path[0] == '\0' ? "none" : options->log_path);
}

static_assert(SEARCH_THREADS_MAX == 256 && SEARCH_HASH_MIB_MAX == 131072 && SEARCH_DEPTH_MAX == 576,
              "the table quotes these limits");

static const Option OPTIONS[] = {
    {"threads", "1 to 256", "How many threads search", parse_threads, format_threads,
     .effect = EFFECT_NONE},
    {"hash", "1 to 131072", "MiB for the transposition table", parse_hash, format_hash,
     .effect = EFFECT_NONE},
    {"isa", "auto, portable, avx2, avx512 or neon", "The instruction set", parse_isa, format_isa,
     .effect = EFFECT_NONE},
    {"depth", "none, or 1 to 576", "The most plies to look ahead", parse_depth, format_depth,
     .effect = EFFECT_NONE},
    {"nodes", "none, or 1 to 2^63 - 1", "The most positions to search", parse_nodes, format_nodes,
     .effect = EFFECT_NONE},
    {"move-time", "none, or seconds above 0 and up to 1e9", "The longest time to search",
     parse_move_time, format_move_time, .effect = EFFECT_NONE},
    {"overhead", "seconds, from 0 to 1e9", "Held back from each move on the clock, for lag",
     parse_overhead, format_overhead, .effect = EFFECT_NONE},
    {"size", "an even number from 4 to 24", "The width of the board", parse_size, format_size,
     .effect = EFFECT_NEW_GAME},
    {"rules", "standard, simple or anti", "Sets the next five", parse_preset, format_preset,
     .effect = EFFECT_NEW_GAME},
    {"captures", "all or orthogonal", "Whether diagonals flip", .effect = EFFECT_NEW_GAME,
     .rule = RULE_CAPTURES},
    {"ending", "both-blocked or first-block", "When the game ends", .effect = EFFECT_NEW_GAME,
     .rule = RULE_ENDING},
    {"goal", "most or fewest", "Which count of discs wins", .effect = EFFECT_NEW_GAME,
     .rule = RULE_GOAL},
    {"scoring", "winner-takes-empties or discs", "Whether empty squares count",
     .effect = EFFECT_NEW_GAME, .rule = RULE_SCORING},
    {"start", "standard or mirrored", "The first four discs", .effect = EFFECT_NEW_GAME,
     .rule = RULE_START},
    {"handicap", "N or N:white, with N from 0 to 4", "Corners given at the start of every game",
     parse_handicap, format_handicap, .effect = EFFECT_NEW_GAME},
    {"skill", "max, or 1 to 9", "How well to play; 1 suits a child", parse_skill, format_skill,
     .effect = EFFECT_NONE},
    {"variety", "discs, from 0 to 576", "How much to give away in all, to vary the opening",
     parse_variety, format_variety, .effect = EFFECT_NONE},
    {"seed", "a 64-bit integer", "Fixes the choices of skill and variety", parse_seed, format_seed,
     .effect = EFFECT_RESEED},
    {"ponder", "off or on", "Whether to think on the opponent's time", parse_ponder, format_ponder,
     .effect = EFFECT_NONE},
    {"columns", "skip-i or consecutive", "Column letters from size 10", parse_columns,
     format_columns, .effect = EFFECT_NONE},
    {"log", "none, or a path under 4096 bytes", "A file to append every command and reply to",
     parse_log, format_log, .effect = EFFECT_OPEN_LOG},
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
        .skill = SKILL_MAX,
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

static bool parse_rule(Rule rule, const char *text, Options *options)
{
    bool second = false;
    const bool valid =
        parse_either(text, rules_value_name(rule, 0), rules_value_name(rule, 1), &second);
    rules_set(&options->rules, rule, second);
    return valid;
}

bool options_set(Options *options, const char *name, const char *value, Error *error)
{
    const Option *const option = options_find(name);
    if (option == NULL) {
        return FAIL(error, "unknown option: %.40s", name);
    }
    Options changed = *options;
    if (option->parse != NULL ? !option->parse(value, &changed)
                              : !parse_rule(option->rule, value, &changed)) {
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
    if (option->format != NULL) {
        option->format(options, out);
    } else {
        text_append(out, rules_value_name(option->rule, rules_get(&options->rules, option->rule)));
    }
}
