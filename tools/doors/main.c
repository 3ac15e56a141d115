/* time-doors [--cpu] [NAME] - times each feature through each of its doors: the command line, GTP
 * and the library. A gap between two doors, or between one input and many, is overhead to look at.
 *
 * NAME picks the features whose names contain it. --cpu counts processor time in place of the wall
 * clock's, which is steadier on a busy machine.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "doors.h"
#include "platform/time.h"

/* The fastest of so many runs counts. */
enum { SMALL_RUNS = 3, LARGE_RUNS = 2 };

typedef double Timer(void);

static double cpu_time_s(void)
{
    static const int WHOSE[] = {RUSAGE_SELF, RUSAGE_CHILDREN};
    double seconds = 0;
    for (size_t i = 0; i < COUNT_OF(WHOSE); i++) {
        struct rusage usage = {0};
        (void)getrusage(WHOSE[i], &usage);
        seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
    }
    return seconds;
}

static bool time_door(Door door, const Feature *feature, const char *inputs, int32_t runs,
                      Timer *now_s, double *best_s, Error *error)
{
    *best_s = INFINITY;
    for (int32_t run = 0; run < runs; run++) {
        const double start_s = now_s();
        if (!doors_run(door, feature, inputs, error)) {
            return false;
        }
        *best_s = fmin(*best_s, now_s() - start_s);
    }
    return true;
}

/* Prints a cell for each door: milliseconds for one input, or microseconds for each of many. */
static bool print_cells(const Feature *feature, Outflank *player, int32_t count, Timer *now_s,
                        Error *error)
{
    Text inputs = {0};
    bool fine = (inputs_generate(&inputs, player, feature->kind, count) ||
                 FAIL(error, "no inputs: %s", outflank_error(player))) &&
                doors_prepare(feature, text_string(&inputs), error);
    for (Door door = 0; fine && door < DOOR_COUNT; door++) {
        double seconds = 0;
        if (door == DOOR_COMMAND_LINE && feature->words[0] == NULL) {
            (void)printf(" %9s", "-");
        } else if (time_door(door, feature, text_string(&inputs),
                             count == 1 ? SMALL_RUNS : LARGE_RUNS, now_s, &seconds, error)) {
            (void)printf(" %9.1f", count == 1 ? seconds * 1e3 : seconds * 1e6 / count);
        } else {
            fine = false;
        }
    }
    text_release(&inputs);
    return fine;
}

static bool print_row(const Feature *feature, Outflank *player, Timer *now_s, Error *error)
{
    (void)printf("%-22s", feature->name);
    bool fine = print_cells(feature, player, 1, now_s, error);
    if (fine && feature->large_count > 0) {
        (void)printf(" %9d", (int)feature->large_count);
        fine = print_cells(feature, player, feature->large_count, now_s, error);
    }
    (void)printf("\n");
    (void)fflush(stdout);
    return fine || FAIL_IN(error, "%s", feature->name);
}

static bool print_table(const char *name, Timer *now_s, Error *error)
{
    Outflank *const player = outflank_create();
    bool fine = (player != NULL && outflank_set(player, "threads", "1") &&
                 outflank_set(player, "hash", "1")) ||
                FAIL_MEMORY(error);
    (void)printf("%-22s %29s %39s\n", "", "One input, in ms", "Many inputs, in us each");
    (void)printf("%-22s %9s %9s %9s %9s %9s %9s %9s\n", "Feature", "command", "GTP", "library",
                 "inputs", "command", "GTP", "library");
    int32_t rows = 0;
    const Feature *feature = NULL;
    for (size_t i = 0; fine && (feature = feature_at(i)) != NULL; i++) {
        if (strstr(feature->name, name) != NULL) {
            fine = print_row(feature, player, now_s, error);
            rows++;
        }
    }
    outflank_destroy(player);
    return fine && (rows > 0 || FAIL(error, "no feature's name contains '%.40s'", name));
}

int main(int argc, char *argv[])
{
    const bool cpu = argc > 1 && strcmp(argv[1], "--cpu") == 0;
    if (argc > 2 + cpu || (argc > 1 + cpu && argv[1 + cpu][0] == '-')) {
        (void)fputs("Usage: time-doors [--cpu] [NAME]\n", stderr);
        return 2;
    }
    char folder[] = "/tmp/time-doors-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        perror("time-doors: cannot make a folder in /tmp");
        return 1;
    }
    Error error;
    if (!print_table(argc > 1 + cpu ? argv[1 + cpu] : "", cpu ? cpu_time_s : time_now_s, &error)) {
        (void)fprintf(stderr, "time-doors: %s (in %s)\n", error.message, folder);
        return 1;
    }
    doors_remove_files();
    return rmdir(folder) != 0;
}
