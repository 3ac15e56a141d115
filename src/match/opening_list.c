#include "match/opening_list.h"

#include <stdlib.h>

#include "base/random.h"
#include "record/problem_reader.h"

/* Fourteen moves: about as far as a large book follows a tournament game. */
enum { BOOK_EMPTIES = 46 };

/* A game from the match's own start is kept as its moves, and any other as where they lead. */
static bool make_opening(const Game *game, const MatchSettings *settings, Opening *out,
                         Error *error)
{
    const Position start = settings_start(settings);
    const bool is_position =
        game_move_count(game) == 0 || !position_equal(game_first_position(game), &start);
    *out =
        (Opening){.is_position = is_position, .start = is_position ? *game_position(game) : start};
    for (int32_t ply = 1; !is_position && ply <= game->plies; ply++) {
        if (game->states[ply].last_move != SQUARE_PASS) {
            out->transcript.moves[out->transcript.count++] = game->states[ply].last_move;
        }
    }
    return !position_is_over(&settings->rules, game_position(game)) ||
           FAIL(error, "the game is already over");
}

static bool keep(OpeningList *list, int32_t size, const Opening *opening, Error *error)
{
    if (list->count == MATCH_GAMES_MAX) {
        return FAIL(error, "there are more than %d openings", MATCH_GAMES_MAX);
    }
    if (list->count == list->capacity) {
        const uint32_t capacity = 2 * list->capacity + 64;
        size_t *const starts = realloc(list->starts, capacity * sizeof *starts);
        if (starts == NULL) {
            return FAIL_MEMORY(error);
        }
        list->starts = starts;
        list->capacity = capacity;
    }
    list->starts[list->count++] = list->lines.length;
    list->has_positions |= opening->is_position;
    opening_append(&list->lines, size, opening);
    text_append_char(&list->lines, '\0');
    return !list->lines.failed || FAIL_MEMORY(error);
}

/* Files of openings are often sorted, and their first lines then are much alike. */
static void shuffle(OpeningList *list, int64_t seed)
{
    Random random = random_from_seed((uint64_t)seed);
    for (uint32_t left = list->count; left > 1; left--) {
        const uint32_t chosen = random_below(&random, left);
        const size_t start = list->starts[chosen];
        list->starts[chosen] = list->starts[left - 1];
        list->starts[left - 1] = start;
    }
}

bool opening_list_read(OpeningList *list, FILE *file, const Encoding *encoding,
                       const MatchSettings *settings, uint64_t *line, Error *error)
{
    const Assumed assumed = {.rules = settings->rules,
                             .encoding = *encoding,
                             .fixed = true,
                             .start = settings_start(settings)};
    ProblemReader *const reader = problem_reader_create(file, &assumed, error);
    if (reader == NULL) {
        return false;
    }
    Problem problem;
    Opening opening;
    ReadStatus status = READ_OK;
    while ((status = problem_reader_next(reader, &problem, error)) == READ_OK &&
           make_opening(problem.game, settings, &opening, error) &&
           keep(list, settings->rules.size, &opening, error)) {
        list->most_empties = int_max(
            list->most_empties, position_empties(&settings->rules, game_position(problem.game)));
    }
    *line = status == READ_END ? 0 : problem_reader_line(reader);
    problem_reader_destroy(reader);
    shuffle(list, settings->seed);
    return status == READ_END && (list->count > 0 || FAIL(error, "there is no opening in it"));
}

void opening_list_release(OpeningList *list)
{
    text_release(&list->lines);
    free(list->starts);
    *list = (OpeningList){0};
}

bool opening_list_reaches_book(const OpeningList *list, const MatchSettings *settings)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    return rules_play_alike(&settings->rules, &standard) && settings->handicap_corners == 0 &&
           list->most_empties >= BOOK_EMPTIES;
}

bool opening_list_get(const OpeningList *list, const MatchSettings *settings, uint32_t round,
                      Opening *out, Error *error)
{
    const Position start = settings_start(settings);
    return opening_parse(list->lines.bytes + list->starts[round % list->count], &settings->rules,
                         &start, out, error);
}
