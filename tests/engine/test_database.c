/* The database's counts and lists against a plain scan of the games, and its faults. */
#include "testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"
#include "cli/scratch.h"
#include "outflank/outflank.h"

enum { GAMES = 160, QUERIES = 150 };

static const char *const NAMES[] = {"Ann Berg", "Bob van den Berg", "Cy", "Dée", ""};
static const char *const EVENTS[] = {"Paris Open", "Rome Open", ""};
static const char *const DATES[] = {"",           "2019",       "2019-03",
                                    "2019-03-02", "2019-11-30", "2024-01-01"};
static const char *const RESULTS[] = {"?", "B+4", "W+Time", "0", "B+Resign"};
static const char *const KINDS[][2] = {{"8", "standard"}, {"8", "standard"}, {"8", "standard"},
                                       {"8", "anti"},     {"4", "standard"}, {"4", "standard"},
                                       {"4", "simple"},   {"10", "standard"}};
static const char *const FILTERS[][7] = {
    {NULL},
    {"player", "berg"},
    {"player", "=Ann Berg", "as", "white"},
    {"player", "Cy", "against", "berg"},
    {"against", "dée"},
    {"year", "2019", "event", "open"},
    {"game", "3-40,100-", "player", "Ann", "year", "2020-"},
};

#define PICK(list, random) (list)[random_below(random, COUNT_OF(list))]

static Outflank *create(void)
{
    Outflank *const engine = outflank_create();
    assert_true(outflank_set(engine, "hash", "1") && outflank_set(engine, "threads", "1"));
    return engine;
}

/* Few choices, so that games meet and transpose; and any length, so that some end early. */
static Outflank *random_game(Random *random)
{
    Outflank *const game = create();
    const char *const *const kind = PICK(KINDS, random);
    assert_true(outflank_set(game, "size", kind[0]) && outflank_set(game, "rules", kind[1]) &&
                outflank_set(game, "start", random_below(random, 4) ? "standard" : "mirrored"));
    OutflankMoves legal;
    for (uint32_t left = random_below(random, 2) ? 99 : random_below(random, 8);
         outflank_legal_moves(game, &legal), left > 0 && legal.count > 0; left--) {
        assert_true(outflank_play(game, outflank_status(game).to_move,
                                  legal.moves[random_below(random, legal.count)]));
    }
    assert_true(outflank_set_tag(game, OUTFLANK_TAG_BLACK, PICK(NAMES, random)) &&
                outflank_set_tag(game, OUTFLANK_TAG_WHITE, PICK(NAMES, random)) &&
                outflank_set_tag(game, OUTFLANK_TAG_EVENT, PICK(EVENTS, random)) &&
                outflank_set_tag(game, OUTFLANK_TAG_DATE, PICK(DATES, random)) &&
                outflank_set_result(game, PICK(RESULTS, random)));
    return game;
}

static OutflankFilter *make_filter(const char *const words[])
{
    OutflankFilter *const filter = words[0] != NULL ? outflank_filter_create() : NULL;
    for (; *words != NULL; words += 2) {
        assert_true(outflank_filter_add(filter, words[0], words[1]));
    }
    return filter;
}

typedef struct {
    int32_t count;
    OutflankListedGame games[GAMES];
} List;

static bool collect(const OutflankListedGame *game, void *context)
{
    List *const list = context;
    list->games[list->count++] = *game;
    return true;
}

/* Returns whether `game` ends in the position: the one case that outflank_reply_in() leaves out. */
static bool ends_here(Outflank *engine, Outflank *game)
{
    const char *const rules[] = {"captures", "ending", "goal", "scoring"};
    const int32_t size = outflank_size(engine);
    bool alike = size == outflank_size(game) &&
                 outflank_status(engine).to_move == outflank_status(game).to_move;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        alike =
            alike && strcmp(outflank_rule(engine, rules[i]), outflank_rule(game, rules[i])) == 0;
    }
    for (int32_t image = 0; alike && image < 8; image++) {
        bool same = true;
        for (int32_t square = 0; square < size * size; square++) {
            const int32_t x = image & 1 ? size - 1 - square % size : square % size;
            const int32_t y = image & 2 ? size - 1 - square / size : square / size;
            same = same && outflank_disc(engine, square) ==
                               outflank_disc(game, image & 4 ? x * size + y : y * size + x);
        }
        if (same) {
            return true;
        }
    }
    return false;
}

static int32_t discs_of(const Outflank *engine)
{
    return outflank_status(engine).discs[0] + outflank_status(engine).discs[1];
}

/* Returns how many games it found. */
static int32_t compare_with_a_scan(Outflank *engine, Outflank *games[], const char *const words[])
{
    OutflankFilter *const filter = make_filter(words);
    OutflankReplies replies;
    List list = {0};
    assert_true(outflank_explore(engine, filter, false, &replies));
    assert_true(outflank_explore_games(engine, filter, collect, &list));
    for (int32_t i = 1; i < replies.count; i++) {
        assert_true(replies.replies[i - 1].games >= replies.replies[i].games);
    }

    int32_t found = 0;
    for (int32_t date = COUNT_OF(DATES) - 1; date >= 0; date--) {
        for (int32_t i = GAMES - 1; i >= 0; i--) {
            Outflank *const game = games[i];
            OutflankMove move = OUTFLANK_PASS;
            if (strcmp(outflank_tag(game, OUTFLANK_TAG_DATE), DATES[date]) != 0 ||
                (filter != NULL && !outflank_filter_accepts(filter, game, i + 1))) {
                continue;
            }
            const OutflankColour mover = outflank_reply_in(engine, game, &move);
            if (mover == OUTFLANK_NOBODY && !ends_here(engine, game)) {
                continue;
            }
            assert_true(found < list.count);
            const OutflankListedGame *const listed = &list.games[found++];
            assert_int_equal(listed->number, i + 1);
            assert_int_equal(listed->went_on, mover != OUTFLANK_NOBODY);
            assert_int_equal(listed->move, move);
            assert_int_equal(listed->move_number, discs_of(engine) - 3);
            assert_string_equal(listed->file, "all.sgf");
            assert_string_equal(listed->black, outflank_tag(game, OUTFLANK_TAG_BLACK));
            assert_string_equal(listed->white, outflank_tag(game, OUTFLANK_TAG_WHITE));
            assert_string_equal(listed->event, outflank_tag(game, OUTFLANK_TAG_EVENT));
            assert_string_equal(listed->date, DATES[date]);
            assert_string_equal(listed->result, outflank_result(game).text);
            for (OutflankReply *reply = replies.replies;
                 listed->went_on && reply < replies.replies + replies.count; reply++) {
                const OutflankColour winner = outflank_winner(game);
                const bool counts = reply->move == move;
                reply->games -= counts;
                reply->wins -= counts && winner == mover;
                reply->losses -= counts && winner == outflank_opponent(mover);
                reply->draws -= counts && strcmp(listed->result, "0") == 0;
            }
        }
    }
    assert_int_equal(list.count, found);
    assert_int_equal(replies.games, found);
    for (int32_t i = 0; i < replies.count; i++) {
        const OutflankReply left = replies.replies[i];
        assert_true(left.games == 0 && left.wins == 0 && left.draws == 0 && left.losses == 0);
    }
    outflank_filter_destroy(filter);
    return found;
}

static void counts_and_lists_agree_with_a_plain_scan(void **state)
{
    (void)state;
    scratch_enter(BUILD_DIR "/tests/database-scratch");
    Random random = random_from_seed(1);
    Text all = {0};
    Outflank *games[GAMES];
    for (int32_t i = 0; i < GAMES; i++) {
        games[i] = random_game(&random);
        text_append(&all, outflank_write(games[i], "sgf"));
    }
    scratch_write("all.sgf", text_string(&all));
    text_release(&all);
    Outflank *const engine = create();
    OutflankGames *const file = outflank_games_open(engine, "all.sgf");
    for (int32_t i = 0; i < GAMES; i++) {
        assert_int_equal(outflank_games_next(file, games[i]), OUTFLANK_READ_GAME);
    }
    outflank_games_close(file);
    assert_true(outflank_set(engine, "games", "all.sgf"));
    assert_null(outflank_take_warning(engine));

    int32_t found = 0;
    int32_t passes = 0;
    for (int32_t query = 0; query < QUERIES; query++) {
        assert_true(outflank_copy_game(engine, games[random_below(&random, GAMES)]));
        const int32_t length = outflank_history_length(engine);
        const int32_t kept = query % 3 == 0 && length > 4
                                 ? length - (int32_t)random_below(&random, 5)
                                 : (int32_t)random_below(&random, 1 + (length < 5 ? length : 5));
        const int32_t last = outflank_size(engine) * outflank_size(engine) - 1;
        OutflankMove first = 0;
        if (outflank_history(engine, 0, &first) != OUTFLANK_NOBODY && query % 2 == 0) {
            assert_true(outflank_orient(engine, last - first));
        }
        assert_true(outflank_undo(engine, length - kept));
        OutflankMoves legal;
        outflank_legal_moves(engine, &legal);
        passes += legal.count == 1 && legal.moves[0] == OUTFLANK_PASS;
        assert_true(compare_with_a_scan(engine, games, FILTERS[0]) > 0);
        found += compare_with_a_scan(engine, games, FILTERS[1 + query % (COUNT_OF(FILTERS) - 1)]);
    }
    assert_true(found > QUERIES && passes > 0);
    for (int32_t i = 0; i < GAMES; i++) {
        outflank_destroy(games[i]);
    }
    outflank_destroy(engine);
}

static int64_t total(Outflank *engine)
{
    OutflankReplies replies;
    assert_true(outflank_explore(engine, NULL, false, &replies));
    return replies.games;
}

static void a_folder_gives_its_game_files_and_faults_cost_only_themselves(void **state)
{
    (void)state;
    static const char *const FILES[][2] = {{"club/b.TXT", "f5d6\nf5a1\nf5f6\n"},
                                           {"club/old/a.txt", "d3c3\n"},
                                           {"club/b.TXT.1", "f5d6\n"},
                                           {"club/.hidden.txt", "f5d6\n"},
                                           {"club/empty.pgn", ""}};
    scratch_enter(BUILD_DIR "/tests/database-scratch");
    (void)mkdir("club", 0777);
    (void)mkdir("club/old", 0777);
    Outflank *const engine = create();
    assert_false(outflank_set(engine, "games", "club"));
    assert_non_null(strstr(outflank_error(engine), "club: the folder has no file of games"));
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(FILES[i][0], FILES[i][1]);
    }
    assert_int_equal(symlink("..", "club/old/ring"), 0);

    const bool loaded = outflank_set(engine, "games", "club/");
    const bool logs = outflank_set(engine, "log", "./club/old/a.txt");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_int_equal(remove(FILES[i][0]), 0);
    }
    assert_true(remove("club/old/ring") == 0 && remove("club/old") == 0 && remove("club") == 0);
    assert_true(loaded && !logs);
    assert_non_null(strstr(outflank_take_warning(engine),
                           "2 bad games or files are left out; the first: club/b.TXT: game 2"));
    List list = {0};
    assert_true(outflank_explore_games(engine, NULL, collect, &list));
    assert_int_equal(list.count, 3);
    assert_string_equal(list.games[0].file, "club/old/a.txt");
    assert_int_equal(list.games[1].number, 3);

    assert_false(outflank_set(engine, "games", "missing.pgn"));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_SYSTEM);
    assert_string_equal(outflank_get(engine, "games"), "club/");
    assert_int_equal(total(engine), 3);
    assert_true(outflank_set(engine, "games", "none"));
    assert_false(outflank_explore_games(engine, NULL, collect, &list));
    outflank_destroy(engine);
}

static void stop_at_once(const OutflankLoaded *so_far, void *engine)
{
    assert_int_equal(so_far->games, 1000);
    outflank_stop(engine);
}

static void a_stopped_load_keeps_the_old_games(void **state)
{
    (void)state;
    scratch_enter(BUILD_DIR "/tests/database-scratch");
    Text many = {0};
    for (int32_t i = 0; i < 2500; i++) {
        text_append(&many, "f5d6\n");
    }
    scratch_write("many.txt", text_string(&many));
    text_release(&many);
    scratch_write("one.txt", "f5f6\n");
    Outflank *const engine = create();
    assert_true(outflank_set(engine, "games", "one.txt"));
    const OutflankGamesSource source = {.path = "many.txt"};
    OutflankLoading loading = {
        .sources = &source, .source_count = 1, .progress = stop_at_once, .context = engine};
    assert_false(outflank_load_games(engine, &loading, NULL));
    assert_int_equal(outflank_error_code(engine), OUTFLANK_ERROR_STOPPED);
    assert_int_equal(total(engine), 1);

    outflank_resume(engine);
    loading.progress = NULL;
    assert_true(outflank_load_games(engine, &loading, NULL));
    assert_int_equal(total(engine), 2500);
    outflank_destroy(engine);
}

static void moves_outside_the_book_are_searched_and_the_tree_stays(void **state)
{
    (void)state;
    Outflank *const engine = create();
    assert_true(outflank_set_position(
        engine, "OXXXXXX-OXXXXXOXOXOXXOOXOXOOXXOXOXOOXXXXOXXXXXXXOXOXX---XXXXX--- O"));
    OutflankReplies replies;
    assert_true(outflank_explore(engine, NULL, true, &replies));
    const OutflankReply best = replies.replies[0];
    assert_true(best.move == 7 && best.exact && best.score == 16 && !best.in_book);

    outflank_new_game(engine);
    /* Follow the book to a position where it lacks some of the moves. */
    OutflankResult book;
    OutflankMoves legal;
    while (outflank_book_moves(engine, &book), outflank_legal_moves(engine, &legal),
           book.line_count == legal.count) {
        assert_true(outflank_play(engine, outflank_status(engine).to_move, book.lines[0].moves[0]));
    }
    const int32_t in_book = book.line_count;
    const int32_t here = outflank_current_node(engine);
    assert_true(outflank_play(engine, outflank_status(engine).to_move, legal.moves[0]) &&
                outflank_goto(engine, here));
    assert_true(outflank_set(engine, "depth", "3"));
    assert_true(outflank_explore(engine, NULL, true, &replies));
    assert_true(in_book > 0 && in_book < replies.count);
    for (int32_t i = 0; i < replies.count; i++) {
        assert_true(replies.replies[i].scored);
        assert_int_equal(replies.replies[i].in_book, i < in_book);
        assert_true(i < in_book || replies.replies[i].depth == 3);
    }
    assert_int_equal(outflank_last_node(engine), here + 1);
    outflank_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_lists_agree_with_a_plain_scan),
        cmocka_unit_test(a_folder_gives_its_game_files_and_faults_cost_only_themselves),
        cmocka_unit_test(a_stopped_load_keeps_the_old_games),
        cmocka_unit_test(moves_outside_the_book_are_searched_and_the_tree_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
