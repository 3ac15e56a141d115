#include "protocol/session.h"

#include "base/utf8.h"
#include "platform/time.h"

/* Errors quote their input, which may be noise, and some clients fail on what they cannot decode.
 */
static void mend_utf8(Text *text)
{
    for (size_t at = 0; at < text->length;) {
        uint32_t code = 0;
        const bool is_ascii = (uint8_t)text->bytes[at] < 0x80;
        const size_t length = is_ascii ? 1 : utf8_decode(text->bytes + at, &code);
        if (length == 0) {
            text->bytes[at] = '?';
        }
        at += length > 0 ? length : 1;
    }
}

void session_send(Session *session, Text *text)
{
    mend_utf8(text);
    if (fputs(text_string(text), session->out) == EOF || fflush(session->out) != 0) {
        session->output_lost = true;
        outflank_stop(session->engine);
    }
    outflank_log(session->engine, text_string(text));
    text_clear(text);
}

OutflankRequest session_request(Session *session)
{
    session->searched = true;
    return (OutflankRequest){.waited_s = time_now_s() - session->started_s};
}

OutflankSearch session_search(Session *session, OutflankTask task)
{
    return (OutflankSearch){.task = task, .request = session_request(session)};
}
