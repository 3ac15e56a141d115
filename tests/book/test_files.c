/* Our own file, Edax's and Egaroucid's. The others' bytes are laid out here, apart from the
 * readers. */
#include "book/fixtures.h"
#include "book/shipped.h"
#include "cli/scratch.h"
#include "eval/shipped.h"
#include "platform/contents.h"

static void append_number(Text *file, size_t bytes, int64_t number)
{
    for (size_t i = 0; i < bytes; i++) {
        text_append_char(file, (char)((uint64_t)number >> 8 * i));
    }
}

static void append_board(Text *file, Board board)
{
    append_number(file, 8, (int64_t)board.player);
    append_number(file, 8, (int64_t)board.opponent);
}

static bool load_bytes(const void *bytes, size_t length, Book *out, Error *error)
{
    scratch_write_bytes("bytes", bytes, length);
    return book_load("bytes", NULL, out, error);
}

static Contents saved_as(const Book *book, const char *path)
{
    Contents file = {0};
    assert_true(book_save(book, weights_shipped(), path, NULL, NULL));
    assert_true(contents_read(path, SIZE_MAX, &file, NULL));
    return file;
}

static void expect_refusal(const void *bytes, size_t length, const char *part)
{
    Book book = {0};
    Error error;
    assert_false(load_bytes(bytes, length, &book, &error));
    assert_int_equal(book.count, 0);
    if (strstr(error.message, part) == NULL) {
        fail_msg("no '%s' in: %s", part, error.message);
    }
}

static void expect_every_cut_refused(const void *bytes, size_t length)
{
    for (size_t cut = 0; cut < length; cut++) {
        expect_refusal(bytes, cut, cut < 8 ? "does not start as a book" : "cut short");
    }
}

static void our_file_comes_back_the_same_and_shows_any_damage(void **state)
{
    (void)state;
    Book book = sample_book();
    Book again = {0};
    Contents file = saved_as(&book, "a.bin");
    uint8_t *const bytes = file.bytes;
    assert_true(book_load("a.bin", NULL, &again, NULL));
    assert_int_equal(again.count, book.count);
    assert_memory_equal(again.nodes, book.nodes, book.count * sizeof(BookNode));

    expect_every_cut_refused(bytes, file.length);
    expect_refusal(bytes, 32 + 24 + 5, "bytes: position 2 of 4, at byte 56: the file is cut short");
    expect_refusal(bytes, file.length + 1, "goes on past the book");
    for (size_t i = 0; i < file.length; i++) {
        bytes[i] ^= 2;
        expect_refusal(bytes, file.length, i == 16 ? "version 3" : i >= 32 ? "position" : "");
        bytes[i] ^= 2;
    }
    contents_release(&file);
    book_release(&book);
    book_release(&again);
}

static void the_linked_book_is_the_sound_file_of_data(void **state)
{
    (void)state;
    const Book linked = book_shipped();
    Book file = {0};
    assert_true(book_load(SOURCE_DIR "/data/book.bin", NULL, &file, NULL));
    assert_null(linked.owned);
    assert_non_null(book_root(&linked));
    assert_int_equal(linked.count, file.count);
    assert_memory_equal(linked.nodes, file.nodes, file.count * sizeof(BookNode));
    book_release(&file);
}

/* `moves` is the links and then the leaf, each a score and a square. */
static void append_edax(Text *file, const char *line, int32_t value, const int8_t moves[],
                        size_t bytes)
{
    append_board(file, board_after_line(line));
    append_board(file, (Board){0, 0});
    for (int32_t i = 0; i < 3; i++) {
        append_number(file, 2, value);
    }
    append_number(file, 1, (int64_t)bytes / 2 - 1);
    append_number(file, 1, 21);
    text_append_bytes(file, (const char *)moves, bytes);
}

static void edaxs_book_keeps_its_values(void **state)
{
    (void)state;
    enum { F6 = 45, D6 = 43, C3 = 18, PASS = 64, NONE = 65 };
    Text file = {0};
    text_append(&file, "XADEKOOB\4\4");
    for (int32_t i = 10; i < 38; i++) {
        text_append_char(&file, 0);
    }
    append_number(&file, 4, 4);
    append_edax(&file, "f5", -1, (const int8_t[]){-1, D6, -2, F6}, 4);
    append_edax(&file, "f5d6", 1, (const int8_t[]){1, C3}, 2);
    append_edax(&file, BLOCKED, -7, (const int8_t[]){-7, PASS}, 2);
    append_edax(&file, WIPE_OUT, -64, (const int8_t[]){-64, NONE}, 2);

    Book book = {0};
    assert_true(load_bytes(file.bytes, file.length, &book, NULL));
    assert_string_equal(moves_after_line(&book, "c4"), "e3 -1.00, c3 -2.00");
    assert_string_equal(moves_after_line(&book, BLOCKED), "pass -7.00");
    assert_int_equal(node_after_line(&book, "f5")->value, -SCORE_DISC);
    assert_int_equal(node_after_line(&book, "f5")->leaf_draft, book_draft(21, SELECTIVITY_73));
    assert_true(book_draft_is_exact(node_after_line(&book, WIPE_OUT)->draft));

    expect_every_cut_refused(file.bytes, file.length);
    file.bytes[42 + 44 + 41] = 0;
    expect_refusal(file.bytes, file.length, "position 2 of 4, at byte 86: a move is illegal");
    file.bytes[8] = 3;
    expect_refusal(file.bytes, file.length, "version 3");
    book_release(&book);
    text_release(&file);
}

/* Holds a file to what Edax takes for granted, and returns its number of records. */
static size_t check_for_edax(const Contents *file, const Book *reread)
{
    const uint8_t *const bytes = file->bytes;
    size_t count = 0;
    for (const uint8_t *record = bytes + 42; record < bytes + file->length; count++) {
        Board board;
        memcpy(&board, record, sizeof board);
        assert_true(key_equal(key_of(board).board, board));
        assert_int_equal(record[39], bytes[18]);
        const int8_t *move = (const int8_t *)record + 40;
        int32_t best = -127;
        for (int32_t i = 0; i < record[38]; i++, move += 2) {
            const Board after = key_after(board, move[1] == 64 ? SQUARE_PASS : (Square)move[1]);
            const BookNode *const child = book_find(reread, key_of(after).board);
            assert_non_null(child);
            assert_int_equal(move[0] * SCORE_DISC, -child->value);
            best = int_max(best, move[0]);
        }
        const int32_t legal = word_count(key_moves(board)) + key_allows(board, SQUARE_PASS);
        assert_int_equal(move[1] == 65, record[38] == legal);
        assert_int_equal((int8_t)record[32], int_max(best, move[0]));
        record = (const uint8_t *)move + 2;
    }
    assert_int_equal(bytes[38], count);
    assert_non_null(book_root(reread));
    return count;
}

static void a_book_for_edax_has_every_leaf_and_every_links_target(void **state)
{
    (void)state;
    const BookDraft deep = book_draft(20, SELECTIVITY_73);
    Book book = {0};
    put_node(&book, "f5d6", "c3", 0.75, deep);
    put_node(&book, "f5", "d6", 0, deep); /* It needs a new leaf, and the start is missing. */
    put_node(&book, "f5f6d3g5h5h4f7", "c5", -40, deep);
    put_node(&book, BLOCKED "--", "e7", 12, deep);
    put_node(&book, WIPE_OUT, NULL, 0, 0);

    Contents file = saved_as(&book, "a.DAT");
    Book reread = {0};
    assert_true(book_load("a.DAT", NULL, &reread, NULL));
    assert_int_equal(check_for_edax(&file, &reread), book.count + 2);
    assert_memory_equal(moves_after_line(&reread, "f5"), "d6 -1.00, f", 11);
    assert_string_equal(moves_after_line(&reread, "f5f6d3g5h5h4f7"), "h6 12.00, c5 -40.00");
    contents_release(&file);
    book_release(&book);
    book_release(&reread);
}

/* Egaroucid has a1 in the highest bit. */
static void append_egaroucid(Text *file, Board board, int32_t value, const char *leaf,
                             int32_t leaf_score)
{
    append_board(file, key_map_board(board, 3));
    append_number(file, 1, value);
    append_number(file, 1, 17);
    append_number(file, 4, 1);
    append_number(file, 1, leaf_score);
    append_number(file, 1, leaf != NULL ? 63 - square_named(leaf) : 125);
    append_number(file, 1, 15);
}

static void egaroucids_book_is_linked_by_playing_each_move(void **state)
{
    (void)state;
    Text file = {0};
    text_append(&file, "DICUORAGE\3");
    append_number(&file, 4, 10);
    append_egaroucid(&file, board_after_line("f5"), 0, "f6", -1);
    append_egaroucid(&file, board_after_line("f5d6"), 0, NULL, -126);
    append_egaroucid(&file, board_after_line("f5f4"), -126, NULL, -126);
    append_egaroucid(&file, (Board){1, 1}, 0, NULL, -126);
    append_egaroucid(&file, board_after_line("f5f6d3g5h5h4f7"), 9, NULL, -126);
    append_egaroucid(&file, board_after_line(BLOCKED "--"), 9, NULL, -126);
    append_egaroucid(&file, board_after_line("e6f4e3f6g5d6e7f5"), 64, NULL, -126);
    append_egaroucid(&file, key_after(board_after_line(WIPE_OUT), SQUARE_PASS), 64, NULL, -126);
    append_egaroucid(&file, board_after_line("f5d6c3"), 0, NULL, -126);
    append_egaroucid(&file, board_after_line("f5d6c3g5"), 10, NULL, -126);

    Book book = {0};
    assert_true(load_bytes(file.bytes, file.length, &book, NULL));
    assert_int_equal(book.count, 8);
    assert_string_equal(moves_after_line(&book, "f5"), "d6 0.00, f6 -1.00");
    assert_string_equal(moves_after_line(&book, "f5f6d3g5h5h4f7"), "h6 9.00");
    assert_string_equal(moves_after_line(&book, "e6f4e3f6g5d6e7f5"), "c5 64.00");

    /* Its only move here is far worse than the position. */
    assert_string_equal(moves_after_line(&book, "f5d6c3"), "");
    expect_every_cut_refused(file.bytes, file.length);
    book_release(&book);
    text_release(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_file_comes_back_the_same_and_shows_any_damage),
        cmocka_unit_test(the_linked_book_is_the_sound_file_of_data),
        cmocka_unit_test(edaxs_book_keeps_its_values),
        cmocka_unit_test(a_book_for_edax_has_every_leaf_and_every_links_target),
        cmocka_unit_test(egaroucids_book_is_linked_by_playing_each_move),
    };
    scratch_enter(BUILD_DIR "/book-files");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
