/* choice.c - choosing the engine's own move: by the clock, at its skill, with variety. */
#include <math.h>

#include "engine/engine.h"
#include "engine/skill.h"
#include "platform/time.h"

enum {
    OPENING_MOVES_MAX = 16, /* Or a quarter of the squares, on a small board. */
    VARIETY_CANDIDATES = 5,
};

/* One move's search, and what it chose. */
typedef struct {
    const OutflankRequest *request;
    SearchRequest search;
    Random random;
    Square move;
    Score conceded;
} Choice;

static SearchClock search_clock(const Outflank *engine, Colour colour)
{
    const Game *const game = &engine->game;
    const Clock *const clock = &game_now(game)->clocks[colour];
    if (!clock->running) {
        return (SearchClock){.running = false};
    }
    return (SearchClock){
        .running = true,
        .remaining_s = clock_spendable_s(clock, &game->control),
        .moves_to_go = clock_moves_to_go(clock, &game->control),
        .increment_s = clock_increment_s(clock, &game->control),
        .overtime_s = clock_overtime_s(clock, &game->control),
        .overhead_s = engine->options.overhead_s,
    };
}

static void choose_with_skill(Outflank *engine, Choice *choice)
{
    const int32_t level = engine->options.skill;
    SearchRequest *const search = &choice->search;
    const int32_t depth = search->limits.depth;
    search->limits.depth = depth > 0 ? int_min(depth, skill_depth(level)) : skill_depth(level);
    search->line_count = SEARCH_ALL_MOVES;

    /* A hint's findings must not help it, and one thread lets a seed repeat a game. */
    SearchResources resources = engine->options.resources;
    resources.threads = 1;
    searcher_forget(engine->searcher);

    const SearchResult result = engine_search(engine, *search, resources, choice->request);
    if (result.line_count > 0) {
        choice->move =
            skill_choose(level, &search->rules, &search->position, &result, &choice->random);
    }
}

static bool wants_variety(const Outflank *engine, const SearchRequest *search)
{
    const int32_t squares = rules_squares(&search->rules);
    const int32_t played = squares - 4 - position_empties(&search->rules, &search->position);
    return engine->options.variety_discs > 0 && played < int_min(squares / 4, OPENING_MOVES_MAX);
}

/* Picks evenly among the moves that cost at most half of what is left to give away, so that the
 * budget lasts and later moves vary too. */
static void choose_with_variety(Outflank *engine, Choice *choice)
{
    choice->search.line_count = VARIETY_CANDIDATES;
    const SearchResult result =
        engine_search(engine, choice->search, engine->options.resources, choice->request);
    if (result.line_count == 0) {
        return;
    }
    const Score left = (Score)(engine->options.variety_discs * SCORE_DISC) -
                       game_now(&engine->game)->conceded[choice->search.position.to_move];
    const Score best = result.lines[0].score;
    int32_t affordable = 1;
    while (affordable < result.line_count && best - result.lines[affordable].score <= left / 2) {
        affordable++;
    }
    const SearchLine *const line =
        &result.lines[random_below(&choice->random, (uint32_t)affordable)];
    choice->move = line->moves[0];
    choice->conceded = best - line->score;
}

static void choose_the_best(Outflank *engine, Choice *choice)
{
    const SearchResult result =
        engine_search(engine, choice->search, engine->options.resources, choice->request);
    if (result.line_count > 0) {
        choice->move = result.lines[0].moves[0];
    }
}

static void think(Outflank *engine, Choice *choice)
{
    if (engine->options.skill != SKILL_MAX) {
        choose_with_skill(engine, choice);
    } else if (wants_variety(engine, &choice->search)) {
        choose_with_variety(engine, choice);
    } else {
        choose_the_best(engine, choice);
    }
}

static bool choose(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                   Choice *choice)
{
    const Game *const game = &engine->game;
    *choice = (Choice){.request = request, .random = engine->random, .move = SQUARE_PASS};
    if (!engine_check_colour(engine, colour)) {
        return false;
    }
    if (!game_has_move(game, (Colour)colour)) {
        return true;
    }
    SearchRequest *const search = &choice->search;
    if (!game_turn_of(game, (Colour)colour, &search->position)) {
        return FAIL_AS(&engine->error, ERROR_ILLEGAL_MOVE, "illegal move: it is %s's turn",
                       notation_colour_name(colour_opponent((Colour)colour)));
    }
    const SearchClock clock = search_clock(engine, (Colour)colour);
    search->rules = game->rules;
    search->limits = engine_limits(engine, !clock.running);
    search->limits.clock = clock;

    /* This move also stands if there is no memory to search with. */
    MoveList moves;
    position_moves(&search->rules, &search->position, &moves);
    choice->move = moves.squares[0];
    if (moves.count > 1) {
        think(engine, choice);
    }
    engine->after_own_move = search->position;
    position_play(&search->rules, &engine->after_own_move, choice->move);
    return true;
}

bool outflank_choose_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                          OutflankMove *out)
{
    Choice choice;
    if (!choose(engine, colour, request, &choice)) {
        return false;
    }
    *out = choice.move;
    return true;
}

bool outflank_make_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                        OutflankMove *out)
{
    const double start_s = time_now_s() - (request != NULL ? fmax(request->waited_s, 0) : 0);
    Choice choice;
    if (!choose(engine, colour, request, &choice) ||
        !outflank_play_timed(engine, colour, choice.move, fmax(time_now_s() - start_s, 0))) {
        return false;
    }
    game_concede(&engine->game, (Colour)colour, choice.conceded);
    engine->random = choice.random;
    *out = choice.move;
    return true;
}
