#include "cli/invocation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "text/json.h"

static const double TIME_MAX_S = 1e9;

/* A text cut at a separator. */
typedef struct {
    char head[64];    /* Empty if it is too long to be a name or a number. */
    const char *tail; /* NULL if there is no separator. */
} Split;

static Split split(const char *text, char separator)
{
    const char *const found = strchr(text, separator);
    const size_t length = found != NULL ? (size_t)(found - text) : strlen(text);
    Split parts = {.tail = found != NULL ? found + 1 : NULL};
    if (length < sizeof parts.head) {
        memcpy(parts.head, text, length);
    }
    return parts;
}

/* Fills in which flag or option `name` is, and whether a value must follow. */
static bool identify(const Subcommand *subcommand, const char *name, Setting *setting,
                     bool *takes_value)
{
    for (const Flag *flag = subcommand->flags; flag != NULL && flag->name != NULL; flag++) {
        if (strcmp(flag->name, name) == 0) {
            *setting = (Setting){.name = flag->name, .value = ""};
            *takes_value = flag->value != NULL;
            return true;
        }
    }
    const Option *const option = options_find(name);
    if (option == NULL || !invocation_takes_option(subcommand, option)) {
        return false;
    }
    *setting = (Setting){.name = option->name, .option = option};
    *takes_value = true;
    return true;
}

/* Reads the flag at words[*at], and steps over its value if that is the next word. */
static bool parse_flag(Invocation *invocation, int32_t count, const char *const words[],
                       int32_t *at, Error *error)
{
    const char *const word = words[*at];
    const Split parts = split(word + 2, '=');
    const char *const value = parts.tail;
    Setting setting;
    bool takes_value = false;
    if (word[1] != '-' || !identify(invocation->subcommand, parts.head, &setting, &takes_value)) {
        return FAIL(error, "unknown flag: %.60s", word);
    }
    if (!takes_value && value != NULL) {
        return FAIL(error, "--%s takes no value", setting.name);
    }
    if (takes_value) {
        if (value == NULL && ++*at == count) {
            return FAIL(error, "--%s needs a value", setting.name);
        }
        setting.value = value != NULL ? value : words[*at];
    }
    invocation->settings[invocation->setting_count++] = setting;
    return setting.option == NULL ||
           options_set(&invocation->options, setting.name, setting.value, error);
}

bool invocation_takes_option(const Subcommand *subcommand, const Option *option)
{
    return subcommand->scope == TAKES_ALL_OPTIONS ||
           (subcommand->scope == TAKES_GAME_OPTIONS && option->effect == EFFECT_NEW_GAME);
}

bool invocation_parse(Invocation *invocation, int32_t count, const char *const words[],
                      Error *error)
{
    invocation->options = options_default();
    invocation->operands = (const char **)calloc((size_t)count + 1, sizeof(const char *));
    invocation->settings = calloc((size_t)count + 1, sizeof(Setting));
    if (invocation->operands == NULL || invocation->settings == NULL) {
        return FAIL_MEMORY(error);
    }
    bool flags_ended = false;
    for (int32_t at = 0; at < count; at++) {
        const char *const word = words[at];
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            invocation->operands[invocation->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            invocation->wants_help = true;
            return true;
        } else if (!parse_flag(invocation, count, words, &at, error)) {
            return false;
        }
    }
    invocation->rules = invocation->options.rules;
    invocation->handicap_corners = invocation->options.handicap_corners;
    invocation->handicap_colour = invocation->options.handicap_colour;
    invocation->columns = invocation->options.columns;
    invocation->threads = invocation->options.resources.threads;
    invocation->hash_mib = invocation->options.resources.hash_mib;
    const Subcommand *const subcommand = invocation->subcommand;
    if (invocation->operand_count < subcommand->operands_min) {
        return FAIL(error, "expected %s", subcommand->operands);
    }
    if (invocation->operand_count > subcommand->operands_max) {
        return FAIL(error, "unexpected argument: %.60s",
                    invocation->operands[subcommand->operands_max]);
    }
    return true;
}

void invocation_release(Invocation *invocation)
{
    free((void *)invocation->operands);
    free(invocation->settings);
}

const char *invocation_flag(const Invocation *invocation, const char *name)
{
    for (int32_t i = invocation->setting_count - 1; i >= 0; i--) {
        if (strcmp(invocation->settings[i].name, name) == 0) {
            return invocation->settings[i].value;
        }
    }
    return NULL;
}

bool invocation_integer(const Invocation *invocation, const char *name, int64_t low, int64_t high,
                        int64_t *out)
{
    const char *const value = invocation_flag(invocation, name);
    if (value == NULL || parse_integer(value, low, high, out)) {
        return true;
    }
    invocation_misuse(invocation, "--%s must be %" PRId64 " to %" PRId64 ", not '%.40s'", name, low,
                      high, value);
    return false;
}

bool invocation_shard(const Invocation *invocation, Shard *out)
{
    const char *const value = invocation_flag(invocation, "shard");
    if (value == NULL || parse_shard(value, out)) {
        return true;
    }
    invocation_misuse(invocation, "--shard must be I/N with I from 1 to N, not '%.40s'", value);
    return false;
}

static bool parse_time(const char *text, double *main_s, double *increment_s)
{
    const Split at_plus = split(text, '+');
    const Split at_colon = split(at_plus.head, ':');
    const char *const increment = at_plus.tail;
    const char *const seconds = at_colon.tail;
    int64_t minutes = 0;
    double rest_s = 0;
    double added_s = 0;
    if ((seconds != NULL && !parse_integer(at_colon.head, 0, INT32_MAX, &minutes)) ||
        !parse_decimal(seconds != NULL ? seconds : at_colon.head, 0, TIME_MAX_S, &rest_s) ||
        (increment != NULL && !parse_decimal(increment, 0, TIME_MAX_S, &added_s))) {
        return false;
    }
    const double total_s = 60 * (double)minutes + rest_s;
    if (total_s <= 0 || total_s > TIME_MAX_S) {
        return false;
    }
    *main_s = total_s;
    *increment_s = added_s;
    return true;
}

bool invocation_time(const Invocation *invocation, double *main_s, double *increment_s)
{
    const char *const value = invocation_flag(invocation, "time");
    if (value == NULL || parse_time(value, main_s, increment_s)) {
        return true;
    }
    invocation_misuse(invocation, "--time must be [MM:]SS[+INCREMENT] and above zero, not '%.40s'",
                      value);
    return false;
}

ExitStatus invocation_misuse(const Invocation *invocation, const char *format, ...)
{
    const char *const name = invocation->subcommand->name;
    FILE *const err = invocation->streams.err;
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("outflank: ", err);
    (void)vfprintf(err, format, arguments);
    (void)fprintf(err, "\nTry 'outflank %s%s--help'.\n", name, name[0] != '\0' ? " " : "");
    va_end(arguments);
    return STATUS_WRONG_USAGE;
}

ExitStatus invocation_bad_input(const Invocation *invocation, uint64_t input_line,
                                const char *message)
{
    if (input_line > 0) {
        (void)fprintf(invocation->streams.err, "outflank: line %" PRIu64 ": %s\n", input_line,
                      message);
    } else {
        (void)fprintf(invocation->streams.err, "outflank: %s\n", message);
    }
    if (invocation_flag(invocation, "json") != NULL) {
        Text out = {0};
        json_begin_line(&out, "error");
        json_string(&out, "message", message);
        json_integer(&out, "input_line", (int64_t)input_line);
        json_end_line(&out);
        invocation_print(invocation, &out);
        text_release(&out);
    }
    return STATUS_BAD_INPUT;
}

bool invocation_configure(const Invocation *invocation, Outflank *engine)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (setting->option != NULL && !outflank_set(engine, setting->name, setting->value)) {
            return false;
        }
    }
    return true;
}

Outflank *invocation_engine(const Invocation *invocation)
{
    Outflank *const engine = outflank_create();
    if (engine != NULL && invocation_configure(invocation, engine)) {
        return engine;
    }
    invocation_bad_input(invocation, 0, engine != NULL ? outflank_error(engine) : "out of memory");
    outflank_destroy(engine);
    return NULL;
}

bool invocation_warn(const Invocation *invocation, Outflank *engine)
{
    const char *const warning = outflank_take_warning(engine);
    if (warning != NULL) {
        (void)fprintf(invocation->streams.err, "outflank: %s\n", warning);
    }
    return warning != NULL;
}

FILE *invocation_open(const Invocation *invocation, const char *path)
{
    FILE *const file = strcmp(path, "-") == 0 ? invocation->streams.in : fopen(path, "rb");
    if (file == NULL) {
        Error error;
        error_set(&error, "cannot open %.300s: %s", path, strerror(errno));
        invocation_bad_input(invocation, 0, error.message);
    }
    return file;
}

void invocation_close(const Invocation *invocation, FILE *file)
{
    if (file != NULL && file != invocation->streams.in) {
        (void)fclose(file);
    }
}

bool invocation_print(const Invocation *invocation, Text *text)
{
    FILE *const out = invocation->streams.out;
    if (text->failed) {
        (void)fputs("outflank: out of memory\n", invocation->streams.err);
        return false;
    }
    (void)fwrite(text_string(text), 1, text->length, out);
    text_clear(text);
    return fflush(out) == 0 && !ferror(out);
}
