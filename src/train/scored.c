#include "train/scored.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "record/position_text.h"
#include "record/problem_reader.h"
#include "text/json_reader.h"

enum { SQUARES = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD };

static bool add(GameSet *set, const Position *position, double discs, Error *error)
{
    if (set->scored_count == set->scored_capacity) {
        const size_t capacity = set->scored_capacity + set->scored_capacity / 2 + 1024;
        ScoredBoard *const scored = realloc(set->scored, capacity * sizeof *scored);
        if (scored == NULL) {
            return FAIL_MEMORY(error);
        }
        set->scored = scored;
        set->scored_capacity = capacity;
    }
    set->scored[set->scored_count++] =
        (ScoredBoard){position->discs[position->to_move].word[0],
                      position->discs[colour_opponent(position->to_move)].word[0], (float)discs};
    return true;
}

/* The output of a batch may have error objects among its answers. They are skipped. */
static bool add_object(GameSet *set, const JsonValue *object, Error *error)
{
    int32_t size = BOARD_SIZE_STANDARD;
    Position position;
    double discs = 0;
    return strcmp(json_member_text(object, "type"), "error") == 0 ||
           (position_text_read(json_member_text(object, "position"), &size, &position, error) &&
            json_member_decimal(object, "score", -SQUARES, SQUARES, &discs, error) &&
            add(set, &position, discs, error));
}

static bool read_json(GameSet *set, LineReader *lines, Error *error)
{
    JsonDocument json = {0};
    ReadStatus status = READ_OK;
    while (status == READ_OK && (status = line_reader_next(lines, error)) == READ_OK) {
        const char *const line = line_reader_text(lines);
        if (line[strspn(line, " \t")] != '\0' &&
            (json_parse(&json, line, error) != JSON_READ || !add_object(set, json.root, error))) {
            status = READ_BAD;
        }
    }
    json_release(&json);
    return status == READ_END || FAIL_IN(error, "line %" PRIu64, lines->number);
}

static bool add_problem(GameSet *set, const Problem *problem, Error *error)
{
    if (problem->score_count == 0) {
        return FAIL(error, "the position has no score");
    }
    const int32_t discs = problem_best_score(problem);
    return abs(discs) <= SQUARES ? add(set, &problem->position, discs, error)
                                 : FAIL(error, "no game ends in %+" PRId32, discs);
}

static bool read_problems(GameSet *set, FILE *file, Error *error)
{
    const Assumed assumed = {
        .rules = set->rules, .fixed = true, .start = position_start(&set->rules)};
    ProblemReader *const reader = problem_reader_create(file, &assumed, error);
    if (reader == NULL) {
        return false;
    }
    Problem problem;
    ReadStatus status = READ_OK;
    while (status == READ_OK &&
           (status = problem_reader_next(reader, &problem, error)) == READ_OK) {
        status = add_problem(set, &problem, error) ? READ_OK : READ_BAD;
    }
    const bool read =
        status == READ_END || FAIL_IN(error, "line %" PRIu64, problem_reader_line(reader));
    problem_reader_destroy(reader);
    return read;
}

static bool read_file(GameSet *set, FILE *file, Error *error)
{
    LineReader lines = line_reader_start(file);
    const char *first = "";
    while (*first == '\0' && line_reader_next(&lines, NULL) == READ_OK) {
        first = line_reader_text(&lines) + strspn(line_reader_text(&lines), " \t");
    }
    line_reader_repeat(&lines);
    const bool read = *first == '{'
                          ? read_json(set, &lines, error)
                          : (fseek(file, 0, SEEK_SET) == 0 || FAIL(error, "%s", strerror(errno))) &&
                                read_problems(set, file, error);
    line_reader_release(&lines);
    return read;
}

bool scored_load(GameSet *set, const char *path, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    if (!games_take_rules(set, &standard, path, error)) {
        return false;
    }
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    const size_t before = set->scored_count;
    const bool read = read_file(set, file, error);
    (void)fclose(file);
    if (!read && set->scored_count == before) {
        error_add_place(error, "not a file of self-play games, nor of scored positions");
    }
    return read || FAIL_IN(error, "%s", path);
}
