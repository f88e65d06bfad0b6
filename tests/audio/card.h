/* For tests of the real output path. */
#ifndef AUDIO_CARD_H
#define AUDIO_CARD_H

#include "audio/listen.h"

#include <unistd.h>

#define AWAIT(condition)                             \
    for (int tries_ = 0; !(condition); usleep(2000)) \
        if (++tries_ > 15000)                        \
    FAIL("never came true: %s", #condition)

/* Makes `definition` ALSA's default device and its only one, so that no real one can be reached. */
void define_default_device(const char *definition);
/* Stereo at 48 kHz whose frames count up from zero, so that a lost or repeated one shows. */
FSound *counting_sound(int frames);
/* The left channel's numbers in a file of raw 16-bit stereo, where silence is left out. `gaps` is
 * how often one does not follow the one before. */
typedef struct {
    int highest, gaps;
} Count;
Count read_count(const char *path);

#endif
