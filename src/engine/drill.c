/* drill.c - how far the game has kept to the repertoire. */
#include "engine/engine.h"

static_assert(sizeof((OutflankDrill *)NULL)->wanted / sizeof(OutflankWantedMove) == KEY_SQUARES,
              "a drill has room for every move");

static void list_wanted(const RepertoireMoves *moves, Colour colour, OutflankDrill *out)
{
    out->colour = (OutflankColour)colour;
    out->wanted_count = moves->count;
    for (int32_t i = 0; i < moves->count; i++) {
        out->wanted[i] = (OutflankWantedMove){moves->squares[i], moves->times[i]};
    }
}

static void describe(const Outflank *engine, OutflankDrill *drill)
{
    Text text = {0};
    text_append(&text, outflank_move_name(engine, drill->played).text);
    if (drill->state == OUTFLANK_DRILL_FINISHED) {
        text_append(&text, " finishes this line of the repertoire");
    } else {
        text_append(&text, " leaves the repertoire, which has ");
        for (int32_t i = 0; i < drill->wanted_count; i++) {
            text_append(&text, i == 0 ? "" : i + 1 < drill->wanted_count ? ", " : " or ");
            text_append(&text, outflank_move_name(engine, drill->wanted[i].move).text);
        }
    }
    (void)snprintf(drill->text, sizeof drill->text, "%s", text_string(&text));
    text_release(&text);
}

void outflank_drill(const Outflank *engine, OutflankDrill *out)
{
    const Game *const game = &engine->game;
    *out = (OutflankDrill){.colour = OUTFLANK_NOBODY, .node = OUTFLANK_NO_NODE};

    /* A repertoire holds no passes, so after a forced pass it is asked about the position that
     * follows. */
    Position position = *game_position(game);
    (void)position_play(&game->rules, &position, SQUARE_PASS);
    RepertoireMoves moves;
    repertoire_moves(&engine->repertoire, &game->rules, &position, &moves);
    if (moves.count > 0) {
        out->state = OUTFLANK_DRILL_IN_LINE;
        list_wanted(&moves, position.to_move, out);
        return;
    }
    for (int32_t ply = game->plies; ply > 0; ply--) {
        const GameState *const state = &game->states[ply];
        position = state[-1].position;
        position.to_move = state->last_mover;
        repertoire_moves(&engine->repertoire, &game->rules, &position, &moves);
        if (moves.count > 0) {
            const bool kept = repertoire_allows(&moves, &position, state->last_move);
            out->state = kept ? OUTFLANK_DRILL_FINISHED : OUTFLANK_DRILL_LEFT;
            out->played = state->last_move;
            out->node = state->node;
            out->is_news = state->move_count == game_move_count(game);
            list_wanted(&moves, position.to_move, out);
            describe(engine, out);
            return;
        }
    }
}
