/* opening.c - `outflank opening`: the replies in a position, and how they have fared in games. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/games.h"
#include "cli/subcommands.h"
#include "protocol/display.h"
#include "text/json.h"

typedef struct {
    OutflankMove move;
    const char *name;
    const OutflankLine *line; /* NULL outside the book. */
    int64_t games;            /* With those that have no result. */
    int64_t wins;
    int64_t draws;
    int64_t losses;
} Reply;

typedef struct {
    const Invocation *invocation;
    OutflankFilter *filter;
    bool has_games;
    ExitStatus status;
    Outflank *engine; /* Holds the position. */
    Outflank *game;   /* Holds the game last read. */
    int32_t count;
    Reply replies[OUTFLANK_SQUARES_MAX];
} Explorer;

static bool load_position(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    if (invocation->operand_count == 0) {
        return true;
    }
    OutflankGames *const games =
        games_open_operand(invocation, explorer->engine, invocation->operands[0]);
    const bool loaded = games != NULL && outflank_games_find(games, explorer->engine, 1);
    if (games != NULL && !loaded) {
        (void)games_report_bad(invocation, games, explorer->engine);
    }
    outflank_games_close(games);
    return loaded;
}

static const char *name_after(Outflank *engine, OutflankMove move)
{
    int32_t named_at = -1;
    (void)outflank_play(engine, outflank_status(engine).to_move, move);
    const char *const name = outflank_opening_name(engine, &named_at);
    const bool is_new = named_at == outflank_history_length(engine);
    (void)outflank_undo(engine, 1);
    return is_new ? name : "";
}

static Reply *find_reply(Explorer *explorer, OutflankMove move)
{
    int32_t index = 0;
    while (index + 1 < explorer->count && explorer->replies[index].move != move) {
        index++;
    }
    return &explorer->replies[index];
}

static void list_replies(Explorer *explorer)
{
    OutflankMoves legal;
    OutflankResult book;
    outflank_legal_moves(explorer->engine, &legal);
    for (explorer->count = 0; explorer->count < legal.count; explorer->count++) {
        const OutflankMove move = legal.moves[explorer->count];
        explorer->replies[explorer->count] =
            (Reply){.move = move, .name = name_after(explorer->engine, move)};
    }
    outflank_book_moves(explorer->engine, &book);
    for (int32_t i = 0; i < book.line_count; i++) {
        find_reply(explorer, book.lines[i].moves[0])->line = &book.lines[i];
    }
}

static void count_game(Explorer *explorer)
{
    OutflankMove move = OUTFLANK_PASS;
    const OutflankColour mover = outflank_reply_in(explorer->engine, explorer->game, &move);
    if (mover == OUTFLANK_NOBODY) {
        return;
    }
    Reply *const reply = find_reply(explorer, move);
    const OutflankColour winner = outflank_winner(explorer->game);
    reply->games++;
    reply->wins += winner == mover;
    reply->losses += winner == outflank_opponent(mover);
    reply->draws +=
        winner == OUTFLANK_NOBODY && outflank_decision(explorer->game) != OUTFLANK_UNDECIDED;
}

static void count_file(Explorer *explorer, const char *path)
{
    OutflankGames *const games = games_open_operand(explorer->invocation, explorer->game, path);
    if (games == NULL) {
        explorer->status = STATUS_BAD_INPUT;
        return;
    }
    for (OutflankRead read; (read = outflank_games_next_matching(
                                 games, explorer->game, explorer->filter)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_BAD) {
            explorer->status = games_report_bad(explorer->invocation, games, explorer->game);
        } else {
            count_game(explorer);
        }
    }
    outflank_games_close(games);
}

/* The most played first, then as the book has them, then in board order. */
static int compare_replies(const void *one, const void *other)
{
    const Reply *const a = one;
    const Reply *const b = other;
    if (a->games != b->games) {
        return a->games > b->games ? -1 : 1;
    }
    if (a->line == NULL && b->line == NULL) {
        return a->move - b->move;
    }
    return a->line == NULL ? 1 : b->line == NULL ? -1 : (int)(a->line - b->line);
}

static Label square_of(const Explorer *explorer, const Reply *reply)
{
    return notation_square(outflank_size(explorer->engine), reply->move);
}

static void write_json(Text *out, const Explorer *explorer)
{
    json_begin_line(out, "opening");
    json_string(out, "name", outflank_opening_name(explorer->engine, NULL));
    json_string(out, "position", outflank_position(explorer->engine));
    json_end_line(out);
    for (const Reply *reply = explorer->replies; reply < explorer->replies + explorer->count;
         reply++) {
        json_begin_line(out, "reply");
        json_string(out, "move", square_of(explorer, reply).text);
        json_string(out, "name", reply->name);
        if (reply->line != NULL) {
            json_decimal(out, "score", reply->line->score, 2);
            json_integer(out, "depth", reply->line->depth);
        } else {
            json_null(out, "score");
            json_null(out, "depth");
        }
        json_boolean(out, "exact", reply->line != NULL && reply->line->exact);
        if (explorer->has_games) {
            json_integer(out, "games", reply->games);
            json_integer(out, "wins", reply->wins);
            json_integer(out, "draws", reply->draws);
            json_integer(out, "losses", reply->losses);
        }
        json_end_line(out);
    }
}

static void write_row(Text *out, const Explorer *explorer, const Reply *reply)
{
    const OutflankLine *const line = reply->line;
    text_printf(out, "%-4s %7s", square_of(explorer, reply).text,
                line != NULL ? notation_score(line->score, line->exact).text : "-");
    if (line != NULL && !line->exact) {
        text_printf(out, " %5" PRId32, line->depth);
    } else {
        text_printf(out, " %5s", line != NULL ? "exact" : "-");
    }
    if (explorer->has_games) {
        const int64_t decided = reply->wins + reply->draws + reply->losses;
        text_printf(out, " %7" PRId64 " %6" PRId64 " %6" PRId64 " %6" PRId64, reply->games,
                    reply->wins, reply->draws, reply->losses);
        if (decided > 0) {
            text_printf(out, " %5.0f%%",
                        50 * (double)(2 * reply->wins + reply->draws) / (double)decided);
        } else {
            text_printf(out, " %6s", "-");
        }
    }
    text_printf(out, "%s%s\n", reply->name[0] != '\0' ? "  " : "", reply->name);
}

static void write_text(Text *out, const Explorer *explorer)
{
    const char *const name = outflank_opening_name(explorer->engine, NULL);
    text_printf(out, "%s%s", name, name[0] != '\0' ? ". " : "");
    if (explorer->count == 0) {
        text_append(out, "The game is over.\n");
        return;
    }
    text_printf(out, "%s to move.\n\nMove   Score Depth%s  Name\n",
                display_side(outflank_status(explorer->engine).to_move),
                explorer->has_games ? "   Games   Wins  Draws Losses Points" : "");
    for (int32_t i = 0; i < explorer->count; i++) {
        write_row(out, explorer, &explorer->replies[i]);
    }
}

static ExitStatus explore(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    if (!load_position(explorer)) {
        return STATUS_BAD_INPUT;
    }
    list_replies(explorer);
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        if (strcmp(invocation->settings[i].name, "games") == 0) {
            count_file(explorer, invocation->settings[i].value);
        }
    }
    if (!games_report_filter(invocation, explorer->filter)) {
        return STATUS_BAD_INPUT;
    }
    qsort(explorer->replies, (size_t)explorer->count, sizeof(Reply), compare_replies);
    Text out = {0};
    (invocation_wants_json(invocation) ? write_json : write_text)(&out, explorer);
    const bool printed = invocation_print(invocation, &out);
    text_release(&out);
    return printed ? explorer->status : STATUS_BAD_INPUT;
}

static bool read_flags(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    const char *const filter = games_first_filter(invocation);
    explorer->has_games = invocation_flag(invocation, "games") != NULL;
    explorer->filter = games_create_filter(invocation, NULL);
    if (explorer->filter != NULL && filter != NULL && !explorer->has_games) {
        (void)invocation_misuse(invocation, "--%s needs --games", filter);
        return false;
    }
    return explorer->filter != NULL;
}

static ExitStatus list_names(const Invocation *invocation)
{
    if (invocation->operand_count > 0 || invocation_flag(invocation, "games") != NULL) {
        return invocation_misuse(invocation, "--list goes with no game");
    }
    Text out = {0};
    OutflankOpening opening;
    for (size_t i = 0; outflank_describe_opening(i, &opening); i++) {
        if (invocation_wants_json(invocation)) {
            json_begin_line(&out, "named_opening");
            json_string(&out, "name", opening.name);
            json_string(&out, "transcript", opening.transcript);
            json_end_line(&out);
        } else {
            text_printf(&out, "%-35s %s\n", opening.name, opening.transcript);
        }
    }
    const bool printed = invocation_print(invocation, &out);
    text_release(&out);
    return printed ? STATUS_DONE : STATUS_BAD_INPUT;
}

/* The games need the options that give a size and rules, and no book of their own. */
static Outflank *create_for_games(const Invocation *invocation)
{
    Outflank *const engine = outflank_create();
    if (engine != NULL && invocation_configure_game(invocation, engine)) {
        return engine;
    }
    (void)invocation_bad_input(invocation, 0, "out of memory");
    outflank_destroy(engine);
    return NULL;
}

static ExitStatus run_opening(const Invocation *invocation)
{
    Explorer explorer = {.invocation = invocation};
    ExitStatus status = STATUS_WRONG_USAGE;
    const bool usable = read_flags(&explorer);
    if (usable && invocation_flag(invocation, "list") != NULL) {
        status = list_names(invocation);
    } else if (usable) {
        explorer.engine = invocation_engine(invocation);
        explorer.game = explorer.engine != NULL ? create_for_games(invocation) : NULL;
        status = explorer.game != NULL ? explore(&explorer) : STATUS_BAD_INPUT;
    }
    outflank_filter_destroy(explorer.filter);
    outflank_destroy(explorer.game);
    outflank_destroy(explorer.engine);
    return status;
}

static const Flag FLAGS[] = {
    {"games", "FILE", "Count the replies in these games; may be given again"},
    GAMES_NUMBER_FLAG,
    GAMES_FILTER_FLAGS,
    {"list", NULL, "List the named openings instead"},
    {"json", NULL, "Write a JSON object for the position and for each reply"},
    {0},
};

const Subcommand SUBCOMMAND_OPENING = {
    .name = "opening",
    .operands = "[GAME]",
    .summary = "Name an opening, and list the replies with their values",
    .details = "GAME is a transcript such as f5d6c3, a position, - for standard input, or a file\n"
               "whose first game is taken; without it, the start. Games count in any orientation\n"
               "or order of moves. Scores and results are those of the side to move.\n",
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "isa depth nodes move-time overhead skill variety seed ponder columns "
               "log weights repertoire",
    .run = run_opening,
};
