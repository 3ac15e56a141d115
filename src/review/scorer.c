#include "review/scorer.h"

#include <stdlib.h>
#include <string.h>

#include "book/leaf.h"

enum {
    SUSPECT_LOSS = 3 * SCORE_DISC / 2, /* A little less than a mistake loses. */
    SUSPECT_DROP = 3 * SCORE_DISC,     /* Higher, as searches of two positions differ anyway. */
};

/* Gives no lines if the review has been stopped. */
static SearchResult search(Scorer *scorer, const ReviewedMove *move, SearchRequest request)
{
    request.rules = *scorer->rules;
    request.position = move->position;
    request.whole_iterations = true;
    request.stop = scorer->stop;
    SearchResult result = searcher_run(scorer->searcher, &request);
    scorer->nodes += result.nodes;
    if (result.warning != NULL) {
        scorer->warning = result.warning;
    }
    if (atomic_load(scorer->stop)) {
        result.line_count = 0;
    }
    return result;
}

/* Returns whether `square` is the first move of `line`, or is equivalent to it by a symmetry of the
 * position. If so, writes the matching image of the line. */
static bool mirror_line(const Rules *rules, const Position *position, const SearchLine *line,
                        Square square, SearchLine *out)
{
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (position_map_square(rules, line->moves[0], symmetry) != square) {
            continue;
        }
        const Position image = position_map(rules, position, symmetry);
        if (position_equal(&image, position)) {
            *out = *line;
            for (int32_t i = 0; i < line->length; i++) {
                out->moves[i] = position_map_square(rules, line->moves[i], symmetry);
            }
            return true;
        }
    }
    return false;
}

/* Finds the best line. If the move was prescribed, only that move is searched. */
static bool find_best(Scorer *scorer, const ReviewedMove *move, SearchRequest request)
{
    if (move->given) {
        set_add(&request.only, move->square);
    }
    const SearchResult result = search(scorer, move, request);
    if (result.line_count > 0) {
        scorer->best = scorer->played = result.lines[0];
    }
    return result.line_count > 0;
}

/* Returns whether the best line, or its mirror image, also serves for the move played. */
static bool best_was_played(Scorer *scorer, const ReviewedMove *move)
{
    return move->square == SQUARE_NONE || mirror_line(scorer->rules, &move->position, &scorer->best,
                                                      move->square, &scorer->played);
}

/* Makes the move played the best if it scores at least as much. If the best move is proved, an
 * estimate above it must be wrong, and is lowered first. */
static void settle(Scorer *scorer)
{
    if (scorer->best.exact) {
        scorer->played.score = int_min(scorer->played.score, scorer->best.score);
    }
    if (scorer->played.score >= scorer->best.score) {
        scorer->played.exact = scorer->played.exact && scorer->best.exact;
        scorer->played.certainty_percent =
            int_min(scorer->played.certainty_percent, scorer->best.certainty_percent);
        scorer->best = scorer->played;
    }
}

/* Writes the line of the move played, from what is known of the position after it. */
static void continue_with(const ReviewedMove *move, const ReviewedMove *next, SearchLine *out)
{
    const ReviewedLine *const rest = &next->lines[0];
    out->score = reviewed_for_black(move, reviewed_for_black(next, rest->score));
    out->certainty_percent = SEARCH_CERTAIN_PERCENT;
    out->exact = true;
    out->length = 0;
    out->moves[out->length++] = move->square;
    if (next->position.to_move == move->position.to_move && rest->length > 0) {
        out->moves[out->length++] = SQUARE_PASS;
    }
    memcpy(out->moves + out->length, rest->moves, (size_t)rest->length * sizeof *rest->moves);
    out->length += rest->length;
}

bool scorer_solve(Scorer *scorer, const ReviewedMove *move, const ReviewedMove *next,
                  uint64_t nodes)
{
    scorer->from_book = false;
    if (!find_best(scorer, move, (SearchRequest){.limits.nodes = nodes, .exact_only = true})) {
        return false;
    }
    if (!best_was_played(scorer, move)) {
        continue_with(move, next, &scorer->played);
    }
    settle(scorer);
    return true;
}

/* Scores the best move and the one played in one search, since scores from different depths would
 * show losses that are only noise. */
static bool compare(Scorer *scorer, const ReviewedMove *move, SearchLimits limits)
{
    SearchRequest request = {.limits = limits, .line_count = 2};
    request.limits.nodes = effort_nodes_times(limits.nodes, 2);
    if (!scorer->best.exact) {
        request.limits.depth = scorer->best.depth;
    }
    set_add(&request.only, scorer->best.moves[0]);
    set_add(&request.only, move->square);
    const SearchResult result = search(scorer, move, request);
    for (int32_t i = 0; i < result.line_count; i++) {
        if (result.lines[i].moves[0] == move->square) {
            scorer->played = result.lines[i];
        } else if (!scorer->best.exact) {
            /* Solving these two does not prove that no third is better. */
            const int32_t certainty = scorer->best.certainty_percent;
            scorer->best = result.lines[i];
            scorer->best.exact = false;
            scorer->best.certainty_percent = int_min(certainty, result.lines[i].certainty_percent);
        }
    }
    return result.line_count > 0;
}

static bool look(Scorer *scorer, const ReviewedMove *move, SearchLimits limits)
{
    if (!find_best(scorer, move, (SearchRequest){.limits = limits}) ||
        !(best_was_played(scorer, move) || compare(scorer, move, limits))) {
        return false;
    }
    settle(scorer);
    return true;
}

/* Writes the book's line for `square`, if it has one, or with SQUARE_NONE its best. */
static bool book_line(const Scorer *scorer, const ReviewedMove *move, Square square,
                      SearchLine *out)
{
    BookMoves list;
    const Book *const book = shelf_moves(scorer->shelf, scorer->rules, &move->position, &list);
    for (int32_t i = 0; book != NULL && i < list.count; i++) {
        if (square == SQUARE_NONE || list.moves[i].square == square) {
            shelf_write_line(book, &move->position, &list.moves[i], out);
            return true;
        }
    }
    return false;
}

bool scorer_first_look(Scorer *scorer, const ReviewedMove *move)
{
    const SearchLimits limits = scorer->effort->first_look;
    SearchLine best;
    SearchLine played;
    scorer->from_book = false;
    if (!move->in_book || !book_line(scorer, move, move->square, &played) ||
        !book_line(scorer, move, move->given ? move->square : SQUARE_NONE, &best)) {
        return look(scorer, move, limits);
    }
    /* A proof beats the book, so try for one if the limits give it a chance. */
    if (leaf_could_solve(&limits, limits.seconds > 0 ? limits.seconds : (double)INFINITY,
                         position_empties(scorer->rules, &move->position))) {
        if (!look(scorer, move, limits)) {
            return false;
        }
        if (scorer->best.exact) {
            return true;
        }
    }
    /* Even if the book has proved these two scores, some other move may be better. */
    best.exact = played.exact = false;
    scorer->best = best;
    scorer->played = played;
    scorer->from_book = true;
    settle(scorer);
    return true;
}

bool scorer_confirm(Scorer *scorer, const ReviewedMove *move, Score after)
{
    const bool suspect = scorer->best.score - scorer->played.score >= SUSPECT_LOSS ||
                         scorer->best.score - after >= SUSPECT_DROP;
    return !suspect || move->given || scorer->from_book ||
           (scorer->best.exact && scorer->played.exact) ||
           look(scorer, move, scorer->effort->deeper_look);
}

/* Inserts `line` into the move's sorted lines, after any that tie with it. Its score is capped at
 * `most`. */
static bool keep(ReviewedMove *move, const SearchLine *line, Score most)
{
    const size_t bytes = (size_t)line->length * sizeof *line->moves;
    const ReviewedLine kept = {.score = int_min(line->score, most),
                               .depth = line->depth,
                               .certainty_percent = line->certainty_percent,
                               .exact = line->exact && line->score <= most,
                               .length = line->length,
                               .moves = malloc(bytes + sizeof *line->moves)};
    if (kept.moves == NULL) {
        return false;
    }
    memcpy(kept.moves, line->moves, bytes);
    int32_t place = move->line_count++;
    for (; place > 0 && move->lines[place - 1].score < kept.score; place--) {
        move->lines[place] = move->lines[place - 1];
    }
    move->lines[place] = kept;
    return true;
}

/* Scores the remaining legal moves. Their search is shallower than the one that found the best
 * move, so none is allowed to score above it. */
static bool keep_others(Scorer *scorer, ReviewedMove *move, const MoveList *legal)
{
    const Rules *const rules = scorer->rules;
    const Score most = move->given ? SCORE_INFINITE : scorer->best.score;
    const bool solved =
        position_empties(rules, &move->position) <= scorer->effort->all_solved_empties;
    SearchRequest request = {.limits = solved ? (SearchLimits){0} : scorer->effort->survey,
                             .line_count = SEARCH_ALL_MOVES,
                             .exact_only = solved};
    for (int32_t i = 0; i < legal->count; i++) {
        const Square square = legal->squares[i];
        SearchLine image;
        if (square == scorer->best.moves[0] || square == move->square) {
            continue;
        }
        if (!(scorer->from_book && book_line(scorer, move, square, &image)) &&
            !mirror_line(rules, &move->position, &scorer->best, square, &image) &&
            !mirror_line(rules, &move->position, &scorer->played, square, &image)) {
            set_add(&request.only, square);
        } else if (!keep(move, &image, most)) {
            return false;
        }
    }
    if (set_count(&request.only) == 0) {
        return true;
    }
    const SearchResult result = search(scorer, move, request);
    for (int32_t i = 0; i < result.line_count; i++) {
        if (!keep(move, &result.lines[i], most)) {
            return false;
        }
    }
    return result.line_count > 0;
}

bool scorer_finish(Scorer *scorer, ReviewedMove *move)
{
    MoveList legal;
    position_moves(scorer->rules, &move->position, &legal);
    move->lines = calloc((size_t)int_max(legal.count, 1), sizeof *move->lines);
    if (move->lines == NULL || !keep(move, &scorer->best, SCORE_INFINITE)) {
        return false;
    }
    move->best = move->played = move->lines;
    if (move->square == SQUARE_NONE) {
        return true;
    }
    const bool lost = scorer->best.moves[0] != move->square;
    if ((lost && !keep(move, &scorer->played, SCORE_INFINITE)) ||
        !keep_others(scorer, move, &legal)) {
        return false;
    }
    while (move->played->moves[0] != move->square) {
        move->played++;
    }
    move->best = lost ? move->lines : move->played;
    move->noise =
        reviewed_exactly(move)
            ? 0
            : effort_noise(scorer->rules, int_min(move->best->depth, move->played->depth));
    return true;
}
