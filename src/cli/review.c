/* review.c - `outflank review`: where a game was won and lost. */
#include "cli/games.h"
#include "cli/outputs.h"
#include "cli/review_queue.h"
#include "cli/subcommands.h"
#include "platform/time.h"
#include "record/game_writer.h"
#include "report/listing.h"
#include "report/page.h"
#include "text/json.h"

/* How often --save writes, so that little is lost if a long run is interrupted. */
static const double SAVE_PERIOD_S = 5;

typedef struct {
    const Invocation *invocation;
    OutflankFilter *filter;
    OutputFile *page_file; /* This and the next may be NULL. */
    OutputFile *games_file;
    const char *games_format;
    bool json;
    Outflank *engine; /* Holds the game last read. */
    ReviewQueue *queue;
    ExitStatus status;

    /* The queue's deliveries change these. */
    PlayerTotals player; /* Its name is NULL without --player. */
    Text page;
    Text games;
    double games_due_s; /* When the games file is next brought up to date. */
    uint64_t reviewed;
} Job;

static bool print(const Job *job, Text *out)
{
    const bool printed = invocation_print(job->invocation, out);
    text_release(out);
    return printed;
}

static bool complain(const Job *job, const char *message)
{
    (void)invocation_bad_input(job->invocation, 0, message);
    return false;
}

static bool write_games(Job *job)
{
    Error error;
    job->games_due_s = time_now_s() + SAVE_PERIOD_S;
    if (outputs_replace(job->invocation, job->games_file, &job->games, &error)) {
        return true;
    }
    text_clear(&job->games); /* So that a later save does not report the same failure again. */
    return complain(job, error.message);
}

static bool save_game(Job *job, Outflank *game, const OutflankReview *review)
{
    const char *const text =
        outflank_annotate(game, review) ? outflank_write(game, job->games_format) : NULL;
    if (text == NULL) {
        return complain(job, outflank_error(game));
    }
    text_append(&job->games, text);
    return time_now_s() < job->games_due_s || write_games(job);
}

static void write_json(Text *out, const Report *report)
{
    for (int32_t ply = 1; ply <= outflank_review_summary(report->review)->move_count; ply++) {
        review_json_move(out, report, outflank_review_move(report->review, ply));
    }
    review_json_summary(out, report);
}

static bool deliver(const Report *report, Outflank *game, void *context)
{
    Job *const job = context;
    Text out = {0};
    if (job->json) {
        write_json(&out, report);
    } else {
        text_append(&out, job->reviewed > 0 ? "\n" : "");
        listing_write(&out, report);
    }
    if (job->page_file != NULL) {
        page_add(&job->page, report);
    }
    if (job->player.name != NULL) {
        player_totals_add(&job->player, report);
    }
    job->reviewed++;
    const bool saved = job->games_file == NULL || save_game(job, game, report->review);
    return print(job, &out) && saved;
}

/* This and the next two return false if there is no point in going on. */
static bool take_game(Job *job, const OutflankGames *games, const char *operand, bool good)
{
    if (good && job->games_file != NULL && outflank_write(job->engine, job->games_format) == NULL) {
        /* Say that the format cannot hold this game before any time is spent on it. */
        outflank_games_locate_error(games, job->engine);
        good = false;
    }
    if (good) {
        return review_queue_add(job->queue, job->engine, operand, outflank_games_number(games));
    }
    if (!review_queue_drain(job->queue)) {
        return false;
    }
    job->status = games_report_bad(job->invocation, games, job->engine);
    return true;
}

static bool take_games(Job *job, OutflankGames *games, const char *operand)
{
    for (OutflankRead read; (read = outflank_games_next_matching(
                                 games, job->engine, job->filter)) != OUTFLANK_READ_END;) {
        (void)invocation_warn(job->invocation, job->engine);
        if (!take_game(job, games, operand, read == OUTFLANK_READ_GAME)) {
            return false;
        }
    }
    return true;
}

static bool take_operand(Job *job, const char *operand)
{
    OutflankGames *const games = games_open_quietly(job->invocation, job->engine, operand);
    if (games == NULL) {
        const bool going = review_queue_drain(job->queue);
        job->status = invocation_bad_input(job->invocation, 0, outflank_error(job->engine));
        return going;
    }
    const bool going = take_games(job, games, operand);
    outflank_games_close(games);
    return going;
}

static bool print_player(const Job *job)
{
    Text out = {0};
    if (job->json) {
        json_begin_line(&out, "player");
        player_totals_members(&out, &job->player);
        json_end_line(&out);
    } else {
        text_append_char(&out, '\n');
        player_totals_write(&out, &job->player);
    }
    return print(job, &out);
}

static bool write_page(Job *job, Error *error)
{
    page_end(&job->page, job->player.name != NULL ? &job->player : NULL);
    return outputs_replace(job->invocation, job->page_file, &job->page, error);
}

static ExitStatus run_job(Job *job)
{
    const Invocation *const invocation = job->invocation;
    page_begin(&job->page);
    for (int32_t i = 0; i < invocation->operand_count; i++) {
        if (!take_operand(job, invocation->operands[i])) {
            break;
        }
    }
    const bool whole = review_queue_drain(job->queue);
    const char *const player = job->player.name;
    Error error;
    if (whole && !games_report_filter(invocation, job->filter)) {
        return STATUS_BAD_INPUT;
    }
    const char *const namesakes = outflank_filter_namesakes(job->filter, "player");
    /* The totals cover every player whom the name fitted. */
    job->player.name = namesakes != NULL ? namesakes : player;
    if (!whole || (player != NULL && job->reviewed > 0 && !print_player(job))) {
        job->status = STATUS_BAD_INPUT;
    }
    if (job->games.length > 0 && !write_games(job)) {
        job->status = STATUS_BAD_INPUT;
    }
    if (job->reviewed > 0 && job->page_file != NULL && !write_page(job, &error)) {
        return invocation_bad_input(invocation, 0, error.message);
    }
    return job->status;
}

static bool open_outputs(Job *job, Error *error)
{
    const Invocation *const invocation = job->invocation;
    const char *const path = invocation_flag(invocation, "save");
    if (path != NULL) {
        Format format = FORMAT_SGF;
        if (!format_from_path(path, &format, error) ||
            (format != FORMAT_SGF && format != FORMAT_PGN)) {
            return FAIL(error,
                        "--save takes a .sgf or .pgn file, since only those hold variations");
        }
        job->games_format = format == FORMAT_SGF ? "sgf" : "pgn";
        job->games_file = outputs_open(invocation, "save", WRITE_WHOLE, error);
        if (job->games_file == NULL) {
            return false;
        }
    }
    return invocation_flag(invocation, "html") == NULL ||
           (job->page_file = outputs_open(invocation, "html", WRITE_WHOLE, error)) != NULL;
}

static ExitStatus set_up_and_run(Job *job)
{
    const Invocation *const invocation = job->invocation;
    Error error;
    if (!open_outputs(job, &error)) {
        return outputs_refuse(invocation, &error);
    }
    job->filter = games_create_filter(invocation, NULL);
    if (job->filter == NULL) {
        return STATUS_WRONG_USAGE;
    }
    job->engine = invocation_engine(invocation);
    job->queue = job->engine != NULL ? review_queue_create(invocation, deliver, job) : NULL;
    return job->queue != NULL ? run_job(job) : STATUS_BAD_INPUT;
}

static ExitStatus run_review(const Invocation *invocation)
{
    Job job = {.invocation = invocation,
               .json = invocation_wants_json(invocation),
               .player.name = invocation_flag(invocation, "player")};
    const ExitStatus status = set_up_and_run(&job);
    review_queue_destroy(job.queue);
    outflank_destroy(job.engine);
    outflank_filter_destroy(job.filter);
    player_totals_release(&job.player);
    text_release(&job.page);
    text_release(&job.games);
    output_close(job.page_file);
    output_close(job.games_file);
    return status;
}

static const Flag FLAGS[] = {
    GAMES_NUMBER_FLAG,
    GAMES_FILTER_FLAGS,
    {"html", "FILE", "Also write a web page with a board and a graph"},
    {"save", "FILE", "Also write the games as .sgf or .pgn, with scores, marks and better lines"},
    {"json", NULL, "Write a JSON object for each move and each game"},
    {0},
};

const Subcommand SUBCOMMAND_REVIEW = {
    .name = "review",
    .operands = "GAME...",
    .summary = "Score each move of a game and show the mistakes",
    .details = "GAME is a transcript such as f5d6c3, - for standard input, or a file that convert\n"
               "reads. Each position gets a fixed number of nodes, unless --depth, --nodes or\n"
               "--move-time sets another limit. A suspected mistake gets a deeper search, and a\n"
               "short ending is always solved. With --player, that player's totals follow.\n",
    .operands_min = 1,
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "overhead handicap skill variety seed ponder columns log repertoire",
    .run = run_review,
};
