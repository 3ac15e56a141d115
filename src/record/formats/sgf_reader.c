/* sgf_reader.c - reads SGF. */
#include "record/formats/sgf.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/parse.h"
#include "record/marks.h"
#include "record/properties.h"
#include "record/rules_text.h"
#include "record/transcript.h"

const char *const SGF_TAG_KEYS[TAG_COUNT] = {
    [TAG_BLACK] = "PB", [TAG_WHITE] = "PW", [TAG_BLACK_RATING] = "BR", [TAG_WHITE_RATING] = "WR",
    [TAG_EVENT] = "EV", [TAG_PLACE] = "PC", [TAG_DATE] = "DT",         [TAG_COMMENT] = "GC",
};

/* What a node says about its move. A node's properties come in any order, so this waits for its
 * end.
 */
typedef struct {
    Text comment;
    Mark mark;
    bool scored;
    double black_score;
    double left_s[COLOUR_COUNT];
} Notes;

typedef struct {
    Game *game;
    Position set_up;
    bool has_discs;
    bool has_turn;
    bool begun;     /* The start is settled. */
    bool has_rules; /* RU was given. */
    bool past_main; /* The main line has ended, so this is a variation. */
    Notes notes;
    Variations variations;
} Reading;

typedef bool PropertyReader(Reading *reading, const Properties *property, Error *error);

/* Reads SZ[8] or SZ[8:8]. */
static bool read_size(const char *text, Rules *rules, Error *error)
{
    char width[8] = {0};
    const size_t length = strcspn(text, ":");
    int64_t size = 0;
    memcpy(width, text, length < sizeof width ? length : 0);
    if (!parse_integer(width, 0, INT32_MAX, &size) || !rules_size_is_valid(size) ||
        (text[length] == ':' && strcmp(width, text + length + 1) != 0)) {
        return FAIL(error, "SZ[%.12s]: the board must be square, of even size from 4 to 24", text);
    }
    rules->size = (int32_t)size;
    return true;
}

/* The properties that give the others their meaning may stand after them. */
static bool read_rules(Reading *reading, const Properties *property, Error *error)
{
    const char *const text = text_string(&property->folded);
    if (properties_key_is(property, "GM") && strcmp(text, "2") != 0) {
        return FAIL(error, "GM[%.12s] is not Othello, which is GM[2]", text);
    }
    if (properties_key_is(property, "SZ")) {
        return read_size(text, &reading->game->rules, error);
    }
    /* PlayStrategy has no RU, and names this variant only in the event. */
    if (properties_key_is(property, "EV") && !reading->has_rules &&
        strstr(text, "antiothello") != NULL) {
        reading->game->rules.goal = GOAL_FEWEST;
    }
    if (!properties_key_is(property, "RU")) {
        return true;
    }
    reading->has_rules = true;
    reading->game->xot = rules_text_is_xot(text);
    return rules_text_read(text, &reading->game->rules, error) || FAIL_IN(error, "RU");
}

/* Returns the bytes used by a square in either spelling, or 0. */
static size_t scan_point(const char *text, int32_t size, Square *out)
{
    if (text[0] < 'a' || text[0] >= 'a' + size || text[1] < 'a' || text[1] >= 'a' + size) {
        return notation_scan_square(size, COLUMNS_CONSECUTIVE, text, out);
    }
    *out = square_at(size, text[0] - 'a', text[1] - 'a');
    return 2;
}

/* AB, AW and AE name a square, or a rectangle by two corners. */
static bool read_set_up(Reading *reading, const Properties *property, Error *error)
{
    const int32_t size = reading->game->rules.size;
    const char *const text = text_string(&property->folded);
    if (reading->begun) {
        return FAIL(error, "%s sets up discs after the first move", property->key);
    }
    Square first = 0;
    size_t length = scan_point(text, size, &first);
    Square last = first;
    if (length != 0 && text[length] == ':') {
        const size_t more = scan_point(text + length + 1, size, &last);
        length = more == 0 ? 0 : length + 1 + more;
    }
    if (length == 0 || text[length] != '\0' || first > last || first % size > last % size) {
        return FAIL(error, "%s[%.12s] is not on the board", property->key, text);
    }
    for (int32_t row = first / size; row <= last / size; row++) {
        for (int32_t column = first % size; column <= last % size; column++) {
            const Square square = square_at(size, column, row);
            set_remove(&reading->set_up.discs[COLOUR_BLACK], square);
            set_remove(&reading->set_up.discs[COLOUR_WHITE], square);
            if (property->key[1] != 'E') {
                const Colour colour = property->key[1] == 'B' ? COLOUR_BLACK : COLOUR_WHITE;
                set_add(&reading->set_up.discs[colour], square);
            }
        }
    }
    reading->has_discs = true;
    return true;
}

static bool read_turn(Reading *reading, const Properties *property, Error *error)
{
    const char *const text = text_string(&property->folded);
    reading->has_turn = true;
    return notation_parse_colour(text, &reading->set_up.to_move) ||
           FAIL(error, "PL[%.12s] is not B or W", text);
}

/* Without PL, whoever moves first was to move. */
static void begin(Reading *reading, Colour first)
{
    Position start = reading->has_discs ? reading->set_up : *game_first_position(reading->game);
    start.to_move = reading->has_turn ? reading->set_up.to_move : first;
    if (!reading->begun && (reading->has_discs || start.to_move != COLOUR_BLACK)) {
        record_set_up(reading->game, &start);
    }
    reading->begun = true;
}

/* "PA" and Go's "tt" are passes, though on a large board they are squares too. */
static bool is_pass(const Game *game, Colour colour, const char *text)
{
    Square square = 0;
    return (strcmp(text, "pa") == 0 || strcmp(text, "tt") == 0 || *text == '\0') &&
           (scan_point(text, game->rules.size, &square) == 0 ||
            !position_can_move(&game->rules, game_position(game), colour));
}

static bool read_move(Reading *reading, const Properties *property, Error *error)
{
    Game *const game = reading->game;
    const char *const text = text_string(&property->folded);
    const Colour colour = *property->key == 'B' ? COLOUR_BLACK : COLOUR_WHITE;
    begin(reading, colour);

    Square square = SQUARE_PASS;
    if (!is_pass(game, colour, text) &&
        (scan_point(text, game->rules.size, &square) != property->folded.length) &&
        !transcript_parse_move(text, game->rules.size, &square, error)) {
        return FAIL_IN(error, "move %d", game_move_count(game) + 1);
    }
    reading->variations.fresh = false;
    return record_play_as(game, colour, square, error);
}

/* Reads the number that starts `text`, and returns what follows it; NULL if there is none. */
static const char *scan_seconds(const char *text, double *out)
{
    char number[32] = {0};
    const size_t length = strcspn(text, " ");
    memcpy(number, text, length < sizeof number ? length : 0);
    return parse_decimal(number, 0, SECONDS_MAX, out) ? text + length : NULL;
}

/* Reads TM[300] and OT[5 fischer], or PlayStrategy's TM[5+3], which is minutes plus seconds. A
 * clock in other words is not kept. */
static void read_time_control(RecordedClock *clock, const Properties *property)
{
    enum { MINUTE_S = 60 };
    const char *const text = text_string(&property->folded);
    double seconds = 0;
    const char *const rest = scan_seconds(text, &seconds);
    if (properties_key_is(property, "OT")) {
        if (rest != NULL && strcmp(rest, " fischer") == 0) {
            clock->increment_s = seconds;
        }
    } else if (rest != NULL) {
        clock->main_s = seconds;
    } else if (strchr(text, '+') != NULL) {
        *clock = record_parse_clock(text);
        clock->main_s = fmin(clock->main_s * MINUTE_S, SECONDS_MAX);
    }
}

/* Reads C, V, a mark, and BL or WL. Before the first move those two give the main time. */
static void read_note(Reading *reading, const Properties *property)
{
    Notes *const notes = &reading->notes;
    const char *const text = text_string(&property->folded);
    if (properties_key_is(property, "C")) {
        text_printf(&notes->comment, "%s%s", notes->comment.length > 0 ? "\n" : "",
                    text_string(&property->value));
    } else if (properties_key_is(property, "V")) {
        notes->scored =
            parse_decimal(text, -RECORD_SCORE_MAX, RECORD_SCORE_MAX, &notes->black_score);
    } else if (properties_key_is(property, "BL") || properties_key_is(property, "WL")) {
        (void)scan_seconds(text,
                           &notes->left_s[*property->key == 'B' ? COLOUR_BLACK : COLOUR_WHITE]);
    } else if (notes->mark == MARK_NONE) {
        notes->mark = marks_from_sgf(property->key, text);
    }
}

static void clear_notes(Notes *notes)
{
    text_clear(&notes->comment);
    *notes = (Notes){.comment = notes->comment, .left_s = {SECONDS_UNKNOWN, SECONDS_UNKNOWN}};
}

/* Gives the notes to the last move, or to the game if there is none. */
static void keep_notes(Reading *reading)
{
    Game *const game = reading->game;
    Notes *const notes = &reading->notes;
    TreeNode *const move = record_last_move(game);
    if (notes->comment.length > 0) {
        record_add_comment(game, text_string(&notes->comment));
    }
    game->tags[TAG_COMMENT].failed = game->tags[TAG_COMMENT].failed || notes->comment.failed;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        if (notes->left_s[colour] < 0) {
            continue;
        }
        if (move == NULL) {
            game->clocks[colour].main_s = notes->left_s[colour];
        } else if (move->colour == colour) {
            move->left_s = notes->left_s[colour];
        }
    }
    if (notes->mark != MARK_NONE && move != NULL) {
        move->mark = notes->mark;
    }
    if (notes->scored && move != NULL) {
        move->scored = true;
        move->score = game_score_for(move->colour, notes->black_score);
    }
    clear_notes(notes);
}

/* Only the main line speaks for the game as a whole. */
static void read_game_info(Game *game, const Properties *property)
{
    if (properties_key_is(property, "RE")) {
        game->stated = result_parse(text_string(&property->folded));
    } else if (properties_key_is(property, "TM") || properties_key_is(property, "OT")) {
        read_time_control(&game->clocks[COLOUR_BLACK], property);
        read_time_control(&game->clocks[COLOUR_WHITE], property);
    }
    properties_read_tag(property, SGF_TAG_KEYS, game);
}

static bool read_play(Reading *reading, const Properties *property, Error *error)
{
    static const struct {
        const char *key;
        PropertyReader *read;
    } READERS[] = {
        {"B", read_move},    {"W", read_move},    {"AB", read_set_up},
        {"AW", read_set_up}, {"AE", read_set_up}, {"PL", read_turn},
    };
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (properties_key_is(property, READERS[i].key)) {
            return READERS[i].read(reading, property, error);
        }
    }
    read_note(reading, property);
    if (!reading->past_main) {
        read_game_info(reading->game, property);
    }
    return true;
}

static bool read_all_rules(Reading *reading, const char *text, Error *error)
{
    Properties properties = properties_start(text);
    ReadStatus status;
    do {
        status = properties_next(&properties, error);
    } while (status == READ_OK && read_rules(reading, &properties, error));
    properties_release(&properties);
    return status == READ_END;
}

/* Takes a "(", ";" or ")". What a variation says before its first move is about that move. */
static bool read_mark(Reading *reading, char mark, Error *error)
{
    Variations *const variations = &reading->variations;
    if (variations_skipping(variations)) {
        clear_notes(&reading->notes);
    } else if (mark == ')' || !variations->fresh || variations->depth <= 1) {
        keep_notes(reading);
    }
    if (mark == ')') {
        begin(reading, COLOUR_BLACK);
        reading->past_main = true;
        variations_close(variations);
    }
    return mark != '(' || variations_open(variations, error);
}

/* A fault in a variation costs the rest of that variation. */
static bool read_tree(Reading *reading, Properties *properties, Error *error)
{
    Variations *const variations = &reading->variations;
    do {
        const char mark = properties_take_mark(properties);
        if (mark != '\0') {
            if ((mark != ')' || variations->depth > 0) && !read_mark(reading, mark, error)) {
                return false;
            }
            continue;
        }
        const ReadStatus status = properties_next(properties, error);
        const bool skipping = variations_skipping(variations);
        if (status == READ_END) {
            break;
        }
        if (status == READ_OK && (skipping || read_play(reading, properties, error))) {
            continue;
        }
        if (!reading->past_main || (!skipping && !variations_give_up(variations, error))) {
            return false;
        }
        if (status == READ_BAD && *properties->next != '\0') {
            /* This is not SGF, so look for the next thing that is. */
            properties->next += *properties->next == '[';
            properties->next += strcspn(properties->next, "(;)[");
        }
    } while (variations->depth > 0);
    return true;
}

bool sgf_read(const char *text, const Rules *assumed, Game *game, Error *error)
{
    Reading reading = {.game = game, .variations.game = game};
    clear_notes(&reading.notes);
    record_reset(game, assumed);
    game->rules.size = BOARD_SIZE_STANDARD;
    if (!read_all_rules(&reading, text, error)) {
        return false;
    }
    record_set_rules(game, &game->rules);

    Properties properties = properties_start(text);
    const bool read = read_tree(&reading, &properties, error);
    properties_release(&properties);
    text_release(&reading.notes.comment);
    game_goto(game, tree_main_end(&game->tree));
    return read && record_finish(game, error);
}
