#include "audio/wav_writer.h"

#include "audio/timeline.h"
#include "base/error.h"
#include "base/memory.h"

#include <frost/mixer.h>

#include <endian.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { HEADER_WORDS = 11, FRAME_SIZE = 4, BATCH_SAMPLES = 512 };

struct WavWriter {
    FILE *file;
    uint64_t size; /* of the samples */
    int failure;   /* the first errno value */
    char path[];
};

/* A size that does not fit, or is not known, reads as "up to the end". */
static void make_header(uint32_t header[HEADER_WORDS], uint64_t size)
{
    memcpy(header, "RIFF....WAVEfmt ....................data...", HEADER_WORDS * sizeof *header);
    header[1] = htole32((uint32_t)fr_fewer(size + 36, UINT32_MAX));
    header[4] = htole32(16);
    header[5] = htole32(1 | 2 << 16); /* PCM, stereo */
    header[6] = htole32(FROST_MIXER_RATE);
    header[7] = htole32(FROST_MIXER_RATE * FRAME_SIZE);
    header[8] = htole32(FRAME_SIZE | 16 << 16);
    header[10] = htole32((uint32_t)fr_fewer(size, UINT32_MAX));
}

static void put(WavWriter *writer, const void *bytes, size_t size)
{
    if (!writer->failure && fwrite(bytes, 1, size, writer->file) < size)
        writer->failure = errno;
}

WavWriter *fr_wav_writer_open(const char *path, FError *error)
{
    size_t path_size = strlen(path) + 1;
    WavWriter *writer = fr_alloc_zeroed(1, sizeof *writer + path_size);
    if (!writer || !(writer->file = fopen(path, "wbe"))) {
        fr_error_system(error, writer ? errno : ENOMEM, "write", path);
        fr_free(writer);
        return NULL;
    }
    memcpy(writer->path, path, path_size);
    uint32_t header[HEADER_WORDS];
    make_header(header, UINT32_MAX);
    put(writer, header, sizeof header);
    if (fr_wav_writer_flush(writer, error))
        return writer;
    fr_wav_writer_close(writer);
    return NULL;
}

void fr_wav_writer_add(WavWriter *writer, const int16_t *samples, size_t frames)
{
    uint16_t batch[BATCH_SAMPLES];
    for (size_t left = 2 * frames, count; left > 0; left -= count) {
        count = (size_t)fr_fewer(left, BATCH_SAMPLES);
        for (size_t i = 0; i < count; i++)
            batch[i] = htole16((uint16_t)*samples++);
        put(writer, batch, count * sizeof *batch);
    }
    writer->size += frames * FRAME_SIZE;
}

bool fr_wav_writer_flush(WavWriter *writer, FError *error)
{
    uint32_t header[HEADER_WORDS];
    make_header(header, writer->size);
    if (!writer->failure &&
        (fflush(writer->file) != 0 ||
         (pwrite(fileno(writer->file), header, sizeof header, 0) < 0 && errno != ESPIPE)))
        writer->failure = errno;
    return !writer->failure || fr_error_system(error, writer->failure, "write", writer->path);
}

void fr_wav_writer_close(WavWriter *writer)
{
    if (writer)
        fclose(writer->file);
    fr_free(writer);
}
