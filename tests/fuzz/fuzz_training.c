/* fuzz_training.c - a file of self-play games: loaded, turned into samples, and resumed. */
#include <math.h>

#include "eval/shipped.h"
#include "fuzz/fuzz.h"
#include "fuzz/scratch.h"
#include "train/fit_middle.h"
#include "train/samples.h"

static const char PATH[] = "fuzzed.games";

static void learn_from(const GameSet *set)
{
    static Block block;
    static uint32_t order[BLOCK_GAMES];
    if (set->rules.size > shapes_of(shapes_nearest(&set->rules))->size) {
        Middle middle;
        REQUIRE(fit_middle(set, weights_shipped(), &middle, NULL));
        return;
    }
    block.set = set;
    block.order = order;
    for (block.game_count = 0; block.game_count < set->count && block.game_count < BLOCK_GAMES;
         block.game_count++) {
        order[block.game_count] = (uint32_t)block.game_count;
    }
    samples_deal(&block);
    for (size_t i = 0; i < block.count; i++) {
        const Sample *const sample = &block.samples[i];
        REQUIRE((sample->view.halves[0].player & sample->view.halves[0].opponent) == 0);
        REQUIRE(fabsf(sample->label) <= 100 && sample->stage < NETWORK_STAGES);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Scratch scratch = scratch_enter();
    scratch_write(PATH, data, size);

    GameSet set = {.labelling = {.lambda = 0.5F}};
    Error error;
    if (games_load(&set, PATH, &error)) {
        learn_from(&set);
        const GamesHeader header = {.rules = set.rules};
        uint64_t count = 0;
        OutputFile *const output = output_open(PATH, WRITE_BYTES_ALONE, NULL, &error);
        REQUIRE(output != NULL);
        REQUIRE(!games_resume(output, &header, &count, &error) || count == set.count);
        output_close(output);
    }
    games_release(&set);
    scratch_leave(&scratch);
    return 0;
}
