/* collections.c - the calls that read games: all those of a file, or one. */
#include "engine/collections.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engine/filter.h"
#include "outflank/games.h"
#include "record/formats/ggf.h"
#include "record/game_reader.h"

struct OutflankGames {
    GameReader *reader;
    bool ran_out; /* A filter wanted a game past the last, which has been reported. */
};

static OutflankGames *wrap(Outflank *engine, GameReader *reader)
{
    OutflankGames *const games = reader != NULL ? malloc(sizeof *games) : NULL;
    if (games != NULL) {
        *games = (OutflankGames){.reader = reader};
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

/* Makes a game that was read the engine's, under the engine's time control. */
static bool adopt(Outflank *engine, const Game *read)
{
    Game *const game = &engine->game;
    const TimeControl control = game->control;
    if (!game_copy(game, read, &engine->error)) {
        return false;
    }
    game_set_time_control(game, &control);
    game_state_result(game, read->stated);
    engine_forget_save(engine);
    engine_warn(engine, read->bad_variations > 0 ? read->bad_variation.message : NULL);
    return true;
}

/* Steps over unwanted games, and reads nothing past the last that is wanted. */
ReadStatus collection_next(OutflankGames *games, const OutflankFilter *filter, const Game **out,
                           Error *error)
{
    static const Ranges ALL = {0};
    const Ranges *const wanted = filter != NULL ? filter_game_numbers(filter) : &ALL;
    const int64_t last = outflank_games_number(games);
    const int64_t start = ranges_next_start(wanted, last);
    const bool is_within =
        wanted->count == 0 || (ranges_hold(wanted, last + 1) && start != last + 1);
    Game *read = NULL;
    ReadStatus status = is_within ? game_reader_next(games->reader, &read, error) : READ_END;
    if (status == READ_END && start != 0 && !games->ran_out) {
        read = game_reader_find(games->reader, (uint64_t)start, error);
        games->ran_out = outflank_games_number(games) < start;
        status = read != NULL ? READ_OK : READ_BAD;
    }
    *out = read;
    return status;
}

const char *collection_name(const OutflankGames *games)
{
    return game_reader_name(games->reader);
}

OutflankRead outflank_games_next_matching(OutflankGames *games, Outflank *engine,
                                          OutflankFilter *filter)
{
    const Game *read = NULL;
    ReadStatus status = READ_OK;
    do {
        status = collection_next(games, filter, &read, &engine->error);
    } while (status == READ_OK && filter != NULL &&
             !filter_accepts_game(filter, read, outflank_games_number(games)));
    if (status == READ_END) {
        return OUTFLANK_READ_END;
    }
    return status == READ_OK && adopt(engine, read) ? OUTFLANK_READ_GAME : OUTFLANK_READ_BAD;
}

OutflankRead outflank_games_next(OutflankGames *games, Outflank *engine)
{
    return outflank_games_next_matching(games, engine, NULL);
}

bool outflank_games_find(OutflankGames *games, Outflank *engine, int64_t number)
{
    if (number <= outflank_games_number(games)) {
        return FAIL(&engine->error, "cannot find game %" PRId64 ": the next is game %" PRId64,
                    number, outflank_games_number(games) + 1);
    }
    const Game *const read = game_reader_find(games->reader, (uint64_t)number, &engine->error);
    return read != NULL && adopt(engine, read);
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
    Game *const read =
        reader != NULL ? game_reader_find(reader, (uint64_t)game, &engine->error) : NULL;
    if (read != NULL && before_move > 0 && before_move <= game_move_count(read)) {
        int32_t kept = 0;
        while (read->states[kept].move_count < before_move - 1) {
            kept++;
        }
        (void)game_undo(read, read->plies - kept);
        read->stated = (Result){.kind = RESULT_UNKNOWN};
    }
    const bool loaded = read != NULL && adopt(engine, read);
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
    Game game = {0};
    const bool loaded = ggf_read(ggf, &game, &engine->error) && adopt(engine, &game);
    if (loaded) {
        game_restore_clocks(&engine->game);
    }
    game_release(&game);
    return loaded || FAIL_IN(&engine->error, "invalid game");
}
