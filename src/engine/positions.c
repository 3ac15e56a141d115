/* positions.c - the calls that read a file of positions. */
#include <stdlib.h>

#include "engine/engine.h"
#include "record/problem_reader.h"

static_assert((int)OUTFLANK_NO_MOVE == (int)SQUARE_NONE, "a stated score's move needs no change");

struct OutflankPositions {
    ProblemReader *reader;
    OutflankPositionChoice choice;
    Problem problem;
    int64_t game_number;
    int32_t next_state; /* Of the problem's game, while its positions are being handed out. */
    int32_t state_count;

    /* What was last handed to the caller. */
    Text position;
    Error error;
    OutflankStatedScore scores[BOARD_SQUARES_MAX];
};

/* Transcripts start where a new game does. A handicap is for one size of board. */
static Assumed assume(const Options *options)
{
    Assumed assumed = options_assumed(options);
    assumed.fixed = options->handicap_corners > 0;
    assumed.start = position_handicap_start(&options->rules, options->handicap_corners,
                                            options->handicap_colour);
    return assumed;
}

static OutflankPositions *wrap(Outflank *engine, ProblemReader *reader,
                               OutflankPositionChoice choice)
{
    OutflankPositions *const positions = reader != NULL ? calloc(1, sizeof *positions) : NULL;
    if (positions == NULL) {
        problem_reader_destroy(reader);
        (void)FAIL_MEMORY(&engine->error);
        return NULL;
    }
    positions->reader = reader;
    positions->choice = choice;
    return positions;
}

OutflankPositions *outflank_positions_open_stream(Outflank *engine, FILE *stream,
                                                  OutflankPositionChoice choice)
{
    const Assumed assumed = assume(&engine->options);
    return wrap(engine, problem_reader_create(stream, &assumed, &engine->error), choice);
}

OutflankPositions *outflank_positions_open_text(Outflank *engine, const char *text,
                                                OutflankPositionChoice choice)
{
    const Assumed assumed = assume(&engine->options);
    return wrap(engine, problem_reader_open_text(text, &assumed, &engine->error), choice);
}

void outflank_positions_close(OutflankPositions *positions)
{
    if (positions != NULL) {
        problem_reader_destroy(positions->reader);
        text_release(&positions->position);
        free(positions);
    }
}

static bool describe(OutflankPositions *positions, const Position *position, int32_t ply,
                     OutflankPosition *out)
{
    const Problem *const problem = &positions->problem;
    text_clear(&positions->position);
    notation_append_position(&positions->position, problem->rules.size, position);
    out->ply = ply;
    out->size = problem->rules.size;
    out->empties = position_empties(&problem->rules, position);
    out->position = text_string(&positions->position);

    /* What the file says is about the last position alone. */
    const bool is_last = position_equal(position, &problem->position);
    out->comment = is_last ? problem->comment : "";
    out->scores = positions->scores;
    out->score_count = is_last ? problem->score_count : 0;
    for (int32_t i = 0; i < out->score_count; i++) {
        positions->scores[i] =
            (OutflankStatedScore){problem->scores[i].move, problem->scores[i].discs};
    }
    return !positions->position.failed || FAIL_MEMORY(&positions->error);
}

static ReadStatus find_next(OutflankPositions *positions, Position *position, int32_t *ply)
{
    Problem *const problem = &positions->problem;
    for (;;) {
        while (positions->next_state < positions->state_count) {
            const int32_t state = positions->next_state++;
            if (game_decision_at(problem->game, state, position)) {
                *ply = problem->game->states[state].move_count;
                return READ_OK;
            }
        }
        const ReadStatus status =
            problem_reader_next(positions->reader, problem, &positions->error);
        positions->game_number += status != READ_END;
        if (status != READ_OK) {
            return status;
        }
        if (positions->choice != OUTFLANK_EVERY_POSITION) {
            *position = problem->position;
            *ply = game_move_count(problem->game);
            return READ_OK;
        }
        positions->next_state = 0;
        positions->state_count = problem->game->plies + 1;
    }
}

bool outflank_positions_next(OutflankPositions *positions, OutflankPosition *out)
{
    Position position;
    int32_t ply = 0;
    const ReadStatus status = find_next(positions, &position, &ply);
    *out = (OutflankPosition){.line = (int64_t)problem_reader_line(positions->reader),
                              .game = positions->game_number};
    if (status == READ_BAD || (status == READ_OK && !describe(positions, &position, ply, out))) {
        out->error = positions->error.message;
    }
    return status != READ_END;
}
