/* collections.c - the calls that read games: all those of a file, or one. */
#include <inttypes.h>
#include <stdlib.h>

#include "engine/source.h"
#include "outflank/games.h"
#include "record/formats/ggf.h"
#include "record/game_reader.h"

struct OutflankGames {
    GameReader *reader;
};

static OutflankGames *wrap(Outflank *engine, GameReader *reader)
{
    OutflankGames *const games = reader != NULL ? malloc(sizeof *games) : NULL;
    if (games != NULL) {
        games->reader = reader;
    } else if (reader != NULL) {
        game_reader_destroy(reader);
        (void)FAIL_MEMORY(&engine->error);
    }
    return games;
}

OutflankGames *outflank_games_open(Outflank *engine, const char *path)
{
    const Assumed assumed = options_assumed(&engine->options);
    return wrap(engine, game_reader_open_file(path, &assumed, &engine->error));
}

OutflankGames *outflank_games_open_text(Outflank *engine, const char *text)
{
    const Assumed assumed = options_assumed(&engine->options);
    return wrap(engine, game_reader_open_text(text, &assumed, &engine->error));
}

OutflankGames *outflank_games_open_stream(Outflank *engine, FILE *stream, const char *name)
{
    const Assumed assumed = options_assumed(&engine->options);
    return wrap(engine, game_reader_create(stream, name, &assumed, &engine->error));
}

void outflank_games_close(OutflankGames *games)
{
    if (games != NULL) {
        game_reader_destroy(games->reader);
        free(games);
    }
}

OutflankRead outflank_games_next(OutflankGames *games, Outflank *engine)
{
    Record *record = NULL;
    const ReadStatus status = game_reader_next(games->reader, &record, &engine->error);
    if (status == READ_END) {
        return OUTFLANK_READ_END;
    }
    return status == READ_OK && source_load(engine, record) ? OUTFLANK_READ_GAME
                                                            : OUTFLANK_READ_BAD;
}

bool outflank_games_find(OutflankGames *games, Outflank *engine, int64_t number)
{
    if (number <= outflank_games_number(games)) {
        return FAIL(&engine->error, "cannot find game %" PRId64 ": the next is game %" PRId64,
                    number, outflank_games_number(games) + 1);
    }
    const Record *const record = game_reader_find(games->reader, (uint64_t)number, &engine->error);
    return record != NULL && source_load(engine, record);
}

int64_t outflank_games_number(const OutflankGames *games)
{
    return (int64_t)game_reader_number(games->reader);
}

int64_t outflank_games_line(const OutflankGames *games)
{
    return (int64_t)game_reader_line(games->reader);
}

void outflank_games_locate_error(const OutflankGames *games, Outflank *engine)
{
    game_reader_add_place(games->reader, &engine->error);
}

/* Ends `reader`, which may be NULL. */
static bool load_one(Outflank *engine, GameReader *reader, int64_t game, int32_t before_move)
{
    Record *const record =
        reader != NULL ? game_reader_find(reader, (uint64_t)game, &engine->error) : NULL;
    if (record != NULL && before_move > 0 && before_move <= record->ply_count) {
        record_truncate(record, before_move - 1);
        record->stated = (Result){.kind = RESULT_UNKNOWN};
    }
    const bool loaded = record != NULL && source_load(engine, record);
    game_reader_destroy(reader);
    return loaded;
}

bool outflank_load(Outflank *engine, const char *path, int64_t game, int32_t before_move)
{
    Error *const error = &engine->error;
    if (game < 1 || before_move < 0) {
        return FAIL(error, "cannot load file: games and moves count from 1");
    }
    const Assumed assumed = options_assumed(&engine->options);
    GameReader *const reader = game_reader_open_file(path, &assumed, error);
    return load_one(engine, reader, game, before_move) || FAIL_IN(error, "cannot load file");
}

bool outflank_load_text(Outflank *engine, const char *text)
{
    const Assumed assumed = options_assumed(&engine->options);
    GameReader *const reader = game_reader_open_text(text, &assumed, &engine->error);
    return load_one(engine, reader, 1, 0) || FAIL_IN(&engine->error, "invalid game");
}

bool outflank_set_ggf(Outflank *engine, const char *ggf)
{
    Record *const record = calloc(1, sizeof *record);
    if (record == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    const bool loaded = ggf_read(ggf, record, &engine->error) && source_load(engine, record);
    if (loaded) {
        source_restore_clocks(engine);
    }
    record_release(record);
    free(record);
    return loaded || FAIL_IN(&engine->error, "invalid game");
}
