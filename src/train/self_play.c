#include "train/self_play.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "train/progress.h"

enum { ROUND_GAMES = 256, TABLE_BYTES = 1 << 20 };

/* One thread's part of a round. */
typedef struct {
    const SelfPlay *job;
    Analyst analyst;
    Thread *thread;
    uint64_t first; /* Counted within the shard. */
    uint64_t end;
    size_t length;
    alignas(
        StoredGame) char bytes[ROUND_GAMES * (sizeof(StoredGame) + GAME_PLIES_MAX * sizeof(Ply))];
} Player;

static void play_part(void *argument)
{
    Player *const player = argument;
    const SelfPlay *const job = player->job;
    player->length = 0;
    for (uint64_t i = player->first; i < player->end; i++) {
        Random random = random_stream(job->seed, i * job->shard.count + job->shard.index);
        StoredGame *const game = (void *)(player->bytes + player->length);
        play_game(&player->analyst, job->effort, job->mix, &random, game);
        player->length += game_bytes(game->length);
    }
}

/* Plays and writes up to ROUND_GAMES on each thread, from game `*done`. */
static bool play_round(Player *players, uint32_t count, uint64_t *done, uint64_t total, FILE *file)
{
    for (uint32_t i = 0; i < count; i++) {
        players[i].first = *done;
        *done = players[i].end = total - *done < ROUND_GAMES ? total : *done + ROUND_GAMES;
        players[i].thread = i > 0 ? thread_start(play_part, &players[i]) : NULL;
    }
    bool written = true;
    for (uint32_t i = 0; i < count; i++) {
        if (players[i].thread != NULL) {
            thread_join(players[i].thread);
        } else {
            play_part(&players[i]);
        }
        written =
            written && fwrite(players[i].bytes, 1, players[i].length, file) == players[i].length;
    }
    return written && fflush(file) == 0;
}

static uint64_t digest_settings(const SelfPlay *job)
{
    const uint64_t parts[] = {(uint64_t)job->effort.depth, (uint64_t)job->effort.exact_empties,
                              job->shard.index, job->shard.count};
    uint64_t digest = job->seed;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        digest = random_stream(digest, parts[i]).state;
    }
    /* One mix leaves no mark, so that files which record none can be resumed. */
    const Mix unmarked = {.styled = 70, .loose = 35};
    return digest ^ (job->mix.styled ^ unmarked.styled) ^ (job->mix.loose ^ unmarked.loose) << 8;
}

static bool play_all(const SelfPlay *job, Player *players, const char *path, FILE *log,
                     Error *error)
{
    const GamesHeader header = {job->rules, digest_settings(job)};
    uint64_t done = 0;
    FILE *const file = games_open_to_append(path, &header, &done, error);
    if (file == NULL) {
        return false;
    }
    const uint64_t total =
        (job->games + job->shard.count - 1 - job->shard.index) / job->shard.count;
    Progress progress = progress_start(log, "games", done, total);
    bool written = true;
    while (written && done < total) {
        written = play_round(players, job->threads, &done, total, file);
        progress_show(&progress, done);
    }
    return (fclose(file) == 0 && written) || FAIL(error, "%s: %s", path, strerror(errno));
}

bool self_play_run(const SelfPlay *job, const Weights *weights, const char *path, FILE *log,
                   Error *error)
{
    Player *const players = calloc(job->threads, sizeof *players);
    bool ready = players != NULL;
    for (uint32_t i = 0; ready && i < job->threads; i++) {
        players[i].job = job;
        ready = analyst_create(&players[i].analyst, weights, &job->rules, TABLE_BYTES);
    }
    const bool done =
        ready ? play_all(job, players, path, log, error) : FAIL(error, "not enough memory to play");
    for (uint32_t i = 0; players != NULL && i < job->threads; i++) {
        analyst_release(&players[i].analyst);
    }
    free(players);
    return done;
}
