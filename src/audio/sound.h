/* The inside of a sound: samples in memory, or an input to stream them from. */
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include "base/resource.h"

#include <frost/decoder.h>

struct FSound {
    Resource resource;
    FSoundInfo info;    /* its loop is valid */
    float *channels[2]; /* the same one twice for mono */
    FSoundInput *input; /* only when streamed */
    const FDecoder *decoder;
};

/* Silent samples for the caller to fill. `info` is within the limits. */
FSound *fr_sound_create(const FSoundInfo *info, FError *error);

#endif
