/* WAV files: the layout of one, and its samples. */
#ifndef AUDIO_WAV_H
#define AUDIO_WAV_H

#include <frost/decoder.h>

enum { MS_ADPCM_MAX_PREDICTORS = 256 };

typedef enum {
    WAV_PCM = 1,
    WAV_MS_ADPCM = 2,
    WAV_FLOAT = 3,
    WAV_A_LAW = 6,
    WAV_MU_LAW = 7,
    WAV_IMA_ADPCM = 0x11,
    WAV_EXTENSIBLE = 0xfffe,
} WavEncoding;

/* The data is a row of blocks, each of which decodes alone. Outside ADPCM a block is a frame. */
typedef struct {
    FSoundInfo info;
    WavEncoding encoding;
    bool big_endian;
    unsigned sample_size, sample_stride; /* in bytes, outside ADPCM */
    unsigned block_size, block_frames;
    uint64_t data_offset, data_size;
    int16_t predictors[MS_ADPCM_MAX_PREDICTORS][2];
} WavLayout;

extern const FDecoder fr_wav_decoder;

static inline uint64_t fr_wav_number(const uint8_t *bytes, unsigned size, bool big_endian)
{
    uint64_t number = 0;
    for (unsigned i = 0; i < size; i++)
        number |= (uint64_t)bytes[big_endian ? size - 1 - i : i] << 8 * i;
    return number;
}

static inline int16_t fr_wav_signed(const uint8_t *bytes, bool big_endian)
{
    return (int16_t)fr_wav_number(bytes, 2, big_endian);
}

static inline bool fr_wav_is_adpcm(const WavLayout *layout)
{
    return layout->encoding == WAV_MS_ADPCM || layout->encoding == WAV_IMA_ADPCM;
}

/* Fails with FROST_ERROR_UNSUPPORTED where another decoder might succeed. */
bool fr_wav_read_layout(const FSoundInput *input, WavLayout *layout, FError *error);

/* How many frames the first `size` bytes of a block hold. */
unsigned fr_adpcm_frames(const WavLayout *layout, size_t size);
/* Gives the first `frames` of a block, interleaved. */
void fr_adpcm_decode(const WavLayout *layout, const uint8_t *block, unsigned frames,
                     float *samples);

#endif
