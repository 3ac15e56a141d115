#include "database/database.h"

#include <stdlib.h>

#include "base/parse.h"
#include "game/notes.h"
#include "record/date.h"
#include "record/result.h"

enum { FIRST_CAPACITY = 64, DAY_DIGITS = 8 };

void database_destroy(Database *database)
{
    if (database != NULL) {
        free(database->games);
        free(database->places);
        string_pool_release(&database->files);
        string_pool_release(&database->tags);
        index_release(&database->index);
        free(database);
    }
}

static bool make_room(Database *database)
{
    if (database->count < database->capacity) {
        return true;
    }
    const size_t capacity = 2 * database->capacity + FIRST_CAPACITY;
    StoredGame *const games = realloc(database->games, capacity * sizeof *games);
    if (games != NULL) {
        database->games = games;
        database->capacity = capacity;
    }
    return games != NULL;
}

static int32_t day_of(const char *date)
{
    Text iso = {0};
    (void)date_append_iso(&iso, date);
    const char *next = text_string(&iso);
    int32_t day = 0;
    for (int32_t i = 0; i < DAY_DIGITS; i++) {
        next += *next == '-';
        day = 10 * day + (ascii_is_digit(*next) ? *next++ - '0' : 0);
    }
    text_release(&iso);
    return day;
}

static Winner winner_of(Result result)
{
    if (result.kind == RESULT_UNKNOWN) {
        return WINNER_UNKNOWN;
    }
    if (result.black_margin == 0) {
        return WINNER_NEITHER;
    }
    return result.black_margin > 0 ? WINNER_BLACK : WINNER_WHITE;
}

static bool store_tags(Database *database, const Game *game, StoredGame *out)
{
    StringPool *const tags = &database->tags;
    const Result result = game_result(game);
    out->day = day_of(game_tag(game, TAG_DATE));
    out->winner = winner_of(result);
    return string_pool_add(tags, game_tag(game, TAG_BLACK), &out->players[COLOUR_BLACK]) &&
           string_pool_add(tags, game_tag(game, TAG_WHITE), &out->players[COLOUR_WHITE]) &&
           string_pool_add(tags, game_tag(game, TAG_EVENT), &out->event) &&
           string_pool_add(tags, game_tag(game, TAG_DATE), &out->date) &&
           string_pool_add(tags, result_label(result).text, &out->result);
}

/* Positions go in as they were played. It is cheaper to seek eight images in each search than to
 * turn every position of every game. */
static bool index_positions(Database *database, const Game *game, int32_t first_empties)
{
    const int32_t first_discs = rules_squares(&game->rules) - first_empties;
    bool added = true;
    for (int32_t ply = 0; added && ply <= game->plies; ply++) {
        const GameState *const state = &game->states[ply];
        if (database->only_discs == 0 || database->only_discs == first_discs + state->move_count) {
            added = index_add(&database->index, index_key(&game->rules, &state->position),
                              database->count,
                              ply < game->plies ? state[1].last_move : DATABASE_ENDED_HERE);
        }
    }
    return added;
}

bool database_add(Database *database, const Game *game, const char *file, int64_t number,
                  Error *error)
{
    if (database->count == DATABASE_GAMES_MAX) {
        return FAIL_AS(error, ERROR_MEMORY, "there are over %d games", DATABASE_GAMES_MAX);
    }
    StoredGame stored = {.number = number,
                         .first_empties =
                             position_empties(&game->rules, game_first_position(game))};
    if (!make_room(database) || !string_pool_add(&database->files, file, &stored.file) ||
        !store_tags(database, game, &stored) ||
        !index_positions(database, game, stored.first_empties)) {
        return FAIL_MEMORY(error);
    }
    database->games[database->count++] = stored;
    return true;
}

static int compare_descending(const void *one, const void *other)
{
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a < b) - (a > b);
}

bool database_finish(Database *database, Error *error)
{
    const size_t count = database->count;
    /* Sort keys: the date in the high half, and the game's index in the low half. */
    uint64_t *const order = calloc(count + 1, sizeof *order);
    StoredGame *const sorted = calloc(count + 1, sizeof *sorted);
    database->places = calloc(count + 1, sizeof *database->places);
    if (order == NULL || sorted == NULL || database->places == NULL) {
        free(order);
        free(sorted);
        return FAIL_MEMORY(error);
    }
    for (uint32_t i = 0; i < count; i++) {
        order[i] = (uint64_t)database->games[i].day << 32 | i;
    }
    qsort(order, count, sizeof *order, compare_descending);
    for (uint32_t place = 0; place < count; place++) {
        const uint32_t added = (uint32_t)order[place];
        sorted[place] = database->games[added];
        database->places[added] = place;
    }
    free(order);
    free(database->games);
    database->games = sorted;
    database->capacity = count;
    return true;
}

typedef struct {
    const Database *database;
    Square *moves;
    Square turned[SQUARE_NONE + 1]; /* From the image that is sought to the position itself. */
} Lookup;

static void note_game(uint32_t game, Square move, void *context)
{
    const Lookup *const lookup = context;
    lookup->moves[lookup->database->places[game]] = lookup->turned[move];
}

/* Each symmetry undoes itself, but for the two quarter turns, which undo each other. */
static const int32_t INVERSES[SYMMETRY_COUNT] = {0, 1, 2, 3, 4, 6, 5, 7};

Square *database_find(const Database *database, const Rules *rules, const Position *position)
{
    Lookup lookup = {.database = database,
                     .moves = calloc((size_t)database->count + 1, sizeof(Square))};
    if (lookup.moves == NULL) {
        return NULL;
    }
    for (uint32_t i = 0; i < database->count; i++) {
        lookup.moves[i] = DATABASE_NEVER_HERE;
    }
    lookup.turned[SQUARE_PASS] = SQUARE_PASS;
    lookup.turned[DATABASE_ENDED_HERE] = DATABASE_ENDED_HERE;

    /* A symmetric position equals some of its images. The first symmetry that fits is used, so
     * that a game on the very same board keeps its move as it was played. */
    uint64_t keys[SYMMETRY_COUNT];
    for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const Position image = position_map(rules, position, INVERSES[symmetry]);
        keys[symmetry] = index_key(rules, &image);
        int32_t first = 0;
        while (keys[first] != keys[symmetry]) {
            first++;
        }
        if (first < symmetry) {
            continue;
        }
        for (int32_t square = 0; square < rules_squares(rules); square++) {
            lookup.turned[square] = position_map_square(rules, (Square)square, symmetry);
        }
        index_find(&database->index, keys[symmetry], note_game, &lookup);
    }
    return lookup.moves;
}
