/* Estimates how much faster more cores would search a file of 8x8 positions; see machine.h.
 *
 *     simulate-cores [--all-moves] FILE DEPTH|exact CORES...
 *
 * The speed-up is the mean number of cores at work, divided by the growth in nodes.
 */
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "eval/shipped.h"
#include "machine.h"
#include "record/problem_reader.h"
#include "search/search.h"

enum { HASH_MIB = 256 };

typedef struct {
    int32_t depth; /* 0 for exact. */
    int32_t line_count;
} Job;

typedef struct {
    double nodes;
    uint64_t scores; /* A digest of them. */
    MachineTimes times;
} Run;

static void search(Searcher *searcher, const Problem *problem, Job job, Run *run)
{
    const SearchRequest request = {.rules = problem->rules,
                                   .position = problem->position,
                                   .limits = {.depth = job.depth},
                                   .line_count = job.line_count,
                                   .exact_only = job.depth == 0};
    const char *warning = NULL;
    searcher_forget(searcher);
    searcher_ready(searcher, &request.rules, &warning);
    const MachineTimes before = machine_times();
    const SearchResult result = searcher_run(searcher, &request);
    const MachineTimes after = machine_times();
    run->nodes += (double)result.nodes;
    for (int32_t i = 0; i < result.line_count; i++) {
        run->scores = 31 * run->scores + (uint64_t)result.lines[i].score + 1;
    }
    run->times.elapsed_s += after.elapsed_s - before.elapsed_s;
    run->times.working_s += after.working_s - before.working_s;
    run->times.waiting_for_helpers_s += after.waiting_for_helpers_s - before.waiting_for_helpers_s;
}

static bool search_file(Searcher *searcher, FILE *file, Job job, uint32_t cores, Run *run)
{
    static Problem problem;
    const Assumed assumed = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD)};
    Error error;
    searcher_configure(searcher, (SearchResources){cores, HASH_MIB, ISA_AUTO});
    ProblemReader *const reader =
        fseek(file, 0, SEEK_SET) == 0 ? problem_reader_create(file, &assumed, &error) : NULL;
    ReadStatus status = READ_BAD;
    while (reader != NULL && (status = problem_reader_next(reader, &problem, &error)) == READ_OK) {
        search(searcher, &problem, job, run);
    }
    if (status != READ_END) {
        (void)fprintf(stderr, "simulate-cores: %s\n",
                      reader != NULL ? error.message : "cannot read the file again");
    }
    problem_reader_destroy(reader);
    return status == READ_END;
}

static void print_row(int64_t cores, const Run *run, const Run *alone)
{
    const MachineTimes *const times = &run->times;
    const double all_s = times->elapsed_s * (double)cores;
    const double growth = run->nodes / alone->nodes;
    (void)printf("%5d %9.2f %+9.1f%% %15.1f%% %11.1f%%\n", (int)cores,
                 times->working_s / times->elapsed_s / growth, 100 * (growth - 1),
                 100 * (1 - (times->working_s + times->waiting_for_helpers_s) / all_s),
                 100 * times->waiting_for_helpers_s / all_s);
    (void)fflush(stdout);
}

static bool simulate(Searcher *searcher, FILE *file, Job job, char **counts)
{
    Run alone = {0};
    if (!search_file(searcher, file, job, 1, &alone)) {
        return false;
    }
    (void)printf("One core searches %.0f nodes in %.2f s.\n", alone.nodes, alone.times.elapsed_s);
    (void)printf("Cores  Speed-up      Nodes  Waiting for work  For helpers\n");
    for (; *counts != NULL; counts++) {
        int64_t cores = 0;
        Run run = {0};
        if (!parse_integer(*counts, 1, SEARCH_THREADS_MAX, &cores)) {
            (void)fprintf(stderr, "simulate-cores: cores must be 1 to %d\n", SEARCH_THREADS_MAX);
            return false;
        }
        if (!search_file(searcher, file, job, (uint32_t)cores, &run)) {
            return false;
        }
        if (job.depth == 0 && run.scores != alone.scores) {
            (void)fprintf(stderr, "simulate-cores: %d cores found other scores\n", (int)cores);
            return false;
        }
        print_row(cores, &run, &alone);
    }
    return true;
}

int main(int count, char **words)
{
    const bool all_moves = count > 1 && strcmp(words[1], "--all-moves") == 0;
    count -= all_moves;
    words += all_moves;
    int64_t depth = 0;
    if (count < 4 ||
        (strcmp(words[2], "exact") != 0 && !parse_integer(words[2], 1, SEARCH_DEPTH_MAX, &depth))) {
        (void)fprintf(stderr, "usage: simulate-cores [--all-moves] FILE DEPTH|exact CORES...\n");
        return 2;
    }
    FILE *const file = fopen(words[1], "rb");
    if (file == NULL) {
        perror(words[1]);
        return 1;
    }
    Searcher *const searcher = searcher_create(weights_shipped());
    const Job job = {(int32_t)depth, all_moves ? SEARCH_ALL_MOVES : 1};
    const bool done = searcher != NULL && simulate(searcher, file, job, words + 3);
    searcher_destroy(searcher);
    (void)fclose(file);
    return done ? 0 : 1;
}
