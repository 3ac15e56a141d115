#include "protocol/puzzle_text.h"

#include <inttypes.h>
#include <string.h>

#include "base/parse.h"
#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

bool puzzle_parse_empties(const char *text, int32_t least, int32_t most, int32_t *low,
                          int32_t *high, Error *error)
{
    char start[24] = "";
    const size_t length = strcspn(text, "-");
    if (length < sizeof start) {
        memcpy(start, text, length);
    }
    int64_t first = 0;
    int64_t last = 0;
    if (!parse_integer(start, least, most, &first) ||
        !parse_integer(text[length] == '-' ? text + length + 1 : start, least, most, &last)) {
        return FAIL(error,
                    "must be a number from %" PRId32 " to %" PRId32
                    ", or a range such as 10-14, not '%.40s'",
                    least, most, text);
    }
    if (first > last) {
        return FAIL(error, "%.40s is backwards: write %" PRId64 "-%" PRId64, text, last, first);
    }
    *low = (int32_t)first;
    *high = (int32_t)last;
    return true;
}

void puzzle_json(Text *out, const Outflank *engine, const OutflankPuzzle *puzzle)
{
    const OutflankLine *const answer = &puzzle->lines[0];
    json_string(out, "position", puzzle->position);
    json_string(out, "to_move", notation_colour_name((Colour)puzzle->colour));
    json_integer(out, "empties", puzzle->empties);
    json_string(out, "goal", answer->score > 0 ? "win" : "draw");
    move_json_first(out, "answer", engine, answer);
    json_integer(out, "score", (int64_t)answer->score);
    move_json_pv(out, engine, answer);
    json_begin_list(out, "moves");
    for (int32_t i = 0; i < puzzle->line_count; i++) {
        json_begin_object(out, NULL);
        move_json_first(out, "move", engine, &puzzle->lines[i]);
        json_integer(out, "score", (int64_t)puzzle->lines[i].score);
        json_end_object(out);
    }
    json_end_list(out);
}

void puzzle_json_history(Text *out, const Outflank *engine, const OutflankPuzzle *puzzle)
{
    json_integer(out, "ply", puzzle->ply);
    if (puzzle->was_played) {
        move_json_move(out, "played", engine, puzzle->played);
    } else {
        json_null(out, "played");
    }
    json_boolean(out, "missed", puzzle->was_played && puzzle->played != puzzle->lines[0].moves[0]);
}
