#include "train/recipe.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "text/lines.h"

enum { WORDS_MAX = 64 };

/* Splits `line` into `storage`, a NUL after each word, with paths filled in. */
static bool split(const Settings *settings, const char *line, Text *storage, size_t *count,
                  Error *error)
{
    text_clear(storage);
    for (*count = 0; *(line += strspn(line, " \t")) != '\0' && *line != '#'; ++*count) {
        const size_t length = strcspn(line, " \t");
        if (*line != '@') {
            text_append_bytes(storage, line, length);
        } else if (length > 1) {
            text_printf(storage, "%s/%.*s", settings->out, (int)length - 1, line + 1);
        } else if (settings->weights != NULL) {
            text_append(storage, settings->weights);
        } else {
            return FAIL(error, "this recipe needs --weights");
        }
        text_append_char(storage, '\0');
        line += length;
    }
    return (*count <= WORDS_MAX && !storage->failed) || FAIL(error, "the line is too long");
}

static bool run_lines(const Settings *settings, LineReader *reader, RecipeLine *run_line,
                      Streams streams, Error *error)
{
    Text storage = {0};
    ReadStatus status = READ_OK;
    bool going = true;
    while (going && (status = line_reader_next(reader, error)) == READ_OK) {
        size_t count = 0;
        going = split(settings, line_reader_text(reader), &storage, &count, error);
        if (going && count > 0) {
            const char *words[WORDS_MAX] = {storage.bytes};
            for (size_t i = 1; i < count; i++) {
                words[i] = words[i - 1] + strlen(words[i - 1]) + 1;
            }
            (void)fprintf(streams.log, "%s\n", line_reader_text(reader));
            going = run_line(settings, words, count, streams, error);
        }
    }
    text_release(&storage);
    return going && status == READ_END;
}

bool recipe_run(const Settings *settings, RecipeLine *run_line, Streams streams, Error *error)
{
    bool done = true;
    for (size_t i = 0; done && i < settings->file_count; i++) {
        const char *const path = settings->files[i];
        FILE *const file = fopen(path, "rb");
        if (file == NULL) {
            return FAIL(error, "%s: %s", path, strerror(errno));
        }
        LineReader reader = line_reader_start(file);
        done = run_lines(settings, &reader, run_line, streams, error) ||
               FAIL(error, "%s, line %lu: %s", path, (unsigned long)reader.number, error->message);
        line_reader_release(&reader);
        (void)fclose(file);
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
        line->empties = line->empties < 8 ? line->empties : 8;
    }
}
