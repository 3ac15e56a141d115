#include "text/characters.h"

#include <stdint.h>
#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, INVISIBLE = 0 };

static const struct {
    uint32_t first;
    uint32_t last;
    char plain;
} LOOKALIKES[] = {
    {0x00A0, 0x00A0, ' '},                              /* No-break space. */
    {0x00AD, 0x00AD, INVISIBLE},                        /* Soft hyphen. */
    {0x00B7, 0x00B7, '.'},                              /* Middle dot. */
    {0x00D7, 0x00D7, 'x'},                              /* Multiplication sign. */
    {0x2000, 0x200A, ' '},                              /* Printers' spaces. */
    {0x200B, 0x200F, INVISIBLE},                        /* Zero-width spaces and direction marks. */
    {0x2010, 0x2015, '-'},                              /* Hyphens and dashes. */
    {0x2018, 0x2019, '\''},                             /* Curly single quotes. */
    {0x201C, 0x201E, '"'},                              /* Curly double quotes. */
    {0x2026, 0x2026, '.'},                              /* Ellipsis. */
    {0x202F, 0x202F, ' '},                              /* Narrow no-break space. */
    {0x2060, 0x2060, INVISIBLE},                        /* Word joiner. */
    {0x2192, 0x2192, '>'},                              /* Arrow. */
    {0x2212, 0x2212, '-'},                              /* Minus sign. */
    {0x2500, 0x257F, '|'},                              /* Box drawing. */
    {0x25A1, 0x25A1, '.'},                              /* White square, for an empty one. */
    {0x25CB, 0x25CB, 'o'},                              /* White circle. */
    {0x25CF, 0x25CF, 'x'},                              /* Black circle. */
    {0x25EF, 0x25EF, 'o'},                              /* Large circle. */
    {0x26AA, 0x26AA, 'o'},                              /* White circle emoji. */
    {0x26AB, 0x26AB, 'x'},                              /* Black circle emoji. */
    {0x3000, 0x3000, ' '},                              /* Ideographic space. */
    {0x3001, 0x3001, ','},                              /* Ideographic comma. */
    {0x3002, 0x3002, '.'},                              /* Ideographic full stop. */
    {0x300C, 0x300F, '"'},                              /* Corner brackets. */
    {0x3010, 0x3010, '('},                              /* Lenticular brackets. */
    {0x3011, 0x3011, ')'},       {0x30FB, 0x30FB, '.'}, /* Katakana middle dot. */
    {0xFE0E, 0xFE0F, INVISIBLE},                        /* Emoji selectors. */
    {0xFEFF, 0xFEFF, INVISIBLE},                        /* Byte-order mark. */
};

static uint32_t take_character(const char **text)
{
    uint32_t code = 0;
    const size_t length = utf8_decode(*text, &code);
    *text += length > 0 ? length : 1;
    return length > 0 ? code : UNICODE_REPLACEMENT;
}

static uint32_t fold(uint32_t code)
{
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST) {
        code = code - FULL_WIDTH_FIRST + '!';
    }
    if (code < 0x80) {
        return code >= '\t' && code <= '\r' ? ' ' : (uint32_t)ascii_lower((char)code);
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last) {
            return (uint32_t)LOOKALIKES[i].plain;
        }
    }
    return code;
}

static bool is_kept(uint32_t folded, size_t length_so_far)
{
    return folded != INVISIBLE && (folded != ' ' || length_so_far > 0);
}

/* Most lines are printable ASCII throughout, and go in one piece. Returns the bytes taken. */
static size_t append_ascii_folded(Text *out, const char *text)
{
    size_t length = 0;
    while ((uint8_t)(text[length] - ' ') < 0x80 - ' ') {
        length++;
    }
    char *const folded = text_extend(out, length);
    for (size_t i = 0; folded != NULL && i < length; i++) {
        folded[i] = ascii_lower(text[i]);
    }
    return length;
}

const char *characters_fold(Text *out, const char *text)
{
    text_clear(out);
    while (*text != '\0') {
        const uint32_t code = fold(take_character(&text));
        if (is_kept(code, out->length)) {
            utf8_append(out, code);
            text += append_ascii_folded(out, text);
        }
    }
    while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
        out->bytes[--out->length] = '\0';
    }
    return text_string(out);
}

const char *characters_unfold(const char *text, size_t offset)
{
    size_t length = 0;
    while (*text != '\0' && length < offset) {
        if (*text > ' ' && *text <= '~') {
            text++;
            length++;
            continue;
        }
        char bytes[UTF8_BYTES_MAX];
        const uint32_t code = fold(take_character(&text));
        length += is_kept(code, length) ? utf8_encode(code, bytes) : 0;
    }
    return text;
}

void characters_append_shown(Text *out, const char *text, bool keep_lines)
{
    while (*text != '\0') {
        const uint32_t code = take_character(&text);
        utf8_append(out, !unicode_is_control(code) || (keep_lines && code == '\n') ? code : ' ');
    }
}

size_t folded_match_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && !folded_is_letter(text[length]) ? length : 0;
}
