#include "match/identity.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

void identity_set(Identity *identity, IdentityPart part, const char *text)
{
    char *const kept = identity->parts[part];
    memset(kept, 0, IDENTITY_PART_BYTES);
    (void)snprintf(kept, IDENTITY_PART_BYTES, "%.*s", IDENTITY_PART_BYTES - 1, text);
    for (char *at = kept; *at != '\0';) {
        uint32_t code = 0;
        const size_t length = utf8_decode(at, &code);
        if (length == 0) {
            *at++ = '?';
        }
        at += length;
    }
}

static bool is_known(const Identity *identity)
{
    return memcmp(identity->parts, (Identity){0}.parts, sizeof identity->parts) != 0;
}

bool identity_conflicts(const Identity *a, const Identity *b)
{
    return is_known(a) && is_known(b) && memcmp(a->parts, b->parts, sizeof a->parts) != 0;
}

void identity_append(Text *out, const Identity *identity)
{
    const char *const name = identity->parts[IDENTITY_NAME];
    text_append(out, name[0] != '\0' ? name : "a program");
    if (identity->parts[IDENTITY_VERSION][0] != '\0') {
        text_printf(out, " %s", identity->parts[IDENTITY_VERSION]);
    }
    if (identity->parts[IDENTITY_CHECKSUM][0] != '\0') {
        text_printf(out, " (checksum %s)", identity->parts[IDENTITY_CHECKSUM]);
    }
}
