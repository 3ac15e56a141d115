/* records.c - the calls about a game as a whole: its tags, comments, result and orientation. */
#include <inttypes.h>
#include <string.h>

#include "engine/engine.h"
#include "outflank/games.h"
#include "record/result.h"
#include "text/names.h"

static const Tag TAGS[] = {
    [OUTFLANK_TAG_BLACK] = TAG_BLACK,
    [OUTFLANK_TAG_WHITE] = TAG_WHITE,
    [OUTFLANK_TAG_BLACK_RATING] = TAG_BLACK_RATING,
    [OUTFLANK_TAG_WHITE_RATING] = TAG_WHITE_RATING,
    [OUTFLANK_TAG_EVENT] = TAG_EVENT,
    [OUTFLANK_TAG_PLACE] = TAG_PLACE,
    [OUTFLANK_TAG_DATE] = TAG_DATE,
    [OUTFLANK_TAG_COMMENT] = TAG_COMMENT,
};

bool outflank_copy_game(Outflank *to, const Outflank *from)
{
    if (to == from) {
        return true;
    }
    if (!game_copy(&to->game, &from->game, &to->error)) {
        return false;
    }
    engine_forget_save(to);
    return true;
}

const char *outflank_rule(const Outflank *engine, const char *name)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (strcmp(name, rules_rule_name(rule)) == 0) {
            return rules_value_name(rule, rules_get(&engine->game.rules, rule));
        }
    }
    return NULL;
}

/* Restarts the clocks, but keeps the recorded times and any loss on time. */
static void restart_clocks(Game *game)
{
    const TimeControl control = game->control;
    Colour flagged = COLOUR_BLACK;
    if (game_lost_on_time(game, &flagged)) {
        game_state_result(game, game_result(game));
    }
    game->loaded = true;
    game_set_time_control(game, &control);
}

bool outflank_orient(Outflank *engine, OutflankMove first)
{
    Game *const game = &engine->game;
    Square played = SQUARE_PASS;
    for (NodeId id = tree_child(&game->tree, TREE_ROOT); id != NODE_NONE && played == SQUARE_PASS;
         id = tree_child(&game->tree, id)) {
        played = tree_node(&game->tree, id)->square;
    }
    if (played == SQUARE_PASS) {
        return FAIL(&engine->error, "cannot orient: the game has no move");
    }
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (position_map_square(&game->rules, played, symmetry) == first) {
            game_map(game, symmetry);
            restart_clocks(game);
            return true;
        }
    }
    return FAIL(&engine->error, "cannot orient: no symmetry takes %s to %s",
                outflank_move_name(engine, played).text, outflank_move_name(engine, first).text);
}

const char *outflank_tag(const Outflank *engine, OutflankTag tag)
{
    return (size_t)tag < COUNT_OF(TAGS) ? game_tag(&engine->game, TAGS[tag]) : "";
}

bool outflank_set_tag(Outflank *engine, OutflankTag tag, const char *value)
{
    if ((size_t)tag >= COUNT_OF(TAGS)) {
        return FAIL(&engine->error, "unknown tag: %d", (int)tag);
    }
    Game *const game = &engine->game;
    if (!game_set_tag(game, TAGS[tag], value)) {
        return FAIL_MEMORY(&engine->error);
    }
    game->xot =
        game->xot || (tag == OUTFLANK_TAG_EVENT && name_matches(game_tag(game, TAG_EVENT), "xot"));
    return true;
}

bool outflank_player_is(const Outflank *engine, OutflankColour colour, const char *name)
{
    return (colour == OUTFLANK_BLACK || colour == OUTFLANK_WHITE) &&
           name_fits(outflank_tag(engine, (OutflankTag)colour), name);
}

bool outflank_is_xot(const Outflank *engine)
{
    const Game *const game = &engine->game;
    const int32_t plies = int_min(XOT_PLIES, game->plies);
    return game->xot && plies > 0 && game->states[plies].node == tree_main_node(&game->tree, plies);
}

const char *outflank_comment(const Outflank *engine, int32_t index)
{
    const int32_t node = outflank_history_node(engine, index);
    return node != OUTFLANK_NO_NODE ? game_comment(&engine->game, node) : "";
}

bool outflank_set_comment(Outflank *engine, int32_t index, const char *comment)
{
    const int32_t node = outflank_history_node(engine, index);
    return node != OUTFLANK_NO_NODE
               ? outflank_set_node_comment(engine, node, comment)
               : FAIL(&engine->error, "cannot comment: the history has no entry %" PRId32, index);
}

OutflankDecision outflank_decision(const Outflank *engine)
{
    switch (game_result(&engine->game).kind) {
    case RESULT_MARGIN:
        return OUTFLANK_BY_MARGIN;
    case RESULT_WIN:
        return OUTFLANK_BY_UNKNOWN_MARGIN;
    case RESULT_TIME:
        return OUTFLANK_ON_TIME;
    case RESULT_RESIGNED:
        return OUTFLANK_BY_RESIGNATION;
    default:
        return OUTFLANK_UNDECIDED;
    }
}

OutflankColour outflank_winner(const Outflank *engine)
{
    const Result result = game_result(&engine->game);
    if (result.kind == RESULT_UNKNOWN || result.black_margin == 0) {
        return OUTFLANK_NOBODY;
    }
    return result.black_margin > 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
}

double outflank_margin(const Outflank *engine)
{
    const Result result = game_result(&engine->game);
    return result_has_margin(result) ? result.black_margin : 0;
}

OutflankLabel outflank_result(const Outflank *engine)
{
    OutflankLabel label = {{0}};
    const Label words = result_label(game_result(&engine->game));
    memcpy(label.text, words.text, sizeof label.text - 1);
    return label;
}

bool outflank_set_result(Outflank *engine, const char *result)
{
    const Result stated = result_parse(result);
    if (stated.kind == RESULT_UNKNOWN && strcmp(result, "?") != 0) {
        return FAIL(&engine->error, "invalid result: '%.40s' is not like B+4, W+Time, 0 or 34-30",
                    result);
    }
    game_state_result(&engine->game, stated);
    return true;
}

bool outflank_resign(Outflank *engine, OutflankColour colour)
{
    if (!engine_check_colour(engine, colour)) {
        return false;
    }
    const OutflankStatus status = outflank_status(engine);
    if (status.finished || status.flagged != OUTFLANK_NOBODY || engine->game.resigned) {
        return FAIL_AS(&engine->error, ERROR_ILLEGAL_MOVE, "cannot resign: the game is over");
    }
    game_resign(&engine->game, (Colour)colour);
    return true;
}
