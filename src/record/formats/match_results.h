/* match_results.h - reads the results file of `outflank match`, or its --json output.
 *
 * Each line is a JSON object. A run of a match writes a line of settings, then one for each game.
 * Lines are only ever appended, so a crash can damage no more than the one being written.
 */
#ifndef OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_H
#define OUTFLANK_RECORD_FORMATS_MATCH_RESULTS_H

#include <stdbool.h>

#include "record/assumed.h"
#include "record/formats/match_outcome.h"
#include "record/record.h"
#include "text/json_reader.h"

/* The format changes when an older program would misread a file; a new field or line does not. */
enum { MATCH_FORMAT_TWO_ENGINES = 1, MATCH_FORMAT_TOURNAMENT = 2 };

enum { MATCH_ENGINES_MAX = 256, MATCH_GAMES_MAX = 10000000 };

typedef enum {
    MATCH_LINE_SETTINGS,
    MATCH_LINE_GAME,
    MATCH_LINE_CUT_SHORT, /* As a crash leaves it. Its game is played again. */
    MATCH_LINE_OTHER,     /* Of a type that readers skip. */
    MATCH_LINE_FOREIGN,   /* Damaged, or no part of a results file. */
} MatchLine;

/* The name of a member that each engine has, such as "time2". */
typedef struct {
    char text[32];
} EngineKey;

/* Engines are counted from 0 here, and from 1 in the file. */
EngineKey match_results_key(const char *stem, uint32_t engine);

/* Tells what `text` is, given what json_parse() made of it and the last settings, or NULL. */
MatchLine match_results_classify(const char *text, JsonStatus status, const JsonValue *line,
                                 const JsonValue *settings);

/* Accepts any value, or NULL. */
bool match_results_is_game(const JsonValue *line);

/* Gives the number of engines. Fails on a format that is not known. */
bool match_results_engines(const JsonValue *settings, uint32_t *out, Error *error);

/* Returns the engine's name, or else its command. It lasts as long as `settings`. */
const char *match_results_name(const JsonValue *settings, uint32_t engine);

/* Gives the rules that a line of settings states, and the start with any handicap. */
bool match_results_start(const JsonValue *settings, Rules *rules, Position *start, Error *error);

/* Reads how a game ended, without replaying it. A game with no number is taken for the first. */
bool match_results_outcome(const JsonValue *game, Outcome *out, Error *error);

/* Returns the `moves_checksum` of a game with these members "opening" and "moves". */
uint64_t match_results_moves_checksum(const char *opening, const char *moves);

/* Gives a checksum that two lines share if they hold one game: the same number, players, moves and
 * result. Returns false for a game with no number. */
bool match_results_game_checksum(const JsonValue *game, uint64_t *out);

/* Reads a whole game. `settings` may be NULL; the game is then read as `assumed` says. On failure
 * `record` holds nothing of use. */
bool match_results_read(const JsonValue *settings, const JsonValue *game, const Assumed *assumed,
                        Game *record, Error *error);

#endif
