#include "search/root.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "search/aspiration.h"
#include "search/tuning.h"

static bool is_symmetric(const Rules *rules, const Position *position, int32_t symmetry)
{
    for (int32_t square = 0; square < rules_squares(rules); square++) {
        const Square image = position_map_square(rules, (Square)square, symmetry);
        for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
            if (set_has(&position->discs[colour], (Square)square) !=
                set_has(&position->discs[colour], image)) {
                return false;
            }
        }
    }
    return true;
}

/* Returns the first symmetry of the position that takes `move` to `image`, or SYMMETRY_COUNT. */
static int32_t symmetry_between(const Root *root, Square move, Square image)
{
    int32_t symmetry = 0;
    while (symmetry < SYMMETRY_COUNT &&
           ((root->symmetries >> symmetry & 1) == 0 ||
            position_map_square(&root->rules, move, symmetry) != image)) {
        symmetry++;
    }
    return symmetry;
}

static bool mirrors_a_listed_move(const Root *root, Square move)
{
    for (int32_t i = 0; root->symmetries != 1 && i < root->count; i++) {
        if (symmetry_between(root, root->moves[i].move, move) < SYMMETRY_COUNT) {
            return true;
        }
    }
    return false;
}

void root_begin(Root *root, const Core *core, Pool *pool, const SearchRequest *request)
{
    const Rules *const rules = &request->rules;
    const Position *const position = &request->position;
    const bool all_allowed = set_count(&request->only) == 0;
    root->sign_only = request->sign_only;
    root->allowed = request->only;
    root->core = core;
    root->pool = pool;
    root->rules = *rules;
    root->position = *position;
    root->passed = position_play(rules, &root->position, SQUARE_PASS);
    root->empties = position_empties(rules, position);
    root->symmetries = 1;
    for (int32_t symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        root->symmetries |= (uint32_t)is_symmetric(rules, position, symmetry) << symmetry;
    }

    MoveList legal;
    position_moves(rules, &root->position, &legal);
    root->count = 0;
    for (int32_t i = 0; i < legal.count; i++) {
        if (all_allowed) {
            set_add(&root->allowed, legal.squares[i]);
        }
        if (set_has(&root->allowed, legal.squares[i]) &&
            !mirrors_a_listed_move(root, legal.squares[i])) {
            RootMove *const move = &root->moves[root->count];
            move->move = legal.squares[i];
            move->after = root->position;
            position_play(rules, &move->after, move->move);
            move->score = 0;
            root->ranking[root->count++] = move;
        }
    }
}

/* The search returns such a score only when it has proved it. */
static bool is_wipe_out(const Root *root, const RootMove *move)
{
    return abs(move->score) == rules_squares(&root->rules) * SCORE_DISC;
}

bool root_is_decided(const Root *root, int32_t wanted)
{
    bool decided = true;
    for (int32_t i = 0; i < int_min(wanted, root->count); i++) {
        decided = decided && is_wipe_out(root, root->ranking[i]);
    }
    return decided;
}

Score root_lead(const Root *root)
{
    return int_max(root->ranking[0]->score - root->ranking[1]->score, 0);
}

/* Moves the entry at `index` up past those with lower scores. */
static void rise(Root *root, int32_t index)
{
    RootMove *const move = root->ranking[index];
    for (; index > 0 && root->ranking[index - 1]->score < move->score; index--) {
        root->ranking[index] = root->ranking[index - 1];
    }
    root->ranking[index] = move;
}

void root_move_up(Root *root, int32_t index, int32_t place)
{
    RootMove *const move = root->ranking[index];
    memmove(&root->ranking[place + 1], &root->ranking[place],
            (size_t)(index - place) * sizeof(RootMove *));
    root->ranking[place] = move;
}

Score root_test_move(const Root *root, Worker *worker, const RootMove *move, Draft draft, Score bar)
{
    return -root->core->null_window(worker, &move->after, draft_below(draft), -bar - 1);
}

/* The moves that are tested against the last of those wanted. */
typedef struct {
    Root *root;
    Draft draft;
    Score bar;
    int32_t winner; /* The place of one that beats the bar, or the number of moves. */
    Score bound;    /* On its score. */
} Challenge;

static void test_challenger(Worker *worker, Split *split, int32_t index)
{
    Challenge *const challenge = split->node;
    RootMove *const move = challenge->root->ranking[index];
    if (move->refuted) {
        return;
    }
    const Score bound =
        root_test_move(challenge->root, worker, move, challenge->draft, challenge->bar);
    pool_lock(split);
    if (!pool_interrupted(worker) && !atomic_load(&split->cut)) {
        move->refuted = bound <= challenge->bar;
        if (!move->refuted) {
            challenge->winner = index;
            challenge->bound = bound;
            pool_cut(split);
        }
    }
    pool_unlock(split);
}

/* Tests the moves from place `first` on, side by side if there are threads to spare. A winner is
 * put ahead of the moves whose tests it has cut short. */
static Challenge find_challenger(Root *root, int32_t first, Draft draft, Score bar)
{
    Challenge challenge = {root, draft, bar, root->count, 0};
    Split split = {.task = test_challenger,
                   .node = &challenge,
                   .size = draft.depth,
                   .next = first,
                   .end = root->count};
    pool_share(&root->pool->workers[0], &split);
    if (challenge.winner < root->count) {
        while (root->ranking[first]->refuted) {
            first++;
        }
        root_move_up(root, challenge.winner, first);
        challenge.winner = first;
    }
    return challenge;
}

/* Returns one disc for a win, 0 for a draw and minus one for a loss. It first tests the outcome
 * that the last score suggests, since one search may then be enough. */
static Score prove_sign(const Root *root, Worker *worker, const RootMove *move, Draft draft)
{
    if (move->score > 0) {
        return root_test_move(root, worker, move, draft, 0) > 0     ? SCORE_DISC
               : root_test_move(root, worker, move, draft, -1) > -1 ? 0
                                                                    : -SCORE_DISC;
    }
    return root_test_move(root, worker, move, draft, -1) <= -1 ? -SCORE_DISC
           : root_test_move(root, worker, move, draft, 0) <= 0 ? 0
                                                               : SCORE_DISC;
}

/* Gives `move` its score and line at `draft`, unless the pool stops first. */
static void score_move(const Root *root, Worker *worker, RootMove *move, Draft draft)
{
    Variation replies;
    replies.length = 0;
    const Score score = root->sign_only && draft_solves(draft)
                            ? prove_sign(root, worker, move, draft)
                            : -aspiration_search(root->core, worker, &root->rules, &move->after,
                                                 draft_below(draft), -move->score, &replies);
    if (!pool_interrupted(worker)) {
        move->score = score;
        move->draft = draft;
        move->replies.length = replies.length;
        memcpy(move->replies.moves, replies.moves, (size_t)replies.length * sizeof(Square));
    }
}

typedef struct {
    const Root *root;
    Draft draft;
} Iteration;

static void score_shared_move(Worker *worker, Split *split, int32_t index)
{
    const Iteration *const iteration = split->node;
    score_move(iteration->root, worker, iteration->root->ranking[index], iteration->draft);
}

/* Scores and sorts the first `wanted` moves. No result depends on another, so threads that search
 * them side by side waste no nodes. */
static void score_leaders(Root *root, Draft draft, int32_t wanted)
{
    Worker *const worker = &root->pool->workers[0];
    if (wanted > 1 && draft.depth >= MIDGAME_SPLIT_DEPTH) {
        Iteration iteration = {root, draft};
        Split split = {
            .task = score_shared_move, .node = &iteration, .size = draft.depth, .end = wanted};
        pool_share(worker, &split);
    } else {
        for (int32_t index = 0; index < wanted && !pool_interrupted(worker); index++) {
            score_move(root, worker, root->ranking[index], draft);
        }
    }
    for (int32_t index = 1; index < wanted; index++) {
        rise(root, index);
    }
}

bool root_iterate(Root *root, Draft draft, int32_t wanted)
{
    Pool *const pool = root->pool;
    assert(wanted >= 1 && wanted <= root->count && draft.depth >= 1);
    const bool by_sign = root->sign_only && draft_solves(draft);
    for (int32_t index = 0; index < root->count; index++) {
        root->ranking[index]->refuted = false;
    }
    score_leaders(root, draft, wanted);
    for (int32_t index = wanted; index < root->count && !atomic_load(&pool->stopped); index++) {
        const Score last = root->ranking[wanted - 1]->score;
        /* When only the sign is wanted, all losses are equal. */
        const Score bar = by_sign ? int_max(last, -1) : last;
        if (by_sign && bar > 0) {
            return true;
        }
        const Challenge challenge = find_challenger(root, index, draft, bar);
        if (atomic_load(&pool->stopped) || challenge.winner == root->count) {
            break;
        }
        index = challenge.winner;
        RootMove *const move = root->ranking[index];
        /* It is the better move even if time runs out before we know by how much. */
        move->score = challenge.bound;
        move->draft = draft;
        move->replies.length = 0;
        root_move_up(root, index, wanted - 1);
        score_move(root, &pool->workers[0], move, draft);
        if (move->score <= bar) {
            /* The full search did not confirm the test, as can happen when it is selective. */
            root_move_up(root, wanted, wanted - 1);
        } else {
            rise(root, wanted - 1);
        }
    }
    return !atomic_load(&pool->stopped);
}

/* Writes the line of a move, as seen through `symmetry`, with its passes. */
static void write_line(const Root *root, const RootMove *move, int32_t symmetry, bool finished,
                       SearchLine *line)
{
    static const int32_t CERTAINTY_PERCENT[SELECTIVITY_COUNT] = {73, 94, 99,
                                                                 SEARCH_CERTAIN_PERCENT};
    line->length = 0;
    if (root->passed) {
        line->moves[line->length++] = SQUARE_PASS;
    }
    line->moves[line->length++] = position_map_square(&root->rules, move->move, symmetry);

    Position position = move->after;
    for (int32_t i = 0; i < move->replies.length; i++) {
        const Colour due = position.to_move;
        position_play_after_pass(&root->rules, &position, move->replies.moves[i]);
        if (position.to_move == due) {
            line->moves[line->length++] = SQUARE_PASS;
        }
        line->moves[line->length++] =
            position_map_square(&root->rules, move->replies.moves[i], symmetry);
    }
    line->score = root->passed ? -move->score : move->score;
    line->depth = move->draft.depth;
    line->exact =
        finished && (draft_is_exact(move->draft) ||
                     (is_wipe_out(root, move) && position_is_over(&root->rules, &position)));
    if (root->sign_only && line->exact) {
        line->score = int_clamp(line->score, -SCORE_DISC, SCORE_DISC);
        line->length = 1;
    }
    line->certainty_percent =
        CERTAINTY_PERCENT[line->exact ? SELECTIVITY_NONE
                                      : int_min((int32_t)move->draft.selectivity, SELECTIVITY_99)];
}

int32_t root_write_lines(Root *root, int32_t wanted, bool finished)
{
    if (root->count == 0) {
        SearchLine *const line = &root->lines[0];
        line->score =
            position_margin(&root->rules, &root->position, root->position.to_move) * SCORE_DISC;
        if (root->sign_only) {
            line->score = int_clamp(line->score, -SCORE_DISC, SCORE_DISC);
        }
        line->depth = line->length = 0;
        line->certainty_percent = SEARCH_CERTAIN_PERCENT;
        line->exact = true;
        return 1;
    }
    const int32_t ranked = int_min(wanted, root->count);
    int32_t written = 0;
    for (int32_t i = 0; i < ranked; i++) {
        const RootMove *const move = root->ranking[i];
        for (int32_t symmetry = 0; symmetry < SYMMETRY_COUNT && written < wanted; symmetry++) {
            const Square image = position_map_square(&root->rules, move->move, symmetry);
            if (set_has(&root->allowed, image) &&
                symmetry_between(root, move->move, image) == symmetry) {
                write_line(root, move, symmetry, finished, &root->lines[written++]);
            }
        }
    }
    return written;
}
