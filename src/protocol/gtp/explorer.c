/* explorer.c - the commands that load a database of games, explore it, and list a file's games. */
#include "base/parse.h"
#include "protocol/explorer_json.h"
#include "protocol/gtp/handlers.h"
#include "text/json.h"

enum { LISTED_GAMES_DEFAULT = 100, BATCH_GAMES = 1000 };

/* The words after a command's own arguments: filters, and what else that command takes. */
typedef struct {
    OutflankFilter *filter; /* NULL if none was given. */
    int32_t limit;
    int32_t skip;
    bool search;
} Query;

static bool add_filter(GtpCall *call, Query *query, const char *name, const char *value)
{
    if (query->filter == NULL && (query->filter = outflank_filter_create()) == NULL) {
        return FAIL_MEMORY(&call->error);
    }
    return outflank_filter_add(query->filter, name, value) ||
           FAIL(&call->error, "syntax error: %s", outflank_filter_error(query->filter));
}

static bool read_search(GtpCall *call, const char *value, Query *query)
{
    query->search = parse_same_word(value, "on");
    return query->search || parse_same_word(value, "off") ||
           FAIL(&call->error, "syntax error: search must be on or off, not '%.20s'", value);
}

/* Reads `[N] [NAME VALUE]...` from argument `index` on; N only for a list. The caller destroys the
 * filter either way. */
static bool read_query(GtpCall *call, int32_t index, bool is_list, Query *query)
{
    const bool has_limit = is_list && index < call->count && ascii_is_digit(call->args[index][0]);
    bool valid = !has_limit || gtp_read_integer(call, index++, 1, INT32_MAX, &query->limit);
    bool has_player = false;
    bool has_colour = false;
    for (; valid && index + 1 < call->count; index += 2) {
        const char *const name = call->args[index];
        const char *const value = call->args[index + 1];
        has_player = has_player || parse_same_word(name, "player");
        has_colour = has_colour || parse_same_word(name, "as");
        if (is_list && parse_same_word(name, "skip")) {
            valid = gtp_read_integer(call, index + 1, 0, INT32_MAX, &query->skip);
        } else if (!is_list && parse_same_word(name, "search")) {
            valid = read_search(call, value, query);
        } else {
            valid = add_filter(call, query, name, value);
        }
    }
    if (valid && index < call->count) {
        return FAIL(&call->error,
                    "syntax error: '%.40s' has no value; put a name with spaces in "
                    "quotes",
                    call->args[index]);
    }
    return valid &&
           (has_player || !has_colour || FAIL(&call->error, "syntax error: as needs player"));
}

static void add_namesakes(GtpCall *call, OutflankFilter *filter)
{
    static const char *const NAMED[] = {"player", "against"};
    for (size_t i = 0; filter != NULL && i < COUNT_OF(NAMED); i++) {
        const char *const names = outflank_filter_namesakes(filter, NAMED[i]);
        if (names != NULL) {
            json_begin_line(&call->reply, "namesakes");
            json_string(&call->reply, "filter", NAMED[i]);
            json_string(&call->reply, "names", names);
            json_end_line(&call->reply);
        }
    }
}

bool gtp_explore(GtpCall *call)
{
    Query query = {.search = true};
    OutflankReplies replies;
    const bool explored = read_query(call, 0, false, &query) &&
                          outflank_explore(call->engine, query.filter, query.search, &replies);
    if (explored) {
        call->session->searched = query.search;
        explorer_json_replies(&call->reply, call->engine, &replies);
        add_namesakes(call, query.filter);
    }
    outflank_filter_destroy(query.filter);
    return explored;
}

typedef struct {
    GtpCall *call;
    const Outflank *namer; /* The engine whose board is used to name the moves. */
    Query query;
    int32_t listed;
    int64_t seen;
} Listing;

/* Returns whether the list has room for more. */
static bool add_game(Listing *listing, const OutflankListedGame *game)
{
    if (listing->query.skip > 0) {
        listing->query.skip--;
        return true;
    }
    explorer_json_game(&listing->call->reply, listing->namer, game);
    return ++listing->listed < listing->query.limit;
}

/* Counts a game, listed or not. A long list goes out in batches, between which it may be stopped.
 */
static bool keep_going(Listing *listing)
{
    GtpCall *const call = listing->call;
    if (++listing->seen % BATCH_GAMES != 0) {
        return true;
    }
    if (listing->listed > 0) {
        gtp_stream(call);
    }
    return !outflank_is_stopped(call->engine) || FAIL_AS(&call->error, ERROR_STOPPED, "stopped");
}

static bool list_game(const OutflankListedGame *game, void *listing)
{
    return add_game(listing, game) && keep_going(listing);
}

static bool end_listing(Listing *listing, bool listed)
{
    GtpCall *const call = listing->call;
    if (call->error.code != ERROR_NONE) {
        gtp_add_error_line(call, call->error.message);
    } else if (listed) {
        add_namesakes(call, listing->query.filter);
    }
    outflank_filter_destroy(listing->query.filter);
    return listed && call->error.code == ERROR_NONE;
}

bool gtp_explore_games(GtpCall *call)
{
    Listing listing = {.call = call, .namer = call->engine, .query.limit = LISTED_GAMES_DEFAULT};
    return end_listing(&listing, read_query(call, 0, true, &listing.query) &&
                                     outflank_explore_games(call->engine, listing.query.filter,
                                                            list_game, &listing));
}

static void add_fault(GtpCall *call, const OutflankGames *games, const char *message)
{
    json_begin_line(&call->reply, "fault");
    json_string(&call->reply, "message", message);
    json_integer(&call->reply, "game", games != NULL ? outflank_games_number(games) : 0);
    json_end_line(&call->reply);
}

/* Lists the game in `reader`, as seen from its start. */
static bool list_read_game(Listing *listing, const OutflankGames *games, const Outflank *reader)
{
    const OutflankLabel result = outflank_result(reader);
    OutflankListedGame game = {.file = listing->call->args[0],
                               .number = outflank_games_number(games),
                               .move_number = 1,
                               .black = outflank_tag(reader, OUTFLANK_TAG_BLACK),
                               .white = outflank_tag(reader, OUTFLANK_TAG_WHITE),
                               .date = outflank_tag(reader, OUTFLANK_TAG_DATE),
                               .event = outflank_tag(reader, OUTFLANK_TAG_EVENT),
                               .result = result.text};
    game.went_on = outflank_history(reader, 0, &game.move) != OUTFLANK_NOBODY;
    return add_game(listing, &game);
}

static bool list_file(Listing *listing, OutflankGames *games, Outflank *reader)
{
    GtpCall *const call = listing->call;
    OutflankFilter *const filter = listing->query.filter;
    Error first_fault = {0};
    bool has_game = false;
    bool has_room = true;
    for (OutflankRead read; has_room && keep_going(listing) &&
                            (read = outflank_games_next(games, reader)) != OUTFLANK_READ_END;) {
        if (read == OUTFLANK_READ_GAME) {
            has_game = true;
            if (filter == NULL ||
                outflank_filter_accepts(filter, reader, outflank_games_number(games))) {
                has_room = list_read_game(listing, games, reader);
            }
            continue;
        }
        if (first_fault.code == ERROR_NONE) {
            error_set(&first_fault, "%s", outflank_error(reader));
        }
        if (listing->query.skip == 0) {
            add_fault(call, games, outflank_error(reader));
        }
    }
    if (call->error.code == ERROR_STOPPED) {
        return false;
    }
    if (filter != NULL && !outflank_filter_check(filter)) {
        return FAIL(&call->error, "%s", outflank_filter_error(filter));
    }
    return has_game || FAIL(&call->error, "%s", first_fault.message);
}

bool gtp_games_in(GtpCall *call)
{
    /* A second engine reads the file, so that the game on the board is not replaced. */
    Outflank *const reader = outflank_create();
    Listing listing = {.call = call, .namer = reader, .query.limit = INT32_MAX};
    const bool ready = (reader != NULL || FAIL_MEMORY(&call->error)) &&
                       outflank_set(reader, "columns", outflank_get(call->engine, "columns")) &&
                       read_query(call, 1, true, &listing.query);
    OutflankGames *const games = ready ? outflank_games_open(call->engine, call->args[0]) : NULL;
    const bool listed = games != NULL && list_file(&listing, games, reader);
    outflank_games_close(games);
    outflank_destroy(reader);
    return end_listing(&listing, listed);
}

static void add_counts(GtpCall *call, const char *type, const OutflankLoaded *loaded)
{
    json_begin_line(&call->reply, type);
    json_integer(&call->reply, "files", loaded->files);
    json_integer(&call->reply, "games", loaded->games);
    json_integer(&call->reply, "faults", loaded->faults);
    json_end_line(&call->reply);
}

static void send_progress(const OutflankLoaded *so_far, void *call)
{
    add_counts(call, "progress", so_far);
    gtp_stream(call);
}

static void note_fault(const OutflankGames *games, void *context)
{
    GtpCall *const call = context;
    add_fault(call, games, outflank_error(call->engine));
}

bool gtp_load_games(GtpCall *call)
{
    OutflankGamesSource sources[WORDS_MAX];
    for (int32_t i = 0; i < call->count; i++) {
        sources[i] = (OutflankGamesSource){.path = call->args[i]};
    }
    const OutflankLoading loading = {.sources = sources,
                                     .source_count = call->count,
                                     .progress = send_progress,
                                     .fault = note_fault,
                                     .context = call};
    OutflankLoaded loaded;
    if (!outflank_load_games(call->engine, &loading, &loaded)) {
        gtp_add_error_line(call, outflank_error(call->engine));
        return false;
    }
    add_counts(call, "loaded", &loaded);
    return true;
}

bool gtp_list_openings(GtpCall *call)
{
    explorer_json_names(&call->reply);
    return true;
}
