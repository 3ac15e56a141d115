#include "protocol/model.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "testing.h"

static bool is_simple(const Model *model)
{
    return strcmp(model->rules, "simple") == 0;
}

static int32_t squares(const Model *model)
{
    return model->size * model->size;
}

static const ModelBoard *present(const Model *model)
{
    return &model->history[model->played];
}

void model_start(Model *model)
{
    const int32_t size = model->size;
    const int32_t corner = (size / 2 - 1) * (size + 1);
    ModelBoard board = {.turn = 'X'};
    memset(board.cells, '-', (size_t)squares(model));
    board.cells[corner] = board.cells[corner + size + 1] = is_simple(model) ? 'X' : 'O';
    board.cells[corner + 1] = board.cells[corner + size] = is_simple(model) ? 'O' : 'X';
    model->history[0] = board;
    model->played = 0;
}

static bool holds(const Model *model, int32_t x, int32_t y, char side)
{
    return x >= 0 && x < model->size && y >= 0 && y < model->size &&
           present(model)->cells[y * model->size + x] == side;
}

/* Returns whether the move turns a disc; `*after` is then the board that it leaves. */
static bool try_square(const Model *model, char side, int32_t square, ModelBoard *after)
{
    const int32_t x = square % model->size;
    const int32_t y = square / model->size;
    bool turned = false;
    *after = *present(model);
    for (int32_t direction = 0; direction < 9 && holds(model, x, y, '-'); direction++) {
        const int32_t dx = direction % 3 - 1;
        const int32_t dy = direction / 3 - 1;
        int32_t n = 1;
        while (holds(model, x + n * dx, y + n * dy, model_other(side))) {
            n++;
        }
        const bool allowed = dx == 0 || dy == 0 || !is_simple(model);
        if (allowed && n > 1 && holds(model, x + n * dx, y + n * dy, side)) {
            turned = true;
            while (n-- > 0) {
                after->cells[(y + n * dy) * model->size + x + n * dx] = side;
            }
        }
    }
    after->turn = model_other(side);
    return turned;
}

static int32_t first_move_from(const Model *model, char side, int32_t start)
{
    ModelBoard after;
    for (int32_t i = 0; i < squares(model); i++) {
        if (try_square(model, side, (start + i) % squares(model), &after)) {
            return (start + i) % squares(model);
        }
    }
    return MODEL_PASS;
}

static bool is_blocked(const Model *model, char side)
{
    return first_move_from(model, side, 0) == MODEL_PASS;
}

bool model_is_over(const Model *model)
{
    const char turn = present(model)->turn;
    return is_blocked(model, turn) && (is_simple(model) || is_blocked(model, model_other(turn)));
}

char model_mover(const Model *model)
{
    const char turn = present(model)->turn;
    if (is_blocked(model, turn)) {
        return model_other(turn);
    }
    return turn;
}

int32_t model_random_move(const Model *model, char side, Random *random)
{
    const int32_t start = (int32_t)random_below(random, (uint32_t)squares(model));
    return model_is_over(model) ? MODEL_PASS : first_move_from(model, side, start);
}

bool model_play(Model *model, char side, int32_t move)
{
    ModelBoard after = *present(model);
    const bool over = model_is_over(model);
    if (move == MODEL_PASS
            ? !over && !is_blocked(model, side)
            : over || side != model_mover(model) || !try_square(model, side, move, &after)) {
        return false;
    }
    if (move == MODEL_PASS && !over) {
        after.turn = model_other(side);
    }
    assert_true(model->played + 1 < MODEL_HISTORY_MAX);
    model->history[++model->played] = after;
    return true;
}

bool model_undo(Model *model, int32_t count)
{
    const bool possible = count <= model->played;
    model->played -= possible ? count : 0;
    return possible;
}

MoveName model_name(const Model *model, int32_t move)
{
    MoveName name = {"pass"};
    if (move != MODEL_PASS) {
        (void)snprintf(name.text, sizeof name.text, "%c%d", 'A' + move % model->size,
                       move / model->size + 1);
    }
    return name;
}

void model_play_reply(Model *model, char side, const char *reply)
{
    for (int32_t move = MODEL_PASS; move < squares(model) && strncmp(reply, "= ", 2) == 0; move++) {
        if (strcmp(reply + 2, model_name(model, move).text) == 0 && model_play(model, side, move)) {
            return;
        }
    }
    fail_msg("%s answered \"%s\" in %s", model_colour(side), reply, present(model)->cells);
}

static int32_t black_margin(const Model *model)
{
    int32_t margin = 0;
    int32_t empties = 0;
    for (const char *cell = present(model)->cells; *cell != '\0'; cell++) {
        margin += (*cell == 'X') - (*cell == 'O');
        empties += *cell == '-' && !is_simple(model);
    }
    margin += margin > 0 ? empties : margin < 0 ? -empties : 0;
    return strcmp(model->rules, "anti") == 0 ? -margin : margin;
}

static void expect_exactly(Client *client, const char *command, Text *reply)
{
    client_send(client, "%s", command);
    assert_string_equal(client_reply(client), text_string(reply));
    text_clear(reply);
}

void model_compare(const Model *model, Client *client)
{
    const ModelBoard *const board = present(model);
    const bool over = model_is_over(model);
    Text reply = {0};
    text_printf(&reply, "= %s %c", board->cells, board->turn);
    expect_exactly(client, "getboard", &reply);

    text_append(&reply, !over && is_blocked(model, board->turn) ? "= pass" : "=");
    for (int32_t square = 0; square < squares(model); square++) {
        ModelBoard after;
        if (try_square(model, board->turn, square, &after)) {
            text_printf(&reply, " %s", model_name(model, square).text);
        }
    }
    expect_exactly(client, "legal_moves", &reply);

    const int32_t margin = black_margin(model);
    if (over) {
        text_printf(&reply, "= %s%d", margin > 0 ? "B+" : margin < 0 ? "W+" : "", abs(margin));
        expect_exactly(client, "final_score", &reply);
    }
    text_release(&reply);
}
