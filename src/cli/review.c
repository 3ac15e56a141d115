/* review.c - `outflank review`: where a game was won and lost. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/games.h"
#include "cli/subcommands.h"
#include "eval/shipped.h"
#include "platform/file.h"
#include "report/page.h"
#include "report/report.h"
#include "text/characters.h"

enum { EVERY_GAME = 0 };

typedef struct {
    const Invocation *invocation;
    int64_t game_number;
    const char *player;    /* May be NULL. */
    const char *page_path; /* May be NULL. */
    GameReader *reader;
    Searcher *searcher;
    Review *review;
    Text page;
    uint64_t reviewed;
} Job;

/* Whole words of the name, so that a surname is enough but "Ann" does not find "Anna". */
static bool has_player(const Record *record, const char *player)
{
    Text wanted = {0};
    Text name = {0};
    const char *const words = characters_fold(&wanted, player);
    bool found = false;
    for (Tag tag = TAG_BLACK; tag <= TAG_WHITE && *words != '\0'; tag++) {
        const char *const text = characters_fold(&name, record_tag(record, tag));
        for (const char *at = text; !found && (at = strstr(at, words)) != NULL; at++) {
            const char after = at[wanted.length];
            found = (at == text || !(folded_is_letter(at[-1]) || ascii_is_digit(at[-1]))) &&
                    !(folded_is_letter(after) || ascii_is_digit(after));
        }
    }
    text_release(&wanted);
    text_release(&name);
    return found;
}

static void show_progress(void *stream)
{
    (void)fputc('.', stream);
    (void)fflush(stream);
}

static bool analyse(Job *job, const Record *record)
{
    const Options *const options = &job->invocation->options;
    FILE *const err = job->invocation->streams.err;
    const ReviewRequest request = {
        .limits = {.depth = options->depth,
                   .nodes = options->nodes,
                   .seconds = options->move_time_s},
        .progress = show_progress,
        .context = err,
    };
    Review *const review = job->review;
    review->record = record;
    review->game_number = game_reader_number(job->reader);
    (void)fprintf(err, "Reviewing game %" PRIu64 " ", review->game_number);
    Error error;
    const bool done = review_run(review, job->searcher, &request, &error);
    (void)fputc('\n', err);
    if (review->warning != NULL) {
        (void)fprintf(err, "outflank: %s\n", review->warning);
    }
    if (!done) {
        (void)games_report(job->invocation, job->reader, &error);
    }
    return done;
}

/* Returns false if there is no point in going on. */
static bool review_game(Job *job, const Record *record)
{
    if (job->player != NULL && !has_player(record, job->player)) {
        return true;
    }
    if (!analyse(job, record)) {
        return false;
    }
    Text out = {0};
    if (invocation_flag(job->invocation, "json") != NULL) {
        report_json(&out, job->review);
    } else {
        text_append(&out, job->reviewed > 0 ? "\n" : "");
        report_table(&out, job->review);
    }
    if (job->page_path != NULL) {
        page_add(&job->page, job->review);
    }
    job->reviewed++;
    const bool printed = invocation_print(job->invocation, &out);
    text_release(&out);
    return printed;
}

static ExitStatus review_games(Job *job)
{
    Error error;
    Record *record = NULL;
    if (job->game_number != EVERY_GAME) {
        record = game_reader_find(job->reader, (uint64_t)job->game_number, &error);
        if (record == NULL) {
            return games_report(job->invocation, job->reader, &error);
        }
        return review_game(job, record) ? STATUS_DONE : STATUS_BAD_INPUT;
    }
    ExitStatus status = STATUS_DONE;
    for (ReadStatus read; (read = game_reader_next(job->reader, &record, &error)) != READ_END;) {
        if (read == READ_BAD) {
            status = games_report(job->invocation, job->reader, &error);
        } else if (!review_game(job, record)) {
            return STATUS_BAD_INPUT;
        }
    }
    return status;
}

static ExitStatus run_job(Job *job)
{
    Error error;
    searcher_configure(job->searcher, job->invocation->options.resources);
    page_begin(&job->page);
    const ExitStatus status = review_games(job);
    page_end(&job->page);
    if (job->reviewed == 0 && job->player != NULL && status == STATUS_DONE) {
        error_set(&error, "no game has a player named \"%.60s\"", job->player);
        return invocation_bad_input(job->invocation, 0, error.message);
    }
    if (job->reviewed > 0 && job->page_path != NULL &&
        !((!job->page.failed || FAIL_MEMORY(&error)) &&
          file_replace(job->page_path, text_string(&job->page), job->page.length, &error))) {
        return invocation_bad_input(job->invocation, 0, error.message);
    }
    return status;
}

static ExitStatus run_review(const Invocation *invocation)
{
    Job job = {.invocation = invocation,
               .player = invocation_flag(invocation, "player"),
               .page_path = invocation_flag(invocation, "html")};
    if (!invocation_integer(invocation, "game", 1, INT32_MAX, &job.game_number)) {
        return STATUS_WRONG_USAGE;
    }
    if (job.page_path != NULL && strcmp(job.page_path, invocation->operands[0]) == 0) {
        return invocation_misuse(invocation, "--html would overwrite the game");
    }
    job.reader = games_open(invocation, invocation->operands[0]);
    if (job.reader == NULL) {
        return STATUS_BAD_INPUT;
    }
    job.searcher = searcher_create(weights_shipped());
    job.review = calloc(1, sizeof *job.review);
    const ExitStatus status = job.searcher != NULL && job.review != NULL
                                  ? run_job(&job)
                                  : invocation_bad_input(invocation, 0, "out of memory");
    text_release(&job.page);
    free(job.review);
    searcher_destroy(job.searcher);
    game_reader_destroy(job.reader);
    return status;
}

static const Flag FLAGS[] = {
    {"game", "N", "Only game N of the file, from 1"},
    {"player", "NAME", "Only the games of this player"},
    {"html", "OUT", "Also write a web page with a board and a graph"},
    {"json", NULL, "Write a JSON object for each move and each game"},
    {0},
};

const Subcommand SUBCOMMAND_REVIEW = {
    .name = "review",
    .operands = "GAME",
    .summary = "Score each move of a game and show the mistakes",
    .details = "GAME is a transcript such as f5d6c3, - for standard input, or a file that convert\n"
               "reads. A game takes up to half a minute, unless --depth, --nodes or --move-time\n"
               "sets a limit for each search.\n",
    .operands_min = 1,
    .operands_max = 1,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .run = run_review,
};
