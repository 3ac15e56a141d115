/* fuzz_flags.c - command lines, one word a line. They are parsed and never run. */
#include <string.h>

#include "cli/subcommands.h"
#include "engine/options.h"
#include "fuzz/fuzz.h"
#include "match/settings.h"
#include "match/shell_words.h"

enum { WORDS_READ_MAX = 64 };

/* What an option shows must be a value that it takes. */
static void require_options_read_back(const Invocation *invocation)
{
    Options options = options_default();
    for (int32_t i = 0; i < invocation->setting_count; i++) {
        (void)options_set(&options, invocation->settings[i].name, invocation->settings[i].value,
                          NULL);
    }
    const Option *option = NULL;
    Text value = {0};
    for (size_t i = 0; (option = options_at(i)) != NULL; i++) {
        Options again = options;
        text_clear(&value);
        options_format(&options, option, &value);
        REQUIRE(options_set(&again, option->name, text_string(&value), NULL) ||
                strcmp(text_string(&value), "custom") == 0);
    }
    text_release(&value);
}

static void parse_as(const Subcommand *subcommand, int32_t count, const char *const words[])
{
    char *complaints = NULL;
    size_t length = 0;
    FILE *const err = open_memstream(&complaints, &length);
    REQUIRE(err != NULL);
    Invocation invocation = {.subcommand = subcommand, .streams = {.out = err, .err = err}};
    Error error;
    if (invocation_parse(&invocation, count, words, &error)) {
        double main_s = 0;
        double increment_s = 0;
        Shard shard = {0, 1};
        int64_t games = 0;
        (void)invocation_time(&invocation, &main_s, &increment_s);
        (void)invocation_shard(&invocation, &shard);
        (void)invocation_integer(&invocation, "games", 1, MATCH_GAMES_MAX, &games);
        REQUIRE(main_s >= 0 && increment_s >= 0 && shard.index < shard.count);
        require_options_read_back(&invocation);
    }
    invocation_release(&invocation);
    (void)fclose(err);
    free(complaints);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Subcommand *const SUBCOMMANDS[] = {&SUBCOMMAND_PLAY, &SUBCOMMAND_SOLVE,
                                                    &SUBCOMMAND_REVIEW, &SUBCOMMAND_MATCH};
    Text text = {0};
    text_append_bytes(&text, (const char *)data, size);
    REQUIRE(!text.failed);
    const char *words[WORDS_READ_MAX] = {0};
    int32_t count = 0;
    for (char *rest = text.bytes; rest != NULL && count < WORDS_READ_MAX; count++) {
        Sprt sprt = sprt_default();
        words[count] = strsep(&rest, "\n");
        (void)sprt_parse_leads(words[count], SPRT_ELO, &sprt);
        free((void *)shell_words_split(words[count], NULL));
    }
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        parse_as(SUBCOMMANDS[i], count, words);
    }
    text_release(&text);
    return 0;
}
