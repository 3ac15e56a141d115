#include "cli/play/start.h"

#include <time.h>

#include "cli/play/source.h"
#include "protocol/display.h"

static bool start_from_opening(Play *play)
{
    Outflank *const engine = play->engine;
    if (!outflank_start_opening(engine, play->plan.opening)) {
        return play_refuse(play, outflank_error(engine));
    }
    const bool drawn = parse_same_word(play->plan.opening, "random");
    text_printf(&play->out, "%s: %s\n",
                drawn ? "Random opening" : outflank_opening_name(engine, NULL),
                outflank_transcript(engine));
    return true;
}

static bool start_from_puzzle(Play *play)
{
    const OutflankPuzzleRequest request = {.empties_min = play->plan.empties_min,
                                           .empties_max = play->plan.empties_max};
    OutflankPuzzle puzzle;
    if (!outflank_make_puzzle(play->engine, &request, &puzzle)) {
        return play_refuse(play, outflank_error(play->engine));
    }
    play->real_result = outflank_result(play->engine);
    text_printf(&play->out, "Puzzle: only one of %s's moves %s\n", display_side(puzzle.colour),
                puzzle.lines[0].score > 0 ? "wins" : "draws");
    return true;
}

/* A file's clocks are for going on with its game, and not for an ending taken from it. */
static void set_clocks(const Play *play)
{
    Outflank *const engine = play->engine;
    const bool timed = play->plan.control.main_s > 0;
    const bool restored = !timed && !play_is_an_ending(play) && !play_has_ended(play) &&
                          outflank_restore_clocks(engine) &&
                          outflank_time_left(engine, OUTFLANK_BLACK) > 0 &&
                          outflank_time_left(engine, OUTFLANK_WHITE) > 0;
    if (!restored) {
        outflank_set_time_control(
            engine, timed ? play->plan.control : (OutflankTimeControl){.timing = OUTFLANK_UNTIMED});
    }
}

static void choose_sides(Play *play)
{
    if (play_starts_midway(play) && !play->plan.sides_given) {
        const OutflankColour mover = outflank_status(play->engine).to_move;
        play->is_person[mover] = true;
        play->is_person[outflank_opponent(mover)] = false;
    }
}

/* Sets a tag. A game that is continued keeps any value that it has. A practice ending gets a new
 * one, since the original players are not the ones playing it. */
static void sign(const Play *play, OutflankTag tag, const char *value)
{
    if (play_is_an_ending(play) || outflank_tag(play->engine, tag)[0] == '\0') {
        (void)outflank_set_tag(play->engine, tag, value);
    }
}

static void sign_game(const Play *play)
{
    for (OutflankColour colour = OUTFLANK_BLACK; colour <= OUTFLANK_WHITE; colour++) {
        sign(play, (OutflankTag)colour, play_name(play, colour));
    }
    char date[16] = "";
    const time_t now = time(NULL);
    const struct tm *const today = localtime(&now);
    if (today != NULL && strftime(date, sizeof date, "%Y-%m-%d", today) > 0) {
        sign(play, OUTFLANK_TAG_DATE, date);
    }
    if (play_is_an_ending(play)) {
        sign(play, OUTFLANK_TAG_BLACK_RATING, "");
        sign(play, OUTFLANK_TAG_WHITE_RATING, "");
        sign(play, OUTFLANK_TAG_EVENT, "Practice");
        sign(play, OUTFLANK_TAG_PLACE, "");
    }
}

static bool set_board(Play *play)
{
    const PlayPlan *const plan = &play->plan;
    outflank_new_game(play->engine);
    if (plan->from != NULL) {
        /* After a whole game that was continued, `new` means the start position. */
        const bool loads =
            play->state != PLAY_ANOTHER || play_starts_midway(play) || plan->is_random;
        return !loads || source_load(play);
    }
    if (plan->opening != NULL) {
        return start_from_opening(play);
    }
    return !play_is_an_ending(play) || start_from_puzzle(play);
}

bool start_game(Play *play)
{
    Outflank *const engine = play->engine;
    if (!set_board(play)) {
        return false;
    }
    choose_sides(play);
    set_clocks(play);
    play->loaded_finished = play_has_ended(play);
    if (!play->loaded_finished) {
        sign_game(play);
    }
    coach_release(&play->coach);
    play->state = PLAY_GOES_ON;
    play->loaded_length = outflank_history_length(engine);
    play->can_redo = false;
    if (play->plan.coached && play_is_an_ending(play)) {
        coach_set_goal(&play->coach, engine, &play->out);
    }
    return true;
}
