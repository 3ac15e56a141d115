/* games.h - games as files hold them: reading, variations, tags, comments, results, clocks and
 * writing.
 *
 * Part of outflank.h, whose conventions hold here. An Outflank handle is also the handle of a game.
 */
#ifndef OUTFLANK_GAMES_H
#define OUTFLANK_GAMES_H

#include <stdio.h>

#include "outflank/outflank.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Going through a collection ---- */

/* The games of a file, a stream or a text, in any known format. Memory does not grow with their
 * number. It is independent of any Outflank handle, and calls on it must not overlap. */
typedef struct OutflankGames OutflankGames;

/* The options of `engine` give the size and rules of games that state none. On failure these return
 * NULL, and outflank_error() says why. */
OutflankGames *outflank_games_open(Outflank *engine, const char *path);
OutflankGames *outflank_games_open_text(Outflank *engine, const char *text);

/* `stream` stays the caller's, and should be in binary mode. `name` starts each message. */
OutflankGames *outflank_games_open_stream(Outflank *engine, FILE *stream, const char *name);

/* Accepts NULL. */
void outflank_games_close(OutflankGames *games);

typedef enum {
    OUTFLANK_READ_GAME,
    OUTFLANK_READ_BAD, /* outflank_error() has the place and the cause. The reading may go on. */
    OUTFLANK_READ_END,
} OutflankRead;

/* Loads the next game into `engine`, as outflank_load() would. A collection with no game at all
 * has one bad game. */
OutflankRead outflank_games_next(OutflankGames *games, Outflank *engine);

/* Reads on to game `number`, counted from 1 with the bad ones, and loads it. It cannot go back. */
bool outflank_games_find(OutflankGames *games, Outflank *engine, int64_t number);

/* Of the game last read, good or bad. The line is 0 in a binary file. */
int64_t outflank_games_number(const OutflankGames *games);
int64_t outflank_games_line(const OutflankGames *games);

/* Prefixes the last error of `engine` with the file, number and line of the game last read. */
void outflank_games_locate_error(const OutflankGames *games, Outflank *engine);

/* ---- Choosing games by number, year, event and player ---- */

/* Conditions that a game must all meet. A filter also remembers what it has matched, so that it can
 * say afterwards why nothing did. It may serve several collections, one call at a time. */
typedef struct OutflankFilter OutflankFilter;

/* A new filter accepts every game. Returns NULL if memory is short. */
OutflankFilter *outflank_filter_create(void);

/* Accepts NULL. */
void outflank_filter_destroy(OutflankFilter *filter);

/* Returns why the last call on the filter failed. */
const char *outflank_filter_error(const OutflankFilter *filter);

/* Adds a condition. "game" and "year" may be added again, which widens them; the others may not.
 *
 *   "game"     Numbers within each collection, such as "3-5,9" or "100-"
 *   "year"     Years, written the same way
 *   "event"    Words of the event's name
 *   "player"   A name, as for outflank_player_is()
 *   "as"       "black" or "white": the colour of that player
 *   "against"  A name for that player's opponent; with no "player", for either side
 */
bool outflank_filter_add(OutflankFilter *filter, const char *name, const char *value);

/* Returns whether the game in `engine`, which is game `number` of its collection, is wanted. */
bool outflank_filter_accepts(OutflankFilter *filter, const Outflank *engine, int64_t number);

/* As outflank_games_next(), for the next game that `filter`, which may be NULL, accepts. A bad game
 * is reported unless its number is unwanted. So is a wanted number, or the start of a range, past
 * the last game. */
OutflankRead outflank_games_next_matching(OutflankGames *games, Outflank *engine,
                                          OutflankFilter *filter);

/* Fails, naming the condition at fault, if the filter has seen games and accepted none. */
bool outflank_filter_check(OutflankFilter *filter);

/* If the condition "player" or "against" has fitted several people in the games accepted, returns
 * their names, as in "Ann Berg and Bob van den Berg". Otherwise returns NULL. */
const char *outflank_filter_namesakes(OutflankFilter *filter, const char *name);

/* ---- The game in a handle ---- */

/* Gives `to` the game of `from`, with its rules, tree, clocks, tags and comments. The options
 * stay. `from` is only read, so several threads may copy from it at once. */
bool outflank_copy_game(Outflank *to, const Outflank *from);

/* Returns the game's value of the rule "captures", "ending", "goal", "scoring" or "start", which
 * may differ from the option's if the game came from a file; NULL for any other name. */
const char *outflank_rule(const Outflank *engine, const char *name);

/* Turns or mirrors the whole game so that its first move is `first`. Fails if it has no move, or
 * if no symmetry of the board does that. The clocks restart. */
bool outflank_orient(Outflank *engine, OutflankMove first);

/* Returns the game in `format`, ending in a newline: "transcript", "sgf", "ggf", "pgn", or "obf"
 * for the last position of its main line. SGF and PGN hold the variations, and the others only the
 * main line. Returns NULL if the format cannot hold the game. */
const char *outflank_write(Outflank *engine, const char *format);

/* ---- Variations ----
 *
 * A game is a tree of moves, with a node for each forced pass too. Node 0 is the start. The others
 * are numbered as they are added, and keep their numbers; that of a removed node may be used again.
 * A node's first child is the main line. The history is the line from the start to the node on the
 * board. A move played there follows the child that has it, or else adds a variation. */

enum { OUTFLANK_NO_NODE = -1, OUTFLANK_NODES_MAX = 250000 };

typedef struct {
    int32_t parent; /* This and the next two may be OUTFLANK_NO_NODE. */
    int32_t first_child;
    int32_t next_sibling;
    OutflankColour colour; /* Who made the move; OUTFLANK_NOBODY at the start. */
    OutflankMove move;
    const char *comment; /* "" if there is none. It lasts until the game changes. */
    bool scored;
    double score;     /* The final margin that `colour` can expect after the move. */
    const char *mark; /* An annotator's "!", "?", "!!", "??", "!?" or "?!"; or "". */
} OutflankNode;

/* Returns false if there is no such node. */
bool outflank_node(const Outflank *engine, int32_t node, OutflankNode *out);

/* Steps through the whole tree from node 0: each node, then its children's lines in their order.
 * Returns OUTFLANK_NO_NODE after the last. */
int32_t outflank_next_node(const Outflank *engine, int32_t node);

/* These return the node on the board, and the one that ends the main line. */
int32_t outflank_current_node(const Outflank *engine);
int32_t outflank_last_node(const Outflank *engine);

/* Returns the node of entry `index` of outflank_history(), or OUTFLANK_NO_NODE. */
int32_t outflank_history_node(const Outflank *engine, int32_t index);

/* Puts `node` on the board. Nothing is removed, and the clocks stay as they are. */
bool outflank_goto(Outflank *engine, int32_t node);

/* Makes the way to `node` the main line. */
bool outflank_promote(Outflank *engine, int32_t node);

/* Removes a move and all below it. If the board was there, it goes to the parent. */
bool outflank_prune(Outflank *engine, int32_t node);

/* Adds a line, such as that of an OutflankLine, below node `from`, and leaves the board alone.
 * Passes may be left out. Moves that the tree already has are reused. A new move becomes a
 * variation if its parent has a child already, and otherwise extends that line. `*first`, unless
 * NULL, is then the node of moves[0]. */
bool outflank_add_variation(Outflank *engine, int32_t from, const OutflankMove *moves,
                            int32_t count, int32_t *first);

/* The comment of node 0 is OUTFLANK_TAG_COMMENT. "" removes a comment, and NAN a score. */
bool outflank_set_node_comment(Outflank *engine, int32_t node, const char *comment);
bool outflank_set_node_score(Outflank *engine, int32_t node, double score);

/* `mark` is as in OutflankNode. A pass takes none. */
bool outflank_set_node_mark(Outflank *engine, int32_t node, const char *mark);

/* ---- Tags and comments, in UTF-8. They last until the next new game or position. ---- */

typedef enum {
    OUTFLANK_TAG_BLACK, /* A colour is also the tag of that player's name. */
    OUTFLANK_TAG_WHITE,
    OUTFLANK_TAG_BLACK_RATING,
    OUTFLANK_TAG_WHITE_RATING,
    OUTFLANK_TAG_EVENT,
    OUTFLANK_TAG_PLACE,
    OUTFLANK_TAG_DATE,
    OUTFLANK_TAG_COMMENT, /* On the whole game. */
} OutflankTag;

/* Returns "" if there is none. It lasts until the game or its tags change. */
const char *outflank_tag(const Outflank *engine, OutflankTag tag);

/* Outer spaces are dropped, and control characters become spaces. */
bool outflank_set_tag(Outflank *engine, OutflankTag tag, const char *value);

/* Returns whether the name of `colour` has every word of `name`, in any order and any case. After a
 * leading '=' it must have no other word. */
bool outflank_player_is(const Outflank *engine, OutflankColour colour, const char *name);

/* Returns whether the file marks the game as XOT: its first eight moves were given, not chosen. */
bool outflank_is_xot(const Outflank *engine);

/* Like a tag, the comment on entry `index` of outflank_history(). It may have several lines. */
const char *outflank_comment(const Outflank *engine, int32_t index);
bool outflank_set_comment(Outflank *engine, int32_t index, const char *comment);

/* ---- The result ---- */

typedef enum {
    OUTFLANK_UNDECIDED,
    OUTFLANK_BY_MARGIN,         /* On the board, or as the file states. It may be a draw. */
    OUTFLANK_BY_UNKNOWN_MARGIN, /* The file names only the winner. */
    OUTFLANK_ON_TIME,
    OUTFLANK_BY_RESIGNATION,
} OutflankDecision;

/* The result is that of the main line, wherever the board is. A resignation or a loss on time comes
 * first, then the disc count of a finished board, then the result that the file states. What the
 * file states holds only while the main line ends with the file's last move. */
OutflankDecision outflank_decision(const Outflank *engine);

/* Returns OUTFLANK_NOBODY for a draw or an undecided game. */
OutflankColour outflank_winner(const Outflank *engine);

/* Returns Black's margin, or 0 if there is none. A file may state one for a forfeit too. */
double outflank_margin(const Outflank *engine);

typedef struct {
    char text[16];
} OutflankLabel;

/* Returns "B+4", "0", "W+", "W+Time", "B+Resign" or "?", as SGF writes them. */
OutflankLabel outflank_result(const Outflank *engine);

/* States the result, as a file would: in those words, or as "34-30" or "1-0". */
bool outflank_set_result(Outflank *engine, const char *result);

/* Gives the game up for `colour`. A change to the main line withdraws that. Fails after the end. */
bool outflank_resign(Outflank *engine, OutflankColour colour);

/* ---- Clocks ---- */

/* Returns the moves or periods left in overtime, or 0 in the main time: the `count` that goes with
 * outflank_time_left(). */
int32_t outflank_time_count(const Outflank *engine, OutflankColour colour);

/* Takes the time control from the loaded game's file, and sets the clocks as it left them after
 * each move. Fails if it has none. */
bool outflank_restore_clocks(Outflank *engine);

#ifdef __cplusplus
}
#endif

#endif
