/* Starting voices and changing them. */
#include "audio/mixer.h"

#include "base/geometry.h"

enum { MAX_PITCH = 16 };

static Voice *find(FVoice handle)
{
    if (!handle.mixer || handle.slot >= handle.mixer->used)
        return NULL;
    Voice *voice = &handle.mixer->voices[handle.slot];
    return voice->sound && voice->generation == handle.generation ? voice : NULL;
}

FVoice fr_voice_handle(FMixer *mixer, const Voice *voice)
{
    return (FVoice){mixer, (uint32_t)(voice - mixer->voices), voice->generation};
}

bool fr_voice_is_held(const FMixer *mixer, const Voice *voice)
{
    return voice->orders.paused || fr_mixer_holds(mixer, voice->group);
}

void fr_voice_free(FMixer *mixer, Voice *voice)
{
    fr_output_let_go(mixer, voice, false);
    frost_sound_release(voice->sound);
    voice->sound = NULL;
    mixer->voice_count--;
}

static uint64_t to_frames(double seconds, int rate)
{
    return (uint64_t)llround(fr_clamp(seconds, 0, 1e9) * rate);
}

static void set_pitch(Voice *voice, double pitch)
{
    voice->pitch = isnan(pitch) ? 1 : fr_clamp(pitch, 1.0 / MAX_PITCH, MAX_PITCH);
    double step = voice->pitch * voice->sound->info.rate / FROST_MIXER_RATE;
    /* Rounded up, so that a second of sound is over after a second. */
    voice->orders.step = (uint64_t)ceil(fr_lesser(step, MAX_STEP_FRAMES) * (double)STEP_ONE);
}

static void set_pan(Voice *voice, double pan)
{
    voice->orders.pan = isnan(pan) ? 0 : fr_clamp(pan, -1, 1);
}

static void set_position(Voice *voice, double seconds)
{
    voice->cursor = (Cursor){0};
    fr_timeline_run(&voice->line, to_frames(seconds, voice->sound->info.rate),
                    &voice->cursor.frame);
    voice->played_out = false;
}

static void start_fade(Voice *voice, double volume, double seconds)
{
    voice->orders.volume = (Fade){.from = fr_fade_level(&voice->orders.volume),
                                  .to = fr_clamp(volume, 0, MAX_VOLUME),
                                  .length = to_frames(seconds, FROST_MIXER_RATE)};
    voice->orders.volume_serial++;
}

static Timeline timeline_of(const FSoundInfo *info, const FPlayDesc *desc)
{
    if (!desc->loop)
        return (Timeline){.frames = info->frames};
    uint64_t start = to_frames(desc->loop_start, info->rate);
    uint64_t end = to_frames(desc->loop_end, info->rate);
    if (!start && !end) {
        start = info->loop_start;
        end = info->loop_end;
    }
    end = end ? fr_fewer(end, info->frames) : info->frames;
    return start < end ? (Timeline){info->frames, start, end}
                       : (Timeline){info->frames, 0, info->frames};
}

static Voice *claim(FMixer *mixer)
{
    Voice *oldest = NULL;
    for (unsigned slot = 0; slot < mixer->used; slot++) {
        Voice *voice = &mixer->voices[slot];
        if (!voice->sound)
            return voice;
        if (voice->group != FROST_GROUP_MUSIC && !voice->line.loop_end && !voice->on_end &&
            (!oldest || voice->serial < oldest->serial))
            oldest = voice;
    }
    if (mixer->used < mixer->capacity)
        return &mixer->voices[mixer->used++];
    if (oldest)
        frost_voice_stop(fr_voice_handle(mixer, oldest));
    return oldest;
}

FVoice frost_mixer_play(FMixer *mixer, FSound *sound, const FPlayDesc *desc)
{
    Voice *voice = mixer && sound ? claim(mixer) : NULL;
    if (!voice)
        return (FVoice){0};
    FPlayDesc given = desc ? *desc : (FPlayDesc){0};
    *voice = (Voice){.sound = frost_sound_retain(sound),
                     .generation = voice->generation + 1,
                     .serial = ++mixer->started,
                     .group = (unsigned)given.group < GROUP_COUNT ? given.group : 0,
                     .line = timeline_of(&sound->info, &given),
                     .orders.paused = given.paused,
                     .on_end = given.on_end,
                     .user = given.user};
    mixer->voice_count++;
    set_pitch(voice, given.pitch == 0 ? 1 : given.pitch);
    set_pan(voice, given.pan);
    set_position(voice, given.start);
    start_fade(voice, given.volume == 0 ? 1 : given.volume, given.fade_in);
    fr_output_follow(mixer, voice);
    return fr_voice_handle(mixer, voice);
}

bool frost_voice_is_alive(FVoice voice)
{
    return find(voice);
}

bool frost_voice_equal(FVoice a, FVoice b)
{
    return a.mixer == b.mixer && a.slot == b.slot && a.generation == b.generation;
}

void frost_voice_stop(FVoice voice)
{
    Voice *found = find(voice);
    if (!found)
        return;
    fr_output_let_go(voice.mixer, found, true);
    fr_voice_free(voice.mixer, found);
}

void frost_voice_set_paused(FVoice voice, bool paused)
{
    Voice *found = find(voice);
    if (!found)
        return;
    found->orders.paused = paused;
    fr_output_follow(voice.mixer, found);
}

bool frost_voice_is_paused(FVoice voice)
{
    const Voice *found = find(voice);
    return found && found->orders.paused;
}

/* The old track ramps out while a new one ramps in. */
void frost_voice_seek(FVoice voice, double seconds)
{
    Voice *found = find(voice);
    if (!found)
        return;
    fr_output_let_go(voice.mixer, found, true);
    set_position(found, seconds);
    fr_output_follow(voice.mixer, found);
}

double frost_voice_position(FVoice voice)
{
    const Voice *found = find(voice);
    if (!found)
        return 0;
    uint64_t frame;
    fr_timeline_run(&found->line, found->cursor.frame, &frame);
    return ((double)frame + found->cursor.fraction * 0x1p-32) / found->sound->info.rate;
}

void frost_voice_set_volume(FVoice voice, double volume)
{
    frost_voice_fade(voice, volume, 0);
}

double frost_voice_volume(FVoice voice)
{
    const Voice *found = find(voice);
    return found ? fr_fade_level(&found->orders.volume) : 0;
}

void frost_voice_fade(FVoice voice, double volume, double seconds)
{
    Voice *found = find(voice);
    if (!found)
        return;
    start_fade(found, volume, seconds);
    fr_output_follow(voice.mixer, found);
}

void frost_voice_fade_out(FVoice voice, double seconds)
{
    Voice *found = find(voice);
    if (!found || !(seconds > 0) || fr_voice_is_held(voice.mixer, found)) {
        frost_voice_stop(voice);
        return;
    }
    start_fade(found, 0, seconds);
    found->orders.volume.stops = true;
    fr_output_follow(voice.mixer, found);
}

void frost_voice_set_pan(FVoice voice, double pan)
{
    Voice *found = find(voice);
    if (!found)
        return;
    set_pan(found, pan);
    fr_output_follow(voice.mixer, found);
}

double frost_voice_pan(FVoice voice)
{
    const Voice *found = find(voice);
    return found ? found->orders.pan : 0;
}

void frost_voice_set_pitch(FVoice voice, double pitch)
{
    Voice *found = find(voice);
    if (!found)
        return;
    set_pitch(found, pitch);
    fr_output_follow(voice.mixer, found);
}

double frost_voice_pitch(FVoice voice)
{
    const Voice *found = find(voice);
    return found ? found->pitch : 0;
}
