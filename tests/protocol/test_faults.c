/* Odd bytes, long lines and lost streams. */
#include "testing.h"

#include <string.h>

#include "base/random.h"
#include "base/utf8.h"
#include "protocol/client.h"
#include "protocol/server.h"
#include "text/lines.h"

static void write_text(Client *client, const char *text)
{
    client_write(client, text, strlen(text));
}

static void write_repeated(Client *client, const char *unit, size_t count)
{
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        text_append(&text, unit);
    }
    client_write(client, text_string(&text), text.length);
    text_release(&text);
}

static void untidy_lines_are_understood(void **state)
{
    (void)state;
    Client *const client = client_start();
    write_text(client, "\xEF\xBB\xBF"
                       "1 name\r\n\r\n  # nothing\n\t2\tplay\tB  \x01"
                       "f5 # move\r\n3 transcript");
    client_close_input(client);
    client_expect(client, NULL, "=1 Outflank");
    client_expect(client, NULL, "=2");
    client_expect(client, NULL, "=3 f5");
    assert_null(client_line(client));
    assert_true(client_finish(client));
}

static void a_long_line_is_refused_once_and_before_it_ends(void **state)
{
    (void)state;
    Client *const client = client_start();
    write_text(client, "1 name");
    write_repeated(client, " ", LINE_BYTES_MAX - strlen("1 name"));
    client_expect(client, "", "=1 Outflank");

    write_text(client, "2 quit");
    write_repeated(client, " ", LINE_BYTES_MAX);
    client_expect(client, NULL, "\\?2 syntax error: the line is longer than 1 MiB");
    write_repeated(client, "x", 2 * LINE_BYTES_MAX);
    client_expect(client, "\n3 name", "=3 Outflank");

    write_text(client, "#");
    write_repeated(client, "x", LINE_BYTES_MAX);
    write_text(client, "\n4 set_free_handicap");
    write_repeated(client, " a1", 1000);
    client_expect(client, "", "\\?4 bad vertex list.*");
    write_text(client, "5 play_moves");
    write_repeated(client, " a1", 5000);
    client_expect(client, "", "\\?5 syntax error: more than 2048 words");
    assert_true(client_finish(client));
}

static void noise_gets_short_valid_errors_and_leaves_the_game(void **state)
{
    (void)state;
    Client *const client = client_start();
    Random random = random_from_seed(1);
    client_expect(client, "play b f5", "=");
    for (int32_t round = 0; round < 300; round++) {
        char noise[200] = "x";
        for (size_t i = 1; i < sizeof noise; i++) {
            const char byte = (char)random_below(&random, 256);
            noise[i] = (char)(byte == '\n' ? '\0' : byte);
        }
        write_text(client, round % 2 == 0 ? "" : "play w ");
        client_write(client, noise, sizeof noise);
        write_text(client, "\n");
        const char *reply = client_reply(client);
        assert_true(reply[0] == '?' && strlen(reply) < 100);
        assert_true(utf8_is_valid(reply));
    }
    client_expect(client, "transcript", "= f5");
    assert_true(client_finish(client));
}

static void quit_ends_the_server_though_the_input_stays_open(void **state)
{
    (void)state;
    Client *const client = client_start();
    client_expect(client, "9 quit\nname", "=9");
    assert_null(client_line(client));
    assert_true(client_finish(client));
}

static void a_vanished_client_ends_an_endless_search(void **state)
{
    (void)state;
    for (int32_t closes_input = 0; closes_input < 2; closes_input++) {
        Client *const client = client_start();
        client_expect(client, "name\nsolve\nsolve", "= Outflank");
        if (closes_input) {
            client_close_input(client);
        }
        client_close_output(client);
        client_await_exit(client);
        client_finish(client);
    }
}

static void a_full_output_is_a_failure(void **state)
{
    (void)state;
    char commands[] = "list_commands\nsolve\n";
    char room[8];
    FILE *const in = fmemopen(commands, strlen(commands), "r");
    FILE *const out = fmemopen(room, sizeof room, "w");
    Outflank *const engine = outflank_create();
    assert_false(server_run(engine, in, out, stderr));
    outflank_destroy(engine);
    (void)fclose(in);
    (void)fclose(out);
}

static void the_log_has_commands_and_replies(void **state)
{
    (void)state;
    const char *const path = BUILD_DIR "/test faults.log";
    (void)remove(path);
    Client *const client = client_start();
    client_send(client, "set log \"%s\"\nname\nundo\nset log none\nname", path);
    assert_true(client_finish(client));

    char logged[200] = {0};
    FILE *const file = fopen(path, "r");
    assert_non_null(file);
    assert_true(fread(logged, 1, sizeof logged - 1, file) > 0);
    (void)fclose(file);
    assert_string_equal(logged, "= \n\n> name\n= Outflank\n\n"
                                "> undo\n? cannot undo: no move has been played\n\n"
                                "> set log none\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_lines_are_understood),
        cmocka_unit_test(a_long_line_is_refused_once_and_before_it_ends),
        cmocka_unit_test(noise_gets_short_valid_errors_and_leaves_the_game),
        cmocka_unit_test(quit_ends_the_server_though_the_input_stays_open),
        cmocka_unit_test(a_vanished_client_ends_an_endless_search),
        cmocka_unit_test(a_full_output_is_a_failure),
        cmocka_unit_test(the_log_has_commands_and_replies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
