#include "match/crosstable.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "match/ratings.h"
#include "match/summary.h"
#include "text/characters.h"
#include "text/json.h"

/* One engine's games against all others. */
typedef struct {
    uint32_t engine;
    uint32_t games;
    uint32_t wins;
    uint32_t draws;
    uint32_t faults;
    double points;
    int64_t margin_sum; /* Over `margin_games`, which are those without a forfeit. */
    int64_t margin_games;
    int64_t thinking_us;
    Estimate elo;
} Row;

typedef struct {
    char text[32];
} Cell;

static void add_to_row(Row *row, const Standing *standing, Side side)
{
    row->games += standing->games;
    row->wins += side == SIDE_FIRST ? standing->wins : standing->losses;
    row->draws += standing->draws;
    row->faults += standing_faults(standing, side);
    row->points += standing_points(standing, side);
    row->margin_sum +=
        side == SIDE_FIRST ? standing->game_margins.sum : -standing->game_margins.sum;
    row->margin_games += standing->game_margins.count;
    row->thinking_us += standing->thinking_us[side];
}

static double mean_margin(const Row *row)
{
    return row->margin_games > 0 ? (double)row->margin_sum / (double)row->margin_games
                                 : (double)NAN;
}

/* Rounded, so that the last bits of a fit never break a tie. */
static double rank_of(const Row *row)
{
    return isnan(row->elo.value) ? -HUGE_VAL : round(row->elo.value * 100);
}

static int compare_rows(const void *left, const void *right)
{
    const Row *const a = left;
    const Row *const b = right;
    if (rank_of(a) != rank_of(b)) {
        return rank_of(a) > rank_of(b) ? -1 : 1;
    }
    return (a->engine > b->engine) - (a->engine < b->engine);
}

/* Returns the rows, best first, for the caller to free(); or NULL if memory is short. */
static Row *rank(const Scoreboard *board)
{
    const Schedule schedule = board->schedule;
    Estimate ratings[MATCH_ENGINES_MAX];
    Row *const rows = calloc(schedule.engines, sizeof *rows);
    if (rows == NULL || !ratings_fit(board, ratings, NULL)) {
        free(rows);
        return NULL;
    }
    for (uint32_t engine = 0; engine < schedule.engines; engine++) {
        rows[engine] = (Row){.engine = engine, .elo = ratings[engine]};
    }
    for (uint32_t i = 0; i < schedule_pairing_count(schedule); i++) {
        const Pairing pairing = schedule_pairing(schedule, i);
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
            add_to_row(&rows[pairing.engines[side]], &board->tallies[i].standing, side);
        }
    }
    qsort(rows, schedule.engines, sizeof *rows, compare_rows);
    return rows;
}

static void put_row(Text *out, const Row *row, const char *name)
{
    json_begin_line(out, "standing");
    json_string(out, "name", name);
    json_integer(out, "engine", row->engine + 1);
    json_integer(out, "games", row->games);
    json_decimal(out, "points", row->points, 1);
    json_decimal(out, "elo", row->elo.value, 2);
    json_decimal(out, "elo_low", row->elo.low, 2);
    json_decimal(out, "elo_high", row->elo.high, 2);
    json_integer(out, "wins", row->wins);
    json_integer(out, "draws", row->draws);
    json_integer(out, "losses", row->games - row->wins - row->draws);
    json_decimal(out, "mean_margin", mean_margin(row), 3);
    json_integer(out, "faults", row->faults);
    json_decimal(out, "seconds", (double)row->thinking_us / 1e6, 3);
    json_end_line(out);
}

void crosstable_append_json(Text *out, const Scoreboard *board, const char *const names[])
{
    for (uint32_t i = 0; i < schedule_pairing_count(board->schedule); i++) {
        const Pairing pairing = schedule_pairing(board->schedule, i);
        summary_append_json(out, (Summary){.names = {names[pairing.engines[SIDE_FIRST]],
                                                     names[pairing.engines[SIDE_SECOND]]},
                                           .standing = &board->tallies[i].standing});
    }
    Row *const rows = rank(board);
    out->failed |= rows == NULL;
    for (uint32_t i = 0; rows != NULL && i < board->schedule.engines; i++) {
        put_row(out, &rows[i], names[rows[i].engine]);
    }
    free(rows);
}

static Cell signed_cell(double value, int decimals)
{
    Cell cell = {"-"};
    if (!isnan(value)) {
        const bool shows_zero = fabs(value) < 0.5 * pow(10, -decimals);
        (void)snprintf(cell.text, sizeof cell.text, "%+.*f", decimals, shows_zero ? 0 : value);
    }
    return cell;
}

static void end_row(Text *out, const char *name)
{
    text_append(out, "  ");
    characters_append_shown(out, name, false);
    text_append_char(out, '\n');
}

static void append_ranking(Text *out, const Row *rows, uint32_t count, const char *const names[])
{
    text_append(out,
                "  #    Elo    95% interval   Games    Points   Share   Discs  Faults  Engine\n");
    for (uint32_t i = 0; i < count; i++) {
        const Row *const row = &rows[i];
        text_printf(out, "%3" PRIu32 " %6s  %5s to %5s %7" PRIu32 " %9.1f %6.1f%% %7s %7" PRIu32,
                    i + 1, signed_cell(row->elo.value, 0).text, signed_cell(row->elo.low, 0).text,
                    signed_cell(row->elo.high, 0).text, row->games, row->points,
                    100 * row->points / fmax(row->games, 1), signed_cell(mean_margin(row), 2).text,
                    row->faults);
        end_row(out, names[row->engine]);
    }
}

/* Returns the points of `engine` against `rival`, and theirs. */
static Cell score_cell(const Scoreboard *board, uint32_t engine, uint32_t rival)
{
    Cell cell = {"."};
    uint32_t index = 0;
    if (schedule_find_pairing(board->schedule, engine, rival, &index)) {
        const Standing *const standing = &board->tallies[index].standing;
        const double points = standing_points(standing, engine < rival ? SIDE_FIRST : SIDE_SECOND);
        (void)snprintf(cell.text, sizeof cell.text, "%.9g-%.9g", points, standing->games - points);
    }
    return cell;
}

static void append_scores(Text *out, const Scoreboard *board, const Row *rows,
                          const char *const names[])
{
    const uint32_t count = board->schedule.engines;
    int32_t width = 3;
    for (uint32_t i = 0; i < count * count; i++) {
        width = int_max(width, (int32_t)strlen(score_cell(board, i / count, i % count).text));
    }
    text_append(out, "\n  #");
    for (uint32_t column = 0; column < count; column++) {
        text_printf(out, "  %*" PRIu32, (int)width, column + 1);
    }
    end_row(out, "Engine");
    for (uint32_t i = 0; i < count; i++) {
        text_printf(out, "%3" PRIu32, i + 1);
        for (uint32_t column = 0; column < count; column++) {
            text_printf(out, "  %*s", (int)width,
                        score_cell(board, rows[i].engine, rows[column].engine).text);
        }
        end_row(out, names[rows[i].engine]);
    }
}

void crosstable_append_text(Text *out, const Scoreboard *board, const char *const names[])
{
    Row *const rows = rank(board);
    out->failed |= rows == NULL;
    if (rows != NULL) {
        append_ranking(out, rows, board->schedule.engines, names);
        append_scores(out, board, rows, names);
    }
    uint32_t pairs = 0;
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < schedule_pairing_count(board->schedule); i++) {
        pairs += standing_all_pairs(&board->tallies[i].standing);
        distinct += statistics_pair_total(&board->tallies[i].standing.pairs);
    }
    text_append_char(out, '\n');
    summary_append_pairs(out, pairs, distinct);
    free(rows);
}

void crosstable_append_progress(Text *out, const Scoreboard *board, uint32_t planned,
                                double games_per_s)
{
    text_printf(out, "%" PRIu32 "/%" PRIu32 "  faults %" PRIu32, board->games, planned,
                board->faults);
    summary_append_time_left(out, fmax((double)planned - board->games, 0), games_per_s);
}
