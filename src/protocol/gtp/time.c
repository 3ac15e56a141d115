/* time.c - the commands about the clocks. */
#include <float.h>
#include <inttypes.h>
#include <math.h>

#include "base/limits.h"
#include "base/parse.h"
#include "outflank/games.h"
#include "protocol/gtp/handlers.h"

/* A kind of clock, as KGS and KataGo name it. Its numbers fill an OutflankTimeControl in order. */
typedef struct {
    const char *name;
    const char *usage;
    int32_t number_count;
    OutflankTiming timing;
    bool capped; /* The last two numbers are caps. */
} ClockKind;

/* KataGo has them all, and KGS the first few. */
enum { KGS_KIND_COUNT = 4 };
static const ClockKind KINDS[] = {
    {"none", "no numbers", 0, OUTFLANK_UNTIMED, false},
    {"absolute", "MAIN", 1, OUTFLANK_INCREMENT, false},
    {"byoyomi", "MAIN PERIOD PERIODS", 3, OUTFLANK_BYOYOMI, false},
    {"canadian", "MAIN PERIOD STONES", 3, OUTFLANK_CANADIAN, false},
    {"fischer", "MAIN INCREMENT", 2, OUTFLANK_INCREMENT, false},
    {"fischer-capped", "MAIN INCREMENT MAIN_MAX MOVE_MAX", 4, OUTFLANK_INCREMENT, true},
};

/* Reads the arguments from `first` on as the numbers of a time control, and sets it. */
static bool set_control(GtpCall *call, int32_t first, OutflankTiming timing)
{
    OutflankTimeControl control = {.timing = timing};
    const int32_t count = call->count - first;
    if ((count > 0 && !gtp_read_seconds(call, first, 0, &control.main_s)) ||
        (count > 1 && !gtp_read_seconds(call, first + 1, 0, &control.extra_s)) ||
        (count > 2 && !gtp_read_integer(call, first + 2, 0, INT32_MAX, &control.count))) {
        return false;
    }
    /* This is how GTP says "no limit". */
    if (timing == OUTFLANK_CANADIAN && control.extra_s > 0 && control.count == 0) {
        control = (OutflankTimeControl){.timing = OUTFLANK_UNTIMED};
    }
    return outflank_set_time_control(call->engine, control);
}

bool gtp_time_settings(GtpCall *call)
{
    return set_control(call, 0, OUTFLANK_CANADIAN);
}

/* In this command a negative cap means none, for which the library takes 0. */
static bool read_cap(GtpCall *call, int32_t index, double *out)
{
    if (parse_decimal(call->args[index], -DBL_MAX, -DBL_MIN, out)) {
        *out = 0;
        return true;
    }
    return gtp_read_seconds(call, index, 0, out) &&
           (*out > 0 || FAIL(&call->error, "invalid time: a cap must be above zero"));
}

static bool set_capped_control(GtpCall *call)
{
    OutflankTimeControl control = {.timing = OUTFLANK_INCREMENT};
    return gtp_read_seconds(call, 1, 0, &control.main_s) &&
           gtp_read_seconds(call, 2, 0, &control.extra_s) &&
           read_cap(call, 3, &control.reserve_max_s) && read_cap(call, 4, &control.move_max_s) &&
           outflank_set_time_control(call->engine, control);
}

/* Sets one of the first `kind_count` kinds, which `names` lists. */
static bool set_named_control(GtpCall *call, size_t kind_count, const char *names)
{
    for (const ClockKind *kind = KINDS; kind < KINDS + kind_count; kind++) {
        if (!parse_same_word(call->args[0], kind->name)) {
            continue;
        }
        if (call->count != kind->number_count + 1) {
            return FAIL(&call->error, "syntax error: %s takes %s", kind->name, kind->usage);
        }
        return kind->capped ? set_capped_control(call) : set_control(call, 1, kind->timing);
    }
    return FAIL(&call->error, "syntax error: '%.20s' is not %s", call->args[0], names);
}

bool gtp_kgs_time_settings(GtpCall *call)
{
    return set_named_control(call, KGS_KIND_COUNT, "none, absolute, canadian or byoyomi");
}

bool gtp_kata_time_settings(GtpCall *call)
{
    return set_named_control(call, COUNT_OF(KINDS),
                             "none, absolute, canadian, byoyomi, fischer or fischer-capped");
}

bool gtp_kata_list_time_settings(GtpCall *call)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        text_printf(&call->reply, "%s%s", i > 0 ? " " : "", KINDS[i].name);
    }
    return true;
}

bool gtp_time_left(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    double seconds = 0;
    int32_t count = 0;
    return gtp_read_colour(call, 0, &colour) && gtp_read_seconds(call, 1, -SECONDS_MAX, &seconds) &&
           gtp_read_integer(call, 2, 0, INT32_MAX, &count) &&
           outflank_set_time_left(call->engine, colour, seconds, count);
}

bool gtp_get_clock(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    if (!gtp_read_colour(call, 0, &colour)) {
        return false;
    }
    const double left_s = outflank_time_left(call->engine, colour);
    if (isinf(left_s)) {
        text_append(&call->reply, "none");
    } else {
        /* To the millisecond. Increments may have raised it above the most that `time_left`
         * accepts. */
        text_printf(&call->reply, "%.13g %" PRId32, round(fmin(left_s, SECONDS_MAX) * 1000) / 1000,
                    outflank_time_count(call->engine, colour));
    }
    return true;
}
