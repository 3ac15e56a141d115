#include "record/json_games.h"

#include <string.h>

#include "base/parse.h"
#include "record/formats/match_results.h"
#include "record/formats/quest.h"
#include "record/position_line.h"
#include "record/position_text.h"

static const char SPACES[] = " \t\n";

enum { OPENING_LINES_MAX = 8 };

typedef struct {
    int32_t depth;
    bool in_string;
} Nesting;

void json_games_release(JsonGames *games)
{
    json_release(&games->document);
    json_release(&games->settings);
    checksum_set_release(&games->match_games);
    games->next = NULL;
}

/* Steps over `[` and `{`, which may each stand on a line of their own. */
static const char *skip_opening(const char *text)
{
    text += strspn(text, " \t\n[");
    return *text == '{' ? text + 1 + strspn(text + 1, SPACES) : text;
}

/* A comment in braces may start with a quotation, but no colon follows that. */
static bool opens_object(const char *text)
{
    const char *const key = skip_opening(text);
    const char *const end = *key == '"' ? strchr(key + 1, '"') : NULL;
    return end != NULL && text[strspn(text, " \t\n[")] == '{' &&
           end[1 + strspn(end + 1, SPACES)] == ':';
}

/* Returns the end of the value, or of the line. */
static const char *follow(Nesting *nesting, const char *text)
{
    for (; *text != '\0'; text++) {
        nesting->in_string ^= *text == '"';
        if (nesting->in_string) {
            text += text[0] == '\\' && text[1] != '\0';
        } else if (*text == '{' || *text == '[') {
            nesting->depth++;
        } else if ((*text == '}' || *text == ']') && --nesting->depth <= 0) {
            return text + 1;
        }
    }
    return text;
}

/* Returns whether both open an object with the same key. */
static bool starts_alike(const char *line, const char *value)
{
    const size_t length = strcspn(line, ":");
    return *line == '{' && line[length] == ':' && strncmp(line, value, length + 1) == 0;
}

/* Copies the value, and leaves what follows it to be read. READ_END means that it is no JSON. */
static ReadStatus collect(LineReader *lines, Text *out, Error *error)
{
    Nesting nesting = {0};
    bool opened = false;
    for (int32_t count = 1;; count++) {
        const char *const from = line_reader_text(lines);
        const char *const end = follow(&nesting, from);
        text_append_bytes(out, from, (size_t)(end - from));
        opened = opened || opens_object(text_string(out));
        if (!opened && (*skip_opening(text_string(out)) != '\0' || count > OPENING_LINES_MAX)) {
            return READ_END;
        }
        if (!record_text_fits(lines, out->length, out->failed, error)) {
            return READ_BAD;
        }
        if (nesting.depth <= 0 || nesting.in_string) {
            line_reader_repeat_from(lines, end);
            return READ_OK;
        }
        /* In a file with an object on each line, one that is cut short must not take the next. */
        if (line_reader_next(lines, NULL) != READ_OK ||
            starts_alike(line_reader_text(lines), text_string(out))) {
            line_reader_repeat(lines);
            return opened ? READ_OK : READ_END;
        }
        text_append_char(out, '\n');
    }
}

static bool has_type_among(const JsonValue *value, const char *const types[])
{
    int32_t index = 0;
    return parse_word(json_member_text(value, "type"), types, &index);
}

/* The objects of Outflank's own --json output that have a "position". */
static bool is_position(const JsonValue *value)
{
    static const char *const TYPES[] = {"hint", "solution", "evaluation", NULL};
    const JsonValue *const position = json_member(value, "position");
    return has_type_among(value, TYPES) || (position != NULL && position->kind == JSON_STRING &&
                                            json_member(value, "type") != NULL);
}

/* The other objects of that output. Their squares, such as a list of best moves, are no game. */
static bool is_commentary(const JsonValue *value)
{
    static const char *const TYPES[] = {"reply", "summary", "player", "error", "match", NULL};
    return has_type_among(value, TYPES);
}

static const JsonValue *skip_commentary(const JsonValue *item)
{
    while (item != NULL && is_commentary(item)) {
        item = item->next;
    }
    return item;
}

static bool is_game(const JsonValue *value)
{
    return quest_recognise(value) || match_results_is_game(value) || is_position(value);
}

/* Files of a match may be joined, and so hold a game twice. It is read only the first time. */
static ReadStatus take_match_game(JsonGames *games, const JsonValue *game, Error *error)
{
    uint64_t checksum = 0;
    bool is_repeat = false;
    if (match_results_game_checksum(game, &checksum) &&
        !checksum_set_add(&games->match_games, checksum, &is_repeat)) {
        return read_status(FAIL_MEMORY(error));
    }
    games->next = is_repeat ? NULL : game;
    return READ_OK;
}

/* Returns whether the document is of a known format. */
static bool classify(JsonGames *games, MatchLine kind)
{
    const JsonValue *const root = games->document.root;
    const JsonValue *const first =
        skip_commentary(root->kind == JSON_LIST ? root->first : json_member_items(root, "games"));
    if (kind == MATCH_LINE_SETTINGS) {
        json_release(&games->settings);
        games->settings = games->document;
        games->document = (JsonDocument){0};
        return true;
    }
    games->next = is_game(root) ? root : is_game(first) ? first : NULL;
    return games->next != NULL || kind == MATCH_LINE_OTHER || is_commentary(root);
}

static ReadStatus parse(JsonGames *games, LineReader *lines, const char *text, Error *error)
{
    const JsonStatus status = json_parse(&games->document, text, error);
    const MatchLine kind =
        match_results_classify(text, status, games->document.root, games->settings.root);
    if (kind == MATCH_LINE_GAME) {
        return take_match_game(games, games->document.root, error);
    }
    const bool known = status == JSON_READ && classify(games, kind);

    /* A crash leaves a results file with a line cut short, or zeros; that game is played again. */
    const bool is_results = games->settings.root != NULL || kind == MATCH_LINE_CUT_SHORT;
    lines->zeros_end_line = is_results;
    if (status == JSON_CUT_SHORT && is_results) {
        (void)line_reader_check_encoding(lines, NULL); /* The cut may fall within a character. */
    }
    return status == JSON_READ ? (known ? READ_OK : READ_END)
                               : read_status(status == JSON_CUT_SHORT && is_results);
}

ReadStatus json_games_take(JsonGames *games, LineReader *lines, Error *error)
{
    const char *const line = line_reader_text(lines);
    const char first = line[strspn(line, SPACES)];
    if (first != '{' && first != '[') {
        return READ_END;
    }
    Text text = {0};
    line_reader_mark(lines);
    ReadStatus status = collect(lines, &text, error);
    if (status == READ_OK) {
        status = parse(games, lines, text_string(&text), error);
    }
    text_release(&text);
    if (status == READ_END) {
        line_reader_rewind(lines);
    } else {
        line_reader_unmark(lines);
    }
    return status;
}

bool json_games_are_pending(const JsonGames *games)
{
    return games->next != NULL;
}

static bool read_position(const char *text, const Assumed *assumed, Game *record, Error *error)
{
    int32_t size = SIZE_ANY;
    Position start;
    if (!position_text_read(text, &size, &start, error)) {
        return FAIL_IN(error, "\"position\"");
    }
    position_line_start(record, assumed, size, &start);
    return true;
}

bool json_games_read(JsonGames *games, const Assumed *assumed, Game *record, Error *error)
{
    const JsonValue *const game = games->next;
    games->next = skip_commentary(game->next);
    if (match_results_is_game(game)) {
        return match_results_read(games->settings.root, game, assumed, record, error);
    }
    if (is_position(game)) {
        return read_position(json_member_text(game, "position"), assumed, record, error);
    }
    return quest_recognise(game) ? quest_read(game, record, error)
                                 : FAIL(error, "an item of the list is not a game with moves");
}
