#include "train/recipe.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "text/lines.h"

enum { WORDS_MAX = 64, RECIPE_BYTES_MAX = 1 << 20 };

/* Appends a line to `recipe`: its words with their paths filled in, a NUL after each, and then an
 * empty word. */
static bool split(const Settings *settings, const char *line, Text *recipe, Error *error)
{
    size_t count = 0;
    for (; *(line += strspn(line, " \t")) != '\0' && *line != '#'; count++) {
        const size_t length = strcspn(line, " \t");
        if (*line != '@') {
            text_append_bytes(recipe, line, length);
        } else if (length > 1) {
            text_printf(recipe, "%s/%.*s", settings->out, (int)length - 1, line + 1);
        } else if (settings->weights != NULL) {
            text_append(recipe, settings->weights);
        } else {
            return FAIL(error, "this recipe needs --weights");
        }
        text_append_char(recipe, '\0');
        line += length;
    }
    text_append_char(recipe, '\0');
    return (!recipe->failed || FAIL_MEMORY(error)) &&
           (count <= WORDS_MAX || FAIL(error, "a line may have at most %d words", WORDS_MAX)) &&
           (recipe->length <= RECIPE_BYTES_MAX || FAIL(error, "a recipe may have at most 1 MiB"));
}

static bool read_recipe(const Settings *settings, const char *path, Text *recipe, Error *error)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    LineReader reader = line_reader_start(file);
    ReadStatus status = line_reader_next(&reader, error);
    while (status == READ_OK && split(settings, line_reader_text(&reader), recipe, error)) {
        status = line_reader_next(&reader, error);
    }
    const bool read =
        status == READ_END || FAIL_IN(error, "%s, line %" PRIu64, path, reader.number);
    line_reader_release(&reader);
    (void)fclose(file);
    return read;
}

static void echo(Words words, FILE *log)
{
    for (size_t i = 0; i < words.count; i++) {
        (void)fprintf(log, "%s%c", words.at[i], i + 1 < words.count ? ' ' : '\n');
    }
}

static bool follow(const Settings *settings, const char *path, const Text *recipe,
                   RecipeLine *follow_line, const Streams *streams, Error *error)
{
    Settings defaults;
    settings_reset(&defaults);
    defaults.weights = settings->weights;
    defaults.from_nothing = settings->from_nothing;
    size_t at = 0;
    for (uint32_t number = 1; at < recipe->length; number++, at++) {
        const char *found[WORDS_MAX];
        Words words = {found, 0};
        for (; recipe->bytes[at] != '\0'; at += strlen(recipe->bytes + at) + 1) {
            found[words.count++] = recipe->bytes + at;
        }
        if (words.count == 0) {
            continue;
        }
        if (streams != NULL) {
            echo(words, streams->log);
        }
        Settings line = defaults;
        if (found[0][0] == '-' ? !settings_parse(&defaults, words, NULL, error)
                               : !follow_line(settings, &line, words, streams, error)) {
            return FAIL_IN(error, "%s, line %" PRIu32, path, number);
        }
    }
    return true;
}

bool recipe_run(const Settings *settings, RecipeLine *follow_line, Streams streams, Error *error)
{
    bool done = true;
    for (size_t i = 0; done && i < settings->file_count; i++) {
        const char *const path = settings->files[i];
        Text recipe = {0};
        done = read_recipe(settings, path, &recipe, error) &&
               follow(settings, path, &recipe, follow_line, NULL, error) &&
               follow(settings, path, &recipe, follow_line, &streams, error);
        text_release(&recipe);
    }
    return done;
}

void recipe_scale(Settings *line, const Settings *outer)
{
    line->games = (int64_t)fmin(fmax(round((double)line->games * outer->scale), 1), INT32_MAX);
    line->seed = (int64_t)(((uint64_t)line->seed + ((uint64_t)outer->seed - 1) * 1000) & INT64_MAX);
    line->threads = outer->threads;

    /* A trial run must not be held up by a few long searches either. */
    if (outer->scale < 0.01) {
        line->positions = 2;
        line->depth = line->depth < 4 ? line->depth : 4;
        line->empties = line->empties < 12 ? line->empties : 12;
    }
}
