#include "record/formats/sensei.h"

#include <inttypes.h>
#include <string.h>

#include "base/parse.h"
#include "record/formats/score_sheet.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "record/transcript.h"
#include "text/characters.h"

/* A detail is a Tag, or one of these. */
enum { DETAIL_ROUND = TAG_COUNT, DETAIL_BLACK_DISCS, DETAIL_WHITE_DISCS, DETAIL_NONE };

static const struct {
    const char *key;
    int32_t detail;
} KEYS[] = {
    {"black", TAG_BLACK},
    {"white", TAG_WHITE},
    {"黒", TAG_BLACK},
    {"白", TAG_WHITE},
    {"tournament", TAG_EVENT},
    {"year", TAG_DATE},
    {"notes", TAG_COMMENT},
    {"round", DETAIL_ROUND},
    {"black disks", DETAIL_BLACK_DISCS},
    {"white disks", DETAIL_WHITE_DISCS},
};

/* Returns whether what follows "Black:" is a name. People also write moves and disc counts there.
 */
static bool is_name(DetailsPlace place, const char *value)
{
    const Token first = transcript_token(value);
    if (place >= DETAILS_BEGUN || *value == '\0') {
        return true;
    }
    if (first.kind == TOKEN_WORD) {
        return strchr(value, ':') == NULL;
    }
    return first.kind == TOKEN_SQUARE && place == DETAILS_AFTER_MOVES &&
           (folded_is_letter(*first.end) || transcript_token(first.end).kind == TOKEN_WORD);
}

/* Sets `*value` to what follows the key in folded `text`. */
static int32_t detail_of(DetailsPlace place, const char *text, const char **value)
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *rest = text + folded_match_word(text, KEYS[i].key);
        if (rest != text && *(rest += strspn(rest, " ")) == ':') {
            *value = rest + 1 + strspn(rest + 1, " ");
            return KEYS[i].detail > TAG_WHITE || is_name(place, *value) ? KEYS[i].detail
                                                                        : DETAIL_NONE;
        }
    }
    const bool may_be_game = *text == '\0' || strchr("[({#%", *text) != NULL ||
                             transcript_token(text).kind != TOKEN_WORD ||
                             position_text_is_likely(text);
    *value = text;
    return place == DETAILS_IN_NOTES && !may_be_game ? TAG_COMMENT : DETAIL_NONE;
}

bool sensei_is_detail(DetailsPlace place, const char *line)
{
    Text folded = {0};
    const char *value = NULL;
    const int32_t detail = detail_of(place, characters_fold(&folded, line), &value);
    text_release(&folded);
    return detail != DETAIL_NONE;
}

static void keep(Details *details, int32_t detail, const char *value, const char *folded_value)
{
    Text *const comment = &details->tags[TAG_COMMENT];
    int64_t discs = 0;
    if (detail == TAG_COMMENT || detail == DETAIL_ROUND) {
        if (*folded_value != '\0' && comment->length < RECORD_BYTES_MAX) {
            text_printf(comment, "%s%s\n", detail == DETAIL_ROUND ? "Round " : "", value);
        }
    } else if (detail < TAG_COUNT) {
        text_clear(&details->tags[detail]);
        text_append(&details->tags[detail], value);
    } else if (detail == DETAIL_BLACK_DISCS &&
               parse_integer(folded_value, 0, BOARD_SQUARES_MAX, &discs)) {
        details->has_discs = true;
        details->black_discs = (int32_t)discs;
    }
}

static DetailsPlace place_after(DetailsPlace place, int32_t detail, const char *text)
{
    if (detail != DETAIL_NONE) {
        return detail == TAG_COMMENT ? DETAILS_IN_NOTES : DETAILS_BEGUN;
    }
    return place < DETAILS_BEGUN ? place : *text == '\0' ? DETAILS_BEGUN : DETAILS_BEFORE_MOVES;
}

bool sensei_take_detail(Details *details, const char *line)
{
    Text folded = {0};
    const char *const text = characters_fold(&folded, line);
    const char *value = NULL;
    const int32_t detail = detail_of(details->place, text, &value);
    if (detail != DETAIL_NONE) {
        keep(details, detail, characters_unfold(line, (size_t)(value - text)), value);
    }
    details->place = place_after(details->place, detail, text);
    text_release(&folded);
    return detail != DETAIL_NONE;
}

typedef enum { LINE_BLANK, LINE_NAME, LINE_DETAIL, LINE_MOVES, LINE_OTHER } LineKind;

/* Classifies a line without keeping anything, and moves `*place` past it. */
static LineKind classify(DetailsPlace *place, const char *line)
{
    Text folded = {0};
    const char *const text = characters_fold(&folded, line);
    const char *value = NULL;
    const int32_t detail = detail_of(*place, text, &value);
    *place = place_after(*place, detail, text);
    LineKind kind = *text == '\0' ? LINE_BLANK : LINE_OTHER;
    if (detail != DETAIL_NONE) {
        kind = detail <= TAG_WHITE ? LINE_NAME : LINE_DETAIL;
    } else if (kind == LINE_OTHER && strchr("#%", *text) == NULL &&
               (move_line_isolate(&folded) != NULL || score_sheet_is_row(line))) {
        kind = LINE_MOVES;
        *place = DETAILS_AFTER_MOVES;
    }
    text_release(&folded);
    return kind;
}

/* Lines of details with no blank line between them. */
typedef struct {
    uint64_t first_line;
    int32_t line_count;
    bool has_name;
    bool touches_above; /* No blank line parts it from the game before. */
    bool touches_below; /* Moves follow on the very next line. */
} Block;

/* Looks at the block that starts with the line just read, and leaves `lines` there. */
static Block peek_block(LineReader *lines, DetailsPlace place)
{
    Block block = {.first_line = lines->number, .touches_above = !line_reader_follows_blank(lines)};
    line_reader_mark(lines);
    size_t bytes = 0;
    do {
        const LineKind kind = classify(&place, line_reader_text(lines));
        if (kind != LINE_NAME && kind != LINE_DETAIL) {
            block.touches_below = kind == LINE_MOVES;
            break;
        }
        block.has_name = block.has_name || kind == LINE_NAME;
        block.line_count++;
        bytes += lines->line.length + 1;
    } while (bytes <= RECORD_BYTES_MAX && line_reader_next(lines, NULL) == READ_OK);
    line_reader_rewind(lines);
    return block;
}

/* Finds out, once, whether the file ends with names or with moves. */
static void survey(DetailsLayout *layout, LineReader *lines, DetailsPlace place)
{
    line_reader_mark(lines);
    size_t bytes = 0;
    do {
        const LineKind kind = classify(&place, line_reader_text(lines));
        layout->last_moves_line = kind == LINE_MOVES ? lines->number : layout->last_moves_line;
        layout->last_name_line = kind == LINE_NAME ? lines->number : layout->last_name_line;
        bytes += lines->line.length + 1;
        layout->too_long = bytes > IDLE_BYTES_MAX;
    } while (!layout->too_long && line_reader_next(lines, NULL) == READ_OK);
    line_reader_rewind(lines);
    layout->surveyed = true;
}

static bool is_named(const Details *details)
{
    return details->tags[TAG_BLACK].length + details->tags[TAG_WHITE].length > 0;
}

typedef enum { OWNER_THIS_GAME, OWNER_NEXT_GAME, OWNER_UNCLEAR } Owner;

/* Decides which game owns a block that follows moves. Blank lines are the best sign, and then where
 * the rest of the file puts its names. */
static Owner owner_of(Block block, Details *details, bool named_above, LineReader *lines)
{
    DetailsLayout *const layout = &details->layout;
    const bool only_above = block.touches_above && !block.touches_below;
    const bool only_below = block.touches_below && !block.touches_above;
    if (named_above) {
        return only_above && !block.has_name ? OWNER_THIS_GAME : OWNER_NEXT_GAME;
    }
    if (only_above) {
        layout->names_below = layout->names_below || block.has_name;
        return OWNER_THIS_GAME;
    }
    if (!layout->surveyed) {
        survey(layout, lines, details->place);
    }
    if (!layout->too_long && layout->last_moves_line < block.first_line) {
        return OWNER_THIS_GAME;
    }
    if (layout->names_above && !layout->names_below) {
        return OWNER_NEXT_GAME;
    }
    if (!layout->too_long && layout->last_name_line > layout->last_moves_line) {
        return only_below && is_named(details) && block.has_name ? OWNER_NEXT_GAME
                                                                 : OWNER_THIS_GAME;
    }
    if (only_below) {
        return OWNER_NEXT_GAME;
    }
    return !block.has_name || layout->names_below || layout->too_long ? OWNER_THIS_GAME
                                                                      : OWNER_UNCLEAR;
}

/* Reads on to the next line that is not blank. Returns false, and leaves it to be read again,
 * unless it is a detail. */
static bool reach_detail(Details *details, LineReader *lines, uint64_t last_line)
{
    while (line_reader_next(lines, NULL) == READ_OK && lines->number < last_line) {
        const char *const line = line_reader_text(lines);
        if (line[strspn(line, " \t")] != '\0') {
            if (sensei_is_detail(details->place, line)) {
                return true;
            }
            break;
        }
        details->place = place_after(details->place, DETAIL_NONE, "");
    }
    line_reader_repeat(lines);
    return false;
}

bool sensei_read_below(Details *details, LineReader *lines, Error *error)
{
    const bool named_above = is_named(details);
    const uint64_t last_line = lines->number + IDLE_LINES_MAX;
    uint64_t unclear_line = 0;
    details->layout.names_above = details->layout.names_above || named_above;
    while (reach_detail(details, lines, last_line)) {
        const Block block = peek_block(lines, details->place);
        const Owner owner = owner_of(block, details, named_above, lines);
        if (owner == OWNER_NEXT_GAME) {
            line_reader_repeat(lines);
            break;
        }
        unclear_line =
            unclear_line == 0 && owner == OWNER_UNCLEAR ? block.first_line : unclear_line;
        for (int32_t i = 0; i < block.line_count; i++) {
            if (i == 0 || line_reader_next(lines, NULL) == READ_OK) {
                (void)sensei_take_detail(details, line_reader_text(lines));
            }
        }
    }
    return unclear_line == 0 ||
           FAIL(error,
                "the names from line %" PRIu64
                " could belong to this game or the next: put a blank "
                "line between the games, and none between a game and its names",
                unclear_line);
}

void sensei_apply(const Details *details, Game *game)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (details->tags[tag].length > 0) {
            game_set_tag(game, tag, text_string(&details->tags[tag]));
        }
        game->tags[tag].failed = game->tags[tag].failed || details->tags[tag].failed;
    }
    if (details->has_discs) {
        game->stated = result_by_margin(2 * details->black_discs - rules_squares(&game->rules));
    }
}

void sensei_release(Details *details)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_release(&details->tags[tag]);
    }
    *details = (Details){.place = details->place, .layout = details->layout};
}
