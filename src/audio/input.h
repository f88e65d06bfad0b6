/* The bytes of a sound file, on disk or in memory. Any thread may read them. */
#ifndef AUDIO_INPUT_H
#define AUDIO_INPUT_H

#include "base/file.h"

#include <frost/decoder.h>

struct FSoundInput {
    char *name;
    uint64_t size;
    int file;             /* -1 in memory */
    const uint8_t *bytes; /* in memory */
    Bytes owned;
};

/* Both return NULL on failure. */
FSoundInput *fr_sound_input_open(const char *path, FError *error);
FSoundInput *fr_sound_input_wrap(const uint8_t *bytes, size_t size, bool copy, FError *error);
/* Accepts NULL. */
void fr_sound_input_close(FSoundInput *input);
/* What the first bytes show it to be, such as "an MP3 file", or NULL. */
const char *fr_sound_input_kind(const FSoundInput *input);

#endif
