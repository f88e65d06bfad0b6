/* The mixer's life, its clock and its groups. */
#include "audio/mixer.h"

#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"

enum { USUAL_VOICES = 256, LONGEST_UPDATE = 24 * 60 * 60 };

FMixer *frost_mixer_create(const FMixerDesc *desc, FError *error)
{
    FMixerDesc given = desc ? *desc : (FMixerDesc){0};
    if (given.voices < 0 || given.voices > FROST_MIXER_MAX_VOICES) {
        frost_error_set(error, FROST_ERROR_LIMIT, "a mixer has 1 to %d voices, not %d",
                        FROST_MIXER_MAX_VOICES, given.voices);
        return NULL;
    }
    FMixer *mixer = FR_NEW(FMixer);
    if (!mixer) {
        fr_error_memory(error);
        return NULL;
    }
    for (int group = 0; group < GROUP_COUNT; group++)
        mixer->groups[group].volume = 1;
    mixer->capacity = given.voices ? (unsigned)given.voices : USUAL_VOICES;
    mixer->voices = fr_alloc_zeroed(mixer->capacity, sizeof *mixer->voices);
    if (mixer->voices ? fr_output_open(mixer, &given, error) : fr_error_memory(error))
        return mixer;
    frost_mixer_destroy(mixer);
    return NULL;
}

void frost_mixer_destroy(FMixer *mixer)
{
    if (!mixer)
        return;
    frost_mixer_stop(mixer, FROST_GROUP_MASTER, 0);
    fr_output_close(mixer);
    fr_free(mixer->voices);
    fr_free(mixer);
}

/* The output frames until it ends by itself; UINT64_MAX if it never will. */
static uint64_t frames_left(const FMixer *mixer, const Voice *voice)
{
    if (!voice->sound || fr_voice_is_held(mixer, voice))
        return UINT64_MAX;
    const Fade *fade = &voice->orders.volume;
    uint64_t left = fr_timeline_left(&voice->line, voice->cursor, voice->orders.step);
    return fade->stops ? fr_fewer(left, fade->length - fr_fewer(fade->elapsed, fade->length))
                       : left;
}

static void end_voices(FMixer *mixer)
{
    uint64_t newest = mixer->started; /* a voice that a callback starts waits for the next update */
    for (unsigned slot = 0; slot < mixer->used; slot++) {
        Voice *voice = &mixer->voices[slot];
        if (frames_left(mixer, voice) > 0 || voice->serial > newest)
            continue;
        Voice ended = *voice;
        FVoice handle = fr_voice_handle(mixer, voice);
        fr_voice_free(mixer, voice);
        if (ended.on_end && !ended.orders.volume.stops)
            ended.on_end(handle, ended.user);
    }
}

void frost_mixer_update(FMixer *mixer, double dt)
{
    if (!mixer)
        return;
    mixer->frames_due += fr_clamp(dt, 0, LONGEST_UPDATE) * FROST_MIXER_RATE;
    uint32_t frames = (uint32_t)(mixer->frames_due + 1e-4); /* lest rounding cost a frame */
    mixer->frames_due -= frames;
    fr_output_update(mixer, frames);
    for (unsigned slot = 0; slot < mixer->used; slot++) {
        Voice *voice = &mixer->voices[slot];
        if (!voice->sound || fr_voice_is_held(mixer, voice))
            continue;
        voice->cursor = fr_cursor_after(voice->cursor, voice->orders.step, frames);
        voice->orders.volume.elapsed += frames;
        if (!voice->track && !voice->orders.volume.stops && frames_left(mixer, voice) > 0)
            fr_output_follow(mixer, voice);
    }
    end_voices(mixer);
}

double frost_mixer_next_end(const FMixer *mixer)
{
    uint64_t soonest = UINT64_MAX;
    for (unsigned slot = 0; mixer && slot < mixer->used; slot++)
        soonest = fr_fewer(soonest, frames_left(mixer, &mixer->voices[slot]));
    if (soonest == UINT64_MAX)
        return INFINITY;
    return fr_greater((double)soonest - mixer->frames_due, 0) / FROST_MIXER_RATE;
}

void fr_mixer_fail(FMixer *mixer, const FError *failure)
{
    if (mixer->failure.code == FROST_OK)
        mixer->failure = *failure;
}

bool frost_mixer_check(const FMixer *mixer, FError *error)
{
    if (!mixer)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "there is no mixer");
    return mixer->failure.code == FROST_OK ||
           frost_error_set(error, mixer->failure.code, "%s", mixer->failure.message);
}

int frost_mixer_voice_count(const FMixer *mixer)
{
    return mixer ? mixer->voice_count : 0;
}

static bool has_group(const FMixer *mixer, FSoundGroup group)
{
    return mixer && (unsigned)group < GROUP_COUNT;
}

bool fr_mixer_holds(const FMixer *mixer, FSoundGroup group)
{
    return mixer->groups[group].paused || mixer->groups[FROST_GROUP_MASTER].paused;
}

void frost_mixer_set_volume(FMixer *mixer, FSoundGroup group, double volume)
{
    if (!has_group(mixer, group))
        return;
    mixer->groups[group].volume = fr_clamp(volume, 0, MAX_VOLUME);
    fr_output_follow_groups(mixer);
}

double frost_mixer_volume(const FMixer *mixer, FSoundGroup group)
{
    return has_group(mixer, group) ? mixer->groups[group].volume : 0;
}

void frost_mixer_set_muted(FMixer *mixer, FSoundGroup group, bool muted)
{
    if (!has_group(mixer, group))
        return;
    mixer->groups[group].muted = muted;
    fr_output_follow_groups(mixer);
}

bool frost_mixer_is_muted(const FMixer *mixer, FSoundGroup group)
{
    return has_group(mixer, group) && mixer->groups[group].muted;
}

void frost_mixer_set_paused(FMixer *mixer, FSoundGroup group, bool paused)
{
    if (!has_group(mixer, group))
        return;
    mixer->groups[group].paused = paused;
    fr_output_follow_groups(mixer);
}

bool frost_mixer_is_paused(const FMixer *mixer, FSoundGroup group)
{
    return has_group(mixer, group) && mixer->groups[group].paused;
}

void frost_mixer_stop(FMixer *mixer, FSoundGroup group, double seconds)
{
    if (!has_group(mixer, group))
        return;
    fr_output_stop_strays(mixer, group);
    for (unsigned slot = 0; slot < mixer->used; slot++) {
        const Voice *voice = &mixer->voices[slot];
        if (group == FROST_GROUP_MASTER || group == voice->group)
            frost_voice_fade_out(fr_voice_handle(mixer, voice), seconds);
    }
}

bool frost_mixer_add_decoder(FMixer *mixer, const FDecoder *decoder)
{
    for (int i = 0; mixer && decoder && i < FROST_MIXER_MAX_DECODERS; i++) {
        if (!mixer->decoders[i] || mixer->decoders[i] == decoder) {
            mixer->decoders[i] = decoder;
            return true;
        }
    }
    return false;
}

const FDecoder *const *frost_mixer_decoders(const FMixer *mixer)
{
    return mixer ? mixer->decoders : NULL;
}
