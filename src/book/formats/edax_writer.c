/* edax_writer.c - writes a book for Edax, which follows every link without checking it.
 *
 * Children are written before their parents, whose counts and bounds are made from theirs.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "book/formats/edax_scores.h"

enum {
    RELEASE = 4,
    MIDGAME_ERROR = 2, /* Edax's own defaults. */
    ENDGAME_ERROR = 1,
    RECORD_BYTES_MAX = EDAX_RECORD_BYTES + (UINT8_MAX + 1) * EDAX_MOVE_BYTES,
};

typedef struct {
    EdaxScores scores;
    BookBytes file;
    size_t capacity;
    size_t records;
    const BookWatch *watch;
} Writer;

static void put(uint8_t *bytes, size_t count, uint64_t number)
{
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

static size_t record_length(const uint8_t *record)
{
    return (size_t)(edax_leaf_of(record) - record) + EDAX_MOVE_BYTES;
}

/* Returns room for one more record. A Text would double, which a large book cannot afford. */
static uint8_t *make_room(Writer *writer)
{
    if (writer->capacity - writer->file.length < RECORD_BYTES_MAX) {
        const size_t capacity = writer->capacity + writer->capacity / 16 + 16 * RECORD_BYTES_MAX;
        uint8_t *const bytes =
            capacity > writer->capacity ? realloc(writer->file.bytes, capacity) : NULL;
        if (bytes == NULL) {
            writer->scores.out_of_memory = true;
            return NULL;
        }
        writer->file.bytes = bytes;
        writer->capacity = capacity;
    }
    return writer->file.bytes + writer->file.length;
}

static void end_record(Writer *writer)
{
    writer->file.length += record_length(writer->file.bytes + writer->file.length);
    writer->records++;
}

/* ---- The header ---- */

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

/* All but the count of records. */
static void write_header(const EdaxScores *scores, uint8_t *header)
{
    if (scores->old.length >= EDAX_HEADER_BYTES) {
        memcpy(header, scores->old.bytes, EDAX_HEADER_BYTES);
        return;
    }
    const Book *const book = scores->book;
    const int32_t least_empties = key_empties(book->nodes[book->count - 1].board);
    memset(header, 0, EDAX_HEADER_BYTES);
    memcpy(header, EDAX_MAGIC, sizeof EDAX_MAGIC);
    header[EDAX_HEADER_VERSION] = EDAX_VERSION;
    header[EDAX_HEADER_RELEASE] = RELEASE;
    put(header + EDAX_HEADER_LEVEL, 4, (uint64_t)median_depth(book));
    put(header + EDAX_HEADER_EMPTIES, 4, (uint64_t)int_max(least_empties, 1));
    put(header + EDAX_HEADER_MIDGAME_ERROR, 4, MIDGAME_ERROR);
    put(header + EDAX_HEADER_ENDGAME_ERROR, 4, ENDGAME_ERROR);
}

static int32_t setting(const Writer *writer, size_t field, int32_t most)
{
    return int_clamp(input_signed(writer->file.bytes + field, 4), 0, most);
}

/* ---- A record ---- */

static bool has_same_leaf(const uint8_t *old, const EdaxRow *row)
{
    const uint8_t *const leaf = edax_leaf_of(old);
    return leaf[1] == row->leaf_move &&
           (row->leaf_score == EDAX_NO_SCORE || input_signed(leaf, 1) == row->leaf_score);
}

static bool is_unchanged(const EdaxScores *scores, const uint8_t *old, const EdaxRow *row,
                         const BookMoves *list)
{
    int32_t links = 0;
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (move->child == NULL) {
            continue;
        }
        const EdaxRow *const child = edax_row_after(scores, move);
        const uint8_t *link = old + EDAX_RECORD_BYTES;
        while (link < edax_leaf_of(old) && input_move(link[1]) != move->square) {
            link += EDAX_MOVE_BYTES;
        }
        if (child->is_changed || link == edax_leaf_of(old) ||
            input_signed(link, 1) != -child->value) {
            return false;
        }
        links++;
    }
    return links == old[EDAX_LINK_COUNT] && has_same_leaf(old, row) &&
           input_signed(old + EDAX_VALUE, 2) == row->value;
}

/* Edax's `book info` lists each record whose level is not the book's, so a new book has one level.
 * What is added to an old one has its true depth, which lets `book deepen` find it. Either way, the
 * level tells Edax whether the leaf is proved, and that must be right. */
static int32_t choose_level(const Writer *writer, const BookNode *node, const BookMoves *list)
{
    const int32_t empties = key_empties(node->board);
    const int32_t depth = book_draft_depth(list->leaf != NULL ? node->leaf_draft : node->draft);
    const bool is_proved = list->leaf != NULL && book_draft_is_exact(node->leaf_draft);
    int32_t level = setting(writer, EDAX_HEADER_LEVEL, EDAX_LEVEL_MAX);
    if (list->all_linked) {
        return level;
    }
    if (writer->scores.old.length > 0 && depth < empties &&
        (list->leaf != NULL || list->count == 0)) {
        level = int_min(depth, EDAX_LEVEL_MAX);
    }
    assert(empties > 0); /* So level 0 proves nothing, and the highest proves everything. */
    while (book_draft_is_exact(edax_draft_of_level(level, empties)) != is_proved) {
        level += is_proved ? 1 : -1;
    }
    return level;
}

static uint8_t *put_move(uint8_t *bytes, uint8_t number, int32_t discs)
{
    bytes[0] = (uint8_t)discs;
    bytes[1] = number;
    return bytes + EDAX_MOVE_BYTES;
}

static void put_moves(const EdaxScores *scores, const EdaxRow *row, const BookMoves *list,
                      uint8_t *record)
{
    uint8_t *next = record + EDAX_RECORD_BYTES;
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (move->child != NULL) {
            next = put_move(next, move->square == SQUARE_PASS ? LEAF_PASS : (uint8_t)move->square,
                            -edax_row_after(scores, move)->value);
            record[EDAX_LINK_COUNT]++;
        }
    }
    (void)put_move(next, row->leaf_move, row->leaf_score);
}

static void add_count(uint8_t *field, uint64_t more)
{
    const uint64_t sum = input_unsigned(field, 4) + more;
    put(field, 4, sum < UINT32_MAX ? sum : UINT32_MAX);
}

/* Counts the leaf as a line, and gives it the bounds that Edax allows a search of that level. */
static void count_leaf(const Writer *writer, int32_t score, uint8_t *record, int32_t bounds[2])
{
    const int32_t empties = key_empties(edax_board(record));
    const BookDraft draft = edax_draft_of_level(record[EDAX_LEVEL], empties);
    const int32_t depth = book_draft_depth(draft);
    int32_t error = 0;
    if (book_draft_is_exact(draft)) {
        add_count(record + (score > 0 ? EDAX_WINS : score < 0 ? EDAX_LOSSES : EDAX_DRAWS), 1);
    } else {
        error = setting(writer,
                        depth == empties ? EDAX_HEADER_ENDGAME_ERROR : EDAX_HEADER_MIDGAME_ERROR,
                        KEY_SQUARES);
    }
    const int32_t parity_bias = depth % 2 - empties % 2;
    bounds[0] = score - parity_bias - error;
    bounds[1] = score - parity_bias + error;
    add_count(record + EDAX_LINES, 1);
}

static void put_counts_and_bounds(const Writer *writer, const EdaxRow *row, const BookMoves *list,
                                  uint8_t *record)
{
    int32_t bounds[2] = {EDAX_NO_SCORE, EDAX_NO_SCORE};
    if (row->leaf_score != EDAX_NO_SCORE) {
        count_leaf(writer, row->leaf_score, record, bounds);
    }
    for (const BookMove *move = list->moves; move < list->moves + list->count; move++) {
        if (move->child == NULL) {
            continue;
        }
        const uint8_t *const child =
            writer->file.bytes + edax_row_after(&writer->scores, move)->offset;
        add_count(record + EDAX_WINS, input_unsigned(child + EDAX_LOSSES, 4));
        add_count(record + EDAX_DRAWS, input_unsigned(child + EDAX_DRAWS, 4));
        add_count(record + EDAX_LOSSES, input_unsigned(child + EDAX_WINS, 4));
        add_count(record + EDAX_LINES, input_unsigned(child + EDAX_LINES, 4));
        bounds[0] = int_max(bounds[0], -input_signed(child + EDAX_UPPER, 2));
        bounds[1] = int_max(bounds[1], -input_signed(child + EDAX_LOWER, 2));
    }
    put(record + EDAX_LOWER, 2, (uint64_t)(row->is_filler ? -KEY_SQUARES : bounds[0]));
    put(record + EDAX_UPPER, 2, (uint64_t)(row->is_filler ? KEY_SQUARES : bounds[1]));
}

static void write_node(size_t index, void *context)
{
    Writer *const writer = context;
    EdaxScores *const scores = &writer->scores;
    const BookNode *const node = &scores->book->nodes[index];
    EdaxRow *const row = &scores->rows[index];
    uint8_t *const record = make_room(writer);
    if (scores->out_of_memory) {
        return;
    }
    BookMoves list;
    edax_score_node(scores, index, &list);
    const uint8_t *const old = row->offset > 0 ? scores->old.bytes + row->offset : NULL;
    const bool keeps_leaf =
        old != NULL && key_equal(edax_board(old), node->board) && has_same_leaf(old, row) &&
        (list.leaf == NULL ||
         (!edax_has_filler(old) &&
          node->leaf_draft <= edax_draft_of_level(old[EDAX_LEVEL], key_empties(node->board))));
    row->is_changed = !keeps_leaf || !is_unchanged(scores, old, row, &list);
    if (row->is_changed) {
        memset(record, 0, EDAX_RECORD_BYTES);
        put(record + EDAX_PLAYER, 8, node->board.player);
        put(record + EDAX_OPPONENT, 8, node->board.opponent);
        put(record + EDAX_VALUE, 2, (uint64_t)row->value);
        record[EDAX_LEVEL] =
            keeps_leaf ? old[EDAX_LEVEL] : (uint8_t)choose_level(writer, node, &list);
        put_moves(scores, row, &list, record);
        put_counts_and_bounds(writer, row, &list, record);
    } else {
        memcpy(record, old, record_length(old));
    }
    row->offset = writer->file.length;
    end_record(writer);
    book_report_turn(writer->watch, BOOK_WRITING, writer->records, scores->book->count);
}

/* ---- The file ---- */

/* Notes where each position's old record is. One that Edax had not scored yet is not in the book,
 * and is copied at once. */
static void index_old_records(Writer *writer)
{
    const EdaxScores *const scores = &writer->scores;
    const BookBytes old = scores->old;
    for (size_t at = EDAX_HEADER_BYTES;
         at + EDAX_RECORD_BYTES <= old.length && at + record_length(old.bytes + at) <= old.length;
         at += record_length(old.bytes + at)) {
        const uint8_t *const record = old.bytes + at;
        const BookNode *const node = book_find(scores->book, key_of(edax_board(record)).board);
        if (node != NULL) {
            scores->rows[node - scores->book->nodes].offset = at;
        } else if (make_room(writer) != NULL) {
            memcpy(writer->file.bytes + writer->file.length, record, record_length(record));
            end_record(writer);
        }
    }
}

/* Returns a bit for each number of empty squares at which a position may follow a missing pass. */
static uint64_t find_missing_passes(const Book *book)
{
    uint64_t stages = 0;
    for (size_t i = 0; i < book->count; i++) {
        const Board before = key_after(book->nodes[i].board, SQUARE_PASS);
        if (key_moves(before) == 0 && book_find(book, key_of(before).board) == NULL) {
            stages |= UINT64_C(1) << key_empties(before) % KEY_SQUARES;
        }
    }
    return stages;
}

/* Adds what Edax needs and our books may lack: the start, and the position before each pass. */
static bool complete(Book *book, Error *error)
{
    const uint64_t stages = find_missing_passes(book);
    Book extras = {0};
    BookNode extra = node_create(key_of(key_start()).board);
    bool sound = book_root(book) != NULL || book_append(&extras, &extra, error);
    for (size_t i = 0; sound && i < book->count; i++) {
        const BookNode *const node = &book->nodes[i];
        const int32_t empties = key_empties(node->board);
        if (empties == 0 || (stages >> (empties - 1) & 1) == 0) {
            continue;
        }
        BookMoves list;
        book_node_moves(book, node, &list);
        for (const BookMove *move = list.moves; sound && move < list.moves + list.count; move++) {
            if (move->skips_pass) {
                extra = node_create(key_of(key_after(node->board, move->square)).board);
                sound = book_append(&extras, &extra, error);
            }
        }
    }
    book_sort(&extras);
    sound = sound && (extras.count == 0 || book_insert(book, &extras, error));
    book_release(&extras);
    return sound;
}

static bool write_file(Writer *writer)
{
    EdaxScores *const scores = &writer->scores;
    if (scores->rows == NULL || scores->searcher == NULL || make_room(writer) == NULL) {
        return false;
    }
    write_header(scores, writer->file.bytes);
    writer->file.length = EDAX_HEADER_BYTES;
    index_old_records(writer);
    edax_honour_pins(scores);
    book_visit(scores->book, CHILDREN_FIRST, write_node, writer);
    assert(scores->out_of_memory || writer->records >= scores->book->count);
    put(writer->file.bytes + EDAX_HEADER_COUNT, 4, writer->records);
    return !scores->out_of_memory;
}

bool edax_write(const Book *book, BookBytes old, const Weights *weights, const BookWatch *watch,
                BookBytes *out, Error *error)
{
    Book whole = {.nodes = book->nodes, .count = book->count};
    if (!complete(&whole, error)) {
        return false;
    }
    Writer writer = {.scores = {.book = &whole,
                                .rows = calloc(whole.count, sizeof(EdaxRow)),
                                .old = old,
                                .searcher = searcher_create(weights)},
                     .watch = watch};
    const bool written = write_file(&writer) || FAIL_MEMORY(error);
    if (written) {
        *out = writer.file;
    } else {
        free(writer.file.bytes);
    }
    searcher_destroy(writer.scores.searcher);
    free(writer.scores.rows);
    book_release(&whole);
    return written;
}
