#include "record/fixtures.h"

#include <string.h>

#include "record/game_reader.h"
#include "testing.h"

Rules standard_rules(void)
{
    return rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
}

Text load_sample(const char *name)
{
    Text text = {0};
    text_printf(&text, SOURCE_DIR "/tests/record/samples/%s", name);
    FILE *const file = fopen(text_string(&text), "rb");
    assert_non_null(file);
    text_clear(&text);
    for (int byte; (byte = getc(file)) != EOF;) {
        text_append_char(&text, (char)byte);
    }
    (void)fclose(file);
    return text;
}

FILE *file_holding(const char *bytes, size_t length)
{
    FILE *const file = tmpfile();
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    return file;
}

Text convert_assuming(const char *bytes, size_t length, Format format, const Assumed *assumed)
{
    Text out = {0};
    Error error;
    Game *record = NULL;
    FILE *const file = file_holding(bytes, length);
    GameReader *const reader = game_reader_create(file, "in", assumed, &error);
    assert_non_null(reader);
    for (ReadStatus status; (status = game_reader_next(reader, &record, &error)) != READ_END;) {
        if (status == READ_BAD || !game_write(&out, format, record, &assumed->rules, &error)) {
            text_printf(&out, "%s\n", error.message);
        }
    }
    game_reader_destroy(reader);
    (void)fclose(file);
    return out;
}

Text convert_bytes(const char *bytes, size_t length, Format format, const Rules *assumed)
{
    return convert_assuming(bytes, length, format, &(Assumed){.rules = *assumed});
}

void assert_converts(const char *input, Format format, const char *expected)
{
    const Rules rules = standard_rules();
    Text out = convert_bytes(input, strlen(input), format, &rules);
    assert_string_equal(text_string(&out), expected);
    text_release(&out);
}

void assert_mentions(const char *input, Format format, const char *part)
{
    const Rules rules = standard_rules();
    Text out = convert_bytes(input, strlen(input), format, &rules);
    if (strstr(text_string(&out), part) == NULL) {
        fail_msg("\"%s\" is not in: %s", part, text_string(&out));
    }
    text_release(&out);
}

void play_at_random(Game *record, int32_t plies, Random *random)
{
    while (game_move_count(record) < plies &&
           !position_is_over(&record->rules, game_position(record))) {
        Position position = *game_position(record);
        (void)position_play(&record->rules, &position, SQUARE_PASS);
        MoveList moves;
        position_moves(&record->rules, &position, &moves);
        const Square square = moves.squares[random_below(random, (uint32_t)moves.count)];
        assert_true(record_play(record, square, NULL));
    }
}
