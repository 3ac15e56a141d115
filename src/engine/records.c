/* records.c - taking a game from a record. */
#include <math.h>
#include <stdlib.h>

#include "engine/engine.h"
#include "record/formats/ggf.h"

void engine_adopt_record(Outflank *engine, const Record *record)
{
    Game *const game = &engine->game;
    engine_forget_source(engine);
    game_start(game, &record->rules);
    game_set_position(game, &record->start);
    for (int32_t i = 0; i < record->move_count; i++) {
        game_play(game, record->moves[i].colour, record->moves[i].square);
    }
}

/* Returns what the record leaves on the clock of `colour`. */
static double recorded_time_s(const Record *record, Colour colour)
{
    for (int32_t i = record->move_count - 1; i >= 0; i--) {
        if (record->moves[i].colour == colour && record->moves[i].left_s >= 0) {
            return record->moves[i].left_s;
        }
    }
    return record->clocks[colour].main_s;
}

static void adopt_clocks(Game *game, const Record *record)
{
    /* A Game has one control for both sides, so the smaller increment is the safe one. */
    const double increment_s =
        fmin(record->clocks[COLOUR_BLACK].increment_s, record->clocks[COLOUR_WHITE].increment_s);
    const double main_s =
        fmin(record->clocks[COLOUR_BLACK].main_s, record->clocks[COLOUR_WHITE].main_s);
    const TimeControl control = {.timing = main_s > 0 ? TIMING_INCREMENT : TIMING_NONE,
                                 .main_s = main_s,
                                 .extra_s = increment_s};
    game_set_time_control(game, &control);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        if (record->clocks[colour].main_s > 0) {
            game_report_time(game, colour, recorded_time_s(record, colour), 0);
        }
    }
}

bool outflank_set_ggf(Outflank *engine, const char *ggf)
{
    Record *const record = calloc(1, sizeof *record);
    if (record == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    const bool read = ggf_read(ggf, record, &engine->error);
    if (read) {
        engine_adopt_record(engine, record);
        adopt_clocks(&engine->game, record);
    }
    record_release(record);
    free(record);
    return read || FAIL_IN(&engine->error, "invalid game");
}
