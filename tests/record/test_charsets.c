/* test_charsets.c - SGF's CA, and control characters. */
#include <string.h>

#include "platform/charset.h"
#include "record/fixtures.h"
#include "testing.h"

/* In Shift JIS the first ends in the byte of '\', and the second is those of ']' and '['. */
#define KANOU "\x89\xC2\x94\x5C"
#define ZOO "\x83\x5D\x81\x5B"
#define IVAN "\xC8\xE2\xE0\xED"

static void skip_without_converter(void)
{
    Text out = {0};
    if (!charset_decode("Shift_JIS", "", &out, NULL)) {
        skip();
    }
    text_release(&out);
}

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
    assert_mentions("(;CA[EUC-KR]PB[a\xFF])", FORMAT_SGF, "PB[a\xEF\xBF\xBD]");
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
        assert_mentions(GAMES, FORMAT_SGF, NAMES[i]);
    }
}

static void text_that_needs_no_converter_reads_whatever_it_declares(void **state)
{
    (void)state;
    assert_mentions("(;CA[no-such-set]PB[Ann])", FORMAT_SGF, "PB[Ann]");
    assert_mentions("(;CA[Shift_JIS]PB[可能])", FORMAT_SGF, "PB[可能]");
    assert_mentions("(;CA[UTF-8]PB[\xE9])", FORMAT_SGF, "PB[é]");
    assert_mentions("(;CA[ISO-8859-1]PB[\xE9\x92])", FORMAT_SGF, "PB[é’]");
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
        cmocka_unit_test(text_that_needs_no_converter_reads_whatever_it_declares),
        cmocka_unit_test(a_missing_set_is_named_and_costs_one_game),
        cmocka_unit_test(control_characters_become_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
