#include "text/flags.h"

#include <inttypes.h>
#include <string.h>

#include "platform/file.h"

static bool is_numbered(const Flag *flag)
{
    return flag->name[strlen(flag->name) - 1] == '#';
}

bool flags_match(const Flag *flag, const char *name)
{
    if (!is_numbered(flag)) {
        return strcmp(flag->name, name) == 0;
    }
    const size_t stem = strlen(flag->name) - 1;
    int64_t number = 0;
    return strncmp(flag->name, name, stem) == 0 && name[stem] >= '1' && name[stem] <= '9' &&
           parse_integer(name + stem, 1, INT32_MAX, &number);
}

/* A typed position usually starts with dashes, for empty squares, and must not pass for a flag. */
static bool is_board(const char *word)
{
    enum { FEWEST_SQUARES = 16 };
    return strspn(word, "-XOBWxobw*._ /") >= FEWEST_SQUARES;
}

static bool is_list(const char *value)
{
    return strcmp(value, "PATH...") == 0;
}

static bool names_file(const char *value)
{
    return strcmp(value, "FILE") == 0 || strcmp(value, "GAME") == 0 || strcmp(value, "PATH") == 0 ||
           is_list(value);
}

static bool read_flag(FlagReader *reader, const char *word, Argument *out, Error *error)
{
    const size_t length = strcspn(word + 2, "=");
    Flag flag;
    memcpy(out->name, word + 2, length < sizeof out->name ? length : 0);
    if (word[1] != '-' || !reader->lookup(out->name, reader->context, &flag)) {
        return FAIL(error, "unknown flag: %.60s", word);
    }
    if (!is_numbered(&flag)) {
        /* Use the table's spelling, since options match in any case. */
        (void)snprintf(out->name, sizeof out->name, "%s", flag.name);
    }
    out->names_file = flag.value != NULL && names_file(flag.value);
    if (word[2 + length] == '=') {
        out->value = word + 2 + length + 1;
        return flag.value != NULL || FAIL(error, "--%s takes no value", out->name);
    }
    if (flag.value != NULL && reader->next == reader->count) {
        return FAIL(error, "--%s needs a value", out->name);
    }
    if (flag.value != NULL && is_list(flag.value)) {
        memcpy(reader->list_flag, out->name, sizeof reader->list_flag);
    }
    out->value = flag.value != NULL ? reader->words[reader->next++] : "";
    return true;
}

bool flags_next(FlagReader *reader, Argument *out, Error *error)
{
    if (!reader->flags_ended && reader->next < reader->count &&
        strcmp(reader->words[reader->next], "--") == 0) {
        reader->flags_ended = true;
        reader->next++;
    }
    if (reader->next == reader->count) {
        *out = (Argument){.kind = ARGUMENT_END};
        return true;
    }
    const char *const word = reader->words[reader->next++];
    *out = (Argument){.kind = ARGUMENT_FLAG, .value = word};
    if (reader->list_flag[0] != '\0' && !reader->flags_ended && word[0] != '-' &&
        file_exists(word)) {
        memcpy(out->name, reader->list_flag, sizeof out->name);
        out->names_file = true;
        return true;
    }
    reader->list_flag[0] = '\0';
    if (reader->flags_ended || word[0] != '-' || word[1] == '\0' || is_board(word)) {
        out->kind = ARGUMENT_OPERAND;
    } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        out->kind = ARGUMENT_HELP;
    }
    return out->kind != ARGUMENT_FLAG || read_flag(reader, word, out, error);
}

void flags_describe(FILE *out, const Flag *flag)
{
    enum { NAME_AND_VALUE_WIDTH = 22 };
    const int length = (int)strlen(flag->name);
    (void)fprintf(out, "  --%.*s%s %-*s %s\n", length - is_numbered(flag), flag->name,
                  is_numbered(flag) ? "N" : "", NAME_AND_VALUE_WIDTH - length,
                  flag->value != NULL ? flag->value : "", flag->help);
}

bool flags_integer(const char *name, const char *value, int64_t low, int64_t high, int64_t *out,
                   Error *error)
{
    return parse_integer(value, low, high, out) ||
           FAIL(error, "--%s must be %" PRId64 " to %" PRId64 ", not '%.40s'", name, low, high,
                value);
}

bool flags_shard(const char *value, Shard *out, Error *error)
{
    return parse_shard(value, out) ||
           FAIL(error, "--shard must be I/N with I from 1 to N, not '%.40s'", value);
}
