#include "record/game_writer.h"

#include <string.h>

#include "base/parse.h"
#include "record/formats/ggf.h"
#include "record/formats/obf.h"
#include "record/formats/pgn.h"
#include "record/formats/sgf.h"
#include "record/move_line.h"
#include "record/transcript.h"

static const char *const NAMES[FORMAT_COUNT] = {
    [FORMAT_TRANSCRIPT] = "transcript",
    [FORMAT_SGF] = "sgf",
    [FORMAT_GGF] = "ggf",
    [FORMAT_PGN] = "pgn",
    [FORMAT_OBF] = "obf",
};

bool format_from_name(const char *name, Format *out)
{
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        if (parse_same_word(name, NAMES[format])) {
            *out = format;
            return true;
        }
    }
    return false;
}

bool format_from_path(const char *path, Format *out, Error *error)
{
    const char *const dot = strrchr(path, '.');
    const char *const extension = dot == NULL ? "" : dot + 1;
    return format_from_name(parse_same_word(extension, "txt") ? "transcript" : extension, out) ||
           FAIL(error, "the file name must end in .sgf, .ggf, .pgn, .obf or .txt");
}

static bool check_rules(const Record *record, const Rules *assumed, const char *format,
                        Error *error)
{
    Rules resized = *assumed;
    resized.size = record->rules.size;
    return rules_play_alike(&record->rules, &resized) ||
           FAIL(error,
                "%s cannot hold this game's rules: use SGF, or set the same rules as options",
                format);
}

/* A transcript shows its size and start only by being legal on no others. */
static bool reads_back(const char *moves, const Record *record, const Rules *assumed)
{
    Record again = {.rules = *assumed};
    const bool same = move_line_read(moves, &(Assumed){.rules = *assumed}, &again, NULL) &&
                      again.rules.size == record->rules.size &&
                      position_equal(&again.start, &record->start);
    record_release(&again);
    return same;
}

static bool write_transcript(Text *out, const Record *record, const Rules *assumed, Error *error)
{
    if (!check_rules(record, assumed, "a transcript", error)) {
        return false;
    }
    if (!record_starts_as_usual(record)) {
        return FAIL(error, "a transcript cannot hold a set-up start: use SGF or GGF");
    }
    Text moves = {0};
    for (int32_t i = 0; i < record->move_count; i++) {
        transcript_write(&moves, record->rules.size, &record->moves[i].square, 1);
    }
    const bool clear =
        rules_equal(&record->rules, assumed) || reads_back(text_string(&moves), record, assumed);
    if (clear) {
        text_printf(out, "%s\n", text_string(&moves));
        out->failed = out->failed || moves.failed;
    }
    text_release(&moves);
    return clear || FAIL(error, "a transcript this short cannot show its size and start: use SGF "
                                "or GGF, or set them as options");
}

static bool write_obf(Text *out, const Record *record, const Rules *assumed, Error *error)
{
    if (!check_rules(record, assumed, "OBF", error)) {
        return false;
    }
    obf_write(out, record->rules.size, &record->end);
    return true;
}

bool game_write(Text *out, Format format, const Record *record, const Rules *assumed, Error *error)
{
    switch (format) {
    case FORMAT_TRANSCRIPT:
        return write_transcript(out, record, assumed, error);
    case FORMAT_SGF:
        sgf_write(out, record);
        return true;
    case FORMAT_GGF:
        return ggf_write(out, record, error);
    case FORMAT_PGN:
        return pgn_write(out, record, error);
    default:
        return write_obf(out, record, assumed, error);
    }
}
