/* convert.c - `outflank convert`: games from any known format into one. */
#include <inttypes.h>

#include "cli/games.h"
#include "cli/subcommands.h"
#include "record/game_writer.h"

enum { LAST_POSITION = -1, OUTPUT_BATCH_BYTES = 1 << 15 };

typedef struct {
    const Invocation *invocation;
    Outflank *engine;
    const char *format;
    const char *first_move; /* From --orient; NULL keeps each game's orientation. */
    OutflankFilter *filter;
    int64_t empties;
    bool every;
    Text out;
    uint64_t too_short; /* Games that never had that many empty squares. */
    bool failed;
    bool output_lost;
} Conversion;

static void flush(Conversion *conversion)
{
    conversion->output_lost =
        conversion->output_lost || !invocation_print(conversion->invocation, &conversion->out);
}

static void report(Conversion *conversion, const OutflankGames *games)
{
    flush(conversion);
    (void)games_report_bad(conversion->invocation, games, conversion->engine);
    conversion->failed = true;
}

static bool orient(Outflank *engine, const char *first_move)
{
    OutflankMove first = OUTFLANK_PASS;
    return first_move == NULL || outflank_history_length(engine) == 0 ||
           (outflank_parse_move(engine, first_move, &first) && outflank_orient(engine, first));
}

static void append_every_position(Text *out, Outflank *engine)
{
    for (int32_t index = 0; index <= outflank_history_length(engine); index++) {
        const char *const position = outflank_position_before(engine, index);
        if (position != NULL) {
            text_append(out, position);
            text_append(out, ";\n");
        }
    }
}

static void convert_game(Conversion *conversion, const OutflankGames *games)
{
    Outflank *const engine = conversion->engine;
    (void)invocation_warn(conversion->invocation, engine);
    const bool oriented = orient(engine, conversion->first_move);
    if (oriented && conversion->empties != LAST_POSITION &&
        !games_rewind(engine, (int32_t)conversion->empties)) {
        conversion->too_short++;
    }
    const char *const text = oriented ? outflank_write(engine, conversion->format) : NULL;
    if (text == NULL) {
        outflank_games_locate_error(games, engine);
        report(conversion, games);
        return;
    }
    if (conversion->every) {
        append_every_position(&conversion->out, engine);
    } else {
        text_append(&conversion->out, text);
    }
    if (conversion->out.length >= OUTPUT_BATCH_BYTES || conversion->out.failed) {
        flush(conversion);
    }
}

static void convert_collection(Conversion *conversion, OutflankGames *games)
{
    Outflank *const engine = conversion->engine;
    for (OutflankRead read; !conversion->output_lost &&
                            (read = outflank_games_next_matching(
                                 games, engine, conversion->filter)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_GAME) {
            convert_game(conversion, games);
        } else {
            report(conversion, games);
        }
    }
    flush(conversion);
}

static void convert_operands(Conversion *conversion)
{
    const Invocation *const invocation = conversion->invocation;
    for (int32_t i = 0; i < invocation->operand_count && !conversion->output_lost; i++) {
        OutflankGames *const games =
            games_open_operand(invocation, conversion->engine, invocation->operands[i]);
        if (games == NULL) {
            conversion->failed = true;
        } else {
            convert_collection(conversion, games);
        }
        outflank_games_close(games);
    }
    if (!games_report_filter(invocation, conversion->filter)) {
        conversion->failed = true;
    }
    if (conversion->too_short > 0) {
        (void)fprintf(invocation->streams.err,
                      "outflank: games never at %" PRId64 " empty squares, written at their last "
                      "position: %" PRIu64 "\n",
                      conversion->empties, conversion->too_short);
    }
}

/* Each game has its own size and start, so a first move on any board is accepted. */
static bool is_a_first_move(const char *name)
{
    for (int32_t size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        Rules rules = rules_preset(PRESET_STANDARD, size);
        for (rules.start = START_STANDARD; rules.start <= START_MIRRORED; rules.start++) {
            Position start = position_start(&rules);
            Square square = SQUARE_NONE;
            if (notation_parse_move(size, COLUMNS_CONSECUTIVE, name, &square) &&
                position_play(&rules, &start, square)) {
                return true;
            }
        }
    }
    return false;
}

static ExitStatus read_flags(Conversion *conversion)
{
    const Invocation *const invocation = conversion->invocation;
    Format format = FORMAT_SGF;
    if (conversion->format == NULL || !format_from_name(conversion->format, &format)) {
        return invocation_misuse(invocation, "--to must be transcript, sgf, ggf, pgn or obf");
    }
    if (!invocation_integer(invocation, "empties", 0, BOARD_SQUARES_MAX, &conversion->empties)) {
        return STATUS_WRONG_USAGE;
    }
    if (conversion->empties != LAST_POSITION && format != FORMAT_OBF) {
        return invocation_misuse(invocation, "--empties goes only with --to obf");
    }
    if (conversion->every && (format != FORMAT_OBF || conversion->empties != LAST_POSITION)) {
        return invocation_misuse(invocation, "--every goes only with --to obf, and no --empties");
    }
    if (conversion->first_move != NULL && !is_a_first_move(conversion->first_move)) {
        return invocation_misuse(invocation,
                                 "--orient must be a first move such as f5, not '%.40s'",
                                 conversion->first_move);
    }
    conversion->filter = games_create_filter(invocation, NULL);
    return conversion->filter != NULL ? STATUS_DONE : STATUS_WRONG_USAGE;
}

static ExitStatus run_convert(const Invocation *invocation)
{
    Conversion conversion = {.invocation = invocation,
                             .format = invocation_flag(invocation, "to"),
                             .first_move = invocation_flag(invocation, "orient"),
                             .empties = LAST_POSITION,
                             .every = invocation_flag(invocation, "every") != NULL};
    if (read_flags(&conversion) != STATUS_DONE) {
        return STATUS_WRONG_USAGE;
    }
    conversion.engine = invocation_engine(invocation);
    conversion.failed = conversion.engine == NULL;
    if (conversion.engine != NULL) {
        outflank_set(conversion.engine, "columns", "consecutive");
        convert_operands(&conversion);
    }
    outflank_filter_destroy(conversion.filter);
    text_release(&conversion.out);
    outflank_destroy(conversion.engine);
    return conversion.failed || conversion.output_lost ? STATUS_BAD_INPUT : STATUS_DONE;
}

static const Flag FLAGS[] = {
    {"to", "FORMAT", "transcript, sgf, ggf, pgn or obf"},
    {"empties", "N", "For obf, the position with N empty squares; otherwise the last"},
    {"every", NULL, "For obf, every position in which the mover has a move"},
    GAMES_NUMBER_FLAG,
    GAMES_FILTER_FLAGS,
    {"orient", "MOVE", "Turn or mirror each game so that it starts with MOVE, such as f5"},
    {0},
};

const Subcommand SUBCOMMAND_CONVERT = {
    .name = "convert",
    .operands = "GAME...",
    .summary = "Write games in another format",
    .details =
        "GAME is a transcript such as f5d6c3, - for standard input, or a file of\n"
        "transcripts, SGF, GGF, PGN, WTHOR, CSV, OBF or board diagrams. The size and rule\n"
        "options apply to games that state none. A bad game is reported and the rest go on.\n",
    .operands_min = 1,
    .operands_max = INT32_MAX,
    .flags = FLAGS,
    .scope = TAKES_GAME_OPTIONS,
    .refused = "handicap",
    .run = run_convert,
};
