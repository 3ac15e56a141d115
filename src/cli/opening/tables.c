#include "cli/opening/tables.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "protocol/display.h"
#include "record/notation.h"
#include "text/characters.h"

void tables_heading(Text *out, const Outflank *engine)
{
    const char *const name = outflank_opening_name(engine, NULL);
    const OutflankStatus status = outflank_status(engine);
    text_printf(out, "%s%s", name, name[0] != '\0' ? ". " : "");
    if (status.finished) {
        text_append(out, "The game is over.\n");
    } else {
        text_printf(out, "%s to move.\n", display_side(status.to_move));
    }
}

static void add_results(Text *out, const OutflankReply *reply)
{
    const int64_t decided = reply->wins + reply->draws + reply->losses;
    text_printf(out, " %7" PRId64 " %6" PRId64 " %6" PRId64 " %6" PRId64, reply->games, reply->wins,
                reply->draws, reply->losses);
    if (decided > 0) {
        text_printf(out, " %5.0f%%",
                    50 * (double)(2 * reply->wins + reply->draws) / (double)decided);
    } else {
        text_printf(out, " %6s", "-");
    }
}

void tables_replies(Text *out, const Outflank *engine, const OutflankReplies *replies)
{
    if (replies->count > 0) {
        text_printf(out, "\nMove   Score Depth%s  Name\n",
                    replies->has_database ? "   Games   Wins  Draws Losses Points" : "");
    }
    for (int32_t i = 0; i < replies->count; i++) {
        const OutflankReply *const reply = &replies->replies[i];
        text_printf(out, "%-4s %7s", notation_square(outflank_size(engine), reply->move).text,
                    reply->scored ? notation_score(reply->score, reply->exact).text : "-");
        if (reply->scored && !reply->exact) {
            text_printf(out, " %5" PRId32, reply->depth);
        } else {
            text_printf(out, " %5s", reply->scored ? "exact" : "-");
        }
        if (replies->has_database) {
            add_results(out, reply);
        }
        text_printf(out, "%s%s\n", reply->name[0] != '\0' ? "  " : "", reply->name);
    }
}

enum { DATE, BLACK, WHITE, RESULT, MOVE, EVENT, COLUMN_COUNT };

/* One long name should not push every row off the screen. */
enum { COLUMN_WIDTH_MAX = 30 };

static const char *const HEADINGS[COLUMN_COUNT] = {"Date",   "Black", "White",
                                                   "Result", "Move",  "Event"};

/* The games are visited twice: to measure the columns, and then to write them. */
typedef struct {
    Text *out; /* NULL while measuring. */
    int32_t size;
    int32_t widths[COLUMN_COUNT];
    int64_t count;
} GameTable;

/* A terminal gives two cells to the letters of Chinese, Japanese and Korean. */
static int32_t width_of(const char *text)
{
    enum { FIRST_WIDE_CODE = 0x2E80 };
    int32_t width = 0;
    while (*text != '\0') {
        uint32_t code = 0;
        const size_t length = utf8_decode(text, &code);
        text += length > 0 ? length : 1;
        width += code >= FIRST_WIDE_CODE ? 2 : 1;
    }
    return width;
}

static void add_cells(GameTable *table, const char *const cells[COLUMN_COUNT])
{
    for (int32_t i = 0; i < COLUMN_COUNT; i++) {
        const char *const cell = cells[i][0] != '\0' ? cells[i] : "-";
        const int32_t width = int_min(width_of(cell), COLUMN_WIDTH_MAX);
        table->widths[i] = int_max(table->widths[i], width);
        if (table->out != NULL) {
            text_printf(table->out, "%s%*s  ", cell, (int)(table->widths[i] - width), "");
        }
    }
}

static bool add_game(const OutflankListedGame *game, void *context)
{
    GameTable *const table = context;
    const Label move = notation_square(table->size, game->move);
    add_cells(table, (const char *const[]){[DATE] = game->date,
                                           [BLACK] = game->black,
                                           [WHITE] = game->white,
                                           [RESULT] = game->result,
                                           [MOVE] = game->went_on ? move.text : "",
                                           [EVENT] = game->event});
    if (table->out == NULL) {
        table->count++;
    } else {
        characters_append_shown(table->out, game->file, false);
        text_printf(table->out, " --game %" PRId64 "\n", game->number);
    }
    return true;
}

bool tables_games(Text *out, Outflank *engine)
{
    GameTable table = {.size = outflank_size(engine)};
    add_cells(&table, HEADINGS);
    if (!outflank_explore_games(engine, NULL, add_game, &table)) {
        return false;
    }
    if (table.count == 0) {
        text_append(out, "No game reached this position.\n");
        return true;
    }
    text_printf(out, "%" PRId64 " game%s reached this position.\n\n", table.count,
                table.count == 1 ? "" : "s");
    table.out = out;
    add_cells(&table, HEADINGS);
    text_append(out, "Game\n");
    return outflank_explore_games(engine, NULL, add_game, &table);
}

void tables_names(Text *out)
{
    OutflankOpening opening;
    for (size_t i = 0; outflank_describe_opening(i, &opening); i++) {
        text_printf(out, "%-35s %s\n", opening.name, opening.transcript);
    }
}
