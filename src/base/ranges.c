#include "base/ranges.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

void ranges_release(Ranges *ranges)
{
    free(ranges->items);
    *ranges = (Ranges){0};
}

/* Steps over the number and any spaces around it. */
static bool scan_number(const char **text, int64_t *out)
{
    *text += strspn(*text, " +");
    char digits[16] = {0};
    const size_t length = strspn(*text, "0123456789");
    memcpy(digits, *text, length < sizeof digits ? length : 0);
    *text += length + strspn(*text + length, " ");
    return parse_integer(digits, 1, INT32_MAX, out);
}

/* Leaves `*text` at the comma or the end that follows the range. */
static bool scan_range(const char **text, Range *out)
{
    if (!scan_number(text, &out->first)) {
        return false;
    }
    out->last = out->first;
    if (**text == '-') {
        ++*text;
        out->last = INT64_MAX;
        if (**text != ',' && **text != '\0' && !scan_number(text, &out->last)) {
            return false;
        }
    }
    return **text == ',' || **text == '\0';
}

bool ranges_add(Ranges *ranges, const char *text, Error *error)
{
    size_t count = ranges->count;
    Range *const items = realloc(ranges->items, (count + strlen(text) / 2 + 1) * sizeof *items);
    if (items == NULL) {
        return FAIL_MEMORY(error);
    }
    ranges->items = items;
    const char *rest = text;
    do {
        Range range;
        if (!scan_range(&rest, &range)) {
            return FAIL(error,
                        "must be a number from 1, a range A-B or a list of those, not '%.40s'",
                        text);
        }
        if (range.last < range.first) {
            return FAIL(error, "%" PRId64 "-%" PRId64 " runs backwards: write %" PRId64 "-%" PRId64,
                        range.first, range.last, range.last, range.first);
        }
        items[count++] = range;
    } while (*rest++ == ',');
    ranges->count = count;
    return true;
}

bool ranges_hold(const Ranges *ranges, int64_t number)
{
    for (size_t i = 0; i < ranges->count; i++) {
        if (number >= ranges->items[i].first && number <= ranges->items[i].last) {
            return true;
        }
    }
    return false;
}

int64_t ranges_next_start(const Ranges *ranges, int64_t number)
{
    int64_t next = 0;
    for (size_t i = 0; i < ranges->count; i++) {
        const int64_t first = ranges->items[i].first;
        next = first > number && (next == 0 || first < next) ? first : next;
    }
    return next;
}
