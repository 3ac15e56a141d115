/* command.c - `outflank opening`: the replies in a position, and the games that reached it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/games.h"
#include "cli/opening/tables.h"
#include "cli/status_line.h"
#include "cli/subcommands.h"
#include "platform/console.h"
#include "platform/file.h"
#include "protocol/explorer_json.h"
#include "record/game_reader.h"

enum { NAME_WORDS_MAX = 8, LOGGED_PERIOD_S = 60, OUTPUT_BATCH_BYTES = 1 << 16 };

typedef struct {
    const Invocation *invocation;
    Outflank *engine;
    OutflankFilter *filter;
    bool has_games;
    bool by_name; /* The position was given as the name of an opening. */
    ExitStatus status;
    StatusLine progress;
    Text out;
} Explorer;

/* Returns whether the word is a game itself, or stands for standard input. */
static bool is_no_path(const char *word)
{
    return strcmp(word, "-") == 0 || game_reader_is_typed(word);
}

static bool load_game(const Explorer *explorer, const char *game)
{
    OutflankGames *const games = games_open_operand(explorer->invocation, explorer->engine, game);
    const bool loaded = games != NULL && outflank_games_find(games, explorer->engine, 1);
    if (games != NULL && !loaded) {
        (void)games_report_bad(explorer->invocation, games, explorer->engine);
    }
    outflank_games_close(games);
    return loaded;
}

/* The words of a name need no quotes. */
static bool start_named(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    Text name = {0};
    for (int32_t i = 0; i < invocation->operand_count; i++) {
        text_printf(&name, "%s%s", i > 0 ? " " : "", invocation->operands[i]);
    }
    explorer->by_name = outflank_start_opening(explorer->engine, text_string(&name));
    text_release(&name);
    return explorer->by_name;
}

static ExitStatus set_position(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    if (invocation->operand_count == 0) {
        return STATUS_DONE;
    }
    const char *const first = invocation->operands[0];
    /* "random" is not taken as a name, since the library would draw a random opening for it. */
    const bool is_game = is_no_path(first) || (file_exists(first) && !file_is_folder(first)) ||
                         parse_same_word(first, "random");
    if (!is_game && start_named(explorer)) {
        return STATUS_DONE;
    }
    if (!is_game && strpbrk(first, "./\\") == NULL) {
        Error error;
        error_set(&error, "%s; and no file is named %.60s", outflank_error(explorer->engine),
                  first);
        return invocation_bad_input(invocation, 0, error.message);
    }
    if (invocation->operand_count > 1) {
        return invocation_misuse(invocation, "unexpected argument: %.60s", invocation->operands[1]);
    }
    return load_game(explorer, first) ? STATUS_DONE : STATUS_BAD_INPUT;
}

static void show_progress(const OutflankLoaded *so_far, void *context)
{
    Explorer *const explorer = context;
    if (status_line_is_due(&explorer->progress)) {
        char line[64];
        (void)snprintf(line, sizeof line, "Reading file %" PRId64 ": %" PRId64 " games so far",
                       so_far->files, so_far->games);
        status_line_show(&explorer->progress, line);
    }
}

static void report_fault(const OutflankGames *games, void *context)
{
    Explorer *const explorer = context;
    status_line_erase(&explorer->progress);
    explorer->status =
        games != NULL
            ? games_report_bad(explorer->invocation, games, explorer->engine)
            : invocation_bad_input(explorer->invocation, 0, outflank_error(explorer->engine));
}

/* Fills `sources` from the --games flags, and returns how many there are. */
static int32_t list_sources(Explorer *explorer, OutflankGamesSource sources[])
{
    const Invocation *const invocation = explorer->invocation;
    int32_t count = 0;
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        const char *const value = invocation->settings[i].value;
        if (strcmp(invocation->settings[i].name, "games") != 0) {
            continue;
        }
        if (!is_no_path(value)) {
            sources[count++].path = value;
        } else if ((sources[count].games =
                        games_open_operand(invocation, explorer->engine, value)) != NULL) {
            count++;
        } else {
            explorer->status = STATUS_BAD_INPUT;
        }
    }
    return count;
}

/* Bad games and files are reported as they come, and the run goes on even if no game is left. */
static bool load_games(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    OutflankGamesSource *const sources = calloc((size_t)invocation->setting_count, sizeof *sources);
    if (sources == NULL) {
        (void)invocation_bad_input(invocation, 0, "out of memory");
        return false;
    }
    FILE *const err = invocation->streams.err;
    explorer->progress = status_line_start(err, console_is_terminal(err), LOGGED_PERIOD_S);
    const OutflankLoading loading = {.sources = sources,
                                     .source_count = list_sources(explorer, sources),
                                     .filter = explorer->filter,
                                     .only_this_stage = true,
                                     .progress = show_progress,
                                     .fault = report_fault,
                                     .context = explorer};
    const bool too_large = !outflank_load_games(explorer->engine, &loading, NULL) &&
                           outflank_error_code(explorer->engine) == OUTFLANK_ERROR_MEMORY;
    status_line_erase(&explorer->progress);
    for (int32_t i = 0; i < loading.source_count; i++) {
        outflank_games_close(sources[i].games);
    }
    free(sources);
    if (too_large) {
        (void)invocation_bad_input(invocation, 0, outflank_error(explorer->engine));
    }
    return !too_large && games_report_filter(invocation, explorer->filter);
}

static void write_heading(Explorer *explorer)
{
    if (explorer->by_name) {
        text_printf(&explorer->out, "%s: ", outflank_transcript(explorer->engine));
    }
    tables_heading(&explorer->out, explorer->engine);
}

static bool write_replies(Explorer *explorer)
{
    OutflankReplies replies;
    if (!outflank_explore(explorer->engine, NULL, true, &replies)) {
        return false;
    }
    replies.has_database = explorer->has_games; /* Even if none could be read. */
    if (invocation_wants_json(explorer->invocation)) {
        explorer_json_replies(&explorer->out, explorer->engine, &replies);
    } else {
        write_heading(explorer);
        tables_replies(&explorer->out, explorer->engine, &replies);
    }
    return true;
}

static bool write_game_as_json(const OutflankListedGame *game, void *context)
{
    Explorer *const explorer = context;
    explorer_json_game(&explorer->out, explorer->engine, game);
    return explorer->out.length < OUTPUT_BATCH_BYTES ||
           invocation_print(explorer->invocation, &explorer->out);
}

static bool write_games(Explorer *explorer)
{
    if (invocation_wants_json(explorer->invocation)) {
        return outflank_explore_games(explorer->engine, NULL, write_game_as_json, explorer);
    }
    write_heading(explorer);
    return tables_games(&explorer->out, explorer->engine);
}

static ExitStatus explore(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    /* The squares are those of transcripts, which have a column i on large boards. */
    (void)outflank_set(explorer->engine, "columns", "consecutive");
    const ExitStatus status = set_position(explorer);
    if (status != STATUS_DONE) {
        return status;
    }
    if (explorer->has_games && !load_games(explorer)) {
        return STATUS_BAD_INPUT;
    }
    const bool lists_games = invocation_flag(invocation, "list-games") != NULL;
    if (!(lists_games ? write_games : write_replies)(explorer)) {
        return invocation_bad_input(invocation, 0, outflank_error(explorer->engine));
    }
    (void)invocation_warn(invocation, explorer->engine);
    return invocation_print(invocation, &explorer->out) ? explorer->status : STATUS_BAD_INPUT;
}

static ExitStatus list_names(Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    if (invocation->operand_count > 0 || explorer->has_games) {
        return invocation_misuse(invocation, "--list goes with no game");
    }
    (invocation_wants_json(invocation) ? explorer_json_names : tables_names)(&explorer->out);
    return invocation_print(invocation, &explorer->out) ? STATUS_DONE : STATUS_BAD_INPUT;
}

#define FOR_SCORING "depth nodes move-time isa weights book learn"

static bool check_flags(const Explorer *explorer)
{
    const Invocation *const invocation = explorer->invocation;
    const bool lists_games = invocation_flag(invocation, "list-games") != NULL;
    const char *const for_games = lists_games ? "list-games" : games_first_filter(invocation);
    if (for_games != NULL && !explorer->has_games) {
        invocation_misuse(invocation, "--%s needs --games", for_games);
        return false;
    }
    if (invocation_flag(invocation, "list") != NULL) {
        return invocation_check_unused(invocation, "--list",
                                       FOR_SCORING " encoding handicap " RULE_OPTIONS);
    }
    return (!lists_games || invocation_check_unused(invocation, "--list-games", FOR_SCORING)) &&
           (invocation->operand_count == 0 ||
            invocation_check_unused(invocation, "opening GAME", "handicap"));
}

static ExitStatus run_opening(const Invocation *invocation)
{
    Explorer explorer = {.invocation = invocation,
                         .filter = games_create_filter(invocation, NULL),
                         .has_games = invocation_flag(invocation, "games") != NULL};
    ExitStatus status =
        explorer.filter != NULL && check_flags(&explorer) ? STATUS_DONE : STATUS_WRONG_USAGE;
    if (status == STATUS_DONE && invocation_flag(invocation, "list") != NULL) {
        status = list_names(&explorer);
    } else if (status == STATUS_DONE) {
        explorer.engine = invocation_engine(invocation);
        status = explorer.engine != NULL ? explore(&explorer) : STATUS_BAD_INPUT;
    }
    text_release(&explorer.out);
    outflank_filter_destroy(explorer.filter);
    outflank_destroy(explorer.engine);
    return status;
}

static const Flag FLAGS[] = {
    {"games", "PATH...", "Count the replies in these files and folders of games"},
    GAMES_NUMBER_FLAG,
    GAMES_FILTER_FLAGS,
    {"list-games", NULL, "List the games that reached the position instead, newest first"},
    {"list", NULL, "List the named openings instead"},
    {"json", NULL, "Write a JSON object for the position and for each reply or game"},
    {0},
};

const Subcommand SUBCOMMAND_OPENING = {
    .name = "opening",
    .operands = "[GAME|NAME]",
    .summary = "Name an opening, and list its replies or its games",
    .details = "GAME is a transcript such as f5d6c3, a position, - for standard input, or a file\n"
               "whose first game is taken. NAME is an opening's, such as Tiger. Without either,\n"
               "the start. Games count in any orientation or order of moves. Scores and results\n"
               "are those of the side to move. Moves that the book lacks get a very short search,\n"
               "unless --depth, --nodes or --move-time is given.\n",
    .operands_max = NAME_WORDS_MAX,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "overhead skill variety seed ponder columns log repertoire",
    .run = run_opening,
};
