#include "report/player.h"

#include <inttypes.h>
#include <math.h>

#include "report/listing.h"
#include "text/characters.h"
#include "text/json.h"

static const struct {
    const char *key;
    const char *label;
} PHASES[PLAYER_PHASES] = {{"opening", "Opening"}, {"midgame", "Midgame"}, {"ending", "Ending"}};

static WorstMove describe(const Report *report, const OutflankReviewedMove *move)
{
    WorstMove worst = {.loss = move->loss};
    Text *out = &worst.text;
    text_printf(out, "%7s  Game ", report_loss(move->loss, move->exact).text);
    listing_write_number(out, report);
    text_printf(out, ", move %d: ", move->ply);
    listing_write_mistake(out, report, move);
    text_printf(out, ".\n%7s  %s\n", "", move->position);

    out = &worst.json;
    json_string(out, "file", report->file);
    json_integer(out, "game", report->number);
    json_integer(out, "ply", move->ply);
    json_string(out, "colour", notation_colour_name((Colour)move->colour));
    json_string(out, "position", move->position);
    json_string(out, "played", report_square(report, move->played->moves[0]).text);
    json_string(out, "best", report_square(report, move->best->moves[0]).text);
    report_discs(out, "loss", move->loss);
    json_boolean(out, "exact", move->exact);
    return worst;
}

static void release_worst(WorstMove *worst)
{
    text_release(&worst->text);
    text_release(&worst->json);
}

static void consider(PlayerTotals *totals, const Report *report, const OutflankReviewedMove *move)
{
    if (totals->worst_count == PLAYER_WORST_MOVES) {
        if (move->loss <= totals->worst[PLAYER_WORST_MOVES - 1].loss) {
            return;
        }
        release_worst(&totals->worst[--totals->worst_count]);
    }
    int32_t place = totals->worst_count++;
    for (; place > 0 && totals->worst[place - 1].loss < move->loss; place--) {
        totals->worst[place] = totals->worst[place - 1];
    }
    totals->worst[place] = describe(report, move);
}

static void add_side(PlayerTotals *totals, const Report *report, OutflankColour colour)
{
    const OutflankColour winner = outflank_winner(report->game);
    totals->games++;
    totals->wins += winner == colour;
    totals->losses += winner == outflank_opponent(colour);
    totals->draws +=
        winner == OUTFLANK_NOBODY && outflank_decision(report->game) != OUTFLANK_UNDECIDED;

    for (int32_t ply = 1; ply <= outflank_review_summary(report->review)->move_count; ply++) {
        const OutflankReviewedMove *const move = outflank_review_move(report->review, ply);
        if (move->colour != colour || move->given) {
            continue;
        }
        PhaseTotals *const phase = &totals->phases[move->phase];
        phase->moves++;
        phase->loss += move->loss;
        phase->mistakes += move->grade == OUTFLANK_MISTAKE;
        phase->blunders += move->grade == OUTFLANK_BLUNDER;
        if (move->grade != OUTFLANK_UNMARKED) {
            consider(totals, report, move);
        }
    }
}

void player_totals_add(PlayerTotals *totals, const Report *report)
{
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        if (outflank_player_is(report->game, colour, totals->name)) {
            add_side(totals, report, colour);
        }
    }
}

static void append(Text *out, const Text *text)
{
    text_append(out, text_string(text));
    out->failed = out->failed || text->failed;
}

void player_totals_write(Text *out, const PlayerTotals *totals)
{
    const int64_t unfinished = totals->games - totals->wins - totals->draws - totals->losses;
    characters_append_shown(out, totals->name, false);
    text_printf(out, ": %" PRId64 " game%s, %" PRId64 " won, %" PRId64 " drawn, %" PRId64 " lost",
                totals->games, totals->games == 1 ? "" : "s", totals->wins, totals->draws,
                totals->losses);
    if (unfinished > 0) {
        text_printf(out, ", %" PRId64 " unfinished", unfinished);
    }
    text_append(out, ".\n\nPhase     Moves  Discs lost  A game  A move      ?     ??\n");
    for (int32_t i = 0; i < PLAYER_PHASES; i++) {
        const PhaseTotals *const phase = &totals->phases[i];
        if (phase->moves > 0) {
            text_printf(out, "%-7s %7" PRId64 " %11.2f %7.2f %7.2f %6" PRId64 " %6" PRId64 "\n",
                        PHASES[i].label, phase->moves, phase->loss,
                        phase->loss / (double)totals->games, phase->loss / (double)phase->moves,
                        phase->mistakes, phase->blunders);
        }
    }
    text_append(out, totals->worst_count > 0 ? "\nWorst positions, by discs lost:\n" : "");
    for (int32_t i = 0; i < totals->worst_count; i++) {
        append(out, &totals->worst[i].text);
    }
}

void player_totals_members(Text *out, const PlayerTotals *totals)
{
    json_string(out, "name", totals->name);
    json_integer(out, "games", totals->games);
    json_integer(out, "wins", totals->wins);
    json_integer(out, "draws", totals->draws);
    json_integer(out, "losses", totals->losses);
    json_begin_object(out, "mean_loss");
    for (int32_t i = 0; i < PLAYER_PHASES; i++) {
        const PhaseTotals *const phase = &totals->phases[i];
        report_discs(out, PHASES[i].key,
                     phase->moves > 0 ? phase->loss / (double)phase->moves : (double)NAN);
    }
    json_end_object(out);
    json_begin_object(out, "phases");
    for (int32_t i = 0; i < PLAYER_PHASES; i++) {
        const PhaseTotals *const phase = &totals->phases[i];
        json_begin_object(out, PHASES[i].key);
        json_integer(out, "moves", phase->moves);
        report_discs(out, "loss", phase->loss);
        json_integer(out, "mistakes", phase->mistakes);
        json_integer(out, "blunders", phase->blunders);
        json_end_object(out);
    }
    json_end_object(out);
    json_begin_list(out, "worst");
    for (int32_t i = 0; i < totals->worst_count; i++) {
        json_begin_object(out, NULL);
        append(out, &totals->worst[i].json);
        json_end_object(out);
    }
    json_end_list(out);
}

void player_totals_release(PlayerTotals *totals)
{
    while (totals->worst_count > 0) {
        release_worst(&totals->worst[--totals->worst_count]);
    }
}
