/* puzzles.c - `outflank puzzles`: endings with one right move, from games or made on the spot. */
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/checksum_set.h"
#include "base/random.h"
#include "cli/games.h"
#include "cli/subcommands.h"
#include "platform/job_pool.h"
#include "protocol/puzzle_text.h"
#include "text/json.h"

enum {
    NEW_COUNT_DEFAULT = 10,
    ALL_PUZZLES = 0,
    SLOTS_PER_THREAD = 4,
    /* After so many repeated puzzles in a row, a small board is taken to have no more. */
    REPEATS_MAX = 30,
};

/* One job: making a puzzle, or looking through a game. */
typedef struct {
    const Invocation *invocation;
    Outflank *_Atomic engine; /* Made when it is first needed. */
    const char *file;         /* NULL for a puzzle to be made. */
    int64_t game_number;
    bool failed;

    /* A game has at most one puzzle for each number of empty squares. */
    Text lines[OUTFLANK_PUZZLE_EMPTIES_MAX];
    uint64_t positions[OUTFLANK_PUZZLE_EMPTIES_MAX]; /* Their checksums. */
    int32_t count;
} Slot;

typedef struct {
    const Invocation *invocation;
    OutflankPuzzleRequest request;
    int64_t wanted; /* Or ALL_PUZZLES. */
    JobPool *pool;
    Slot *slots;
    uint32_t slot_count;
    bool bad_input;

    /* Kept by deliver(). The main thread reads only `over` before the pool is drained. */
    ChecksumSet seen;
    int64_t written;
    int32_t repeats;
    bool failed;
    atomic_bool over;
} Collector;

/* ---- Writing a puzzle ---- */

static void write_json(const Slot *slot, const OutflankPuzzle *puzzle, Text *out)
{
    json_begin_line(out, "puzzle");
    puzzle_json(out, slot->engine, puzzle);
    if (slot->file != NULL) {
        json_string(out, "file", slot->file);
        json_integer(out, "game", slot->game_number);
        json_string(out, "black", outflank_tag(slot->engine, OUTFLANK_TAG_BLACK));
        json_string(out, "white", outflank_tag(slot->engine, OUTFLANK_TAG_WHITE));
        puzzle_json_history(out, slot->engine, puzzle);
    }
    json_end_line(out);
}

static void write_obf(const Slot *slot, const OutflankPuzzle *puzzle, Text *out)
{
    text_printf(out, "%s;", puzzle->position);
    for (int32_t i = 0; i < puzzle->line_count; i++) {
        const OutflankLine *const line = &puzzle->lines[i];
        text_printf(out, " %s:%s;", outflank_move_name(slot->engine, line->moves[0]).text,
                    notation_score(line->score, true).text);
    }
    if (slot->file != NULL && puzzle->was_played) {
        text_printf(out, " %% move %" PRId32 " of game %" PRId64 " was %s", puzzle->ply,
                    slot->game_number, outflank_move_name(slot->engine, puzzle->played).text);
    }
    text_append_char(out, '\n');
}

static void keep(const OutflankPuzzle *puzzle, void *context)
{
    Slot *const slot = context;
    Text *const line = &slot->lines[slot->count];
    text_clear(line);
    (invocation_wants_json(slot->invocation) ? write_json : write_obf)(slot, puzzle, line);
    slot->positions[slot->count++] =
        checksum_add(CHECKSUM_START, puzzle->position, strlen(puzzle->position));
}

/* ---- The jobs ---- */

/* With --player, only that player's own mistakes are wanted. */
static void choose_mistakes(const Slot *slot, OutflankPuzzleRequest *request)
{
    const char *const player = invocation_flag(slot->invocation, "player");
    const char *const as = invocation_flag(slot->invocation, "as");
    request->only_missed = player != NULL;
    for (OutflankColour colour = OUTFLANK_BLACK; player != NULL && colour <= OUTFLANK_WHITE;
         colour++) {
        Colour wanted = (Colour)colour;
        request->skips[colour] =
            !outflank_player_is(slot->engine, colour, player) ||
            (as != NULL && notation_parse_colour(as, &wanted) && wanted != (Colour)colour);
    }
}

static void run_job(uint64_t job, uint32_t worker, void *context)
{
    (void)worker;
    const Collector *const collector = context;
    Slot *const slot = &collector->slots[job % collector->slot_count];
    OutflankPuzzleRequest request = collector->request;
    request.found = keep;
    request.context = slot;
    slot->count = 0;
    if (slot->file != NULL) {
        choose_mistakes(slot, &request);
        slot->failed = !outflank_find_puzzles(slot->engine, &request);
        return;
    }
    OutflankPuzzle puzzle;
    slot->failed = !outflank_make_puzzle(slot->engine, &request, &puzzle);
    if (!slot->failed) {
        keep(&puzzle, slot);
    }
}

static void end_jobs(Collector *collector)
{
    atomic_store(&collector->over, true);
    for (uint32_t i = 0; i < collector->slot_count; i++) {
        Outflank *const engine = collector->slots[i].engine;
        if (engine != NULL) {
            outflank_stop(engine);
        }
    }
}

static void deliver(uint64_t job, void *context)
{
    Collector *const collector = context;
    Slot *const slot = &collector->slots[job % collector->slot_count];
    if (slot->failed && !collector->over) {
        (void)invocation_bad_input(collector->invocation, 0, outflank_error(slot->engine));
        collector->failed = true;
        end_jobs(collector);
    }
    for (int32_t i = 0; i < slot->count && !collector->over; i++) {
        bool seen = false;
        if (!checksum_set_add(&collector->seen, slot->positions[i], &seen)) {
            (void)invocation_bad_input(collector->invocation, 0, "out of memory");
            collector->failed = true;
        } else if (seen) {
            collector->repeats += slot->file == NULL;
        } else {
            collector->failed = !invocation_print(collector->invocation, &slot->lines[i]);
            collector->written++;
            collector->repeats = 0;
        }
        if (collector->failed || collector->written == collector->wanted ||
            collector->repeats == REPEATS_MAX) {
            end_jobs(collector);
        }
    }
}

static bool set_number(Outflank *engine, const char *option, int64_t number)
{
    char text[24];
    (void)snprintf(text, sizeof text, "%" PRId64, number);
    return outflank_set(engine, option, text);
}

static void give_up(Collector *collector, const char *message)
{
    job_pool_drain(collector->pool);
    if (message != NULL) {
        (void)invocation_bad_input(collector->invocation, 0, message);
    }
    collector->failed = true;
    end_jobs(collector);
}

/* Returns the slot of the next job, or NULL after reporting a failure. */
static Slot *next_slot(Collector *collector)
{
    const Invocation *const invocation = collector->invocation;
    Slot *const slot = &collector->slots[job_pool_next(collector->pool) % collector->slot_count];
    if (slot->engine == NULL) {
        Outflank *const engine = invocation_engine(invocation);
        if (engine == NULL) {
            give_up(collector, NULL);
            return NULL;
        }
        const uint32_t share_mib = invocation->hash_mib / collector->slot_count;
        (void)set_number(engine, "hash", share_mib > 1 ? share_mib : 1);
        (void)outflank_set(engine, "columns", "consecutive");
        slot->invocation = invocation;
        slot->engine = engine;
    }
    return slot;
}

/* Each job has a seed of its own, so the puzzles do not depend on the number of threads. */
static void make_puzzles(Collector *collector, Outflank *engine)
{
    int64_t seed = 0;
    (void)parse_integer(outflank_get(engine, "seed"), INT64_MIN, INT64_MAX, &seed);
    Random seeds = random_from_seed((uint64_t)seed);
    for (Slot *slot; !collector->over && (slot = next_slot(collector)) != NULL;) {
        (void)set_number(slot->engine, "seed", (int64_t)(random_next(&seeds) >> 1));
        job_pool_add(collector->pool);
    }
}

static void add_game(Collector *collector, const Outflank *game, const char *file, int64_t number)
{
    Slot *const slot = next_slot(collector);
    if (slot != NULL && !outflank_copy_game(slot->engine, game)) {
        give_up(collector, outflank_error(slot->engine));
    } else if (slot != NULL) {
        slot->file = file;
        slot->game_number = number;
        job_pool_add(collector->pool);
    }
}

/* OBF states no rules, so scores under other rules than the options' would mislead. */
static bool can_be_written(const Collector *collector, const OutflankGames *games, Outflank *engine)
{
    if (invocation_wants_json(collector->invocation) || outflank_write(engine, "obf") != NULL) {
        return true;
    }
    outflank_games_locate_error(games, engine);
    return false;
}

static void search_file(Collector *collector, Outflank *engine, OutflankFilter *filter,
                        const char *file)
{
    const Invocation *const invocation = collector->invocation;
    OutflankGames *const games = games_open_operand(invocation, engine, file);
    collector->bad_input = collector->bad_input || games == NULL;
    for (OutflankRead read;
         games != NULL && !collector->over &&
         (read = outflank_games_next_matching(games, engine, filter)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_GAME && can_be_written(collector, games, engine)) {
            add_game(collector, engine, file, outflank_games_number(games));
            continue;
        }
        job_pool_drain(collector->pool);
        if (!collector->over) {
            (void)games_report_bad(invocation, games, engine);
            collector->bad_input = true;
        }
    }
    outflank_games_close(games);
    job_pool_drain(collector->pool);
}

static void report_shortfall(const Collector *collector)
{
    const Invocation *const invocation = collector->invocation;
    const bool has_player = invocation_flag(invocation, "player") != NULL;
    Text message = {0};
    text_append(&message, invocation->operand_count > 0 ? "the games have " : "this board gave ");
    if (collector->written == 0) {
        text_append(&message, "no puzzle");
    } else {
        text_printf(&message, "only %" PRId64 " of the %" PRId64 " puzzles", collector->written,
                    collector->wanted);
    }
    text_printf(&message, "%s: try %sa wider range of --empties",
                has_player ? " that the player got wrong" : "",
                invocation->operand_count > 0 ? "more games, or " : "");
    (void)invocation_bad_input(invocation, 0, text_string(&message));
    text_release(&message);
}

static bool collect(Collector *collector, Outflank *engine, OutflankFilter *filter)
{
    const Invocation *const invocation = collector->invocation;
    if (invocation->operand_count == 0) {
        make_puzzles(collector, engine);
        job_pool_drain(collector->pool);
    }
    for (int32_t i = 0; i < invocation->operand_count && !collector->over; i++) {
        search_file(collector, engine, filter, invocation->operands[i]);
    }
    if (collector->failed || !games_report_filter(invocation, filter)) {
        return false;
    }
    const bool filled = collector->written > 0 && collector->written >= collector->wanted;
    if (!filled && job_pool_next(collector->pool) > 0) {
        report_shortfall(collector);
    }
    return filled && !collector->bad_input;
}

/* ---- The command ---- */

static bool read_flags(Collector *collector)
{
    const Invocation *const invocation = collector->invocation;
    const char *const empties = invocation_flag(invocation, "empties");
    Error error;
    if (empties != NULL &&
        !puzzle_parse_empties(empties, OUTFLANK_PUZZLE_EMPTIES_MIN, OUTFLANK_PUZZLE_EMPTIES_MAX,
                              &collector->request.empties_min, &collector->request.empties_max,
                              &error)) {
        (void)invocation_misuse(invocation, "--empties %s", error.message);
        return false;
    }
    if (invocation->operand_count > 0
            ? !invocation_check_unused(invocation, "puzzles GAME", "seed")
            : !invocation_check_unused(invocation, "puzzles without a GAME", "encoding")) {
        return false;
    }
    if (invocation->operand_count == 0 && games_first_filter(invocation) != NULL) {
        (void)invocation_misuse(invocation, "--%s needs a file of games",
                                games_first_filter(invocation));
        return false;
    }
    collector->wanted = invocation->operand_count > 0 ? ALL_PUZZLES : NEW_COUNT_DEFAULT;
    return invocation_integer(invocation, "count", 1, INT32_MAX, &collector->wanted);
}

static void release(Collector *collector)
{
    job_pool_destroy(collector->pool);
    for (uint32_t i = 0; collector->slots != NULL && i < collector->slot_count; i++) {
        Slot *const slot = &collector->slots[i];
        outflank_destroy(slot->engine);
        for (size_t j = 0; j < COUNT_OF(slot->lines); j++) {
            text_release(&slot->lines[j]);
        }
    }
    free(collector->slots);
    checksum_set_release(&collector->seen);
}

static ExitStatus run(const Invocation *invocation)
{
    Collector collector = {.invocation = invocation,
                           .slot_count = invocation->threads * SLOTS_PER_THREAD};
    OutflankFilter *const filter =
        read_flags(&collector) ? games_create_filter(invocation, NULL) : NULL;
    if (filter == NULL) {
        return STATUS_WRONG_USAGE;
    }
    Outflank *const engine = invocation_engine(invocation);
    collector.slots = calloc(collector.slot_count, sizeof *collector.slots);
    collector.pool = job_pool_create(&(JobPlan){.workers = invocation->threads,
                                                .window = collector.slot_count,
                                                .run = run_job,
                                                .deliver = deliver,
                                                .context = &collector});
    ExitStatus status = STATUS_BAD_INPUT;
    if (collector.slots == NULL || collector.pool == NULL) {
        (void)invocation_bad_input(invocation, 0, "out of memory");
    } else if (engine != NULL && collect(&collector, engine, filter)) {
        status = STATUS_DONE;
    }
    release(&collector);
    outflank_destroy(engine);
    outflank_filter_destroy(filter);
    return status;
}

static const Flag FLAGS[] = {
    {"empties", "A[-B]", "Empty squares, 2 to 30; by default 12, or up to 16 in games"},
    {"count", "N", "How many; by default 10, or all that the games have"},
    GAMES_NUMBER_FLAG,
    GAMES_FILTER_FLAGS,
    {"json", NULL, "Write one JSON object a puzzle"},
    {0},
};

const Subcommand SUBCOMMAND_PUZZLES = {
    .name = "puzzles",
    .operands = "[GAME...]",
    .summary = "Find or make endings with one right move",
    .details = "In a puzzle exactly one move wins, or none wins and exactly one draws. Each is\n"
               "written as a line of OBF, with every move's exact score. They come from the games\n"
               "in order, and with --player are those which that player got wrong. Without games\n"
               "Outflank plays its own, and --seed repeats them.\n",
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_ALL_OPTIONS,
    .refused = "depth nodes move-time overhead handicap skill variety ponder columns log book "
               "learn repertoire games",
    .run = run,
};
