#include "platform/charset.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "platform/win32/system.h"

static bool read_entry(const char *name, const char *entry, DWORD type, void *out, DWORD bytes)
{
    char key[128];
    (void)snprintf(key, sizeof key, "MIME\\Database\\Charset\\%.64s", name);
    return RegGetValueA(HKEY_CLASSES_ROOT, key, entry, type, NULL, out, &bytes) == ERROR_SUCCESS;
}

/* The registry has the code page for each name that the internet uses. */
static bool find_code_page(const char *name, DWORD *out)
{
    int64_t number = 0;
    if (ascii_lower(name[0]) == 'c' && ascii_lower(name[1]) == 'p' &&
        parse_integer(name + 2, 1, UINT16_MAX, &number)) {
        *out = (DWORD)number;
        return true;
    }
    char usual[64];
    const bool is_alias = read_entry(name, "AliasForCharset", RRF_RT_REG_SZ, usual, sizeof usual);
    return read_entry(is_alias ? usual : name, "InternetEncoding", RRF_RT_DWORD, out, sizeof *out);
}

/* The ISO 2022 and ISCII pages refuse the flag that reports misfits. */
static DWORD strict_flags(DWORD page)
{
    return page >= 50000 && page != 54936 ? 0 : MB_ERR_INVALID_CHARS;
}

bool charset_decode(const char *name, const char *bytes, Text *out)
{
    DWORD page = 0;
    if (!find_code_page(name, &page) || !IsValidCodePage(page)) {
        return false;
    }
    const int units = MultiByteToWideChar(page, strict_flags(page), bytes, -1, NULL, 0);
    if (units == 0) { /* Windows does not say which bytes are at fault. */
        for (; *bytes != '\0'; bytes++) {
            text_append_char(out, (char)((unsigned char)*bytes < 0x80 ? *bytes : CHARSET_MISFIT));
        }
        return true;
    }
    wchar_t *const wide = calloc((size_t)units, sizeof *wide);
    char *const narrow = calloc((size_t)units, UTF8_BYTES_MAX);
    out->failed = out->failed || wide == NULL || narrow == NULL;
    if (!out->failed) {
        MultiByteToWideChar(page, 0, bytes, -1, wide, units);
        WideCharToMultiByte(CP_UTF8, 0, wide, units, narrow, units * UTF8_BYTES_MAX, NULL, NULL);
        text_append(out, narrow);
    }
    free(wide);
    free(narrow);
    return true;
}

uint32_t charset_lower(uint32_t code)
{
    const wchar_t given = (wchar_t)code;
    wchar_t lower = 0;
    const bool mapped =
        given == code && LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, &given, 1, &lower, 1) == 1;
    return mapped ? lower : code;
}
