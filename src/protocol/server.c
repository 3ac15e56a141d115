#include "protocol/server.h"

#include <math.h>
#include <stdlib.h>

#include "platform/console.h"
#include "platform/thread.h"
#include "platform/time.h"
#include "protocol/gtp/gtp.h"
#include "protocol/input.h"
#include "protocol/nboard/nboard.h"

/* Works out the protocol from the first line that is not blank. The reader and the worker each have
 * one, and agree because they see the same lines. */
typedef struct {
    const Dialect *dialect;
    bool settled;
    Words words;
} Listener;

typedef struct {
    Session session;
    Listener listener;
    double search_ended_s;
} Worker;

static void listen_to(Listener *listener, const char *line)
{
    words_split(&listener->words, line);
    if (!listener->settled) {
        listener->dialect = nboard_is_greeting(&listener->words) ? &NBOARD : &GTP;
        listener->settled = listener->words.count > 0;
    }
}

static void report_warning(const Session *session)
{
    const char *const warning = outflank_take_warning(session->engine);
    if (warning != NULL) {
        (void)fprintf(session->err, "outflank: %s\n", warning);
    }
}

static void answer(Worker *worker, const Message *message)
{
    Session *const session = &worker->session;
    /* A command that was sent ahead is not charged for the time of the searches before it. */
    session->started_s = fmax(message->arrived_s, worker->search_ended_s);
    session->searched = false;

    outflank_log(session->engine, "> ");
    outflank_log(session->engine, message->too_long ? "(a line that is too long)" : message->line);
    outflank_log(session->engine, "\n");
    listen_to(&worker->listener, message->line);
    worker->listener.dialect->answer(session, message, &worker->listener.words);

    if (session->searched) {
        worker->search_ended_s = time_now_s();
    }
    report_warning(session);
}

static void work(void *argument)
{
    Worker *const worker = argument;
    Session *const session = &worker->session;
    Message *message = NULL;
    while ((message = inbox_take(session->inbox)) != NULL) {
        answer(worker, message);
        free(message);
        inbox_finish(session->inbox);
        if (session->output_lost) {
            inbox_abandon(session->inbox);
        } else if (!session->resting && outflank_can_ponder(session->engine) &&
                   inbox_yield(session->inbox)) {
            outflank_ponder(session->engine);
        }
    }
}

/* Passes a line on, or answers it here if there is no worker. Returns whether to read on. */
static bool pass_on(Worker *worker, Inbox *inbox, Message *message, Urgency urgency)
{
    if (inbox == NULL) {
        answer(worker, message);
        free(message);
        return !worker->session.output_lost && !urgency.is_last;
    }
    if (urgency.interrupts) {
        inbox_interrupt(inbox);
    }
    return inbox_post(inbox, message) && !urgency.is_last;
}

static void read_lines(Input *input, Worker *worker, Inbox *inbox, FILE *err)
{
    Listener listener = {0};
    InputStatus status = INPUT_NOT_YET;
    for (bool more = true; more && status != INPUT_END;) {
        status = input_read_line(input, (double)INFINITY);
        if (status == INPUT_LINE || status == INPUT_TOO_LONG) {
            const char *const line = text_string(&input->line);
            Message *const message = message_create(line, status == INPUT_TOO_LONG);
            if (message == NULL) {
                (void)fputs("outflank: out of memory\n", err);
                break;
            }
            listen_to(&listener, line);
            const bool whole = status == INPUT_LINE || listener.words.has_comment;
            more = pass_on(worker, inbox, message,
                           whole ? listener.dialect->urgency(line, &listener.words)
                                 : (Urgency){.is_last = false});
        }
    }
    words_release(&listener.words);
}

static bool interrupt(void *inbox)
{
    return inbox_interrupt(inbox);
}

bool server_run(Outflank *engine, FILE *in, FILE *out, FILE *err)
{
    Inbox *const inbox = inbox_create(engine, out);
    Worker worker = {.session = {.engine = engine, .out = out, .err = err, .inbox = inbox}};
    Input input = {.in = in, .out = out};
    Thread *const thread = inbox != NULL ? thread_start(work, &worker) : NULL;
    if (thread == NULL) {
        (void)fputs("outflank: cannot start a thread, so searches cannot be stopped\n", err);
        worker.session.inbox = NULL;
        read_lines(&input, &worker, NULL, err);
    } else {
        const bool on_terminal = console_is_terminal(in);
        if (on_terminal) {
            console_on_interrupt(interrupt, inbox);
        }
        read_lines(&input, &worker, inbox, err);
        inbox_close(inbox);
        thread_join(thread);
        if (on_terminal) {
            console_on_interrupt(NULL, NULL);
        }
    }
    outflank_resume(engine);
    input_release(&input);
    words_release(&worker.listener.words);
    inbox_destroy(inbox);
    return !worker.session.output_lost;
}
