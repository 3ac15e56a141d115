#include "report/page.h"

#include <assert.h>
#include <string.h>

#include "text/json.h"

static const char PLACEHOLDER[] = "@DATA@";

static const char *find_placeholder(void)
{
    const char *const placeholder = strstr((const char *)PAGE_TEMPLATE, PLACEHOLDER);
    assert(placeholder != NULL);
    return placeholder;
}

void page_begin(Text *out)
{
    const char *const page = (const char *)PAGE_TEMPLATE;
    text_append_bytes(out, page, (size_t)(find_placeholder() - page));
    text_append(out, "{\"games\":[");
}

/* A game has some 500 lines, so each is only a list: its moves, score, depth, and whether exact. */
static void add_line(Text *out, const Report *report, const OutflankLine *line)
{
    Text moves = {0};
    for (int32_t i = 0; i < line->length; i++) {
        text_printf(&moves, i == 0 ? "%s" : " %s", report_square(report, line->moves[i]).text);
    }
    out->failed = out->failed || moves.failed;
    json_begin_list(out, NULL);
    json_string(out, NULL, text_string(&moves));
    report_discs(out, NULL, line->score);
    json_integer(out, NULL, line->depth);
    json_boolean(out, NULL, line->exact);
    json_end_list(out);
    text_release(&moves);
}

static void add_move(Text *out, const Report *report, const OutflankReviewedMove *move,
                     const char *comment)
{
    json_begin_object(out, NULL);
    json_string(out, "colour", notation_colour_name((Colour)move->colour));
    json_integer(out, "played", move->played - move->lines);
    json_integer(out, "best", move->best - move->lines);
    report_discs(out, "loss", move->loss);
    report_grade(out, move->grade);
    json_boolean(out, "given", move->given);
    json_string(out, "comment", comment);
    json_begin_list(out, "lines");
    for (int32_t i = 0; i < move->line_count; i++) {
        add_line(out, report, &move->lines[i]);
    }
    json_end_list(out);
    json_end_object(out);
}

static void add_start(Text *out, const Report *report)
{
    const OutflankReviewedMove *const first = outflank_review_move(report->review, 1);
    if (first != NULL) {
        json_string(out, "start", first->position);
        return;
    }
    const int32_t size = outflank_size(report->game);
    char squares[OUTFLANK_SQUARES_MAX + 1] = {0};
    for (int32_t square = 0; square < size * size; square++) {
        squares[square] = "XO-"[outflank_disc(report->game, (OutflankMove)square)];
    }
    json_string(out, "start", squares);
}

void page_add(Text *out, const Report *report)
{
    const Outflank *const game = report->game;
    json_begin_object(out, NULL);
    report_summary_members(out, report);
    json_integer(out, "size", outflank_size(game));
    json_boolean(out, "diagonals", strcmp(outflank_rule(game, "captures"), "all") == 0);
    json_boolean(out, "mirrored", outflank_is_mirrored(game));
    add_start(out, report);
    json_string(out, "comment", outflank_tag(game, OUTFLANK_TAG_COMMENT));
    json_begin_list(out, "plies");
    int32_t ply = 0;
    for (int32_t index = 0; index < outflank_history_length(game); index++) {
        OutflankMove move = OUTFLANK_PASS;
        (void)outflank_history(game, index, &move);
        if (move != OUTFLANK_PASS) {
            add_move(out, report, outflank_review_move(report->review, ++ply),
                     outflank_comment(game, index));
        }
    }
    json_end_list(out);
    json_end_object(out);
}

void page_end(Text *out, const PlayerTotals *player)
{
    json_end_list(out);
    if (player != NULL) {
        json_begin_object(out, "player");
        player_totals_members(out, player);
        json_end_object(out);
    }
    json_end_object(out);
    text_append(out, find_placeholder() + strlen(PLACEHOLDER));
}
