/* choice.c - choosing the engine's own move: from a book or by the clock, with skill and variety.
 */
#include <math.h>

#include "engine/books.h"
#include "engine/run.h"
#include "engine/skill.h"
#include "engine/supply.h"
#include "platform/time.h"
#include "search/budget.h"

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

static void take_line(Choice *choice, const SearchResult *result, int32_t index,
                      OutflankSource source)
{
    choice->source = source;
    choice->line = result->lines[index];
    choice->nodes = result->nodes;
    choice->seconds = result->seconds;
}

static void choose_with_skill(Outflank *engine, SearchRequest search,
                              const OutflankRequest *request)
{
    const double level = engine->options.skill;
    const int32_t depth = skill_depth(level, &engine->choice.random);
    search.limits.depth = search.limits.depth > 0 ? int_min(search.limits.depth, depth) : depth;
    search.line_count = SEARCH_ALL_MOVES;

    /* An empty table keeps earlier hints from making the move stronger, and one thread makes a game
     * repeatable from its seed. */
    SearchResources resources = engine->options.resources;
    resources.threads = 1;
    searcher_forget(engine->searcher);

    const SearchResult result = engine_search(engine, search, resources, request);
    if (result.line_count > 0) {
        Choice *const choice = &engine->choice;
        const int32_t index =
            skill_choose(level, &search.rules, &search.position, &result, &choice->random);
        take_line(choice, &result, index, OUTFLANK_SOURCE_SKILL);
    }
}

static void choose_with_variety(Outflank *engine, SearchRequest search,
                                const OutflankRequest *request)
{
    search.line_count = VARIETY_CANDIDATES;
    const SearchResult result = engine_search(engine, search, engine->options.resources, request);
    if (result.line_count == 0) {
        return;
    }
    const int32_t index =
        variety_choose(&engine->variety, engine->options.variety_discs, &engine->game,
                       &search.position, &result, &engine->choice.random);
    take_line(&engine->choice, &result, index, OUTFLANK_SOURCE_VARIETY);
}

static void choose_the_best(Outflank *engine, SearchRequest search, const OutflankRequest *request)
{
    search.move_only = true;
    const SearchResult result = engine_search(engine, search, engine->options.resources, request);
    if (result.line_count > 0) {
        take_line(&engine->choice, &result, 0, OUTFLANK_SOURCE_SEARCH);
    }
}

static SearchRequest plan_search(const Outflank *engine, const Position *position)
{
    const SearchClock clock = search_clock(engine, position->to_move);
    SearchRequest search = {.rules = engine->game.rules,
                            .position = *position,
                            .limits = engine_limits(engine, !clock.running)};
    const double cap_s = clock_move_limit_s(&engine->game.control, engine->options.overhead_s);
    if (cap_s > 0 && (search.limits.seconds == 0 || cap_s < search.limits.seconds)) {
        search.limits.seconds = cap_s;
    }
    search.limits.clock = clock;
    return search;
}

static void think(Outflank *engine, const Position *position, const OutflankRequest *request)
{
    const SearchRequest search = plan_search(engine, position);
    if (engine->options.skill != SKILL_FULL) {
        choose_with_skill(engine, search, request);
    } else if (engine->options.variety_discs > 0 && variety_applies(&search.rules, position)) {
        choose_with_variety(engine, search, request);
    } else {
        choose_the_best(engine, search, request);
    }
}

/* Makes `move` the choice without a search. */
static void choose_at_once(Outflank *engine, const Position *position, Square move)
{
    const Rules *const rules = &engine->game.rules;
    Position after = *position;
    if (!position_play(rules, &after, move)) {
        after.to_move = colour_opponent(position->to_move); /* A pass after the end. */
    }
    searcher_configure(engine->searcher, engine->options.resources);
    engine->choice = (Choice){.made = true,
                              .source = OUTFLANK_SOURCE_FORCED,
                              .line = {.score = -searcher_evaluate(engine->searcher, rules, &after),
                                       .depth = move != SQUARE_PASS,
                                       .certainty_percent = SEARCH_CERTAIN_PERCENT,
                                       .exact = position_is_over(rules, &after),
                                       .length = 1,
                                       .moves = {move}},
                              .random = engine->random};
}

static bool follow_repertoire(Outflank *engine, const Position *position)
{
    RepertoireMoves moves;
    repertoire_moves(&engine->repertoire, &engine->game.rules, position, &moves);
    if (moves.count == 0) {
        return false;
    }
    Random random = engine->random;
    const bool varies = engine->options.variety_discs > 0;
    const Square move = varies ? repertoire_draw(&moves, &random) : moves.squares[0];
    choose_at_once(engine, position, move);
    engine->choice.source = OUTFLANK_SOURCE_REPERTOIRE;
    engine->choice.random = random;
    const SearchResult book = books_ask(engine, position);
    for (int32_t i = 0; i < book.line_count; i++) {
        if (book.lines[i].moves[0] == move) {
            take_line(&engine->choice, &book, i, OUTFLANK_SOURCE_REPERTOIRE);
        }
    }
    return true;
}

static double seconds_for_move(const SearchRequest *search)
{
    const int32_t empties = position_empties(&search->rules, &search->position);
    const Budget budget = budget_for_move(&search->limits, &search->rules, empties);
    return budget_planned_s(&budget);
}

/* Returns whether there is time to search a better move than the built-in book's. Only a clock
 * counts: a user who limits depth or nodes wants repeatable games. */
static bool clock_beats_book(const Outflank *engine, const SearchRequest *search,
                             const SearchLine *best)
{
    return search->limits.clock.running && search->limits.depth == 0 && search->limits.nodes == 0 &&
           books_are_outdone(engine, &search->position, best, seconds_for_move(search));
}

/* Searches, and returns whether that has given a surer move than `best`, the book's. */
static bool solve_instead(Outflank *engine, const SearchRequest *search, const SearchLine *best,
                          const OutflankRequest *request)
{
    choose_the_best(engine, *search, request);
    const SearchLine *const line = &engine->choice.line;
    return engine->choice.source == OUTFLANK_SOURCE_SEARCH &&
           (line->exact || (line->depth >= position_empties(&search->rules, &search->position) &&
                            line->certainty_percent >= best->certainty_percent));
}

static bool follow_book(Outflank *engine, const Position *position, const OutflankRequest *request)
{
    const Options *const options = &engine->options;
    const SearchRequest search = plan_search(engine, position);
    SearchResult book = books_ask(engine, position);
    if (options->skill != SKILL_FULL || book.line_count == 0 ||
        clock_beats_book(engine, &search, &book.lines[0])) {
        return false;
    }
    if (books_could_solve(engine, &search, seconds_for_move(&search))) {
        if (!books_prove_move(engine, position) &&
            solve_instead(engine, &search, &book.lines[0], request)) {
            return true;
        }
        /* The position can be solved, so variety may choose only among the proved moves. */
        int32_t proved = 1;
        while (proved < book.line_count && book.lines[proved].exact) {
            proved++;
        }
        book.line_count = proved;
        book.nodes = engine->choice.nodes;
        book.seconds = engine->choice.seconds;
    }
    const int32_t index =
        options->variety_discs > 0
            ? variety_choose(&engine->variety, options->variety_discs, &engine->game, position,
                             &book, &engine->choice.random)
            : 0;
    take_line(&engine->choice, &book, index, OUTFLANK_SOURCE_BOOK);
    return true;
}

bool outflank_choose_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                          OutflankMove *out)
{
    const Game *const game = &engine->game;
    const double start_s = time_now_s();
    if (!engine_check_colour(engine, colour) || !engine_supply(engine)) {
        return false;
    }
    OutflankRequest after_downloads = request != NULL ? *request : (OutflankRequest){0};
    after_downloads.waited_s = fmax(after_downloads.waited_s, 0) + (time_now_s() - start_s);
    request = &after_downloads;

    Position position = *game_position(game);
    position.to_move = (Colour)colour;
    if (!game_has_move(game, (Colour)colour)) {
        choose_at_once(engine, &position, SQUARE_PASS);
        *out = OUTFLANK_PASS;
        return true;
    }
    if (!game_turn_of(game, (Colour)colour, &position)) {
        return FAIL_AS(&engine->error, ERROR_ILLEGAL_MOVE, "illegal move: it is %s's turn",
                       notation_colour_name(colour_opponent((Colour)colour)));
    }
    /* The first legal move is the choice if it is forced, or if there is no memory for a search. */
    MoveList moves;
    position_moves(&game->rules, &position, &moves);
    choose_at_once(engine, &position, moves.squares[0]);
    if (moves.count > 1 && !follow_repertoire(engine, &position) &&
        !follow_book(engine, &position, request)) {
        think(engine, &position, request);
    }
    Choice *const choice = &engine->choice;
    *out = choice->line.moves[0];
    choice->after = position;
    position_play(&game->rules, &choice->after, *out);
    choice->pending = true;
    return true;
}

bool outflank_make_move(Outflank *engine, OutflankColour colour, const OutflankRequest *request,
                        OutflankMove *out)
{
    const double start_s = time_now_s() - (request != NULL ? fmax(request->waited_s, 0) : 0);
    OutflankMove move = OUTFLANK_PASS;
    if (!outflank_choose_move(engine, colour, request, &move) ||
        !outflank_play_timed(engine, colour, move, fmax(time_now_s() - start_s, 0))) {
        return false;
    }
    *out = move;
    return true;
}

bool outflank_last_choice(Outflank *engine, OutflankResult *out, OutflankSource *source)
{
    const Choice *const choice = &engine->choice;
    if (!choice->made) {
        return FAIL(&engine->error, "no search: the engine has not chosen a move in this game");
    }
    *out = engine_publish(engine, &(SearchResult){.lines = &choice->line,
                                                  .line_count = 1,
                                                  .nodes = choice->nodes,
                                                  .seconds = choice->seconds});
    if (source != NULL) {
        *source = choice->source;
    }
    return true;
}
