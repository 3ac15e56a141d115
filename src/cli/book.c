/* book.c - `outflank book`: growing, adding to, merging and describing opening books. */
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

#include "cli/games.h"
#include "cli/status_line.h"
#include "cli/subcommands.h"
#include "platform/console.h"
#include "platform/file.h"
#include "platform/time.h"
#include "text/json.h"

static const double LOGGED_PERIOD_S = 5;
static const double LOGGED_PERIOD_MAX_S = 60; /* The period once a job has run this long. */
static const double CHECKPOINT_S = 60;

typedef struct {
    const Invocation *invocation;
    const char *out_path;
    OutflankBookGrowth growth;
    Outflank *engine;
    OutflankBook *book;
    StatusLine status;
    int64_t games_added;
    int64_t games_saved;
    bool adds_games;
    bool had_bad_input;
    double saved_s;
    atomic_bool interrupted;
} Job;

static void show_progress(OutflankBookStage stage, int64_t done, int64_t total, void *context)
{
    static const char *const STAGES[] = {[OUTFLANK_BOOK_READING] = "Reading",
                                         [OUTFLANK_BOOK_MERGING] = "Merging",
                                         [OUTFLANK_BOOK_SEARCHING] = "Searching",
                                         [OUTFLANK_BOOK_WRITING] = "Writing"};
    Job *const job = context;
    StatusLine *const status = &job->status;
    /* The signal may also have ended whoever reads these lines, and a write to a broken pipe would
     * end the program before it has saved. */
    if (job->interrupted || !status_line_is_due(status)) {
        return;
    }
    const double elapsed_s = status->shown_s - status->started_s;
    if (!status->live && elapsed_s >= LOGGED_PERIOD_MAX_S) {
        status->period_s = LOGGED_PERIOD_MAX_S;
    }
    Text line = {0};
    text_append(&line, STAGES[stage]);
    if (job->adds_games && stage == OUTFLANK_BOOK_SEARCHING) {
        text_printf(&line, " game %" PRId64, job->games_added + 1);
    }
    text_printf(&line, ": %" PRId64, done);
    if (total > 0) {
        text_printf(&line, " of %" PRId64, total);
    }
    text_printf(&line, " positions, %.0f s", elapsed_s);
    status_line_show(status, text_string(&line));
    text_release(&line);
}

/* Reports the engine's error, and returns false. */
static bool fail(Job *job)
{
    status_line_erase(&job->status);
    (void)invocation_bad_input(job->invocation, 0, outflank_error(job->engine));
    return false;
}

static bool take_in(Job *job, const char *path)
{
    return outflank_book_merge(job->book, job->engine, path) || fail(job);
}

static bool save(Job *job)
{
    const bool saved = outflank_book_save(job->book, job->engine, job->out_path);
    status_line_erase(&job->status);
    (void)invocation_warn(job->invocation, job->engine);
    job->saved_s = time_now_s();
    job->games_saved = job->games_added;
    return saved || fail(job);
}

/* A second Ctrl-C ends the program at once. */
static bool interrupt(void *context)
{
    Job *const job = context;
    outflank_stop(job->engine);
    return !atomic_exchange(&job->interrupted, true);
}

static bool open_output(Job *job, bool updates)
{
    return outflank_book_open(job->book, job->engine, job->out_path, updates) || fail(job);
}

static bool take_in_chosen_book(Job *job)
{
    const char *const chosen = outflank_get(job->engine, "book");
    return strcmp(chosen, "none") == 0 || take_in(job, chosen);
}

static bool grow(Job *job)
{
    const bool starts_from_book =
        !file_has_content(job->out_path) && invocation_flag(job->invocation, "book") != NULL;
    if (!open_output(job, true) || (starts_from_book && !take_in_chosen_book(job))) {
        return false;
    }
    job->growth.checkpoint_path = job->out_path;
    console_on_shutdown(interrupt, job);
    const bool grown = outflank_book_grow(job->book, job->engine, &job->growth) || fail(job);
    return save(job) && grown;
}

/* Returns false if there is no point in going on. */
static bool add_games_of(Job *job, OutflankGames *games)
{
    Outflank *const engine = job->engine;
    for (OutflankRead read;
         !job->interrupted && (read = outflank_games_next(games, engine)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_GAME && outflank_book_add(job->book, engine)) {
            const bool is_first = ++job->games_added == 1;
            if ((is_first || time_now_s() - job->saved_s >= CHECKPOINT_S) && !save(job)) {
                return false;
            }
            continue;
        }
        if (job->interrupted && job->games_saved < job->games_added && !save(job)) {
            return false;
        }
        if (read == OUTFLANK_READ_GAME) {
            outflank_games_locate_error(games, engine);
        }
        status_line_erase(&job->status);
        (void)games_report_bad(job->invocation, games, engine);
        job->had_bad_input = true;
    }
    return true;
}

static bool add(Job *job)
{
    const Invocation *const invocation = job->invocation;
    bool going = open_output(job, true);
    job->adds_games = true;
    console_on_shutdown(interrupt, job);
    for (int32_t i = 1; going && !job->interrupted && i < invocation->operand_count; i++) {
        OutflankGames *const games =
            games_open_operand(invocation, job->engine, invocation->operands[i]);
        job->had_bad_input = job->had_bad_input || games == NULL;
        going = games == NULL || add_games_of(job, games);
        outflank_games_close(games);
    }
    job->had_bad_input = job->had_bad_input || job->interrupted;
    return going && job->games_added > 0 && (job->games_saved == job->games_added || save(job));
}

static bool merge(Job *job)
{
    if (!open_output(job, false)) {
        return false;
    }
    for (int32_t i = 1; i < job->invocation->operand_count; i++) {
        if (!take_in(job, job->invocation->operands[i])) {
            return false;
        }
    }
    return save(job);
}

static bool info(Job *job)
{
    return job->invocation->operand_count > 1 ? take_in(job, job->invocation->operands[1])
                                              : take_in_chosen_book(job);
}

static void write_json(Text *out, const OutflankBookSummary *summary)
{
    json_begin_line(out, "book");
    json_integer(out, "positions", summary->positions);
    if (summary->has_start) {
        json_decimal(out, "value", summary->value, 2);
    } else {
        json_null(out, "value");
    }
    json_integer(out, "exact_positions", summary->exact_positions);
    json_integer(out, "plies", summary->plies);
    json_end_line(out);
}

static void write_text(Text *out, const OutflankBookSummary *summary)
{
    text_printf(out, "Positions: %" PRId64 ", of which %" PRId64 " exact\n", summary->positions,
                summary->exact_positions);
    text_printf(out, "Longest line: %" PRId32 " moves\n", summary->plies);
    text_printf(out, "Value of the start: %s\n",
                summary->has_start ? notation_score(summary->value, false).text : "unknown");
}

static bool print_summary(Job *job)
{
    OutflankBookSummary summary = {0};
    if (!outflank_book_summary(job->book, job->engine, &summary)) {
        return fail(job);
    }
    Text out = {0};
    status_line_erase(&job->status);
    (invocation_wants_json(job->invocation) ? write_json : write_text)(&out, &summary);
    const bool printed = invocation_print(job->invocation, &out);
    text_release(&out);
    return printed;
}

typedef struct {
    const char *name;
    const char *usage;
    int32_t operands_min;
    int32_t operands_max;
    bool (*run)(Job *job);
    const char *refused; /* As in Subcommand, for this action alone. */
} Action;

#define FOR_GROWING "positions time shard"
#define FOR_MAKING_POSITIONS FOR_GROWING " depth nodes isa encoding " RULE_OPTIONS

static const Action ACTIONS[] = {
    {"grow", "--out FILE", 0, 0, grow, "encoding"},
    {"add", "GAME... --out FILE", 1, INT32_MAX, add, FOR_GROWING},
    {"merge", "FILE... --out FILE", 1, INT32_MAX, merge, FOR_MAKING_POSITIONS " book"},
    {"info", "[FILE]", 0, 1, info, FOR_MAKING_POSITIONS " weights"},
};

static bool read_growth(const Invocation *invocation, OutflankBookGrowth *growth)
{
    Shard shard = {0, 1};
    double increment_s = 0;
    if (!invocation_integer(invocation, "positions", 1, INT32_MAX, &growth->positions) ||
        !invocation_time(invocation, &growth->seconds, &increment_s) ||
        !invocation_shard(invocation, &shard)) {
        return false;
    }
    if (increment_s > 0) {
        (void)invocation_misuse(invocation, "--time takes no increment here");
    }
    growth->shard_index = shard.index;
    growth->shard_count = shard.count;
    return increment_s == 0;
}

static bool check_usage(Job *job, const Action *action)
{
    const Invocation *const invocation = job->invocation;
    const int32_t count = invocation->operand_count - 1;
    const bool has_out = job->out_path != NULL && job->out_path[0] != '\0';
    char mode[FLAG_NAME_BYTES];
    (void)snprintf(mode, sizeof mode, "book %s", action->name);
    if (count < action->operands_min || count > action->operands_max ||
        has_out == (action->run == info)) {
        invocation_misuse(invocation, "expected %s %s", mode, action->usage);
        return false;
    }
    const char *const extension = has_out ? strrchr(job->out_path, '.') : NULL;
    const bool for_edax = extension != NULL && parse_same_word(extension, ".dat");
    /* A merge searches only to supply the leaves that an Edax book needs. */
    return invocation_check_unused(invocation, mode, action->refused) &&
           (action->run != merge || for_edax ||
            invocation_check_unused(invocation, "book merge, except to a .dat file,", "weights")) &&
           (action->run != info || count == 0 ||
            invocation_check_unused(invocation, "book info FILE", "book")) &&
           read_growth(invocation, &job->growth);
}

static ExitStatus run_action(const Invocation *invocation, const Action *action)
{
    FILE *const err = invocation->streams.err;
    Job job = {.invocation = invocation,
               .out_path = invocation_flag(invocation, "out"),
               .status = status_line_start(err, console_is_terminal(err), LOGGED_PERIOD_S)};
    if (!check_usage(&job, action)) {
        return STATUS_WRONG_USAGE;
    }
    job.engine = invocation_engine(invocation);
    if (job.engine == NULL) {
        return STATUS_BAD_INPUT;
    }
    job.book = outflank_book_create(show_progress, &job);
    if (job.book == NULL) {
        (void)invocation_bad_input(invocation, 0, "out of memory");
    }
    const bool done = job.book != NULL && action->run(&job) && print_summary(&job);
    console_on_interrupt(NULL, NULL);
    outflank_book_destroy(job.book);
    outflank_destroy(job.engine);
    return done && !job.had_bad_input ? STATUS_DONE : STATUS_BAD_INPUT;
}

static ExitStatus run_book(const Invocation *invocation)
{
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(invocation->operands[0], ACTIONS[i].name) == 0) {
            return run_action(invocation, &ACTIONS[i]);
        }
    }
    return invocation_misuse(invocation, "expected grow, add, merge or info, not '%.40s'",
                             invocation->operands[0]);
}

static const Flag FLAGS[] = {
    {"out", "FILE", "The book to write; for Edax if it ends in .dat"},
    {"positions", "N", "Grow until the book has so many"},
    {"time", "TIME", "Grow for at most [MM:]SS"},
    {"shard", "I/N", "Grow part I of N, to be merged with the others"},
    {"json", NULL, "Describe the book as a JSON object"},
    {0},
};

const Subcommand SUBCOMMAND_BOOK = {
    .name = "book",
    .operands = "grow|add|merge|info ...",
    .summary = "Make, convert and describe opening books",
    .details = "  grow --out FILE           Expand the likeliest lines, until a limit or Ctrl-C\n"
               "  add GAME... --out FILE    Learn from games\n"
               "  merge FILE... --out FILE  Join or convert books; the deeper score stays\n"
               "  info [FILE]               Describe a book, or the one in use\n"
               "\n"
               "grow and add go on from the --out file. If there is none, grow starts from --book\n"
               "if that is given. --nodes is the effort for a position; the best lines get more.\n"
               "A FILE to read is Outflank's, Edax's or Egaroucid's, or the word builtin.\n",
    .operands_min = 1,
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "move-time overhead handicap skill variety seed ponder columns log learn repertoire",
    .run = run_book,
};
