#include "train/play_game.h"

/* The mix of positions. A search meets mostly sound positions a blunder or two away from its main
 * line, so games are sound with a blunder now and then. The side that leads blunders more, which
 * keeps most games close; wild openings and handicaps supply the lopsided ones. */
enum {
    HANDICAP_PERCENT = 3,
    WILD_OPENING_PERCENT = 20,  /* Every move of it is random. */
    OPENING_RANDOM_PLIES = 6,   /* In the others: these, */
    OPENING_STRAY_PERCENT = 12, /* and this share of the rest. */
    STRAY_PERCENT = 3,
    LEADER_STRAY_PERCENT = 12,
    LEAD = 8 * SCORE_DISC,
};

typedef struct {
    Analyst *analyst;
    Random *random;
    StoredGame *game;
    Position position;
    int32_t empties;
    Score score; /* The last one known, for the side to move. */
} Play;

static bool chance(Play *play, uint32_t percent)
{
    return random_below(play->random, 100) < percent;
}

/* Returns a legal move, SQUARE_PASS, or SQUARE_NONE at the end of the game. */
static Square random_move(Play *play)
{
    const Rules *const rules = &play->analyst->rules;
    MoveList moves;
    position_moves(rules, &play->position, &moves);
    if (moves.count > 0) {
        return moves.squares[random_below(play->random, (uint32_t)moves.count)];
    }
    return position_must_pass(rules, &play->position) ? SQUARE_PASS : SQUARE_NONE;
}

/* Plays and records `move`, or the pass that must come before it. Returns what was played. */
static Square advance(Play *play, Square move, PlyKind kind)
{
    const Rules *const rules = &play->analyst->rules;
    if (move != SQUARE_NONE && !position_play(rules, &play->position, move)) {
        move = position_play(rules, &play->position, SQUARE_PASS) ? SQUARE_PASS : SQUARE_NONE;
    }
    if (move != SQUARE_NONE) {
        play->game->plies[play->game->length++] = ply_make(move, kind, play->score);
        play->score = -play->score;
        play->empties -= move != SQUARE_PASS;
    }
    return move;
}

static Square search(Play *play, int32_t depth)
{
    Analyst *const analyst = play->analyst;
    const Draft draft =
        draft_make(play->empties, int_min(depth, play->empties - 1), SELECTIVITY_73);
    play->score = analyst_search(analyst, &play->position, draft, play->score);
    return analyst->line.length > 0 ? analyst->line.moves[0] : random_move(play);
}

static bool strays(Play *play)
{
    return chance(play, play->score > LEAD ? LEADER_STRAY_PERCENT : STRAY_PERCENT);
}

static void play_opening(Play *play, int32_t exact_empties)
{
    /* Short openings are the likeliest, so that early positions get scores too. */
    const uint32_t longest = (uint32_t)int_max(play->empties - exact_empties, 1);
    const uint32_t first = random_below(play->random, longest);
    const int32_t length =
        1 + int_min((int32_t)first, (int32_t)random_below(play->random, longest));
    const bool wild = chance(play, WILD_OPENING_PERCENT);
    for (int32_t ply = 0; ply < length; ply++) {
        const bool at_random = wild || ply < OPENING_RANDOM_PLIES ||
                               (play->score > -LEAD && chance(play, OPENING_STRAY_PERCENT));
        advance(play, at_random ? random_move(play) : search(play, 2), PLY_UNSCORED);
    }
}

/* One solve scores its whole line. Returns false at the end of the game, true after straying. */
static bool play_solved_line(Play *play)
{
    const Variation *const line = &play->analyst->line;
    play->score = analyst_solve(play->analyst, &play->position, play->empties, play->score);
    for (int32_t i = 0; i < line->length;) {
        if (strays(play)) {
            return advance(play, random_move(play), PLY_EXACT) != SQUARE_NONE;
        }
        i += advance(play, line->moves[i], PLY_EXACT) != SQUARE_PASS;
    }
    return false;
}

void play_game(Analyst *analyst, Effort effort, Random *random, StoredGame *game)
{
    Play play = {.analyst = analyst, .random = random, .game = game};
    game->length = game->handicap = 0;
    if (chance(&play, HANDICAP_PERCENT)) {
        const uint32_t corners = 1 + random_below(random, HANDICAP_MAX);
        game->handicap = (uint16_t)(corners + (chance(&play, 50) ? HANDICAP_WHITE : 0));
    }
    play.position = games_start(&analyst->rules, game->handicap);
    play.empties = position_empties(&analyst->rules, &play.position);
    analyst_forget(analyst);

    play_opening(&play, effort.exact_empties);
    while (play.empties > effort.exact_empties) {
        const Square best = search(&play, effort.depth);
        const bool stray = strays(&play);
        if (advance(&play, stray ? random_move(&play) : best, stray ? PLY_STRAY : PLY_BEST) ==
            SQUARE_NONE) {
            return;
        }
    }
    while (play_solved_line(&play)) {
    }
}
