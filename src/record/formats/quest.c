#include "record/formats/quest.h"

#include <string.h>

#include "base/limits.h"
#include "record/transcript.h"
#include "text/characters.h"

bool quest_recognise(const JsonValue *game)
{
    const JsonValue *const moves = json_member(json_member(game, "position"), "moves");
    return moves != NULL && moves->kind == JSON_LIST;
}

/* Black is listed first. */
static void read_players(const JsonValue *game, Game *record)
{
    const JsonValue *player = json_member_items(game, "players");
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE && player != NULL; colour++) {
        const char *const name = json_member_string(player, "name");
        double rating = 0;
        game_set_tag(record, (Tag)colour, *name != '\0' ? name : json_member_string(player, "id"));
        if (json_member_decimal(player, "oldR", 0, INT16_MAX, &rating, NULL)) {
            text_printf(&record->tags[TAG_BLACK_RATING + colour], "%.0f", rating);
        }
        player = player->next;
    }
}

/* "LOSE:RESIGN" and "WIN:TIMEUP" give the result for the side to move. "SCORE:" is ignored, since
 * the board shows the score. */
static void read_ending(const char *status, Game *record)
{
    const bool lost = folded_match_word(status, "lose") != 0;
    const Colour mover = game_position(record)->to_move;
    if (lost || folded_match_word(status, "win") != 0) {
        record->stated = result_won_by(lost ? colour_opponent(mover) : mover,
                                       strstr(status, "resign") != NULL ? RESULT_RESIGNED
                                       : strstr(status, "time") != NULL ? RESULT_TIME
                                                                        : RESULT_WIN);
    }
}

/* "m" is a square or "-", and "t" the milliseconds that it took. */
static bool read_move(const JsonValue *move, Text *folded, Game *record, Error *error)
{
    const char *const text = characters_fold(folded, json_member_string(move, "m"));
    const int32_t before = record->plies;
    Square square = SQUARE_PASS;
    if (*text == '\0') {
        return json_member(move, "s") != NULL ||
               FAIL(error, "move %d: \"m\" is missing", game_move_count(record) + 1);
    }
    if (strcmp(text, "-") != 0 &&
        !transcript_parse_move(text, record->rules.size, &square, error)) {
        return FAIL_IN(error, "move %d", game_move_count(record) + 1);
    }
    if (!record_play(record, square, error)) {
        return false;
    }
    double used_ms = 0;
    if (record->plies > before && json_member_decimal(move, "t", 0, SECONDS_MAX, &used_ms, NULL)) {
        record_last_move(record)->used_s = used_ms / 1000;
    }
    return true;
}

/* An XOT game has its drawn moves in "startPos". */
static bool read_position(const JsonValue *position, Text *folded, Game *record, Error *error)
{
    const char *const start = characters_fold(folded, json_member_string(position, "startPos"));
    if (!record_play_text(record, start, error)) {
        return FAIL_IN(error, "startPos");
    }
    record->xot = game_move_count(record) == XOT_PLIES;
    for (const JsonValue *move = json_member_items(position, "moves"); move != NULL;
         move = move->next) {
        if (!read_move(move, folded, record, error)) {
            return false;
        }
        read_ending(characters_fold(folded, json_member_text(move, "s")), record);
    }
    return true;
}

bool quest_read(const JsonValue *game, Game *record, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    record_reset(record, &standard);
    read_players(game, record);
    game_set_tag(record, TAG_PLACE, "Othello Quest");
    game_set_tag(record, TAG_DATE, json_member_string(game, "created"));

    Text folded = {0};
    const bool read = read_position(json_member(game, "position"), &folded, record, error) &&
                      (!folded.failed || FAIL_MEMORY(error));
    text_release(&folded);
    return read && record_finish(record, error);
}
