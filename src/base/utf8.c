#include "base/utf8.h"

#include <stdbool.h>

size_t utf8_decode(const char *text, uint32_t *code)
{
    static const uint32_t SMALLEST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t first = (uint8_t)text[0];
    if (first < 0x80) {
        *code = first;
        return 1;
    }
    if (first < 0xC0 || first >= 0xF8) {
        return 0;
    }
    const size_t length = 2U + (first >= 0xE0) + (first >= 0xF0);
    uint32_t value = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        const uint8_t next = (uint8_t)text[i];
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (next & 0x3FU);
    }
    const bool surrogate = utf16_is_high(value) || utf16_is_low(value);
    if (value < SMALLEST[length] || value > 0x10FFFF || surrogate) {
        return 0;
    }
    *code = value;
    return length;
}

bool utf8_is_valid(const char *text)
{
    uint32_t code = 0;
    for (size_t length = 1; *text != '\0'; text += length) {
        length = utf8_decode(text, &code);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

size_t utf8_encode(uint32_t code, char *bytes)
{
    static const uint8_t LEAD[] = {[1] = 0x00, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(LEAD[length] | code);
    return length;
}

void utf8_append(Text *out, uint32_t code)
{
    char bytes[UTF8_BYTES_MAX];
    text_append_bytes(out, bytes, utf8_encode(code, bytes));
}
