#include "engine/filter.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"
#include "engine/engine.h"
#include "record/date.h"
#include "record/notation.h"
#include "text/names.h"

typedef enum {
    BY_GAME,
    BY_YEAR,
    BY_EVENT,
    BY_PLAYER,
    BY_AS,
    BY_AGAINST,
    CONDITION_COUNT
} Condition;

static const char *const NAMES[] = {"game", "year", "event", "player", "as", "against", NULL};

/* What to say when no game meets a condition. Its value goes between the two parts. */
static const char *const COMPLAINTS[CONDITION_COUNT][2] = {
    [BY_GAME] = {"no game has the number ", ""},
    [BY_YEAR] = {"no game is dated ", ""},
    [BY_EVENT] = {"no game has an event named \"", "\""},
    [BY_PLAYER] = {"no game has a player named \"", "\""},
    [BY_AS] = {"that player never has ", ""},
    [BY_AGAINST] = {"no game is against a player named \"", "\""},
};

enum { NAMESAKES_LISTED_MAX = 8 };

/* The different people that one name has fitted. */
typedef struct {
    Text names[NAMESAKES_LISTED_MAX];
    int32_t count;
    bool has_more;
    Text list;
} Namesakes;

struct OutflankFilter {
    Text values[CONDITION_COUNT]; /* As they were given; empty for a condition that is not set. */
    Ranges games;
    Ranges years;
    Colour colour; /* For BY_AS. */

    bool has_seen;
    bool has_accepted;
    bool was_met[CONDITION_COUNT]; /* Some game has met this condition, if not the others. */
    Namesakes players;
    Namesakes opponents;
    Error error;
};

OutflankFilter *outflank_filter_create(void)
{
    return calloc(1, sizeof(OutflankFilter));
}

static void release_namesakes(Namesakes *namesakes)
{
    for (int32_t i = 0; i < namesakes->count; i++) {
        text_release(&namesakes->names[i]);
    }
    text_release(&namesakes->list);
}

void outflank_filter_destroy(OutflankFilter *filter)
{
    if (filter == NULL) {
        return;
    }
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        text_release(&filter->values[condition]);
    }
    ranges_release(&filter->games);
    ranges_release(&filter->years);
    release_namesakes(&filter->players);
    release_namesakes(&filter->opponents);
    free(filter);
}

const char *outflank_filter_error(const OutflankFilter *filter)
{
    return filter->error.message;
}

const Ranges *filter_game_numbers(const OutflankFilter *filter)
{
    return &filter->games;
}

static bool is_set(const OutflankFilter *filter, Condition condition)
{
    return filter->values[condition].length > 0;
}

static bool parse_value(OutflankFilter *filter, Condition condition, const char *value)
{
    Error *const error = &filter->error;
    if (condition == BY_GAME || condition == BY_YEAR) {
        return ranges_add(condition == BY_GAME ? &filter->games : &filter->years, value, error);
    }
    if (is_set(filter, condition)) {
        return FAIL(error, "may be given only once%s",
                    condition == BY_PLAYER ? "; an opponent is named with \"against\"" : "");
    }
    if (condition == BY_AS) {
        return notation_parse_colour(value, &filter->colour) ||
               FAIL(error, "must be black or white, not '%.40s'", value);
    }
    return *value != '\0' || FAIL(error, "must not be empty");
}

bool outflank_filter_add(OutflankFilter *filter, const char *name, const char *value)
{
    Error *const error = &filter->error;
    int32_t condition = 0;
    if (!parse_word(name, NAMES, &condition)) {
        return FAIL(error, "unknown filter: %.40s", name);
    }
    if (!parse_value(filter, (Condition)condition, value)) {
        return FAIL_AS(error, error->code, "%s %s", NAMES[condition], error->message);
    }
    Text *const given = &filter->values[condition];
    text_printf(given, "%s%s", given->length > 0 ? "," : "", value);
    return !given->failed || FAIL_MEMORY(error);
}

static void note_namesake(const OutflankFilter *filter, Condition condition, FilterTag tag,
                          Namesakes *namesakes)
{
    const uint8_t bit = (uint8_t)(1U << condition);
    if (!is_set(filter, condition) || (tag.memo->noted & bit) != 0) {
        return;
    }
    tag.memo->noted |= bit;
    const char *const name = tag.text;
    for (int32_t i = 0; i < namesakes->count; i++) {
        const char *const known = text_string(&namesakes->names[i]);
        if (strcmp(name, known) == 0 || name_is_same(name, known)) {
            return;
        }
    }
    if (namesakes->count == NAMESAKES_LISTED_MAX) {
        namesakes->has_more = true;
    } else {
        text_append(&namesakes->names[namesakes->count++], name);
    }
}

static bool tag_fits(const OutflankFilter *filter, Condition condition, FilterTag tag)
{
    if (!is_set(filter, condition)) {
        return true;
    }
    const uint8_t bit = (uint8_t)(1U << condition);
    if ((tag.memo->tried & bit) == 0) {
        tag.memo->tried |= bit;
        tag.memo->fits |= name_fits(tag.text, text_string(&filter->values[condition])) ? bit : 0;
    }
    return (tag.memo->fits & bit) != 0;
}

/* Tries the conditions on players, with `colour` as the player's side. */
static bool players_fit(OutflankFilter *filter, const FilterFacts *game, Colour colour)
{
    const bool player = tag_fits(filter, BY_PLAYER, game->players[colour]);
    const bool as = !is_set(filter, BY_AS) || filter->colour == colour;
    const bool against = tag_fits(filter, BY_AGAINST, game->players[colour_opponent(colour)]);
    filter->was_met[BY_PLAYER] |= player;
    filter->was_met[BY_AS] |= player && as;
    filter->was_met[BY_AGAINST] |= against;
    return player && as && against;
}

bool filter_accepts(OutflankFilter *filter, const FilterFacts *game)
{
    const bool number = !is_set(filter, BY_GAME) || ranges_hold(&filter->games, game->number);
    const bool year = !is_set(filter, BY_YEAR) || ranges_hold(&filter->years, game->year);
    const bool event = tag_fits(filter, BY_EVENT, game->event);
    filter->has_seen = true;
    filter->was_met[BY_GAME] |= number;
    filter->was_met[BY_YEAR] |= year;
    filter->was_met[BY_EVENT] |= event;

    bool accepted = false;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        if (players_fit(filter, game, colour) && number && year && event) {
            accepted = filter->has_accepted = true;
            note_namesake(filter, BY_PLAYER, game->players[colour], &filter->players);
            note_namesake(filter, BY_AGAINST, game->players[colour_opponent(colour)],
                          &filter->opponents);
        }
    }
    return accepted;
}

bool filter_accepts_game(OutflankFilter *filter, const Game *game, int64_t number)
{
    FilterMemo memos[TAG_COUNT] = {{0}};
    const FilterFacts facts = {.number = number,
                               .year = is_set(filter, BY_YEAR) ? date_year(game_tag(game, TAG_DATE))
                                                               : 0,
                               .event = {game_tag(game, TAG_EVENT), &memos[TAG_EVENT]},
                               .players = {{game_tag(game, TAG_BLACK), &memos[TAG_BLACK]},
                                           {game_tag(game, TAG_WHITE), &memos[TAG_WHITE]}}};
    return filter_accepts(filter, &facts);
}

bool outflank_filter_accepts(OutflankFilter *filter, const Outflank *engine, int64_t number)
{
    return filter_accepts_game(filter, &engine->game, number);
}

bool outflank_filter_check(OutflankFilter *filter)
{
    if (filter->has_accepted || !filter->has_seen) {
        return true;
    }
    Text all = {0};
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const char *const value = text_string(&filter->values[condition]);
        if (!filter->was_met[condition]) {
            text_release(&all);
            return FAIL(&filter->error, "%s%.60s%s%s", COMPLAINTS[condition][0], value,
                        COMPLAINTS[condition][1],
                        is_set(filter, BY_GAME) && condition != BY_GAME ? " among those numbered"
                                                                        : "");
        }
        if (is_set(filter, condition)) {
            text_printf(&all, "%s%s %.40s", all.length > 0 ? ", " : "", NAMES[condition], value);
        }
    }
    error_set(&filter->error, "no game fits all of these at once: %s", text_string(&all));
    text_release(&all);
    return false;
}

const char *outflank_filter_namesakes(OutflankFilter *filter, const char *name)
{
    Namesakes *const namesakes = parse_same_word(name, NAMES[BY_PLAYER])    ? &filter->players
                                 : parse_same_word(name, NAMES[BY_AGAINST]) ? &filter->opponents
                                                                            : NULL;
    if (namesakes == NULL || namesakes->count < 2) {
        return NULL;
    }
    text_clear(&namesakes->list);
    for (int32_t i = 0; i < namesakes->count; i++) {
        const bool is_last = i + 1 == namesakes->count && !namesakes->has_more;
        text_append(&namesakes->list, i == 0 ? "" : is_last ? " and " : ", ");
        text_append(&namesakes->list, text_string(&namesakes->names[i]));
    }
    text_append(&namesakes->list, namesakes->has_more ? " and others" : "");
    return text_string(&namesakes->list);
}
