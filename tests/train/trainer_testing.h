/* Runs the trainer inside a test, in a folder of its own. */
#include "testing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "train/games.h"
#include "train/trainer.h"

static char folder[] = "/tmp/outflank-train-XXXXXX";
static char said[1 << 16];

static inline int enter_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) == NULL || chdir(folder) != 0;
}

static inline int remove_folder(void **state)
{
    (void)state;
    DIR *entries = opendir(".");
    for (const struct dirent *entry; entries != NULL && (entry = readdir(entries)) != NULL;) {
        unlink(entry->d_name);
    }
    return entries == NULL || closedir(entries) != 0 || rmdir(folder) != 0;
}

/* Returns the exit status, and leaves what was printed in `said`. */
static inline int train_words(const char *const words[], size_t count)
{
    memset(said, 0, sizeof said);
    FILE *out = fmemopen(said, sizeof said - 1, "w");
    assert_non_null(out);
    const int status = trainer_run(words, count, (Streams){out, out});
    fclose(out);
    return status;
}

/* The same for the words of `line`, and then `last` if there is one. */
static inline int train(const char *line, const char *last)
{
    char copy[1000];
    const char *words[32];
    size_t count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    words[count] = last;
    return train_words(words, count + (last != NULL));
}

static inline GameSet load(const char *path)
{
    GameSet set = {0};
    assert_true(games_load(&set, path, NULL));
    return set;
}

static inline void assert_same_game(const StoredGame *a, const StoredGame *b)
{
    assert_int_equal(a->length, b->length);
    assert_memory_equal(a, b, game_bytes(a->length));
}

static inline void write_text(const char *path, const char *text, int times)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (int i = 0; i < times; i++) {
        fputs(text, file);
    }
    assert_int_equal(fclose(file), 0);
}
