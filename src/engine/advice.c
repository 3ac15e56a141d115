#include "engine/advice.h"

#include <math.h>

#include "engine/books.h"
#include "engine/run.h"
#include "engine/supply.h"

/* Endings this short are solved whatever the options, since that is quick. */
enum { SOLVED_EMPTIES_STANDARD = 20, SOLVED_EMPTIES_OTHER = 14 };
static const double SOLVE_TIME_MAX_S = 3;

static bool is_short_ending(const Rules *rules, const Position *position)
{
    return position_empties(rules, position) <=
           (rules->size == BOARD_SIZE_STANDARD ? SOLVED_EMPTIES_STANDARD : SOLVED_EMPTIES_OTHER);
}

static SearchResult score_all_moves(Outflank *engine, const Position *position,
                                    const OutflankRequest *request)
{
    SearchRequest search = {.rules = engine->game.rules,
                            .position = *position,
                            .limits.seconds = SOLVE_TIME_MAX_S,
                            .line_count = SEARCH_ALL_MOVES,
                            .exact_only = true,
                            .whole_iterations = true};
    if (is_short_ending(&search.rules, position)) {
        const SearchResult solved =
            engine_search(engine, search, engine->options.resources, request);
        if (solved.line_count > 0) {
            return solved;
        }
    }
    search.exact_only = false;
    search.limits = engine_limits(engine, true);
    return engine_search(engine, search, engine->options.resources, request);
}

/* Makes sure that the engine's advice holds a search of `position`. */
static bool search_once(Outflank *engine, const Position *position, const OutflankRequest *request)
{
    Advice *const advice = &engine->advice;
    if (advice->count > 0 && rules_equal(&advice->rules, &engine->game.rules) &&
        position_equal(&advice->position, position)) {
        return true;
    }
    const SearchResult result = score_all_moves(engine, position, request);
    if (outflank_is_stopped(engine)) {
        return FAIL_AS(&engine->error, ERROR_STOPPED, "not judged: stopped");
    }
    if (result.line_count == 0) {
        return FAIL_MEMORY(&engine->error);
    }
    advice->rules = engine->game.rules;
    advice->position = *position;
    advice->count = result.line_count;
    advice->best = result.lines[0];
    advice->exact = true;
    for (int32_t i = 0; i < result.line_count; i++) {
        const SearchLine *const line = &result.lines[i];
        advice->searched[i] =
            (OutflankAdvisedMove){.move = line->moves[0], .score = score_in_discs(line->score)};
        advice->exact = advice->exact && line->exact;
    }
    return true;
}

static bool book_has(const SearchResult *book, Square move)
{
    for (int32_t i = 0; i < book->line_count; i++) {
        if (book->lines[i].moves[0] == move) {
            return true;
        }
    }
    return false;
}

/* Returns the most that a move outside the book can be worth. The book has searched far deeper than
 * the coach, and its leaf is the best such move that it found. */
static double ceiling_outside_book(const Outflank *engine, const Position *position)
{
    BookMoves list;
    if (shelf_moves(&engine->shelf, &engine->game.rules, position, &list) == NULL) {
        return (double)INFINITY;
    }
    return score_in_discs(list.leaf != NULL ? list.leaf->score : list.moves[0].score);
}

/* Adds `move` after all that score as much, and returns the new count. */
static int32_t insert(OutflankAdvisedMove moves[], int32_t count, OutflankAdvisedMove move)
{
    int32_t place = count;
    for (; place > 0 && moves[place - 1].score < move.score; place--) {
        moves[place] = moves[place - 1];
    }
    moves[place] = move;
    return count + 1;
}

bool advice_for(Outflank *engine, const Position *position, Square enough,
                const OutflankRequest *request, OutflankAdvice *out)
{
    Advice *const advice = &engine->advice;
    if (!engine_supply(engine)) {
        return false;
    }
    SearchResult book = books_ask(engine, position);
    const bool searches =
        is_short_ending(&engine->game.rules, position) || !book_has(&book, enough);
    if (searches && !search_once(engine, position, request)) {
        return false;
    }
    const bool exact = searches && advice->exact;
    if (exact) {
        book.line_count = 0;
    }
    int32_t count = 0;
    for (; count < book.line_count; count++) {
        const SearchLine *const line = &book.lines[count];
        advice->moves[count] =
            (OutflankAdvisedMove){line->moves[0], score_in_discs(line->score), true};
    }
    const double ceiling = exact ? (double)INFINITY : ceiling_outside_book(engine, position);
    for (int32_t i = 0; searches && i < advice->count; i++) {
        OutflankAdvisedMove move = advice->searched[i];
        move.score = fmin(move.score, ceiling);
        count = book_has(&book, move.move) ? count : insert(advice->moves, count, move);
    }
    const SearchLine *const best = book.line_count > 0 ? &book.lines[0] : &advice->best;
    *out = (OutflankAdvice){
        .moves = advice->moves,
        .count = count,
        .exact = exact,
        .depth = searches ? advice->best.depth : 0,
        .best = engine_publish(engine, &(SearchResult){.lines = best, .line_count = 1}).lines[0]};
    return true;
}

bool outflank_advise(Outflank *engine, const OutflankRequest *request, OutflankAdvice *out)
{
    const Position *const position = game_position(&engine->game);
    return position_is_over(&engine->game.rules, position)
               ? FAIL(&engine->error, "no advice: the game is over")
               : advice_for(engine, position, SQUARE_NONE, request, out);
}
