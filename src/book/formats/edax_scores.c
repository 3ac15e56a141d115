#include "book/formats/edax_scores.h"

#include <assert.h>
#include <math.h>

enum {
    FILLER_DEPTH = 2, /* For a leaf that is kept below the links, and so is never played. */
    MISSING_MOVE_DEPTH = 4,
};

static int8_t whole_discs(Score score)
{
    return (int8_t)lround(score_in_discs(score));
}

static int32_t best_link(const EdaxScores *scores, const BookMoves *list)
{
    int32_t best = EDAX_NO_SCORE;
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        assert(!move->skips_pass);
        best = move->child != NULL ? int_max(best, -edax_row_after(scores, move)->value) : best;
    }
    return best;
}

/* The reader leaves a filler out, but it must stay in the file that it came from. */
static bool keep_old_filler(const EdaxScores *scores, const BookNode *node, const BookMoves *list,
                            EdaxRow *row)
{
    if (row->offset == 0) {
        return false;
    }
    const uint8_t *const record = scores->old.bytes + row->offset;
    const uint8_t *const leaf = edax_leaf_of(record);
    if (!edax_has_filler(record) || !key_equal(edax_board(record), node->board) ||
        !input_is_score(input_signed(leaf, 1)) || leaf[1] >= KEY_SQUARES ||
        (list->unlinked & bits_of(leaf[1])) == 0) {
        return false;
    }
    row->leaf_score = (int8_t)input_signed(leaf, 1);
    row->leaf_move = leaf[1];
    row->is_filler = true;
    return true;
}

static void search_for_leaf(EdaxScores *scores, const BookNode *node, const BookMoves *list,
                            EdaxRow *row)
{
    const bool is_missing_move = book_moves_fall_short(list, node);
    const SearchRequest request = {.rules = key_rules(),
                                   .position = key_position(node->board),
                                   .limits.depth =
                                       is_missing_move ? MISSING_MOVE_DEPTH : FILLER_DEPTH,
                                   .only = {{list->unlinked}}};
    const SearchResult result = searcher_run(scores->searcher, &request);
    if (result.line_count == 0) {
        scores->out_of_memory = true;
        return;
    }
    const SearchLine *const line = &result.lines[0];
    const Score below_links = (best_link(scores, list) - 1) * SCORE_DISC;
    BookNode found = *node;
    node_set_leaf(&found, line->moves[0],
                  is_missing_move ? node->value : int_min(line->score, below_links), 0);
    row->leaf_score = whole_discs(found.leaf_score);
    row->leaf_move = found.leaf_move;
    row->is_filler = is_missing_move;
}

static void choose_leaf(EdaxScores *scores, const BookNode *node, const BookMoves *list,
                        EdaxRow *row)
{
    row->has_leaf = true;
    row->leaf_move = list->leaf != NULL ? node->leaf_move : LEAF_NONE;
    row->leaf_score = EDAX_NO_SCORE;
    if (list->leaf != NULL) {
        row->leaf_score = whole_discs(node->leaf_score);
    } else if (key_is_over(node->board)) {
        row->leaf_score = whole_discs(node->value);
    } else if (!list->all_linked && !keep_old_filler(scores, node, list, row)) {
        search_for_leaf(scores, node, list, row);
    }
}

void edax_score_node(EdaxScores *scores, size_t index, BookMoves *list)
{
    const BookNode *const node = &scores->book->nodes[index];
    EdaxRow *const row = &scores->rows[index];
    book_node_moves(scores->book, node, list);
    if (!row->has_leaf) {
        choose_leaf(scores, node, list, row);
    }
    row->value = (int8_t)int_max(best_link(scores, list), row->leaf_score);
}

static void score_node(size_t index, void *context)
{
    BookMoves list;
    edax_score_node(context, index, &list);
}

/* The best moves get the target as their score, and the others stay below it. */
static int8_t score_for_target(const EdaxRow *row, int32_t score)
{
    const int32_t below = int_max(row->target - 1, -KEY_SQUARES);
    return (int8_t)(score == row->value ? row->target : int_min(score, below));
}

static void meet_target(size_t index, void *context)
{
    const EdaxScores *const scores = context;
    const BookNode *const node = &scores->book->nodes[index];
    EdaxRow *const row = &scores->rows[index];
    const bool is_pinned = (node->effort & NODE_PINNED) != 0;
    if (is_pinned && node->leaf_move != LEAF_NONE && node->draft >= row->target_draft) {
        row->target = whole_discs(node->value);
        row->target_draft = node->draft;
    }
    /* What is known as deeply as the pin must not be changed. */
    if (row->target == row->value || row->target_draft <= node->leaf_draft ||
        (!is_pinned && book_draft_is_exact(node->draft))) {
        return;
    }
    BookMoves list;
    book_node_moves(scores->book, node, &list);
    for (const BookMove *move = list.moves; move < list.moves + list.count; move++) {
        const BookDraft draft = book_draft_plus(row->target_draft, -1);
        EdaxRow *const child = move->child != NULL ? edax_row_after(scores, move) : NULL;
        if (child != NULL && draft > child->target_draft &&
            score_for_target(row, -child->value) != -child->value) {
            child->target = (int8_t)-score_for_target(row, -child->value);
            child->target_draft = draft;
        }
    }
    if (row->leaf_move != LEAF_NONE) {
        row->leaf_score = score_for_target(row, row->leaf_score);
    }
}

void edax_honour_pins(EdaxScores *scores)
{
    const Book *const book = scores->book;
    for (size_t i = 0; i < book->count; i++) {
        if ((book->nodes[i].effort & NODE_PINNED) != 0 && book->nodes[i].leaf_move != LEAF_NONE) {
            book_visit(book, CHILDREN_FIRST, score_node, scores);
            book_visit(book, PARENTS_FIRST, meet_target, scores);
            return;
        }
    }
}
