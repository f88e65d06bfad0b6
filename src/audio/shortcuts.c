/* Making a sound and playing it in one call. */
#include "audio/mixer.h"

FVoice frost_mixer_play_tone(FMixer *mixer, const FTone *tone, const FPlayDesc *desc)
{
    if (!mixer)
        return (FVoice){0};
    FError failure;
    FSound *sound = frost_sound_from_tone(tone, &failure);
    if (!sound)
        fr_mixer_fail(mixer, &failure);
    FVoice voice = frost_mixer_play(mixer, sound, desc);
    frost_sound_release(sound);
    return voice;
}

FVoice frost_mixer_play_music(FMixer *mixer, const char *path, double fade, FError *error)
{
    FSoundDesc desc = {.stream = true, .decoders = frost_mixer_decoders(mixer)};
    FSound *sound = frost_sound_open(path, &desc, error);
    if (!sound)
        return (FVoice){0};
    frost_mixer_stop(mixer, FROST_GROUP_MUSIC, fade);
    FVoice voice = frost_mixer_play(
        mixer, sound, &(FPlayDesc){.loop = true, .group = FROST_GROUP_MUSIC, .fade_in = fade});
    frost_sound_release(sound);
    if (!voice.mixer)
        frost_error_set(error, FROST_ERROR_LIMIT, "no voice is free to play %s", path);
    return voice;
}
