#include "book/names.h"

#include "base/text.h"
#include "platform/once.h"
#include "text/names.h"

/* The names in common use, most of which go back to Robert Gatliff's catalogue. */
static const NamedOpening OPENINGS[] = {
    {"Perpendicular Opening", "f5d6"},
    {"Tiger", "f5d6c3d3c4"},
    {"Aubrey", "f5d6c3d3c4b3"},
    {"Aubrey (Feldborg Continuation)", "f5d6c3d3c4b3d2f4"},
    {"Rose-Bill", "f5d6c3d3c4f4c5b3c2"},
    {"Tamenori", "f5d6c3d3c4f4c5b3c2e6"},
    {"Ishii", "f5d6c3d3c4f4c5b4b5c6f3e6e3"},
    {"Mainline Tiger", "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3"},
    {"Brightwell", "f5d6c3d3c4f4e3"},
    {"Leader's Tiger", "f5d6c3d3c4f4e6"},
    {"Stephenson", "f5d6c3d3c4f4f6"},
    {"Kung", "f5d6c3d3c4f4f6b4"},
    {"Comp'Oth", "f5d6c3d3c4f4f6f3"},
    {"Lightning Bolt", "f5d6c3d3c4f4f6f3e3"},
    {"F.A.T. Draw", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7"},
    {"No-Kung", "f5d6c3d3c4f4f6g5"},
    {"No-Kung (Continuation)", "f5d6c3d3c4f4f6g5e3f3g4h3g3f2"},
    {"Cat", "f5d6c4d3c5"},
    {"Berner", "f5d6c4d3c5f4e3f3c2b4b3"},
    {"Sakaguchi", "f5d6c4d3c5f4e3f3c2c6"},
    {"Italian", "f5d6c4d3e6"},
    {"No-Cat", "f5d6c4g5"},
    {"Swallow", "f5d6c4g5c6"},
    {"No-Cat (Continuation)", "f5d6c4g5c6c5d7d3b4c3e3f3"},
    {"Horse", "f5d6c5f4d3"},
    {"Ralle", "f5d6c5f4e3c6d3f3"},
    {"Rose", "f5d6c5f4e3c6d3f6e6d7"},
    {"Greenberg", "f5d6c5f4e3c6d3f6e6d7e7"},
    {"Rose-Birth", "f5d6c5f4e3c6d3f6e6d7g3c4"},
    {"Rose-Birdie", "f5d6c5f4e3c6d3f6e6d7g3c4b4"},
    {"Rose-Tamenori-Kling", "f5d6c5f4e3c6d3f6e6d7g3c4b4c3"},
    {"Brightstein", "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2"},
    {"Flat", "f5d6c5f4e3c6d3f6e6d7g4"},
    {"Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"},
    {"Rotating Flat (Kling Continuation)", "f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2"},
    {"Murakami Variation", "f5d6c5f4e3c6d3f6e6d7g4c4g6"},
    {"Bhagat", "f5d6c5f4e3c6d7"},
    {"Inoue", "f5d6c5f4e3c6e6"},
    {"Iago", "f5d6c5f4e3c6e6f6"},
    {"Shaman", "f5d6c5f4e3c6f3"},
    {"Mimura", "f5d6c5f4e3d3"},
    {"Parallel Opening", "f5f4"},
    {"Diagonal Opening", "f5f6"},
    {"Semi-Wing Variation", "f5f6c4f4"},
    {"Wing Variation", "f5f6d3f4"},
    {"Buffalo", "f5f6e6f4c3"},
    {"Hokuriku Buffalo", "f5f6e6f4c3c4"},
    {"Tanida Buffalo", "f5f6e6f4c3d6f3c4c5b4"},
    {"Maruoka Buffalo", "f5f6e6f4c3d7f3"},
    {"Cow", "f5f6e6f4e3"},
    {"Rose-v-Toth", "f5f6e6f4e3c5c4"},
    {"Landau", "f5f6e6f4e3c5c4d3c3"},
    {"Maruoka", "f5f6e6f4e3c5c4d3f3e2"},
    {"Tanida", "f5f6e6f4e3c5c4e7"},
    {"Sailboat", "f5f6e6f4e3c5c4e7b5e2"},
    {"Aircraft", "f5f6e6f4e3c5c4e7g4"},
    {"Cow Bat", "f5f6e6f4e3c5g5"},
    {"Bat (Kling Alternative)", "f5f6e6f4e3c5g5d6g6"},
    {"Bat (Kling Continuation)", "f5f6e6f4e3c5g5f3g4g6g3d6f7h5h4h3e7"},
    {"Melnikov", "f5f6e6f4e3c5g5g3g4f3c4"},
    {"Bat (Piau Continuation 2)", "f5f6e6f4e3c5g5g3g4f3g6"},
    {"Chimney", "f5f6e6f4e3d6"},
    {"Rocket", "f5f6e6f4g3"},
    {"Lollipop", "f5f6e6f4g3d6"},
    {"Hamilton", "f5f6e6f4g3f3g4"},
    {"Raccoon Dog", "f5f6e6f4g4"},
    {"Heath", "f5f6e6f4g5"},
    {"Heath-Chimney", "f5f6e6f4g5d6"},
    {"Iwasaki Variation", "f5f6e6f4g5e7d7"},
    {"Heath-Bat", "f5f6e6f4g5e7e3"},
    {"Mimura Variation II", "f5f6e6f4g5e7f7c5e3f3c4d3c2"},
    {"Snake", "f5f6e6f4g6"},
    {"Pyramid", "f5f6e6f4g6c5g4g5f3e3c4"},
    {"X-square Opening", "f5f6e6f4g7"},
};

static Board keys[COUNT_OF(OPENINGS)];
static int32_t fewest_empties = KEY_SQUARES; /* In any of them. */

static void find_keys(void)
{
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        Board board = key_start();
        for (const char *move = OPENINGS[i].transcript; *move != '\0'; move += 2) {
            board = key_after(board, square_at(BOARD_SIZE_STANDARD, move[0] - 'a', move[1] - '1'));
        }
        keys[i] = key_of(board).board;
        fewest_empties = int_min(fewest_empties, key_empties(board));
    }
}

const NamedOpening *names_at(size_t index)
{
    return index < COUNT_OF(OPENINGS) ? &OPENINGS[index] : NULL;
}

const NamedOpening *names_of_board(Board board)
{
    static Once once = ONCE_INIT;
    once_run(&once, find_keys);
    if (key_empties(board) < fewest_empties) {
        return NULL;
    }
    const Board key = key_of(board).board;
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        if (key_equal(keys[i], key)) {
            return &OPENINGS[i];
        }
    }
    return NULL;
}

const NamedOpening *names_of_game(const Game *game, int32_t *plies)
{
    const NamedOpening *opening = NULL;
    int32_t ply = key_suits(&game->rules) ? game->plies : -1;
    while (ply >= 0 && (opening = names_of_board(key_board(&game->states[ply].position))) == NULL) {
        ply--;
    }
    if (plies != NULL) {
        *plies = ply;
    }
    return opening;
}

const NamedOpening *names_find(const char *name, Error *error)
{
    const NamedOpening *found = NULL;
    int32_t count = 0;
    Text list = {0};
    for (const NamedOpening *opening = OPENINGS; opening < OPENINGS + COUNT_OF(OPENINGS);
         opening++) {
        if (!name_matches(opening->name, name)) {
            continue;
        }
        found = opening;
        if (name_is_same(name, opening->name)) {
            count = 1;
            break;
        }
        text_printf(&list, count++ == 0 ? "%s" : ", %s", opening->name);
    }
    if (count == 0) {
        error_set(error, "unknown opening: %.60s", name);
    } else if (count > 1) {
        error_set(error, "unknown opening: '%.60s' may be %s", name, text_string(&list));
    }
    text_release(&list);
    return count == 1 ? found : NULL;
}
