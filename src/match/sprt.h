/* sprt.h - the sequential probability ratio test of the first engine's lead. */
#ifndef OUTFLANK_MATCH_SPRT_H
#define OUTFLANK_MATCH_SPRT_H

#include "match/tally.h"

typedef enum { SPRT_NONE, SPRT_ELO, SPRT_DISCS } SprtKind;

typedef struct {
    SprtKind kind;
    double lead0; /* H0, in Elo or in discs a game. Below lead1. */
    double lead1;
    double alpha; /* The chance of accepting H1 when H0 holds. */
    double beta;  /* And of the reverse. */
} Sprt;

typedef enum { VERDICT_UNDECIDED, VERDICT_H0, VERDICT_H1 } Verdict;

/* Where a test stops when it is given the pairs in the order of their numbers. */
typedef struct {
    Verdict verdict;
    uint32_t games;
} SprtStop;

/* Returns no test, with the usual error rates. */
Sprt sprt_default(void);

/* These read "LEAD0,LEAD1" and an error rate. On failure the output is left alone. */
bool sprt_parse_leads(const char *text, SprtKind kind, Sprt *sprt);
bool sprt_parse_rate(const char *text, double *out);

/* Returns the log-likelihood ratio of H1 to H0; 0 if there is no test. */
double sprt_llr(const Sprt *sprt, const Standing *standing);

/* Returns the ratio that gives `verdict`, which is H0 or H1. */
double sprt_bound(const Sprt *sprt, Verdict verdict);

Verdict sprt_verdict(const Sprt *sprt, double llr);

/* Finds where the test would have stopped on the pairs of `tally`. Fails if memory is short. */
bool sprt_replay(const Sprt *sprt, const Tally *tally, SprtStop *stop);

/* Returns whether the last SPRT_REPEATS_MAX pairs were all repeats, so that more would not help. */
enum { SPRT_REPEATS_MAX = 200 };
bool sprt_is_stalled(const Sprt *sprt, const Standing *standing);

#endif
