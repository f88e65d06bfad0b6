#include "audio/stream.h"

#include "audio/input.h"
#include "audio/reader.h"
#include "audio/resampler.h"
#include "base/error.h"
#include "base/thread.h"

#include <semaphore.h>

enum { RING_FRAMES = 65536, DECODE_FRAMES = 4096, REFILL_FRAMES = RING_FRAMES / 4 };

struct Stream {
    const FSound *sound;
    Timeline line;
    atomic_uint_least64_t oldest, newest; /* the ring holds the positions between these */

    /* The decoding side's. */
    Reader reader;
    uint64_t reader_frame;
    FError failure;
    atomic_bool failed;

    bool threaded;
    pthread_t thread;
    sem_t hunger;
    atomic_bool hungry, closing;

    float ring[2][RING_FRAMES];
};

static size_t decode(Stream *stream, uint64_t frame, size_t frames, float *left, float *right)
{
    const FSound *sound = stream->sound;
    Reader *reader = &stream->reader;
    if (stream->failed)
        return 0;
    size_t got = 0;
    if (reader->state ||
        fr_reader_open(reader, sound->input, (const FDecoder *[]){sound->decoder, NULL},
                       &stream->failure)) {
        if (frame == stream->reader_frame || reader->decoder->seek(reader->state, frame))
            got = fr_reader_read(reader, left, right, frames);
        if (got < frames)
            frost_error_set(&stream->failure, FROST_ERROR_IO,
                            "%s cannot be read past %.1f seconds; it is damaged or has changed",
                            sound->input->name, (double)(frame + got) / sound->info.rate);
    }
    stream->reader_frame = frame + got;
    stream->failed = got < frames;
    return got;
}

/* Decodes until the ring is full or reaches `goal`. */
static void fill(Stream *stream, uint64_t goal)
{
    while (!stream->closing) {
        uint64_t oldest = stream->oldest, position = stream->newest, frame;
        if (position < oldest)
            position = oldest;
        size_t slot = position % RING_FRAMES;
        size_t frames = (size_t)fr_fewer(oldest + RING_FRAMES - position,
                                         fr_fewer(RING_FRAMES - slot, DECODE_FRAMES));
        if (frames == 0 || position >= goal)
            return;
        float *left = stream->ring[0] + slot, *right = stream->ring[1] + slot;
        uint64_t run = fr_timeline_run(&stream->line, position, &frame);
        size_t got = 0;
        if (run > 0) {
            frames = (size_t)fr_fewer(frames, run);
            got = decode(stream, frame, frames, left, right);
        }
        memset(left + got, 0, (frames - got) * sizeof *left);
        memset(right + got, 0, (frames - got) * sizeof *right);
        stream->newest = position + frames;
    }
}

static void *feed(void *argument)
{
    Stream *stream = argument;
    while (!stream->closing) {
        stream->hungry = false;
        fill(stream, UINT64_MAX);
        sem_wait(&stream->hunger);
    }
    return NULL;
}

Stream *fr_stream_create(const FSound *sound, const Timeline *line, uint64_t position,
                         bool threaded, FError *error)
{
    Stream *stream = FR_NEW(Stream);
    if (!stream) {
        fr_error_memory(error);
        return NULL;
    }
    stream->sound = sound;
    stream->line = *line;
    fr_stream_move_to(stream, position);
    sem_init(&stream->hunger, 0, 0);
    stream->threaded = threaded;
    int failure = threaded ? fr_thread_start(&stream->thread, "frost-stream", feed, stream) : 0;
    if (!failure)
        return stream;
    fr_error_system(error, failure, "start a thread for", sound->input->name);
    stream->threaded = false;
    fr_stream_destroy(stream);
    return NULL;
}

void fr_stream_destroy(Stream *stream)
{
    if (!stream)
        return;
    if (stream->threaded) {
        stream->closing = true;
        sem_post(&stream->hunger);
        pthread_join(stream->thread, NULL);
    }
    sem_destroy(&stream->hunger);
    fr_reader_close(&stream->reader);
    fr_free(stream);
}

const FError *fr_stream_failure(const Stream *stream)
{
    return stream->failed ? &stream->failure : NULL;
}

void fr_stream_move_to(Stream *stream, uint64_t position)
{
    uint64_t oldest = position - fr_fewer(position, MAX_TAPS / 2);
    stream->oldest = oldest;
    if (stream->threaded && stream->newest + REFILL_FRAMES <= oldest + RING_FRAMES &&
        !atomic_exchange(&stream->hungry, true))
        sem_post(&stream->hunger);
}

bool fr_stream_copy(Stream *stream, uint64_t first, size_t frames, float *const out[2])
{
    if (!stream->threaded)
        fill(stream, first + frames);
    if (stream->newest < first + frames)
        return false;
    size_t slot = first % RING_FRAMES, head = (size_t)fr_fewer(frames, RING_FRAMES - slot);
    for (int side = 0; side < stream->sound->info.channels; side++) {
        memcpy(out[side], stream->ring[side] + slot, head * sizeof(float));
        memcpy(out[side] + head, stream->ring[side], (frames - head) * sizeof(float));
    }
    return true;
}
