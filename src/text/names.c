#include "text/names.h"

#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "platform/charset.h"
#include "text/characters.h"

static const char SEPARATORS[] = " ,-()";

static bool is_plain_ascii(const char *text)
{
    while (*text >= ' ' && *text <= '~') {
        text++;
    }
    return *text == '\0';
}

/* The caller releases the result. */
static Text in_small_letters(const char *text)
{
    Text folded = {0};
    Text small = {0};
    /* A fast path: most names are plain ASCII, and one query may try thousands. */
    if (is_plain_ascii(text)) {
        text_append(&small, text);
        for (size_t i = 0; i < small.length; i++) {
            small.bytes[i] = ascii_lower(small.bytes[i]);
        }
        return small;
    }
    for (text = characters_fold(&folded, text); *text != '\0';) {
        uint32_t code = 0;
        const size_t length = utf8_decode(text, &code);
        text += length > 0 ? length : 1;
        utf8_append(&small, charset_lower(code));
    }
    text_release(&folded);
    return small;
}

static bool is_in_word(char c)
{
    return folded_is_letter(c) || ascii_is_digit(c);
}

/* Blanks the word out, so that "Li Li" does not find "Li Wei". */
static bool take_word(Text *name, const char *word, size_t length)
{
    for (char *at = name->bytes; at != NULL && *at != '\0'; at++) {
        if (*at == *word && strncmp(at, word, length) == 0 &&
            (at == name->bytes || !is_in_word(at[-1])) && !is_in_word(at[length])) {
            memset(at, ' ', length);
            return true;
        }
    }
    return false;
}

bool name_matches(const char *name, const char *wanted)
{
    Text rest = in_small_letters(name);
    Text words = in_small_letters(wanted);
    const char *word = text_string(&words);
    word += strspn(word, SEPARATORS);
    bool matches = *word != '\0';
    while (matches && *word != '\0') {
        const size_t length = strcspn(word, SEPARATORS);
        matches = take_word(&rest, word, length);
        word += length + strspn(word + length, SEPARATORS);
    }
    text_release(&rest);
    text_release(&words);
    return matches;
}

bool name_is_same(const char *one, const char *other)
{
    return name_matches(one, other) && name_matches(other, one);
}

bool name_fits(const char *name, const char *wanted)
{
    return *wanted == '=' ? name_is_same(name, wanted + 1) : name_matches(name, wanted);
}
