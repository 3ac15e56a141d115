/* searcher.h - direct use of the search, without iterative deepening, for the trainer's many tiny
 * searches. */
#ifndef OUTFLANK_SEARCH_SEARCHER_H
#define OUTFLANK_SEARCH_SEARCHER_H

#include "search/core.h"
#include "search/search.h"

/* Returns the searcher's pool, ready for the calls of core_select() for `rules` and with no limits,
 * or NULL if memory is short. See table_begin() for `useful_bytes`, and Core for `proving`. */
Pool *searcher_prepare(Searcher *searcher, const Rules *rules, size_t useful_bytes, bool proving);

#endif
