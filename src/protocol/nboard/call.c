#include "protocol/nboard/call.h"

void nboard_send_status(NboardCall *call, const char *status)
{
    text_printf(&call->out, "status %s\n", status);
    session_send(call->session, &call->out);
}
