/* ISO C has no character sets by name, and knows only the letters of the program's locale. */
#include "platform/charset.h"

#include <wctype.h>

bool charset_decode(const char *name, const char *bytes, Text *out)
{
    (void)name;
    (void)bytes;
    (void)out;
    return false;
}

uint32_t charset_lower(uint32_t code)
{
    return code <= UINT16_MAX ? (uint32_t)towlower((wint_t)code) : code;
}
