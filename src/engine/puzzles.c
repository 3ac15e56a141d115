/* puzzles.c - endings with one right move, found in a game or in games played for the purpose. */
#include <inttypes.h>
#include <stdlib.h>

#include "engine/run.h"
#include "engine/skill.h"
#include "engine/supply.h"

enum {
    NEW_EMPTIES_DEFAULT = 12,
    GAME_EMPTIES_DEFAULT_MAX = 16,
    TRIES_MAX = 20000,

    /* Playing a game costs more than solving its ending, so its last moves are played again. */
    TRIES_PER_GAME = 10,
    REPLAYED_MOVES = 8,
};

/* Only a close game can turn on one move. So the side that is ahead plays at the lower of these
 * levels, and the other at the higher. Both look two plies ahead. */
static const double LEADING_SKILL = 5;
static const double TRAILING_SKILL = 6;

/* A search for puzzles. */
typedef struct {
    Outflank *engine;
    Rules rules;
    OutflankPuzzleRequest request;
    int64_t tried;
    bool failed; /* The engine's error says why. */
} Hunt;

/* Scores the best `line_count` moves. One thread and an empty table make the result repeat. */
static SearchResult search(Hunt *hunt, const Position *position, SearchRequest request)
{
    Outflank *const engine = hunt->engine;
    SearchResources resources = engine->options.resources;
    resources.threads = 1;
    request.rules = hunt->rules;
    request.position = *position;
    searcher_forget(engine->searcher);
    const SearchResult result = engine_search(engine, request, resources, NULL);
    if (outflank_is_stopped(engine)) {
        error_set_as(&engine->error, ERROR_STOPPED, "no puzzle: stopped");
        hunt->failed = true;
    } else if (result.line_count == 0) {
        error_set_as(&engine->error, ERROR_MEMORY, "out of memory");
        hunt->failed = true;
    }
    return result;
}

static Score static_score(const Hunt *hunt, Position position, Square move)
{
    position_play(&hunt->rules, &position, move);
    return -searcher_evaluate(hunt->engine->searcher, &hunt->rules, &position);
}

static bool looks_best(const Hunt *hunt, const Position *position, const MoveList *legal,
                       Square move)
{
    const Score score = static_score(hunt, *position, move);
    for (int32_t i = 0; i < legal->count; i++) {
        if (static_score(hunt, *position, legal->squares[i]) > score) {
            return false;
        }
    }
    return true;
}

/* Returns the answer if `position` is a puzzle, or else SQUARE_NONE. Most positions are not, and
 * telling wins from draws and losses is enough to show that. */
static Square find_answer(Hunt *hunt, const Position *position)
{
    if (hunt->request.progress != NULL) {
        hunt->request.progress(hunt->tried, hunt->request.context);
    }
    hunt->tried++;
    MoveList legal;
    position_moves(&hunt->rules, position, &legal);
    if (legal.count < 2) {
        return SQUARE_NONE;
    }
    const SearchResult result = search(
        hunt, position, (SearchRequest){.line_count = 2, .exact_only = true, .sign_only = true});
    if (hunt->failed || result.lines[0].score == result.lines[1].score) {
        return SQUARE_NONE;
    }
    const Square answer = result.lines[0].moves[0];
    return looks_best(hunt, position, &legal, answer) ? SQUARE_NONE : answer;
}

/* The order of equal scores would otherwise depend on the size of the table. */
static int compare_lines(const void *one, const void *other)
{
    const OutflankLine *const a = one;
    const OutflankLine *const b = other;
    return a->score != b->score ? (a->score < b->score ? 1 : -1) : a->moves[0] - b->moves[0];
}

/* Solves every move of a puzzle. Its place in the game is left to the caller. */
static bool describe(Hunt *hunt, const Position *position, OutflankPuzzle *out)
{
    const SearchResult result =
        search(hunt, position, (SearchRequest){.line_count = SEARCH_ALL_MOVES, .exact_only = true});
    if (hunt->failed) {
        return false;
    }
    Text text = {0};
    notation_append_position(&text, hunt->rules.size, position);
    hunt->failed = text.failed && !FAIL_MEMORY(&hunt->engine->error);
    if (!hunt->failed) {
        *out = (OutflankPuzzle){.colour = (OutflankColour)position->to_move,
                                .empties = position_empties(&hunt->rules, position),
                                .lines = engine_publish(hunt->engine, &result).lines,
                                .line_count = result.line_count,
                                .ply = 1};
        qsort(hunt->engine->lines, (size_t)out->line_count, sizeof *out->lines, compare_lines);
        (void)snprintf(out->position, sizeof out->position, "%s", text_string(&text));
    }
    text_release(&text);
    return !hunt->failed;
}

/* Takes the request, with `low` to `high` empty squares if it names none. */
static bool start_hunt(Hunt *hunt, const OutflankPuzzleRequest *request, int32_t low, int32_t high)
{
    OutflankPuzzleRequest *const own = &hunt->request;
    *own = request != NULL ? *request : (OutflankPuzzleRequest){0};
    if (own->empties_min == 0) {
        own->empties_min = own->empties_max == 0 ? low : OUTFLANK_PUZZLE_EMPTIES_MIN;
        own->empties_max = own->empties_max == 0 ? high : own->empties_max;
    } else if (own->empties_max == 0) {
        own->empties_max = own->empties_min;
    }
    Error *const error = &hunt->engine->error;
    if (own->empties_min > own->empties_max) {
        return FAIL(error, "no puzzle: the range %" PRId32 "-%" PRId32 " is backwards",
                    own->empties_min, own->empties_max);
    }
    if (own->empties_min < OUTFLANK_PUZZLE_EMPTIES_MIN ||
        own->empties_max > OUTFLANK_PUZZLE_EMPTIES_MAX) {
        return FAIL(error, "no puzzle: a puzzle has %d to %d empty squares",
                    OUTFLANK_PUZZLE_EMPTIES_MIN, OUTFLANK_PUZZLE_EMPTIES_MAX);
    }
    return engine_supply_weights(hunt->engine, &hunt->rules);
}

/* ---- In the engine's game ---- */

/* Reports the puzzle at `node`, if it has one that is wanted. */
static void examine(Hunt *hunt, const Position *position, NodeId node, int32_t ply)
{
    const OutflankPuzzleRequest *const request = &hunt->request;
    const Tree *const tree = &hunt->engine->game.tree;
    const NodeId next = tree_child(tree, node);
    const Square played = next != NODE_NONE ? tree_node(tree, next)->square : SQUARE_NONE;
    const int32_t empties = position_empties(&hunt->rules, position);
    if (empties < request->empties_min || empties > request->empties_max ||
        request->skips[position->to_move] || (request->only_missed && played == SQUARE_NONE)) {
        return;
    }
    const Square answer = find_answer(hunt, position);
    OutflankPuzzle puzzle;
    if (answer != SQUARE_NONE && !(request->only_missed && played == answer) &&
        describe(hunt, position, &puzzle) && request->found != NULL) {
        puzzle.node = node;
        puzzle.ply = ply;
        puzzle.was_played = played != SQUARE_NONE;
        puzzle.played = puzzle.was_played ? played : OUTFLANK_PASS;
        request->found(&puzzle, request->context);
    }
}

bool outflank_find_puzzles(Outflank *engine, const OutflankPuzzleRequest *request)
{
    const Game *const game = &engine->game;
    Hunt hunt = {.engine = engine, .rules = game->rules};
    if (!start_hunt(&hunt, request, OUTFLANK_PUZZLE_EMPTIES_MIN, GAME_EMPTIES_DEFAULT_MAX)) {
        return false;
    }
    Position position = *game_first_position(game);
    int32_t ply = 1;
    examine(&hunt, &position, TREE_ROOT, ply);
    for (NodeId id = tree_child(&game->tree, TREE_ROOT); id != NODE_NONE && !hunt.failed;
         id = tree_child(&game->tree, id)) {
        const TreeNode *const node = tree_node(&game->tree, id);
        position.to_move = node->colour;
        position_play(&hunt.rules, &position, node->square);
        ply += node->square != SQUARE_PASS;
        examine(&hunt, &position, id, ply);
    }
    return !hunt.failed;
}

/* ---- In new games ---- */

/* Plays on until there are `empties` empty squares and a move to make, or the game ends. */
static Position play_to(Hunt *hunt, Position position, int32_t empties, Random *random)
{
    const Rules *const rules = &hunt->rules;
    while (position_empties(rules, &position) > empties && !position_is_over(rules, &position)) {
        const SearchResult scored =
            search(hunt, &position,
                   (SearchRequest){.limits.depth = skill_depth(LEADING_SKILL, random),
                                   .line_count = SEARCH_ALL_MOVES});
        if (hunt->failed) {
            break;
        }
        const double level = scored.lines[0].score > 0 ? LEADING_SKILL : TRAILING_SKILL;
        const int32_t choice = skill_choose(level, rules, &position, &scored, random);
        position_play(rules, &position, scored.lines[choice].moves[0]);
        (void)position_play(rules, &position, SQUARE_PASS);
    }
    return position;
}

/* The number of empty squares nearly decides whose turn it is, so the colours are swapped if need
 * be. */
static Position with_mover(const Position *position, Colour mover)
{
    Position dealt = {.to_move = mover};
    dealt.discs[mover] = position->discs[position->to_move];
    dealt.discs[colour_opponent(mover)] = position->discs[colour_opponent(position->to_move)];
    return dealt;
}

bool outflank_make_puzzle(Outflank *engine, const OutflankPuzzleRequest *request,
                          OutflankPuzzle *out)
{
    Hunt hunt = {.engine = engine, .rules = engine->options.rules};
    const int32_t usual = int_min(NEW_EMPTIES_DEFAULT, rules_squares(&hunt.rules) / 2);
    if (!start_hunt(&hunt, request, usual, usual)) {
        return false;
    }
    const int32_t low = hunt.request.empties_min;
    const int32_t high = hunt.request.empties_max;
    const Position start = position_start(&hunt.rules);
    if (high >= position_empties(&hunt.rules, &start)) {
        return FAIL(&engine->error, "no puzzle: this board starts with %" PRId32 " empty squares",
                    position_empties(&hunt.rules, &start));
    }
    Random random = engine->random;
    const Colour mover = (Colour)random_below(&random, COLOUR_COUNT);
    Position fork = start;
    for (int32_t tries = 0; tries < TRIES_MAX && !hunt.failed; tries++) {
        if (tries % TRIES_PER_GAME == 0) {
            fork = play_to(&hunt, start, high + REPLAYED_MOVES, &random);
        }
        const int32_t empties = low + (int32_t)random_below(&random, (uint32_t)(high - low + 1));
        const Position reached = play_to(&hunt, fork, empties, &random);
        const Position position = with_mover(&reached, mover);
        if (!hunt.failed && !position_is_over(&hunt.rules, &reached) &&
            find_answer(&hunt, &position) != SQUARE_NONE && describe(&hunt, &position, out)) {
            outflank_new_game(engine);
            game_set_position(&engine->game, &position);
            engine->random = random;
            return true;
        }
    }
    return !hunt.failed &&
           FAIL(&engine->error, "no puzzle: %d endings of that length had none", TRIES_MAX);
}
