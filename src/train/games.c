#include "train/games.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/file.h"

enum { GAMES_VERSION = 1, DRAW_ATTEMPTS = 50 };
static const char MAGIC[16] = "Outflank games";

typedef struct {
    char magic[sizeof MAGIC];
    uint16_t version;
    uint16_t size;
    uint16_t preset;
    uint16_t weights; /* 0 if they are not known. */
    uint64_t run;
} FileHeader;

Position games_start(const Rules *rules, uint32_t handicap)
{
    const Colour owner = (handicap & HANDICAP_WHITE) != 0 ? COLOUR_WHITE : COLOUR_BLACK;
    Position position = position_handicap_start(rules, (int32_t)(handicap % HANDICAP_WHITE), owner);
    position.to_move = COLOUR_BLACK;
    return position;
}

static float stretched(float discs, float stretch)
{
    const float fades_at = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD;
    return discs * (1 + stretch * fmaxf(1 - fabsf(discs) / fades_at, 0));
}

void games_label(const StoredGame *game, Labelling labelling, float labels[GAME_PLIES_MAX])
{
    for (int32_t i = game->length - 1; i >= 0; i--) {
        labels[i] = stretched((float)game->plies[i].score / SCORE_DISC,
                              ply_kind(game->plies[i]) == PLY_EXACT ? 0 : labelling.stretch);
        if (ply_kind(game->plies[i]) == PLY_BEST && i + 1 < game->length) {
            labels[i] += labelling.lambda * (-labels[i + 1] - labels[i]);
        }
    }
}

static bool try_to_draw(const GameSet *set, int32_t empties, Random *random, Position *position)
{
    const Rules *const rules = &set->rules;
    const StoredGame *const game = set->games[random_below(random, (uint32_t)set->count)];
    *position = games_start(rules, game->handicap);
    MoveList moves;
    for (int32_t i = 0; i < game->length && position_empties(rules, position) > empties; i++) {
        Square move = ply_move(game->plies[i]);
        if (position_empties(rules, position) == empties + 1 && random_below(random, 2) == 0) {
            position_moves(rules, position, &moves);
            move =
                moves.count > 0 ? moves.squares[random_below(random, (uint32_t)moves.count)] : move;
        }
        position_play(rules, position, move);
    }
    return position_empties(rules, position) == empties &&
           position_can_move(rules, position, position->to_move);
}

bool games_draw_position(const GameSet *set, int32_t empties, Random *random, Position *out)
{
    for (int32_t i = 0; i < DRAW_ATTEMPTS && set->count > 0; i++) {
        if (try_to_draw(set, empties, random, out)) {
            return true;
        }
    }
    return false;
}

static bool has_magic(const Contents *file)
{
    return file->length >= sizeof MAGIC && memcmp(file->bytes, MAGIC, sizeof MAGIC) == 0;
}

static bool check_header(const Contents *file, Error *error)
{
    const FileHeader *const header = file->bytes;
    if (!has_magic(file)) {
        return FAIL(error, "not a file of self-play games");
    }
    if (file->length >= sizeof *header && header->version != GAMES_VERSION) {
        return FAIL(error, "format version %d; this program reads %d", header->version,
                    GAMES_VERSION);
    }
    return (file->length >= sizeof *header && rules_size_is_valid(header->size) &&
            header->preset < PRESET_COUNT) ||
           FAIL(error, "the header is damaged");
}

static bool is_sound(const StoredGame *game, const Rules *rules)
{
    bool sound =
        game->handicap < 2 * HANDICAP_WHITE && game->handicap % HANDICAP_WHITE <= HANDICAP_MAX;
    for (int32_t i = 0; i < game->length; i++) {
        const Square move = ply_move(game->plies[i]);
        sound &= move < rules_squares(rules) || move == SQUARE_PASS;
        sound &= abs(game->plies[i].score) <= rules_squares(rules) * SCORE_DISC;
    }
    return sound;
}

/* A power cut can leave a tail of zeros. Returns the length without it, which may end within a
 * game. */
static size_t length_before_zeros(const Contents *file)
{
    const uint8_t *const bytes = file->bytes;
    size_t length = file->length;
    while (length > sizeof(FileHeader) && bytes[length - 1] == 0) {
        length--;
    }
    const size_t in_plies = (length + sizeof(Ply) - 1) / sizeof(Ply) * sizeof(Ply);
    return in_plies < file->length ? in_plies : file->length;
}

/* Adds the whole games of `file` to `set`, and sets `*end` to where the last one ends. */
static bool index_games(GameSet *set, const Contents *file, size_t *end, Error *error)
{
    const size_t length = length_before_zeros(file);
    size_t capacity = set->count;
    for (*end = sizeof(FileHeader); *end + sizeof(StoredGame) <= length;) {
        const StoredGame *const game = (const void *)((const char *)file->bytes + *end);
        const bool whole = *end + game_bytes(game->length) <= length;
        if (game->length > GAME_PLIES_MAX || (whole && !is_sound(game, &set->rules))) {
            return FAIL(error, "the game at byte %zu is damaged", *end);
        }
        if (!whole) {
            break;
        }
        if (set->count == capacity) {
            capacity += capacity / 2 + 1024;
            const StoredGame **const games =
                realloc((void *)set->games, capacity * sizeof(StoredGame *));
            if (games == NULL) {
                return FAIL_MEMORY(error);
            }
            set->games = games;
        }
        set->games[set->count++] = game;
        set->plies += game->length;
        *end += game_bytes(game->length);
    }
    return true;
}

static bool check_same_run(const FileHeader *found, const FileHeader *wanted, Error *error)
{
    if (found->size != wanted->size || found->preset != wanted->preset ||
        found->run != wanted->run) {
        return FAIL(error, "its games were played with other settings");
    }
    return found->weights == 0 || found->weights == wanted->weights ||
           FAIL(error, "its games were played with other weights");
}

bool games_resume(OutputFile *output, const GamesHeader *header, uint64_t *count, Error *error)
{
    FileHeader wanted = {.version = GAMES_VERSION,
                         .size = (uint16_t)header->rules.size,
                         .preset = (uint16_t)rules_find_preset(&header->rules),
                         .weights = (uint16_t)(1 + header->weights % UINT16_MAX),
                         .run = header->run};
    memcpy(wanted.magic, MAGIC, sizeof MAGIC);
    const char *const path = output_path(output);
    *count = 0;
    if (!file_has_content(path)) {
        return output_append(output, &wanted, sizeof wanted, error);
    }
    GameSet set = {.rules = header->rules};
    Contents file = {NULL, 0};
    size_t end = 0;
    const bool read =
        (contents_map(path, &file, error) && check_header(&file, error) &&
         check_same_run(file.bytes, &wanted, error) && index_games(&set, &file, &end, error)) ||
        FAIL_IN(error, "%s", path);
    const bool ends_whole = end == file.length;
    *count = set.count;
    games_release(&set);
    contents_release(&file);
    return read && (ends_whole || output_cut(output, end, error));
}

bool games_recognise(const char *path)
{
    Contents file = {NULL, 0};
    const bool recognised = contents_map(path, &file, NULL) && has_magic(&file);
    contents_release(&file);
    return recognised;
}

bool games_take_rules(GameSet *set, const Rules *rules, const char *path, Error *error)
{
    if (set->rules.size != 0 && !rules_equal(rules, &set->rules)) {
        return FAIL(error, "%s: its size or rules differ from those of the files before it", path);
    }
    set->rules = *rules;
    return true;
}

bool games_load(GameSet *set, const char *path, Error *error)
{
    Contents *const files = realloc(set->files, (set->file_count + 1) * sizeof *files);
    if (files == NULL) {
        return FAIL_MEMORY(error);
    }
    set->files = files;
    Contents *const file = &files[set->file_count++];
    *file = (Contents){NULL, 0};
    if (!contents_map(path, file, error) || !check_header(file, error)) {
        return FAIL_IN(error, "%s", path);
    }
    const FileHeader *const header = file->bytes;
    const Rules rules = rules_preset((Preset)header->preset, header->size);
    size_t end = 0;
    return games_take_rules(set, &rules, path, error) &&
           (index_games(set, file, &end, error) || FAIL_IN(error, "%s", path));
}

void games_release(GameSet *set)
{
    for (size_t i = 0; i < set->file_count; i++) {
        contents_release(&set->files[i]);
    }
    free(set->files);
    free(set->scored);
    free((void *)set->games);
    *set = (GameSet){0};
}
