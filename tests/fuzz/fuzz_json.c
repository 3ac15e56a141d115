/* fuzz_json.c - the JSON reader. What it reads must come back the same, and no beginning of it may
 * be called malformed. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "text/json.h"
#include "text/json_reader.h"

static void write_value(Text *out, const char *key, const JsonValue *value)
{
    if (value->kind != JSON_LIST && value->kind != JSON_OBJECT) {
        json_string(out, key, value->text);
        return;
    }
    const bool is_list = value->kind == JSON_LIST;
    int32_t count = 0;
    (is_list ? json_begin_list : json_begin_object)(out, key);
    for (const JsonValue *item = value->first; item != NULL; item = item->next, count++) {
        write_value(out, is_list ? NULL : item->key, item);
    }
    (is_list ? json_end_list : json_end_object)(out);
    REQUIRE(count == value->count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text given = {0};
    Text first = {0};
    Text second = {0};
    JsonDocument document = {0};
    text_append_bytes(&given, (const char *)data, size);
    if (json_parse(&document, text_string(&given), NULL) == JSON_READ) {
        write_value(&first, NULL, document.root);
        REQUIRE(json_parse(&document, text_string(&first), NULL) == JSON_READ);
        write_value(&second, NULL, document.root);
        REQUIRE(!utf8_is_valid(given.bytes) || strcmp(first.bytes, second.bytes) == 0);

        given.bytes[strlen(given.bytes) / 2] = '\0';
        REQUIRE(json_parse(&document, given.bytes, NULL) != JSON_MALFORMED);
    }
    json_release(&document);
    text_release(&given);
    text_release(&first);
    text_release(&second);
    return 0;
}
