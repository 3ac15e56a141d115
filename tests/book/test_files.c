/* Our own file, Edax's and Egaroucid's. The others' bytes are laid out here, apart from the
 * readers. */
#include "book/fixtures.h"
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
    save_book(book, weights_shipped(), path);
    assert_true(contents_read(path, SIZE_MAX, &file, NULL));
    return file;
}

static void expect_refusal(const void *bytes, size_t length, const char *part)
{
    Book book = {0};
    Error error;
    assert_false(load_bytes(bytes, length, &book, &error));
    assert_false(book_read(bytes, length, &book, NULL));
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

static Text edax_header(int32_t level, int32_t count)
{
    Text file = {0};
    text_append(&file, "XADEKOOB\4\6");
    append_number(&file, 8, 2024);
    const int32_t settings[] = {level, 1, 3, 1, 0, count};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        append_number(&file, 4, settings[i]);
    }
    return file;
}

static void edaxs_book_keeps_its_values(void **state)
{
    (void)state;
    enum { F6 = 45, D6 = 43, C3 = 18, PASS = 64, NONE = 65 };
    Text file = edax_header(21, 4);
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
    assert_int_equal(bytes[38] + 256 * bytes[39], count);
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

static void a_book_for_edax_is_plain_negamax_and_keeps_deep_scores(void **state)
{
    (void)state;
    Random random = random_from_seed(5);
    for (int32_t trial = 0; trial < 20; trial++) {
        Book book = random_book(key_start(), 1, 10, &random);
        Book hasty = random_book(key_start(), 1, 3, &random);
        merge_into(&book, &hasty);
        (void)remove("random.dat");
        Contents file = saved_as(&book, "random.dat");
        Book reread = {0};
        assert_true(book_read(file.bytes, file.length, &reread, NULL));
        assert_int_equal(check_for_edax(&file, &reread), book.count);
        contents_release(&file);
        book_release(&book);
        book_release(&hasty);
        book_release(&reread);
    }
    Book book = sample_book();
    Book hasty = {0};
    Book reread = {0};
    put_node(&hasty, "f5f4e3", "f6", 9, book_draft(4, SELECTIVITY_73));
    put_node(&hasty, "f5f4", "d3", -12, book_draft(4, SELECTIVITY_73));
    merge_into(&book, &hasty);
    save_book(&book, weights_shipped(), "pinned.dat");
    assert_true(book_load("pinned.dat", NULL, &reread, NULL));
    assert_string_equal(moves_after_line(&reread, "f5"), "f6 3.00, d6 1.00, f4 -20.00");
    book_release(&book);
    book_release(&hasty);
    book_release(&reread);
}

/* The same as append_edax(), turned as Edax stores it, with counts and bounds. Returns where. */
static size_t append_counted(Text *file, const char *line, int32_t value, const char *link,
                             const char *leaf, int32_t leaf_score, int32_t lower, int32_t upper)
{
    const size_t start = file->length;
    const Key key = key_of(board_after_line(line));
    append_board(file, key.board);
    append_number(file, 4, lower == upper);
    append_number(file, 8, 0);
    append_number(file, 4, 77);
    append_number(file, 2, value);
    append_number(file, 2, lower);
    append_number(file, 2, upper);
    append_number(file, 1, link != NULL);
    append_number(file, 1, 56);
    if (link != NULL) {
        append_number(file, 1, value);
        append_number(file, 1, key_map_move(square_named(link), key.symmetry));
    }
    append_number(file, 1, leaf_score);
    append_number(file, 1, leaf != NULL ? key_map_move(square_named(leaf), key.symmetry) : 65);
    return start;
}

static bool holds_bytes(const Contents *file, const char *bytes, size_t length)
{
    for (size_t at = 0; at + length <= file->length; at++) {
        if (memcmp((const char *)file->bytes + at, bytes, length) == 0) {
            return true;
        }
    }
    return false;
}

#define SOLVED "f5d6c3d3c4f4f6f3e6e7" /* Level 56 solves its 50 empties. */

static void an_edax_book_that_is_added_to_keeps_what_it_held(void **state)
{
    (void)state;
    Text old = edax_header(56, 4);
    (void)append_counted(&old, "f5", 1, "d6", "f6", -2, -1, 3);
    const size_t untouched = append_counted(&old, "f5d6", -1, NULL, "c3", -1, -4, 2);
    const size_t unscored = append_counted(&old, "f5f4e3", -127, NULL, NULL, -127, -127, 127);
    (void)append_counted(&old, SOLVED, 6, NULL, "d7", 6, 6, 6);
    scratch_write_bytes("old.dat", old.bytes, old.length);
    Book book = {0};
    Book hasty = {0};
    assert_true(book_load("old.dat", NULL, &book, NULL));
    assert_true(book_proves_move(&book, board_after_line(SOLVED)));
    put_node(&hasty, "f5f6", "e6", -9, book_draft(4, SELECTIVITY_73));
    put_node(&hasty, SOLVED, "f7", 30, book_draft(4, SELECTIVITY_73));
    merge_into(&book, &hasty);

    Contents file = saved_as(&book, "old.dat");
    Book reread = {0};
    assert_memory_equal(file.bytes, old.bytes, 38);
    assert_true(holds_bytes(&file, old.bytes + untouched, 42));
    assert_true(holds_bytes(&file, old.bytes + unscored, 42));
    assert_true(holds_bytes(&file, old.bytes + unscored + 42, 42));
    assert_true(book_read(file.bytes, file.length, &reread, NULL));
    assert_memory_equal(moves_after_line(&reread, "f5"), "d6 1.00, f6 -2.00, f4", 21);
    assert_int_equal(book_draft_depth(node_after_line(&reread, "f5f6")->leaf_draft), 4);
    contents_release(&file);
    book_release(&book);
    book_release(&hasty);
    book_release(&reread);
    text_release(&old);
}

static void edax_is_told_of_a_proof_and_of_nothing_less(void **state)
{
    (void)state;
    Book book = {0};
    Book reread = {0};
    put_node(&book, "f5", "d6", 0, book_draft(59, SELECTIVITY_99));
    put_node(&book, "f5d6", "c3", 0, book_draft(58, SELECTIVITY_99));
    put_node(&book, SOLVED, "d7", 6, book_draft(50, SELECTIVITY_99));
    put_node(&book, "f5f6", "e6", 2, book_draft(58, SELECTIVITY_NONE));
    save_book(&book, weights_shipped(), "proofs.dat");
    assert_true(book_load("proofs.dat", NULL, &reread, NULL));
    assert_true(book_proves_move(&reread, board_after_line("f5f6")));
    assert_false(book_proves_move(&reread, board_after_line(SOLVED)));
    book_release(&book);
    book_release(&reread);
}

static void egaroucids_export_for_edax_is_read_without_its_fillers(void **state)
{
    (void)state;
    Text file = edax_header(21, 2);
    (void)append_counted(&file, "f5", 0, "d6", NULL, -126, -64, 64);
    const size_t filler = append_counted(&file, "f5d6", 0, NULL, "c7", 0, -64, 64);
    scratch_write_bytes("export.dat", file.bytes, file.length);
    Book book = {0};
    assert_true(book_load("export.dat", NULL, &book, NULL));
    assert_string_equal(moves_after_line(&book, "f5"), "d6 0.00");
    assert_string_equal(moves_after_line(&book, "f5d6"), "");

    Contents again = saved_as(&book, "export.dat");
    assert_true(holds_bytes(&again, file.bytes + filler, 42));
    contents_release(&again);
    book_release(&book);
    text_release(&file);
}

/* It was written by `book add` of version 0.2, which printed the same figures. */
static void a_released_book_opens_whole(void **state)
{
    (void)state;
    Contents file = {0};
    Book book = {0};
    assert_true(contents_read(SOURCE_DIR "/tests/book/book-1.bin", SIZE_MAX, &file, NULL) &&
                book_read(file.bytes, file.length, &book, NULL));
    assert_int_equal(book.count, 22);
    assert_string_equal(moves_after_line(&book, "f5"), "f6 -1.25, d6 -1.53, f4 -7.69");
    assert_string_equal(moves_after_line(&book, BLOCKED), "pass -11.28");
    assert_true(book_proves_move(&book, board_after_line("e6f4e3f6g5d6e7f5")));
    assert_memory_equal(book.nodes, (const char *)file.bytes + 32, book.count * sizeof(BookNode));
    contents_release(&file);
    book_release(&book);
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
    assert_string_equal(moves_after_line(&book, "f5"), "d6 0.00"); /* Without the leaf. */
    assert_string_equal(moves_after_line(&book, "f5f6d3g5h5h4f7"), "h6 9.00");
    assert_string_equal(moves_after_line(&book, "e6f4e3f6g5d6e7f5"), "c5 64.00");

    /* Its only move here is far worse than the position. */
    assert_string_equal(moves_after_line(&book, "f5d6c3"), "");

    /* The leaves that Edax needs are not played when the book comes back. */
    Contents converted = saved_as(&book, "converted.dat");
    Book reread = {0};
    assert_true(book_read(converted.bytes, converted.length, &reread, NULL));
    (void)check_for_edax(&converted, &reread);
    assert_string_equal(moves_after_line(&reread, "f5d6c3"), "");
    assert_string_equal(moves_after_line(&reread, "f5d6c3g5"), "");
    contents_release(&converted);
    book_release(&reread);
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
        cmocka_unit_test(a_book_for_edax_is_plain_negamax_and_keeps_deep_scores),
        cmocka_unit_test(an_edax_book_that_is_added_to_keeps_what_it_held),
        cmocka_unit_test(edax_is_told_of_a_proof_and_of_nothing_less),
        cmocka_unit_test(egaroucids_export_for_edax_is_read_without_its_fillers),
        cmocka_unit_test(a_released_book_opens_whole),
        cmocka_unit_test(egaroucids_book_is_linked_by_playing_each_move),
    };
    scratch_enter(BUILD_DIR "/book-files");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
