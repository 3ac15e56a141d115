#include "record/marks.h"

#include <string.h>

#include "base/parse.h"

static const struct {
    const char *symbol;
    const char *sgf;
} SPELLINGS[MARK_COUNT] = {
    [MARK_NONE] = {"", ""},           [MARK_GOOD] = {"!", "TE[1]"},
    [MARK_MISTAKE] = {"?", "BM[1]"},  [MARK_BRILLIANT] = {"!!", "TE[2]"},
    [MARK_BLUNDER] = {"??", "BM[2]"}, [MARK_INTERESTING] = {"!?", "IT[]"},
    [MARK_DUBIOUS] = {"?!", "DO[]"},
};

const char *marks_symbol(Mark mark)
{
    return SPELLINGS[mark].symbol;
}

const char *marks_sgf(Mark mark)
{
    return SPELLINGS[mark].sgf;
}

Mark marks_from_symbol(const char *symbol)
{
    for (Mark mark = MARK_GOOD; mark < MARK_COUNT; mark++) {
        if (strcmp(symbol, SPELLINGS[mark].symbol) == 0) {
            return mark;
        }
    }
    return MARK_NONE;
}

Mark marks_from_pgn(const char *word)
{
    const char *const suffix = strpbrk(word, "$!?");
    if (suffix == NULL) {
        return MARK_NONE;
    }
    int64_t glyph = 0;
    return *suffix == '$' && parse_integer(suffix + 1, MARK_GOOD, MARK_COUNT - 1, &glyph)
               ? (Mark)glyph
               : marks_from_symbol(suffix);
}

Mark marks_from_sgf(const char *key, const char *value)
{
    const bool emphasised = strcmp(value, "2") == 0;
    if (strcmp(key, "BM") == 0) {
        return emphasised ? MARK_BLUNDER : MARK_MISTAKE;
    }
    if (strcmp(key, "TE") == 0) {
        return emphasised ? MARK_BRILLIANT : MARK_GOOD;
    }
    if (strcmp(key, "IT") == 0) {
        return MARK_INTERESTING;
    }
    return strcmp(key, "DO") == 0 ? MARK_DUBIOUS : MARK_NONE;
}
