#include "platform/win32/system.h"

#include <string.h>

void system_explain(DWORD failure, const char *context, const char *name, Error *error)
{
    char words[200] = {0};
    FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, failure, 0,
                   words, sizeof words, NULL);
    words[strcspn(words, "\r\n")] = '\0';
    error_set(error, "%s%.250s: %s (error %lu)", context, name, words, failure);
}
