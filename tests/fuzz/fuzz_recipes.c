/* fuzz_recipes.c - the trainer's recipes, and so its flags. They are parsed and never run. */
#include "fuzz/scratch.h"
#include "train/recipe.h"

static bool parse_line(const Settings *outer, Settings *line, Words words, const Streams *streams,
                       Error *error)
{
    (void)streams;
    static const char USED[] = "--weights --out --alone --size --rules --games --depth --empties "
                               "--passes --rate --lambda --positions --seed --shard --threads";
    if (!settings_parse(line, (Words){words.at + 1, words.count - 1}, USED, error)) {
        return false;
    }
    recipe_scale(line, outer);
    REQUIRE(line->games > 0 && line->depth > 0 && line->empties > 0 && line->seed >= 0);
    REQUIRE(rules_size_is_valid(line->size) && line->shard.index < line->shard.count);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Half of the inputs have weights. */
    static const char *const WORDS[] = {"recipe", "--out", "run",       "--scale", "0.001",
                                        "--seed", "7",     "--weights", "old.bin"};
    static Settings outer;
    const Scratch scratch = scratch_enter();
    scratch_write(WORDS[0], data, size);

    char *log = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&log, &length);
    Error error;
    const Words words = {WORDS, COUNT_OF(WORDS) - size % 2 * 2};
    settings_reset(&outer);
    REQUIRE(out != NULL && settings_parse(&outer, words, "--out --scale --seed --weights", &error));
    (void)recipe_run(&outer, parse_line, (Streams){out, out}, &error);
    (void)fclose(out);
    free(log);
    scratch_leave(&scratch);
    return 0;
}
