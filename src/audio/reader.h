/* An open decoder, giving one or two separate channels of finite samples. */
#ifndef AUDIO_READER_H
#define AUDIO_READER_H

#include <frost/decoder.h>

typedef struct {
    int inputs;
    float weights[2][FROST_SOUND_MAX_CHANNELS];
} Downmix;

typedef struct {
    const FDecoder *decoder;
    void *state;
    FSoundInfo info; /* the decoder's */
    Downmix downmix;
} Reader;

/* Checks the rate and the channels. */
bool fr_downmix_init(Downmix *downmix, const FSoundInfo *info, const char *name, FError *error);
/* Mono leaves `right` alone. */
void fr_downmix(const Downmix *downmix, const float *samples, size_t frames, float *left,
                float *right);

/* Tries the WAV decoder, then `decoders`, which may be NULL. */
bool fr_reader_open(Reader *reader, const FSoundInput *input, const FDecoder *const *decoders,
                    FError *error);
/* Short only at the end. With a NULL `left` it only counts. */
size_t fr_reader_read(Reader *reader, float *left, float *right, size_t frames);
/* Accepts one that is all zero or failed to open. */
void fr_reader_close(Reader *reader);

#endif
