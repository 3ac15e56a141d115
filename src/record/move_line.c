#include "record/move_line.h"

#include <string.h>

#include "base/parse.h"
#include "record/formats/obf.h"
#include "record/transcript.h"
#include "text/characters.h"

/* A sentence may mention one or two squares, but three in a row are taken for a game. */
enum { RUN_SQUARES_MIN = 3, WORD_LETTERS_MIN = 3 };

/* Squares and passes with no word between them. */
typedef struct {
    const char *start;
    const char *end;
    int32_t squares;
    const char *joined_end; /* Of the last move that touches the one before it, or NULL. */
} Run;

/* Returns the run that starts with `*token`, and leaves `*token` at the word or end after it. */
static Run take_run(Token *token)
{
    Run run = {.start = token->start, .end = token->start};
    for (; token->kind == TOKEN_SQUARE || token->kind == TOKEN_PASS;
         *token = transcript_token(token->end)) {
        if (run.squares > 0 && token->start == run.end) {
            run.joined_end = token->end;
        }
        run.squares += token->kind == TOKEN_SQUARE;
        run.end = token->end;
    }
    return run;
}

static bool is_game(Run run)
{
    return run.squares >= RUN_SQUARES_MIN || run.joined_end != NULL;
}

/* Returns whether a word holds squares run together, as "ff5d6c3" does. */
static bool hides_squares(Token word)
{
    int32_t squares = 0;
    for (const char *c = word.start; c + 1 < word.end; c++) {
        squares += folded_is_letter(c[0]) && ascii_is_digit(c[1]);
    }
    return squares >= RUN_SQUARES_MIN;
}

static bool is_mostly_squares(const char *text, const char *end)
{
    size_t characters = 0;
    size_t in_squares = 0;
    for (; text < end; text++) {
        characters += folded_is_letter(*text) || ascii_is_digit(*text);
        in_squares += *text >= 'a' && *text <= 'h' && ascii_is_digit(text[1]) ? 2 : 0;
    }
    return in_squares > 0 && 2 * in_squares >= characters;
}

/* Returns whether the moves end with `run`, so that what follows is only a remark. */
static bool ends_cleanly(Run run)
{
    Token token = transcript_token(run.end);
    if (token.kind == TOKEN_END) {
        return true;
    }
    if (*token.start == '{' || token.start == run.end || hides_squares(token)) {
        return false;
    }
    const bool in_field = strcspn(run.end, ",;|&\"(#") < (size_t)(token.start - run.end);
    const Token word = token;
    token = transcript_token(token.end);
    const bool moves_go_on = take_run(&token).squares > 0;
    return in_field ? !moves_go_on || word.end - word.start >= WORD_LETTERS_MIN
                    : !moves_go_on && word.end - word.start >= WORD_LETTERS_MIN;
}

static void cut_at(Text *line, const char *end)
{
    line->length = (size_t)(end - line->bytes);
    line->bytes[line->length] = '\0';
}

/* After squares that are run together, a space and a word that is not moves start a remark. Cuts it
 * off, if `run` has one. A word that is mostly squares is a typing error, and stays. */
static bool cut_name(Text *line, Run run)
{
    const Token word = transcript_token(run.end);
    if (run.squares < 2 || run.joined_end == NULL || *run.joined_end != ' ' ||
        word.kind != TOKEN_WORD || *word.start == '{') {
        return false;
    }
    const char *start = word.start;
    while (start[-1] != ' ') {
        start--;
    }
    if (transcript_token(run.joined_end).start < start ||
        run.joined_end + strcspn(run.joined_end, ",;|") < start ||
        is_mostly_squares(start, start + strcspn(start, " "))) {
        return false;
    }
    cut_at(line, run.joined_end);
    return true;
}

/* Cuts off a remark such as "# c3 is best", whose first word would be read as one more move. */
static void cut_remark(Text *line)
{
    const char *const mark = strpbrk(text_string(line), "#%{");
    if (mark != NULL && *mark != '{' && mark[1] == ' ') {
        Token token = transcript_token(text_string(line));
        const Token second = transcript_token(token.end);
        if (second.end <= mark && take_run(&token).end > mark) {
            cut_at(line, mark);
        }
    }
}

/* Returns whether a mistyped square such as "fS" leads moves that are written apart. */
static bool leads_run(Token word, Run run)
{
    return word.end - word.start == 2 && *word.start <= 'h' && *word.start >= 'a' &&
           run.joined_end == NULL && word.end + strspn(word.end, " ") == run.start;
}

const char *move_line_isolate(Text *line)
{
    const char *const scores = obf_find_scores(text_string(line));
    if (scores != NULL) {
        cut_at(line, scores);
    }
    cut_remark(line);
    const char *const text = text_string(line);
    Token token = transcript_token(text);
    const Run first = take_run(&token);
    const Token first_word = token;
    if (token.kind == TOKEN_END || cut_name(line, first)) {
        return first.squares > 0 ? text : NULL;
    }
    Run best = first;
    const char *damaged = NULL;
    while (token.kind != TOKEN_END) {
        damaged = damaged == NULL && hides_squares(token) ? token.start : damaged;
        token = transcript_token(token.end);
        const Run run = take_run(&token);
        best = run.squares > best.squares ? run : best;
    }
    if (!ends_cleanly(first) && first.squares > 0) {
        return text;
    }
    if (!is_game(best) && first.squares < 2) {
        return damaged;
    }
    if (!cut_name(line, best) && ends_cleanly(best)) {
        cut_at(line, best.end);
    }
    return best.start == first.start || (first.squares == 0 && leads_run(first_word, best))
               ? text
               : best.start;
}

bool move_line_is_likely(const char *text)
{
    return is_mostly_squares(text, text + strlen(text));
}

const char *move_line_end(const char *moves)
{
    Token token = transcript_token(moves);
    return token.kind == TOKEN_SQUARE || token.kind == TOKEN_PASS ? take_run(&token).end : moves;
}

static bool read_at_size(const char *moves, Rules rules, int32_t size, Game *game, Error *error)
{
    rules.size = size;
    record_reset(game, &rules);
    return record_play_text(game, moves, error);
}

static bool read_at_any_size(const char *moves, const Rules *assumed, Game *game, Error *error)
{
    if (read_at_size(moves, *assumed, assumed->size, game, error)) {
        return true;
    }
    int32_t best_size = assumed->size;
    int32_t best_plies = game_move_count(game);
    int32_t legal_size = 0;
    for (int32_t size = BOARD_SIZE_MIN; size <= BOARD_SIZE_MAX; size += 2) {
        if (size != assumed->size && read_at_size(moves, *assumed, size, game, NULL)) {
            if (legal_size != 0) {
                return FAIL(error, "the moves are legal on %dx%d and on %dx%d: give --size",
                            legal_size, legal_size, size, size);
            }
            legal_size = size;
        } else if (game_move_count(game) > best_plies && game_move_count(game) >= RUN_SQUARES_MIN) {
            best_size = size;
            best_plies = game_move_count(game);
        }
    }
    const int32_t size = legal_size != 0 ? legal_size : best_size;
    return read_at_size(moves, *assumed, size, game, error) ||
           (size != assumed->size && FAIL_IN(error, "as a game on %dx%d", size, size));
}

bool move_line_read(const char *moves, const Assumed *assumed, Game *game, Error *error)
{
    if (!assumed->fixed) {
        return read_at_any_size(moves, &assumed->rules, game, error);
    }
    record_reset(game, &assumed->rules);
    if (!position_equal(&assumed->start, game_first_position(game))) {
        record_set_up(game, &assumed->start);
    }
    return record_play_text(game, moves, error);
}
