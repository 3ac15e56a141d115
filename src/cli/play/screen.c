#include "cli/play/screen.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/console.h"
#include "protocol/display.h"

void screen_flush(Play *play)
{
    if (!invocation_print(play->invocation, &play->out)) {
        play->state = PLAY_LEFT;
    }
}

void screen_draw(Play *play)
{
    text_append_char(&play->out, '\n');
    display_board(&play->out, play->engine, console_has_colour(play->invocation->streams.out));
    text_append_char(&play->out, '\n');
}

void screen_say_move(Play *play, OutflankColour colour, OutflankMove move)
{
    if (move == OUTFLANK_PASS) {
        text_printf(&play->out, "%s has no move and passes\n", display_side(colour));
    } else {
        text_printf(&play->out, "%s plays %s\n", display_side(colour),
                    outflank_move_name(play->engine, move).text);
    }
}

void screen_introduce(Play *play)
{
    static const struct {
        OutflankTag tag;
        const char *after;
    } PARTS[] = {{OUTFLANK_TAG_BLACK, " (Black)"},
                 {OUTFLANK_TAG_WHITE, " (White)"},
                 {OUTFLANK_TAG_EVENT, ""},
                 {OUTFLANK_TAG_DATE, ""}};
    const char *before = ": ";
    text_printf(&play->out, "Game %" PRId64, play->game_number);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const char *const value = outflank_tag(play->engine, PARTS[i].tag);
        if (*value != '\0') {
            text_printf(&play->out, "%s%s%s", before, value, PARTS[i].after);
            before = ", ";
        }
    }
    text_append_char(&play->out, '\n');
}

static bool is_standard(const Outflank *engine, Rule rule)
{
    return strcmp(outflank_rule(engine, rules_rule_name(rule)), rules_value_name(rule, 0)) == 0;
}

void screen_state_rules(Play *play)
{
    static const char *const SENTENCES[][RULE_VALUE_COUNT] = {
        [RULE_CAPTURES] = {"Lines run along rows, columns and diagonals.",
                           "Lines run along rows and columns, but not diagonals."},
        [RULE_ENDING] = {"A side with no move passes. The game ends when neither can move.",
                         "The game ends as soon as the side to move has no move."},
        [RULE_GOAL] = {"The side with more discs wins.", "The side with fewer discs wins."},
        [RULE_SCORING] = {"In the score, empty squares go to the side with more discs.",
                          "In the score, empty squares count for nobody."},
    };
    const int32_t size = outflank_size(play->engine);
    text_printf(&play->out, "The rules of this game, on %" PRId32 "x%" PRId32 ":\n", size, size);
    for (Rule rule = 0; rule < COUNT_OF(SENTENCES); rule++) {
        text_printf(&play->out, "  %s\n", SENTENCES[rule][!is_standard(play->engine, rule)]);
    }
    if (isfinite(outflank_time_left(play->engine, outflank_status(play->engine).to_move))) {
        text_append(&play->out, "  Running out of time loses, whatever the discs.\n");
    }
}

/* The verdict counts discs, but a tournament shares out the empty squares too. */
static void append_official_score(Text *out, const Outflank *engine)
{
    const OutflankStatus status = outflank_status(engine);
    const int32_t squares = outflank_size(engine) * outflank_size(engine);
    if (status.flagged != OUTFLANK_NOBODY || !is_standard(engine, RULE_SCORING) ||
        status.discs[OUTFLANK_BLACK] + status.discs[OUTFLANK_WHITE] == squares) {
        return;
    }
    const int32_t lead =
        is_standard(engine, RULE_GOAL) ? abs(status.black_margin) : -abs(status.black_margin);
    text_printf(out, " (official score %" PRId32 "-%" PRId32 ")", (squares + lead) / 2,
                (squares - lead) / 2);
}

void screen_announce_end(Play *play)
{
    Outflank *const engine = play->engine;
    Text *const out = &play->out;
    const bool decided = play_has_ended(play) || play->state == PLAY_RESIGNED;
    if (play_has_ended(play)) {
        screen_draw(play);
        display_verdict(out, engine);
        append_official_score(out, engine);
    } else if (decided) {
        text_printf(out, "%s wins by resignation", display_side(outflank_winner(engine)));
    } else {
        text_append(out, "The game was left unfinished");
    }
    text_append_char(out, '\n');
    if (decided && play_is_an_ending(play) && strcmp(play->real_result.text, "?") != 0) {
        const bool drawn = strcmp(play->real_result.text, "0") == 0;
        text_printf(out, "The real game ended %s\n", drawn ? "in a draw" : play->real_result.text);
    }
    coach_sum_up(&play->coach, engine, out);
    text_printf(out, "Transcript: %s\n", outflank_transcript(engine));
    screen_flush(play);
}
