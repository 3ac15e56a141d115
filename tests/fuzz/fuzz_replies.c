/* fuzz_replies.c - what the engines of a match say. Whatever it is, the game must leave a line that
 * the results file can hold. This file stands in for platform/process.h, so nothing is started.
 */
#include "base/utf8.h"
#include "fuzz/fuzz.h"
#include "match/game_line.h"
#include "match/results.h"
#include "match/settings_line.h"

/* Both engines take their lines from the one input, in the order that they are asked. */
struct Process {
    const uint8_t *next;
    size_t left;
};
static Process script;

Process *process_start(const ProcessPlan *plan, Error *error)
{
    (void)plan;
    (void)error;
    return &script;
}

bool process_write(Process *process, const char *bytes, size_t length, double seconds,
                   size_t *count)
{
    (void)process;
    (void)bytes;
    (void)seconds;
    *count = length;
    return true;
}

bool process_read(Process *process, char *bytes, size_t capacity, double seconds, size_t *count)
{
    (void)seconds;
    for (*count = 0; *count < capacity && process->left > 0;) {
        process->left--;
        bytes[*count] = (char)*process->next++;
        if (bytes[(*count)++] == '\n') {
            break;
        }
    }
    return *count > 0;
}

bool process_read_errors(Process *process, char *bytes, size_t capacity, double seconds,
                         size_t *count)
{
    return process_read(process, bytes, capacity, seconds, count);
}

FILE *process_open_program(const ProcessPlan *plan)
{
    (void)plan;
    return NULL;
}

void process_end(Process *process, double grace_s, Error *fate)
{
    (void)process;
    (void)grace_s;
    error_set(fate, "fell silent");
}

static void require_recordable(const MatchSettings *settings, const Player players[],
                               const PlayedGame *game)
{
    const Identity identities[SIDE_COUNT] = {players[0].identity, players[1].identity};
    Text text = {0};
    settings_line_append(&text, settings, 0, identities);
    game_line_append(&text, settings, game);
    REQUIRE(utf8_is_valid(text_string(&text)));
    FILE *const file = fuzz_file(text.bytes, text.length);
    Results results = {0};
    uint64_t line = 0;
    Error error;
    REQUIRE(results_read(&results, file, &line, &error));
    REQUIRE(line == 2 && scoreboard_has(&results.board, game->outcome.game));
    const Identity recorded = settings_line_identity(results.settings.root, 0);
    REQUIRE(!identity_conflicts(&recorded, &identities[0]));
    results_release(&results);
    (void)fclose(file);
    text_release(&text);
}

static void play(const char *command, int32_t size)
{
    static const atomic_bool never = false;
    static PlayedGame game;
    const Entrant entrants[SIDE_COUNT] = {
        {.command = command, .time = {.timing = TIMING_INCREMENT, .main_s = 99.5}},
        {.command = command}};
    const MatchSettings settings = {.schedule = {.engines = SIDE_COUNT},
                                    .entrants = entrants,
                                    .sprt = sprt_default(),
                                    .rules = rules_preset(PRESET_STANDARD, size),
                                    .games = 2,
                                    .shard = {0, 1},
                                    .patience_s = 99};
    Player players[SIDE_COUNT];
    Error error;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        REQUIRE(player_init(&players[side], &settings, side, &never, NULL, &error));
    }
    for (uint32_t number = 0; number < settings.games; number++) {
        game = (PlayedGame){.outcome.game = number, .opening.start = settings_start(&settings)};
        if (!referee_play(players, NULL, &game, &error)) {
            break;
        }
        require_recordable(&settings, players, &game);
    }
    player_release(&players[SIDE_FIRST]);
    player_release(&players[SIDE_SECOND]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    script = (Process){data, size};
    play("engine", BOARD_SIZE_MIN); /* So that a short input can finish a game. */
    script = (Process){data, size};
    play("nboard:1:engine", BOARD_SIZE_STANDARD);
    return 0;
}
