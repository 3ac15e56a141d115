#include "train/play_game.h"

#include <stdlib.h>

/* The mix of positions. A search meets mostly close positions, a poor move or two away from its
 * main line. So most games start close, and a side that leads soon gives its lead back. The rest
 * are left to run, and supply the lopsided positions that a solver meets. */
enum {
    HANDICAP_PERCENT = 2,
    LOOSE_PERCENT = 30,         /* Games that are not kept close. */
    WILD_OPENING_PERCENT = 15,  /* Every move of it is random. */
    LEAN_OPENING_PERCENT = 2,   /* One side keeps few discs, and so risks a wipe-out. */
    OPENING_RANDOM_PLIES = 6,   /* In the others, these are random, */
    OPENING_STRAY_PERCENT = 15, /* and this share of the rest stray. */
    OPENING_TRIES = 8,
    STRAY_PERCENT = 2,
    LEADER_STRAY_PERCENT = 15,
    TEMPTED_PERCENT = 6,
    CHOICES = 3, /* A steered move is the best of so many random ones. */
    LEAD = 8 * SCORE_DISC,
};

typedef struct {
    Analyst *analyst;
    Random *random;
    StoredGame *game;
    Position position;
    int32_t empties;
    Score score; /* The last one known, for the side to move. */
    bool loose;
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

/* Returns how badly `after`, the position after a move, suits a purpose. */
typedef int32_t Misfit(Play *play, const Position *after);

static int32_t imbalance(Play *play, const Position *after)
{
    const Draft at_once = draft_make(play->empties - 1, 0, SELECTIVITY_73);
    return abs(analyst_search(play->analyst, after, at_once, 0));
}

static int32_t discs_kept(Play *play, const Position *after)
{
    return set_count(&after->discs[play->position.to_move]);
}

static Square steered_move(Play *play, Misfit *misfit)
{
    Square best = SQUARE_NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < CHOICES; i++) {
        const Square move = random_move(play);
        Position after = play->position;
        if (move == SQUARE_NONE || move == SQUARE_PASS ||
            !position_play(&play->analyst->rules, &after, move)) {
            return move;
        }
        const int32_t value = misfit(play, &after);
        best = value < least ? move : best;
        least = int_min(least, value);
    }
    return best;
}

static Square stray_move(Play *play)
{
    return play->loose ? random_move(play) : steered_move(play, imbalance);
}

static bool strays(Play *play)
{
    return chance(play, play->score > LEAD && !play->loose ? LEADER_STRAY_PERCENT : STRAY_PERCENT);
}

/* Returns the move that the static score likes best. Where a search disagrees, it leads to a
 * position that the evaluation misjudges, and that every search visits. */
static Square tempting_move(Play *play)
{
    const Score searched = play->score;
    const Square move = search(play, 1);
    play->score = searched;
    return move;
}

static void play_opening(Play *play, int32_t length)
{
    const bool wild = chance(play, WILD_OPENING_PERCENT);
    const bool lean = chance(play, LEAN_OPENING_PERCENT);
    for (int32_t ply = 0; ply < length; ply++) {
        Square move;
        if (lean && (length - ply) % 2 == 0) {
            move = steered_move(play, discs_kept);
        } else if (wild || lean || ply < OPENING_RANDOM_PLIES) {
            move = random_move(play);
        } else if (play->score > LEAD / 2
                       ? chance(play, 50)
                       : play->score > -LEAD / 2 && chance(play, OPENING_STRAY_PERCENT)) {
            move = stray_move(play);
        } else {
            move = search(play, 2);
        }
        advance(play, move, PLY_UNSCORED);
    }
}

static void open_game(Play *play, int32_t exact_empties)
{
    const Rules *const rules = &play->analyst->rules;
    const Position start = games_start(rules, play->game->handicap);
    const int32_t empties = position_empties(rules, &start);

    /* Short openings are the likeliest, so that early positions get scores too. */
    const uint32_t longest = (uint32_t)int_max(empties - exact_empties, 1);
    const uint32_t first = random_below(play->random, longest);
    const int32_t length =
        1 + int_min((int32_t)first, (int32_t)random_below(play->random, longest));
    for (int32_t tries = 1; tries <= OPENING_TRIES; tries++) {
        play->position = start;
        play->empties = empties;
        play->score = 0;
        play->game->length = 0;
        play_opening(play, length);
        if (play->loose || play->empties <= exact_empties) {
            return;
        }
        search(play, 1);
        if (abs(play->score) <= LEAD) {
            return;
        }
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
    game->handicap = 0;
    if (chance(&play, HANDICAP_PERCENT)) {
        const uint32_t corners = 1 + random_below(random, HANDICAP_MAX);
        game->handicap = (uint16_t)(corners + (chance(&play, 50) ? HANDICAP_WHITE : 0));
    }
    play.loose = game->handicap != 0 || chance(&play, LOOSE_PERCENT);
    analyst_forget(analyst);

    open_game(&play, effort.exact_empties);
    while (play.empties > effort.exact_empties) {
        const Square best = search(&play, effort.depth);
        Square move = best;
        if (strays(&play)) {
            move = stray_move(&play);
        } else if (chance(&play, TEMPTED_PERCENT)) {
            move = tempting_move(&play);
        }
        if (advance(&play, move, move == best ? PLY_BEST : PLY_STRAY) == SQUARE_NONE) {
            return;
        }
    }
    while (play_solved_line(&play)) {
    }
}
