/* files.c - the calls that write a game, as text or to a file. */
#include "engine/source.h"
#include "outflank/games.h"
#include "record/game_writer.h"

bool outflank_save(Outflank *engine, const char *path)
{
    Record *const record = source_borrow_record(engine);
    const bool saved =
        record != NULL && game_save(path, record, &engine->options.rules, &engine->error);
    source_return_record(engine, record);
    return saved || FAIL_IN(&engine->error, "cannot save file");
}

const char *outflank_write(Outflank *engine, const char *format)
{
    Error *const error = &engine->error;
    Format known = FORMAT_SGF;
    if (!format_from_name(format, &known)) {
        error_set(error, "unknown format: '%.40s' is not transcript, sgf, ggf, pgn or obf", format);
        return NULL;
    }
    Text *const text = &engine->sgf;
    text_clear(text);
    Record *const record = source_borrow_record(engine);
    const bool written = record != NULL &&
                         game_write(text, known, record, &engine->options.rules, error) &&
                         (!text->failed || FAIL_MEMORY(error));
    source_return_record(engine, record);
    return written ? text_string(text) : NULL;
}

const char *outflank_sgf(Outflank *engine)
{
    const char *const sgf = outflank_write(engine, "sgf");
    return sgf != NULL ? sgf : "";
}
