/* fuzz_problems.c - the files of positions that `solve`, `hint` and a match's openings read. */
#include "fuzz/fuzz.h"
#include "record/formats/obf.h"
#include "record/problem_reader.h"

static void require_round_trip(const Problem *problem, const Assumed *assumed)
{
    Text text = {0};
    Problem again;
    obf_write(&text, problem->rules.size, &problem->position);
    ProblemReader *const reader = problem_reader_open_text(text_string(&text), assumed, NULL);
    REQUIRE(reader != NULL);

    if (position_empties(&problem->rules, &problem->position) < rules_squares(&problem->rules)) {
        REQUIRE(problem_reader_next(reader, &again, NULL) == READ_OK);
        REQUIRE(position_equal(&again.position, &problem->position));
    }
    problem_reader_destroy(reader);
    text_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Assumed assumed = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD),
                       .fixed = size % 4 == 0};
    assumed.start = position_start(&assumed.rules);
    FILE *const file = fuzz_file(data, size);
    ProblemReader *const reader = problem_reader_create(file, &assumed, NULL);
    REQUIRE(reader != NULL);
    Problem problem;
    Error error;
    for (ReadStatus status; (status = problem_reader_next(reader, &problem, &error)) != READ_END;) {
        if (status == READ_OK) {
            REQUIRE(!assumed.fixed || problem.rules.size == BOARD_SIZE_STANDARD);
            fuzz_require_shown(problem.comment);
            require_round_trip(&problem, &assumed);
        }
    }
    problem_reader_destroy(reader);
    (void)fclose(file);
    return 0;
}
