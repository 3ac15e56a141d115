/* Runs the examples of protocol.md. Each ```gtp or ```nboard block has a new engine. A line that
 * starts with "> " is sent, and the others are expected, with "..." for any text. An NBoard engine
 * may say more than is shown. */
#include "testing.h"

#include <string.h>

#include "protocol/client.h"
#include "protocol/gtp/commands.h"
#include "text/lines.h"

typedef struct {
    Client *client;
    bool is_gtp;
    Text pattern; /* Of the GTP reply that is due, if one is. */
    Text sent;    /* The first word of every GTP line so far, each between newlines. */
} Example;

static void append_as_pattern(Text *pattern, const char *shown)
{
    while (*shown != '\0') {
        if (strncmp(shown, "...", 3) == 0) {
            text_append(pattern, ".*");
            shown += 3;
        } else {
            text_append(pattern, strchr("\\.[()*+?{|^$", *shown) != NULL ? "\\" : "");
            text_append_char(pattern, *shown++);
        }
    }
}

static void check_reply(Example *example)
{
    if (example->pattern.length > 0) {
        client_expect(example->client, NULL, text_string(&example->pattern));
        text_clear(&example->pattern);
    }
}

static void expect_line(Example *example, const char *shown)
{
    Text *const pattern = &example->pattern;
    const bool starts_reply = shown[0] == '=' || shown[0] == '?';
    if (starts_reply) {
        check_reply(example);
    }
    text_append(pattern, pattern->length > 0 ? " \\| " : "");
    append_as_pattern(pattern, shown);
    if (!example->is_gtp) {
        while (!matches(client_await(example->client, ""), text_string(pattern))) {
        }
        text_clear(pattern);
    }
}

static void follow(Example *example, const char *line)
{
    if (example->client == NULL) {
        example->is_gtp = strcmp(line, "```gtp") == 0;
        example->client = example->is_gtp || strcmp(line, "```nboard") == 0 ? client_start() : NULL;
    } else if (strcmp(line, "```") == 0) {
        check_reply(example);
        client_close_input(example->client);
        assert_true(!example->is_gtp || client_line(example->client) == NULL);
        assert_true(client_finish(example->client));
        example->client = NULL;
    } else if (strncmp(line, "> ", 2) == 0) {
        check_reply(example);
        client_send(example->client, "%s", line + 2);
        if (example->is_gtp) {
            text_printf(&example->sent, "\n%.*s\n", (int)strcspn(line + 2, " "), line + 2);
        }
    } else {
        expect_line(example, line);
    }
}

static void every_command_has_an_example_that_works(void **state)
{
    (void)state;
    FILE *const file = fopen(SOURCE_DIR "/protocol.md", "rb");
    assert_non_null(file);
    LineReader reader = line_reader_start(file);
    Example example = {0};
    while (line_reader_next(&reader, NULL) == READ_OK) {
        follow(&example, text_string(&reader.line));
    }
    assert_null(example.client);

    const GtpCommand *command = NULL;
    for (size_t i = 0; (command = gtp_command_at(i)) != NULL; i++) {
        text_clear(&example.pattern);
        text_printf(&example.pattern, "\n%s\n", command->name);
        if (strstr(text_string(&example.sent), text_string(&example.pattern)) == NULL) {
            fail_msg("protocol.md has no example of %s", command->name);
        }
    }
    text_release(&example.pattern);
    text_release(&example.sent);
    line_reader_release(&reader);
    (void)fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_an_example_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
