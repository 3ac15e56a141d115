/* database.c - the call that reads files and folders of games into the engine's database. */
#include <inttypes.h>
#include <stdlib.h>

#include "database/folder.h"
#include "engine/collections.h"
#include "engine/filter.h"
#include "platform/file.h"

enum { PROGRESS_GAMES = 1000 };

typedef struct {
    Outflank *engine;
    const OutflankLoading *loading;
    Database *database;
    OutflankLoaded loaded;
    int64_t seen; /* Games, whether kept, unwanted or bad. */
    Error first_fault;
} Loader;

/* Counts and reports the engine's error as a fault. Returns whether the loading can go on. */
static bool note_fault(Loader *loader, const OutflankGames *games)
{
    if (loader->engine->error.code == ERROR_MEMORY) {
        return false;
    }
    if (loader->loaded.faults++ == 0) {
        loader->first_fault = loader->engine->error;
    }
    if (loader->loading->fault != NULL) {
        loader->loading->fault(games, loader->loading->context);
    }
    return true;
}

static bool note_progress(Loader *loader)
{
    if (++loader->seen % PROGRESS_GAMES != 0) {
        return true;
    }
    if (loader->loading->progress != NULL) {
        loader->loading->progress(&loader->loaded, loader->loading->context);
    }
    return !outflank_is_stopped(loader->engine) ||
           FAIL_AS(&loader->engine->error, ERROR_STOPPED, "stopped");
}

static bool keep_if_wanted(Loader *loader, const OutflankGames *games, const Game *game)
{
    OutflankFilter *const filter = loader->loading->filter;
    const int64_t number = outflank_games_number(games);
    if (filter != NULL && !filter_accepts_game(filter, game, number)) {
        return true;
    }
    loader->loaded.games++;
    return database_add(loader->database, game, collection_name(games), number,
                        &loader->engine->error);
}

static bool load_collection(Loader *loader, OutflankGames *games)
{
    loader->loaded.files++;
    for (;;) {
        const Game *game = NULL;
        const ReadStatus status =
            collection_next(games, loader->loading->filter, &game, &loader->engine->error);
        if (status == READ_END) {
            return true;
        }
        const bool goes_on =
            status == READ_OK ? keep_if_wanted(loader, games, game) : note_fault(loader, games);
        if (!goes_on || !note_progress(loader)) {
            return false;
        }
    }
}

static bool load_file(Loader *loader, const char *path)
{
    OutflankGames *const games = outflank_games_open(loader->engine, path);
    const bool goes_on = games != NULL ? load_collection(loader, games) : note_fault(loader, NULL);
    outflank_games_close(games);
    return goes_on;
}

static bool load_folder(Loader *loader, const char *path)
{
    StringPool files = {0};
    const bool listed = folder_find_games(path, &files, &loader->engine->error);
    bool goes_on = listed || note_fault(loader, NULL);
    for (uint32_t i = 0; listed && goes_on && i < files.count; i++) {
        goes_on = load_file(loader, files.strings[i]);
    }
    string_pool_release(&files);
    return goes_on;
}

static bool load_source(Loader *loader, const OutflankGamesSource *source)
{
    if (source->path == NULL) {
        return source->games != NULL
                   ? load_collection(loader, source->games)
                   : FAIL(&loader->engine->error, "a source has neither a path nor games");
    }
    return file_is_folder(source->path) ? load_folder(loader, source->path)
                                        : load_file(loader, source->path);
}

static bool load_all(Loader *loader)
{
    Error *const error = &loader->engine->error;
    if (loader->database == NULL) {
        return FAIL_MEMORY(error);
    }
    if (loader->loading->only_this_stage) {
        const OutflankStatus status = outflank_status(loader->engine);
        loader->database->only_discs = status.discs[OUTFLANK_BLACK] + status.discs[OUTFLANK_WHITE];
    }
    for (int32_t i = 0; i < loader->loading->source_count; i++) {
        if (!load_source(loader, &loader->loading->sources[i])) {
            return false;
        }
    }
    if (loader->loaded.games == 0 && loader->loaded.faults > 0) {
        *error = loader->first_fault;
        return false;
    }
    return database_finish(loader->database, error);
}

static void warn_of_faults(Loader *loader)
{
    Error *const warning = &loader->first_fault;
    if (loader->loaded.faults == 1) {
        error_add_place(warning, "left out of the games");
    } else {
        error_add_place(warning, "%" PRId64 " bad games or files are left out; the first",
                        loader->loaded.faults);
    }
    engine_warn(loader->engine, warning->message);
}

bool outflank_load_games(Outflank *engine, const OutflankLoading *loading, OutflankLoaded *out)
{
    Loader loader = {.engine = engine, .loading = loading, .database = calloc(1, sizeof(Database))};
    if (!load_all(&loader)) {
        database_destroy(loader.database);
        return FAIL_IN(&engine->error, "cannot load games");
    }
    if (loader.loaded.faults > 0 && loading->fault == NULL) {
        warn_of_faults(&loader);
    }
    const char *const path = loading->source_count == 1 ? loading->sources[0].path : NULL;
    (void)snprintf(engine->options.games_path, sizeof engine->options.games_path, "%s",
                   path != NULL ? path : "memory");
    database_destroy(engine->database);
    engine->database = loader.database;
    if (out != NULL) {
        *out = loader.loaded;
    }
    return true;
}
