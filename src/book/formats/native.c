#include "book/formats/native.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"

enum { VERSION = 1, BLOCK_NODES = 256 /* Each block has a checksum, to show where damage is. */ };

typedef struct {
    char magic[16];
    uint64_t version;
    uint64_t count;
} Header;

static_assert(sizeof(Header) == 32, "the file's header has no padding");

static size_t block_count(size_t nodes)
{
    return (nodes + BLOCK_NODES - 1) / BLOCK_NODES;
}

static size_t block_length(const Book *book, size_t block)
{
    const size_t left = book->count - block * BLOCK_NODES;
    return left < BLOCK_NODES ? left : BLOCK_NODES;
}

static uint64_t block_checksum(const Book *book, size_t block)
{
    return checksum_add(CHECKSUM_START, (const char *)&book->nodes[block * BLOCK_NODES],
                        block_length(book, block) * sizeof(BookNode));
}

static size_t file_length(size_t count)
{
    return sizeof(Header) + count * sizeof(BookNode) + block_count(count) * sizeof(uint64_t);
}

/* Returns what is wrong with `node` as the next of `book`, or NULL. */
static const char *find_fault(const Book *book, const BookNode *node)
{
    const Square leaf = node_leaf(node);
    if ((node->board.player & node->board.opponent) != 0) {
        return "a square has discs of both sides";
    }
    if (book->count > 0 && key_compare(book->nodes[book->count - 1].board, node->board) >= 0) {
        return "it is out of order";
    }
    if (abs(node->value) > BOOK_SCORE_MAX || abs(node->leaf_score) > BOOK_SCORE_MAX) {
        return "a score is over 64 discs";
    }
    return leaf != SQUARE_NONE && !key_allows(node->board, leaf) ? "its move is illegal" : NULL;
}

static bool check_blocks(BookInput *input, const Book *book)
{
    for (size_t block = 0; block < block_count(book->count); block++) {
        const size_t first = block * BLOCK_NODES;
        uint64_t checksum = 0;
        if (!input_read(input, &checksum, sizeof checksum)) {
            return FAIL(input->error, "the checksums, at byte %" PRIu64 ": the file is cut short",
                        input->offset);
        }
        if (checksum != block_checksum(book, block)) {
            return FAIL(input->error, "positions %zu to %zu, from byte %zu: the checksum is wrong",
                        first + 1, first + block_length(book, block),
                        sizeof(Header) + first * sizeof(BookNode));
        }
    }
    return !input_has_more(input) ||
           FAIL(input->error, "byte %" PRIu64 ": the file goes on past the book", input->offset);
}

bool native_read(BookInput *input, Book *book)
{
    const Header expected = {NATIVE_MAGIC, VERSION, 0};
    Header header = expected;
    if (!input_read(input, (char *)&header + INPUT_MAGIC_BYTES,
                    sizeof header - INPUT_MAGIC_BYTES)) {
        return false;
    }
    if (memcmp(header.magic, expected.magic, sizeof header.magic) != 0) {
        return FAIL(input->error, "it is a file of Outflank's, but not a book");
    }
    if (!input_check_version(input, header.version, VERSION)) {
        return false;
    }
    for (input->stated_count = header.count; input->record < header.count;) {
        BookNode node;
        input_begin_record(input);
        if (!input_read(input, &node, sizeof node)) {
            return false;
        }
        const char *const fault = find_fault(book, &node);
        if (fault != NULL ? !input_fail(input, fault) : !book_append(book, &node, input->error)) {
            return false;
        }
    }
    return check_blocks(input, book);
}

Book native_view(const void *bytes, size_t length)
{
    const Header *const header = bytes;
    const bool whole = length >= sizeof *header && header->version == VERSION &&
                       header->count < length && file_length((size_t)header->count) == length;
    return whole ? (Book){.nodes = (const BookNode *)(header + 1), .count = (size_t)header->count}
                 : (Book){0};
}

bool native_write(const Book *book, BookBytes *out, Error *error)
{
    const size_t length = file_length(book->count);
    Header *const header = malloc(length);
    if (header == NULL) {
        return FAIL_MEMORY(error);
    }
    *header = (Header){NATIVE_MAGIC, VERSION, book->count};
    BookNode *const nodes = (BookNode *)(header + 1);
    uint64_t *const checksums = (uint64_t *)(nodes + book->count);
    for (size_t i = 0; i < book->count; i++) {
        nodes[i] = book->nodes[i];
    }
    for (size_t block = 0; block < block_count(book->count); block++) {
        checksums[block] = block_checksum(book, block);
    }
    *out = (BookBytes){(uint8_t *)header, length};
    return true;
}
