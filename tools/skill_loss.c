/* skill_loss.c - how many discs a move each level of skill loses, beside the people who played.
 *
 *   skill-loss GAMES COUNT LEAST_EMPTIES MOST_EMPTIES [LEVEL...]
 *
 * Every level chooses a move in the same positions, those of the first COUNT games. The coach
 * scores the moves: exactly up to 20 empty squares, and otherwise at depth 10 without the book.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/parse.h"
#include "outflank/outflank.h"

enum { LEVELS_MAX = 81, FIXED_ARGUMENTS = 5 };

typedef struct {
    Outflank *coach;
    Outflank *player;
    int64_t least_empties;
    int64_t most_empties;
    char *const *levels;
    int32_t level_count;
    double level_losses[LEVELS_MAX];
    double people_loss;
    int64_t positions;
} Survey;

static void require(bool done, const Outflank *engine)
{
    if (!done) {
        (void)fprintf(stderr, "%s\n", engine != NULL ? outflank_error(engine) : "out of memory");
        exit(EXIT_FAILURE);
    }
}

static double loss_of(const OutflankAdvice *advice, OutflankMove move)
{
    int32_t rank = 0;
    while (advice->moves[rank].move != move) {
        rank++;
    }
    return advice->moves[0].score - advice->moves[rank].score;
}

static void survey_position(Survey *survey, const OutflankNode *played)
{
    Outflank *const player = survey->player;
    OutflankAdvice advice;
    require(outflank_advise(survey->coach, NULL, &advice), survey->coach);
    survey->people_loss += loss_of(&advice, played->move);
    survey->positions++;
    for (int32_t i = 0; i < survey->level_count; i++) {
        OutflankMove move = OUTFLANK_PASS;
        require(outflank_set(player, "skill", survey->levels[i]) &&
                    outflank_set_position(player, outflank_position(survey->coach)) &&
                    outflank_make_move(player, played->colour, NULL, &move),
                player);
        survey->level_losses[i] += loss_of(&advice, move);
    }
}

static void survey_game(Survey *survey)
{
    Outflank *const coach = survey->coach;
    OutflankNode node;
    for (int32_t id = outflank_last_node(coach); outflank_node(coach, id, &node) && id != 0;
         id = node.parent) {
        require(outflank_goto(coach, node.parent), coach);
        const OutflankStatus status = outflank_status(coach);
        const int32_t empties = outflank_size(coach) * outflank_size(coach) -
                                status.discs[OUTFLANK_BLACK] - status.discs[OUTFLANK_WHITE];
        if (node.move != OUTFLANK_PASS && empties >= survey->least_empties &&
            empties <= survey->most_empties) {
            survey_position(survey, &node);
        }
    }
}

int main(int count, char *words[])
{
    Survey survey = {.levels = words + FIXED_ARGUMENTS, .level_count = count - FIXED_ARGUMENTS};
    int64_t games_left = 0;
    if (count < FIXED_ARGUMENTS || survey.level_count > LEVELS_MAX ||
        !parse_integer(words[2], 1, INT64_MAX, &games_left) ||
        !parse_integer(words[3], 1, OUTFLANK_SQUARES_MAX, &survey.least_empties) ||
        !parse_integer(words[4], 1, OUTFLANK_SQUARES_MAX, &survey.most_empties)) {
        (void)fputs("Usage: skill-loss GAMES COUNT LEAST_EMPTIES MOST_EMPTIES [LEVEL...]\n",
                    stderr);
        return EXIT_FAILURE;
    }
    Outflank *const coach = survey.coach = outflank_create();
    survey.player = outflank_create();
    require(coach != NULL && survey.player != NULL, NULL);
    require(outflank_set(coach, "depth", "10") && outflank_set(coach, "book", "none") &&
                outflank_set(coach, "threads", "1"),
            coach);
    require(outflank_set(survey.player, "seed", "1"), survey.player);
    OutflankGames *const games = outflank_games_open(coach, words[1]);
    require(games != NULL, coach);
    for (OutflankRead read;
         games_left > 0 && (read = outflank_games_next(games, coach)) != OUTFLANK_READ_END;
         games_left--) {
        require(read == OUTFLANK_READ_GAME, coach);
        survey_game(&survey);
    }
    const double positions = (double)survey.positions;
    (void)printf("positions %" PRId64 "\npeople %.2f\n", survey.positions,
                 survey.people_loss / positions);
    for (int32_t i = 0; i < survey.level_count; i++) {
        (void)printf("skill %s %.2f\n", survey.levels[i], survey.level_losses[i] / positions);
    }
    outflank_games_close(games);
    outflank_destroy(survey.player);
    outflank_destroy(coach);
    return EXIT_SUCCESS;
}
