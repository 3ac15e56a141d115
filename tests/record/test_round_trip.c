/* test_round_trip.c - random games through every format that can hold them. */
#include <ctype.h>
#include <string.h>

#include "record/fixtures.h"
#include "record/game_reader.h"
#include "testing.h"

enum { GAMES_PER_SIZE = 12 };

static const char *const NAMES[] = {
    "Black side",    "a]b[c",          "\"quoted\"] \\",
    "(;GM[2]B[f5])", "f5d6c3 {x} \\n", "\xC3\x89\xE7\x9F\xB3 <b>",
};

static void make_game(Game *record, int32_t size, int32_t variety, Random *random)
{
    Rules rules = rules_preset(variety % 4 == 1 ? PRESET_ANTI : PRESET_STANDARD, size);
    rules.start = variety % 4 == 2 ? START_MIRRORED : START_STANDARD;
    for (Rule rule = 0; rule < RULE_COUNT && variety % 4 == 3; rule++) {
        rules_set(&rules, rule, (int32_t)random_below(random, RULE_VALUE_COUNT));
    }
    record_reset(record, &rules);
    if (variety % 3 == 2) {
        play_at_random(record, 1 + (int32_t)random_below(random, 6), random);
        const Position start = *game_position(record);
        record_reset(record, &rules);
        record_set_up(record, &start);
    }
    const int32_t plies = variety < 8 ? size * size : 1 + (int32_t)random_below(random, 30);
    play_at_random(record, plies, random);
    game_set_tag(record, TAG_BLACK, NAMES[random_below(random, COUNT_OF(NAMES))]);
    game_set_tag(record, TAG_WHITE, NAMES[random_below(random, COUNT_OF(NAMES))]);
    game_set_tag(record, TAG_DATE, "2026-01-31");
    record->stated = result_by_margin(-6);
    record->clocks[COLOUR_BLACK].main_s = record->clocks[COLOUR_WHITE].main_s = 61.5;
}

/* GGF has no escapes, so it cannot hold a bracket, or a backslash that would pass for one. */
static void assert_same_tag(const char *read, const char *written, Format format)
{
    assert_int_equal(strlen(read), strlen(written));
    for (; *written != '\0'; read++, written++) {
        const bool escapes = *written == '\\' && !isalnum((unsigned char)written[1]);
        const int in_ggf = *written == '[' ? '(' : *written == ']' ? ')' : escapes ? '/' : *written;
        assert_int_equal(*read, format == FORMAT_GGF ? in_ggf : *written);
    }
}

static void assert_same(const Game *read, const Game *game, Format format)
{
    assert_true(rules_play_alike(&read->rules, &game->rules));
    assert_true(position_equal(game_position(read), game_position(game)));
    if (format == FORMAT_OBF) {
        return;
    }
    assert_true(position_equal(game_first_position(read), game_first_position(game)));
    assert_int_equal(read->plies, game->plies);
    for (int32_t i = 1; i <= game->plies; i++) {
        assert_int_equal(read->states[i].last_move, game->states[i].last_move);
    }
    if (format != FORMAT_TRANSCRIPT) {
        for (Tag tag = 0; tag < TAG_COUNT; tag++) {
            assert_same_tag(game_tag(read, tag), game_tag(game, tag), format);
        }
        assert_true(game_result(read).black_margin == game_result(game).black_margin);
        assert_true(read->clocks[COLOUR_WHITE].main_s == (format == FORMAT_GGF ? 61 : 61.5));
    }
}

/* Returns whether the format took the game. */
static bool round_trip(const Game *game, Format format)
{
    const Rules assumed = standard_rules();
    Text text = {0};
    Error error = {.code = ERROR_NONE};
    if (!game_write(&text, format, game, &assumed, &error)) {
        assert_int_equal(text.length, 0);
        return false;
    }
    FILE *const file = file_holding(text_string(&text), text.length);
    GameReader *const reader = game_reader_create(file, "in", &(Assumed){.rules = assumed}, &error);
    Game *read = NULL;
    if (game_reader_next(reader, &read, &error) != READ_OK) {
        fail_msg("%s\n%s", error.message, text_string(&text));
    } else {
        assert_same(read, game, format);
    }
    assert_int_equal(game_reader_next(reader, &read, &error), READ_END);
    game_reader_destroy(reader);
    (void)fclose(file);
    text_release(&text);
    return true;
}

static void games_of_every_size_come_back(void **state)
{
    (void)state;
    Random random = random_from_seed(1);
    Game game = {0};
    for (int32_t size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        for (int32_t variety = 0; variety < GAMES_PER_SIZE; variety++) {
            make_game(&game, size, variety, &random);
            for (Format format = 0; format < FORMAT_COUNT; format++) {
                const bool plain = variety == 0 && (format != FORMAT_PGN || size == 8);
                assert_true(round_trip(&game, format) || !(plain || format == FORMAT_SGF));
            }
        }
    }
    game_release(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_every_size_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
