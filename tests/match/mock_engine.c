/* mock_engine.c - an engine for testing matches: random legal moves, and faults to order.
 *
 * It speaks GTP on any size and rules, or NBoard if the first line says so. A move depends only on
 * the seed and the position, so a match between mocks is repeatable in any order of games.
 *
 *   --seed N       varies the moves
 *   --delay S      thinks for S seconds on every move
 *   --fault KIND   misbehaves when asked for a move, as FAULTS lists
 *   --after N      but only after N moves of its own
 *   --plain 1      is like older engines: 8x8 only, whole seconds, no extensions
 *   --clockless 1  lists no command for clocks
 *   --about FILE   gives a name, and the file's first line as its version; scores its moves
 *   --say TEXT     writes that to its standard error
 *   --log FILE     appends every line that it reads
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "base/random.h"
#include "match/settings.h"
#include "outflank/outflank.h"
#include "platform/thread.h"
#include "record/position_text.h"

enum { LINE_BYTES = 1024, CRASH_STATUS = 3 };

typedef struct {
    int64_t seed;
    double delay_s;
    const char *fault;
    int64_t moves_before_fault;
    bool plain;
    bool clockless;
    FILE *log;
    char version[LINE_BYTES]; /* Empty without --about. */
    Outflank *options;        /* Only keeps them. The next two follow it. */
    Rules rules;
    Columns columns;
    Position position;
} Mock;

/* What it writes in place of a move. "crash", "hang" and "endless" are acted out. */
static const struct {
    const char *name;
    const char *gtp;
    const char *nboard;
} FAULTS[] = {
    {"illegal", "= D4\n", "=== D4"},
    {"pass", "= pass\n", "=== PA"},
    {"garbled", "= Z99?\n", "=== oops"},
    {"noise", "Segment 7 is odd\n", "=== "},
    {"escape", "= \033[2J\xC2\x9BH\n", "=== \033[2J"},
    {"refuse", "? no\n", "=== no"},
    {"resign", "= resign\n", "=== resign"},
};

static bool has_option(const Mock *mock, const char *name, const char *value)
{
    return strcmp(outflank_get(mock->options, name), value) == 0;
}

static bool set_option(Mock *mock, const char *name, const char *value)
{
    const bool set = outflank_set(mock->options, name, value);
    mock->rules.size = outflank_size(mock->options);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        rules_set(&mock->rules, rule,
                  has_option(mock, rules_rule_name(rule), rules_value_name(rule, 1)));
    }
    mock->columns = has_option(mock, "columns", "skip-i") ? COLUMNS_SKIP_I : COLUMNS_CONSECUTIVE;
    return set;
}

static void start_game(Mock *mock, int32_t corners, Colour favoured)
{
    const MatchSettings settings = {
        .rules = mock->rules, .handicap_corners = corners, .handicap_colour = favoured};
    mock->position = settings_start(&settings);
}

/* Returns whether it has answered with a fault. */
static bool misbehave(Mock *mock, bool nboard)
{
    thread_sleep(mock->delay_s);
    if (mock->fault == NULL || mock->moves_before_fault-- > 0) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        if (strcmp(mock->fault, FAULTS[i].name) == 0) {
            return puts(nboard ? FAULTS[i].nboard : FAULTS[i].gtp) >= 0;
        }
    }
    while (strcmp(mock->fault, "endless") == 0 && puts("= and on") >= 0) {
    }
    while (strcmp(mock->fault, "hang") == 0) {
        thread_sleep(1);
    }
    _Exit(CRASH_STATUS);
}

static Square choose(const Mock *mock)
{
    MoveList legal;
    position_moves(&mock->rules, &mock->position, &legal);
    Random random = random_from_seed((uint64_t)mock->seed);
    for (int32_t i = 0; i < SQUARE_SET_WORDS; i++) {
        random = random_stream(random.state, mock->position.discs[COLOUR_BLACK].word[i]);
    }
    return legal.count > 0 ? legal.squares[random_below(&random, (uint32_t)legal.count)]
                           : SQUARE_PASS;
}

/* Gives `colour` the turn if the other side must pass. Takes lower case only, as Edax does. */
static bool give_turn(Mock *mock, const char *colour)
{
    position_play(&mock->rules, &mock->position, SQUARE_PASS);
    return strcmp(colour, notation_colour_name(mock->position.to_move)) == 0;
}

/* Refuses a pass, as GRhino does. */
static bool play(Mock *mock, const char *colour, const char *vertex)
{
    Square square = SQUARE_NONE;
    return give_turn(mock, colour) &&
           notation_parse_move(mock->rules.size, mock->columns, vertex, &square) &&
           square != SQUARE_PASS && position_play(&mock->rules, &mock->position, square);
}

static bool obey_extension(Mock *mock, const char *line, const char *name, const char *first,
                           const char *second)
{
    int32_t size = mock->rules.size;
    Colour colour = COLOUR_BLACK;
    if (strcmp(name, "setboard") == 0) {
        return position_text_read(line + strlen(name), &size, &mock->position, NULL);
    }
    if (strcmp(name, "handicap") == 0 && notation_parse_colour(second, &colour)) {
        start_game(mock, int_clamp(first[0] - '0', 0, HANDICAP_MAX), colour);
        return true;
    }
    return strcmp(name, "kata-time_settings") == 0 ||
           (strcmp(name, "set") == 0 && set_option(mock, first, second));
}

/* Carries out a command whose answer has no text. */
static bool obey(Mock *mock, const char *line, const char *name, const char *first,
                 const char *second)
{
    if (strcmp(name, "play") == 0) {
        return play(mock, first, second);
    }
    if (strcmp(name, "clear_board") == 0) {
        start_game(mock, 0, COLOUR_BLACK);
        return true;
    }
    if (strcmp(name, "boardsize") == 0) {
        return mock->plain ? strcmp(first, "8") == 0 : set_option(mock, "size", first);
    }
    if (strcmp(name, "time_settings") == 0 || strcmp(name, "time_left") == 0) {
        return !mock->plain || strchr(line, '.') == NULL;
    }
    return !mock->plain && obey_extension(mock, line, name, first, second);
}

static void answer_gtp(Mock *mock, const char *line)
{
    char name[32] = {0};
    char first[32] = {0};
    char second[32] = {0};
    (void)sscanf(line, "%31s %31s %31s", name, first, second);
    if (strcmp(name, "list_commands") == 0 && mock->clockless) {
        printf("= boardsize\nclear_board\nplay\ngenmove\n\n");
    } else if (strcmp(name, "list_commands") == 0) {
        printf("= boardsize\nclear_board\nplay\ngenmove\ntime_settings\ntime_left\n%s%s\n",
               mock->plain ? "" : "kata-time_settings\nset\nsetboard\nhandicap\n",
               mock->version[0] == '\0' ? "" : "name\nversion\nlast_search\n");
    } else if (strcmp(line, "name") == 0) {
        puts("= Mock\n");
    } else if (strcmp(line, "version") == 0) {
        printf("= %s\n\n", mock->version);
    } else if (strcmp(line, "last_search") == 0) {
        puts("= A1 -1.25 3 B2\n");
    } else if (strcmp(line, "set") == 0) {
        printf("= threads %s\n", outflank_get(mock->options, "threads"));
        printf("ponder %s\n\n", outflank_get(mock->options, "ponder"));
    } else if (strcmp(name, "genmove") != 0 || !give_turn(mock, first)) {
        puts(obey(mock, line, name, first, second) ? "=\n" : "? cannot do that\n");
    } else if (!misbehave(mock, false)) {
        const Square square = choose(mock);
        position_play(&mock->rules, &mock->position, square);
        printf("= %s\n\n", notation_vertex(mock->rules.size, mock->columns, square).text);
    }
}

/* Needs every pass to be sent, and crashes on an illegal move. */
static void answer_nboard(Mock *mock, const char *line)
{
    const char *board = strstr(line, "BO[8 ");
    char squares[80] = {0};
    int32_t size = BOARD_SIZE_STANDARD;
    Square square = SQUARE_PASS;
    if (board != NULL && sscanf(board, "BO[8 %79[^]]", squares) == 1) {
        position_text_read(squares, &size, &mock->position, NULL);
    } else if (strncmp(line, "move ", strlen("move ")) == 0) {
        notation_scan_square(size, COLUMNS_CONSECUTIVE, line + strlen("move "), &square);
        if (!position_play(&mock->rules, &mock->position, square)) {
            _Exit(CRASH_STATUS);
        }
    } else if (strncmp(line, "ping ", strlen("ping ")) == 0) {
        printf("pong %s\n", line + strlen("ping "));
    } else if (strcmp(line, "go") == 0 && !misbehave(mock, true)) {
        printf("status thinking\n=== %s/0.5/0.1\n",
               notation_vertex(size, COLUMNS_CONSECUTIVE, choose(mock)).text);
    }
}

static bool take_flag(Mock *mock, const char *flag, const char *value)
{
    if (strcmp(flag, "--fault") == 0) {
        mock->fault = value;
    } else if (strcmp(flag, "--clockless") == 0) {
        mock->clockless = true;
    } else if (strcmp(flag, "--plain") == 0) {
        mock->plain = true;
    } else if (strcmp(flag, "--log") == 0) {
        mock->log = fopen(value, "a");
        return mock->log != NULL;
    } else if (strcmp(flag, "--about") == 0) {
        FILE *const file = fopen(value, "r");
        return file != NULL && fgets(mock->version, LINE_BYTES, file) != NULL && fclose(file) == 0;
    } else if (strcmp(flag, "--say") == 0) {
        return fputs(value, stderr) >= 0;
    } else if (strcmp(flag, "--delay") == 0) {
        return parse_decimal(value, 0, 1e6, &mock->delay_s);
    } else if (strcmp(flag, "--after") == 0) {
        return parse_integer(value, 0, INT32_MAX, &mock->moves_before_fault);
    } else {
        return strcmp(flag, "--seed") == 0 && parse_integer(value, 0, INT64_MAX, &mock->seed);
    }
    return true;
}

int main(int argc, char *argv[])
{
    Mock mock = {.options = outflank_create()};
    set_option(&mock, "threads", "1");
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc || !take_flag(&mock, argv[i], argv[i + 1])) {
            (void)fprintf(stderr, "mock_engine: cannot use %s\n", argv[i]);
            _Exit(2);
        }
    }
    start_game(&mock, 0, COLOUR_BLACK);
    (void)fputs(mock.plain ? "A banner, as some engines print\n\n" : "", stdout);

    bool nboard = false;
    char line[LINE_BYTES];
    while (fgets(line, sizeof line, stdin) != NULL && strcmp(line, "quit\n") != 0) {
        if (mock.log != NULL) {
            (void)fputs(line, mock.log);
            (void)fflush(mock.log);
        }
        line[strcspn(line, "\r\n")] = '\0';
        nboard |= strcmp(line, "nboard 2") == 0;
        (nboard ? answer_nboard : answer_gtp)(&mock, line);
        (void)fflush(stdout);
    }
    outflank_destroy(mock.options);
    return 0;
}
