#include "record/record.h"

#include <assert.h>
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "game/timing.h"
#include "record/notation.h"
#include "record/transcript.h"
#include "text/names.h"

void record_reset(Game *game, const Rules *rules)
{
    game_start(game, rules);
    game->loaded = true;
}

void record_set_rules(Game *game, const Rules *rules)
{
    assert(game->tree.count == 0);
    game->rules = *rules;
    game->states[0].position = position_start(rules);
    game->set_up = false;
}

static Rules with_other_start(Rules rules)
{
    rules.start = rules.start == START_STANDARD ? START_MIRRORED : START_STANDARD;
    return rules;
}

void record_set_up(Game *game, const Position *start)
{
    assert(game->tree.count == 0);
    const Rules other = with_other_start(game->rules);
    const Position other_start = position_start(&other);
    if (position_equal(start, &other_start)) {
        game->rules = other;
    }
    game->states[0].position = *start;
    game->set_up = true;
}

/* The two starts have no first move in common, so this is never a guess. */
static void choose_start(Game *game, Square first)
{
    const Rules other = with_other_start(game->rules);
    Position position = position_start(&other);
    if (position_play(&other, &position, first)) {
        record_set_rules(game, &other);
    }
}

bool record_play(Game *game, Square square, Error *error)
{
    if (game->tree.count == 0 && !game->set_up) {
        choose_start(game, square);
    }
    Position after = *game_position(game);
    const Colour due = after.to_move;
    if (!transcript_play(square, &game->rules, &after, error)) {
        return FAIL_IN(error, "move %d", game_move_count(game) + 1);
    }
    if (after.to_move == due) {
        if (square == SQUARE_PASS) {
            return true;
        }
        Position passed = *game_position(game);
        passed.to_move = colour_opponent(due);
        if (!game_append(game, SQUARE_PASS, &passed, error)) {
            return false;
        }
    }
    return game_append(game, square, &after, error);
}

bool record_play_as(Game *game, Colour colour, Square square, Error *error)
{
    const Rules *const rules = &game->rules;
    const Position *const position = game_position(game);
    const bool due = colour == position->to_move;
    const bool blocked = position_must_pass(rules, position);
    const char *const name = notation_colour_name(colour);
    if (due && blocked && square != SQUARE_PASS) {
        return FAIL(error, "move %d: %s plays %s but must pass", game_move_count(game) + 1, name,
                    notation_square(rules->size, square).text);
    }
    if (!due && (!blocked || square == SQUARE_PASS) && !position_is_over(rules, position)) {
        return FAIL(error, "move %d: %s plays %s out of turn", game_move_count(game) + 1, name,
                    notation_square(rules->size, square).text);
    }
    return record_play(game, square, error);
}

bool record_play_text(Game *game, const char *text, Error *error)
{
    for (Token token = transcript_token(text); token.kind != TOKEN_END;
         token = transcript_token(token.end)) {
        Square square = SQUARE_NONE;
        if (!transcript_token_square(token, game->rules.size, &square, error)) {
            return FAIL_IN(error, "move %d", game_move_count(game) + 1);
        }
        if (!record_play(game, square, error)) {
            return false;
        }
    }
    return true;
}

TreeNode *record_last_move(Game *game)
{
    return game->plies > 0 ? tree_edit(&game->tree, game_now(game)->node) : NULL;
}

void record_add_comment(Game *game, const char *comment)
{
    game_add_comment(game, game_now(game)->node, comment);
}

bool record_finish(Game *game, Error *error)
{
    if (game->clocks[COLOUR_BLACK].main_s > 0 || game->clocks[COLOUR_WHITE].main_s > 0) {
        game_complete_times(game);
    }
    game->xot = game->xot || name_matches(game_tag(game, TAG_EVENT), "xot");
    return !game_notes_failed(game) || FAIL_MEMORY(error);
}

RecordedClock record_parse_clock(const char *text)
{
    char main[24] = {0};
    const size_t length = strcspn(text, "+");
    RecordedClock clock = {.grace_s = SECONDS_UNKNOWN};
    memcpy(main, text, length < sizeof main ? length : 0);
    if (parse_decimal(main, 0, SECONDS_MAX, &clock.main_s)) {
        (void)parse_decimal(text + length, 0, SECONDS_MAX, &clock.increment_s);
    }
    return clock;
}

static bool fits(LineReader *lines, size_t bytes, int32_t bytes_max, bool ran_out, Error *error)
{
    if (bytes <= (size_t)bytes_max && !ran_out) {
        return true;
    }
    line_reader_abandon(lines);
    return ran_out ? FAIL_MEMORY(error) : FAIL(error, "the game is over %d MiB", bytes_max >> 20);
}

bool record_text_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error)
{
    return fits(lines, bytes, RECORD_BYTES_MAX, ran_out, error);
}

bool record_tree_fits(LineReader *lines, size_t bytes, bool ran_out, Error *error)
{
    return fits(lines, bytes, RECORD_TREE_BYTES_MAX, ran_out, error);
}
