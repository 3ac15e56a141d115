#include "train/play_game.h"

#include <math.h>
#include <stdlib.h>

#include "train/style.h"

/* The mix of positions. A search meets mostly close positions, a poor move or two away from its
 * main line. So most games start close, and a side that leads soon gives its lead back. The rest
 * are left to run, and supply the lopsided positions that a solver meets. The poor moves of a game
 * are either random or in each player's style. To stray is to play such a move in place of the
 * best. */
enum {
    HANDICAP_PERCENT = 2,
    WILD_OPENING_PERCENT = 15,  /* Every move of it is random. */
    LEAN_OPENING_PERCENT = 2,   /* One side keeps few discs, and so risks a wipe-out. */
    OPENING_RANDOM_PLIES = 6,   /* Any other opening starts with so many random moves. */
    OPENING_STRAY_PERCENT = 15, /* The share of its later moves that stray. */
    OPENING_TRIES = 8,
    STRAY_PERCENT = 2,
    LEADER_STRAY_PERCENT = 15,
    STYLED_STRAY_PERCENT = 35, /* High, since a move in style is often the best too. */
    TEMPTED_PERCENT = 6,
    VARIED_PLIES = 10, /* So many first moves are drawn by chance, to keep games distinct. */
    CHOICES = 3,       /* A steered move is the best of so many random ones. */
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
    bool styled;
    Style styles[2]; /* By colour. */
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

/* Rates the position after a move, for steered_move(). Lower is better. */
typedef int32_t Misfit(Play *play, const Position *after);

static int32_t imbalance(Play *play, const Position *after)
{
    return abs(analyst_static_score(play->analyst, after));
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

static bool must_catch_up(const Play *play)
{
    return !play->loose && play->score < -LEAD / 4;
}

/* Sets `*score` to the move's static score. */
static Square styled_move(Play *play, Score *score)
{
    const double early_temperature = 2;
    Style style = must_catch_up(play) ? (Style){0} : play->styles[play->position.to_move];
    if (play->game->length < VARIED_PLIES) {
        style.temperature = fmax(style.temperature, early_temperature);
    }
    const Square move = style_move(style, play->analyst, &play->position, play->random, score);
    return move != SQUARE_NONE ? move : random_move(play);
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
        } else if (play->styled && !lean) {
            move = styled_move(play, &play->score);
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

    /* Short random openings are the likeliest, so that early positions get scores too. */
    const uint32_t longest = (uint32_t)int_max(empties - exact_empties, 1);
    const uint32_t first = random_below(play->random, longest);
    const uint32_t second = play->styled ? first : random_below(play->random, longest);
    const int32_t length = 1 + int_min((int32_t)first, (int32_t)second);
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

/* Returns the move to play in a scored position. */
static Square choose(Play *play, Square best)
{
    if (play->game->length < VARIED_PLIES ||
        (play->styled && !must_catch_up(play) && chance(play, STYLED_STRAY_PERCENT))) {
        Score unused = 0;
        return styled_move(play, &unused);
    }
    if (!play->styled && strays(play)) {
        return stray_move(play);
    }
    return chance(play, TEMPTED_PERCENT) ? tempting_move(play) : best;
}

/* Solves the position and follows the line, all of which has that score. Returns false at the end
 * of the game, or true once a move has left the line. */
static bool play_solved_line(Play *play)
{
    play->score = analyst_solve(play->analyst, &play->position, play->empties, play->score);
    const Variation line = play->analyst->line;
    for (int32_t i = 0; i < line.length;) {
        Score unused = 0;
        Square move = line.moves[i];
        if (strays(play)) {
            move = random_move(play);
        } else if (play->styled && chance(play, STYLED_STRAY_PERCENT)) {
            move = styled_move(play, &unused);
        }
        if (move != line.moves[i]) {
            return advance(play, move, PLY_EXACT) != SQUARE_NONE;
        }
        i += advance(play, move, PLY_EXACT) != SQUARE_PASS;
    }
    return false;
}

void play_game(Analyst *analyst, Effort effort, Mix mix, Random *random, StoredGame *game)
{
    Play play = {.analyst = analyst, .random = random, .game = game};
    game->handicap = 0;
    if (chance(&play, HANDICAP_PERCENT)) {
        const uint32_t corners = 1 + random_below(random, HANDICAP_MAX);
        game->handicap = (uint16_t)(corners + (chance(&play, 50) ? HANDICAP_WHITE : 0));
    }
    play.loose = game->handicap != 0 || chance(&play, mix.loose);
    play.styled = chance(&play, mix.styled);
    play.styles[0] = style_draw(random);
    play.styles[1] = style_draw(random);
    analyst_forget(analyst);

    open_game(&play, effort.exact_empties);
    while (play.empties > effort.exact_empties) {
        const Square best = search(&play, effort.depth);
        const Square move = choose(&play, best);
        if (advance(&play, move, move == best ? PLY_BEST : PLY_STRAY) == SQUARE_NONE) {
            return;
        }
    }
    while (play_solved_line(&play)) {
    }
}
