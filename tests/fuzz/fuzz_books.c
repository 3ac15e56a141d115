/* fuzz_books.c - a book of any format: refused in one line, or safe to use and to write again. */
#include <string.h>

#include "book/back_up.h"
#include "book/file.h"
#include "book/merge.h"
#include "book/shelf.h"
#include "eval/shipped.h"
#include "fuzz/scratch.h"

static void follow_every_line(const Book *book)
{
    static SearchLine line;
    for (size_t i = 0; i < book->count; i++) {
        const Board board = book->nodes[i].board;
        const Position position = key_position(board);
        BookMoves list;
        for (int32_t m = 0; book_moves(book, board, &list) && m < list.count; m++) {
            REQUIRE(key_allows(board, list.moves[m].square));
            REQUIRE(abs(list.moves[m].score) <= BOOK_SCORE_MAX);
            shelf_write_line(book, &position, &list.moves[m], &line);
        }
    }
}

static Book written_and_read(const Book *book, const char *path)
{
    Book again = {0};
    OutputFile *const output = output_open(path, WRITE_WHOLE, NULL, NULL);
    REQUIRE(output != NULL);
    output_take_in(output);
    REQUIRE(book_save(book, weights_shipped(), output, NULL, NULL));
    output_close(output);
    REQUIRE(book_load(path, NULL, &again, NULL));
    return again;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Book book = {0};
    Error error;
    if (!book_read(data, size, &book, &error)) {
        fuzz_require_shown(error.message);
        return 0;
    }
    follow_every_line(&book);

    const Scratch scratch = scratch_enter();
    Book ours = written_and_read(&book, "book.bin");
    /* If the sample is Edax's, this updates it. */
    FILE *const old = fopen("book.dat", "wb");
    REQUIRE(old != NULL && fwrite(data, 1, size, old) == size && fclose(old) == 0);
    Book edaxs = written_and_read(&book, "book.dat");
    scratch_leave(&scratch);
    REQUIRE(ours.count == book.count && book_root(&edaxs) != NULL);
    REQUIRE(book.count == 0 || memcmp(ours.nodes, book.nodes, book.count * sizeof(BookNode)) == 0);

    Book ceilings = {0};
    REQUIRE(book_merge(&book, &edaxs, &ceilings, NULL, NULL) &&
            book_back_up(&book, &ceilings, NULL, NULL));
    follow_every_line(&book);
    book_release(&book);
    book_release(&ours);
    book_release(&edaxs);
    return 0;
}
