/* convert.c - `outflank convert`: games from any known format into one. */
#include <inttypes.h>

#include "cli/games.h"
#include "cli/subcommands.h"
#include "record/game_writer.h"

enum { LAST_POSITION = -1, OUTPUT_BATCH_BYTES = 1 << 15 };

typedef struct {
    const Invocation *invocation;
    Format format;
    int64_t empties;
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

/* Returns false if the game has no position with `empties`. */
static bool rewind_to(Record *record, int32_t empties)
{
    const int32_t plies = position_empties(&record->rules, &record->start) - empties;
    if (plies < 0 || plies > record->ply_count) {
        return false;
    }
    record_truncate(record, plies);
    return true;
}

static bool convert_game(Conversion *conversion, Record *record, Error *error)
{
    if (conversion->empties != LAST_POSITION && !rewind_to(record, (int32_t)conversion->empties)) {
        conversion->too_short++;
    }
    return game_write(&conversion->out, conversion->format, record, &conversion->invocation->rules,
                      error);
}

static void convert_all(Conversion *conversion, GameReader *reader)
{
    Record *record = NULL;
    Error error;
    ReadStatus status;
    while (!conversion->output_lost &&
           (status = game_reader_next(reader, &record, &error)) != READ_END) {
        if (status == READ_OK && !convert_game(conversion, record, &error)) {
            game_reader_add_place(reader, &error);
            status = READ_BAD;
        }
        if (status == READ_BAD || conversion->out.length >= OUTPUT_BATCH_BYTES ||
            conversion->out.failed) {
            flush(conversion);
        }
        if (status == READ_BAD) {
            (void)games_report(conversion->invocation, reader, &error);
            conversion->failed = true;
        }
    }
    flush(conversion);
}

static ExitStatus run_convert(const Invocation *invocation)
{
    Conversion conversion = {.invocation = invocation, .empties = LAST_POSITION};
    const char *const to = invocation_flag(invocation, "to");
    if (to == NULL || !format_from_name(to, &conversion.format)) {
        return invocation_misuse(invocation, "--to must be transcript, sgf, ggf, pgn or obf");
    }
    if (!invocation_integer(invocation, "empties", 0, BOARD_SQUARES_MAX, &conversion.empties)) {
        return STATUS_WRONG_USAGE;
    }
    if (conversion.empties != LAST_POSITION && conversion.format != FORMAT_OBF) {
        return invocation_misuse(invocation, "--empties goes only with --to obf");
    }
    for (int32_t i = 0; i < invocation->operand_count && !conversion.output_lost; i++) {
        GameReader *const reader = games_open(invocation, invocation->operands[i]);
        if (reader == NULL) {
            conversion.failed = true;
        } else {
            convert_all(&conversion, reader);
        }
        game_reader_destroy(reader);
    }
    if (conversion.too_short > 0) {
        (void)fprintf(invocation->streams.err,
                      "outflank: games never at %" PRId64 " empty squares, written at their last "
                      "position: %" PRIu64 "\n",
                      conversion.empties, conversion.too_short);
    }
    text_release(&conversion.out);
    return conversion.failed || conversion.output_lost ? STATUS_BAD_INPUT : STATUS_DONE;
}

static const Flag FLAGS[] = {
    {"to", "FORMAT", "transcript, sgf, ggf, pgn or obf"},
    {"empties", "N", "For obf, the position with N empty squares; otherwise the last"},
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
    .run = run_convert,
};
