/* test_saved_again.c - the samples, as other programs and people would save them. */
#include <string.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "record/fixtures.h"
#include "testing.h"

typedef enum {
    WAY_UNCHANGED,
    WAY_CRLF,
    WAY_CR,
    WAY_EMPTY_ROWS,
    WAY_TRAILING_SPACES,
    WAY_UPPER_CASE,
    WAY_LOWER_CASE,
    WAY_TITLE,
    WAY_MARK,
    WAY_UTF16_LE,
    WAY_UTF16_BE,
    WAY_FULL_WIDTH, /* Not for the formats that programs write. */
    WAY_COUNT,
} Way;

static void append_changed(Text *out, char c, Way way)
{
    static const char *const NEWLINES[WAY_COUNT] = {[WAY_CRLF] = "\r\n",
                                                    [WAY_CR] = "\r",
                                                    [WAY_EMPTY_ROWS] = "\n\n",
                                                    [WAY_TRAILING_SPACES] = " \t\n"};
    if (c == '\n' && NEWLINES[way] != NULL) {
        text_append(out, NEWLINES[way]);
    } else if (way >= WAY_UTF16_LE && way <= WAY_UTF16_BE) {
        const char padded[] = {'\0', c, '\0'};
        text_append_bytes(out, padded + (way != WAY_UTF16_BE), 2);
    } else if (way == WAY_FULL_WIDTH && c > ' ') {
        utf8_append(out, 0xFF01 + (uint32_t)(c - '!'));
    } else if (way == WAY_UPPER_CASE && c >= 'a' && c <= 'z') {
        text_append_char(out, (char)(c - 'a' + 'A'));
    } else {
        text_append_char(out, (char)(way == WAY_LOWER_CASE ? ascii_lower(c) : c));
    }
}

static void check_sample(const char *name, Way last_way, Format format, const char *expected)
{
    static const char *const STARTS[WAY_COUNT] = {
        [WAY_TITLE] = "Club night, board B2 (2026-01-31)\n----------\n\n",
        [WAY_MARK] = "\xEF\xBB\xBF",
        [WAY_UTF16_LE] = "\xFF\xFE",
        [WAY_UTF16_BE] = "\xFE\xFF"};
    const Rules rules = standard_rules();
    Text sample = load_sample(name);
    for (Way way = 0; way <= last_way; way++) {
        Text saved = {0};
        text_append(&saved, STARTS[way] != NULL ? STARTS[way] : "");
        for (const char *c = text_string(&sample); *c != '\0'; c++) {
            append_changed(&saved, *c, way);
        }
        Text out = convert_bytes(text_string(&saved), saved.length, format, &rules);
        if (strcmp(text_string(&out), expected) != 0) {
            fail_msg("%s, saved in way %d, gives %s", name, (int)way, text_string(&out));
        }
        text_release(&out);
        text_release(&saved);
    }
    text_release(&sample);
}

static void games_stay_the_same(void **state)
{
    (void)state;
    static const char *const WRITTEN[] = {"game.sgf", "set-up.sgf", "game.ggf", "game.pgn"};
    static const char *const TYPED[] = {"game.txt", "numbered.txt", "game.csv", "sheet.txt",
                                        "sensei.txt"};
    for (size_t i = 0; i < COUNT_OF(WRITTEN); i++) {
        check_sample(WRITTEN[i], WAY_UTF16_BE, FORMAT_TRANSCRIPT, SAMPLE_MOVES "\n");
    }
    for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
        check_sample(TYPED[i], WAY_FULL_WIDTH, FORMAT_TRANSCRIPT, SAMPLE_MOVES "\n");
    }
}

static void json_stays_the_same(void **state)
{
    (void)state;
    check_sample("quest.json", WAY_TRAILING_SPACES, FORMAT_TRANSCRIPT, SAMPLE_MOVES "\n");
}

static void positions_stay_the_same(void **state)
{
    (void)state;
    check_sample("position.obf", WAY_FULL_WIDTH, FORMAT_OBF, SAMPLE_POSITION ";\n");
    check_sample("diagram.txt", WAY_FULL_WIDTH, FORMAT_OBF, SAMPLE_POSITION ";\n");
}

static void names_become_utf8(void **state)
{
    (void)state;
    static const char UTF16[] = "\xFF\xFE(\0;\0P\0B\0[\0\xE9\0\x3D\xD8\x00\xDE]\0)\0";
    const Rules rules = standard_rules();
    Text out = convert_bytes(UTF16, sizeof UTF16 - 1, FORMAT_SGF, &rules);
    assert_non_null(strstr(text_string(&out), "PB[\xC3\xA9\xF0\x9F\x98\x80]"));
    text_release(&out);
    assert_mentions("(;PB[\x1B[1;32mgreen\x1B[0m])", FORMAT_SGF, "PB[green]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_stay_the_same),
        cmocka_unit_test(json_stays_the_same),
        cmocka_unit_test(positions_stay_the_same),
        cmocka_unit_test(names_become_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
