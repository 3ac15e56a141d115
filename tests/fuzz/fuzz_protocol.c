/* fuzz_protocol.c - lines of GTP or of the NBoard protocol, answered by a stopped engine.
 *
 * A GTP reply must be well formed, and a command that fails must leave the game as it was.
 */
#include <math.h>
#include <string.h>

#include "fuzz/scratch.h"
#include "protocol/gtp/gtp.h"
#include "protocol/input.h"
#include "protocol/nboard/nboard.h"

static void describe_game(Outflank *engine, Text *out)
{
    text_clear(out);
    text_printf(out, "%s %s %d", outflank_position(engine), outflank_transcript(engine),
                outflank_history_length(engine));
}

static void check_gtp_reply(const char *reply, const Text *before, const Text *after)
{
    const char *const end = strstr(reply, "\n\n");
    REQUIRE(*reply == '\0' || ((*reply == '=' || *reply == '?') && end != NULL && end[2] == '\0'));
    REQUIRE(*reply != '?' || strcmp(text_string(before), text_string(after)) == 0);
}

static void answer(Session *session, const Dialect *dialect, const char *line, const Words *words)
{
    Outflank *const engine = session->engine;
    char *reply = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&reply, &length);
    Message *const message = message_create(line, false);
    REQUIRE(out != NULL && message != NULL);
    REQUIRE(outflank_set(engine, "threads", "1") && outflank_set(engine, "hash", "1"));

    Text before = {0};
    Text after = {0};
    describe_game(engine, &before);
    (void)dialect->urgency(line, words);
    session->out = out;
    session->err = out;
    dialect->answer(session, message, words);
    describe_game(engine, &after);
    REQUIRE(fclose(out) == 0);
    if (dialect == &GTP) {
        check_gtp_reply(reply, &before, &after);
    }
    text_release(&before);
    text_release(&after);
    free(message);
    free(reply);
}

static void converse(Outflank *engine, Input *input)
{
    static Words words;
    Session session = {.engine = engine};
    const Dialect *dialect = NULL;
    while (input_read_line(input, (double)INFINITY) != INPUT_END) {
        const char *const line = text_string(&input->line);
        words_split(&words, line);
        if (dialect == NULL) {
            dialect = nboard_is_greeting(&words) ? &NBOARD : &GTP;
        }
        /* With no slash, a path stays in the scratch folder. NBoard names no files. */
        if (dialect == &NBOARD || strchr(line, '/') == NULL) {
            answer(&session, dialect, line, &words);
        }
    }
    words_release(&words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Scratch scratch = scratch_enter();
    Outflank *const engine = outflank_create();
    FILE *const in = tmpfile(); /* Input is read by file descriptor. */
    REQUIRE(engine != NULL && in != NULL && fwrite(data, 1, size, in) == size);
    REQUIRE(fseek(in, 0, SEEK_SET) == 0 && outflank_set(engine, "seed", "1"));
    outflank_stop(engine);

    Input input = {.in = in, .out = in};
    converse(engine, &input);

    input_release(&input);
    (void)fclose(in);
    outflank_destroy(engine);
    scratch_leave(&scratch);
    return 0;
}
