/* moves.c - the calls that change the game. */
#include <inttypes.h>

#include "engine/engine.h"
#include "record/position_text.h"
#include "record/transcript.h"

/* Advances the random numbers past a move that was chosen and never played. Otherwise a client that
 * only asks for moves would get the same choices in every game. */
static void drop_unplayed_choice(Outflank *engine)
{
    if (engine->choice.pending) {
        (void)random_next(&engine->random);
    }
    engine->choice.pending = false;
}

void outflank_new_game(Outflank *engine)
{
    const Options *const options = &engine->options;
    engine_forget_save(engine);
    game_start(&engine->game, &options->rules);
    if (options->handicap_corners > 0) {
        game_give_corners(&engine->game, options->handicap_colour, options->handicap_corners,
                          options->handicap_colour);
    }
    drop_unplayed_choice(engine);
    engine->choice.made = false;
    engine->variety.count = 0;
    engine->advice.count = 0;
    searcher_forget(engine->searcher);
}

bool outflank_set_position(Outflank *engine, const char *position)
{
    int32_t size = engine->game.rules.size;
    Position parsed;
    if (!position_text_read(position, &size, &parsed, &engine->error)) {
        return FAIL_IN(&engine->error, "invalid position");
    }
    engine_forget_save(engine);
    game_set_position(&engine->game, &parsed);
    drop_unplayed_choice(engine);
    return true;
}

bool outflank_handicap_corners(Outflank *engine, int32_t count, OutflankMoves *out)
{
    if (count < 1 || count > HANDICAP_MAX) {
        return FAIL(&engine->error, "invalid number of stones: a handicap is 1 to 4 corners");
    }
    out->count = count;
    for (int32_t i = 0; i < count; i++) {
        out->moves[i] = position_handicap_corner(&engine->game.rules, i);
    }
    return true;
}

bool outflank_give_handicap(Outflank *engine, OutflankColour colour, const OutflankMoves *squares,
                            OutflankColour next)
{
    Game *const game = &engine->game;
    if (!engine_check_colour(engine, colour) || !engine_check_colour(engine, next)) {
        return false;
    }
    if (!game_is_fresh(game)) {
        return FAIL(&engine->error, "board not empty: a handicap needs the start position");
    }
    if (squares->count < 1 || squares->count > OUTFLANK_SQUARES_MAX) {
        return FAIL(&engine->error, "bad vertex list: it needs 1 to 576 squares");
    }
    SquareSet given = {{0}};
    for (int32_t i = 0; i < squares->count; i++) {
        const Square square = squares->moves[i];
        if (square >= rules_squares(&game->rules)) {
            return FAIL(&engine->error, "bad vertex list: each must be a square of the board");
        }
        if (set_has(&given, square) || !position_is_empty(game_position(game), square)) {
            return FAIL(&engine->error, "bad vertex list: %s is taken",
                        outflank_move_name(engine, square).text);
        }
        set_add(&given, square);
    }
    engine_forget_save(engine);
    game_give_discs(game, (Colour)colour, &given, (Colour)next);
    return true;
}

static bool explain(Outflank *engine, Legality legality, Colour colour, Square square)
{
    Error *const error = &engine->error;
    const OutflankName name = outflank_move_name(engine, square);
    switch (legality) {
    case MOVE_LEGAL:
        return true;
    case MOVE_AFTER_THE_END:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: the game is over");
    case MOVE_OUT_OF_TURN:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: it is %s's turn",
                       notation_colour_name(colour_opponent(colour)));
    case MOVE_OFF_THE_BOARD:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: square %d is off the board",
                       square);
    case MOVE_TAKEN:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: %s is taken", name.text);
    case MOVE_FLIPS_NOTHING:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: %s flips nothing", name.text);
    default:
        return FAIL_AS(error, ERROR_ILLEGAL_MOVE, "illegal move: %s has a move and may not pass",
                       notation_colour_name(colour));
    }
}

bool engine_check_move(Outflank *engine, Square move)
{
    const Game *const game = &engine->game;
    const Colour colour = game_position(game)->to_move;
    if (position_is_over(&game->rules, game_position(game))) {
        return explain(engine, MOVE_AFTER_THE_END, colour, move);
    }
    return explain(engine, game_check(game, colour, move), colour, move);
}

bool outflank_play(Outflank *engine, OutflankColour colour, OutflankMove move)
{
    Game *const game = &engine->game;
    if (!engine_check_colour(engine, colour) ||
        !explain(engine, game_check(game, (Colour)colour, move), (Colour)colour, move) ||
        !game_play(game, (Colour)colour, move, &engine->error)) {
        return false;
    }
    /* A front end may ask for a move, and then tell the engine to play it. */
    Choice *const choice = &engine->choice;
    if (choice->pending && position_equal(game_position(game), &choice->after)) {
        engine->random = choice->random;
        choice->pending = false;
    }
    return true;
}

static bool read_transcript(const Game *game, const char *transcript, Colour first, Transcript *out,
                            Error *error)
{
    Position position;
    return game_turn_of(game, first, &position) &&
           transcript_read(transcript, &game->rules, &position, out, error);
}

bool outflank_play_transcript(Outflank *engine, const char *transcript)
{
    Game *const game = &engine->game;
    Colour turn = game_position(game)->to_move;
    Transcript read;
    if (!read_transcript(game, transcript, turn, &read, &engine->error)) {
        /* After a handicap either colour may begin. */
        turn = colour_opponent(turn);
        if (!read_transcript(game, transcript, turn, &read, NULL)) {
            return FAIL_AS(&engine->error, ERROR_ILLEGAL_MOVE, "illegal move: %s",
                           engine->error.message);
        }
    }
    /* With room for a pass before each move, none of them can fail. */
    if (!game_reserve(game, 2 * read.count, &engine->error)) {
        return false;
    }
    for (int32_t i = 0; i < read.count; i++) {
        const Colour mover = game_has_move(game, turn) ? turn : colour_opponent(turn);
        outflank_play(engine, (OutflankColour)mover, read.moves[i]);
        turn = colour_opponent(mover);
    }
    return true;
}

bool outflank_undo(Outflank *engine, int64_t count)
{
    if (count < 0) {
        return FAIL(&engine->error, "cannot undo: the count is negative");
    }
    if (!game_undo(&engine->game, count)) {
        return count == 1
                   ? FAIL(&engine->error, "cannot undo: no move has been played")
                   : FAIL(&engine->error,
                          "cannot undo: fewer than %" PRId64 " moves have been played", count);
    }
    return true;
}

void outflank_flipped(const Outflank *engine, OutflankMoves *out)
{
    const GameState *after = game_now(&engine->game);
    while (after->last_move == SQUARE_PASS) {
        after--;
    }
    out->count = 0;
    if (after->last_move == SQUARE_NONE) {
        return;
    }
    const Colour loser = colour_opponent(after->last_mover);
    for (int32_t i = 0; i < rules_squares(&engine->game.rules); i++) {
        const Square square = (Square)i;
        if (set_has(&after[-1].position.discs[loser], square) &&
            !set_has(&after->position.discs[loser], square)) {
            out->moves[out->count++] = square;
        }
    }
}
