#include "book/formats/input.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool input_fail(const BookInput *input, const char *cause)
{
    if (input->record == 0) {
        return FAIL(input->error, "the header: %s", cause);
    }
    return FAIL(input->error, "position %" PRIu64 " of %" PRIu64 ", at byte %" PRIu64 ": %s",
                input->record, input->stated_count, input->record_offset, cause);
}

bool input_try_read(BookInput *input, void *bytes, size_t count)
{
    if (input->file != NULL ? fread(bytes, 1, count, input->file) != count
                            : input->length - input->offset < count) {
        return false;
    }
    if (input->file == NULL) {
        memcpy(bytes, input->bytes + input->offset, count);
    }
    input->offset += count;
    return true;
}

bool input_read(BookInput *input, void *bytes, size_t count)
{
    if (input_try_read(input, bytes, count)) {
        return true;
    }
    return input->file != NULL && ferror(input->file)
               ? FAIL_AS(input->error, ERROR_SYSTEM, "%s", strerror(errno))
               : input_fail(input, "the file is cut short");
}

bool input_has_more(BookInput *input)
{
    if (input->file == NULL) {
        return input->offset < input->length;
    }
    const int next = getc(input->file);
    return next != EOF && ungetc(next, input->file) != EOF;
}

void input_begin_record(BookInput *input)
{
    book_report_turn(input->watch, BOOK_READING, (size_t)input->record++,
                     (size_t)input->stated_count);
    input->record_offset = input->offset;
}

bool input_check_version(const BookInput *input, uint64_t found, uint64_t known)
{
    return found == known ||
           FAIL(input->error,
                "the header: its format has version %" PRIu64 ", and only %" PRIu64 " can be read",
                found, known);
}

bool input_add(const BookInput *input, const ForeignRecord *record, Book *book)
{
    const Key key = key_of(record->board);
    BookNode node = node_create(key.board);
    if (!book_draft_is_exact(node.draft)) {
        node.value = (int16_t)(record->value * SCORE_DISC);
        node.draft = record->draft;
        node.effort = record->is_pinned && key_moves(key.board) != 0 ? NODE_PINNED : 0;
    }
    if (record->leaf != SQUARE_NONE) {
        node_set_leaf(&node, key_map_move(record->leaf, key.symmetry),
                      record->leaf_score * SCORE_DISC, record->leaf_draft);
    }
    return book_append(book, &node, input->error);
}

Square input_move(uint8_t number)
{
    return node_leaf(&(BookNode){.leaf_move = number});
}

uint64_t input_unsigned(const uint8_t *bytes, size_t count)
{
    uint64_t number = 0;
    while (count > 0) {
        number = number << 8 | bytes[--count];
    }
    return number;
}

int32_t input_signed(const uint8_t *bytes, size_t count)
{
    const int64_t sign = INT64_C(1) << (8 * count - 1);
    return (int32_t)(((int64_t)input_unsigned(bytes, count) ^ sign) - sign);
}
