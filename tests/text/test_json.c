#include "testing.h"

#include <math.h>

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
        cmocka_unit_test(any_bytes_make_a_valid_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
