#include "record/rules_text.h"

#include <stdio.h>
#include <string.h>

#include "text/names.h"

static const char SEPARATORS[] = " ,;";

static bool read_word(const char *word, Rules *rules)
{
    for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
        const char *const name = rules_preset_name(preset);
        if (strncmp(word, name, strlen(name)) == 0) { /* So "anti-othello" is anti. */
            *rules = rules_preset(preset, rules->size);
        }
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        for (int32_t value = 0; value < RULE_VALUE_COUNT; value++) {
            char setting[64];
            (void)snprintf(setting, sizeof setting, "%s=%s", rules_rule_name(rule),
                           rules_value_name(rule, value));
            if (strcmp(word, setting) == 0) {
                rules_set(rules, rule, value);
                return true;
            }
        }
    }
    return strchr(word, '=') == NULL;
}

bool rules_text_read(const char *text, Rules *rules, Error *error)
{
    Rules found = rules_preset(PRESET_STANDARD, rules->size);
    while (*(text += strspn(text, SEPARATORS)) != '\0') {
        char word[48] = {0};
        const size_t length = strcspn(text, SEPARATORS);
        memcpy(word, text, length < sizeof word ? length : sizeof word - 1);
        if (!read_word(word, &found)) {
            return FAIL(error, "the rule \"%s\" is unknown", word);
        }
        text += length;
    }
    *rules = found;
    return true;
}

bool rules_text_is_xot(const char *text)
{
    return name_matches(text, "xot");
}

void rules_text_write(Text *out, const Rules *rules)
{
    const Preset preset = rules_find_preset(rules);
    if (preset != PRESET_COUNT) {
        text_append(out, rules_preset_name(preset));
        return;
    }
    const char *separator = "";
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const int32_t value = rules_get(rules, rule);
        if (value != 0) {
            text_printf(out, "%s%s=%s", separator, rules_rule_name(rule),
                        rules_value_name(rule, value));
            separator = " ";
        }
    }
}
