#include "platform/charset.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <string.h>
#include <wctype.h>

#ifdef __APPLE__
#include <xlocale.h> /* After <wctype.h>, or it does not declare towlower_l(). */
#endif

#include "platform/once.h"

static locale_t unicode_locale;

bool charset_decode(const char *name, const char *bytes, Text *out)
{
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        return false;
    }
    union {
        const char *given;
        char *next; /* iconv() only reads through it. */
    } in = {bytes};
    size_t left = strlen(bytes);
    for (bool done = false; !done;) {
        char piece[256];
        char *end = piece;
        size_t room = sizeof piece;
        done = left == 0; /* A last call, with no input, flushes the converter. */
        const bool invalid =
            iconv(converter, done ? NULL : &in.next, &left, &end, &room) == SIZE_MAX &&
            errno != E2BIG && left > 0;
        text_append_bytes(out, piece, (size_t)(end - piece));
        if (invalid) {
            text_append_char(out, CHARSET_MISFIT);
            in.next++;
            left--;
        }
    }
    (void)iconv_close(converter);
    return true;
}

static void open_locale(void)
{
    unicode_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

uint32_t charset_lower(uint32_t code)
{
    static Once once = ONCE_INIT;
    once_run(&once, open_locale);
    return unicode_locale != (locale_t)0 ? (uint32_t)towlower_l((wint_t)code, unicode_locale)
                                         : code;
}
