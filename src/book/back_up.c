#include "book/back_up.h"

#include <math.h>
#include <stdlib.h>

#include "book/moves.h"

/* A search's sigma is SIGMA_SCALE / (depth + SIGMA_KNEE): the review's measured noise in a
 * difference of two scores, over the root of two. */
enum { SIGMA_SCALE = 25 * SCORE_DISC, SIGMA_KNEE = 7 };

/* With this slope, the logistic curve is close to the normal distribution. */
static const double LOGISTIC_SLOPE = 1.7;

typedef struct {
    Book *book;
    float *variances; /* Of the values. */
    const BookWatch *watch;
    size_t visited;
} BackUp;

static double search_variance(BookDraft draft)
{
    const double sigma = (double)SIGMA_SCALE / (book_draft_depth(draft) + SIGMA_KNEE);
    return book_draft_is_exact(draft) ? 0 : sigma * sigma;
}

static double variance_of(const BackUp *pass, const BookMove *move)
{
    return move->child != NULL ? (double)pass->variances[move->child - pass->book->nodes]
                               : search_variance(move->draft);
}

/* Returns the odds that `move` is really better than `best`. */
static double odds_against(const BackUp *pass, const BookMove *best, const BookMove *move)
{
    const double sigma = sqrt(variance_of(pass, best) + variance_of(pass, move));
    return move == best ? 1
           : sigma > 0  ? exp(LOGISTIC_SLOPE * (move->score - best->score) / sigma)
                        : 0;
}

/* Mirror images are one move, with one error. */
static bool repeats_earlier(const BookMoves *list, const BookMove *move)
{
    for (const BookMove *earlier = list->moves; earlier < move; earlier++) {
        if (earlier->child == move->child) {
            return true;
        }
    }
    return false;
}

static void weigh_moves(BackUp *pass, size_t index, const BookMoves *list)
{
    const BookMove *const best = &list->moves[0];
    double weights = 0;
    double sum = 0;
    double variance = 0;
    Score proved = -BOOK_SCORE_MAX;
    bool all_exact = !book_moves_lack_leaf(list);
    for (const BookMove *move = best; move < best + list->count; move++) {
        const double weight = repeats_earlier(list, move) ? 0 : odds_against(pass, best, move);
        weights += weight;
        sum += weight * move->score;
        variance += weight * weight * variance_of(pass, move);
        if (book_draft_is_exact(move->draft)) {
            proved = int_max(proved, move->score);
        } else {
            all_exact = false;
        }
    }
    BookNode *const node = &pass->book->owned[index];
    const bool exact = all_exact || proved == BOOK_SCORE_MAX;
    const bool has_rival = !exact && book_draft_is_exact(best->draft);
    node->value = (int16_t)int_max((Score)lround(sum / weights), proved);
    node->draft = exact       ? book_draft(key_empties(node->board), CERTAINTY_EXACT)
                  : has_rival ? book_draft(book_draft_depth(best->draft), CERTAINTY_73)
                              : best->draft;
    pass->variances[index] = exact ? 0 : (float)(variance / (weights * weights));
}

static void back_up_node(size_t index, void *context)
{
    BackUp *const pass = context;
    const BookNode *const node = &pass->book->nodes[index];
    BookMoves list;
    book_node_moves(pass->book, node, &list);

    /* Another engine may give a value, and not the move that earns it. */
    const bool move_is_missing =
        list.count == 0 ||
        (!list.all_linked && node->leaf_move == LEAF_NONE && list.moves[0].score < node->value);
    if (move_is_missing) {
        pass->variances[index] = (float)search_variance(node->draft);
    } else {
        weigh_moves(pass, index, &list);
    }
    book_report_turn(pass->watch, BOOK_MERGING, ++pass->visited, pass->book->count);
}

bool book_back_up(Book *book, const BookWatch *watch, Error *error)
{
    BackUp pass = {book, calloc(book->count + 1, sizeof(float)), watch, 0};
    const bool ready =
        (pass.variances != NULL || FAIL_MEMORY(error)) && book_reserve(book, book->count, error);
    if (ready) {
        book_visit(book, CHILDREN_FIRST, back_up_node, &pass);
    }
    free(pass.variances);
    return ready;
}
