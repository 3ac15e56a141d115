#include "record/formats/sensei.h"

#include <string.h>

#include "base/parse.h"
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
    {"tournament", TAG_EVENT},
    {"year", TAG_DATE},
    {"notes", TAG_COMMENT},
    {"round", DETAIL_ROUND},
    {"black disks", DETAIL_BLACK_DISCS},
    {"white disks", DETAIL_WHITE_DISCS},
};

/* People also write moves and counts of discs after "Black:". */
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

bool sensei_take_detail(Details *details, const char *line)
{
    Text folded = {0};
    const char *const text = characters_fold(&folded, line);
    const char *value = NULL;
    const int32_t detail = detail_of(details->place, text, &value);
    if (detail != DETAIL_NONE) {
        keep(details, detail, characters_unfold(line, (size_t)(value - text)), value);
        details->place = detail == TAG_COMMENT ? DETAILS_IN_NOTES : DETAILS_BEGUN;
    } else if (details->place >= DETAILS_BEGUN) {
        details->place = *text == '\0' ? DETAILS_BEGUN : DETAILS_BEFORE_MOVES;
    }
    text_release(&folded);
    return detail != DETAIL_NONE;
}

void sensei_apply(const Details *details, Record *record)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (details->tags[tag].length > 0) {
            record_set_tag(record, tag, text_string(&details->tags[tag]));
        }
        record->tags[tag].failed = record->tags[tag].failed || details->tags[tag].failed;
    }
    if (details->has_discs) {
        record->stated = result_by_margin(2 * details->black_discs - rules_squares(&record->rules));
    }
}

void sensei_release(Details *details)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        text_release(&details->tags[tag]);
    }
    *details = (Details){0};
}
