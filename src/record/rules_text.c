#include "record/rules_text.h"

#include <stdio.h>
#include <string.h>

#include "text/names.h"

static const char SEPARATORS[] = " ,;()/";

/* Words that change nothing. SGF editors made for Go write its rules into every file. */
static bool is_idle(const char *word, int32_t size)
{
    static const char *const WORDS[] = {
        "othello",  "reversi",       "normal", "classic",  "default",  "regular",
        "official", "international", "wof",    "none",     "rules",    "game",
        "xot",      "random",        "from",   "position", "japanese", "chinese",
        "korean",   "aga",           "nz",     "goe",      "ing",
    };
    char board[24];
    (void)snprintf(board, sizeof board, "%dx%d", size, size);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcmp(word, WORDS[i]) == 0) {
            return true;
        }
    }
    return strcmp(word, board) == 0 || word[strspn(word, "?-.*")] == '\0';
}

/* So "anti-othello" is anti. */
static bool starts_with(const char *word, const char *start)
{
    return strncmp(word, start, strlen(start)) == 0;
}

static bool read_word(const char *word, Rules *rules)
{
    for (Preset preset = PRESET_STANDARD; preset < PRESET_COUNT; preset++) {
        if (starts_with(word, rules_preset_name(preset)) ||
            (preset == PRESET_ANTI && starts_with(word, "reverse"))) {
            *rules = rules_preset(preset, rules->size);
            return true;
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
    return is_idle(word, rules->size);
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
