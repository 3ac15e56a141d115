#include "trials.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "record/notation.h"
#include "record/position_text.h"
#include "text/lines.h"

enum { WORD_BYTES = 24 };

static const char TITLE[] = "Outflank yardstick 1";
static const char *const CERTAINTIES[SELECTIVITY_COUNT + 1] = {"73", "94", "99", "100", NULL};

Trial *trials_add(TrialSet *set, const Position *position, Error *error)
{
    if (set->count == set->capacity) {
        const size_t capacity = 2 * set->capacity + 64;
        Trial *const trials = realloc(set->trials, capacity * sizeof *trials);
        if (trials == NULL) {
            (void)FAIL_MEMORY(error);
            return NULL;
        }
        set->trials = trials;
        set->capacity = capacity;
    }
    set->trials[set->count] = (Trial){.position = *position};
    return &set->trials[set->count++];
}

/* Steps `*text` past its next word, and returns that. It is empty at the end. */
static const char *next_word(const char **text, char word[WORD_BYTES])
{
    *text += strspn(*text, " \t");
    const size_t length = strcspn(*text, " \t");
    (void)snprintf(word, WORD_BYTES, "%.*s", (int)length, *text);
    *text += length;
    return word;
}

static bool read_scores(Trial *trial, const char *text)
{
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    const int32_t empties = position_empties(&rules, &trial->position) - 1;
    char word[WORD_BYTES];
    int64_t depth = 0;
    int32_t certainty = 0;
    if (*next_word(&text, word) == '\0') {
        return true;
    }
    if (!parse_integer(word, 1, INT64_MAX, &trial->nodes) ||
        !parse_integer(next_word(&text, word), 0, empties, &depth) ||
        !parse_word(next_word(&text, word), CERTAINTIES, &certainty)) {
        return false;
    }
    trial->draft = draft_make(empties, (int32_t)depth, (Selectivity)certainty);
    while (*next_word(&text, word) != '\0') {
        Square move = SQUARE_NONE;
        double discs = 0;
        if (!notation_parse_move(BOARD_SIZE_STANDARD, COLUMNS_SKIP_I, word, &move) ||
            move == SQUARE_PASS ||
            !parse_decimal(next_word(&text, word), -SET_SQUARES, SET_SQUARES, &discs)) {
            return false;
        }
        trial->judged[move] = true;
        trial->scores[move] = (Score)lrint(discs * SCORE_DISC);
    }
    return true;
}

static bool read_line(TrialSet *set, const char *line, Error *error)
{
    const Rules rules = rules_preset(PRESET_STANDARD, BOARD_SIZE_STANDARD);
    int32_t size = BOARD_SIZE_STANDARD;
    Position position;
    if (!position_text_read(line, &size, &position, error)) {
        return false;
    }
    if (!position_can_move(&rules, &position, position.to_move)) {
        return FAIL(error, "the side to move has no move");
    }
    Trial *const trial = trials_add(set, &position, error);
    const char *const end = strchr(line, ';');
    return trial != NULL &&
           (end == NULL || read_scores(trial, end + 1) || FAIL(error, "the scores are damaged"));
}

bool trials_read(TrialSet *set, const char *path, Error *error)
{
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    LineReader lines = line_reader_start(file);
    bool sound = (line_reader_next(&lines, error) == READ_OK &&
                  strcmp(line_reader_text(&lines), TITLE) == 0) ||
                 FAIL(error, "expected '%s'", TITLE);
    for (ReadStatus status; sound && (status = line_reader_next(&lines, error)) != READ_END;) {
        const char *const line = line_reader_text(&lines);
        sound = status == READ_OK && (line[0] == '\0' || read_line(set, line, error));
    }
    sound = sound || FAIL_IN(error, "%s, line %" PRIu64, path, lines.number);
    line_reader_release(&lines);
    (void)fclose(file);
    return sound;
}

static void write_trial(const Trial *trial, Text *text)
{
    notation_append_position(text, BOARD_SIZE_STANDARD, &trial->position);
    text_append_char(text, ';');
    if (trial->nodes > 0) {
        text_printf(text, " %" PRId64 " %d %s", trial->nodes, trial->draft.depth,
                    CERTAINTIES[trial->draft.selectivity]);
    }
    for (Square move = 0; move < (Square)SET_SQUARES; move++) {
        if (trial->judged[move]) {
            text_printf(text, " %s %s", notation_square(BOARD_SIZE_STANDARD, move).text,
                        notation_score(score_in_discs(trial->scores[move]), false).text);
        }
    }
    text_append_char(text, '\n');
}

bool trials_write(const TrialSet *set, OutputFile *output, Error *error)
{
    Text text = {0};
    text_printf(&text, "%s\n", TITLE);
    for (size_t i = 0; i < set->count; i++) {
        write_trial(&set->trials[i], &text);
    }
    const bool written = (!text.failed || FAIL_MEMORY(error)) &&
                         output_replace(output, text.bytes, text.length, error);
    text_release(&text);
    const char *const note = output_take_note(output);
    if (note != NULL) {
        (void)fprintf(stderr, "yardstick: %s\n", note);
    }
    return written;
}

void trials_release(TrialSet *set)
{
    free(set->trials);
    *set = (TrialSet){0};
}
