#include "record/formats/wthor.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

/* Offsets in the header. Numbers are little-endian. */
enum { AT_CENTURY = 0, AT_GAMES = 4, AT_NAMES = 8, AT_YEAR = 10, AT_SIZE = 12, AT_PUZZLES = 13 };

/* Offsets in a game. */
enum { AT_TOURNAMENT = 0, AT_BLACK = 2, AT_WHITE = 4, AT_DISCS = 6, AT_MOVES = 8, GAME_BYTES = 68 };

enum { PLAYER_BYTES = 20, TOURNAMENT_BYTES = 26, SIZE = BOARD_SIZE_STANDARD };

enum { NAMES_BYTES_MAX = 16 << 20 }; /* Far more than 65,536 names take. */

static uint32_t read_16(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint32_t read_32(const uint8_t *bytes)
{
    return read_16(bytes) | read_16(bytes + 2) << 16;
}

static bool is_century(uint8_t byte)
{
    return byte == 19 || byte == 20;
}

bool wthor_may_start_with(uint8_t byte)
{
    return is_century(byte) || byte < '\t';
}

/* The first byte is the century, 19 or 20, with which no text starts. A file that lacks its date of
 * making is recognised by the year of its games. */
bool wthor_recognise(const uint8_t header[WTHOR_HEADER_BYTES])
{
    const uint32_t year = read_16(header + AT_YEAR);
    const bool dated = is_century(header[AT_CENTURY]) ||
                       (wthor_may_start_with(header[AT_CENTURY]) && year >= 1900 && year < 2200);
    const uint8_t size = header[AT_SIZE];
    return dated && header[AT_GAMES + 3] == 0 && (size == 0 || size == SIZE || size == 10);
}

/* Returns nothing if there is no such file. */
static Contents read_names(const char *path, const char *upper, const char *lower)
{
    static const char *const STEMS[] = {"WTHOR.", "WTH.", "wthor.", "wth.", "Wthor."};
    size_t folder = path == NULL ? 0 : strlen(path);
    while (folder > 0 && path[folder - 1] != '/' && path[folder - 1] != '\\') {
        folder--;
    }
    Contents names = {0};
    Text name = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(STEMS) && names.bytes == NULL && path != NULL; i++) {
        text_clear(&name);
        text_append_bytes(&name, path, folder);
        text_printf(&name, "%s%s", STEMS[i / 2], i % 2 == 0 ? upper : lower);
        if (!name.failed) {
            (void)contents_read(text_string(&name), NAMES_BYTES_MAX, &names, NULL);
        }
    }
    text_release(&name);
    return names;
}

WthorReader wthor_start(FILE *file, const uint8_t header[WTHOR_HEADER_BYTES], const char *path)
{
    WthorReader reader = {.file = file,
                          .players = read_names(path, "JOU", "jou"),
                          .tournaments = read_names(path, "TRN", "trn")};
    memcpy(reader.header, header, WTHOR_HEADER_BYTES);
    return reader;
}

void wthor_release(WthorReader *reader)
{
    contents_release(&reader->players);
    contents_release(&reader->tournaments);
}

/* New names are added to these files over time, so an old copy may lack the entry; the name then
 * stays empty. */
static void read_name(const Contents *names, size_t width, const uint8_t *index, Game *record,
                      Tag tag)
{
    char name[TOURNAMENT_BYTES + 1] = {0};
    const size_t offset = WTHOR_HEADER_BYTES + read_16(index) * width;
    if (offset + width > names->length) {
        return;
    }
    memcpy(name, (const char *)names->bytes + offset, width);
    if (strcmp(name, "???") != 0) {
        char converted[TOURNAMENT_BYTES * UTF8_BYTES_MAX + 1] = {0};
        size_t length = 0;
        for (const char *c = name; *c != '\0'; c++) { /* A byte of Latin-1 is its own code point. */
            length += utf8_encode((uint8_t)*c, converted + length);
        }
        game_set_tag(record, tag, converted);
    }
}

static bool read_game(const WthorReader *reader, const uint8_t *game, Game *record, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, SIZE);
    record_reset(record, &standard);
    read_name(&reader->tournaments, TOURNAMENT_BYTES, game + AT_TOURNAMENT, record, TAG_EVENT);
    read_name(&reader->players, PLAYER_BYTES, game + AT_BLACK, record, TAG_BLACK);
    read_name(&reader->players, PLAYER_BYTES, game + AT_WHITE, record, TAG_WHITE);
    if (read_16(reader->header + AT_YEAR) != 0) {
        text_printf(&record->tags[TAG_DATE], "%" PRIu32, read_16(reader->header + AT_YEAR));
    }
    if (game[AT_DISCS] <= SIZE * SIZE) {
        record->stated = result_by_margin(2 * game[AT_DISCS] - SIZE * SIZE);
    }
    for (size_t i = AT_MOVES; i < GAME_BYTES; i++) {
        const int32_t row = game[i] / 10 - 1;
        const int32_t column = game[i] % 10 - 1;
        if (game[i] == 0) {
            continue;
        }
        if (row < 0 || row >= SIZE || column < 0 || column >= SIZE) {
            return FAIL(error, "move %d: %d is not a square", game_move_count(record) + 1, game[i]);
        }
        if (!record_play(record, square_at(SIZE, column, row), error)) {
            return false;
        }
    }
    return record_finish(record, error);
}

static bool check_header(const uint8_t *header, Error *error)
{
    if (read_32(header + AT_GAMES) == 0 && read_16(header + AT_NAMES) != 0) {
        return FAIL(error, "this WTHOR file holds names, not games; give a .wtb file beside it");
    }
    if (header[AT_PUZZLES] == 1) {
        return FAIL(error, "this WTHOR file holds puzzles, not games");
    }
    return header[AT_SIZE] != 10 || FAIL(error, "WTHOR files of 10x10 games are not supported");
}

/* Reads the bytes of the next game, stepping over the header of a file that was joined on. */
static ReadStatus take_game(WthorReader *reader, uint8_t game[GAME_BYTES], Error *error)
{
    const uint32_t promised = read_32(reader->header + AT_GAMES);
    if (!check_header(reader->header, error)) {
        return READ_BAD;
    }
    if (reader->games_read == promised) {
        const size_t length = fread(reader->header, 1, WTHOR_HEADER_BYTES, reader->file);
        if (length == 0 && !ferror(reader->file)) {
            return READ_END;
        }
        if (length < WTHOR_HEADER_BYTES || !wthor_recognise(reader->header) ||
            read_32(reader->header + AT_GAMES) == 0) {
            error_set(error, "the file goes on after the %" PRIu32 " games of its header",
                      promised);
            return READ_BAD;
        }
        reader->games_read = 0;
        if (!check_header(reader->header, error)) {
            return READ_BAD;
        }
    }
    if (fread(game, GAME_BYTES, 1, reader->file) != 1) {
        error_set(error, "the file is cut short: its header promises %" PRIu32 " games", promised);
        return READ_BAD;
    }
    reader->games_read++;
    return READ_OK;
}

ReadStatus wthor_next(WthorReader *reader, Game *record, Error *error)
{
    uint8_t game[GAME_BYTES];
    const ReadStatus status = reader->ended ? READ_END : take_game(reader, game, error);
    if (status != READ_OK) {
        reader->ended = true;
        return status;
    }
    return read_game(reader, game, record, error) ? READ_OK : READ_BAD;
}
