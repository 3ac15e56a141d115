/* fuzz_games.c - files of games. Whatever is read must be written, and come back the same. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "record/game_reader.h"
#include "record/game_writer.h"

/* SGF leaves out a last pass, so only the other moves are counted. */
static int32_t count_moves(const Tree *tree)
{
    int32_t count = 0;
    for (NodeId id = tree_child(tree, TREE_ROOT); id != NODE_NONE;
         id = tree_next(tree, TREE_ROOT, id)) {
        count += tree_node(tree, id)->square != SQUARE_PASS;
    }
    return count;
}

static void require_same(const Game *again, const Game *game, Format format)
{
    REQUIRE(rules_play_alike(&again->rules, &game->rules));
    REQUIRE(memcmp(game_position(again)->discs, game_position(game)->discs,
                   sizeof game_position(game)->discs) == 0);
    REQUIRE(again->bad_variations == 0);
    if (format == FORMAT_SGF || format == FORMAT_PGN) {
        REQUIRE(count_moves(&again->tree) == count_moves(&game->tree));
    }
    if (format != FORMAT_OBF) {
        REQUIRE(position_equal(game_first_position(again), game_first_position(game)));
        REQUIRE(game_move_count(again) == game_move_count(game));
    }
    if (format == FORMAT_SGF ||
        (format == FORMAT_GGF && strpbrk(game_tag(game, TAG_BLACK), "[\\]") == NULL)) {
        REQUIRE(strcmp(game_tag(again, TAG_BLACK), game_tag(game, TAG_BLACK)) == 0);
    }
}

static void round_trip(const Game *game, Format format, const Rules *assumed)
{
    Text text = {0};
    Error error;
    const bool empty_line = format == FORMAT_TRANSCRIPT && game_move_count(game) == 0;
    if (game_write(&text, format, game, assumed, &error) && !empty_line) {
        GameReader *const reader =
            game_reader_open_text(text_string(&text), &(Assumed){.rules = *assumed}, &error);
        Game *again = NULL;
        REQUIRE(reader != NULL && game_reader_next(reader, &again, &error) == READ_OK);
        require_same(again, game, format);
        REQUIRE(game_reader_next(reader, &again, &error) == READ_END);
        game_reader_destroy(reader);
    }
    text_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Rules assumed = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    FILE *const file = fuzz_file(data, size);
    Error error = {.code = ERROR_NONE};
    Game *game = NULL;
    GameReader *const reader =
        game_reader_create(file, "no-such-folder/in", &(Assumed){.rules = assumed}, &error);
    REQUIRE(reader != NULL);
    for (ReadStatus status; (status = game_reader_next(reader, &game, &error)) != READ_END;) {
        REQUIRE(game_reader_number(reader) <= size + 1);
        if (status == READ_OK) {
            fuzz_require_shown(game_tag(game, TAG_BLACK));
            /* One format for each game keeps the fuzzer fast, and the size varies which. */
            round_trip(game, (Format)((size + game_reader_number(reader)) % FORMAT_COUNT),
                       &assumed);
        }
    }
    game_reader_destroy(reader);
    (void)fclose(file);
    return 0;
}
