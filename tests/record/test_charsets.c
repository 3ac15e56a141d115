/* test_charsets.c - marks, SGF's CA, the encoding option, and control characters. */
#include <string.h>

#include "record/fixtures.h"
#include "testing.h"

/* In Shift JIS the first ends in the byte of '\', and the second is those of ']' and '['. */
#define KANOU "\x89\xC2\x94\x5C"
#define ZOO "\x83\x5D\x81\x5B"
#define IVAN "\xC8\xE2\xE0\xED"

static void skip_without_converter(void)
{
    if (!encoding_is_known(&(Encoding){"Shift_JIS"})) {
        skip();
    }
}

static void check_bytes(Encoding encoding, const char *bytes, size_t length, const char *part)
{
    const Assumed assumed = {.rules = standard_rules(), .encoding = encoding};
    Text out = convert_assuming(bytes, length, FORMAT_SGF, &assumed);
    if (strstr(text_string(&out), part) == NULL) {
        fail_msg("\"%s\" is not in: %s", part, text_string(&out));
    }
    text_release(&out);
}

#define assert_decodes(name, bytes, part)                                                          \
    check_bytes((Encoding){name}, bytes, sizeof(bytes) - 1, part)

static void the_declared_set_is_honoured(void **state)
{
    (void)state;
    skip_without_converter();
    assert_mentions("(;GM[2]CA[windows-1251]PB[" IVAN "])", FORMAT_SGF, "PB[Иван]");
    assert_mentions("(;GM[2]CA[Shift_JIS];B[fe]C[" KANOU "];W[df]C[" ZOO "\\]])", FORMAT_SGF,
                    ";B[fe]C[可能];W[df]C[ゾー\\]])");
    assert_mentions("(;CA[shift_jis]\n;B[fe]\nC[" KANOU "]\n;W[df])", FORMAT_SGF, "C[可能];W[df])");
    assert_mentions("(;CA[ISO-2022-JP]PB[\x1B$B2DG=\x1B(B];B[fe])", FORMAT_SGF, "PB[可能]\n;B[fe]");
    assert_mentions("(;CA[Shift_JIS]PB[a\x83])", FORMAT_SGF, "cut short");
    assert_mentions("(;CA[EUC-KR]PB[a\xFF])", FORMAT_SGF, "line 1 is not EUC-KR, as CA declares");
}

static void it_may_stand_anywhere_in_the_root_node(void **state)
{
    (void)state;
    skip_without_converter();
    assert_mentions("(;PB[" KANOU "]PW[" ZOO "]CA[Shift_JIS];B[fe])", FORMAT_SGF,
                    "PB[可能]PW[ゾー]\n;B[fe]");
    assert_mentions("(;PB[" KANOU "]\nGC[see CA[x\\]]\n\nCA[Shift_JIS]\n;B[fe])", FORMAT_SGF,
                    "PB[可能]GC[see CA[x\\]]\n;B[fe]");
    assert_converts("(;PB[" KANOU "]\nCA[Shift_JIS];B[fe])\n(;B[aa])", FORMAT_TRANSCRIPT,
                    "f5\nin: game 2 (line 3): move 1: a1 flips nothing\n");
}

static void each_game_has_its_own_set(void **state)
{
    (void)state;
    skip_without_converter();
    static const char GAMES[] = "(;CA[windows-1251]PB[" IVAN " (1)])(;PB[" KANOU "]CA[Shift_JIS])"
                                "(;PB[\xE9])(;CA[KOI8-R]PB[\xE9])\n[Black \"\xE8\"]";
    static const char *const NAMES[] = {"PB[Иван (1)]", "PB[可能]", "PB[é]", "PB[И]", "PB[è]"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_decodes("latin1", GAMES, NAMES[i]);
    }
}

static void labels_mean_the_larger_sets_of_windows(void **state)
{
    (void)state;
    skip_without_converter();
    assert_decodes("", "(;CA[Shift_JIS]PB[\xFB\xFC\x8B\xB4]GC[/~ann])", "PB[髙橋]GC[/~ann]");
    assert_decodes("", "(;CA[GB2312]PB[\xCD\xF5\x86\xB4])", "PB[王喆]");
    assert_decodes("", "(;CA[EUC-KR]PB[\x8C\x63])", "PB[똠]");
    assert_decodes("", "(;CA[ISO-8859-1]PB[\xE9\x92])", "PB[é’]");
}

static void the_option_serves_files_that_declare_nothing(void **state)
{
    (void)state;
    assert_decodes("utf-16le", "(\0;\0P\0B\0[\0\xE9\0]\0)\0", "PB[é]");
    assert_decodes("UTF-16BE", "\0(\0;\0P\0B\0[\0\xE9\0]\0)", "PB[é]");
    skip_without_converter();
    assert_decodes("cp932", "[Black \"" KANOU "\"]\n1. f5 *", "PB[可能]");
    assert_decodes("windows-1252", "[Event \"\x84Zug\x93 \x89\"]\n1. f5 *", "EV[„Zug“ ‰]");
    assert_decodes("windows-1251", "black,moves\n" IVAN ",f5", "PB[Иван]");
}

static void a_mark_overrules_a_declaration_and_that_the_option(void **state)
{
    (void)state;
    assert_decodes("cp932", "\xEF\xBB\xBF(;CA[KOI8-R]PB[可能])", "PB[可能]");
    assert_decodes("cp932", "\xFF\xFE(\0;\0P\0B\0[\0\xE9\0]\0)\0", "PB[é]");
    assert_decodes("cp932", "(;CA[UTF-8]PB[可能])", "PB[可能]");
    assert_decodes("", "(;CA[no-such-set]PB[Ann])", "PB[Ann]");
}

static void bytes_that_do_not_fit_cost_their_game_and_name_the_option(void **state)
{
    (void)state;
#define CURE                                                                                       \
    " is not UTF-8: name the file's character set with the encoding option, as in --encoding "     \
    "windows-1252 or --encoding cp932\n"
    assert_converts("[Black \"Ann\"]\n1. f5 *\n[Event \"x\"]\n[Black \"" IVAN "\"]\n1. d3 *\n"
                    "[Black \"Cy\"]\n1. c4 *\n",
                    FORMAT_TRANSCRIPT, "f5\nin: game 2 (line 3): line 4" CURE "c4\n");
    assert_converts("f5d6\nd3c3 " IVAN "\nc4c3\n", FORMAT_TRANSCRIPT,
                    "f5d6\nin: game 2 (line 2): line 2" CURE "c4c3\n");
    assert_converts("(;B[fe])(;PB[\xE9];B[dc])(;B[cd])", FORMAT_TRANSCRIPT,
                    "f5\nin: game 2 (line 1): line 1" CURE "c4\n");
    assert_decodes("", "(;CA[UTF-8]\nPB[\xE9])", "line 2 is not UTF-8, as CA declares");
    assert_decodes("", "\xFF\xFE(\0;\0P\0B\0[\0\x00\xDE]\0)\0", "byte-order mark");
    assert_decodes("", "f\0005\0", "set the encoding option to utf-16le");
}

static void a_missing_set_is_named_and_costs_one_game(void **state)
{
    (void)state;
    assert_converts("(;CA[no-such-set]PB[\xC8\xE2]\n;B[fe])(;B[cd])", FORMAT_TRANSCRIPT,
                    "in: game 1 (line 1): CA: this system does not have the character set "
                    "\"no-such-set\"\nc4\n");
}

static void control_characters_become_spaces(void **state)
{
    (void)state;
    assert_mentions("[Black \"Ann\xC2\x9B"
                    "2J\x1B]0;\"]\n1. f5 {a\xC2\x90z\x7F} *",
                    FORMAT_SGF, "PB[Ann 2J \\]0;]\n;B[fe]C[a z])");
    assert_mentions("{\"players\":[{\"name\":\"a\\u009bz\\u0007\"}],\"position\":{\"moves\":[]}}",
                    FORMAT_SGF, "PB[a z]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_declared_set_is_honoured),
        cmocka_unit_test(it_may_stand_anywhere_in_the_root_node),
        cmocka_unit_test(each_game_has_its_own_set),
        cmocka_unit_test(labels_mean_the_larger_sets_of_windows),
        cmocka_unit_test(the_option_serves_files_that_declare_nothing),
        cmocka_unit_test(a_mark_overrules_a_declaration_and_that_the_option),
        cmocka_unit_test(bytes_that_do_not_fit_cost_their_game_and_name_the_option),
        cmocka_unit_test(a_missing_set_is_named_and_costs_one_game),
        cmocka_unit_test(control_characters_become_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
