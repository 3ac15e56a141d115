#include "text/encoding.h"

#include "base/parse.h"
#include "platform/charset.h"

static const char *const UTF8[] = {"", "utf-8", "utf8", NULL};
static const char *const UTF16_LE[] = {"utf-16", "utf-16le", NULL};

/* Files with these labels are mostly written on Windows, in a code page that adds letters to the
 * set. Browsers read them so too. */
static const struct {
    const char *page;
    const char *labels[8];
} LARGER_SETS[] = {
    {"CP932", {"shift_jis", "shift-jis", "sjis", "x-sjis", "ms_kanji", "ms932", "windows-31j"}},
    {"CP936", {"gb2312", "gb_2312", "gb_2312-80", "euc-cn", "gbk", "x-gbk"}},
    {"CP949", {"euc-kr", "ks_c_5601-1987", "ksc5601", "windows-949"}},
    {"CP950", {"big5", "big-5"}},
    {"CP874", {"tis-620", "iso-8859-11", "windows-874"}},
    {"CP1252", {"iso-8859-1", "iso8859-1", "iso_8859-1", "latin1", "latin-1", "ascii", "us-ascii"}},
    {"CP1254", {"iso-8859-9", "iso8859-9", "latin5"}},
};

static bool is_one_of(const Encoding *encoding, const char *const labels[])
{
    int32_t index = 0;
    return parse_word(encoding->name, labels, &index);
}

CodeUnits encoding_units(const Encoding *encoding)
{
    return is_one_of(encoding, UTF16_LE)                 ? UNITS_UTF16_LE
           : parse_same_word(encoding->name, "utf-16be") ? UNITS_UTF16_BE
                                                         : UNITS_BYTES;
}

static bool is_unicode(const Encoding *encoding)
{
    return is_one_of(encoding, UTF8) || encoding_units(encoding) != UNITS_BYTES;
}

static const char *system_name(const Encoding *encoding)
{
    for (size_t i = 0; i < COUNT_OF(LARGER_SETS); i++) {
        if (is_one_of(encoding, LARGER_SETS[i].labels)) {
            return LARGER_SETS[i].page;
        }
    }
    return encoding->name;
}

bool encoding_is_known(const Encoding *encoding)
{
    Text nothing = {0};
    const bool known = is_unicode(encoding) || charset_decode(system_name(encoding), "", &nothing);
    text_release(&nothing);
    return known;
}

/* ISO 2022 writes other alphabets in the bytes of ASCII, after an escape. */
static bool is_plain_ascii(const char *bytes)
{
    return (unsigned char)bytes[0] < 0x80 && (bytes[0] != '\x1B' || bytes[1] == '[');
}

void encoding_decode(const Encoding *encoding, const char *bytes, Text *out)
{
    const char *other = bytes;
    while (*other != '\0' && is_plain_ascii(other)) {
        other++;
    }
    if (*other == '\0' || is_unicode(encoding)) {
        text_append(out, bytes);
    } else if (!charset_decode(system_name(encoding), bytes, out)) {
        for (; *bytes != '\0'; bytes++) {
            text_append_char(out, (char)(is_plain_ascii(bytes) ? *bytes : CHARSET_MISFIT));
        }
    }
}
