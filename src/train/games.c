#include "train/games.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/file.h"
#include "train/files.h"

enum { GAMES_VERSION = 1 };
static const char MAGIC[16] = "Outflank games";

typedef struct {
    char magic[sizeof MAGIC];
    uint16_t version;
    uint16_t size;
    uint16_t preset;
    uint16_t spare;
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

static bool check_header(const FileHeader *header, const char *path, Error *error)
{
    if (memcmp(header->magic, MAGIC, sizeof MAGIC) != 0) {
        return FAIL(error, "%s: not a file of self-play games", path);
    }
    if (header->version != GAMES_VERSION) {
        return FAIL(error, "%s: format version %d; this program reads %d", path, header->version,
                    GAMES_VERSION);
    }
    if (!rules_size_is_valid(header->size) || header->preset >= PRESET_COUNT) {
        return FAIL(error, "%s: the header is damaged", path);
    }
    return true;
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

/* A power cut can leave a tail of zeros. Without it, the game that it began in is cut short. */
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

/* Counts the games of a file that is to go on, and cuts off what follows the last whole one. */
static bool resume(const char *path, const FileHeader *wanted, const Rules *rules, uint64_t *count,
                   Error *error)
{
    FileHeader found = {0};
    if (!files_read_start(path, &found, sizeof found, error) ||
        !check_header(&found, path, error)) {
        return false;
    }
    if (memcmp(&found, wanted, sizeof found) != 0) {
        return FAIL(error, "%s: its games were played with other settings", path);
    }
    GameSet set = {.rules = *rules};
    Contents file = {NULL, 0};
    size_t end = 0;
    const bool read = (contents_map(path, &file, error) && index_games(&set, &file, &end, error)) ||
                      FAIL_IN(error, "%s", path);
    const bool ready = read && (end == file.length || file_replace(path, file.bytes, end, error));
    *count = set.count;
    games_release(&set);
    contents_release(&file);
    return ready;
}

FILE *games_open_to_append(const char *path, const GamesHeader *header, uint64_t *count,
                           Error *error)
{
    FileHeader wanted = {.version = GAMES_VERSION,
                         .size = (uint16_t)header->rules.size,
                         .preset = (uint16_t)rules_find_preset(&header->rules),
                         .run = header->run};
    memcpy(wanted.magic, MAGIC, sizeof MAGIC);
    *count = 0;
    if (file_has_content(path) ? !resume(path, &wanted, &header->rules, count, error)
                               : !file_replace(path, (const char *)&wanted, sizeof wanted, error)) {
        return NULL;
    }
    FILE *const file = fopen(path, "ab");
    if (file == NULL) {
        error_set(error, "%s: %s", path, strerror(errno));
    }
    return file;
}

bool games_recognise(const char *path)
{
    char magic[sizeof MAGIC];
    return files_read_start(path, magic, sizeof magic, NULL) &&
           memcmp(magic, MAGIC, sizeof magic) == 0;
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
    FileHeader header = {0};
    if (!files_read_start(path, &header, sizeof header, error) ||
        !check_header(&header, path, error)) {
        return false;
    }
    const Rules rules = rules_preset((Preset)header.preset, header.size);
    if (!games_take_rules(set, &rules, path, error)) {
        return false;
    }
    Contents *const files = realloc(set->files, (set->file_count + 1) * sizeof *files);
    if (files == NULL) {
        return FAIL(error, "%s: not enough memory", path);
    }
    set->files = files;

    Contents *const file = &files[set->file_count];
    if (!contents_map(path, file, error)) {
        return FAIL_IN(error, "%s", path);
    }
    set->file_count++;
    size_t end = 0;
    return index_games(set, file, &end, error) || FAIL_IN(error, "%s", path);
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
