/* test_released.c - games saved by versions 0.1 and 0.2 open whole. Never rewrite their files. */
#include <string.h>

#include "record/fixtures.h"
#include "testing.h"

#define PLAYERS                                                                                    \
    "RU[standard]PB[Ann L\xC3\xA9"                                                                 \
    "e]PW[Bo "
#define EVENT "\\] b]BR[1500]EV[Club]PC[Oslo]DT[2026-01-31]GC[A note]"
#define GGF_EVENT "BR[1500]PC[Oslo]DT[2026-01-31]"
#define CLOCK "TM[300]OT[2 fischer]RE[W+Resign]\n"
#define LATER_MOVES ";B[dc];W[ge];B[he];W[hd];B[fg];W[hf];W[eg])\n"
#define OWN_RULES                                                                                  \
    "SZ[6]RU[captures=orthogonal goal=fewest scoring=discs]\n"                                     \
    "AB[dc][cd]AW[aa][cc][dd][ff]PL[W]\n;W[db];B[cb])\n"
#define POSITION "-------------------X-------XX--O---XXXOO-----O-O----OX---------- X;\n"

static void each_file_gives_all_that_it_holds(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        Format format;
        const char *expected;
    } FILES[] = {
        {"released/0.1.sgf", FORMAT_SGF,
         PLAYERS EVENT CLOCK ";B[fe]BL[290]C[usual];W[ff]WL[280]" LATER_MOVES},
        {"released/0.1.pgn", FORMAT_SGF, PLAYERS EVENT CLOCK ";B[fe]C[usual];W[ff]" LATER_MOVES},
        {"released/0.1.ggf", FORMAT_SGF,
         PLAYERS "\\] b]" GGF_EVENT CLOCK ";B[fe]BL[290];W[ff]WL[280]" LATER_MOVES},
        {"released/0.1-rules.sgf", FORMAT_SGF, OWN_RULES},
        {"released/0.1.txt", FORMAT_OBF, POSITION},
        {"released/0.1.obf", FORMAT_OBF, POSITION},
        {"released/0.2.sgf", FORMAT_SGF,
         PLAYERS EVENT CLOCK ";B[fe]BL[290]C[usual];W[ff]WL[280]V[1.5]" LATER_MOVES},
        {"released/0.2.pgn", FORMAT_SGF,
         PLAYERS EVENT CLOCK ";B[fe]BL[290]C[usual];W[ff]WL[280]V[1.5]" LATER_MOVES},
        {"released/0.2.ggf", FORMAT_SGF,
         PLAYERS ") b]" GGF_EVENT CLOCK ";B[fe]BL[290];W[ff]WL[280]V[1.5]" LATER_MOVES},
        {"released/0.2-rules.sgf", FORMAT_SGF, OWN_RULES},
        {"released/0.2.txt", FORMAT_OBF, POSITION},
        {"released/0.2.obf", FORMAT_OBF, POSITION},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Text file = load_sample(FILES[i].name);
        assert_mentions(text_string(&file), FILES[i].format, FILES[i].expected);
        text_release(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_gives_all_that_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
