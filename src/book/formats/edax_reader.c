/* edax_reader.c - reads Edax's book. Its links are checked and dropped, since we find our own. */
#include "book/formats/edax.h"

/* Returns what is wrong with a record, or NULL. */
static const char *find_fault(const ForeignRecord *record, const uint8_t links[], size_t count)
{
    if ((record->board.player & record->board.opponent) != 0) {
        return "a square has discs of both sides";
    }
    if (record->level > EDAX_LEVEL_MAX) {
        return "its level is over 60";
    }
    if ((!input_is_score(record->value) && record->value != EDAX_NO_SCORE) ||
        (!input_is_score(record->leaf_score) && record->leaf_score != EDAX_NO_SCORE)) {
        return "a score is over 64 discs";
    }
    for (size_t i = 0; i <= count; i++) {
        const uint8_t number = links[i * EDAX_MOVE_BYTES + 1];
        if ((i < count || number != LEAF_NONE) && !key_allows(record->board, input_move(number))) {
            return "a move is illegal";
        }
    }
    return NULL;
}

static bool read_record(BookInput *input, Book *book)
{
    uint8_t bytes[EDAX_RECORD_BYTES];
    uint8_t links[(UINT8_MAX + 1) * EDAX_MOVE_BYTES];
    input_begin_record(input);
    if (!input_read(input, bytes, sizeof bytes)) {
        return false;
    }
    const size_t count = bytes[EDAX_LINK_COUNT];
    if (!input_read(input, links, (count + 1) * EDAX_MOVE_BYTES)) {
        return false;
    }
    const uint8_t *const leaf = &links[count * EDAX_MOVE_BYTES];
    ForeignRecord record = {
        .board = {input_unsigned(bytes + EDAX_PLAYER, 8), input_unsigned(bytes + EDAX_OPPONENT, 8)},
        .value = input_signed(bytes + EDAX_VALUE, 2),
        .level = bytes[EDAX_LEVEL],
        .leaf = input_move(leaf[1]),
        .leaf_score = input_signed(leaf, 1),
        .leaf_level = bytes[EDAX_LEVEL]};
    const char *const fault = find_fault(&record, links, count);
    if (fault != NULL) {
        return input_fail(input, fault);
    }
    if (record.leaf_score == EDAX_NO_SCORE) {
        record.leaf = SQUARE_NONE;
    }
    return record.value == EDAX_NO_SCORE || input_add(input, &record, book);
}

bool edax_read(BookInput *input, Book *book)
{
    uint8_t header[EDAX_HEADER_BYTES];
    if (!input_read(input, header + INPUT_MAGIC_BYTES, sizeof header - INPUT_MAGIC_BYTES) ||
        !input_check_version(input, header[EDAX_HEADER_VERSION], EDAX_VERSION)) {
        return false;
    }
    /* Edax reads to the end, whatever the count; but with fewer, the file was cut. */
    input->stated_count = input_unsigned(header + EDAX_HEADER_COUNT, 4);
    while (input->record < input->stated_count || input_has_more(input)) {
        if (!read_record(input, book)) {
            return false;
        }
    }
    book_sort(book);
    return true;
}
