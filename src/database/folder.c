#include "database/folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "platform/file.h"

static const char *const EXTENSIONS[] = {"wtb", "pgn",  "sgf",   "ggf",  "txt", "csv",
                                         "tsv", "json", "jsonl", "stxt", "obf", NULL};

typedef struct {
    const char *folder; /* The one being listed. */
    StringPool folders; /* All that have been found, listed or not. */
    StringPool *files;
    bool out_of_memory;
} Walk;

static void add_path(Walk *walk, StringPool *pool, const char *path)
{
    StringId id = 0;
    walk->out_of_memory = walk->out_of_memory || !string_pool_add(pool, path, &id);
}

static void note_entry(const char *name, bool is_folder, void *context)
{
    Walk *const walk = context;
    const char *const dot = strrchr(name, '.');
    int32_t extension = 0;
    if (name[0] == '.' ||
        (!is_folder && (dot == NULL || !parse_word(dot + 1, EXTENSIONS, &extension)))) {
        return;
    }
    Text path = {0};
    const bool has_slash = walk->folder[strlen(walk->folder) - 1] == '/';
    text_printf(&path, "%s%s%s", walk->folder, has_slash ? "" : "/", name);
    walk->out_of_memory = walk->out_of_memory || path.failed;
    add_path(walk, is_folder ? &walk->folders : walk->files, text_string(&path));
    text_release(&path);
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool folder_find_games(const char *path, StringPool *out, Error *error)
{
    Walk walk = {.folder = path, .files = out};
    const bool listed = file_list_folder(path, note_entry, &walk, error);
    for (uint32_t i = 0; i < walk.folders.count; i++) {
        walk.folder = walk.folders.strings[i];
        if (!file_list_folder(walk.folder, note_entry, &walk, NULL)) {
            add_path(&walk, out, walk.folder);
        }
    }
    string_pool_release(&walk.folders);
    if (!listed) {
        return false;
    }
    if (walk.out_of_memory) {
        return FAIL_MEMORY(error);
    }
    if (out->count == 0) {
        return FAIL(error, "%.300s: the folder has no file of games, such as .wtb, .pgn or .sgf",
                    path);
    }
    qsort((void *)out->strings, out->count, sizeof *out->strings, compare_paths);
    return true;
}
