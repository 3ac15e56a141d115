/* fuzz_openings.c - a match's file of openings. Each that is accepted must be playable. */
#include "fuzz/fuzz.h"
#include "match/opening_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const MatchSettings settings = {.rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD)};
    FILE *const file = fuzz_file(data, size);
    OpeningList list = {0};
    uint64_t line = 0;
    Error error;
    const bool read = opening_list_read(&list, file, &(Encoding){""}, &settings, &line, &error);
    for (uint32_t round = 0; read && round < list.count; round++) {
        Opening opening;
        REQUIRE(opening_list_get(&list, &settings, round, &opening, NULL));
        Position position = opening.start;
        for (int32_t i = 0; i < opening.transcript.count; i++) {
            REQUIRE(
                position_play_after_pass(&settings.rules, &position, opening.transcript.moves[i]));
        }
        REQUIRE(!position_is_over(&settings.rules, &position));
    }
    opening_list_release(&list);
    (void)fclose(file);
    return 0;
}
