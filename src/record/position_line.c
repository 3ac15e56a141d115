#include "record/position_line.h"

#include <string.h>

#include "record/formats/obf.h"
#include "record/move_line.h"
#include "record/position_text.h"
#include "record/transcript.h"

void position_line_start(Record *record, const Assumed *assumed, int32_t size,
                         const Position *start)
{
    Rules rules = assumed->rules;
    rules.size = size;
    record_reset(record, &rules);
    record_set_up(record, start);
}

/* "G8 +18" is a score, though a transcript would skip the number. */
static bool is_only_scores(const char *text, int32_t size)
{
    Problem problem = {.score_count = 0};
    return obf_scan_scores(&text, size, &problem, NULL) && *text == '\0';
}

/* Words that name a square or two are a comment. */
static bool read_moves(const char **text, const char *stops, Record *record, Error *error)
{
    Text field = {0};
    text_append_bytes(&field, *text, strcspn(*text, stops));
    const char *const moves = text_string(&field);
    const bool are_moves =
        strpbrk(moves, ":=") == NULL && !is_only_scores(moves, record->rules.size) &&
        ((transcript_token(moves).kind != TOKEN_WORD && move_line_isolate(&field) == moves) ||
         move_line_is_likely(moves));
    const bool read =
        field.failed ? FAIL_MEMORY(error) : !are_moves || record_play_text(record, moves, error);
    *text += are_moves ? move_line_end(moves) - moves : 0;
    text_release(&field);
    return read;
}

bool position_line_read(const char **text, const Assumed *assumed, Record *record, Problem *problem,
                        Error *error)
{
    int32_t size = assumed->fixed ? assumed->rules.size : SIZE_ANY;
    Position start;
    if (!position_text_scan(text, &size, &start, error)) {
        return false;
    }
    position_line_start(record, assumed, size, &start);

    /* Whoever fixes the board wants positions to start from, and has no use for their scores. */
    return read_moves(text, problem != NULL ? ";#%" : "#%", record, error) &&
           (problem == NULL || obf_scan_scores(text, size, problem, error) || assumed->fixed);
}
