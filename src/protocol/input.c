#include "protocol/input.h"

#include <string.h>

#include "platform/console.h"
#include "platform/time.h"
#include "text/lines.h"

static InputStatus deliver(Input *input, InputStatus status)
{
    /* Some Windows shells start a pipe with a byte-order mark. */
    static const char MARK[] = "\xEF\xBB\xBF";
    Text *const line = &input->line;
    if (strncmp(text_string(line), MARK, sizeof MARK - 1) == 0) {
        memset(line->bytes, ' ', sizeof MARK - 1);
    }
    input->delivered = true;
    return line->failed ? INPUT_TOO_LONG : status;
}

/* Takes bytes from the buffer until a line is complete or none are left. */
static InputStatus scan(Input *input)
{
    while (input->used < input->filled) {
        const char c = input->buffer[input->used++];
        if (input->skipping) {
            input->skipping = c != '\n';
        } else if (c == '\n') {
            return deliver(input, INPUT_LINE);
        } else if (c != '\r' && ++input->seen > LINE_BYTES_MAX) {
            input->skipping = true;
            return deliver(input, INPUT_TOO_LONG);
        } else if (c == '\t') {
            text_append_char(&input->line, ' ');
        } else if ((unsigned char)c >= ' ' && c != '\x7F') {
            text_append_char(&input->line, c);
        }
    }
    return INPUT_NOT_YET;
}

InputStatus input_read_line(Input *input, double seconds)
{
    if (input->delivered) {
        text_clear(&input->line);
        input->seen = 0;
        input->delivered = false;
    }
    const double deadline_s = time_now_s() + seconds;
    InputStatus status = scan(input);
    while (status == INPUT_NOT_YET && !input->ended) {
        const double wait_s = deadline_s - time_now_s();
        input->used = 0;
        input->ended = !console_read(input->in, input->out, wait_s, input->buffer,
                                     sizeof input->buffer, &input->filled);
        status = scan(input);
        if (!input->ended && (input->filled == 0 || wait_s < 0)) {
            return status;
        }
    }
    if (status == INPUT_NOT_YET) {
        return input->line.length > 0 ? deliver(input, INPUT_LINE) : INPUT_END;
    }
    return status;
}

void input_release(Input *input)
{
    text_release(&input->line);
}
