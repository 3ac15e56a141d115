/* fuzz_problems.c - the files of positions that `solve` and `hint` read. */
#include "fuzz/fuzz.h"
#include "record/formats/obf.h"
#include "record/notation.h"

static void require_round_trip(const Problem *problem)
{
    Text text = {0};
    Problem again;
    notation_append_position(&text, problem->rules.size, &problem->position);
    REQUIRE(obf_read_line(text_string(&text), &problem->rules, &again, NULL));
    REQUIRE(position_equal(&again.position, &problem->position));
    text_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    FILE *const file = fuzz_file(data, size);
    ObfReader reader = obf_reader_start(file, &rules);
    Problem problem;
    Error error;
    for (ReadStatus status; (status = obf_reader_next(&reader, &problem, &error)) != READ_END;) {
        if (status == READ_OK) {
            require_round_trip(&problem);
        }
    }
    obf_reader_release(&reader);
    (void)fclose(file);
    return 0;
}
