/* fixtures.h - small books made by hand, so that no test depends on the shipped one. */
#ifndef OUTFLANK_TESTS_BOOK_FIXTURES_H
#define OUTFLANK_TESTS_BOOK_FIXTURES_H

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "book/back_up.h"
#include "book/file.h"
#include "book/merge.h"
#include "book/moves.h"
#include "record/notation.h"
#include "testing.h"

/* After this, Black must pass. */
#define BLOCKED "f5f6d3g5h5h4f7h6"
#define WIPE_OUT "e6f4e3f6g5d6e7f5c5"

/* "--" is a pass. */
static inline Square square_named(const char *name)
{
    return name[0] == '-' ? SQUARE_PASS : square_at(8, name[0] - 'a', name[1] - '1');
}

static inline Board board_after_line(const char *line)
{
    Board board = key_start();
    for (; *line != '\0'; line += 2) {
        assert_true(key_allows(board, square_named(line)));
        board = key_after(board, square_named(line));
    }
    return board;
}

/* `leaf` may be NULL. */
/* It leaves 14 empty squares. */
#define ENDING                                                                                     \
    "f5d6c5f4e3c6d3f6e6d7g3c4b4f3b5e2g5g4g6h4h5h3d2a3a4b3f7f2c3c1c2a6a5b6h2f8f1e1d8c8e8e7b7c7g7h8"

static inline void put_node(Book *book, const char *line, const char *leaf, double discs,
                            BookDraft draft)
{
    const Key key = key_of(board_after_line(line));
    BookNode node = node_create(key.board);
    if (leaf != NULL) {
        assert_true(key_allows(board_after_line(line), square_named(leaf)));
        node_set_leaf(&node, key_map_move(square_named(leaf), key.symmetry),
                      (Score)(discs * SCORE_DISC), draft);
    }
    assert_true(book_insert(book, &(Book){.nodes = &node, .count = 1}, NULL) &&
                book_back_up(book, NULL, NULL, NULL));
}

static inline const BookNode *node_after_line(const Book *book, const char *line)
{
    const BookNode *const node = book_find(book, key_of(board_after_line(line)).board);
    assert_non_null(node);
    return node;
}

/* Returns "d6 -1.00, f6 -2.00", until the next call. */
static inline const char *moves_after_line(const Book *book, const char *line)
{
    static char text[512];
    BookMoves list;
    size_t length = 0;
    text[0] = '\0';
    for (int32_t i = 0; book_moves(book, board_after_line(line), &list) && i < list.count; i++) {
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s %.2f",
                                   i > 0 ? ", " : "", notation_square(8, list.moves[i].square).text,
                                   score_in_discs(list.moves[i].score));
    }
    return text;
}

/* Its scores are so sure, and so far apart, that they back up as in plain negamax. After f5, White
 * has f6 +3, d6 +1 and f4 -20. */
static inline Book sample_book(void)
{
    const BookDraft deep = book_draft(58, SELECTIVITY_99);
    Book book = {0};
    put_node(&book, "", NULL, 0, 0);
    put_node(&book, "f5", "f4", -20, deep);
    put_node(&book, "f5d6", "c5", -1, deep);
    put_node(&book, "f5f6", "e6", -3, deep);
    return book;
}

/* Returns one of the first few of `moves`, so that random books overlap; or a pass. */
static inline Square random_square(Bits moves, Random *random)
{
    for (uint32_t skip = random_below(random, 3); skip > 0 && word_count(moves) > 1; skip--) {
        moves &= moves - 1;
    }
    return moves != 0 ? (Square)word_lowest(moves) : SQUARE_PASS;
}

/* Some lines from `start`, whose leaves have random scores and depths. */
static inline Book random_book(Board start, int32_t least_depth, int32_t most_depth, Random *random)
{
    Book book = {0};
    for (int32_t line = 0; line < 40; line++) {
        Board board = start;
        for (uint32_t plies = 1 + random_below(random, 6); plies > 0; plies--) {
            const BookNode node = node_create(key_of(board).board);
            assert_true(book_append(&book, &node, NULL));
            if (key_is_over(board)) {
                break;
            }
            board = key_after(board, random_square(key_moves(board), random));
        }
    }
    book_sort(&book);
    for (BookNode *node = book.owned; node < book.owned + book.count; node++) {
        BookMoves list;
        book_node_moves(&book, node, &list);
        const int32_t depth =
            least_depth + (int32_t)random_below(random, (uint32_t)(most_depth - least_depth + 1));
        if (!list.all_linked) {
            node_set_leaf(node, random_square(list.unlinked, random),
                          (Score)random_below(random, 20 * SCORE_DISC) - 10 * SCORE_DISC,
                          book_draft(int_min(depth, key_empties(node->board)), SELECTIVITY_73));
        }
    }
    assert_true(book_back_up(&book, NULL, NULL, NULL));
    return book;
}

/* Merges a copy of `other`. */
static inline void merge_into(Book *book, const Book *other)
{
    Book copy = {.nodes = other->nodes, .count = other->count};
    Book ceilings = {0};
    assert_true(book_merge(book, &copy, &ceilings, NULL, NULL) &&
                book_back_up(book, &ceilings, NULL, NULL));
    book_release(&copy);
}

/* Any old file counts as taken in. */
static inline void save_book(const Book *book, const Weights *weights, const char *path)
{
    OutputFile *const output = output_open(path, WRITE_WHOLE, NULL, NULL);
    assert_non_null(output);
    output_take_in(output);
    assert_true(book_save(book, weights, output, NULL, NULL));
    output_close(output);
}

static inline void save_sample_book(const char *path)
{
    Book book = sample_book();
    save_book(&book, NULL, path);
    book_release(&book);
}

#endif
