/* edax_reader.c - reads Edax's book. Its links are checked and dropped, since we find our own. */
#include "book/formats/edax.h"

enum { EGAROUCID_NO_SCORE = -126 };

/* The most empty squares at which the levels up to `level` search to the end: exactly, and at all.
 */
static const struct {
    int32_t level;
    int32_t exact;
    int32_t selective;
} ENDGAMES[] = {{12, 21, 24}, {18, 21, 27}, {21, 24, 30}, {24, 24, 33},
                {27, 27, 33}, {29, 27, 36}, {31, 30, 36}, {35, 30, 39}};

BookDraft edax_draft_of_level(int32_t level, int32_t empties)
{
    int32_t exact = level == EDAX_LEVEL_MAX ? KEY_SQUARES : level - 6;
    int32_t selective = level + 9;
    for (size_t i = COUNT_OF(ENDGAMES); i > 0 && level <= ENDGAMES[i - 1].level; i--) {
        exact = ENDGAMES[i - 1].exact;
        selective = ENDGAMES[i - 1].selective;
    }
    if (level <= 10) {
        exact = selective = 2 * level;
    }
    return empties <= exact ? book_draft(empties, SELECTIVITY_NONE)
                            : book_draft(empties <= selective ? empties : level, SELECTIVITY_73);
}

bool edax_has_filler(const uint8_t *record)
{
    return input_signed(record + EDAX_LOWER, 2) == -KEY_SQUARES &&
           input_signed(record + EDAX_UPPER, 2) == KEY_SQUARES;
}

static bool is_unset(int32_t score)
{
    return score == EDAX_NO_SCORE || score == EGAROUCID_NO_SCORE;
}

/* Returns what is wrong with a record, or NULL. */
static const char *find_fault(const ForeignRecord *record, int32_t level, const uint8_t links[],
                              size_t count)
{
    if ((record->board.player & record->board.opponent) != 0) {
        return "a square has discs of both sides";
    }
    if (level > EDAX_LEVEL_MAX) {
        return "its level is over 60";
    }
    if ((!input_is_score(record->value) && !is_unset(record->value)) ||
        (record->leaf != SQUARE_NONE && !input_is_score(record->leaf_score) &&
         !is_unset(record->leaf_score))) {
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

/* Other programs write levels that they have not searched to, but count no solved lines. So a
 * proof is believed only where the level and the counts agree. */
static void set_drafts(const uint8_t *bytes, ForeignRecord *record)
{
    const int32_t empties = key_empties(record->board);
    const BookDraft draft = edax_draft_of_level(bytes[EDAX_LEVEL], empties);
    const BookDraft unproved = book_draft(book_draft_depth(draft), SELECTIVITY_73);
    const bool has_solved_line =
        input_unsigned(bytes + EDAX_WINS, 8) != 0 || input_unsigned(bytes + EDAX_LOSSES, 4) != 0;
    const bool bounds_meet = input_signed(bytes + EDAX_LOWER, 2) == record->value &&
                             input_signed(bytes + EDAX_UPPER, 2) == record->value;
    record->leaf_draft = has_solved_line ? draft : unproved;
    record->draft = has_solved_line && bounds_meet ? draft : unproved;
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
    ForeignRecord record = {.board = edax_board(bytes),
                            .value = input_signed(bytes + EDAX_VALUE, 2),
                            .is_pinned = edax_has_filler(bytes),
                            .leaf = input_move(leaf[1]),
                            .leaf_score = input_signed(leaf, 1)};
    const char *const fault = find_fault(&record, bytes[EDAX_LEVEL], links, count);
    if (fault != NULL) {
        return input_fail(input, fault);
    }
    if (is_unset(record.leaf_score) || record.is_pinned) {
        record.leaf = SQUARE_NONE;
    }
    set_drafts(bytes, &record);
    return is_unset(record.value) || input_add(input, &record, book);
}

bool edax_read(BookInput *input, Book *book)
{
    uint8_t header[EDAX_HEADER_BYTES];
    if (!input_read(input, header + INPUT_MAGIC_BYTES, sizeof header - INPUT_MAGIC_BYTES) ||
        !input_check_version(input, header[EDAX_HEADER_VERSION], EDAX_VERSION)) {
        return false;
    }
    /* Like Edax, we read to the end whatever the count. Fewer records than that mean a cut file. */
    input->stated_count = input_unsigned(header + EDAX_HEADER_COUNT, 4);
    while (input->record < input->stated_count || input_has_more(input)) {
        if (!read_record(input, book)) {
            return false;
        }
    }
    book_sort(book);
    return true;
}
