/* openings.c - the calls about openings: naming one, starting from one, and comparing games. */
#include <stdlib.h>

#include "base/parse.h"
#include "book/names.h"
#include "engine/run.h"
#include "engine/supply.h"
#include "record/transcript.h"

enum {
    RANDOM_PLIES = 8,
    RANDOM_ATTEMPTS_MAX = 1000, /* With unusual weights, no opening might ever look even. */
    QUICK_DEPTH = 4,
    QUICK_LEAD_MAX = 4 * SCORE_DISC,
    BALANCE_DEPTH = 14,
    BALANCE_LEAD_MAX = 3 * SCORE_DISC / 2,
};

bool outflank_describe_opening(size_t index, OutflankOpening *out)
{
    const NamedOpening *const opening = names_at(index);
    if (opening != NULL) {
        *out = (OutflankOpening){opening->name, opening->transcript};
    }
    return opening != NULL;
}

const char *outflank_opening_name(const Outflank *engine, int32_t *history_length)
{
    const NamedOpening *const opening = names_of_game(&engine->game, history_length);
    return opening != NULL ? opening->name : "";
}

static bool is_even(Outflank *engine, const Position *position, int32_t depth, Score lead_max)
{
    /* One thread and an empty table let a seed repeat the opening. */
    SearchResources resources = engine->options.resources;
    resources.threads = 1;
    searcher_forget(engine->searcher);
    const SearchRequest search = {
        .rules = key_rules(), .position = *position, .limits.depth = depth};
    const SearchResult result = engine_search(engine, search, resources, NULL);
    return result.line_count > 0 && abs(result.lines[0].score) <= lead_max;
}

static bool draw_opening(Outflank *engine, Transcript *out)
{
    const Rules rules = key_rules();
    if (!engine_supply_weights(engine, &rules)) {
        return false;
    }
    for (int32_t attempt = 0; attempt < RANDOM_ATTEMPTS_MAX; attempt++) {
        Position position = position_start(&rules);
        MoveList legal;
        position_moves(&rules, &position, &legal);
        for (out->count = 0; out->count < RANDOM_PLIES && legal.count > 0; out->count++) {
            out->moves[out->count] =
                legal.squares[random_below(&engine->random, (uint32_t)legal.count)];
            position_play(&rules, &position, out->moves[out->count]);
            position_moves(&rules, &position, &legal);
        }
        const bool even = legal.count > 0 &&
                          is_even(engine, &position, QUICK_DEPTH, QUICK_LEAD_MAX) &&
                          is_even(engine, &position, BALANCE_DEPTH, BALANCE_LEAD_MAX);
        if (outflank_is_stopped(engine)) {
            return FAIL_AS(&engine->error, ERROR_STOPPED, "no opening: stopped");
        }
        if (even) {
            return true;
        }
    }
    return FAIL(&engine->error, "no opening: the evaluation finds none even");
}

static bool find_opening(Outflank *engine, const char *name, Transcript *out)
{
    const Rules rules = key_rules();
    Position position = position_start(&rules);
    const NamedOpening *const opening = names_find(name, &engine->error);
    return opening != NULL &&
           transcript_read(opening->transcript, &rules, &position, out, &engine->error);
}

bool outflank_start_opening(Outflank *engine, const char *name)
{
    const Rules *const rules = &engine->options.rules;
    if (!key_suits(rules) || engine->options.handicap_corners > 0) {
        return FAIL(&engine->error, "no opening: it needs 8x8, the standard rules and no handicap");
    }
    Transcript opening;
    if (!(parse_same_word(name, "random") ? draw_opening(engine, &opening)
                                          : find_opening(engine, name, &opening))) {
        return false;
    }
    outflank_new_game(engine);
    Game *const game = &engine->game;
    bool played = true;
    const int32_t symmetry = rules->start == START_MIRRORED;
    for (int32_t i = 0; i < opening.count; i++) {
        played = played &&
                 game_play(game, game_position(game)->to_move,
                           position_map_square(rules, opening.moves[i], symmetry), &engine->error);
    }
    return played;
}

OutflankColour outflank_reply_in(const Outflank *engine, const Outflank *game, OutflankMove *move)
{
    const Rules *const rules = &engine->game.rules;
    const Position *const here = game_position(&engine->game);
    const int32_t empties = position_empties(rules, here);
    for (int32_t ply = 0; ply < game->game.plies && rules_play_alike(rules, &game->game.rules);
         ply++) {
        const GameState *const state = &game->game.states[ply];
        if (position_empties(rules, &state->position) != empties) {
            continue;
        }
        for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
            /* The game may have left out a pass that the engine has played. */
            Position image = position_map(rules, &state->position, symmetry);
            if (image.to_move != here->to_move) {
                image.to_move = state[1].last_mover;
            }
            if (position_equal(&image, here)) {
                *move = state[1].last_mover == here->to_move
                            ? position_map_square(rules, state[1].last_move, symmetry)
                            : SQUARE_PASS;
                return (OutflankColour)here->to_move;
            }
        }
    }
    return OUTFLANK_NOBODY;
}
