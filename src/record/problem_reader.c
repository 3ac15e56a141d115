#include "record/problem_reader.h"

#include <stdlib.h>

#include "record/game_source.h"
#include "record/rules_text.h"
#include "text/characters.h"

struct ProblemReader {
    GameSource source;
    Assumed assumed;
    uint64_t count;
    Text comment;
    Game record;
};

static ProblemReader *allocate(const Assumed *assumed, Error *error)
{
    ProblemReader *const reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        (void)FAIL_MEMORY(error);
    } else {
        reader->assumed = *assumed;
    }
    return reader;
}

ProblemReader *problem_reader_create(FILE *file, const Assumed *assumed, Error *error)
{
    ProblemReader *const reader = allocate(assumed, error);
    if (reader != NULL) {
        game_source_start(&reader->source, file, NULL, assumed);
    }
    return reader;
}

ProblemReader *problem_reader_open_text(const char *text, const Assumed *assumed, Error *error)
{
    ProblemReader *const reader = allocate(assumed, error);
    if (reader != NULL) {
        game_source_start_in(&reader->source, text, assumed);
    }
    return reader;
}

void problem_reader_destroy(ProblemReader *reader)
{
    if (reader != NULL) {
        game_source_release(&reader->source);
        game_release(&reader->record);
        text_release(&reader->comment);
        free(reader);
    }
}

static bool check_rules(const Rules *found, const Assumed *assumed, Error *error)
{
    Rules resized = assumed->rules;
    resized.size = found->size;
    if (assumed->fixed && found->size != assumed->rules.size) {
        return FAIL(error, "the board is %dx%d, not %dx%d", found->size, found->size,
                    assumed->rules.size, assumed->rules.size);
    }
    if (rules_play_alike(found, &resized)) {
        return true;
    }
    Text name = {0};
    rules_text_write(&name, found);
    error_set(error, "the game has other rules (%s): set the same as options", text_string(&name));
    text_release(&name);
    return false;
}

ReadStatus problem_reader_next(ProblemReader *reader, Problem *out, Error *error)
{
    const Game *const record = &reader->record;
    out->score_count = 0;
    const ReadStatus status = game_source_next(&reader->source, &reader->record, out, error);
    if (status == READ_END && (reader->count > 0 || !reader->source.text.has_title)) {
        return READ_END;
    }
    reader->count++;
    if (status == READ_END) {
        error_set(error, "no position found: a line needs the squares (X, O, -), then X or O");
    }
    if (status != READ_OK || !check_rules(&record->rules, &reader->assumed, error)) {
        return READ_BAD;
    }
    text_clear(&reader->comment);
    characters_append_shown(&reader->comment, game_tag(record, TAG_COMMENT), false);
    out->rules = reader->assumed.rules;
    out->rules.size = record->rules.size;
    out->position = *game_position(record);
    out->comment = text_string(&reader->comment);
    out->game = record;
    return read_status(!reader->comment.failed || FAIL_MEMORY(error));
}

uint64_t problem_reader_line(const ProblemReader *reader)
{
    return reader->source.is_wthor ? reader->count : reader->source.text.game_line;
}
