#include "book/formats/egaroucid.h"

enum { VERSION = 3 };

/* Where the fields start. Those of the header count from the end of INPUT_MAGIC_BYTES. */
enum { HEADER_MAGIC_END, HEADER_VERSION, HEADER_COUNT, HEADER_BYTES = 6 };
enum {
    AT_PLAYER = 0,
    AT_OPPONENT = 8,
    AT_VALUE = 16,
    AT_LEVEL = 17,
    RECORD_BYTES = 25,
};

/* Real books have records with no value or an impossible board. Egaroucid skips them, as we do. */
static bool read_record(BookInput *input, Book *book)
{
    uint8_t bytes[RECORD_BYTES];
    input_begin_record(input);
    if (!input_read(input, bytes, sizeof bytes)) {
        return false;
    }
    const Board board = {input_unsigned(bytes + AT_PLAYER, 8),
                         input_unsigned(bytes + AT_OPPONENT, 8)};
    const ForeignRecord record = {
        .board = board,
        .value = input_signed(bytes + AT_VALUE, 1),
        .draft = book_draft(int_min(input_signed(bytes + AT_LEVEL, 1), key_empties(board)),
                            SELECTIVITY_73),
        .is_pinned = true,
        .leaf = SQUARE_NONE};
    return (board.player & board.opponent) != 0 || !input_is_score(record.value) ||
           input_add(input, &record, book);
}

bool egaroucid_read(BookInput *input, Book *book)
{
    uint8_t header[HEADER_BYTES];
    if (!input_read(input, header, sizeof header)) {
        return false;
    }
    if (header[HEADER_MAGIC_END] != (uint8_t)EGAROUCID_MAGIC[INPUT_MAGIC_BYTES]) {
        return input_fail(input, "its first word is damaged");
    }
    if (!input_check_version(input, header[HEADER_VERSION], VERSION)) {
        return false;
    }
    input->stated_count = input_unsigned(header + HEADER_COUNT, 4);
    while (input->record < input->stated_count) {
        if (!read_record(input, book)) {
            return false;
        }
    }
    if (input_has_more(input)) {
        input_begin_record(input);
        return input_fail(input, "the file goes on past the book");
    }
    book_sort(book);
    return true;
}
