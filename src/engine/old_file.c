#include "engine/old_file.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "record/game_reader.h"

/* Comparing words takes quadratic time, and a needless copy does no harm. */
enum { COMPARED_BYTES_MAX = 1 << 16 };

bool old_file_is_collection(const char *path, const Rules *assumed)
{
    Error error;
    Record *record = NULL;
    GameReader *const reader = game_reader_open_file(path, &(Assumed){.rules = *assumed}, &error);
    int32_t count = 0;
    while (reader != NULL && count < 2 && game_reader_next(reader, &record, &error) != READ_END) {
        count++;
    }
    game_reader_destroy(reader);
    return count > 1;
}

static bool is_first_part(const Record *part, const Record *whole)
{
    bool alike = part->ply_count <= whole->ply_count;
    for (int32_t i = 0; alike && i < int_min(part->move_count, whole->move_count); i++) {
        alike = part->moves[i].square == whole->moves[i].square;
    }
    return alike;
}

static bool starts_with_first_part(const char *path, const Record *record)
{
    Error error;
    GameReader *const reader =
        game_reader_open_file(path, &(Assumed){.rules = record->rules}, &error);
    const Record *const old = reader != NULL ? game_reader_find(reader, 1, &error) : NULL;
    const bool alike = old != NULL && is_first_part(old, record);
    game_reader_destroy(reader);
    return alike;
}

static void lower(Text *text)
{
    for (size_t i = 0; i < text->length; i++) {
        text->bytes[i] = ascii_lower(text->bytes[i]);
    }
}

/* Strikes each word of `line` out of `text`, and returns false at one that is not there. */
static bool strike_out_words(Text *line, Text *text)
{
    static const char SEPARATORS[] = " \t()[]{};\"*";
    lower(line);
    for (size_t at = 0; at < line->length; at++) {
        char *const word = line->bytes + at;
        const size_t length = strcspn(word, SEPARATORS);
        word[length] = '\0';
        char *const found = strstr(text->bytes, word);
        if (found == NULL) {
            return false;
        }
        memset(found, ' ', length);
        at += length;
    }
    return true;
}

static bool has_no_other_words(const char *path, const Text *written)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    Text text = {0};
    text_append(&text, text_string(written));
    lower(&text);
    LineReader lines = line_reader_start(file);
    Error error;
    ReadStatus status = text.failed ? READ_BAD : READ_OK;
    while (status == READ_OK) {
        status = line_reader_next(&lines, &error);
        if (status == READ_OK && !strike_out_words(&lines.line, &text)) {
            status = READ_BAD;
        }
    }
    line_reader_release(&lines);
    text_release(&text);
    (void)fclose(file);
    return status == READ_END;
}

bool old_file_is_part_of(const char *path, const Record *record, const Text *written)
{
    return written->length <= COMPARED_BYTES_MAX && starts_with_first_part(path, record) &&
           !old_file_is_collection(path, &record->rules) && has_no_other_words(path, written);
}
