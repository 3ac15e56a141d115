/* json.h - writes JSON into a Text, with the commas where they belong.
 *
 * `key` names the member inside an object, and is NULL inside a list or at the top.
 */
#ifndef OUTFLANK_TEXT_JSON_H
#define OUTFLANK_TEXT_JSON_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Opens a line of output: an object whose first member is "type". */
void json_begin_line(Text *out, const char *type);
void json_end_line(Text *out);

void json_begin_object(Text *out, const char *key);
void json_end_object(Text *out);
void json_begin_list(Text *out, const char *key);
void json_end_list(Text *out);

/* Bytes that are not UTF-8 become U+FFFD. '<' is escaped, so the JSON is safe inside HTML. */
void json_string(Text *out, const char *key, const char *value);
void json_integer(Text *out, const char *key, int64_t value);

/* Rounds to `decimals` places, 0 to 9, and drops trailing zeros. Infinity and NaN become null. */
void json_decimal(Text *out, const char *key, double value, int32_t decimals);
void json_boolean(Text *out, const char *key, bool value);
void json_null(Text *out, const char *key);

#endif
