#include "record/date.h"

#include <string.h>

#include "base/parse.h"
#include "platform/time.h"
#include "text/characters.h"

static const char DIGITS[] = "0123456789";

enum { MONTHS = 12, DAYS_IN_EVERY_MONTH = 28, TM_FIRST_YEAR = 1900 };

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

/* mktime() carries a day that the month lacks into the next month. */
static bool day_exists(Date date)
{
    struct tm noon = {.tm_year = date.year - TM_FIRST_YEAR,
                      .tm_mon = date.month - 1,
                      .tm_mday = date.day,
                      .tm_hour = 12};
    return date.day <= DAYS_IN_EVERY_MONTH || (mktime(&noon) != -1 && noon.tm_mday == date.day);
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
            parts.has_more =
                parts.has_more || letters > 3; /* A shorter word is a weekday or a time zone. */
        }
        text += digits + letters > 0 ? digits + letters : 1;
    }
    return parts;
}

/* Returns false if the day and month are unclear. With dots, as in 01.02.2026, the day is first. */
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

/* A date may be one number: Unix seconds, or the days since 1899 that a spreadsheet counts. */
static bool read_count(const char *text, int64_t *seconds)
{
    enum { DAYS_BEFORE_1970 = 25569, SECONDS_A_DAY = 24 * 60 * 60 };
    int64_t days = 0;
    if (parse_integer(text, DAYS_BEFORE_1970, 99999, &days)) {
        *seconds = (days - DAYS_BEFORE_1970) * SECONDS_A_DAY;
        return true;
    }
    return strlen(text) > 8 && strlen(text) < 12 && parse_integer(text, 0, INT64_MAX, seconds);
}

static bool read_date(const char *text, Date *out)
{
    int64_t seconds = 0;
    struct tm utc;
    if (read_count(text, &seconds) && time_to_utc((time_t)seconds, &utc)) {
        *out = (Date){utc.tm_year + TM_FIRST_YEAR, utc.tm_mon + 1, utc.tm_mday};
        return true;
    }
    const Parts parts = split(text);
    const bool clear = arrange(parts, text[strspn(text, DIGITS)] == '.', out) && !parts.has_more &&
                       out->month <= MONTHS && day_exists(*out) &&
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

int32_t date_year(const char *text)
{
    Text iso = {0};
    (void)date_append_iso(&iso, text);
    const int32_t year = iso.length >= 4 ? value_of(iso.bytes, 4) : 0;
    text_release(&iso);
    return year;
}
