#include "book/formats/egaroucid.h"

enum { VERSION = 3 };

/* Where the fields start. Those of the header count from the end of INPUT_MAGIC_BYTES. */
enum { HEADER_MAGIC_END, HEADER_VERSION, HEADER_COUNT, HEADER_BYTES = 6 };
enum {
    AT_PLAYER = 0,
    AT_OPPONENT = 8,
    AT_VALUE = 16,
    AT_LEVEL = 17,
    AT_LEAF_SCORE = 22,
    AT_LEAF_MOVE = 23,
    AT_LEAF_LEVEL = 24,
    RECORD_BYTES = 25,
};

/* Egaroucid itself passes over records with no value or no possible board, so books have them. */
static bool read_record(BookInput *input, Book *book)
{
    uint8_t bytes[RECORD_BYTES];
    input_begin_record(input);
    if (!input_read(input, bytes, sizeof bytes)) {
        return false;
    }
    ForeignRecord record = {
        .board = {input_unsigned(bytes + AT_PLAYER, 8), input_unsigned(bytes + AT_OPPONENT, 8)},
        .value = input_signed(bytes + AT_VALUE, 1),
        .level = input_signed(bytes + AT_LEVEL, 1),
        .leaf = input_move(bytes[AT_LEAF_MOVE]),
        .leaf_score = input_signed(bytes + AT_LEAF_SCORE, 1),
        .leaf_level = input_signed(bytes + AT_LEAF_LEVEL, 1)};
    if ((record.board.player & record.board.opponent) != 0 || !input_is_score(record.value)) {
        return true;
    }
    if (!input_is_score(record.leaf_score) || !key_allows(record.board, record.leaf)) {
        record.leaf = SQUARE_NONE;
    }
    return input_add(input, &record, book);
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
