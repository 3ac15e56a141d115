#include "engine/source.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How far a game and its source run alike. */
typedef struct {
    int32_t plies; /* Of the game's history. */
    int32_t moves; /* Of the source. The two differ by the passes that one has left out. */
} Overlap;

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

static void replace_source(Outflank *engine, Record *record)
{
    destroy_record(engine->source);
    engine->source = record;
}

bool source_keep(Outflank *engine, const Record *record)
{
    Record *const copy = malloc(sizeof *copy);
    if (copy == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    if (!record_copy(copy, record, &engine->error)) {
        destroy_record(copy);
        return false;
    }
    replace_source(engine, copy);
    return true;
}

void source_replay(Outflank *engine)
{
    const Record *const record = engine->source;
    Game *const game = &engine->game;
    game_start(game, &record->rules);
    game_set_position(game, &record->start);
    for (int32_t i = 0; i < record->move_count; i++) {
        game_replay(game, record->moves[i].square);
    }
}

bool source_load(Outflank *engine, const Record *record)
{
    const bool kept = source_keep(engine, record);
    if (kept) {
        source_replay(engine);
    }
    return kept;
}

/* Looks no further than the first `plies` of the history. */
static Overlap find_overlap(const Outflank *engine, int32_t plies)
{
    const Record *const source = engine->source;
    Overlap overlap = {0};
    while (source != NULL && overlap.plies < plies && overlap.moves < source->move_count) {
        const GameState *const played = &engine->game.states[overlap.plies + 1];
        const RecordMove *const recorded = &source->moves[overlap.moves];
        if (played->last_move == recorded->square && played->last_mover == recorded->colour) {
            overlap.plies++;
        } else if (recorded->square != SQUARE_PASS) {
            break;
        }
        overlap.moves++;
    }
    return overlap;
}

RecordMove *source_move(const Outflank *engine, int32_t index)
{
    if (index < 0 || index >= engine->game.plies) {
        return NULL;
    }
    const Overlap overlap = find_overlap(engine, index + 1);
    return overlap.plies > index ? &engine->source->moves[overlap.moves - 1] : NULL;
}

/* Returns whether the game has made the source's moves and no others, but for a last pass. */
static bool stands_at_source_end(const Outflank *engine)
{
    const Game *const game = &engine->game;
    const Record *const source = engine->source;
    const int32_t plies = game->plies - (game_now(game)->last_move == SQUARE_PASS);
    return source != NULL && find_overlap(engine, plies).plies == plies &&
           memcmp(source->end.discs, game_position(game)->discs, sizeof source->end.discs) == 0;
}

/* Returns the resignation or the loss on time that has happened in this handle, if any. */
static Result forfeit(const Game *game)
{
    Colour flagged = COLOUR_BLACK;
    if (game_lost_on_time(game, &flagged)) {
        return result_won_by(colour_opponent(flagged), RESULT_TIME);
    }
    return game->resigned ? result_won_by(colour_opponent(game->resigner), RESULT_RESIGNED)
                          : (Result){.kind = RESULT_UNKNOWN};
}

Result source_result(const Outflank *engine)
{
    const Game *const game = &engine->game;
    const Result result = forfeit(game);
    if (result.kind == RESULT_UNKNOWN && stands_at_source_end(engine)) {
        return record_result(engine->source);
    }
    if (result.kind == RESULT_UNKNOWN && position_is_over(&game->rules, game_position(game))) {
        return result_by_margin(position_margin(&game->rules, game_position(game), COLOUR_BLACK));
    }
    return result;
}

/* A Game has one control for both sides, so the smaller times are the safe ones. */
static TimeControl recorded_control(const Record *record)
{
    const RecordClock black = record->clocks[COLOUR_BLACK];
    const RecordClock white = record->clocks[COLOUR_WHITE];
    const double main_s = fmin(black.main_s, white.main_s);
    return (TimeControl){.timing = main_s > 0 ? TIMING_INCREMENT : TIMING_NONE,
                         .main_s = main_s,
                         .extra_s = fmin(black.increment_s, white.increment_s)};
}

void source_restore_clocks(Outflank *engine)
{
    Game *const game = &engine->game;
    const Record *const source = engine->source;
    const TimeControl control = recorded_control(source);
    game_set_time_control(game, &control);
    game->clocks_restored = true;
    double left_s[COLOUR_COUNT] = {source->clocks[COLOUR_BLACK].main_s,
                                   source->clocks[COLOUR_WHITE].main_s};
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        const RecordMove *const move = source_move(engine, ply - 1);
        if (move != NULL && move->left_s >= 0) {
            left_s[move->colour] = move->left_s;
        }
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            if (source->clocks[colour].main_s > 0) {
                clock_report(&game->states[ply].clocks[colour], &control, left_s[colour], 0);
            }
        }
    }
}

static void record_moves(const Game *game, Record *record)
{
    record_reset(record, &game->rules);
    Position start = game->states[0].position;
    if (game->either_may_start && game->plies > 0) {
        start.to_move = game->states[1].last_mover;
    }
    record_set_up(record, &start);
    for (int32_t ply = 1; ply <= game->plies; ply++) {
        const GameState *const state = &game->states[ply];
        const Clock *const clock = &state->clocks[state->last_mover];
        if (state->last_move != SQUARE_PASS && record_play(record, state->last_move, NULL) &&
            game->control.timing == TIMING_INCREMENT && clock->remaining_s >= 0) {
            record->moves[record->move_count - 1].left_s = clock->remaining_s;
        }
    }
    record->stated = forfeit(game);
}

/* A record has one time control. Once moves are made under a new one, the times of the first
 * `inherited` moves would be misread against it. */
static void record_control(const TimeControl *control, int32_t inherited, Record *record)
{
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        record->clocks[colour] = (RecordClock){
            .main_s = control->main_s, .increment_s = control->extra_s, .grace_s = SECONDS_UNKNOWN};
    }
    for (int32_t i = 0; i < inherited; i++) {
        record->moves[i].used_s = record->moves[i].left_s = SECONDS_UNKNOWN;
    }
}

static Record *make_record(Outflank *engine)
{
    const Game *const game = &engine->game;
    const Record *const source = engine->source;
    Record *const record = calloc(1, sizeof *record);
    if (record == NULL) {
        (void)FAIL_MEMORY(&engine->error);
        return NULL;
    }
    record_moves(game, record);
    if (source != NULL) {
        record_inherit(record, source);
    }
    const int32_t inherited = find_overlap(engine, game->plies).moves;
    if (game->control.timing == TIMING_INCREMENT && !game->clocks_restored &&
        (source == NULL || record->move_count > inherited)) {
        record_control(&game->control, inherited, record);
    }
    if (!record_finish(record, &engine->error)) {
        destroy_record(record);
        return NULL;
    }
    return record;
}

Record *source_borrow_record(Outflank *engine)
{
    /* Converting a collection would otherwise play each game once more. */
    const Game *const game = &engine->game;
    const bool unchanged = stands_at_source_end(engine) && forfeit(game).kind == RESULT_UNKNOWN &&
                           position_equal(&engine->source->end, game_position(game));
    return unchanged ? engine->source : make_record(engine);
}

void source_return_record(const Outflank *engine, Record *record)
{
    if (record != engine->source) {
        destroy_record(record);
    }
}

Record *source_update(Outflank *engine)
{
    Record *const record = source_borrow_record(engine);
    if (record != NULL && record != engine->source) {
        /* A resignation stays with the game, so that it can be withdrawn. */
        if (forfeit(&engine->game).kind != RESULT_UNKNOWN) {
            record->stated = (Result){.kind = RESULT_UNKNOWN};
        }
        replace_source(engine, record);
    }
    return record;
}
