#include "report/report.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "review/findings.h"
#include "text/json.h"

enum { GRAPH_HALF_COLUMNS = 10, SHOWN_LINE_MOVES = 4, SCORE_DECIMALS = 2 };

static const char *const SIDES[COLOUR_COUNT] = {"Black", "White"};

static Label square_name(const Review *review, Square square)
{
    return notation_square(review->record->rules.size, square);
}

static Label score_label(Score score, bool exact)
{
    return notation_score(review_discs(score), exact);
}

/* A loss has no sign. */
static Label loss_label(double loss, bool exact)
{
    Label label = notation_score(loss, exact);
    memmove(label.text, label.text + 1, sizeof label.text - 1);
    return label;
}

static void write_heading(Text *out, const Review *review)
{
    const Record *const record = review->record;
    text_printf(out, "Game %" PRIu64 ":", review->game_number);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const char *const name = record_tag(record, (Tag)colour);
        text_append(out, colour == COLOUR_BLACK ? " " : " against ");
        text_printf(out, *name != '\0' ? "%s (%s)" : "%s%s", name, SIDES[colour]);
    }
    for (Tag tag = TAG_EVENT; tag <= TAG_DATE; tag++) {
        if (*record_tag(record, tag) != '\0') {
            text_printf(out, ", %s", record_tag(record, tag));
        }
    }
    const Result result = record_result(record);
    text_printf(out, ", %s\n",
                result.kind == RESULT_UNKNOWN ? "unfinished"
                : result.black_margin == 0    ? "drawn"
                                              : result_label(result).text);
}

/* The scale is a square root, so that a small lead shows and a large one fits. */
static void write_bar(Text *out, const Review *review, Score for_black)
{
    const double share = fabs(score_in_discs(for_black)) / rules_squares(&review->record->rules);
    const int32_t length = (int32_t)lround(sqrt(fmin(share, 1)) * GRAPH_HALF_COLUMNS);
    for (int32_t column = -GRAPH_HALF_COLUMNS; column <= GRAPH_HALF_COLUMNS; column++) {
        const bool white = for_black < 0 && column < 0 && -column <= length;
        const bool black = for_black > 0 && column > 0 && column <= length;
        text_append(out, column == 0 ? "|" : black ? "X" : white ? "O" : " ");
    }
}

static void write_row(Text *out, const Review *review, int32_t ply)
{
    static const char *const MARKS[] = {
        [GRADE_GOOD] = "", [GRADE_MISTAKE] = "?", [GRADE_BLUNDER] = "??"};
    const ReviewedMove *const move = &review->moves[ply - 1];
    const bool lost = review_loss(move) > 0;
    text_printf(out, "%4d %s %3s%-2s %7s %4s %7s %6s  ", ply, SIDES[move->position.to_move],
                square_name(review, move->played->square).text, MARKS[findings_grade(move)],
                score_label(move->played_score, move->exact).text,
                lost ? square_name(review, move->best.moves[0]).text : "",
                lost ? score_label(move->best.score, move->exact).text : "",
                lost ? loss_label(review_loss(move), move->exact).text : "");
    write_bar(out, review, review_for_black(move, move->played_score));
    if (findings_grade(move) != GRADE_GOOD) {
        for (int32_t i = 0; i < int_min(move->best.length, SHOWN_LINE_MOVES); i++) {
            text_printf(out, " %s", square_name(review, move->best.moves[i]).text);
        }
    }
    while (!out->failed && out->bytes[out->length - 1] == ' ') {
        out->length--;
    }
    text_append_char(out, '\n');
}

static void write_player(Text *out, const Review *review, Colour colour, const Findings *findings)
{
    const PlayerFindings *const player = &findings->players[colour];
    const bool all_exact = findings->exact_from_ply == 1;
    text_printf(out, "%s lost %s discs, %s of them in the exact endgame.", SIDES[colour],
                loss_label(player->loss, all_exact).text,
                loss_label(player->exact_loss, true).text);
    for (int32_t i = 0; i < player->worst_count; i++) {
        const ReviewedMove *const move = &review->moves[player->worst_plies[i] - 1];
        text_printf(out, "%s %d. %s (%s)", i == 0 ? "\n  Worst moves:" : ",",
                    player->worst_plies[i], square_name(review, move->played->square).text,
                    loss_label(review_loss(move), move->exact).text);
    }
    text_append_char(out, '\n');
}

static void write_summary(Text *out, const Review *review)
{
    const Findings findings = findings_of(review);
    write_player(out, review, COLOUR_BLACK, &findings);
    write_player(out, review, COLOUR_WHITE, &findings);
    if (findings.exact_from_ply != 0) {
        const Position *const first = &review->moves[findings.exact_from_ply - 1].position;
        text_printf(out, "Scores are exact from move %d, with %d empty.\n", findings.exact_from_ply,
                    position_empties(&review->record->rules, first));
    }
    if (findings.deciding_ply == 0) {
        text_append(out, "No single move decided the game.\n");
        return;
    }
    const ReviewedMove *const move = &review->moves[findings.deciding_ply - 1];
    text_printf(out, "Move %d decided the game: %s played %s (%s), where %s gives %s.\n",
                findings.deciding_ply, SIDES[move->position.to_move],
                square_name(review, move->played->square).text,
                score_label(move->played_score, move->exact).text,
                square_name(review, move->best.moves[0]).text,
                score_label(move->best.score, move->exact).text);
}

void report_table(Text *out, const Review *review)
{
    write_heading(out, review);
    if (review->count == 0) {
        text_append(out, "There are no moves to review.\n");
        return;
    }
    text_append(out, "\nMove       Played  Score Best   Score   Loss     White  |  Black    "
                     "Better line\n");
    for (int32_t ply = 1; ply <= review->count; ply++) {
        write_row(out, review, ply);
    }
    text_append_char(out, '\n');
    write_summary(out, review);
}

static void json_discs(Text *out, const char *key, double discs)
{
    json_decimal(out, key, discs, SCORE_DECIMALS);
}

static void json_ply(Text *out, const char *key, int32_t ply)
{
    if (ply == 0) {
        json_null(out, key);
    } else {
        json_integer(out, key, ply);
    }
}

void report_move_members(Text *out, const Review *review, int32_t ply)
{
    const ReviewedMove *const move = &review->moves[ply - 1];
    json_integer(out, "game", (int64_t)review->game_number);
    json_integer(out, "ply", ply);
    json_string(out, "colour", notation_colour_name(move->position.to_move));
    json_string(out, "played", square_name(review, move->played->square).text);
    json_discs(out, "played_score", review_discs(move->played_score));
    json_string(out, "best", square_name(review, move->best.moves[0]).text);
    json_discs(out, "best_score", review_discs(move->best.score));
    json_discs(out, "loss", review_loss(move));
    json_boolean(out, "exact", move->exact);
    json_begin_list(out, "pv");
    for (int32_t i = 0; i < move->best.length; i++) {
        json_string(out, NULL, square_name(review, move->best.moves[i]).text);
    }
    json_end_list(out);
}

void report_summary_members(Text *out, const Review *review)
{
    const Findings findings = findings_of(review);
    json_integer(out, "game", (int64_t)review->game_number);
    json_string(out, "event", record_tag(review->record, TAG_EVENT));
    json_string(out, "date", record_tag(review->record, TAG_DATE));
    json_string(out, "result", result_label(record_result(review->record)).text);
    json_integer(out, "moves", review->count);
    json_ply(out, "exact_from_ply", findings.exact_from_ply);
    json_ply(out, "deciding_ply", findings.deciding_ply);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const PlayerFindings *const player = &findings.players[colour];
        json_begin_object(out, notation_colour_name(colour));
        json_string(out, "name", record_tag(review->record, (Tag)colour));
        json_discs(out, "loss", player->loss);
        json_discs(out, "exact_loss", player->exact_loss);
        json_begin_list(out, "worst_plies");
        for (int32_t i = 0; i < player->worst_count; i++) {
            json_integer(out, NULL, player->worst_plies[i]);
        }
        json_end_list(out);
        json_end_object(out);
    }
}

void report_json(Text *out, const Review *review)
{
    for (int32_t ply = 1; ply <= review->count; ply++) {
        json_begin_line(out, "move");
        report_move_members(out, review, ply);
        json_end_line(out);
    }
    json_begin_line(out, "summary");
    report_summary_members(out, review);
    json_end_line(out);
}
