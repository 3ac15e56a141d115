#include "train/self_play.h"

#include <stdlib.h>

#include "platform/job_pool.h"
#include "train/progress.h"

enum { SLOTS_PER_THREAD = 32, TABLE_BYTES = 1 << 20 };

typedef struct {
    alignas(StoredGame) char bytes[sizeof(StoredGame) + GAME_PLIES_MAX * sizeof(Ply)];
} Slot;

typedef struct {
    const SelfPlay *job;
    Analyst *analysts; /* One for each thread. */
    Slot *slots;       /* A ring of games that wait for their turn to be written. */
    uint64_t slot_count;
    uint64_t first; /* How many games the file held at the start. */
    OutputFile *output;
    Progress progress;
    atomic_bool failed;
    Error *error;
} Session;

static StoredGame *slot_of(const Session *session, uint64_t index)
{
    return (void *)session->slots[index % session->slot_count].bytes;
}

static void play_one(uint64_t index, uint32_t worker, void *context)
{
    Session *const session = context;
    const SelfPlay *const job = session->job;
    Random random =
        random_stream(job->seed, (session->first + index) * job->shard.count + job->shard.index);
    if (!atomic_load(&session->failed)) {
        play_game(&session->analysts[worker], job->effort, job->mix, &random,
                  slot_of(session, index));
    }
}

static void write_one(uint64_t index, void *context)
{
    Session *const session = context;
    const StoredGame *const game = slot_of(session, index);
    if (!atomic_load(&session->failed) &&
        output_append(session->output, game, game_bytes(game->length), session->error)) {
        progress_show(&session->progress, session->first + index + 1);
    } else {
        atomic_store(&session->failed, true);
    }
}

static uint64_t digest_settings(const SelfPlay *job)
{
    const uint64_t parts[] = {(uint64_t)job->effort.depth, (uint64_t)job->effort.exact_empties,
                              job->shard.index, job->shard.count};
    uint64_t digest = job->seed;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        digest = random_stream(digest, parts[i]).state;
    }
    /* This mix leaves the digest unchanged, since stored files of games with it have such a
     * digest. */
    const Mix unmarked = {.styled = 70, .loose = 35};
    return digest ^ (job->mix.styled ^ unmarked.styled) ^ (job->mix.loose ^ unmarked.loose) << 8;
}

static bool play_all(Session *session, FILE *log, Error *error)
{
    const SelfPlay *const job = session->job;
    const GamesHeader header = {job->rules, digest_settings(job), job->weights_digest};
    if (!games_resume(session->output, &header, &session->first, error)) {
        return false;
    }
    const uint64_t total =
        (job->games + job->shard.count - 1 - job->shard.index) / job->shard.count;
    session->progress = progress_start(log, "games", session->first, total);
    JobPool *const pool = job_pool_create(&(JobPlan){.workers = job->threads,
                                                     .window = session->slot_count,
                                                     .run = play_one,
                                                     .deliver = write_one,
                                                     .context = session});
    if (pool == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint64_t i = session->first; i < total && !atomic_load(&session->failed); i++) {
        job_pool_add(pool);
    }
    job_pool_destroy(pool);
    return !atomic_load(&session->failed);
}

bool self_play_run(const SelfPlay *job, OutputFile *output, FILE *log, Error *error)
{
    const size_t slot_count = (size_t)job->threads * SLOTS_PER_THREAD;
    Session session = {.job = job,
                       .analysts = calloc(job->threads, sizeof(Analyst)),
                       .slots = calloc(slot_count, sizeof(Slot)),
                       .slot_count = slot_count,
                       .output = output,
                       .error = error};
    bool ready = session.analysts != NULL && session.slots != NULL;
    for (uint32_t i = 0; ready && i < job->threads; i++) {
        ready = analyst_create(&session.analysts[i], job->weights, &job->rules, TABLE_BYTES);
    }
    const bool done = ready ? play_all(&session, log, error) : FAIL_MEMORY(error);
    for (uint32_t i = 0; session.analysts != NULL && i < job->threads; i++) {
        analyst_release(&session.analysts[i]);
    }
    free(session.analysts);
    free(session.slots);
    return done;
}
