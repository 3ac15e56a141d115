/* best_move.c - prints the best move after a transcript, such as f5d6c3. */
#include <stdio.h>
#include <stdlib.h>

#include <outflank/outflank.h>

int main(int argc, char *argv[])
{
    Outflank *const engine = outflank_create();
    if (engine == NULL) {
        return EXIT_FAILURE;
    }
    OutflankResult result;
    const bool searched = outflank_set(engine, "depth", "10") &&
                          outflank_play_transcript(engine, argc > 1 ? argv[1] : "f5") &&
                          outflank_hint(engine, NULL, &result);
    if (!searched) {
        (void)fprintf(stderr, "%s\n", outflank_error(engine));
    } else if (result.lines[0].length == 0) {
        puts("The game is over.");
    } else {
        const OutflankLine *const best = &result.lines[0];
        printf("%s %+.2f\n", outflank_move_name(engine, best->moves[0]).text, best->score);
    }
    outflank_destroy(engine);
    return searched ? EXIT_SUCCESS : EXIT_FAILURE;
}
