#include "record/date.h"

#include <string.h>

#include "base/parse.h"
#include "text/characters.h"

static const char DIGITS[] = "0123456789";

enum { MONTHS = 12, SECONDS_A_DAY = 24 * 60 * 60, UNIX_YEAR = 1970 };

/* A month or day of 0 is unknown. */
typedef struct {
    int32_t year;
    int32_t month;
    int32_t day;
} Date;

/* What a date says, in the order written. */
typedef struct {
    int32_t year;
    bool year_is_first;
    int32_t named_month;
    int32_t numbers[2];
    int32_t number_count;
    bool has_more;
} Parts;

static int32_t days_in(int32_t year, int32_t month)
{
    const bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? 28 + leap : 30 + (month + month / 8) % 2;
}

static Date from_unix(int64_t seconds)
{
    Date date = {.year = UNIX_YEAR, .month = 1, .day = (int32_t)(1 + seconds / SECONDS_A_DAY)};
    while (date.day > days_in(date.year, date.month)) {
        date.day -= days_in(date.year, date.month);
        date.year += date.month == MONTHS;
        date.month = date.month % MONTHS + 1;
    }
    return date;
}

static int32_t month_named(const char *word, size_t length)
{
    static const char *const NAMES[MONTHS] = {"january",   "february", "march",    "april",
                                              "may",       "june",     "july",     "august",
                                              "september", "october",  "november", "december"};
    for (int32_t i = 0; i < MONTHS && length >= 3; i++) {
        if (strncmp(word, NAMES[i], length) == 0) {
            return i + 1;
        }
    }
    return 0;
}

static int32_t value_of(const char *digits, size_t count)
{
    int32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value * 10 + (digits[i] - '0');
    }
    return value;
}

static void add_number(Parts *parts, const char *digits, size_t count)
{
    if (count == 4 && parts->year == 0) {
        parts->year = value_of(digits, count);
        parts->year_is_first = parts->number_count == 0;
    } else if (count <= 2 && parts->number_count < 2) {
        parts->numbers[parts->number_count++] = value_of(digits, count);
    } else {
        parts->has_more = true;
    }
}

/* A time of day ends the date. */
static Parts split(const char *text)
{
    Parts parts = {0};
    while (*text != '\0') {
        const size_t digits = strspn(text, DIGITS);
        const size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz");
        if (digits > 0 && text[digits] == ':' && parts.year != 0) {
            break;
        }
        if (digits > 0 && text[digits] == ':') {
            text += strspn(text, "0123456789:");
            continue;
        }
        if (digits == 8 && parts.year == 0) {
            add_number(&parts, text, 4);
            add_number(&parts, text + 4, 2);
            add_number(&parts, text + 6, 2);
        } else if (digits > 0) {
            add_number(&parts, text, digits);
        } else if (month_named(text, letters) != 0) {
            parts.has_more = parts.has_more || parts.named_month != 0;
            parts.named_month = month_named(text, letters);
        } else {
            parts.has_more = parts.has_more || letters > 3; /* Less is a weekday or a time zone. */
        }
        text += digits + letters > 0 ? digits + letters : 1;
    }
    return parts;
}

/* Returns false if the day and month are unclear. Only dots always put the day first. */
static bool arrange(Parts parts, bool dotted, Date *out)
{
    const int32_t first = parts.numbers[0];
    const int32_t second = parts.numbers[1];
    *out = (Date){.year = parts.year, .month = first, .day = second};
    if (parts.named_month != 0) {
        out->month = parts.named_month;
        out->day = first;
        return parts.number_count < 2;
    }
    if (parts.year_is_first || parts.number_count < 2 || second > MONTHS) {
        return true;
    }
    out->month = second;
    out->day = first;
    return dotted || first > MONTHS || first == second;
}

static bool read_date(const char *text, Date *out)
{
    int64_t seconds = 0;
    if (strlen(text) > 8 && strlen(text) < 12 && parse_integer(text, 0, INT64_MAX, &seconds)) {
        *out = from_unix(seconds);
        return true;
    }
    const Parts parts = split(text);
    const bool clear = arrange(parts, text[strspn(text, DIGITS)] == '.', out) && !parts.has_more &&
                       out->month <= MONTHS && out->day <= days_in(out->year, out->month) &&
                       (out->month != 0 || out->day == 0);
    if (!clear) {
        out->month = out->day = 0;
    }
    return clear && (out->year != 0 || text[strspn(text, "?.-")] == '\0');
}

/* SGF writes a game of several days as "2026-01-31,02-01". */
static bool is_iso_list(const char *text)
{
    return strspn(text, DIGITS) == 4 && strchr(text, ',') != NULL &&
           text[strspn(text, "0123456789-,")] == '\0';
}

bool date_append_iso(Text *out, const char *text)
{
    if (is_iso_list(text)) {
        text_append(out, text);
        return true;
    }
    Text folded = {0};
    Date date;
    const bool whole = read_date(characters_fold(&folded, text), &date);
    text_release(&folded);
    if (date.year != 0) {
        text_printf(out, "%04d", date.year);
    }
    if (date.year != 0 && date.month != 0) {
        text_printf(out, date.day != 0 ? "-%02d-%02d" : "-%02d", date.month, date.day);
    }
    return whole;
}
