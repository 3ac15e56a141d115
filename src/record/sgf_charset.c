#include "record/sgf_charset.h"

#include <string.h>

#include "base/parse.h"
#include "record/record.h"

typedef struct {
    bool in_value;
    bool after_value; /* With nothing but spaces since. */
    Charset charset;
} Scan;

/* The line reader's own way covers these, and also reads files that claim them wrongly. */
static bool needs_converter(const char *name)
{
    static const char *const OWN[] = {"utf-8",  "utf8",  "iso-8859-1", "iso8859-1",   "latin1",
                                      "cp1252", "ascii", "us-ascii",   "windows-1252"};
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        if (parse_same_word(name, OWN[i])) {
            return false;
        }
    }
    return true;
}

static Charset read_name(const char *value)
{
    Charset charset = {""};
    value += strspn(value, " ");
    const size_t length = strcspn(value, "] ");
    memcpy(charset.name, value, length < sizeof charset.name ? length : sizeof charset.name - 1);
    return needs_converter(charset.name) ? charset : (Charset){""};
}

/* Returns whether the root node goes on. In Shift JIS, GBK and Big5 a character's second byte may
 * be that of '\' or ']', so the first escapes nothing and the second may leave junk behind. */
static bool scan_line(Scan *scan, const char *text)
{
    for (char last = ' '; *text != '\0'; last = *text++) {
        if (scan->in_value) {
            scan->after_value = *text == ']';
            scan->in_value = !scan->after_value;
            text += *text == '\\' && (unsigned char)last < 0x80 && text[1] != '\0';
        } else if (scan->after_value && strchr(";()", *text) != NULL) {
            return false;
        } else {
            if (ascii_lower(text[0]) == 'c' && ascii_lower(text[1]) == 'a' && text[2] == '[' &&
                strchr("]; \t", last) != NULL) {
                scan->charset = read_name(text + 3);
            }
            scan->in_value = *text == '[';
            scan->after_value = scan->after_value && (*text == ' ' || *text == '\t');
        }
    }
    return true;
}

Declaration sgf_charset_find(LineReader *lines, const char *from)
{
    Scan scan = {.in_value = false};
    bool is_needed = line_reader_is_foreign(lines);
    line_reader_mark(lines);
    for (size_t bytes = 0; scan_line(&scan, from) && bytes <= RECORD_BYTES_MAX &&
                           line_reader_next(lines, NULL) == READ_OK;
         bytes += lines->line.length + 1) {
        from = line_reader_text(lines);
        if (strncmp(from, "(;", 2) == 0) { /* The root node of a damaged game may never end. */
            break;
        }
        is_needed = is_needed || line_reader_is_foreign(lines);
    }
    line_reader_rewind(lines);
    return (Declaration){scan.charset, is_needed};
}
