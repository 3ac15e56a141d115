/* files.c - the calls that load a game from a file and save it to one. */
#include <stdlib.h>

#include "engine/engine.h"
#include "record/formats/sgf.h"
#include "record/game_reader.h"
#include "record/game_writer.h"

static void destroy_record(Record *record)
{
    if (record != NULL) {
        record_release(record);
        free(record);
    }
}

void engine_forget_source(Outflank *engine)
{
    destroy_record(engine->source);
    engine->source = NULL;
}

static bool load_from(Outflank *engine, GameReader *reader, int64_t game, int32_t before_move)
{
    if (reader == NULL) {
        return false;
    }
    Record *const record = game_reader_find(reader, (uint64_t)game, &engine->error);
    Record *const source = record == NULL ? NULL : malloc(sizeof *source);
    if (source != NULL) {
        *source = *record;
        *record = (Record){.move_count = 0}; /* Its texts now belong to `source`. */
        if (before_move > 0 && before_move <= source->ply_count) {
            record_truncate(source, before_move - 1);
            source->stated = (Result){.kind = RESULT_UNKNOWN};
        }
        engine_adopt_record(engine, source);
        engine->source = source;
    } else if (record != NULL) {
        error_set_as(&engine->error, ERROR_MEMORY, "out of memory");
    }
    game_reader_destroy(reader);
    return source != NULL;
}

bool outflank_load(Outflank *engine, const char *path, int64_t game, int32_t before_move)
{
    Error *const error = &engine->error;
    if (game < 1 || before_move < 0) {
        return FAIL(error, "cannot load file: games and moves count from 1");
    }
    GameReader *const reader = game_reader_open_file(path, &engine->options.rules, error);
    return load_from(engine, reader, game, before_move) || FAIL_IN(error, "cannot load file");
}

bool outflank_load_text(Outflank *engine, const char *text)
{
    GameReader *const reader = game_reader_open_text(text, &engine->options.rules, &engine->error);
    return load_from(engine, reader, 1, 0) || FAIL_IN(&engine->error, "invalid game");
}

static void record_game(const Game *game, Record *record)
{
    record_reset(record, &game->rules);
    Position start = game->states[0].position;
    if (game->either_may_start && game->plies > 0) {
        start.to_move = game->states[1].last_mover;
    }
    record_set_up(record, &start);

    const bool timed = game->control.timing == TIMING_INCREMENT;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE && timed; colour++) {
        record->clocks[colour].main_s = game->control.main_s;
        record->clocks[colour].increment_s = game->control.extra_s;
    }
    for (int32_t ply = 1; ply <= game->plies; ply++) {
        const GameState *const state = &game->states[ply];
        const Clock *const clock = &state->clocks[state->last_mover];
        if (state->last_move != SQUARE_PASS && record_play(record, state->last_move, NULL) &&
            timed && clock->remaining_s >= 0) {
            record->moves[record->move_count - 1].left_s = clock->remaining_s;
        }
    }
    Colour flagged = COLOUR_BLACK;
    if (game_lost_on_time(game, &flagged)) {
        record->stated = (Result){RESULT_TIME, flagged == COLOUR_BLACK ? -1 : 1};
    }
}

/* Returns the game so far, for destroy_record(); or NULL with the error set. */
static Record *make_record(Outflank *engine)
{
    Record *const record = calloc(1, sizeof *record);
    if (record == NULL) {
        error_set_as(&engine->error, ERROR_MEMORY, "out of memory");
        return NULL;
    }
    record_game(&engine->game, record);
    if (engine->source != NULL) {
        record_inherit(record, engine->source);
    }
    if (!record_finish(record, &engine->error)) {
        destroy_record(record);
        return NULL;
    }
    return record;
}

bool outflank_save(Outflank *engine, const char *path)
{
    Record *const record = make_record(engine);
    const bool saved =
        record != NULL && game_save(path, record, &engine->options.rules, &engine->error);
    destroy_record(record);
    return saved || FAIL_IN(&engine->error, "cannot save file");
}

const char *outflank_sgf(Outflank *engine)
{
    Record *const record = make_record(engine);
    text_clear(&engine->sgf);
    if (record != NULL) {
        sgf_write(&engine->sgf, record);
    }
    destroy_record(record);
    return engine_hand_over(engine, &engine->sgf);
}
