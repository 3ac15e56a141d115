#include "record/game_reader.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "record/formats/indices.h"
#include "record/game_source.h"
#include "record/position_text.h"
#include "record/transcript.h"
#include "text/characters.h"

struct GameReader {
    Text name;
    FILE *owned_file;
    GameSource source;
    uint64_t number;
    Game record;
};

static GameReader *allocate(const char *name, Error *error)
{
    GameReader *const reader = calloc(1, sizeof *reader);
    if (reader == NULL) {
        error_set_as(error, ERROR_MEMORY, "out of memory");
    } else {
        text_append(&reader->name, name);
    }
    return reader;
}

GameReader *game_reader_create(FILE *file, const char *name, const Assumed *assumed, Error *error)
{
    GameReader *const reader = allocate(name, error);
    if (reader != NULL) {
        game_source_start(&reader->source, file, name, assumed);
    }
    return reader;
}

static GameReader *adopt(FILE *file, const char *path, const Assumed *assumed, Error *error)
{
    if (file == NULL) {
        error_set_as(error, ERROR_SYSTEM, "%s", strerror(errno));
        error_add_place(error, "cannot open %s", path);
        return NULL;
    }
    GameReader *const reader = game_reader_create(file, path, assumed, error);
    if (reader == NULL) {
        (void)fclose(file);
    } else {
        reader->owned_file = file;
    }
    return reader;
}

GameReader *game_reader_open_file(const char *path, const Assumed *assumed, Error *error)
{
    return adopt(fopen(path, "rb"), path, assumed, error);
}

/* A missing file such as "f5.sgf" must not pass for a game of one move. */
static bool looks_like_a_game(const char *game)
{
    Text folded = {0};
    const char *const text = characters_fold(&folded, game);
    const Token first = transcript_token(text);
    const char *const dot = strrchr(text, '.');
    const bool has_extension = dot != NULL && transcript_token(dot).kind == TOKEN_WORD &&
                               transcript_token(dot).start == dot + 1;
    const Assumed standard = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD)};
    const bool typed = indices_recognise(text, &standard) ||
                       (first.kind == TOKEN_SQUARE && !has_extension) ||
                       position_text_is_likely(text) || strncmp(text, "(;", 2) == 0 ||
                       strncmp(text, "{\"", 2) == 0 || strstr(text, "://") != NULL;
    text_release(&folded);
    return typed;
}

GameReader *game_reader_open_text(const char *text, const Assumed *assumed, Error *error)
{
    GameReader *const reader = allocate("the text given", error);
    if (reader != NULL) {
        game_source_start_in(&reader->source, text, assumed);
    }
    return reader;
}

bool game_reader_is_typed(const char *game)
{
    if (!looks_like_a_game(game)) {
        return false;
    }
    FILE *const file = fopen(game, "rb");
    if (file != NULL) {
        (void)fclose(file);
    }
    return file == NULL;
}

void game_reader_destroy(GameReader *reader)
{
    if (reader == NULL) {
        return;
    }
    if (reader->owned_file != NULL) {
        (void)fclose(reader->owned_file);
    }
    game_source_release(&reader->source);
    game_release(&reader->record);
    text_release(&reader->name);
    free(reader);
}

const char *game_reader_name(const GameReader *reader)
{
    return text_string(&reader->name);
}

uint64_t game_reader_number(const GameReader *reader)
{
    return reader->number;
}

uint64_t game_reader_line(const GameReader *reader)
{
    return reader->source.text.game_line;
}

void game_reader_add_place(const GameReader *reader, Error *error)
{
    if (reader->source.is_wthor) {
        error_add_place(error, "game %" PRIu64, reader->number);
    } else {
        error_add_place(error, "game %" PRIu64 " (line %" PRIu64 ")", reader->number,
                        reader->source.text.game_line);
    }
    error_add_place(error, "%s", text_string(&reader->name));
}

static void describe_bad_variations(GameReader *reader)
{
    Error *const message = &reader->record.bad_variation;
    if (reader->record.bad_variations == 1) {
        error_add_place(message, "a variation is cut short");
    } else {
        error_add_place(message, "%d variations are cut short; the first",
                        reader->record.bad_variations);
    }
    game_reader_add_place(reader, message);
}

ReadStatus game_reader_next(GameReader *reader, Game **out, Error *error)
{
    const ReadStatus status = game_source_next(&reader->source, &reader->record, NULL, error);
    if (status == READ_END && reader->number > 0) {
        return READ_END;
    }
    reader->number++;
    *out = &reader->record;
    if (status == READ_END) {
        error_set(error, "no game found: expected moves such as f5d6, a position, SGF, GGF, PGN "
                         "or WTHOR");
        error_add_place(error, "%s", text_string(&reader->name));
    } else if (status == READ_BAD) {
        game_reader_add_place(reader, error);
    } else if (reader->record.bad_variations > 0) {
        describe_bad_variations(reader);
    }
    return status == READ_OK ? READ_OK : READ_BAD;
}

Game *game_reader_find(GameReader *reader, uint64_t number, Error *error)
{
    Game *record = NULL;
    ReadStatus status = READ_OK;
    while (reader->number < number) {
        const ReadStatus before = status;
        status = game_reader_next(reader, &record, error);
        if (status == READ_END) {
            /* If the last game was bad, keep its message: that is more likely why the file ended
             * early. */
            if (before == READ_OK) {
                error_set(error, "there is no game %" PRIu64 ": the last is game %" PRIu64, number,
                          reader->number);
                error_add_place(error, "%s", text_string(&reader->name));
            }
            break;
        }
    }
    return status == READ_OK ? record : NULL;
}
