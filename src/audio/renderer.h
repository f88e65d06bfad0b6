/* Sums the tracks. It is counted, since a device that hangs may keep it after its mixer is gone. */
#ifndef AUDIO_RENDERER_H
#define AUDIO_RENDERER_H

#include "audio/track.h"

typedef struct {
    Resource resource;
    GroupControl groups[GROUP_COUNT];
    FilterBank filters; /* the game's thread adds to it */
    Track *tracks;
    unsigned capacity;
    atomic_uint used; /* the tracks from here on have never been live */

    /* The mixing side's. */
    float limiter_gain;
    Workspace work;
} Renderer;

/* For the game's thread. */

/* NULL when out of memory. */
Renderer *fr_renderer_create(unsigned capacity);
/* A free track, all zero, or NULL. */
Track *fr_renderer_claim(Renderer *renderer);
/* Lets go of a track's sound and stream, and makes it free. */
void fr_renderer_free_track(Track *track);

/* For the thread that mixes. These take no lock, allocate nothing and, unless a stream has no
 * thread of its own, read no file. */

/* Whether any track has something to play. */
bool fr_renderer_is_busy(Renderer *renderer);
/* Gives at most a block of interleaved stereo. False if no track played. */
bool fr_renderer_mix(Renderer *renderer, int16_t *samples, unsigned frames);
void fr_renderer_skip(Renderer *renderer, uint32_t frames);

#endif
