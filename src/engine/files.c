/* files.c - the calls that write a game, as text or to a file. */
#include "engine/old_file.h"
#include "engine/source.h"
#include "outflank/games.h"
#include "platform/file.h"
#include "record/game_writer.h"

typedef enum { KEEP_COLLECTIONS, KEEP_ALL } Keeping;

bool engine_keep_old_file(Outflank *engine, const char *path)
{
    Text name = {0};
    const bool kept = file_keep_copy(path, &name, &engine->error);
    if (kept && name.length > 0) {
        Error note;
        error_set(&note, "what %s held is kept as %s", path, text_string(&name));
        engine_warn(engine, note.message);
    }
    text_release(&name);
    return kept;
}

static bool must_keep(const char *path, Keeping keeping, const Record *record, const Text *text)
{
    return file_has_content(path) &&
           (keeping == KEEP_ALL ? !old_file_is_part_of(path, record, text)
                                : old_file_is_collection(path, &record->rules));
}

static bool save(Outflank *engine, const char *path, Keeping keeping)
{
    Error *const error = &engine->error;
    Format format = FORMAT_SGF;
    Text text = {0};
    Record *const record = source_borrow_record(engine);
    const bool saved =
        record != NULL && format_from_path(path, &format, error) &&
        game_write(&text, format, record, &engine->options.rules, error) &&
        (!text.failed || FAIL_MEMORY(error)) &&
        (!must_keep(path, keeping, record, &text) || engine_keep_old_file(engine, path)) &&
        file_replace(path, text_string(&text), text.length, error);
    text_release(&text);
    source_return_record(engine, record);
    return saved || FAIL_IN(error, "cannot save file");
}

bool outflank_save(Outflank *engine, const char *path)
{
    return save(engine, path, KEEP_COLLECTIONS);
}

bool outflank_save_keeping(Outflank *engine, const char *path)
{
    return save(engine, path, KEEP_ALL);
}

const char *outflank_write(Outflank *engine, const char *format)
{
    Error *const error = &engine->error;
    Format known = FORMAT_SGF;
    if (!format_from_name(format, &known)) {
        error_set(error, "unknown format: '%.40s' is not transcript, sgf, ggf, pgn or obf", format);
        return NULL;
    }
    Text *const text = &engine->written;
    text_clear(text);
    Record *const record = source_borrow_record(engine);
    const bool written = record != NULL &&
                         game_write(text, known, record, &engine->options.rules, error) &&
                         (!text->failed || FAIL_MEMORY(error));
    source_return_record(engine, record);
    return written ? text_string(text) : NULL;
}
