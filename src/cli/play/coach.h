/* coach.h - scores every move of a position, and tells a person what theirs cost. */
#ifndef OUTFLANK_CLI_PLAY_COACH_H
#define OUTFLANK_CLI_PLAY_COACH_H

#include "base/text.h"
#include "outflank/games.h"
#include "protocol/display.h"

/* What the coach made of one entry of the history. */
typedef struct {
    bool judged; /* The other members count only then. */
    bool exact;
    OutflankMove best;
    double loss;
} Verdict;

/* Zero it before the first use, and end with coach_release(). */
typedef struct {
    Text position;                             /* Where `scores` belong. */
    DisplayScore scores[OUTFLANK_SQUARES_MAX]; /* Best first. */
    int32_t count;
    int32_t depth;
    bool exact;
    Text best_line;
    Text solution; /* The best line from where the goal was set, if that was proved. */
    Verdict verdicts[2 * OUTFLANK_SQUARES_MAX];
    int32_t takebacks[2]; /* By colour. */
} Coach;

/* Frees the memory, and leaves the coach ready for another game. */
void coach_release(Coach *coach);

/* Scores every move of the side to move, unless it already has. `seconds` is a further limit, or
 * 0. On failure see outflank_error(). */
bool coach_study(Coach *coach, Outflank *engine, double seconds);

/* Appends what it found there. */
void coach_show_hint(const Coach *coach, const Outflank *engine, bool in_colour, Text *out);

/* Says what can be had from there, and remembers how for coach_sum_up(). */
void coach_set_goal(Coach *coach, const Outflank *engine, Text *out);

/* Comments on the last move, which was made in the position last studied. Returns whether it cost
 * enough to be worth taking back. */
bool coach_judge(Coach *coach, const Outflank *engine, Text *out);

/* Call after any other move, which may stand where a judged one was taken back. */
void coach_skip(Coach *coach, const Outflank *engine);

/* Appends each side's total over the judged moves that still stand, those that cost, and the
 * solution if it was missed. */
void coach_sum_up(const Coach *coach, const Outflank *engine, Text *out);

#endif
