/* Sounds: counted, unchanging samples. Each is created with one reference, belongs to no mixer,
 * and may be shared between threads. A frame is one sample for each channel. */
#ifndef FROST_SOUND_H
#define FROST_SOUND_H

#include <frost/error.h>

FROST_BEGIN_API

#define FROST_SOUND_MAX_CHANNELS 8
#define FROST_SOUND_MAX_RATE 768000
#define FROST_SOUND_MAX_FRAMES 268435456 /* in memory: 93 minutes at 48 kHz */

typedef struct FSound FSound;
typedef struct FDecoder FDecoder; /* see decoder.h */

typedef struct {
    int rate;     /* frames a second */
    int channels; /* more than two are mixed down to stereo */
    uint64_t frames;
    uint64_t loop_start, loop_end; /* the frames that repeat, end excluded; an end of 0 means all */
    uint32_t speakers;             /* WAV's channel mask; 0 means the usual layout */
} FSoundInfo;

typedef struct {
    bool stream; /* decode while playing, in constant memory, as suits music */
    /* For formats other than WAV: frost_codecs(), frost_mixer_decoders() or your own list, which
     * ends with NULL. The decoders must outlive the sound; the list need not. */
    const FDecoder *const *decoders;
} FSoundDesc;

/* Reads a WAV file into memory. */
FSound *frost_sound_load(const char *path, FError *error);
/* The same with choices; `desc` may be NULL. A streamed sound keeps its file open. */
FSound *frost_sound_open(const char *path, const FSoundDesc *desc, FError *error);
/* From a file's bytes, which are not needed afterwards. */
FSound *frost_sound_decode(const uint8_t *bytes, size_t size, const FSoundDesc *desc,
                           FError *error);
/* Copies interleaved samples from -1 to 1. In `info`, a rate of 0 means 48,000 and 0 channels 1. */
FSound *frost_sound_from_samples(const float *samples, const FSoundInfo *info, FError *error);

/* Both accept NULL. */
FSound *frost_sound_retain(FSound *sound);
void frost_sound_release(FSound *sound);

/* As it plays: one or two channels. All zero for NULL. */
FSoundInfo frost_sound_info(const FSound *sound);
/* In seconds. 0 for NULL. */
double frost_sound_duration(const FSound *sound);
/* Copies up to `frames` interleaved frames from `first` on, and returns how many. A streamed sound
 * has none to give. */
size_t frost_sound_read(const FSound *sound, uint64_t first, float *samples, size_t frames);

FROST_END_API

#endif
