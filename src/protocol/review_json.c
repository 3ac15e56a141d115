#include "protocol/review_json.h"

#include "protocol/move_json.h"
#include "record/notation.h"
#include "text/json.h"

enum { SCORE_DECIMALS = 2 };

void report_discs(Text *out, const char *key, double discs)
{
    json_decimal(out, key, discs, SCORE_DECIMALS);
}

void report_grade(Text *out, OutflankGrade grade)
{
    if (grade == OUTFLANK_UNMARKED) {
        json_null(out, "grade");
    } else {
        json_string(out, "grade", grade == OUTFLANK_BLUNDER ? "blunder" : "mistake");
    }
}

static void add_ply(Text *out, const char *key, int32_t ply)
{
    if (ply == 0) {
        json_null(out, key);
    } else {
        json_integer(out, key, ply);
    }
}

void review_json_move(Text *out, const Report *report, const OutflankReviewedMove *move)
{
    json_begin_line(out, "move");
    json_integer(out, "game", report->number);
    json_integer(out, "ply", move->ply);
    json_string(out, "colour", notation_colour_name((Colour)move->colour));
    move_json_first(out, "played", report->game, move->played);
    report_discs(out, "played_score", move->played->score);
    move_json_first(out, "best", report->game, move->best);
    report_discs(out, "best_score", move->best->score);
    report_discs(out, "loss", move->loss);
    json_boolean(out, "exact", move->exact);
    move_json_pv(out, report->game, move->best);
    json_integer(out, "depth", move->played->depth);
    report_discs(out, "noise", move->noise);
    report_grade(out, move->grade);
    json_boolean(out, "given", move->given);
    json_boolean(out, "book", move->in_book);
    json_string(out, "file", report->file);
    json_integer(out, "node", move->node);
    json_string(out, "position", move->position);
    json_begin_list(out, "moves");
    for (int32_t i = 0; i < move->line_count; i++) {
        json_begin_object(out, NULL);
        move_json_scored(out, report->game, &move->lines[i]);
        json_end_object(out);
    }
    json_end_list(out);
    json_end_line(out);
}

void report_summary_members(Text *out, const Report *report)
{
    const OutflankReviewSummary *const summary = outflank_review_summary(report->review);
    json_integer(out, "game", report->number);
    json_string(out, "event", outflank_tag(report->game, OUTFLANK_TAG_EVENT));
    json_string(out, "date", outflank_tag(report->game, OUTFLANK_TAG_DATE));
    json_string(out, "result", outflank_result(report->game).text);
    json_integer(out, "moves", summary->move_count);
    add_ply(out, "exact_from_ply", summary->exact_from_ply);
    add_ply(out, "deciding_ply", summary->deciding_ply);
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        const OutflankReviewedSide *const side = outflank_review_side(report->review, colour);
        json_begin_object(out, notation_colour_name((Colour)colour));
        json_string(out, "name", outflank_tag(report->game, (OutflankTag)colour));
        report_discs(out, "loss", side->loss);
        report_discs(out, "exact_loss", side->exact_loss);
        json_begin_list(out, "worst_plies");
        for (int32_t i = 0; i < side->worst_count; i++) {
            json_integer(out, NULL, side->worst_plies[i]);
        }
        json_end_list(out);
        json_end_object(out);
    }
    json_string(out, "file", report->file);
    json_integer(out, "nodes", (int64_t)summary->nodes);
    json_string(out, "opening", summary->opening);
    add_ply(out, "left_book_ply", summary->left_book_ply);
}

void review_json_summary(Text *out, const Report *report)
{
    const OutflankReviewSummary *const summary = outflank_review_summary(report->review);
    json_begin_line(out, "summary");
    report_summary_members(out, report);
    json_boolean(out, "complete", summary->first_ply == 1);
    json_integer(out, "first_ply", summary->first_ply);
    json_end_line(out);
}
