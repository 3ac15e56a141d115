#include "match/opening_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "record/position_text.h"
#include "text/characters.h"
#include "text/lines.h"

/* What a spreadsheet leaves of an empty row, or puts before a cell. */
static const char FILLERS[] = " ;,\"'";

static bool parse_opening(const char *text, const MatchSettings *settings, Opening *out,
                          Error *error)
{
    const Rules *const rules = &settings->rules;
    *out =
        (Opening){.is_position = position_text_is_likely(text), .start = settings_start(settings)};
    int32_t size = rules->size;
    if (out->is_position && !position_text_read(text, &size, &out->start, error)) {
        return false;
    }
    Position reached = out->start;
    if (!out->is_position) {
        if (transcript_token(text).kind != TOKEN_SQUARE) {
            return FAIL(error, "\"%.20s\" is no transcript or position; a comment starts with #",
                        text);
        }
        if (!transcript_read(text, rules, &reached, &out->transcript, error)) {
            return false;
        }
    }
    return !position_is_over(rules, &reached) || FAIL(error, "the game is already over");
}

static bool keep(OpeningList *list, int32_t size, const Opening *opening, Error *error)
{
    if (list->count == MATCH_GAMES_MAX) {
        return FAIL(error, "there are more than %d openings", MATCH_GAMES_MAX);
    }
    if (list->count == list->capacity) {
        const uint32_t capacity = 2 * list->capacity + 64;
        size_t *const starts = realloc(list->starts, capacity * sizeof *starts);
        if (starts == NULL) {
            return FAIL_MEMORY(error);
        }
        list->starts = starts;
        list->capacity = capacity;
    }
    list->starts[list->count++] = list->lines.length;
    list->has_positions |= opening->is_position;
    opening_append(&list->lines, size, opening);
    text_append_char(&list->lines, '\0');
    return !list->lines.failed || FAIL_MEMORY(error);
}

static bool take_line(OpeningList *list, const char *line, const MatchSettings *settings,
                      Error *error)
{
    Text folded = {0};
    const char *text = characters_fold(&folded, line);
    text += strspn(text, FILLERS);
    bool taken = !folded.failed || FAIL_MEMORY(error);
    if (taken && *text != '\0' && *text != '#' && *text != '%') {
        Opening opening;
        taken = parse_opening(text, settings, &opening, error) &&
                keep(list, settings->rules.size, &opening, error);
    }
    text_release(&folded);
    return taken;
}

/* Files of openings are often sorted, and their first lines then are much alike. */
static void shuffle(OpeningList *list, int64_t seed)
{
    Random random = random_from_seed((uint64_t)seed);
    for (uint32_t left = list->count; left > 1; left--) {
        const uint32_t chosen = random_below(&random, left);
        const size_t start = list->starts[chosen];
        list->starts[chosen] = list->starts[left - 1];
        list->starts[left - 1] = start;
    }
}

bool opening_list_read(OpeningList *list, FILE *file, const MatchSettings *settings, uint64_t *line,
                       Error *error)
{
    LineReader reader = line_reader_start(file);
    ReadStatus status = READ_OK;
    while ((status = line_reader_next(&reader, error)) == READ_OK &&
           take_line(list, text_string(&reader.line), settings, error)) {
    }
    *line = status == READ_END ? 0 : reader.number;
    line_reader_release(&reader);
    shuffle(list, settings->seed);
    return status == READ_END && (list->count > 0 || FAIL(error, "there is no opening in it"));
}

void opening_list_release(OpeningList *list)
{
    text_release(&list->lines);
    free(list->starts);
    *list = (OpeningList){0};
}

bool opening_list_get(const OpeningList *list, const MatchSettings *settings, uint32_t pair,
                      Opening *out)
{
    Text folded = {0};
    characters_fold(&folded, list->lines.bytes + list->starts[pair % list->count]);
    const bool parsed = !folded.failed && parse_opening(text_string(&folded), settings, out, NULL);
    text_release(&folded);
    return parsed;
}
