#include "book/back_up.h"

#include <math.h>
#include <stdlib.h>

#include "book/moves.h"
#include "book/spread.h"

typedef struct {
    Book *book;
    Spread *spreads;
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

/* The value is counted from the best move's score, so that a sole move hands that on unchanged. */
static Score weigh_moves(const BackUp *pass, const BookNode *node, const BookMoves *list,
                         Spread *out)
{
    const BookMove *const best = &list->moves[0];
    const Spread first = spread_of_move(pass, node, best);
    *out = spread_centred(&first, best->score);
    float gain = 0;
    for (const BookMove *move = best + 1; move < best + list->count; move++) {
        if (!repeats_earlier(list, move)) {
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

static void back_up_node(size_t index, void *context)
{
    BackUp *const pass = context;
    BookNode *const node = &pass->book->owned[index];
    Spread *const spread = &pass->spreads[index];
    BookMoves list;
    book_node_moves(pass->book, node, &list);
    const Score value = list.count > 0 ? weigh_moves(pass, node, &list, spread) : node->value;

    /* Another engine may give a value, and not the move that earns it. */
    const bool move_is_missing =
        list.count == 0 ||
        (!list.all_linked && node->leaf_move == LEAF_NONE && value < node->value);
    if (move_is_missing) {
        *spread = spread_of_score(node->board, node->value, node->draft);
    } else {
        node->value = (int16_t)value;
        node->draft = draft_of_moves(node, &list);
    }
    book_report_turn(pass->watch, BOOK_MERGING, ++pass->visited, pass->book->count);
}

bool book_back_up(Book *book, const BookWatch *watch, Error *error)
{
    BackUp pass = {book, calloc(book->count + 1, sizeof(Spread)), watch, 0};
    const bool ready =
        (pass.spreads != NULL || FAIL_MEMORY(error)) && book_reserve(book, book->count, error);
    if (ready) {
        book_visit(book, CHILDREN_FIRST, back_up_node, &pass);
    }
    free(pass.spreads);
    return ready;
}
