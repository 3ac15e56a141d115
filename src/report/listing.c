#include "report/listing.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/integer.h"
#include "text/characters.h"

enum { GRAPH_HALF_COLUMNS = 10, SHOWN_LINE_MOVES = 4 };

static const char *const SIDES[] = {[OUTFLANK_BLACK] = "Black", [OUTFLANK_WHITE] = "White"};

Label report_square(const Report *report, OutflankMove move)
{
    return notation_square(outflank_size(report->game), move);
}

Label report_loss(double discs, bool exact)
{
    Label label = notation_score(discs, exact);
    memmove(label.text, label.text + 1, sizeof label.text - 1);
    return label;
}

static Label first_square(const Report *report, const OutflankLine *line)
{
    return report_square(report, line->moves[0]);
}

void listing_write_number(Text *out, const Report *report)
{
    text_printf(out, "%" PRId64, report->number);
    if (report->names_file) {
        text_append(out, " of ");
        characters_append_shown(out, report->file, false);
    }
}

void listing_write_mistake(Text *out, const Report *report, const OutflankReviewedMove *move)
{
    text_printf(out, "%s played %s (%s), where %s gives %s", SIDES[move->colour],
                first_square(report, move->played).text,
                notation_score(move->played->score, move->played->exact).text,
                first_square(report, move->best).text,
                notation_score(move->best->score, move->best->exact).text);
}

static void write_heading(Text *out, const Report *report)
{
    const Outflank *const game = report->game;
    text_append(out, "Game ");
    listing_write_number(out, report);
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        const char *const name = outflank_tag(game, (OutflankTag)colour);
        text_append(out, colour == OUTFLANK_BLACK ? ": " : " against ");
        text_printf(out, *name != '\0' ? "%s (%s)" : "%s%s", name, SIDES[colour]);
    }
    for (OutflankTag tag = OUTFLANK_TAG_EVENT; tag <= OUTFLANK_TAG_DATE; tag++) {
        if (*outflank_tag(game, tag) != '\0') {
            text_printf(out, ", %s", outflank_tag(game, tag));
        }
    }
    text_printf(out, ", %s\n",
                outflank_decision(game) == OUTFLANK_UNDECIDED ? "unfinished"
                : outflank_winner(game) == OUTFLANK_NOBODY    ? "drawn"
                                                              : outflank_result(game).text);
}

/* The scale is a square root, so that a small lead shows and a large one fits. */
static void write_bar(Text *out, int32_t size, double for_black)
{
    const double share = fabs(for_black) / (size * size);
    const int32_t length = (int32_t)lround(sqrt(fmin(share, 1)) * GRAPH_HALF_COLUMNS);
    for (int32_t column = -GRAPH_HALF_COLUMNS; column <= GRAPH_HALF_COLUMNS; column++) {
        const bool white = for_black < 0 && column < 0 && -column <= length;
        const bool black = for_black > 0 && column > 0 && column <= length;
        text_append(out, column == 0 ? "|" : black ? "X" : white ? "O" : " ");
    }
}

static Label depth_label(const OutflankReviewedMove *move)
{
    Label label = {"exact"};
    if (!move->exact) {
        (void)snprintf(label.text, sizeof label.text, "%" PRId32, move->played->depth);
    }
    return label;
}

static void write_row(Text *out, const Report *report, const OutflankReviewedMove *move)
{
    static const char *const MARKS[] = {
        [OUTFLANK_UNMARKED] = "", [OUTFLANK_MISTAKE] = "?", [OUTFLANK_BLUNDER] = "??"};
    const bool lost = move->loss > 0;
    const double score = move->played->score;
    text_printf(out, "%4d %s %3s%-2s %7s %4s %7s %6s %5s ", move->ply, SIDES[move->colour],
                first_square(report, move->played).text, MARKS[move->grade],
                notation_score(score, move->played->exact).text,
                lost ? first_square(report, move->best).text : "",
                lost ? notation_score(move->best->score, move->best->exact).text : "",
                lost ? report_loss(move->loss, move->exact).text : "", depth_label(move).text);
    write_bar(out, outflank_size(report->game), move->colour == OUTFLANK_BLACK ? score : -score);
    text_append(out, move->given ? " given" : "");
    if (move->grade != OUTFLANK_UNMARKED) {
        for (int32_t i = 0; i < int_min(move->best->length, SHOWN_LINE_MOVES); i++) {
            text_printf(out, " %s", report_square(report, move->best->moves[i]).text);
        }
    }
    while (!out->failed && out->bytes[out->length - 1] == ' ') {
        out->length--;
    }
    text_append_char(out, '\n');
}

static void write_side(Text *out, const Report *report, OutflankColour colour)
{
    const OutflankReviewedSide *const side = outflank_review_side(report->review, colour);
    const bool all_exact = outflank_review_summary(report->review)->exact_from_ply == 1;
    text_printf(out, "%s lost %s discs, %s of them in the exact endgame.", SIDES[colour],
                report_loss(side->loss, all_exact).text, report_loss(side->exact_loss, true).text);
    for (int32_t i = 0; i < side->worst_count; i++) {
        const OutflankReviewedMove *const move =
            outflank_review_move(report->review, side->worst_plies[i]);
        text_printf(out, "%s %d. %s (%s)", i == 0 ? "\n  Worst moves:" : ",", move->ply,
                    first_square(report, move->played).text,
                    report_loss(move->loss, move->exact).text);
    }
    text_append_char(out, '\n');
}

static void write_opening(Text *out, const Report *report)
{
    const OutflankReviewSummary *const summary = outflank_review_summary(report->review);
    if (summary->opening[0] != '\0') {
        text_printf(out, "Opening: %s.\n", summary->opening);
    }
    if (summary->left_book_ply != 0) {
        const OutflankReviewedMove *const move =
            outflank_review_move(report->review, summary->left_book_ply);
        text_printf(out, "%s left the book with %d. %s.\n", SIDES[move->colour], move->ply,
                    first_square(report, move->played).text);
    }
}

static void write_summary(Text *out, const Report *report)
{
    const OutflankReview *const review = report->review;
    const OutflankReviewSummary *const summary = outflank_review_summary(review);
    write_opening(out, report);
    write_side(out, report, OUTFLANK_BLACK);
    write_side(out, report, OUTFLANK_WHITE);
    if (summary->exact_from_ply != 0) {
        text_printf(out, "Scores are exact from move %d, with %d empty.\n", summary->exact_from_ply,
                    outflank_review_move(review, summary->exact_from_ply)->empties);
    }
    if (summary->deciding_ply == 0) {
        text_append(out, "No single move decided the game.\n");
        return;
    }
    text_printf(out, "Move %d decided the game: ", summary->deciding_ply);
    listing_write_mistake(out, report, outflank_review_move(review, summary->deciding_ply));
    text_append(out, ".\n");
}

void listing_write(Text *out, const Report *report)
{
    const int32_t count = outflank_review_summary(report->review)->move_count;
    write_heading(out, report);
    if (count == 0) {
        text_append(out, "There are no moves to review.\n");
        return;
    }
    text_append(out, "\nMove       Played  Score Best   Score   Loss Depth    White  |  Black    "
                     "Better line\n");
    for (int32_t ply = 1; ply <= count; ply++) {
        write_row(out, report, outflank_review_move(report->review, ply));
    }
    text_append_char(out, '\n');
    write_summary(out, report);
}
