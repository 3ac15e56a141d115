#include "match/input_files.h"

#include <string.h>

#include "base/checksum.h"
#include "base/parse.h"
#include "platform/file.h"
#include "text/json.h"

/* A word is also tried in pieces, to find the paths in --weights=FILE or in a shell's command. */
static const char SEPARATORS[] = " \t='\",;|<>";

typedef struct {
    const ProcessPlan *plan;
    Text inputs;  /* This and the next hold names, each ending in NUL. */
    Text outputs; /* Those that the engine is told to write. */
    bool follows_output_option;
} Scan;

static const char *next_entry(const char *entry)
{
    return entry + strlen(entry) + 1;
}

static const char *end_of(const Text *list)
{
    return text_string(list) + list->length;
}

static void add_entry(Text *list, const char *entry)
{
    text_append_bytes(list, entry, strlen(entry) + 1);
}

static bool has_entry(const Text *list, const char *wanted)
{
    for (const char *entry = text_string(list); entry < end_of(list); entry = next_entry(entry)) {
        if (strcmp(entry, wanted) == 0) {
            return true;
        }
    }
    return false;
}

/* Closes `file`, which may be NULL. */
static FileChecksum checksum_of(FILE *file)
{
    FileChecksum checksum = {""};
    if (file == NULL) {
        return checksum;
    }
    char bytes[4096];
    uint64_t sum = CHECKSUM_START;
    while (!feof(file) && !ferror(file)) {
        sum = checksum_add(sum, bytes, fread(bytes, 1, sizeof bytes, file));
    }
    if (!ferror(file)) {
        (void)snprintf(checksum.text, sizeof checksum.text, CHECKSUM_FORMAT, sum);
    }
    (void)fclose(file);
    return checksum;
}

FileChecksum input_files_program_checksum(const ProcessPlan *plan)
{
    return checksum_of(process_open_program(plan));
}

/* Opens `name` as a plain file in the engine's folder. Failing that it tries it as a program on the
 * PATH, as in `nice engine`. */
static FILE *open_named(const ProcessPlan *plan, const char *name)
{
    const bool is_absolute = name[0] == '/' || name[0] == '\\' || name[1] == ':';
    Text path = {0};
    if (plan->directory != NULL && !is_absolute) {
        text_printf(&path, "%s/", plan->directory);
    }
    text_append(&path, name);
    const char *const words[] = {name, NULL};
    FILE *const file =
        file_has_content(text_string(&path))
            ? fopen(text_string(&path), "rb")
            : process_open_program(&(ProcessPlan){.words = words, .directory = plan->directory});
    text_release(&path);
    return file;
}

/* True of --learn, -search-log-file, --logfile and the `log` of `set log`, but not of --catalog. */
static bool is_output_option(const char *word)
{
    static const char *const NAMES[] = {"log", "logfile", "learn", NULL};
    int32_t index = 0;
    bool found = parse_word(word, NAMES, &index);
    for (const char *part = word; !found && (*part == '-' || (*part == '_' && *word == '-'));) {
        char copy[16];
        const size_t length = strcspn(++part, "-_");
        (void)snprintf(copy, sizeof copy, "%.*s", (int)length, part);
        found = parse_word(copy, NAMES, &index);
        part += length;
    }
    return found;
}

/* Returns whether `name` is that of a file. */
static bool try_name(Scan *scan, const char *name)
{
    FILE *const file = open_named(scan->plan, name);
    if (file == NULL) {
        return false;
    }
    (void)fclose(file);
    const char *const extension = strrchr(name, '.');
    const bool is_output =
        scan->follows_output_option || (extension != NULL && parse_same_word(extension, ".log"));
    Text *const list = is_output ? &scan->outputs : &scan->inputs;
    if (!has_entry(list, name)) {
        add_entry(list, name);
    }
    scan->follows_output_option = false;
    return true;
}

/* At each piece, tries all the rest first, since a path may hold a separator. */
static void scan_pieces(Scan *scan, const char *text)
{
    Text piece = {0};
    while (*text != '\0' && !try_name(scan, text)) {
        const size_t length = strcspn(text, SEPARATORS);
        text_clear(&piece);
        text_append_bytes(&piece, text, length);
        if (piece.length > 0 && !try_name(scan, text_string(&piece))) {
            scan->follows_output_option = is_output_option(text_string(&piece));
        }
        text += length + strspn(text + length, SEPARATORS);
    }
    text_release(&piece);
}

void input_files_find(InputFiles *files, const ProcessPlan *plan, const char *setup)
{
    Scan scan = {.plan = plan};
    for (const char *const *word = plan->words + 1; *word != NULL; word++) {
        scan_pieces(&scan, *word);
    }
    Text line = {0};
    for (const char *rest = setup != NULL ? setup : ""; *rest != '\0';) {
        const size_t length = strcspn(rest, "\r\n");
        text_clear(&line);
        text_append_bytes(&line, rest, length);
        scan_pieces(&scan, text_string(&line));
        rest += length + strspn(rest + length, "\r\n");
    }
    for (const char *name = text_string(&scan.inputs); name < end_of(&scan.inputs);
         name = next_entry(name)) {
        if (!has_entry(&scan.outputs, name)) {
            add_entry(&files->entries, name);
            add_entry(&files->entries, checksum_of(open_named(plan, name)).text);
        }
    }
    files->entries.failed |= scan.inputs.failed || line.failed;
    text_release(&line);
    text_release(&scan.inputs);
    text_release(&scan.outputs);
}

void input_files_drop_written(InputFiles *files, const ProcessPlan *plan)
{
    Text *const entries = &files->entries;
    if (entries->failed) {
        return;
    }
    Text kept = {0};
    for (const char *name = text_string(entries); name < end_of(entries);) {
        const char *const checksum = next_entry(name);
        if (strcmp(checksum, checksum_of(open_named(plan, name)).text) == 0) {
            add_entry(&kept, name);
            add_entry(&kept, checksum);
        }
        name = next_entry(checksum);
    }
    text_release(entries);
    *entries = kept;
}

void input_files_put(Text *out, const char *key, const InputFiles *files)
{
    const Text *const entries = &files->entries;
    out->failed |= entries->failed;
    json_begin_object(out, key);
    for (const char *name = text_string(entries); !out->failed && name < end_of(entries);) {
        const char *const checksum = next_entry(name);
        json_string(out, name, checksum);
        name = next_entry(checksum);
    }
    json_end_object(out);
}

void input_files_release(InputFiles *files)
{
    text_release(&files->entries);
}
