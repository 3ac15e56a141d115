#include "testing.h"

#include <string.h>

#include "text/json.h"
#include "text/json_reader.h"

static const char SAMPLE[] = "{\"a\": {\"b\": [1.5, null, true, [], {}]},\n"
                             " \"s\": \"\\u00e9\\ud83d\\ude00\\ud83d,[\\\"\\n\", \"n\": -2e1}";

static void values_nest(void **state)
{
    (void)state;
    JsonDocument document = {0};
    assert_int_equal(json_parse(&document, SAMPLE, NULL), JSON_READ);
    const JsonValue *const root = document.root;
    assert_int_equal(root->count, 3);
    assert_string_equal(json_member_text(root, "s"), "é\xF0\x9F\x98\x80\xEF\xBF\xBD,[\"\n");

    static const JsonKind KINDS[] = {JSON_NUMBER, JSON_NULL, JSON_BOOLEAN, JSON_LIST, JSON_OBJECT};
    const JsonValue *item = json_member_items(json_member(root, "a"), "b");
    assert_string_equal(item->text, "1.5");
    for (size_t i = 0; i < COUNT_OF(KINDS); i++, item = item->next) {
        assert_int_equal(item->kind, KINDS[i]);
    }
    assert_null(item);

    Error error;
    int32_t number = 0;
    assert_true(json_member_integer(root, "n", -20, 0, &number, &error));
    assert_int_equal(number, -20);
    assert_false(json_member_integer(root, "n", 0, 9, &number, &error));
    assert_string_equal(error.message, "\"n\" cannot be -2e1");
    assert_false(json_member_integer(json_member(root, "x"), "n", 0, 9, &number, &error));
    assert_string_equal(error.message, "\"n\" is missing");
    json_release(&document);
}

static void every_beginning_is_cut_short(void **state)
{
    (void)state;
    JsonDocument document = {0};
    for (size_t length = 0; length < strlen(SAMPLE); length++) {
        char part[sizeof SAMPLE] = {0};
        memcpy(part, SAMPLE, length);
        assert_int_equal(json_parse(&document, part, NULL), JSON_CUT_SHORT);
        assert_null(document.root);
    }
    json_release(&document);
}

static void damage_is_malformed(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {"{\"a\":}", "{\"a\":1}}", "[1,]",      "[1 2]", "{a:1}",
                                        "[maybe]",  "[\"\\q\"]",  "{\"a\":1{", "[,,,,"};
    JsonDocument document = {0};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_int_equal(json_parse(&document, TEXTS[i], NULL), JSON_MALFORMED);
    }
    json_release(&document);
}

static void the_limits_hold(void **state)
{
    (void)state;
    JsonDocument document = {0};
    Error error;
    Text text = {0};
    for (int32_t i = 0; i < JSON_DEPTH_MAX; i++) {
        json_begin_list(&text, NULL);
    }
    assert_int_equal(json_parse(&document, text_string(&text), &error), JSON_CUT_SHORT);
    json_begin_list(&text, NULL);
    assert_int_equal(json_parse(&document, text_string(&text), &error), JSON_MALFORMED);
    assert_string_equal(error.message, "the JSON nests over 32 deep");

    text_clear(&text);
    json_begin_list(&text, NULL);
    for (int32_t i = 1; i < JSON_VALUES_MAX; i++) {
        json_integer(&text, NULL, 0);
    }
    assert_int_equal(json_parse(&document, text_string(&text), &error), JSON_CUT_SHORT);
    json_integer(&text, NULL, 0);
    assert_int_equal(json_parse(&document, text_string(&text), &error), JSON_MALFORMED);
    assert_string_equal(error.message, "the JSON has over 100000 values");
    text_release(&text);
    json_release(&document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_nest),
        cmocka_unit_test(every_beginning_is_cut_short),
        cmocka_unit_test(damage_is_malformed),
        cmocka_unit_test(the_limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
