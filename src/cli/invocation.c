#include "cli/invocation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "record/game_reader.h"
#include "record/transcript.h"
#include "text/characters.h"
#include "text/json.h"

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

/* `names` has spaces between them, and may be NULL. */
static bool is_among(const char *name, const char *names)
{
    for (const char *rest = names; rest != NULL;) {
        const Split first = split(rest, ' ');
        if (strcmp(first.head, name) == 0) {
            return true;
        }
        rest = first.tail;
    }
    return false;
}

static bool refuses(const Subcommand *subcommand, const char *name)
{
    /* Only GTP commands use the database that the `games` option loads. */
    return strcmp(name, "games") == 0 ? subcommand->name[0] != '\0'
                                      : is_among(name, subcommand->refused);
}

static bool is_in_scope(const Subcommand *subcommand, const OutflankOptionDetails *option)
{
    return subcommand->scope == TAKES_ALL_OPTIONS ||
           (subcommand->scope == TAKES_GAME_OPTIONS &&
            (option->starts_game || strcmp(option->option.name, "encoding") == 0));
}

bool invocation_takes_option(const Subcommand *subcommand, const OutflankOptionDetails *option)
{
    return is_in_scope(subcommand, option) && !refuses(subcommand, option->option.name);
}

static const Flag *find_own_flag(const Subcommand *subcommand, const char *name)
{
    for (const Flag *flag = subcommand->flags; flag != NULL && flag->name != NULL; flag++) {
        if (flags_match(flag, name)) {
            return flag;
        }
    }
    return NULL;
}

static bool find_option(const char *name, OutflankOptionDetails *out)
{
    for (size_t i = 0; outflank_option_details(i, out); i++) {
        if (parse_same_word(name, out->option.name)) {
            return true;
        }
    }
    return false;
}

static bool look_up(const char *name, const void *subcommand, Flag *out)
{
    const Flag *const own = find_own_flag(subcommand, name);
    OutflankOptionDetails details;
    if (own != NULL) {
        *out = *own;
    } else if (find_option(name, &details) && is_in_scope(subcommand, &details)) {
        const char *const value = details.type == OUTFLANK_OPTION_PATH ? "FILE" : "VALUE";
        *out = (Flag){details.option.name, value, details.option.help};
    } else {
        return false;
    }
    return true;
}

/* Checks an option's value by setting it on `engine`. One that names a file is set only later,
 * since a bad file is bad input and not wrong usage. */
static bool try_option(const Subcommand *subcommand, Outflank *engine, const Setting *setting,
                       Error *error)
{
    if (refuses(subcommand, setting->name)) {
        return FAIL(error, "%s makes no use of --%s", subcommand->name, setting->name);
    }
    return (setting->names_file && setting->value[0] != '\0') ||
           outflank_set(engine, setting->name, setting->value) ||
           FAIL(error, "%s", outflank_error(engine));
}

static bool read_words(Invocation *invocation, FlagReader reader, Outflank *engine, Error *error)
{
    for (Argument argument; flags_next(&reader, &argument, error);) {
        if (argument.kind == ARGUMENT_OPERAND) {
            invocation->operands[invocation->operand_count++] = argument.value;
            continue;
        }
        if (argument.kind != ARGUMENT_FLAG) {
            invocation->wants_help = argument.kind == ARGUMENT_HELP;
            return true;
        }
        Setting *const setting = &invocation->settings[invocation->setting_count++];
        memcpy(setting->name, argument.name, sizeof setting->name);
        setting->value = argument.value;
        setting->is_option = find_own_flag(invocation->subcommand, argument.name) == NULL;
        setting->names_file = argument.names_file;
        if (setting->is_option && !try_option(invocation->subcommand, engine, setting, error)) {
            return false;
        }
    }
    return false;
}

static uint32_t count_option(Outflank *engine, const char *name)
{
    int64_t count = 1;
    (void)parse_integer(outflank_get(engine, name), 1, UINT32_MAX, &count);
    return (uint32_t)count;
}

static void note_options(Invocation *invocation, Outflank *engine)
{
    invocation->rules.size = outflank_size(engine);
    for (Rule rule = RULE_CAPTURES; rule < RULE_COUNT; rule++) {
        int32_t value = 0;
        (void)parse_word(outflank_get(engine, rules_rule_name(rule)), RULES_VALUE_NAMES[rule],
                         &value);
        rules_set(&invocation->rules, rule, value);
    }
    const OutflankStatus start = outflank_status(engine);
    const int32_t black_lead = start.discs[OUTFLANK_BLACK] - start.discs[OUTFLANK_WHITE];
    invocation->handicap_corners = abs(black_lead);
    invocation->handicap_colour = black_lead < 0 ? COLOUR_WHITE : COLOUR_BLACK;
    invocation->columns = strcmp(outflank_get(engine, "columns"), "consecutive") == 0
                              ? COLUMNS_CONSECUTIVE
                              : COLUMNS_SKIP_I;
    (void)snprintf(invocation->encoding.name, sizeof invocation->encoding.name, "%s",
                   outflank_get(engine, "encoding"));
    invocation->threads = count_option(engine, "threads");
    invocation->hash_mib = count_option(engine, "hash");
}

static bool is_one_move(const char *operand)
{
    Text folded = {0};
    const Token token = transcript_token(characters_fold(&folded, operand));
    const bool is_move =
        transcript_token(token.end).kind == TOKEN_END &&
        (token.kind == TOKEN_PASS || (token.kind == TOKEN_SQUARE && game_reader_is_typed(operand)));
    text_release(&folded);
    return is_move;
}

/* The shell splits a game that is typed without quotes, as in `convert f5 d6 c3`. If the last
 * operands are each one move, and together a legal game, they become one operand. */
static void join_moves(Invocation *invocation, Outflank *engine)
{
    int32_t first = invocation->operand_count;
    while (first > 0 && is_one_move(invocation->operands[first - 1])) {
        first--;
    }
    Text *const moves = &invocation->joined_moves;
    for (int32_t i = first; i < invocation->operand_count; i++) {
        text_printf(moves, i == first ? "%s" : " %s", invocation->operands[i]);
    }
    if (invocation->operand_count - first > 1 && !moves->failed &&
        (outflank_play_transcript(engine, moves->bytes) ||
         outflank_load_text(engine, moves->bytes))) {
        invocation->operands[first] = moves->bytes;
        invocation->operand_count = first + 1;
    }
}

static bool check_operands(const Invocation *invocation, Error *error)
{
    const Subcommand *const subcommand = invocation->subcommand;
    if (invocation->operand_count < subcommand->operands_min) {
        return FAIL(error, "expected %s", subcommand->operands);
    }
    return invocation->operand_count <= subcommand->operands_max ||
           FAIL(error, "unexpected argument: %.60s",
                invocation->operands[subcommand->operands_max]);
}

bool invocation_parse(Invocation *invocation, int32_t count, const char *const words[],
                      Error *error)
{
    invocation->operands = (const char **)calloc((size_t)count + 1, sizeof(const char *));
    invocation->settings = calloc((size_t)count + 1, sizeof(Setting));
    Outflank *const engine = outflank_create();
    const FlagReader reader = {
        .words = words, .count = count, .lookup = look_up, .context = invocation->subcommand};
    const bool parsed =
        invocation->operands != NULL && invocation->settings != NULL && engine != NULL
            ? read_words(invocation, reader, engine, error)
            : FAIL_MEMORY(error);
    if (parsed) {
        note_options(invocation, engine);
        if (strstr(invocation->subcommand->operands, "COMMAND") == NULL) {
            join_moves(invocation, engine);
        }
    }
    outflank_destroy(engine);
    return parsed && (invocation->wants_help || check_operands(invocation, error));
}

void invocation_release(Invocation *invocation)
{
    free((void *)invocation->operands);
    free(invocation->settings);
    text_release(&invocation->joined_moves);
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

bool invocation_wants_json(const Invocation *invocation)
{
    const char *const output = invocation_flag(invocation, "output");
    return invocation_flag(invocation, "json") != NULL ||
           (output != NULL && parse_same_word(output, "json") &&
            find_own_flag(invocation->subcommand, "json") != NULL);
}

bool invocation_complain(const Invocation *invocation, const Error *error)
{
    invocation_misuse(invocation, "%s", error->message);
    return false;
}

bool invocation_integer(const Invocation *invocation, const char *name, int64_t low, int64_t high,
                        int64_t *out)
{
    const char *const value = invocation_flag(invocation, name);
    Error error;
    return value == NULL || flags_integer(name, value, low, high, out, &error) ||
           invocation_complain(invocation, &error);
}

bool invocation_shard(const Invocation *invocation, Shard *out)
{
    const char *const value = invocation_flag(invocation, "shard");
    Error error;
    return value == NULL || flags_shard(value, out, &error) ||
           invocation_complain(invocation, &error);
}

bool invocation_parse_time(const char *text, double *main_s, double *increment_s)
{
    const Split at_plus = split(text, '+');
    const Split at_colon = split(at_plus.head, ':');
    const char *const increment = at_plus.tail;
    const char *const seconds = at_colon.tail;
    int64_t minutes = 0;
    double rest_s = 0;
    double added_s = 0;
    if ((seconds != NULL && !parse_integer(at_colon.head, 0, INT32_MAX, &minutes)) ||
        !parse_decimal(seconds != NULL ? seconds : at_colon.head, 0, SECONDS_MAX, &rest_s) ||
        (increment != NULL && !parse_decimal(increment, 0, SECONDS_MAX, &added_s))) {
        return false;
    }
    const double total_s = 60 * (double)minutes + rest_s;
    if (total_s <= 0 || total_s > SECONDS_MAX) {
        return false;
    }
    *main_s = total_s;
    *increment_s = added_s;
    return true;
}

bool invocation_time(const Invocation *invocation, double *main_s, double *increment_s)
{
    const char *const value = invocation_flag(invocation, "time");
    if (value == NULL || invocation_parse_time(value, main_s, increment_s)) {
        return true;
    }
    invocation_misuse(invocation, "--time must be [MM:]SS[+INCREMENT] and above zero, not '%.40s'",
                      value);
    return false;
}

ExitStatus invocation_misuse(const Invocation *invocation, const char *format, ...)
{
    const char *const name = invocation->subcommand->name;
    char complaint[ERROR_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);

    Error shown; /* It may quote the user, and an Error replaces any control characters. */
    error_set(&shown, "%s", complaint);
    (void)fprintf(invocation->streams.err, "outflank: %s\nTry 'outflank %s%s--help'.\n",
                  shown.message, name, name[0] != '\0' ? " " : "");
    return STATUS_WRONG_USAGE;
}

bool invocation_check_unused(const Invocation *invocation, const char *mode, const char *names)
{
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const char *const name = invocation->settings[i].name;
        if (is_among(name, names)) {
            invocation_misuse(invocation, "%s makes no use of --%s", mode, name);
            return false;
        }
    }
    return true;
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
    if (invocation_wants_json(invocation)) {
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
    /* It comes first, since options such as `repertoire` read their file when they are set. */
    if (!outflank_set(engine, "encoding", invocation->encoding.name)) {
        return false;
    }
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const Setting *const setting = &invocation->settings[i];
        if (setting->is_option && !outflank_set(engine, setting->name, setting->value)) {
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
