#include "train/games.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    Position position = position_start(rules);
    const Colour owner = (handicap & HANDICAP_WHITE) != 0 ? COLOUR_WHITE : COLOUR_BLACK;
    for (int32_t i = 0; i < (int32_t)(handicap % HANDICAP_WHITE); i++) {
        set_add(&position.discs[owner], position_handicap_corner(rules, i));
    }
    return position;
}

void games_label(const StoredGame *game, float labels[GAME_PLIES_MAX])
{
    const float lambda = 0.85F;
    for (int32_t i = game->length - 1; i >= 0; i--) {
        labels[i] = (float)game->plies[i].score / SCORE_DISC;
        if (ply_kind(game->plies[i]) == PLY_BEST && i + 1 < game->length) {
            labels[i] += lambda * (-labels[i + 1] - labels[i]);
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
    if (!rules_size_is_valid(header->size) || header->size > GAME_SIZE_MAX ||
        header->preset >= PRESET_COUNT) {
        return FAIL(error, "%s: the header is damaged", path);
    }
    return true;
}

/* Steps over whole games without keeping them, and returns where the last one ends. */
static bool seek_past_games(FILE *file, uint64_t *count)
{
    Ply plies[GAME_PLIES_MAX];
    uint16_t head[2];
    fpos_t end;
    while (fgetpos(file, &end) == 0) {
        if (fread(head, sizeof head, 1, file) != 1) {
            return fsetpos(file, &end) == 0;
        }
        if (head[0] > GAME_PLIES_MAX) {
            return false;
        }
        if (fread(plies, sizeof(Ply), head[0], file) != head[0]) {
            return fsetpos(file, &end) == 0;
        }
        ++*count;
    }
    return false;
}

static bool resume(FILE *file, const FileHeader *wanted, const char *path, uint64_t *count,
                   Error *error)
{
    FileHeader found = {0};
    if (fread(&found, 1, sizeof found, file) == 0) {
        rewind(file);
        return fwrite(wanted, sizeof *wanted, 1, file) == 1 ||
               FAIL(error, "%s: %s", path, strerror(errno));
    }
    if (!check_header(&found, path, error)) {
        return false;
    }
    if (memcmp(&found, wanted, sizeof found) != 0) {
        return FAIL(error, "%s: its games were played with other settings", path);
    }
    return seek_past_games(file, count) || FAIL(error, "%s: the file is damaged", path);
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

    FILE *const file = fopen(path, files_exists(path) ? "r+b" : "w+b");
    if (file == NULL) {
        error_set(error, "%s: %s", path, strerror(errno));
    } else if (!resume(file, &wanted, path, count, error)) {
        (void)fclose(file);
        return NULL;
    }
    return file;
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

static bool index_games(GameSet *set, const char *bytes, size_t length, const char *path,
                        Error *error)
{
    size_t capacity = set->count;
    for (size_t at = sizeof(FileHeader); at + sizeof(StoredGame) <= length;) {
        const StoredGame *const game = (const void *)(bytes + at);
        const bool whole = at + game_bytes(game->length) <= length;
        if (game->length > GAME_PLIES_MAX || (whole && !is_sound(game, &set->rules))) {
            return FAIL(error, "%s: the game at byte %zu is damaged", path, at);
        }
        if (!whole) {
            break;
        }
        if (set->count == capacity) {
            capacity += capacity / 2 + 1024;
            const StoredGame **const games =
                realloc((void *)set->games, capacity * sizeof(StoredGame *));
            if (games == NULL) {
                return FAIL(error, "%s: not enough memory", path);
            }
            set->games = games;
        }
        set->games[set->count++] = game;
        set->plies += game->length;
        at += game_bytes(game->length);
    }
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
    if (set->buffer_count > 0 && !rules_equal(&rules, &set->rules)) {
        return FAIL(error, "%s: its size or rules differ from those of the files before it", path);
    }
    void **const buffers = realloc(set->buffers, (set->buffer_count + 1) * sizeof(void *));
    if (buffers == NULL) {
        return FAIL(error, "%s: not enough memory", path);
    }
    set->buffers = buffers;

    size_t length = 0;
    char *const bytes = files_read_all(path, &length, error);
    if (bytes == NULL) {
        return false;
    }
    set->buffers[set->buffer_count++] = bytes;
    set->rules = rules;
    return index_games(set, bytes, length, path, error);
}

void games_release(GameSet *set)
{
    for (size_t i = 0; i < set->buffer_count; i++) {
        free(set->buffers[i]);
    }
    free(set->buffers);
    free((void *)set->games);
    *set = (GameSet){0};
}
