/* coach.h - the coach in the terminal: shows the library's advice and verdicts, and adds them up.
 */
#ifndef OUTFLANK_CLI_PLAY_COACH_H
#define OUTFLANK_CLI_PLAY_COACH_H

#include "base/text.h"
#include "outflank/outflank.h"

/* What one entry of the history cost. */
typedef struct {
    bool judged; /* The other members count only then. */
    bool exact;
    OutflankMove best;
    double loss;
} Cost;

/* Zero it before the first use, and end with coach_release(). */
typedef struct {
    Text solution; /* The best line from where the goal was set, if that was proved. */
    Cost costs[2 * OUTFLANK_SQUARES_MAX];
    int32_t takebacks[2]; /* By colour. */
} Coach;

/* Frees the memory, and leaves the coach ready for another game. */
void coach_release(Coach *coach);

/* Appends every move's score, and what the repertoire wants. `seconds` is a further limit, or 0. */
void coach_show_hint(Outflank *engine, double seconds, bool in_colour, Text *out);

/* Says what the side to move can achieve, and remembers how for coach_sum_up(). */
void coach_set_goal(Coach *coach, Outflank *engine, Text *out);

/* Comments on the last move. Returns whether it is worth taking back. */
bool coach_judge(Coach *coach, Outflank *engine, Text *out);

/* Says so if the last move left the repertoire or finished a line of it. */
void coach_follow_drill(const Outflank *engine, Text *out);

/* Call after a move that is not judged, to clear any judgement of a move that it replaces. */
void coach_skip(Coach *coach, const Outflank *engine);

/* Appends each side's total over the judged moves that still stand, those that cost, and the
 * solution if it was missed. */
void coach_sum_up(const Coach *coach, const Outflank *engine, Text *out);

#endif
