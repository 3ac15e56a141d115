#include "game/timing.h"

#include <math.h>
#include <string.h>

/* Returns what the mover of `node` had on the recorded clock, with the increment for that move. */
static double allowance_s(const Game *game, const TreeNode *node)
{
    const RecordedClock clock = game->clocks[node->colour];
    for (NodeId id = node->parent; id != TREE_ROOT; id = tree_node(&game->tree, id)->parent) {
        const TreeNode *const earlier = tree_node(&game->tree, id);
        if (earlier->colour == node->colour && earlier->left_s >= 0) {
            return earlier->left_s + clock.increment_s;
        }
    }
    return clock.main_s + clock.increment_s;
}

static void complete_time(const Game *game, TreeNode *node)
{
    if ((node->left_s < 0) == (node->used_s < 0) || game->clocks[node->colour].main_s <= 0) {
        return;
    }
    const double before_s = allowance_s(game, node);
    if (node->left_s < 0) {
        node->left_s = fmax(0, before_s - node->used_s);
    } else if (node->left_s <= before_s) {
        node->used_s = before_s - node->left_s;
    }
}

void game_complete_times(Game *game)
{
    /* Parents come before their children in this order. */
    for (NodeId id = 1; id <= game->tree.count; id++) {
        if (!tree_node(&game->tree, id)->removed) {
            complete_time(game, tree_edit(&game->tree, id));
        }
    }
}

/* Files can hold only a main time and an increment, so other controls are not recorded. */
void game_record_control(Game *game)
{
    RecordedClock clock = {.grace_s = SECONDS_UNKNOWN};
    if (game->control.timing == TIMING_INCREMENT) {
        clock.main_s = game->control.main_s;
        clock.increment_s = game->control.extra_s;
    }
    game->clocks[COLOUR_BLACK] = game->clocks[COLOUR_WHITE] = clock;
    game->control_is_recorded = true;
    for (NodeId id = 1; id <= game->tree.count; id++) {
        TreeNode *const node = tree_edit(&game->tree, id);
        node->used_s = node->left_s = SECONDS_UNKNOWN;
    }
}

static void record_time(Game *game)
{
    const GameState *const now = game_now(game);
    if (now->timed) {
        TreeNode *const node = tree_edit(&game->tree, now->node);
        const double left_s = now->clocks[node->colour].remaining_s;
        node->left_s = left_s >= 0 ? left_s : SECONDS_UNKNOWN;
        node->used_s = SECONDS_UNKNOWN;
        complete_time(game, node);
    }
}

static void set_times_aside(Game *game)
{
    game->retimed_at = game_now(game)->node;
    memcpy(game->file_clocks, game->clocks, sizeof game->clocks);
    for (NodeId id = 1; id <= game->tree.count; id++) {
        TreeNode *const node = tree_edit(&game->tree, id);
        node->file_used_s = node->used_s;
        node->file_left_s = node->left_s;
    }
}

void game_bring_back_times(Game *game)
{
    game->retimed_at = NODE_NONE;
    game->control_is_recorded = false;
    memcpy(game->clocks, game->file_clocks, sizeof game->clocks);
    for (NodeId id = 1; id <= game->tree.count; id++) {
        TreeNode *const node = tree_edit(&game->tree, id);
        node->used_s = node->file_used_s;
        node->left_s = node->file_left_s;
    }
}

void game_time_new_move(Game *game)
{
    GameState *const now = &game->states[game->plies];
    if (game->control.timing == TIMING_INCREMENT && now->last_move != SQUARE_PASS &&
        now->node == tree_main_end(&game->tree)) {
        if (!game->control_is_recorded) {
            if (game->retimed_at == NODE_NONE) {
                set_times_aside(game);
            }
            game_record_control(game);
        }
        now->timed = true;
        record_time(game);
    }
}

static void restart_clocks(Game *game, const TimeControl *control)
{
    const Clock clock = clock_start(control);
    game->control = *control;
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        GameState *const state = &game->states[ply];
        state->clocks[COLOUR_BLACK] = state->clocks[COLOUR_WHITE] = clock;
        state->timed = false;
    }
}

void game_set_time_control(Game *game, const TimeControl *control)
{
    restart_clocks(game, control);
    game->control_is_recorded = false;
    if (!game->loaded) {
        game_record_control(game);
    }
}

void game_restore_clocks(Game *game)
{
    /* One control serves both sides, so the smaller times are the safe ones. */
    const RecordedClock black = game->clocks[COLOUR_BLACK];
    const RecordedClock white = game->clocks[COLOUR_WHITE];
    const double main_s = fmin(black.main_s, white.main_s);
    restart_clocks(game, &(TimeControl){.timing = main_s > 0 ? TIMING_INCREMENT : TIMING_NONE,
                                        .main_s = main_s,
                                        .extra_s = fmin(black.increment_s, white.increment_s)});
    game->control_is_recorded = true;

    double left_s[COLOUR_COUNT] = {black.main_s, white.main_s};
    for (int32_t ply = 0; ply <= game->plies; ply++) {
        GameState *const state = &game->states[ply];
        const TreeNode *const node = tree_node(&game->tree, state->node);
        if (ply > 0 && node->left_s >= 0) {
            left_s[node->colour] = node->left_s;
        }
        for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
            if (game->clocks[colour].main_s > 0) {
                clock_report(&state->clocks[colour], &game->control, left_s[colour], 0);
            }
        }
    }
}

/* Call after changing the clock of `colour`. */
static void note_clock(Game *game, Colour colour)
{
    GameState *const now = &game->states[game->plies];
    if (!clock_has_fallen(&now->clocks[colour])) {
        now->first_to_fall = colour_opponent(colour);
    } else if (!clock_has_fallen(&now->clocks[colour_opponent(colour)])) {
        now->first_to_fall = colour;
    }
    record_time(game);
}

void game_report_time(Game *game, Colour colour, double remaining_s, int32_t count)
{
    clock_report(&game->states[game->plies].clocks[colour], &game->control, remaining_s, count);
    note_clock(game, colour);
}

void game_charge_time(Game *game, Colour colour, double spent_s, double lag_s)
{
    /* An idle pass took no turn, so it earns no increment and uses no overtime move. */
    if (game_now(game)->idle_passes == 0) {
        clock_charge(&game->states[game->plies].clocks[colour], &game->control, spent_s, lag_s);
        note_clock(game, colour);
    }
}

bool game_lost_on_time(const Game *game, Colour *loser)
{
    const GameState *const now = game_now(game);
    *loser = now->first_to_fall;
    return clock_has_fallen(&now->clocks[*loser]);
}
