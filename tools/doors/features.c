#include "features.h"

#include <math.h>

#include "base/compiler.h"
#include "outflank/database.h"

static bool ask_version(Outflank *engine)
{
    (void)engine;
    return outflank_version() != NULL;
}

static bool evaluate(Outflank *engine)
{
    return !isnan(outflank_evaluate(engine));
}

static bool search(Outflank *engine, OutflankTask task, int32_t line_count)
{
    const OutflankSearch wish = {.task = task, .request.line_count = line_count};
    OutflankResult result;
    return outflank_search(engine, &wish, &result);
}

static bool hint(Outflank *engine)
{
    return search(engine, OUTFLANK_TASK_HINT, 1);
}

static bool hint_all(Outflank *engine)
{
    return search(engine, OUTFLANK_TASK_HINT, OUTFLANK_SQUARES_MAX);
}

static bool solve(Outflank *engine)
{
    return search(engine, OUTFLANK_TASK_SOLVE, 1);
}

static bool solve_all(Outflank *engine)
{
    return search(engine, OUTFLANK_TASK_SOLVE, OUTFLANK_SQUARES_MAX);
}

static bool solve_wld(Outflank *engine)
{
    return search(engine, OUTFLANK_TASK_WLD, 1);
}

static bool review(Outflank *engine)
{
    OutflankReview *const done = outflank_review(engine, NULL);
    const bool reviewed = done != NULL;
    outflank_review_destroy(done);
    return reviewed;
}

static bool write_pgn(Outflank *engine)
{
    return outflank_write(engine, "pgn") != NULL;
}

static bool explore(Outflank *engine)
{
    OutflankReplies replies;
    return outflank_set(engine, "games", INPUT_FILE) &&
           outflank_explore(engine, NULL, true, &replies);
}

static bool ask_book(Outflank *engine)
{
    OutflankResult result;
    return outflank_book_moves(engine, &result);
}

/* clang-format off */
#define GAMES {"8", "standard", 0, 0}
#define MIDGAMES {"8", "standard", 24, 24}
#define ENDINGS(empties) {"8", "standard", empties, 0}
#define HINT {"hint", INPUT_FILE}, "hint 1", hint
#define SOLVE {"solve", INPUT_FILE}, "solve", solve

/* Each large run takes a few tenths of a second. GTP has no command that solves every move, but a
 * hint as deep as the game is long does that. */
static const Feature FEATURES[] = {
    {"first reply", GAMES, 0, NULL, true, {"--version"}, "name", ask_version},
    {"evaluate", MIDGAMES, 20000, NULL, false, {"evaluate", INPUT_FILE}, "evaluate", evaluate},
    {"hint, depth 1", MIDGAMES, 10000, "1", false, HINT},
    {"hint, depth 6", {"8", "standard", 36, 0}, 500, "6", false, HINT},
    {"all moves, depth 6", {"8", "standard", 36, 0}, 100, "6", false,
     {"hint", INPUT_FILE, "--moves", "all"}, "hint", hint_all},
    {"solve 8 empties", ENDINGS(8), 900, NULL, false, SOLVE},
    {"solve 12 empties", ENDINGS(12), 900, NULL, false, SOLVE},
    {"solve 18 empties", ENDINGS(18), 30, NULL, false, SOLVE},
    {"all moves, 14 empties", ENDINGS(14), 100, "60", false,
     {"solve", INPUT_FILE, "--moves", "all"}, "hint", solve_all},
    {"win-draw-loss 18", ENDINGS(18), 200, NULL, false,
     {"solve", INPUT_FILE, "--wld"}, "solve_wld", solve_wld},
    {"review, depth 2", GAMES, 4, "2", false, {"review", INPUT_FILE, "--json"}, "review", review},
    {"convert to PGN", GAMES, 10000, NULL, false,
     {"convert", INPUT_FILE, "--to", "pgn"}, "write pgn", write_pgn},
    {"load games, explore", GAMES, 20000, NULL, true,
     {"opening", "--games", INPUT_FILE}, "set games " INPUT_FILE "\nexplore", explore},
    {"book moves", {"8", "standard", 56, 4}, 10000, NULL, false, {NULL}, "book_moves", ask_book},
    {"6x6, solve 12", {"6", "standard", 12, 0}, 300, NULL, false, SOLVE},
    {"10x10, depth 4", {"10", "standard", 60, 0}, 200, "4", false, HINT},
    {"16x16, depth 2", {"16", "standard", 200, 19}, 200, "2", false, HINT},
    {"anti, solve 12", {"8", "anti", 12, 0}, 100, NULL, false, SOLVE},
};
/* clang-format on */

const Feature *feature_at(size_t index)
{
    return index < COUNT_OF(FEATURES) ? &FEATURES[index] : NULL;
}
