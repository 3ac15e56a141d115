/* explorer.c - the calls that ask the database, the book and a search about the position. */
#include <stdlib.h>

#include "book/names.h"
#include "engine/books.h"
#include "engine/filter.h"
#include "engine/run.h"
#include "engine/supply.h"

/* With no limit set, a search this short keeps the explorer quick enough to follow a board. */
enum { QUICK_SEARCH_NODES = 20000 };

/* Sets the move of each game that `filter` refuses to DATABASE_NEVER_HERE. */
static bool apply_filter(Outflank *engine, OutflankFilter *filter, Square moves[])
{
    const Database *const database = engine->database;
    FilterMemo *const memos = calloc((size_t)database->tags.count + 1, sizeof *memos);
    if (memos == NULL) {
        return FAIL_MEMORY(&engine->error);
    }
    for (uint32_t i = 0; i < database->count; i++) {
        const StoredGame *const game = &database->games[i];
        FilterFacts facts = {.number = game->number,
                             .year = database_year(game),
                             .event = {database_tag(database, game->event), &memos[game->event]}};
        for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
            const StringId player = game->players[colour];
            facts.players[colour] = (FilterTag){database_tag(database, player), &memos[player]};
        }
        if (!filter_accepts(filter, &facts)) {
            moves[i] = DATABASE_NEVER_HERE;
        }
    }
    free(memos);
    return outflank_filter_check(filter) ||
           FAIL(&engine->error, "%s", outflank_filter_error(filter));
}

/* As database_find(), for the position on the board and the games that `filter` accepts. */
static Square *find_games(Outflank *engine, OutflankFilter *filter)
{
    if (engine->database == NULL) {
        error_set(&engine->error, "no games: the games option is none");
        return NULL;
    }
    Square *const moves =
        database_find(engine->database, &engine->game.rules, game_position(&engine->game));
    if (moves == NULL) {
        (void)FAIL_MEMORY(&engine->error);
    } else if (filter != NULL && !apply_filter(engine, filter, moves)) {
        free(moves);
        return NULL;
    }
    return moves;
}

static const char *name_after(const Game *game, Square move)
{
    const NamedOpening *const opening =
        key_suits(&game->rules) ? names_of_board(key_after(key_board(game_position(game)), move))
                                : NULL;
    return opening != NULL ? opening->name : "";
}

/* The replies while they are worked out, in board order. */
typedef struct {
    OutflankReplies *list;
    OutflankReply *by_move[SQUARE_PASS + 1]; /* NULL for an illegal move. */
} Replies;

static void list_legal_moves(const Outflank *engine, Replies *replies)
{
    OutflankMoves legal;
    outflank_legal_moves(engine, &legal);
    replies->list->count = legal.count;
    for (int32_t i = 0; i < legal.count; i++) {
        const Square move = legal.moves[i];
        replies->list->replies[i] =
            (OutflankReply){.move = move, .name = name_after(&engine->game, move)};
        replies->by_move[move] = &replies->list->replies[i];
    }
}

static void count_games(const Outflank *engine, const Square moves[], Replies *replies)
{
    const Colour mover = game_position(&engine->game)->to_move;
    const Winner won = mover == COLOUR_BLACK ? WINNER_BLACK : WINNER_WHITE;
    const Winner lost = mover == COLOUR_BLACK ? WINNER_WHITE : WINNER_BLACK;
    for (uint32_t i = 0; i < engine->database->count; i++) {
        replies->list->games += moves[i] != DATABASE_NEVER_HERE;
        OutflankReply *const reply = moves[i] <= SQUARE_PASS ? replies->by_move[moves[i]] : NULL;
        if (reply != NULL) {
            const Winner winner = engine->database->games[i].winner;
            reply->games++;
            reply->wins += winner == won;
            reply->draws += winner == WINNER_NEITHER;
            reply->losses += winner == lost;
        }
    }
}

/* Gives the replies their scores, and appends them to `ranked` in the order of the result. */
static void take_scores(const SearchResult *result, bool in_book, Replies *replies,
                        OutflankMoves *ranked)
{
    for (int32_t i = 0; i < result->line_count; i++) {
        const SearchLine *const line = &result->lines[i];
        OutflankReply *const reply = replies->by_move[line->moves[0]];
        reply->scored = true;
        reply->in_book = in_book;
        reply->exact = line->exact;
        reply->score = score_in_discs(line->score);
        reply->depth = line->depth;
        ranked->moves[ranked->count++] = reply->move;
    }
}

static SearchResult search_unscored(Outflank *engine, const OutflankReplies *list)
{
    SearchRequest search = {.rules = engine->game.rules,
                            .position = *game_position(&engine->game),
                            .limits = engine_limits(engine, false),
                            .line_count = SEARCH_ALL_MOVES};
    for (int32_t i = 0; i < list->count; i++) {
        if (!list->replies[i].scored && list->replies[i].move != SQUARE_PASS) {
            set_add(&search.only, list->replies[i].move);
        }
    }
    SearchResources resources = engine->options.resources;
    if (search.limits.depth == 0 && search.limits.nodes == 0 && search.limits.seconds == 0) {
        search.limits.nodes = QUICK_SEARCH_NODES;
        resources.threads = 1; /* So that a run can be repeated. */
    }
    return engine_search(engine, search, resources, NULL);
}

/* Lists every reply in `ranked`: the book's, then those searched, then the rest. */
static bool score_replies(Outflank *engine, bool search, Replies *replies, OutflankMoves *ranked)
{
    const OutflankReplies *const list = replies->list;
    if (!engine_supply_book(engine)) {
        return false;
    }
    if (list->count > 0) {
        const SearchResult book = books_ask(engine, game_position(&engine->game));
        take_scores(&book, true, replies, ranked);
    }
    if (search && ranked->count < list->count) {
        if (!engine_supply_weights(engine, &engine->game.rules)) {
            return false;
        }
        const SearchResult searched = search_unscored(engine, list);
        take_scores(&searched, false, replies, ranked);
    }
    for (int32_t i = 0; i < list->count; i++) {
        if (!list->replies[i].scored) {
            ranked->moves[ranked->count++] = list->replies[i].move;
        }
    }
    return true;
}

/* An insertion sort, which keeps the ranking among replies that were played equally often. */
static void sort_by_games(const Replies *replies, const OutflankMoves *ranked, OutflankReply out[])
{
    for (int32_t i = 0; i < ranked->count; i++) {
        const OutflankReply *const reply = replies->by_move[ranked->moves[i]];
        int32_t place = i;
        for (; place > 0 && out[place - 1].games < reply->games; place--) {
            out[place] = out[place - 1];
        }
        out[place] = *reply;
    }
}

bool outflank_explore(Outflank *engine, OutflankFilter *filter, bool search, OutflankReplies *out)
{
    if (!(search ? engine_supply(engine) : engine_supply_book(engine))) {
        return false;
    }
    OutflankReplies list = {0};
    Replies replies = {.list = &list};
    list_legal_moves(engine, &replies);
    if (engine->database != NULL || filter != NULL) {
        Square *const moves = find_games(engine, filter);
        if (moves == NULL) {
            return false;
        }
        count_games(engine, moves, &replies);
        free(moves);
    }
    OutflankMoves ranked = {0};
    if (!score_replies(engine, search, &replies, &ranked)) {
        return false;
    }
    out->has_database = engine->database != NULL;
    out->games = list.games;
    out->count = list.count;
    sort_by_games(&replies, &ranked, out->replies);
    return true;
}

static OutflankListedGame list_game(const Database *database, const StoredGame *game, Square move,
                                    int32_t empties)
{
    const bool went_on = move != DATABASE_ENDED_HERE;
    return (OutflankListedGame){.file = database->files.strings[game->file],
                                .number = game->number,
                                .move_number = game->first_empties - empties + 1,
                                .black = database_tag(database, game->players[COLOUR_BLACK]),
                                .white = database_tag(database, game->players[COLOUR_WHITE]),
                                .date = database_tag(database, game->date),
                                .event = database_tag(database, game->event),
                                .result = database_tag(database, game->result),
                                .went_on = went_on,
                                .move = went_on ? move : OUTFLANK_PASS};
}

bool outflank_explore_games(Outflank *engine, OutflankFilter *filter, OutflankGameVisitor *visit,
                            void *context)
{
    Square *const moves = find_games(engine, filter);
    if (moves == NULL) {
        return false;
    }
    const Database *const database = engine->database;
    const int32_t empties = position_empties(&engine->game.rules, game_position(&engine->game));
    bool goes_on = true;
    for (uint32_t i = 0; goes_on && i < database->count; i++) {
        if (moves[i] != DATABASE_NEVER_HERE) {
            const OutflankListedGame game =
                list_game(database, &database->games[i], moves[i], empties);
            goes_on = visit(&game, context);
        }
    }
    free(moves);
    return true;
}
