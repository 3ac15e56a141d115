/* records.c - the calls about a game as a whole: its tags, comments, result and orientation. */
#include <inttypes.h>
#include <string.h>

#include "engine/source.h"
#include "outflank/games.h"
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
    if (from->source == NULL) {
        engine_forget_source(to);
    } else if (!source_keep(to, from->source)) {
        return false;
    }
    game_copy(&to->game, &from->game);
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

bool outflank_orient(Outflank *engine, OutflankMove first)
{
    const Game *const game = &engine->game;
    Square played = SQUARE_PASS;
    for (int32_t ply = 1; ply <= game->plies && played == SQUARE_PASS; ply++) {
        played = game->states[ply].last_move;
    }
    if (played == SQUARE_PASS) {
        return FAIL(&engine->error, "cannot orient: the game has no move");
    }
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (position_map_square(&game->rules, played, symmetry) == first) {
            Record *const source = source_update(engine);
            if (source != NULL) {
                source->stated = source_result(engine);
                record_map(source, symmetry);
                source_replay(engine);
            }
            return source != NULL;
        }
    }
    return FAIL(&engine->error, "cannot orient: no symmetry takes %s to %s",
                outflank_move_name(engine, played).text, outflank_move_name(engine, first).text);
}

const char *outflank_tag(const Outflank *engine, OutflankTag tag)
{
    return engine->source != NULL && (size_t)tag < COUNT_OF(TAGS)
               ? record_tag(engine->source, TAGS[tag])
               : "";
}

/* The caller's text may be one that the source holds, and that an edit would move. */
static bool copy_text(Outflank *engine, const char *text, Text *copy)
{
    text_append(copy, text);
    return !copy->failed || FAIL_MEMORY(&engine->error);
}

bool outflank_set_tag(Outflank *engine, OutflankTag tag, const char *value)
{
    if ((size_t)tag >= COUNT_OF(TAGS)) {
        return FAIL(&engine->error, "unknown tag: %d", (int)tag);
    }
    Text copy = {0};
    const bool ready = copy_text(engine, value, &copy) &&
                       (engine->source != NULL || source_update(engine) != NULL);
    if (ready) {
        record_set_tag(engine->source, TAGS[tag], text_string(&copy));
    }
    text_release(&copy);
    return ready && record_finish(engine->source, &engine->error);
}

bool outflank_player_is(const Outflank *engine, OutflankColour colour, const char *name)
{
    return (colour == OUTFLANK_BLACK || colour == OUTFLANK_WHITE) &&
           name_matches(outflank_tag(engine, (OutflankTag)colour), name);
}

bool outflank_is_xot(const Outflank *engine)
{
    const Record *const source = engine->source;
    return source != NULL && source->xot &&
           source_move(engine, int_min(XOT_PLIES, engine->game.plies) - 1) != NULL;
}

const char *outflank_comment(const Outflank *engine, int32_t index)
{
    const RecordMove *const move = source_move(engine, index);
    return move != NULL ? record_comment(engine->source, move) : "";
}

bool outflank_set_comment(Outflank *engine, int32_t index, const char *comment)
{
    if (index < 0 || index >= engine->game.plies) {
        return FAIL(&engine->error, "cannot comment: the history has no entry %" PRId32, index);
    }
    Text copy = {0};
    const bool ready = copy_text(engine, comment, &copy) &&
                       (source_move(engine, index) != NULL || source_update(engine) != NULL) &&
                       (source_move(engine, index) != NULL ||
                        FAIL(&engine->error, "cannot comment: no move has followed that pass"));
    if (ready) {
        record_set_comment(engine->source,
                           (int32_t)(source_move(engine, index) - engine->source->moves),
                           text_string(&copy));
    }
    text_release(&copy);
    return ready && record_finish(engine->source, &engine->error);
}

OutflankDecision outflank_decision(const Outflank *engine)
{
    switch (source_result(engine).kind) {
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
    const Result result = source_result(engine);
    if (result.kind == RESULT_UNKNOWN || result.black_margin == 0) {
        return OUTFLANK_NOBODY;
    }
    return result.black_margin > 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
}

double outflank_margin(const Outflank *engine)
{
    const Result result = source_result(engine);
    return result_has_margin(result) ? result.black_margin : 0;
}

OutflankLabel outflank_result(const Outflank *engine)
{
    OutflankLabel label = {{0}};
    const Label words = result_label(source_result(engine));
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
    Record *const source = source_update(engine);
    if (source != NULL) {
        source->stated = stated;
    }
    return source != NULL;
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
