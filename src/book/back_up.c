#include "book/back_up.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "book/moves.h"
#include "book/spread.h"

/* A line counts for at most this many times the depth at which the moves beside it were searched.
 * Otherwise a whole game of hasty moves would pass for a search to the end. */
enum { LINE_DEPTH_RATIO = 2 };

/* A rival that was searched this many times less deeply than the best move adds nothing to the
 * value. Its wide error says only that it was hardly searched. */
enum { RIVAL_DEPTH_RATIO = 3 };

typedef struct {
    Book *book;
    const Book *ceilings;
    Spread *spreads;
    BookDraft *trusted; /* Each position's draft, as LINE_DEPTH_RATIO limits it. */
    const BookWatch *watch;
    size_t visited;
} BackUp;

static Spread spread_of_move(const BackUp *pass, const BookNode *node, const BookMove *move)
{
    if (move->child == NULL) {
        return spread_of_score(node->board, move->score, move->draft);
    }
    const Spread *const child = &pass->spreads[move->child - pass->book->nodes];
    return move->skips_pass ? *child : spread_negated(child);
}

static BookDraft trusted_of_move(const BackUp *pass, const BookMove *move)
{
    return move->child == NULL ? move->draft
                               : book_draft_plus(pass->trusted[move->child - pass->book->nodes],
                                                 move->square != SQUARE_PASS);
}

/* Moves that mirror each other share one error, so only the first of them counts. */
static bool repeats_earlier(const BookMoves *list, const BookMove *move)
{
    for (const BookMove *earlier = list->moves; earlier < move; earlier++) {
        if (earlier->child == move->child) {
            return true;
        }
    }
    return false;
}

/* Returns the best move's score, plus what the other moves may gain by turning out better. */
static Score weigh_moves(const BackUp *pass, const BookNode *node, const BookMoves *list,
                         Spread *out)
{
    const BookMove *const best = &list->moves[0];
    const Spread first = spread_of_move(pass, node, best);
    *out = spread_centred(&first, best->score);
    float gain = 0;
    for (const BookMove *move = best + 1; move < best + list->count; move++) {
        if (!repeats_earlier(list, move) &&
            RIVAL_DEPTH_RATIO * trusted_of_move(pass, move) >= trusted_of_move(pass, best)) {
            const Spread rival = spread_of_move(pass, node, move);
            gain += spread_take_better(out, &rival);
        }
    }
    return int_min(best->score + (Score)lroundf(gain), BOOK_SCORE_MAX);
}

static bool moves_prove_value(const BookMoves *list)
{
    bool all_exact = !book_moves_lack_leaf(list);
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (book_draft_is_exact(move->draft) && move->score == BOOK_SCORE_MAX) {
            return true;
        }
        all_exact = all_exact && book_draft_is_exact(move->draft);
    }
    return all_exact;
}

static BookDraft draft_of_moves(const BookNode *node, const BookMoves *list)
{
    if (moves_prove_value(list)) {
        return book_draft(key_empties(node->board), SELECTIVITY_NONE);
    }
    const BookDraft best = list->moves[0].draft;
    return book_draft_is_exact(best) ? book_draft(book_draft_depth(best), SELECTIVITY_73) : best;
}

static BookDraft trusted_draft(const BackUp *pass, const BookMoves *list, BookDraft draft)
{
    if (book_draft_is_exact(draft)) {
        return draft;
    }
    const int32_t trusted = int_min(draft, trusted_of_move(pass, &list->moves[0]));
    if (list->leaf == NULL) {
        return (BookDraft)trusted;
    }
    /* A pinned link was once the leaf, so its search also covered the other moves, and it may have
     * been deeper than the present leaf's. */
    int32_t beside = list->leaf->draft;
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (move->child != NULL && (move->child->effort & NODE_PINNED) != 0) {
            beside = int_max(beside, move->draft);
        }
    }
    return (BookDraft)int_min(trusted, LINE_DEPTH_RATIO * beside);
}

/* Sets the node's value from its moves, and returns true. Returns false if the value that it has
 * must stay: it is pinned by a deeper search, or comes from a move that the book lacks. */
static bool take_value_of_moves(const BackUp *pass, size_t index)
{
    BookNode *const node = &pass->book->owned[index];
    BookMoves list;
    book_node_moves(pass->book, node, &list);
    if (list.count == 0) {
        return false;
    }
    const Score value = weigh_moves(pass, node, &list, &pass->spreads[index]);
    assert(abs(value) <= BOOK_SCORE_MAX);
    const BookDraft draft = draft_of_moves(node, &list);
    const BookDraft trusted = trusted_draft(pass, &list, draft);
    const bool is_refuted =
        book_draft_is_exact(list.moves[0].draft) && list.moves[0].score > node->value;
    if (node_is_pinned(node) && trusted < node->draft && !is_refuted) {
        node->effort |= NODE_PINNED;
        return false;
    }
    /* Another engine's book may have a position's value without the move that achieves it. */
    if (!list.all_linked && node->leaf_move == LEAF_NONE && value < node->value) {
        return false;
    }
    node->value = (int16_t)value;
    node->draft = draft;
    node->effort &= (uint8_t)~NODE_PINNED;
    pass->trusted[index] = trusted;
    return true;
}

/* A ceiling is the most that a parent's earlier search allows the move to this node to score
 * (merge.h). Pins the value if it exceeds any parent's ceiling, and returns whether it did. */
static bool enforce_ceilings(const BackUp *pass, size_t index)
{
    BookNode *const node = &pass->book->owned[index];
    const BookNode *const first = pass->ceilings->nodes;
    const BookNode *ceiling = book_find(pass->ceilings, node->board);
    if (ceiling == NULL) {
        return false;
    }
    while (ceiling > first && key_equal(ceiling[-1].board, node->board)) {
        ceiling--;
    }
    const Score before = node->value;
    for (; ceiling < first + pass->ceilings->count && key_equal(ceiling->board, node->board);
         ceiling++) {
        const int32_t sign = ceiling->leaf_move == LEAF_PASS ? 1 : -1;
        const Score score =
            book_score_under(sign * before, pass->trusted[index], ceiling->value, ceiling->draft);
        if (score < sign * before && score < sign * node->value) {
            node->value = (int16_t)(sign * score);
            /* Even a proved ceiling does not prove the value. */
            node->draft = (BookDraft)(ceiling->draft - book_draft_is_exact(ceiling->draft));
            node->effort |= NODE_PINNED;
        }
    }
    return node->value != before;
}

static void back_up_node(size_t index, void *context)
{
    BackUp *const pass = context;
    const BookNode *const node = &pass->book->nodes[index];
    const bool from_moves = take_value_of_moves(pass, index);
    if (!from_moves) {
        pass->trusted[index] = node->draft;
    }
    if (enforce_ceilings(pass, index) || !from_moves) {
        pass->trusted[index] = node->draft;
        pass->spreads[index] = spread_of_score(node->board, node->value, node->draft);
    }
    book_report_turn(pass->watch, BOOK_MERGING, ++pass->visited, pass->book->count);
}

bool book_back_up(Book *book, Book *ceilings, const BookWatch *watch, Error *error)
{
    Book none = {0};
    Book *const listed = ceilings != NULL ? ceilings : &none;
    BackUp pass = {.book = book,
                   .ceilings = listed,
                   .spreads = calloc(book->count + 1, sizeof(Spread)),
                   .trusted = calloc(book->count + 1, sizeof(BookDraft)),
                   .watch = watch};
    const bool ready = ((pass.spreads != NULL && pass.trusted != NULL) || FAIL_MEMORY(error)) &&
                       book_reserve(book, book->count, error);
    if (ready) {
        book_sort_all(listed);
        book_visit(book, CHILDREN_FIRST, back_up_node, &pass);
        book_release(listed);
    }
    free(pass.spreads);
    free(pass.trusted);
    return ready;
}
