#include "protocol/display.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "record/notation.h"

/* How the parts of a board are drawn. Every cell is three columns wide. */
typedef struct {
    const char *row_start;
    const char *discs[2];
    const char *last_discs[2];
    const char *empty;
    const char *legal;
    const char *score;
    const char *best_score;
    const char *row_end;
    const char *keys[2];
} Style;

static const Style PLAIN = {"", {" X ", " O "}, {"(X)", "(O)"}, " . ", " * ", "", "",
                            "", {"X", "O"}};

/* Fixed colours of the 256-colour palette, so that a theme cannot turn black to grey. */
#define FELT "\x1B[48;5;28m"
#define LIT_FELT "\x1B[48;5;70m"
#define BLACK_DISC "\x1B[38;5;16m \xE2\x97\x8F "
#define WHITE_DISC "\x1B[38;5;231m \xE2\x97\x8F "
#define RESET "\x1B[0m"
static const Style COLOURED = {
    FELT,
    {BLACK_DISC, WHITE_DISC},
    {LIT_FELT BLACK_DISC FELT, LIT_FELT WHITE_DISC FELT},
    "\x1B[38;5;22m \xC2\xB7 ",
    "\x1B[38;5;226m + ",
    "\x1B[38;5;152m",
    "\x1B[38;5;226m",
    RESET,
    {FELT BLACK_DISC RESET, FELT WHITE_DISC RESET},
};

const char *display_side(OutflankColour colour)
{
    return colour == OUTFLANK_BLACK ? "Black" : "White";
}

/* The scores to write on a board, if any. */
typedef struct {
    const DisplayScore *scores;
    int32_t count;
} Marks;

/* Scores on neighbouring squares need a space between them. */
static const char *gap(Marks marks)
{
    return marks.count > 0 ? " " : "";
}

static bool append_score(Text *out, const Style *style, Marks marks, OutflankMove square)
{
    for (const DisplayScore *mark = marks.scores; marks.count-- > 0; mark++) {
        if (mark->move == square) {
            const long discs = lround(mark->score);
            text_append(out,
                        mark->score == marks.scores[0].score ? style->best_score : style->score);
            text_printf(out, discs == 0 ? "  %ld " : labs(discs) < 10 ? " %+ld " : "%+4ld", discs);
            return true;
        }
    }
    return false;
}

static void append_letters(Text *out, const Outflank *engine, Marks marks)
{
    text_append(out, "  ");
    for (int32_t column = 0; column < outflank_size(engine); column++) {
        text_printf(out, "%s  %c", gap(marks),
                    outflank_move_name(engine, (OutflankMove)column).text[0]);
    }
    text_append_char(out, '\n');
}

static void append_rows(Text *out, const Outflank *engine, const Style *style, Marks marks)
{
    OutflankMoves moves;
    bool is_legal[OUTFLANK_PASS + 1] = {false};
    outflank_legal_moves(engine, &moves);
    for (int32_t i = 0; i < moves.count; i++) {
        is_legal[moves.moves[i]] = true;
    }
    OutflankMove last = OUTFLANK_PASS;
    for (int32_t i = outflank_history_length(engine) - 1; i >= 0 && last == OUTFLANK_PASS; i--) {
        outflank_history(engine, i, &last);
    }

    const int32_t size = outflank_size(engine);
    for (int32_t line = 0; line < size; line++) {
        const int32_t row = outflank_is_mirrored(engine) ? size - 1 - line : line;
        text_printf(out, "%2" PRId32 " %s", row + 1, style->row_start);
        for (int32_t column = 0; column < size; column++) {
            const OutflankMove square = (OutflankMove)(row * size + column);
            const OutflankColour disc = outflank_disc(engine, square);
            if (append_score(out, style, marks, square)) {
                continue;
            }
            text_append(out, gap(marks));
            if (disc == OUTFLANK_NOBODY) {
                text_append(out, is_legal[square] ? style->legal : style->empty);
            } else {
                text_append(out, square == last ? style->last_discs[disc] : style->discs[disc]);
            }
        }
        text_printf(out, "%s %" PRId32 "\n", style->row_end, row + 1);
    }
}

static void append_player(Text *out, const Outflank *engine, const Style *style,
                          OutflankColour colour)
{
    text_printf(out, "%s %s %" PRId32, style->keys[colour], display_side(colour),
                outflank_status(engine).discs[colour]);
    const double left_s = outflank_time_left(engine, colour);
    if (isfinite(left_s)) {
        const int64_t tenths = (int64_t)(fmax(left_s, 0) * 10);
        text_printf(out, " [%" PRId64 ":%04.1f]", tenths / 600, (double)(tenths % 600) / 10);
    }
}

void display_board(Text *out, const Outflank *engine, bool in_colour)
{
    const Style *const style = in_colour ? &COLOURED : &PLAIN;
    append_letters(out, engine, (Marks){0});
    append_rows(out, engine, style, (Marks){0});
    append_player(out, engine, style, OUTFLANK_BLACK);
    text_append(out, "   ");
    append_player(out, engine, style, OUTFLANK_WHITE);
}

void display_scores(Text *out, const Outflank *engine, const DisplayScore *scores, int32_t count,
                    bool in_colour)
{
    append_letters(out, engine, (Marks){scores, count});
    append_rows(out, engine, in_colour ? &COLOURED : &PLAIN, (Marks){scores, count});
}

void display_verdict(Text *out, const Outflank *engine)
{
    const OutflankStatus status = outflank_status(engine);
    if (status.flagged != OUTFLANK_NOBODY) {
        text_printf(out, "%s wins on time", display_side(outflank_opponent(status.flagged)));
        return;
    }
    const OutflankColour first = status.black_margin >= 0 ? OUTFLANK_BLACK : OUTFLANK_WHITE;
    if (status.black_margin == 0) {
        text_append(out, "Draw");
    } else {
        text_printf(out, "%s wins", display_side(first));
    }
    text_printf(out, " %" PRId32 "-%" PRId32, status.discs[first],
                status.discs[outflank_opponent(first)]);
}

void display_moves(Text *out, const Outflank *engine, const OutflankMove *moves, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        text_append(out, i > 0 ? " " : "");
        text_append(out, outflank_move_name(engine, moves[i]).text);
    }
}

void display_hints(Text *out, const Outflank *engine, const OutflankResult *result)
{
    for (int32_t i = 0; i < result->line_count && result->lines[i].length > 0; i++) {
        const OutflankLine *const line = &result->lines[i];
        text_printf(out, "%s %s ", outflank_move_name(engine, line->moves[0]).text,
                    notation_score(line->score, line->exact).text);
        if (line->exact) {
            text_append(out, "exact");
        } else {
            text_printf(out, "%" PRId32, line->depth);
        }
        text_append(out, line->length > 1 ? " " : "");
        display_moves(out, engine, line->moves + 1, line->length - 1);
        text_append_char(out, '\n');
    }
}
