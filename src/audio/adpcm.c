/* The two 4-bit ADPCM codes that WAV files use: IMA's and Microsoft's. */
#include "audio/wav.h"

#include "base/array.h"
#include "base/geometry.h"

/* Bytes for each channel. IMA gives the channels turns of a word, which holds 8 samples. */
enum { IMA_HEADER = 4, IMA_WORD = 4, MS_HEADER = 7 };

static const int16_t ima_steps[] = {
    7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
    25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
    88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
    307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
    1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
    3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
    12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

static int saturate(int64_t sample)
{
    return sample < INT16_MIN ? INT16_MIN : sample > INT16_MAX ? INT16_MAX : (int)sample;
}

static void decode_ima(const WavLayout *layout, const uint8_t *block, unsigned channel,
                       unsigned frames, float *samples)
{
    static const int8_t index_changes[] = {-1, -1, -1, -1, 2, 4, 6, 8};
    unsigned channels = (unsigned)layout->info.channels;
    const uint8_t *header = block + IMA_HEADER * channel, *codes = header + IMA_HEADER * channels;
    int sample = fr_wav_signed(header, layout->big_endian), index = header[2];
    samples[0] = (float)sample * 0x1p-15F;
    for (unsigned i = 0; i + 1 < frames; i++) {
        int code = codes[i / 8 * IMA_WORD * channels + i % 8 / 2] >> i % 2 * 4;
        index = fr_min(fr_max(index, 0), FR_COUNT(ima_steps) - 1);
        int step = ima_steps[index];
        int change = step / 8 + (code & 1) * (step / 4) + (code >> 1 & 1) * (step / 2) +
                     (code >> 2 & 1) * step;
        sample = saturate(code & 8 ? sample - change : sample + change);
        index += index_changes[code & 7];
        samples[(i + 1) * channels] = (float)sample * 0x1p-15F;
    }
}

static void decode_ms(const WavLayout *layout, const uint8_t *block, unsigned channel,
                      unsigned frames, float *samples)
{
    static const int16_t step_factors[] = {230, 230, 230, 230, 307, 409, 512, 614,
                                           768, 614, 512, 409, 307, 230, 230, 230};
    unsigned channels = (unsigned)layout->info.channels;
    const int16_t *predictor = layout->predictors[block[channel]];
    const uint8_t *header = block + channels + 2 * channel, *codes = block + MS_HEADER * channels;
    int step = fr_wav_signed(header, layout->big_endian);
    int last = fr_wav_signed(header + 2 * channels, layout->big_endian);
    int before = fr_wav_signed(header + 4 * channels, layout->big_endian);
    samples[0] = (float)before * 0x1p-15F;
    if (frames > 1)
        samples[channels] = (float)last * 0x1p-15F;
    for (unsigned i = 2; i < frames; i++) {
        unsigned place = (i - 2) * channels + channel;
        int code = codes[place / 2] >> (place % 2 ? 0 : 4) & 15;
        int64_t predicted = ((int64_t)last * predictor[0] + (int64_t)before * predictor[1]) >> 8;
        before = last;
        last = saturate(predicted + ((code ^ 8) - 8) * step);
        step = fr_min(fr_max(step * step_factors[code] >> 8, 16), INT32_MAX / 768);
        samples[i * channels] = (float)last * 0x1p-15F;
    }
}

unsigned fr_adpcm_frames(const WavLayout *layout, size_t size)
{
    size_t channels = (size_t)layout->info.channels;
    bool ima = layout->encoding == WAV_IMA_ADPCM;
    size_t header = (ima ? IMA_HEADER : MS_HEADER) * channels;
    if (size < header)
        return 0;
    size -= header;
    if (!ima)
        return (unsigned)(2 + size * 2 / channels);
    return (unsigned)(1 + (channels == 1 ? size * 2 : size / (IMA_WORD * channels) * 8));
}

void fr_adpcm_decode(const WavLayout *layout, const uint8_t *block, unsigned frames, float *samples)
{
    for (unsigned channel = 0; channel < (unsigned)layout->info.channels; channel++)
        (layout->encoding == WAV_IMA_ADPCM ? decode_ima : decode_ms)(layout, block, channel, frames,
                                                                     samples + channel);
}
