/* The built-in decoder. */
#include "audio/wav.h"

#include "audio/timeline.h"
#include "base/error.h"
#include "base/memory.h"

enum { READ_SIZE = 65536 }; /* holds the largest block */

typedef struct {
    const FSoundInput *input;
    WavLayout layout;
    uint64_t frame;
    uint8_t bytes[READ_SIZE];
    uint64_t decoded_index; /* of the ADPCM block below */
    float decoded[];
} WavReader;

/* G.711: a sign, three bits of exponent and four of mantissa. */
static int expand_a_law(uint8_t byte)
{
    int code = byte ^ 0x55, exponent = code >> 4 & 7, level = (code & 15) * 16 + 8;
    if (exponent)
        level = (level + 256) << (exponent - 1);
    return code & 128 ? level : -level;
}

static int expand_mu_law(uint8_t byte)
{
    int code = byte ^ 0xff, level = (((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    return code & 128 ? -level : level;
}

static float float_sample(uint64_t bits, unsigned size)
{
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return size == 4 ? narrow.value : (float)wide.value;
}

static inline void convert_as(WavEncoding encoding, unsigned size, unsigned stride, bool big_endian,
                              const uint8_t *bytes, float *samples, size_t count)
{
    for (size_t i = 0; i < count; i++, bytes += stride) {
        uint64_t bits = fr_wav_number(bytes, size, big_endian);
        if (encoding == WAV_FLOAT)
            samples[i] = float_sample(bits, size);
        else if (encoding == WAV_A_LAW)
            samples[i] = (float)expand_a_law(*bytes) * 0x1p-15F;
        else if (encoding == WAV_MU_LAW)
            samples[i] = (float)expand_mu_law(*bytes) * 0x1p-15F;
        else if (size == 1)
            samples[i] = (float)(*bytes - 128) * 0x1p-7F;
        else
            samples[i] = (float)(int64_t)(bits << ((64 - 8 * size) & 63)) * 0x1p-63F;
    }
}

static void convert(const WavLayout *layout, const uint8_t *bytes, float *samples, size_t count)
{
    if (layout->encoding == WAV_PCM && layout->sample_size == 2 && !layout->big_endian)
        convert_as(WAV_PCM, 2, 2, false, bytes, samples, count); /* most files */
    else
        convert_as(layout->encoding, layout->sample_size, layout->sample_stride, layout->big_endian,
                   bytes, samples, count);
}

static size_t read_blocks(WavReader *reader, uint64_t first, size_t count)
{
    const WavLayout *layout = &reader->layout;
    return frost_sound_input_read(reader->input, layout->data_offset + first * layout->block_size,
                                  reader->bytes, count * layout->block_size);
}

static size_t read_plain(WavReader *reader, float *samples, size_t frames)
{
    const WavLayout *layout = &reader->layout;
    frames = (size_t)fr_fewer(frames, READ_SIZE / layout->block_size);
    frames = read_blocks(reader, reader->frame, frames) / layout->block_size;
    convert(layout, reader->bytes, samples, frames * (size_t)layout->info.channels);
    return frames;
}

static size_t read_adpcm(WavReader *reader, float *samples, size_t frames)
{
    const WavLayout *layout = &reader->layout;
    uint64_t index = reader->frame / layout->block_frames, first = index * layout->block_frames;
    unsigned held = (unsigned)fr_fewer(layout->block_frames, layout->info.frames - first);
    if (index != reader->decoded_index) {
        if (fr_adpcm_frames(layout, read_blocks(reader, index, 1)) < held)
            return 0;
        fr_adpcm_decode(layout, reader->bytes, held, reader->decoded);
        reader->decoded_index = index;
    }
    size_t skipped = (size_t)(reader->frame - first), channels = (size_t)layout->info.channels;
    frames = (size_t)fr_fewer(frames, held - skipped);
    memcpy(samples, reader->decoded + skipped * channels, frames * channels * sizeof *samples);
    return frames;
}

static size_t read_wav(void *state, float *samples, size_t frames)
{
    WavReader *reader = state;
    frames = (size_t)fr_fewer(frames, reader->layout.info.frames - reader->frame);
    if (frames > 0)
        frames = fr_wav_is_adpcm(&reader->layout) ? read_adpcm(reader, samples, frames)
                                                  : read_plain(reader, samples, frames);
    reader->frame += frames;
    return frames;
}

static bool seek_wav(void *state, uint64_t frame)
{
    WavReader *reader = state;
    reader->frame = fr_fewer(frame, reader->layout.info.frames);
    return true;
}

static void *open_wav(const FSoundInput *input, FSoundInfo *info, FError *error)
{
    WavLayout layout;
    if (!fr_wav_read_layout(input, &layout, error))
        return NULL;
    size_t block_samples = layout.block_frames * (size_t)layout.info.channels;
    WavReader *reader = fr_alloc(1, sizeof *reader + block_samples * sizeof(float));
    if (!reader) {
        fr_error_memory(error);
        return NULL;
    }
    reader->input = input;
    reader->layout = layout;
    reader->frame = 0;
    reader->decoded_index = UINT64_MAX;
    *info = layout.info;
    return reader;
}

const FDecoder fr_wav_decoder = {open_wav, read_wav, seek_wav, fr_free};
