/* The mixer plays sounds as voices. It and its voices belong to one thread at a time.
 *
 * All that a program can see of a voice (its position, volume and end) follows from the calls to
 * frost_mixer_update alone, never from the device, so a game is the same with any output or none.
 * Every function accepts a NULL mixer or a stale voice, does nothing and gives zero. An end
 * callback may call all but frost_mixer_update and frost_mixer_destroy. */
#ifndef FROST_MIXER_H
#define FROST_MIXER_H

#include <frost/sound.h>
#include <frost/tone.h>

FROST_BEGIN_API

#define FROST_MIXER_RATE 48000 /* the mix is 16-bit stereo at this rate */
#define FROST_MIXER_MAX_VOICES 16384
#define FROST_MIXER_MAX_DECODERS 8

typedef struct FMixer FMixer;

/* A playing or paused sound. All zero is no voice. It must not outlive its mixer. */
typedef struct {
    FMixer *mixer;
    uint32_t slot, generation;
} FVoice;

typedef enum {
    FROST_OUTPUT_DEVICE,   /* ALSA, opened when a sound plays; silence when there is none */
    FROST_OUTPUT_NONE,     /* nothing is mixed */
    FROST_OUTPUT_FILE,     /* a WAV file, in step with the updates and whole after each */
    FROST_OUTPUT_CALLBACK, /* `on_samples`, in step with the updates */
} FMixerOutput;

typedef struct {
    FMixerOutput output;
    const char *path;   /* of the file */
    const char *device; /* ALSA's name for it; "default" */
    double latency;     /* the device's buffer in seconds; 0.02 */
    int voices;         /* how many can play at once; 256 */
    /* Gets interleaved stereo during frost_mixer_update. It may not call the mixer. */
    void (*on_samples)(const int16_t *samples, size_t frames, void *user);
    void *user;
} FMixerDesc;

typedef enum {
    FROST_GROUP_EFFECTS,
    FROST_GROUP_MUSIC,
    FROST_GROUP_MASTER, /* over both; a voice played in it obeys neither of the others */
} FSoundGroup;

typedef struct {
    double volume;  /* a factor up to 16. 0 means 1; anything negative starts it silent */
    double pan;     /* -1 is left, 1 is right */
    double pitch;   /* a factor of speed from 1/16 to 16; 0 means 1 */
    double start;   /* seconds into the sound */
    double fade_in; /* seconds */
    bool loop, paused;
    double loop_start, loop_end; /* seconds; both 0 means the sound's own loop, or all of it */
    FSoundGroup group;
    /* Runs in the update in which the sound reaches its end, but not for a voice that was stopped
     * or faded out. `voice` is stale by then, and serves to compare. */
    void (*on_end)(FVoice voice, void *user);
    void *user;
} FPlayDesc;

/* `desc` may be NULL. No thread starts and no device opens until a sound plays. */
FMixer *frost_mixer_create(const FMixerDesc *desc, FError *error);
/* Stops all voices. Takes at most a second, whatever the device does. */
void frost_mixer_destroy(FMixer *mixer);

/* Moves the voices on by `dt` seconds and runs the end callbacks. A game does this each tick for
 * its own mixer. A device plays on between updates, however far apart they are. */
void frost_mixer_update(FMixer *mixer, double dt);
/* The seconds of updates until a voice ends: INFINITY if none will, or for NULL. A program may
 * sleep that long. */
double frost_mixer_next_end(const FMixer *mixer);
/* Waits until the device has played everything, as before quitting. False if `seconds` ran out. */
bool frost_mixer_drain(FMixer *mixer, double seconds);
/* False, with the first failure so far: a bad tone, a broken stream, a full disk, no memory. */
bool frost_mixer_check(const FMixer *mixer, FError *error);
/* False, with the reason, if the device could not be opened when last tried, or was lost. This is
 * the one answer that depends on the device: use it for a message only. */
bool frost_mixer_check_device(const FMixer *mixer, FError *error);

/* `desc` may be NULL. The voice holds its own reference to `sound`. When all voices are taken, the
 * oldest effect with no loop and no `on_end` gives way; failing that, or with a NULL sound, the
 * result is no voice. */
FVoice frost_mixer_play(FMixer *mixer, FSound *sound, const FPlayDesc *desc);
/* Synthesises and plays at once. For a long tone, keep frost_sound_from_tone's result instead. */
FVoice frost_mixer_play_tone(FMixer *mixer, const FTone *tone, const FPlayDesc *desc);
/* Streams a file in a loop in the music group, cross-fading from the music before over `fade`
 * seconds. On failure that music plays on, and the result is no voice. */
FVoice frost_mixer_play_music(FMixer *mixer, const char *path, double fade, FError *error);
/* Those playing and those paused. */
int frost_mixer_voice_count(const FMixer *mixer);

/* Volumes are factors from 0 to 16, and start at 1. Muting keeps the volume and lets voices run. */
void frost_mixer_set_volume(FMixer *mixer, FSoundGroup group, double volume);
double frost_mixer_volume(const FMixer *mixer, FSoundGroup group);
void frost_mixer_set_muted(FMixer *mixer, FSoundGroup group, bool muted);
bool frost_mixer_is_muted(const FMixer *mixer, FSoundGroup group);
/* Holds the group's voices, new ones too, apart from their own pauses. */
void frost_mixer_set_paused(FMixer *mixer, FSoundGroup group, bool paused);
bool frost_mixer_is_paused(const FMixer *mixer, FSoundGroup group);
/* Fades out the group's voices over `seconds`; 0 stops them now. */
void frost_mixer_stop(FMixer *mixer, FSoundGroup group, double seconds);

/* Adds a format for frost_mixer_play_music and a game's assets. `decoder` must outlive the mixer
 * and its sounds. False when the list is full. */
bool frost_mixer_add_decoder(FMixer *mixer, const FDecoder *decoder);
/* The list, for FSoundDesc. */
const FDecoder *const *frost_mixer_decoders(const FMixer *mixer);

/* True while it plays or is paused. */
bool frost_voice_is_alive(FVoice voice);
bool frost_voice_equal(FVoice a, FVoice b);
/* Like every change below, it takes 5 ms to be heard in full, so that nothing clicks. */
void frost_voice_stop(FVoice voice);
void frost_voice_set_paused(FVoice voice, bool paused);
bool frost_voice_is_paused(FVoice voice);
/* Seconds into the sound. */
void frost_voice_seek(FVoice voice, double seconds);
double frost_voice_position(FVoice voice);
/* Setting the volume or starting a fade calls off the fade before, a fade-out too. */
void frost_voice_set_volume(FVoice voice, double volume);
double frost_voice_volume(FVoice voice);
void frost_voice_fade(FVoice voice, double volume, double seconds);
/* Fades to silence, then stops. A paused voice stops now. */
void frost_voice_fade_out(FVoice voice, double seconds);
void frost_voice_set_pan(FVoice voice, double pan);
double frost_voice_pan(FVoice voice);
void frost_voice_set_pitch(FVoice voice, double pitch);
double frost_voice_pitch(FVoice voice);

FROST_END_API

#endif
