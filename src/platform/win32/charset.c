#include "platform/charset.h"

#include <stdio.h>
#include <stdlib.h>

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
    char usual[64];
    const bool is_alias = read_entry(name, "AliasForCharset", RRF_RT_REG_SZ, usual, sizeof usual);
    return read_entry(is_alias ? usual : name, "InternetEncoding", RRF_RT_DWORD, out,
                      sizeof *out) &&
           IsValidCodePage(*out);
}

bool charset_decode(const char *name, const char *bytes, Text *out, Error *error)
{
    DWORD page = 0;
    if (!find_code_page(name, &page)) {
        return FAIL(error, CHARSET_MISSING, name);
    }
    const int units = MultiByteToWideChar(page, 0, bytes, -1, NULL, 0);
    wchar_t *const wide = calloc((size_t)units + 1, sizeof *wide);
    char *const narrow = calloc((size_t)units + 1, UTF8_BYTES_MAX);
    const bool allocated = wide != NULL && narrow != NULL;
    if (allocated) {
        MultiByteToWideChar(page, 0, bytes, -1, wide, units);
        WideCharToMultiByte(CP_UTF8, 0, wide, units, narrow, units * UTF8_BYTES_MAX, NULL, NULL);
        text_append(out, narrow);
    }
    free(wide);
    free(narrow);
    return (allocated && !out->failed) || FAIL_MEMORY(error);
}

uint32_t charset_lower(uint32_t code)
{
    const wchar_t given = (wchar_t)code;
    wchar_t lower = 0;
    const bool mapped =
        given == code && LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, &given, 1, &lower, 1) == 1;
    return mapped ? lower : code;
}
