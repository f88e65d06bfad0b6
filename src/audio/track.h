/* A track is what is heard of a voice. It follows the device's clock, not the game's, and so may
 * outlive its voice or end before it. The game's thread sends it orders without a lock. */
#ifndef AUDIO_TRACK_H
#define AUDIO_TRACK_H

#include "audio/resampler.h"
#include "audio/stream.h"

#include <frost/mixer.h>

enum {
    GROUP_COUNT = FROST_GROUP_MASTER + 1,
    BLOCK_FRAMES = FROST_MIXER_RATE / 200, /* the most mixed at once, and the length of a ramp */
    EDGE_FRAMES = FROST_MIXER_RATE / 1000, /* bridges a sound that starts or ends away from zero */
};

typedef enum {
    TRACK_FREE, /* the game's thread owns it */
    TRACK_LIVE,
    TRACK_DONE, /* for the game's thread to free */
} TrackState;

typedef struct {
    Fade volume;
    unsigned volume_serial; /* a new one restarts the fade; otherwise the track times it itself */
    double pan;
    uint64_t step;
    const Filter *filter;
    bool paused, stopped;
} Orders;

/* The game's thread writes these, and the thread that mixes reads them. */
typedef struct {
    _Atomic float gain; /* the master's included */
    atomic_bool paused;
} GroupControl;

typedef struct {
    _Atomic TrackState state;

    /* Fixed while it is live. */
    FSound *sound;
    Stream *stream;
    Timeline line;
    const GroupControl *group;

    /* A triple buffer: each side holds one copy, and swaps it with the one in between. */
    Orders orders[3];
    unsigned writing, reading;
    atomic_uint between;

    /* The mixing side's. */
    Cursor cursor;
    Fade volume;
    unsigned volume_serial;
    float gain[2], target[2];
    unsigned ramp_left;
    float last[2];   /* the latest frame, after gain */
    float bridge[2]; /* an offset that falls to zero */
    unsigned bridge_left;
} Track;

/* Working memory for mixing, padded to whole vectors. */
typedef struct {
    _Alignas(64) float sum[2][BLOCK_FRAMES];
    float voice[2][BLOCK_FRAMES];
    float source[2][BLOCK_FRAMES * MAX_STEP_FRAMES + MAX_TAPS];
} Workspace;

/* For the game's thread. `track` has its fixed members and cursor, and is otherwise zero. */
void fr_track_start(Track *track, const Orders *orders);
void fr_track_order(Track *track, const Orders *orders);

/* For the thread that mixes, on a live track. */

/* Takes the latest orders. False if the track is paused, or now done. */
bool fr_track_prepare(Track *track);
/* Adds at most a block to the workspace's sum. */
void fr_track_mix(Track *track, Workspace *work, unsigned frames);
/* Moves on unheard. */
void fr_track_skip(Track *track, uint32_t frames);

#endif
