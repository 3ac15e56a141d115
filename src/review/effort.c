#include "review/effort.h"

enum { USUAL_SQUARES = BOARD_SIZE_STANDARD * BOARD_SIZE_STANDARD };

/* The default limit of a position's first search, on 8x8. It is in nodes and not in seconds, so
 * that a busy machine gives the same review. */
enum {
    STANDARD_NODES = 700000,
    OTHER_NODES = 175000, /* Under other rules, where a node takes several times as long. */
};

/* The other limits, relative to that of the first search. */
enum {
    DEEPER_FACTOR = 4,
    DEEPER_PLIES = 4, /* Even, since scores swing with the parity of the depth. */
    SURVEY_DIVISOR = 4,
    SOLVING_FACTOR = 128, /* For the whole ending: about as much as all the other moves take. */
};

/* In empty squares. The solver is fastest on the standard game. */
enum {
    STANDARD_SOLVED = 24,
    STANDARD_TRIED = 26,
    STANDARD_CHEAP = 20, /* Solved whatever the limit. */
    OTHER_TRIED = 22,
    OTHER_CHEAP = 12,
    ALL_MOVES_GAP = 6, /* With this many fewer empty squares, solving every move is cheap. */
};

/* The noise is NOISE_SCALE / (depth + NOISE_KNEE), and no less than NOISE_FLOOR. It is fitted to
 * the root-mean-square error of losses at depths 1 to 14, on tournament games. */
enum {
    NOISE_SCALE = 36 * SCORE_DISC,
    NOISE_KNEE = 7,
    NOISE_FLOOR = 3 * SCORE_DISC / 2,
    NOISE_OTHER_FACTOR = 2, /* Other rules and sizes have smaller, less accurate networks. */
};

/* A larger board has more moves, and slower nodes. */
static uint64_t usual_first_look(const Rules *rules, bool standard)
{
    const uint64_t squares = (uint64_t)rules_squares(rules);
    const uint64_t nodes = standard ? STANDARD_NODES : OTHER_NODES;
    return squares <= USUAL_SQUARES ? nodes
                                    : nodes * USUAL_SQUARES * USUAL_SQUARES / (squares * squares);
}

uint64_t effort_nodes_times(uint64_t nodes, uint64_t factor)
{
    return nodes <= UINT64_MAX / factor ? nodes * factor : 0;
}

static SearchLimits deeper(SearchLimits limits)
{
    return (SearchLimits){
        .depth = limits.depth > 0 ? int_min(limits.depth + DEEPER_PLIES, SEARCH_DEPTH_MAX) : 0,
        .nodes = effort_nodes_times(limits.nodes, DEEPER_FACTOR),
        .seconds = limits.seconds * DEEPER_FACTOR};
}

/* Searching every legal move to a great depth would cost many times the rest of the review. So if
 * the user gave only a depth, the default node limit applies too. */
static SearchLimits survey(SearchLimits limits, uint64_t usual_nodes)
{
    const uint64_t nodes = limits.nodes == 0 && limits.seconds == 0 ? usual_nodes : limits.nodes;
    return (SearchLimits){.depth = limits.depth,
                          .nodes = nodes > 0 ? nodes / SURVEY_DIVISOR + 1 : 0,
                          .seconds = limits.seconds / SURVEY_DIVISOR};
}

Effort effort_plan(const Rules *rules, SearchLimits limits)
{
    const bool standard = rules_are_standard(rules);
    const uint64_t usual_nodes = usual_first_look(rules, standard);
    Effort effort = {.first_look = limits,
                     .solved_empties = standard ? STANDARD_CHEAP : OTHER_CHEAP};
    if (limits.depth == 0 && limits.nodes == 0 && limits.seconds == 0) {
        effort.first_look.nodes = usual_nodes;
        effort.solved_empties = standard ? STANDARD_SOLVED : OTHER_CHEAP;
    }
    effort.tried_empties = effort.solved_empties;
    if (limits.depth == 0 && limits.seconds == 0) {
        effort.tried_empties = standard ? STANDARD_TRIED : OTHER_TRIED;
        effort.solving_nodes = effort_nodes_times(effort.first_look.nodes, SOLVING_FACTOR);
    }
    effort.all_solved_empties = effort.solved_empties - ALL_MOVES_GAP;
    effort.deeper_look = deeper(effort.first_look);
    effort.survey = survey(effort.first_look, usual_nodes);
    return effort;
}

Score effort_noise(const Rules *rules, int32_t depth)
{
    const Score noise = int_max(NOISE_SCALE / (depth + NOISE_KNEE), NOISE_FLOOR);
    return rules_are_standard(rules)
               ? noise
               : NOISE_OTHER_FACTOR * noise * int_max(rules_squares(rules), USUAL_SQUARES) /
                     USUAL_SQUARES;
}
