/* fixtures.h - the samples, and ways to read text as a file of games. */
#ifndef OUTFLANK_TESTS_RECORD_FIXTURES_H
#define OUTFLANK_TESTS_RECORD_FIXTURES_H

#include <stdio.h>

#include "base/random.h"
#include "record/assumed.h"
#include "record/game_writer.h"

/* The game in the samples, which White wins by 44 after two passes, and its position at move 51. */
#define SAMPLE_MOVES                                                                               \
    "f5d6c3d3c5g6d2c6e3d1c4f3c7b7e1c8f4g3h3f2e2h2g2g4e7b2h7b3b8f1b6d7e8h4b5e6b4a6a5a3a7f8b1a4g1c2" \
    "g5h6c1h5f7h8d8h1g8a8a2a1g7f6"
#define SAMPLE_POSITION "-XXXXXX--XXOOXXOOOXOOOXOOOXOXOOOXXXXXXOOXXOOO-XOXXXOO--X-XO-XO-- X"
#define START_POSITION "---------------------------OX------XO--------------------------- X"

Rules standard_rules(void);

/* The caller releases the contents of samples/`name`. */
Text load_sample(const char *name);

/* Returns a temporary file that holds `bytes`, at its start. */
FILE *file_holding(const char *bytes, size_t length);

/* Converts each game in `bytes`; a bad one gives its message as a line. The caller releases it. */
Text convert_bytes(const char *bytes, size_t length, Format format, const Rules *assumed);
Text convert_assuming(const char *bytes, size_t length, Format format, const Assumed *assumed);

/* These convert under the standard rules, and compare all of the output or a part. */
void assert_converts(const char *input, Format format, const char *expected);
void assert_mentions(const char *input, Format format, const char *part);

/* Plays up to `plies` random moves. */
void play_at_random(Game *record, int32_t plies, Random *random);

#endif
