/* identity.h - which build of an engine played. */
#ifndef OUTFLANK_MATCH_IDENTITY_H
#define OUTFLANK_MATCH_IDENTITY_H

#include "base/text.h"
#include "match/input_files.h"

typedef enum { IDENTITY_NAME, IDENTITY_VERSION, IDENTITY_CHECKSUM } IdentityPart;
enum { IDENTITY_PART_COUNT = 3, IDENTITY_PART_BYTES = 100 };

/* A part that is not known is empty. */
typedef struct {
    char parts[IDENTITY_PART_COUNT][IDENTITY_PART_BYTES];
    InputFiles files; /* Belongs to the Player; a copy of its Identity only borrows it. */
} Identity;

/* Keeps as much of `text` as fits, in a form that a results file gives back unchanged. */
void identity_set(Identity *identity, IdentityPart part, const char *text);

/* Returns whether both are known and their parts differ. */
bool identity_conflicts(const Identity *a, const Identity *b);

/* Appends "NAME VERSION (checksum 0123456789abcdef)", or as much as is known. */
void identity_append(Text *out, const Identity *identity);

#endif
