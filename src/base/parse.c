#include "base/parse.h"

#include <math.h>
#include <string.h>

bool parse_same_word(const char *a, const char *b)
{
    while (*a != '\0' && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

/* Steps over a sign, and returns whether it was a minus. */
static bool skip_sign(const char **text)
{
    const char first = **text;
    if (first == '-' || first == '+') {
        ++*text;
    }
    return first == '-';
}

bool parse_word(const char *text, const char *const words[], int32_t *index)
{
    for (int32_t i = 0; words[i] != NULL; i++) {
        if (parse_same_word(text, words[i])) {
            *index = i;
            return true;
        }
    }
    return false;
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *out)
{
    const bool negative = skip_sign(&text);
    int64_t value = 0;
    do {
        if (!ascii_is_digit(*text) || value > (INT64_MAX - (*text - '0')) / 10) {
            return false;
        }
        value = value * 10 + (*text - '0');
    } while (*++text != '\0');

    value = negative ? -value : value;
    if (value < low || value > high) {
        return false;
    }
    *out = value;
    return true;
}

bool parse_decimal(const char *text, double low, double high, double *out)
{
    const bool negative = skip_sign(&text);
    double digits = 0;
    int64_t decimals = 0;
    bool seen_digit = false;
    bool seen_point = false;
    for (; ascii_is_digit(*text) || (*text == '.' && !seen_point); text++) {
        if (*text == '.') {
            seen_point = true;
        } else {
            digits = digits * 10 + (*text - '0');
            decimals += seen_point;
            seen_digit = true;
        }
    }
    int64_t exponent = 0;
    const bool ends_well = *text == '\0' || (ascii_lower(*text) == 'e' &&
                                             parse_integer(text + 1, -999, 999, &exponent));
    if (!seen_digit || !ends_well) {
        return false;
    }
    /* Dividing by an exact power of ten rounds 0.3 as the compiler would. */
    const double power = (double)(exponent - decimals);
    const double size = power < 0 ? digits / pow(10, -power) : digits * pow(10, power);
    const double value = negative ? -size : size;
    if (!isfinite(value) || value < low || value > high) {
        return false;
    }
    *out = value;
    return true;
}

bool parse_shard(const char *text, Shard *out)
{
    char part[16] = {0};
    const size_t length = strcspn(text, "/");
    if (length >= sizeof part || text[length] != '/') {
        return false;
    }
    memcpy(part, text, length);

    int64_t count = 0;
    int64_t index = 0;
    if (!parse_integer(text + length + 1, 1, INT32_MAX, &count) ||
        !parse_integer(part, 1, count, &index)) {
        return false;
    }
    *out = (Shard){.index = (uint32_t)(index - 1), .count = (uint32_t)count};
    return true;
}
