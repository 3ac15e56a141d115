#include "testing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "text/json.h"

static void a_line_has_commas_and_short_numbers(void **state)
{
    (void)state;
    Text out = {0};
    json_begin_line(&out, "t");
    json_begin_list(&out, "n");
    json_decimal(&out, NULL, 100, 2);
    json_decimal(&out, NULL, -1.5, 2);
    json_decimal(&out, NULL, -0.001, 2);
    json_decimal(&out, NULL, INFINITY, 2);
    json_end_list(&out);
    json_boolean(&out, "b", true);
    json_end_line(&out);
    assert_string_equal(text_string(&out), "{\"type\":\"t\",\"n\":[100,-1.5,0,null],\"b\":true}\n");
    text_release(&out);
}

static void numbers_are_rounded_as_printf_does(void **state)
{
    (void)state;
    Text out = {0};
    for (int step = -5000; step <= 5000; step++) {
        const int decimals = abs(step) % 7;
        char expected[32];
        (void)snprintf(expected, sizeof expected, "%.*f", decimals, step / 256.0);
        text_clear(&out);
        json_decimal(&out, NULL, step / 256.0, decimals);
        assert_true(strtod(text_string(&out), NULL) == strtod(expected, NULL));
    }
    text_clear(&out);
    json_integer(&out, NULL, INT64_MIN);
    json_integer(&out, NULL, 0);
    json_decimal(&out, NULL, 0.000003, 6);
    json_decimal(&out, NULL, -9.999, 2);
    json_decimal(&out, NULL, 1e20, 3);
    assert_string_equal(text_string(&out),
                        "-9223372036854775808,0,0.000003,-10,100000000000000000000");
    text_release(&out);
}

static void any_bytes_make_a_valid_string(void **state)
{
    (void)state;
    Text out = {0};
    json_string(&out, NULL, "\"\\\n<\xC3\xA9\xE9\xC0\x80");
    assert_string_equal(text_string(&out),
                        "\"\\\"\\\\\\u000a\\u003c\xC3\xA9\\ufffd\\ufffd\\ufffd\"");
    text_release(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_commas_and_short_numbers),
        cmocka_unit_test(numbers_are_rounded_as_printf_does),
        cmocka_unit_test(any_bytes_make_a_valid_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
