/* Runs the files in cases/. "## title" starts a case with a new engine. Each further line is
 * "COMMAND => PATTERN", or a command that need only succeed. */
#include "testing.h"

#include <string.h>

#include "protocol/client.h"
#include "text/lines.h"

/* In place of a time, so that a slow machine gives the same hints. */
static const char AMPLE_LIMIT[] = "set nodes 10000000";

static void run_step(Client *client, char *step)
{
    char *const arrow = strstr(step, " => ");
    if (arrow != NULL) {
        *arrow = '\0';
    }
    /* The default of a second a move would make the suite slow. */
    const bool is_genmove = strstr(step, "genmove") == step;
    if (is_genmove) {
        client_expect(client, "set nodes 100000", "=");
    }
    client_expect(client, step, arrow != NULL ? arrow + strlen(" => ") : "=.*");
    if (is_genmove) {
        client_expect(client, AMPLE_LIMIT, "=");
    }
}

static void run_cases(const char *path)
{
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    LineReader reader = line_reader_start(file);
    Client *client = NULL;
    while (line_reader_next(&reader, NULL) == READ_OK) {
        if (strncmp(text_string(&reader.line), "## ", 3) == 0) {
            assert_true(client == NULL || client_finish(client));
            client = client_start();
            client_expect(client, AMPLE_LIMIT, "=");
        } else if (client != NULL && reader.line.length > 0) {
            run_step(client, reader.line.bytes);
        }
    }
    assert_true(client != NULL && client_finish(client));
    line_reader_release(&reader);
    (void)fclose(file);
}

#define CASES(name)                                                                                \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        run_cases(SOURCE_DIR "/tests/protocol/cases/" #name ".cases");                             \
    }

CASES(core)
CASES(boards)
CASES(clients)
CASES(errors)
CASES(analysis)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(core),   cmocka_unit_test(boards),   cmocka_unit_test(clients),
        cmocka_unit_test(errors), cmocka_unit_test(analysis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
