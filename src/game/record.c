/* Each entry goes to the kernel as it happens, so a crash loses none. */
#include "base/error.h"
#include "base/hash.h"
#include "game/recording.h"
#include "game/tape.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct Recorder {
    Witness witness;
    FGame *game;
    int file;
    FError failure;
    TapePlace place;
    Bytes bytes;
    Moment moment;
    uint64_t answers[QUESTION_COUNT][QUESTION_SUBJECTS]; /* the hash of each one's latest */
    char path[];
};

static bool write_all(Recorder *recorder, const uint8_t *bytes, size_t size)
{
    for (ssize_t written; size > 0; bytes += written, size -= (size_t)written) {
        written = TEMP_FAILURE_RETRY(write(recorder->file, bytes, size));
        if (written < 0)
            return fr_error_system(&recorder->failure, errno, "record to", recorder->path);
    }
    return true;
}

/* After a failure nothing more is written, so that what is there can still be played. */
static void put(Recorder *recorder, Entry *entry)
{
    if (!recorder || recorder->failure.code != FROST_OK)
        return;
    entry->tick = recorder->game->ticks;
    if (fr_tape_encode(&recorder->place, entry, &recorder->bytes)
            ? !write_all(recorder, recorder->bytes.items, recorder->bytes.count)
            : !fr_error_memory(&recorder->failure))
        frost_game_fail(recorder->game, &recorder->failure);
}

static void hear(Witness *witness, Answer *answer)
{
    Recorder *recorder = (Recorder *)witness;
    uint64_t moment = fr_next_moment(&recorder->moment, recorder->game);
    uint64_t hash = fr_hash_bytes(1, answer->numbers, sizeof answer->numbers);
    hash = answer->text ? fr_hash_bytes(hash, answer->text, strlen(answer->text)) : hash;
    uint64_t *latest = &recorder->answers[answer->question][answer->subject];
    if (hash == *latest)
        return;
    *latest = hash;
    Entry entry = {ENTRY_ANSWER, 0, {answer->question, answer->subject, moment}, answer->text};
    for (size_t i = 0; i < FR_COUNT(answer->numbers); i++)
        entry.fields[3 + i] = fr_tape_from_real(answer->numbers[i]);
    put(recorder, &entry);
}

static bool begin_file(Recorder *recorder)
{
    /* Private, since it holds all that the player types and pastes. */
    recorder->file = open(recorder->path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (recorder->file >= 0 && flock(recorder->file, LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK)
        return frost_error_set(&recorder->failure, FROST_ERROR_IO,
                               "cannot record to %s: another game is doing so", recorder->path);
    if (recorder->file < 0 || (ftruncate(recorder->file, 0) != 0 && errno != EINVAL)) /* a pipe */
        return fr_error_system(&recorder->failure, errno, "record to", recorder->path);
    uint8_t header[TAPE_HEADER_SIZE] = TAPE_SIGNATURE;
    header[TAPE_HEADER_SIZE - 1] = TAPE_VERSION;
    return write_all(recorder, header, sizeof header);
}

Recorder *fr_recorder_open(FGame *game, const char *path, const Opening *opening, FError *error)
{
    size_t path_size = strlen(path) + 1;
    Recorder *recorder = fr_alloc_zeroed(1, sizeof *recorder + path_size);
    if (!recorder) {
        fr_error_memory(error);
        return NULL;
    }
    memcpy(recorder->path, path, path_size);
    recorder->witness.hear = hear;
    recorder->game = game;
    if (begin_file(recorder))
        put(recorder,
            &(Entry){ENTRY_START,
                     .fields = {opening->seed, (uint64_t)opening->size.width,
                                (uint64_t)opening->size.height, fr_tape_from_real(opening->scale)},
                     .text = opening->name});
    if (recorder->failure.code == FROST_OK) {
        game->witness = &recorder->witness;
        return recorder;
    }
    fr_game_report(game, &recorder->failure, error);
    fr_recorder_close(recorder);
    return NULL;
}

void fr_recorder_close(Recorder *recorder)
{
    if (!recorder)
        return;
    if (recorder->file >= 0)
        close(recorder->file);
    FR_ARRAY_FREE(&recorder->bytes);
    fr_free(recorder);
}

void fr_record_tick(Recorder *recorder)
{
    if (recorder && recorder->game->ticks - recorder->place.tick > TAPE_PULSE)
        put(recorder, &(Entry){ENTRY_PULSE});
}

void fr_record_arrival(Recorder *recorder, const Arrival *arrival)
{
    if (!recorder)
        return;
    Entry entry = {arrival->kind == ARRIVAL_WINDOW ? ENTRY_WINDOW : ENTRY_INJECTED};
    if (arrival->kind == ARRIVAL_NOTICE)
        entry = (Entry){ENTRY_NOTICE, .fields = {arrival->part->notice_id, arrival->token}};
    else
        fr_tape_from_event(&arrival->event, entry.fields);
    put(recorder, &entry);
}

void fr_record_skip(Recorder *recorder, uint64_t count)
{
    put(recorder, &(Entry){ENTRY_SKIP, .fields = {count}});
}

void fr_record_end(Recorder *recorder)
{
    put(recorder, &(Entry){ENTRY_END});
}
