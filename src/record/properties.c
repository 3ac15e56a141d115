#include "record/properties.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "text/characters.h"

static const char SPACES[] = " \t\r\n";

static bool is_letter(char c)
{
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

Properties properties_start(const char *text)
{
    return (Properties){.next = text};
}

void properties_release(Properties *properties)
{
    text_release(&properties->value);
    text_release(&properties->folded);
}

/* Old SGF pads keys with small letters (AddBlack); a key with no capitals at all is read as if it
 * were in upper case. */
static void scan_key(Properties *properties)
{
    const char *const start = properties->next;
    bool has_capital = false;
    for (; is_letter(*properties->next); properties->next++) {
        has_capital = has_capital || *properties->next < 'a';
    }
    size_t length = 0;
    for (const char *c = start; c < properties->next && length + 1 < sizeof properties->key; c++) {
        if (*c < 'a' || !has_capital) {
            properties->key[length++] = (char)(ascii_lower(*c) - 'a' + 'A');
        }
    }
    properties->key[length] = '\0';
}

bool properties_is_escape(const char *text)
{
    return text[0] == '\\' && text[1] != '\0' && !is_letter(text[1]) && !ascii_is_digit(text[1]);
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* GGF has no escapes, though some programs write them; a key after the bracket shows that. */
static bool ends_value(const char *text)
{
    return text[0] == ']' && is_capital(text[1]) && is_capital(text[2]) && text[3] == '[';
}

static bool scan_value(Properties *properties, Error *error)
{
    const char *text = properties->next + 1;
    text_clear(&properties->value);
    for (; *text != ']'; text++) {
        if (*text == '\0') {
            return FAIL(error, "the value of %s has no closing bracket", properties->key);
        }
        const bool escaped =
            properties_is_escape(text) && !(properties->is_ggf && ends_value(text + 1));
        text += escaped;
        if (!escaped || *text != '\n') {
            text_append_char(&properties->value, *text);
        }
    }
    properties->next = text + 1;

    characters_fold(&properties->folded, text_string(&properties->value));
    return !(properties->folded.failed || properties->value.failed) || FAIL_MEMORY(error);
}

ReadStatus properties_next(Properties *properties, Error *error)
{
    properties->next += strspn(properties->next, " \t\r\n(;");
    if (*properties->next == ')' || *properties->next == '\0') {
        return READ_END;
    }
    const char *const start = properties->next;
    if (is_letter(*start)) {
        scan_key(properties);
        properties->next += strspn(properties->next, SPACES);
    }
    if (*properties->next != '[') {
        error_set(error, "\"%.12s\" is not a property such as B[f5]", start);
        return READ_BAD;
    }
    return scan_value(properties, error) ? READ_OK : READ_BAD;
}

char properties_take_mark(Properties *properties)
{
    properties->next += strspn(properties->next, SPACES);
    if (*properties->next == '\0' || strchr("(;)", *properties->next) == NULL) {
        return '\0';
    }
    return *properties->next++;
}

bool properties_key_is(const Properties *properties, const char *key)
{
    return strcmp(properties->key, key) == 0;
}

void properties_read_tag(const Properties *properties, const char *const keys[TAG_COUNT],
                         Game *game)
{
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (keys[tag] != NULL && properties_key_is(properties, keys[tag])) {
            game_set_tag(game, tag, text_string(&properties->value));
        }
    }
}

void properties_append(Text *out, const char *key, const char *value)
{
    if (*value == '\0') {
        return;
    }
    text_printf(out, "%s[", key);
    for (bool later_line = false; *value != '\0'; value++) {
        /* A line that opens like a game would be taken for the one after a damaged game. */
        later_line = later_line || *value == '\n';
        if (*value == ']' || *value == '\\' || (later_line && strncmp(value, "(;", 2) == 0)) {
            text_append_char(out, '\\');
        }
        text_append_char(out, *value);
    }
    text_append_char(out, ']');
}

void properties_append_number(Text *out, double number)
{
    const long long thousandths = (long long)((number < 0 ? -number : number) * 1000 + 0.5);
    char digits[32];
    int length =
        snprintf(digits, sizeof digits, "%s%lld.%03lld", number < 0 && thousandths > 0 ? "-" : "",
                 thousandths / 1000, thousandths % 1000);
    while (digits[length - 1] == '0') {
        length--;
    }
    text_append_bytes(out, digits, (size_t)length - (digits[length - 1] == '.'));
}

/* Braces hold a comment, in PGN and among plain moves. */
static const char *next_opening(const char *text)
{
    text = strpbrk(text, "({");
    while (text != NULL && *text == '{') {
        text = strpbrk(text + strcspn(text, "}"), "({");
    }
    return text;
}

const char *properties_find_game(const char *line)
{
    for (const char *open = next_opening(line); open != NULL; open = next_opening(open + 1)) {
        const char *text = open + 1 + strspn(open + 1, SPACES);
        const bool has_node = *text == ';';
        text += strspn(text, "; \t");
        const char *const key = text;
        while (is_letter(*text)) {
            text++;
        }
        const bool has_key = text > key && text[strspn(text, SPACES)] == '[';
        if ((has_node && has_key) || (*key == '\0' && open == line + strspn(line, SPACES))) {
            return open;
        }
    }
    return NULL;
}

typedef struct {
    int32_t depth;
    bool in_value;
    bool escaped;
} Nesting;

/* Only a game's first node has these, so they show where the game after a damaged one starts. */
static bool opens_game(const char *text)
{
    static const char *const OPENINGS[] = {"(;GM[Othello]", "(;GM[2]", "(;FF[4]", "(;CA["};
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (strncmp(text, OPENINGS[i], strlen(OPENINGS[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* Returns the end of the game, the start of the next, or the end of the line. */
static const char *follow(Nesting *nesting, const char *text)
{
    const char *const first = text + strspn(text, "0123456789 ");
    for (; *text != '\0' && nesting->depth <= VARIATIONS_DEPTH_MAX; text++) {
        if (*text == '(' && nesting->depth > 0 && (!nesting->in_value || text == first) &&
            opens_game(text)) {
            return text;
        }
        if (nesting->in_value) {
            nesting->in_value = nesting->escaped || *text != ']';
            nesting->escaped = !nesting->escaped && *text == '\\';
        } else if (*text == '[') {
            nesting->in_value = true;
        } else if (*text == '(') {
            nesting->depth++;
        } else if (*text == ')' && --nesting->depth == 0) {
            return text + 1;
        }
    }
    nesting->escaped = false;
    return text;
}

typedef struct {
    bool in_value;
    bool after_value; /* With nothing but spaces since. */
    Encoding declared;
} RootScan;

static Encoding read_encoding(const char *value)
{
    Encoding encoding = {""};
    value += strspn(value, " ");
    (void)snprintf(encoding.name, sizeof encoding.name, "%.*s", (int)strcspn(value, "] "), value);
    return encoding;
}

/* Returns whether the root node goes on. In Shift JIS, GBK and Big5 a character's second byte may
 * be that of '\' or ']', so the first escapes nothing and the second may leave junk behind. */
static bool scan_root(RootScan *scan, const char *text)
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
                scan->declared = read_encoding(text + 3);
            }
            scan->in_value = *text == '[';
            scan->after_value = scan->after_value && (*text == ' ' || *text == '\t');
        }
    }
    return true;
}

/* Looks ahead for SGF's CA in the root node of the game that opens at `from`, since not even the
 * brackets can be trusted until the character set is known. */
static Encoding find_encoding(LineReader *lines, const char *from)
{
    RootScan scan = {.in_value = false};
    line_reader_mark(lines);
    for (size_t bytes = 0; scan_root(&scan, from) && bytes <= RECORD_BYTES_MAX &&
                           line_reader_next(lines, NULL) == READ_OK;
         bytes += lines->line.length + 1) {
        from = line_reader_text(lines);
        if (strncmp(from, "(;", 2) == 0) { /* The root node of a damaged game may never end. */
            break;
        }
    }
    line_reader_rewind(lines);
    return scan.declared;
}

static bool collect_lines(LineReader *lines, const char *from, Text *out, Error *error)
{
    const Encoding declared = find_encoding(lines, from);
    if (!line_reader_declare(lines, &declared, from)) {
        return FAIL_MEMORY(error);
    }
    Nesting nesting = {0};
    for (;;) {
        from = line_reader_text(lines);
        const char *const end = follow(&nesting, from);
        text_append_bytes(out, from, (size_t)(end - from));
        if (nesting.depth > VARIATIONS_DEPTH_MAX) {
            line_reader_abandon(lines);
            return FAIL(error, "variations nest over %d deep", VARIATIONS_DEPTH_MAX);
        }
        if (!record_tree_fits(lines, out->length, out->failed, error)) {
            return false;
        }
        if (nesting.depth == 0 || *end != '\0') {
            line_reader_repeat_from(lines, end);
            break;
        }
        const ReadStatus status = line_reader_next(lines, error);
        if (status == READ_BAD) {
            return false;
        }
        if (status == READ_END) {
            break;
        }
        text_append_char(out, '\n');
    }
    return nesting.depth == 0 || FAIL(error, "the game is cut short: it has no closing \")\"");
}

bool properties_collect(LineReader *lines, const char *from, Text *out, Error *error)
{
    text_clear(out);
    const bool collected = collect_lines(lines, from, out, error);
    line_reader_end_declaration(lines);
    return collected;
}
