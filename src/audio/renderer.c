#include "audio/renderer.h"

#include "base/geometry.h"
#include "base/memory.h"

static const float limiter_recovery = 1.00007F; /* each frame: about 30 dB a second */

static void destroy(Resource *resource)
{
    Renderer *renderer = (Renderer *)resource;
    for (unsigned i = 0; i < renderer->used; i++)
        fr_renderer_free_track(&renderer->tracks[i]);
    fr_filter_bank_free(&renderer->filters);
    fr_free(renderer->tracks);
    fr_free(renderer);
}

Renderer *fr_renderer_create(unsigned capacity)
{
    Renderer *renderer = fr_alloc_aligned(1, sizeof *renderer);
    Track *tracks = renderer ? fr_alloc_zeroed(capacity, sizeof *tracks) : NULL;
    if (!tracks) {
        fr_free(renderer);
        return NULL;
    }
    memset(renderer, 0, offsetof(Renderer, work));
    fr_resource_init(&renderer->resource, destroy);
    renderer->tracks = tracks;
    renderer->capacity = capacity;
    renderer->limiter_gain = 1;
    return renderer;
}

Track *fr_renderer_claim(Renderer *renderer)
{
    for (unsigned i = 0; i < renderer->capacity; i++) {
        if (renderer->tracks[i].state != TRACK_FREE)
            continue;
        if (i == renderer->used)
            renderer->used = i + 1;
        return &renderer->tracks[i];
    }
    return NULL;
}

void fr_renderer_free_track(Track *track)
{
    fr_stream_destroy(track->stream);
    frost_sound_release(track->sound);
    size_t kept = offsetof(Track, sound); /* the state, which the other thread still looks at */
    memset((char *)track + kept, 0, sizeof *track - kept);
    track->state = TRACK_FREE;
}

/* The next track from `index` on that has something to play, or NULL. */
static Track *next_busy(Renderer *renderer, unsigned *index)
{
    while (*index < renderer->used) {
        Track *track = &renderer->tracks[(*index)++];
        if (track->state == TRACK_LIVE && fr_track_prepare(track))
            return track;
    }
    return NULL;
}

bool fr_renderer_is_busy(Renderer *renderer)
{
    return next_busy(renderer, &(unsigned){0});
}

/* Where a sum would clip, turns all down at once and recovers slowly, which is far less harsh. */
static void limit(Renderer *renderer, unsigned frames, bool attacks)
{
    float *left = renderer->work.sum[0], *right = renderer->work.sum[1];
    float gain = renderer->limiter_gain;
    for (unsigned i = 0; i < frames; i++) {
        float peak = (float)fr_greater(fabsf(left[i]), fabsf(right[i]));
        if (gain < 1)
            gain = (float)fr_lesser(gain * limiter_recovery, 1);
        if (attacks && peak * gain > 1)
            gain = 1 / peak;
        left[i] *= gain;
        right[i] *= gain;
    }
    renderer->limiter_gain = gain;
}

bool fr_renderer_mix(Renderer *renderer, int16_t *samples, unsigned frames)
{
    Workspace *work = &renderer->work;
    memset(work->sum, 0, sizeof work->sum);
    unsigned index = 0, playing = 0;
    for (Track *track; (track = next_busy(renderer, &index)); playing++)
        fr_track_mix(track, work, frames);
    if (playing == 0) {
        renderer->limiter_gain = 1;
        memset(samples, 0, 2 * frames * sizeof *samples);
        return false;
    }
    /* A lone sound keeps its level, though resampling may lift a peak just past full scale. */
    limit(renderer, frames, playing > 1);
    for (unsigned i = 0; i < 2 * frames; i++)
        samples[i] =
            (int16_t)lrint(fr_clamp(work->sum[i % 2][i / 2] * 32768, INT16_MIN, INT16_MAX));
    return true;
}

void fr_renderer_skip(Renderer *renderer, uint32_t frames)
{
    unsigned index = 0;
    for (Track *track; (track = next_busy(renderer, &index));)
        fr_track_skip(track, frames);
}
