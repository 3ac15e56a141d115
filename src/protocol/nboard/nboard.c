/* Every line stops the searches before it, and lines are answered in order. So whatever an old
 * search says comes before the pong that makes the client listen again. */
#include "protocol/nboard/nboard.h"

#include "base/parse.h"
#include "protocol/nboard/handlers.h"
#include "text/lines.h"

typedef enum { GAME_UNUSED, GAME_NEEDED, GAME_REPLACED } GameUse;

typedef struct {
    const char *name;
    const char *second_word; /* Or NULL. */
    GameUse game;
    NboardHandler *handle;
} Command;

static const Command COMMANDS[] = {
    {"nboard", NULL, GAME_UNUSED, nboard_greet},
    {"set", "depth", GAME_UNUSED, nboard_set_depth},
    {"set", "game", GAME_REPLACED, nboard_set_game},
    {"move", NULL, GAME_NEEDED, nboard_move},
    {"go", NULL, GAME_NEEDED, nboard_go},
    {"hint", NULL, GAME_NEEDED, nboard_hint},
    {"analyze", NULL, GAME_NEEDED, nboard_analyze},
    {"ping", NULL, GAME_UNUSED, nboard_ping},
    {"learn", NULL, GAME_UNUSED, nboard_learn},
};

static bool word_is(const Words *words, int32_t index, const char *expected)
{
    return index < words->count && parse_same_word(words->at[index], expected);
}

bool nboard_is_greeting(const Words *words)
{
    return word_is(words, 0, "nboard");
}

static Urgency urgency(const char *line, const Words *words)
{
    (void)line;
    return (Urgency){.interrupts = words->count > 0, .is_last = word_is(words, 0, "quit")};
}

static const Command *find_command(const Words *words)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *const second = COMMANDS[i].second_word;
        if (word_is(words, 0, COMMANDS[i].name) && (second == NULL || word_is(words, 1, second))) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

/* On failure the reason is in `call->error`. */
static bool dispatch(NboardCall *call, const Command *command, const Message *message,
                     const Words *words)
{
    if (message->too_long) {
        return FAIL(&call->error, "the line is longer than %d MiB", LINE_BYTES_MAX >> 20);
    }
    if (command == NULL) {
        return true; /* The protocol says to ignore unknown lines. */
    }
    const char *const refusal = call->session->game_refusal.message;
    if (command->game == GAME_NEEDED && refusal[0] != '\0') {
        return FAIL(&call->error, "the game was refused: %s", refusal);
    }
    const int32_t argument_at = command->second_word == NULL ? 1 : 2;
    call->argument = argument_at < words->count ? words->at[argument_at] : "";
    if (command->handle(call)) {
        return true;
    }
    return call->error.message[0] == '\0' && FAIL(&call->error, "%s", outflank_error(call->engine));
}

static void answer(Session *session, const Message *message, const Words *words)
{
    NboardCall call = {.session = session, .engine = session->engine, .line = message->line};
    const Command *const command = find_command(words);
    const bool obeyed = dispatch(&call, command, message, words);
    if (command != NULL && command->game == GAME_REPLACED) {
        session->game_refusal = call.error;
    }
    if (obeyed) {
        session_send(session, &call.out);
    } else {
        /* There is no error reply, but the client shows a status. */
        error_add_place(&call.error, "Error");
        nboard_send_status(&call, call.error.message);
    }
    text_release(&call.out);
}

const Dialect NBOARD = {urgency, answer};
