/* Plug-ins for sound formats other than WAV. The library frost-codecs is one. */
#ifndef FROST_DECODER_H
#define FROST_DECODER_H

#include <frost/sound.h>

FROST_BEGIN_API

/* A file or a block of memory. It stays valid until the decoder's `close`. */
typedef struct FSoundInput FSoundInput;

/* For messages. */
const char *frost_sound_input_name(const FSoundInput *input);
uint64_t frost_sound_input_size(const FSoundInput *input);
/* Returns the number of bytes read, which is short only at the end or when the disk fails. */
size_t frost_sound_input_read(const FSoundInput *input, uint64_t offset, void *bytes, size_t size);

/* Each voice of a streamed sound opens a state of its own, on a thread of its own, never the
 * audio thread. All four functions are required. */
struct FDecoder {
    /* Fills `info`, where 0 frames means unknown, and returns the state. NULL with
     * FROST_ERROR_UNSUPPORTED passes the input on to the next decoder. `error` is never NULL. */
    void *(*open)(const FSoundInput *input, FSoundInfo *info, FError *error);
    /* Gives up to `frames` interleaved frames from -1 to 1. Returns how many: 0 at the end. */
    size_t (*read)(void *state, float *samples, size_t frames);
    bool (*seek)(void *state, uint64_t frame);
    void (*close)(void *state);
};

FROST_END_API

#endif
