/* views.c - the calls that look at the game, and the names of its moves. */
#include <string.h>

#include "engine/engine.h"
#include "record/transcript.h"

OutflankName outflank_move_name(const Outflank *engine, OutflankMove move)
{
    OutflankName name = {"?"};
    const Rules *const rules = &engine->game.rules;
    if (move < rules_squares(rules) || move == OUTFLANK_PASS) {
        const Label label = notation_vertex(rules->size, engine->options.columns, move);
        memcpy(name.text, label.text, sizeof name.text - 1);
    }
    return name;
}

bool outflank_parse_move(Outflank *engine, const char *name, OutflankMove *out)
{
    const Rules *const rules = &engine->game.rules;
    return notation_parse_move(rules->size, engine->options.columns, name, out) ||
           FAIL_AS(&engine->error, ERROR_ILLEGAL_MOVE,
                   "illegal move: '%.20s' is not a square from A1 to %s", name,
                   outflank_move_name(engine, (Square)(rules_squares(rules) - 1)).text);
}

OutflankStatus outflank_status(const Outflank *engine)
{
    const Game *const game = &engine->game;
    const Position *const position = game_position(game);
    Colour flagged = COLOUR_BLACK;
    const bool on_time = game_lost_on_time(game, &flagged);
    return (OutflankStatus){
        .to_move = (OutflankColour)position->to_move,
        .discs = {set_count(&position->discs[COLOUR_BLACK]),
                  set_count(&position->discs[COLOUR_WHITE])},
        .finished = position_is_over(&game->rules, position),
        .black_margin = position_margin(&game->rules, position, COLOUR_BLACK),
        .flagged = on_time ? (OutflankColour)flagged : OUTFLANK_NOBODY,
    };
}

int32_t outflank_size(const Outflank *engine)
{
    return engine->game.rules.size;
}

bool outflank_is_mirrored(const Outflank *engine)
{
    return engine->game.rules.start == START_MIRRORED;
}

OutflankColour outflank_disc(const Outflank *engine, OutflankMove square)
{
    const Position *const position = game_position(&engine->game);
    if (square >= rules_squares(&engine->game.rules) || position_is_empty(position, square)) {
        return OUTFLANK_NOBODY;
    }
    return set_has(&position->discs[COLOUR_BLACK], square) ? OUTFLANK_BLACK : OUTFLANK_WHITE;
}

void outflank_legal_moves(const Outflank *engine, OutflankMoves *out)
{
    const Game *const game = &engine->game;
    MoveList list;
    position_moves(&game->rules, game_position(game), &list);
    out->count = list.count;
    memcpy(out->moves, list.squares, (size_t)list.count * sizeof list.squares[0]);
    if (position_must_pass(&game->rules, game_position(game))) {
        out->moves[out->count++] = OUTFLANK_PASS;
    }
}

int32_t outflank_history_length(const Outflank *engine)
{
    return engine->game.plies;
}

OutflankColour outflank_history(const Outflank *engine, int32_t index, OutflankMove *move)
{
    if (index < 0 || index >= engine->game.plies) {
        return OUTFLANK_NOBODY;
    }
    const GameState *const after = &engine->game.states[index + 1];
    *move = after->last_move;
    return (OutflankColour)after->last_mover;
}

static const char *hand_over_position(Outflank *engine, const Position *position)
{
    text_clear(&engine->position);
    notation_append_position(&engine->position, engine->game.rules.size, position);
    return engine_hand_over(engine, &engine->position);
}

const char *outflank_position(Outflank *engine)
{
    return hand_over_position(engine, game_position(&engine->game));
}

const char *outflank_position_before(Outflank *engine, int32_t index)
{
    Position position;
    const bool found = index >= 0 && index <= engine->game.plies &&
                       game_decision_at(&engine->game, index, &position);
    return found ? hand_over_position(engine, &position) : NULL;
}

const char *outflank_transcript(Outflank *engine)
{
    const Game *const game = &engine->game;
    text_clear(&engine->transcript);
    for (int32_t ply = 1; ply <= game->plies; ply++) {
        transcript_write(&engine->transcript, game->rules.size, &game->states[ply].last_move, 1);
    }
    return engine_hand_over(engine, &engine->transcript);
}
