/* time.c - the commands about the clocks. */
#include "base/parse.h"
#include "protocol/gtp/handlers.h"

/* A kind of clock, as KGS and KataGo name it. Its numbers fill an OutflankTimeControl in order. */
typedef struct {
    const char *name;
    const char *usage;
    int32_t number_count;
    OutflankTiming timing;
} ClockKind;

/* KGS has all but the last. */
static const ClockKind KINDS[] = {
    {"none", "no numbers", 0, OUTFLANK_UNTIMED},
    {"absolute", "MAIN", 1, OUTFLANK_INCREMENT},
    {"canadian", "MAIN PERIOD STONES", 3, OUTFLANK_CANADIAN},
    {"byoyomi", "MAIN PERIOD PERIODS", 3, OUTFLANK_BYOYOMI},
    {"fischer", "MAIN INCREMENT", 2, OUTFLANK_INCREMENT},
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

static bool set_named_control(GtpCall *call, bool has_fischer)
{
    for (size_t i = 0; i < COUNT_OF(KINDS) - !has_fischer; i++) {
        const ClockKind *const kind = &KINDS[i];
        if (parse_same_word(call->args[0], kind->name)) {
            return call->count == kind->number_count + 1
                       ? set_control(call, 1, kind->timing)
                       : FAIL(&call->error, "syntax error: %s takes %s", kind->name, kind->usage);
        }
    }
    return FAIL(&call->error, "syntax error: '%.20s' is not none, absolute, canadian%s",
                call->args[0], has_fischer ? ", byoyomi or fischer" : " or byoyomi");
}

bool gtp_kgs_time_settings(GtpCall *call)
{
    return set_named_control(call, false);
}

bool gtp_kata_time_settings(GtpCall *call)
{
    return set_named_control(call, true);
}

bool gtp_time_left(GtpCall *call)
{
    OutflankColour colour = OUTFLANK_BLACK;
    double seconds = 0;
    int32_t count = 0;
    return gtp_read_colour(call, 0, &colour) && gtp_read_seconds(call, 1, -1e9, &seconds) &&
           gtp_read_integer(call, 2, 0, INT32_MAX, &count) &&
           outflank_set_time_left(call->engine, colour, seconds, count);
}
