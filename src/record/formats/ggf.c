#include "record/formats/ggf.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/parse.h"
#include "record/position_text.h"
#include "record/properties.h"
#include "record/transcript.h"

static const char *const TAG_KEYS[TAG_COUNT] = {
    [TAG_BLACK] = "PB",        [TAG_WHITE] = "PW", [TAG_BLACK_RATING] = "RB",
    [TAG_WHITE_RATING] = "RW", [TAG_PLACE] = "PC", [TAG_DATE] = "DT",
};

enum { OCTAGON_TYPE = 88 };

typedef struct {
    char text[48];
} Part;

/* Takes `*text` up to the next of `stops`, and steps past that. A part too long to be a number or a
 * square becomes "...", which reads as neither. */
static Part take_part(const char **text, const char *stops)
{
    Part part = {{0}};
    *text += strspn(*text, " ");
    size_t length = strcspn(*text, stops);
    const char *const start = *text;
    *text += length + ((*text)[length] != '\0');
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    if (length >= sizeof part.text) {
        return (Part){"..."};
    }
    memcpy(part.text, start, length);
    return part;
}

/* Ignores a count of moves after a comma. */
static double parse_seconds(Part whole)
{
    double seconds = SECONDS_UNKNOWN;
    (void)notation_parse_duration(take_part(&(const char *){whole.text}, ",").text, &seconds);
    return seconds;
}

static RecordedClock parse_clock(const char *text)
{
    RecordedClock clock;
    clock.main_s = fmax(0, parse_seconds(take_part(&text, "/")));
    clock.increment_s = fmax(0, parse_seconds(take_part(&text, "/")));
    clock.grace_s = parse_seconds(take_part(&text, "/"));
    return clock;
}

static Result parse_result(const char *text)
{
    double margin = 0;
    if (!parse_decimal(take_part(&text, ":").text, -BOARD_SQUARES_MAX, BOARD_SQUARES_MAX,
                       &margin)) {
        return (Result){.kind = RESULT_UNKNOWN};
    }
    const ResultKind kind = *text == 't'   ? RESULT_TIME
                            : *text == 'r' ? RESULT_RESIGNED
                                           : RESULT_MARGIN;
    return result_with_cause(result_by_margin(margin), kind);
}

/* In a game type such as s8r18, the first number is the board's size. An "a" means anti. */
static bool read_type(const char *text, Game *game, Error *error)
{
    const char *digits = text + strcspn(text, "0123456789");
    int64_t size = game->rules.size;
    if (*digits != '\0' &&
        (!parse_integer(take_part(&digits, "abkrsw ").text, 0, INT32_MAX, &size) ||
         !rules_size_is_valid(size))) {
        return size == OCTAGON_TYPE ? FAIL(error, "the octagonal board is not supported")
                                    : FAIL(error, "TY[%.12s] is not a supported type", text);
    }
    game->rules.goal = strchr(text, 'a') != NULL ? GOAL_FEWEST : GOAL_MOST;
    if (!game->set_up && game->plies == 0) {
        game->rules.size = (int32_t)size;
        record_set_rules(game, &game->rules);
    }
    return true;
}

static bool read_board(const char *text, Game *game, Error *error)
{
    int64_t stated = 0;
    if (game->plies > 0) {
        return FAIL(error, "BO comes after a move");
    }
    if (!parse_integer(take_part(&text, " ").text, 0, INT32_MAX, &stated) ||
        !rules_size_is_valid(stated)) {
        return FAIL(error, "BO must start with an even size from 4 to 24");
    }
    int32_t size = (int32_t)stated;
    Position start;
    if (!position_text_read(text, &size, &start, error)) {
        return FAIL_IN(error, "BO");
    }
    game->rules.size = size;
    record_set_up(game, &start);
    return true;
}

/* A move is square/evaluation/seconds. */
static bool read_move(const char *text, Colour colour, Game *game, Error *error)
{
    const Part name = take_part(&text, "/");
    const int32_t before = game->plies;
    Square square = SQUARE_NONE;
    if (!transcript_parse_move(name.text, game->rules.size, &square, error)) {
        return FAIL_IN(error, "move %d", game_move_count(game) + 1);
    }
    if (!record_play_as(game, colour, square, error)) {
        return false;
    }
    if (game->plies > before) {
        TreeNode *const move = record_last_move(game);
        move->scored = parse_decimal(take_part(&text, "/").text, -RECORD_SCORE_MAX,
                                     RECORD_SCORE_MAX, &move->score);
        move->used_s = parse_seconds(take_part(&text, "/"));
    }
    return true;
}

static bool read_property(const Properties *property, Game *game, Error *error)
{
    const char *const text = text_string(&property->folded);
    if (properties_key_is(property, "B") || properties_key_is(property, "W")) {
        return read_move(text, *property->key == 'B' ? COLOUR_BLACK : COLOUR_WHITE, game, error);
    }
    if (properties_key_is(property, "BO")) {
        return read_board(text, game, error);
    }
    if (properties_key_is(property, "TY")) {
        return read_type(text, game, error);
    }
    if (properties_key_is(property, "GM") && strcmp(text, "othello") != 0 &&
        strcmp(text, "reversi") != 0) {
        return FAIL(error, "GM[%.12s] is not Othello", text_string(&property->value));
    }
    if (properties_key_is(property, "RE")) {
        game->stated = parse_result(text);
    }
    if (properties_key_is(property, "TI") || properties_key_is(property, "TB")) {
        game->clocks[COLOUR_BLACK] = parse_clock(text);
    }
    if (properties_key_is(property, "TI") || properties_key_is(property, "TW")) {
        game->clocks[COLOUR_WHITE] = parse_clock(text);
    }
    properties_read_tag(property, TAG_KEYS, game);
    return true;
}

bool ggf_recognise(const char *text)
{
    Properties properties = properties_start(text);
    bool is_ggf = false;
    while (!is_ggf && properties_next(&properties, NULL) == READ_OK) {
        if (properties_key_is(&properties, "GM")) {
            is_ggf = !ascii_is_digit(*text_string(&properties.folded));
            break;
        }
        is_ggf = properties_key_is(&properties, "TY");
    }
    properties_release(&properties);
    return is_ggf;
}

bool ggf_read(const char *text, Game *game, Error *error)
{
    const Rules standard = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    record_reset(game, &standard);
    const char *const opening = properties_find_game(text);
    if (opening == NULL) {
        return FAIL(error, "a GGF game starts with \"(;GM[Othello]\"");
    }
    Properties properties = properties_start(opening);
    properties.is_ggf = true;
    ReadStatus status;
    do {
        status = properties_next(&properties, error);
    } while (status == READ_OK && read_property(&properties, game, error));
    properties_release(&properties);

    if (status == READ_END && *properties.next != ')') {
        return FAIL(error, "the game is cut short: it has no closing \")\"");
    }
    return status == READ_END && record_finish(game, error);
}

/* The NBoard GUI, the main reader of GGF, has no escapes in its tags, and stops reading at a
 * rating that is not a plain number. */
static void write_tag(Text *out, Tag tag, const char *value)
{
    double rating = 0;
    const bool is_rating = tag == TAG_BLACK_RATING || tag == TAG_WHITE_RATING;
    if (TAG_KEYS[tag] == NULL || *value == '\0' ||
        (is_rating &&
         (strpbrk(value, "eE") != NULL || !parse_decimal(value, -DBL_MAX, DBL_MAX, &rating)))) {
        return;
    }
    text_printf(out, "%s[", TAG_KEYS[tag]);
    for (; *value != '\0'; value++) {
        const bool escapes = *value == '\\' && (value[1] == '\0' || properties_is_escape(value));
        text_append_bytes(out,
                          *value == '['   ? "("
                          : *value == ']' ? ")"
                          : escapes       ? "/"
                                          : value,
                          1);
    }
    text_append_char(out, ']');
}

/* Clocks are written in whole seconds, since NBoard takes the part before a dot for days. Rounding
 * down never gives a player time that it did not have. */
static RecordedClock in_whole_seconds(RecordedClock clock)
{
    return (RecordedClock){floor(clock.main_s), floor(clock.increment_s), floor(clock.grace_s)};
}

static void write_time(Text *out, double seconds)
{
    text_printf(out, "%02.0f:%02.0f", floor(seconds / 60), fmod(seconds, 60));
}

static void write_clock(Text *out, const char *key, RecordedClock clock)
{
    if (clock.main_s == 0) {
        return;
    }
    text_printf(out, "%s[", key);
    write_time(out, clock.main_s);
    text_append(out, clock.increment_s > 0 || clock.grace_s >= 0 ? "/" : "");
    if (clock.increment_s > 0) {
        write_time(out, clock.increment_s);
    }
    if (clock.grace_s >= 0) {
        text_append_char(out, '/');
        write_time(out, clock.grace_s);
    }
    text_append_char(out, ']');
}

static void write_clocks(Text *out, RecordedClock black, RecordedClock white)
{
    if (black.main_s != white.main_s || black.increment_s != white.increment_s ||
        black.grace_s != white.grace_s) {
        write_clock(out, "TB", black);
        write_clock(out, "TW", white);
    } else {
        write_clock(out, "TI", black);
    }
}

/* GGF has no win without a margin, so such a win counts as all the squares. */
static void write_result(Text *out, const Game *game)
{
    const Result result = game_result(game);
    if (result.kind == RESULT_UNKNOWN) {
        text_append(out, "RE[?]");
        return;
    }
    const double margin = result_has_margin(result)
                              ? result.black_margin
                              : copysign(rules_squares(&game->rules), result.black_margin);
    text_append(out, margin < 0 ? "RE[" : "RE[+");
    properties_append_number(out, margin);
    text_append(out, result.kind == RESULT_TIME       ? ":t]"
                     : result.kind == RESULT_RESIGNED ? ":r]"
                                                      : "]");
}

static void write_board(Text *out, int32_t size, const Position *start)
{
    text_printf(out, "BO[%d", size);
    for (int32_t square = 0; square < size * size; square++) {
        const bool black = set_has(&start->discs[COLOUR_BLACK], (Square)square);
        const bool white = set_has(&start->discs[COLOUR_WHITE], (Square)square);
        text_append(out, square % size == 0 ? " " : "");
        text_append_char(out, "-*O"[black + 2 * white]);
    }
    text_append(out, start->to_move == COLOUR_BLACK ? " *]" : " O]");
}

static void write_move(Text *out, int32_t size, const TreeNode *move)
{
    text_append(out, move->colour == COLOUR_BLACK ? "B[" : "W[");
    text_append(out, move->square == SQUARE_PASS ? "PA" : notation_square(size, move->square).text);
    text_append(out, move->scored || move->used_s >= 0 ? "/" : "");
    if (move->scored) {
        properties_append_number(out, move->score);
    }
    if (move->used_s >= 0) {
        text_append_char(out, '/');
        properties_append_number(out, move->used_s);
    }
    text_append_char(out, ']');
}

bool ggf_write(Text *out, const Game *game, Error *error)
{
    const Rules *const rules = &game->rules;
    const bool anti = rules->goal == GOAL_FEWEST;
    const Rules nearest = rules_preset(anti ? PRESET_ANTI : PRESET_STANDARD, rules->size);
    if (!rules_play_alike(rules, &nearest)) {
        return FAIL(error, "GGF holds only the standard and anti rules; SGF holds all");
    }
    text_append(out, "(;GM[Othello]");
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        write_tag(out, tag, game_tag(game, tag));
    }
    write_clocks(out, in_whole_seconds(game->clocks[COLOUR_BLACK]),
                 in_whole_seconds(game->clocks[COLOUR_WHITE]));
    text_printf(out, "TY[%d%s]", rules->size, anti ? "a" : "");
    write_result(out, game);
    write_board(out, rules->size, game_first_position(game));
    const Tree *const tree = &game->tree;
    for (NodeId id = tree_child(tree, TREE_ROOT); id != NODE_NONE; id = tree_child(tree, id)) {
        write_move(out, rules->size, tree_node(tree, id));
    }
    text_append(out, ";)\n");
    return true;
}
