#include "match/identity.h"

#include <stdio.h>
#include <string.h>

#include "base/checksum.h"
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

void identity_read_program(Identity *identity, const ProcessPlan *plan)
{
    FILE *const file = process_open_program(plan);
    if (file == NULL) {
        return;
    }
    char bytes[4096];
    uint64_t sum = CHECKSUM_START;
    while (!feof(file) && !ferror(file)) {
        sum = checksum_add(sum, bytes, fread(bytes, 1, sizeof bytes, file));
    }
    if (!ferror(file)) {
        (void)snprintf(identity->parts[IDENTITY_CHECKSUM], IDENTITY_PART_BYTES, CHECKSUM_FORMAT,
                       sum);
    }
    (void)fclose(file);
}

bool identity_is_known(const Identity *identity)
{
    return memcmp(identity, &(Identity){0}, sizeof *identity) != 0;
}

bool identity_conflicts(const Identity *a, const Identity *b)
{
    return identity_is_known(a) && identity_is_known(b) && memcmp(a, b, sizeof *a) != 0;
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
