/* The inside of a mixer. Voices are the game's view, moved on by updates alone. The output gives
 * each a track to be heard through, and nothing that a track does ever changes its voice. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/device.h"
#include "audio/wav_writer.h"

enum { MAX_VOLUME = 16 };

typedef struct {
    FSound *sound; /* NULL in a free slot */
    uint32_t generation;
    uint64_t serial; /* the order of starting */
    FSoundGroup group;
    Timeline line;
    Cursor cursor;
    Orders orders;
    double pitch;
    void (*on_end)(FVoice voice, void *user);
    void *user;

    Track *track;    /* may be NULL */
    bool played_out; /* it needs no other track until it seeks */
} Voice;

typedef struct {
    double volume;
    bool muted, paused;
} Group;

/* What the game's thread knows of a live track. */
typedef struct {
    Voice *voice; /* NULL once that has gone */
    Orders orders;
} TrackOwner;

typedef struct {
    FMixerOutput kind;
    char *device_name;
    double latency;
    void (*on_samples)(const int16_t *samples, size_t frames, void *user);
    void *user;
    Renderer *renderer; /* NULL when nothing is mixed */
    TrackOwner *owners; /* one for each track */
    Device *device;     /* from the first sound on */
    WavWriter *writer;
} Output;

struct FMixer {
    Voice *voices;
    unsigned capacity, used; /* the slots from `used` on have never been taken */
    int voice_count;
    uint64_t started;
    double frames_due; /* the part of a frame that updates have left over */
    Group groups[GROUP_COUNT];
    const FDecoder *decoders[FROST_MIXER_MAX_DECODERS + 1];
    Output output;
    FError failure;
};

/* mixer.c */
void fr_mixer_fail(FMixer *mixer, const FError *failure);
bool fr_mixer_holds(const FMixer *mixer, FSoundGroup group);

/* voice.c */
FVoice fr_voice_handle(FMixer *mixer, const Voice *voice);
bool fr_voice_is_held(const FMixer *mixer, const Voice *voice);
/* Frees the slot. The track, if not told to stop, plays on to its end. */
void fr_voice_free(FMixer *mixer, Voice *voice);

/* output.c */
bool fr_output_open(FMixer *mixer, const FMixerDesc *desc, FError *error);
void fr_output_close(FMixer *mixer);
/* Gives the voice a track if it lacks one, and sends it the voice's orders. */
void fr_output_follow(FMixer *mixer, Voice *voice);
/* Parts a voice from its track. */
void fr_output_let_go(FMixer *mixer, Voice *voice, bool stop);
/* Stops the group's tracks that have outlived their voices. */
void fr_output_stop_strays(FMixer *mixer, FSoundGroup group);
void fr_output_follow_groups(FMixer *mixer);
/* Mixes, unless a device does, and frees the tracks that are done. */
void fr_output_update(FMixer *mixer, uint32_t frames);

#endif
