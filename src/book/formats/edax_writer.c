/* edax_writer.c - writes a book for Edax, which follows every link without checking it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "book/formats/edax.h"
#include "book/moves.h"
#include "platform/file.h"

enum {
    RELEASE = 4,
    MIDGAME_ERROR = 2, /* Edax's own defaults. */
    ENDGAME_ERROR = 1,
    RECORD_BYTES_MAX = EDAX_RECORD_BYTES + (KEY_SQUARES + 1) * EDAX_MOVE_BYTES,
    FILLER_DEPTH = 2, /* For a leaf that is kept below the links, and so is never played. */
    ONLY_MOVE_DEPTH = 4,
};

typedef struct {
    const Book *book;
    Book extras; /* Positions that Edax needs and the book does without. */
    Searcher *searcher;
    int32_t level;
    uint8_t *bytes;
    size_t length;
    size_t capacity;
    Error *error;
} Writer;

static void put(uint8_t *bytes, size_t count, uint64_t number)
{
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

static int32_t whole_discs(Score score)
{
    return (int32_t)lround(score_in_discs(score));
}

/* A Text would double, which a file of ten million positions cannot afford. */
static bool make_room(Writer *writer)
{
    if (writer->capacity - writer->length >= RECORD_BYTES_MAX) {
        return true;
    }
    const size_t capacity = writer->capacity + writer->capacity / 16 + 16 * RECORD_BYTES_MAX;
    uint8_t *const bytes = capacity > writer->capacity ? realloc(writer->bytes, capacity) : NULL;
    if (bytes == NULL) {
        return FAIL_MEMORY(writer->error);
    }
    writer->bytes = bytes;
    writer->capacity = capacity;
    return true;
}

/* Edax has one level for a book, and complains of each record with another. */
static int32_t median_depth(const Book *book)
{
    size_t counts[UINT8_MAX / SELECTIVITY_COUNT + 1] = {0};
    size_t total = 0;
    for (const BookNode *node = book->nodes; total < book->count; node++, total++) {
        counts[book_draft_depth(node->leaf_move != LEAF_NONE ? node->leaf_draft : node->draft)]++;
    }
    int32_t depth = 0;
    for (size_t seen = counts[0]; 2 * seen < total;) {
        seen += counts[++depth];
    }
    return int_clamp(depth, 1, EDAX_LEVEL_MAX);
}

static bool find_leaf(const Writer *writer, const BookNode *node, const BookMoves *list,
                      BookMove *out)
{
    const SearchRequest request = {.rules = key_rules(),
                                   .position = key_position(node->board),
                                   .limits.depth = list->count > 0 ? FILLER_DEPTH : ONLY_MOVE_DEPTH,
                                   .only = {{list->unlinked}}};
    const SearchResult result = searcher_run(writer->searcher, &request);
    if (result.line_count == 0) {
        return FAIL_MEMORY(writer->error);
    }
    const SearchLine *const line = &result.lines[0];
    const Score score =
        list->count > 0 ? int_min(line->score, list->moves[0].score - SCORE_DISC) : node->value;
    *out = (BookMove){.square = line->moves[0], .score = int_max(score, -BOOK_SCORE_MAX)};
    return true;
}

static uint8_t *put_move(uint8_t *bytes, Square square, int32_t discs)
{
    BookNode numbered = {0};
    node_set_leaf(&numbered, square, 0, 0);
    bytes[0] = (uint8_t)discs;
    bytes[1] = numbered.leaf_move;
    return bytes + EDAX_MOVE_BYTES;
}

/* Edax has a record for the position before a pass too. */
static bool add_skipped(Writer *writer, const BookNode *node, const BookMove *link)
{
    const BookNode skipped = node_create(key_of(key_after(node->board, link->square)).board);
    return book_append(&writer->extras, &skipped, writer->error);
}

static bool write_node(Writer *writer, const BookNode *node)
{
    BookMoves list;
    book_node_moves(writer->book, node, &list);
    BookMove leaf = {.square = SQUARE_NONE, .score = EDAX_NO_SCORE * SCORE_DISC};
    if (list.leaf != NULL) {
        leaf = *list.leaf;
    } else if (key_is_over(node->board)) {
        leaf.score = node->value;
    } else if (!list.all_linked && !find_leaf(writer, node, &list, &leaf)) {
        return false;
    }
    if (!make_room(writer)) {
        return false;
    }
    uint8_t *const record = memset(writer->bytes + writer->length, 0, EDAX_RECORD_BYTES);
    uint8_t *next = record + EDAX_RECORD_BYTES;
    for (const BookMove *move = list.moves; move < list.moves + list.count; move++) {
        if (move->skips_pass && !add_skipped(writer, node, move)) {
            return false;
        }
        if (move != list.leaf) {
            next = put_move(next, move->square, whole_discs(move->score));
            record[EDAX_LINK_COUNT]++;
        }
    }
    next = put_move(next, leaf.square, whole_discs(leaf.score));
    const int32_t value = whole_discs(list.count > 0 ? list.moves[0].score : leaf.score);
    put(record + EDAX_PLAYER, 8, node->board.player);
    put(record + EDAX_OPPONENT, 8, node->board.opponent);
    put(record + EDAX_VALUE, 2, (uint64_t)value);
    put(record + EDAX_LOWER, 2, (uint64_t)value);
    put(record + EDAX_UPPER, 2, (uint64_t)value);
    record[EDAX_LEVEL] = (uint8_t)writer->level;
    writer->length = (size_t)(next - writer->bytes);
    return true;
}

static void write_header(const Writer *writer)
{
    const Book *const book = writer->book;
    const Board last = book->count > 0 ? book->nodes[book->count - 1].board : key_start();
    uint8_t *const header = memset(writer->bytes, 0, EDAX_HEADER_BYTES);
    memcpy(header, EDAX_MAGIC, sizeof EDAX_MAGIC);
    header[EDAX_HEADER_VERSION] = EDAX_VERSION;
    header[EDAX_HEADER_RELEASE] = RELEASE;
    put(header + EDAX_HEADER_LEVEL, 4, (uint64_t)writer->level);
    put(header + EDAX_HEADER_EMPTIES, 4, (uint64_t)int_max(key_empties(last), 1));
    put(header + EDAX_HEADER_MIDGAME_ERROR, 4, MIDGAME_ERROR);
    put(header + EDAX_HEADER_ENDGAME_ERROR, 4, ENDGAME_ERROR);
    put(header + EDAX_HEADER_COUNT, 4, book->count + writer->extras.count);
}

static bool write_all(Writer *writer, const BookWatch *watch)
{
    const Book *const book = writer->book;
    const BookNode root = node_create(key_of(key_start()).board);
    bool written = make_room(writer) &&
                   (book_root(book) != NULL || book_append(&writer->extras, &root, writer->error));
    writer->length = EDAX_HEADER_BYTES;
    for (size_t i = 0; written && i < book->count; i++) {
        book_report_turn(watch, BOOK_WRITING, i, book->count);
        written = write_node(writer, &book->nodes[i]);
    }
    /* These add no more: a pass is never followed by another, nor is a first move. */
    book_sort(&writer->extras);
    for (size_t i = 0; written && i < writer->extras.count; i++) {
        written = write_node(writer, &writer->extras.nodes[i]);
    }
    if (written) {
        write_header(writer);
    }
    return written;
}

bool edax_save(const Book *book, const Weights *weights, const char *path, const BookWatch *watch,
               Error *error)
{
    Writer writer = {.book = book,
                     .searcher = searcher_create(weights),
                     .level = median_depth(book),
                     .error = error};
    const bool saved = (writer.searcher != NULL || FAIL_MEMORY(error)) &&
                       write_all(&writer, watch) &&
                       file_replace(path, (const char *)writer.bytes, writer.length, error);
    searcher_destroy(writer.searcher);
    book_release(&writer.extras);
    free(writer.bytes);
    return saved;
}
