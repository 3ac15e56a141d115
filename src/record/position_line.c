#include "record/position_line.h"

#include <string.h>

#include "record/formats/obf.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "record/transcript.h"

void position_line_start(Game *game, const Assumed *assumed, int32_t size, const Position *start)
{
    Rules rules = assumed->rules;
    rules.size = size;
    record_reset(game, &rules);
    record_set_up(game, start);
}

/* Tells a score such as "G8 +18" from a move, which it would be if read as a transcript. */
static bool is_only_scores(const char *text, int32_t size)
{
    Problem problem = {.score_count = 0};
    return obf_scan_scores(&text, size, BARE_SCORE_ALONE, &problem, NULL) && *text == '\0';
}

/* Plays the moves after the position, if there are any. Prose that mentions a square is not moves.
 */
static bool read_moves(const char **text, const char *stops, Game *game, Error *error)
{
    Text field = {0};
    text_append_bytes(&field, *text, strcspn(*text, stops));
    const char *const moves = text_string(&field);
    const bool are_moves =
        strpbrk(moves, ":=") == NULL && !is_only_scores(moves, game->rules.size) &&
        ((transcript_token(moves).kind != TOKEN_WORD && move_line_isolate(&field) == moves) ||
         move_line_is_likely(moves));
    const bool read =
        field.failed ? FAIL_MEMORY(error) : !are_moves || record_play_text(game, moves, error);
    *text += are_moves ? move_line_end(moves) - moves : 0;
    text_release(&field);
    return read;
}

/* `rest` follows a position, whose reader has stepped over any commas and bars. Folding has made
 * tabs into spaces. */
static bool starts_column(const char *rest, char separator)
{
    while (strchr(" \",|", rest[-1]) != NULL) {
        rest--;
    }
    return separator == '\t' || strchr(";,|", rest[strspn(rest, " \"")]) != NULL;
}

bool position_line_read(const char **text, const Assumed *assumed, const CsvLayout *table,
                        Game *game, Problem *problem, Error *error)
{
    int32_t size = assumed->fixed ? assumed->rules.size : SIZE_ANY;
    Position start;
    if (!position_text_scan(text, &size, &start, error)) {
        return false;
    }
    position_line_start(game, assumed, size, &start);

    const bool may_have_moves = table == NULL || !starts_column(*text, table->separator);
    if (may_have_moves && !read_moves(text, problem != NULL ? ";#%" : "#%", game, error)) {
        return false;
    }
    const BareScore bare = table == NULL          ? BARE_SCORE_ALONE
                           : csv_has_score(table) ? BARE_SCORE_FIRST
                                                  : BARE_SCORE_NEVER;
    /* A caller that sets `fixed`, such as a match, wants only the positions, so it ignores a bad
     * score. */
    return problem == NULL || obf_scan_scores(text, size, bare, problem, error) || assumed->fixed;
}
