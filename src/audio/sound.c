#include "audio/sound.h"

#include "audio/input.h"
#include "audio/reader.h"
#include "audio/timeline.h"
#include "base/error.h"
#include "base/geometry.h"

#include <frost/mixer.h>

/* In frames. Past the first guess, a decoder's word on its length must be borne out by samples. */
enum { FIRST_GUESS = 1 << 24, READ_STEP = 8192 };

static void destroy(Resource *resource)
{
    FSound *sound = (FSound *)resource;
    if (sound->channels[1] != sound->channels[0])
        fr_free(sound->channels[1]);
    fr_free(sound->channels[0]);
    fr_sound_input_close(sound->input);
    fr_free(sound);
}

static FSound *create(const FSoundInfo *info, FError *error)
{
    FSound *sound = FR_NEW(FSound);
    if (!sound) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&sound->resource, destroy);
    sound->info = *info;
    sound->info.channels = fr_min(info->channels, 2);
    sound->info.speakers = 0;
    return sound;
}

static bool resize(FSound *sound, size_t frames, FError *error)
{
    for (int side = 0; side < sound->info.channels; side++) {
        float *samples = fr_realloc(sound->channels[side], frames, sizeof *samples);
        if (!samples)
            return fr_error_memory(error);
        sound->channels[side] = samples;
    }
    sound->channels[1] = sound->channels[sound->info.channels - 1];
    return true;
}

static FSound *finish(FSound *sound, bool filled)
{
    if (!filled) {
        frost_sound_release(sound);
        return NULL;
    }
    FSoundInfo *info = &sound->info;
    if (!info->loop_end && info->loop_start)
        info->loop_end = info->frames;
    info->loop_end = fr_fewer(info->loop_end, info->frames);
    if (info->loop_start >= info->loop_end)
        info->loop_start = info->loop_end = 0;
    return sound;
}

static bool refuse_length(const char *name, FError *error)
{
    return frost_error_set(
        error, FROST_ERROR_LIMIT,
        "%s is longer than the %d frames that a sound holds in memory; stream it", name,
        FROST_SOUND_MAX_FRAMES);
}

static bool read_all(FSound *sound, Reader *reader, const char *name, FError *error)
{
    if (reader->info.frames > FROST_SOUND_MAX_FRAMES)
        return refuse_length(name, error);
    size_t count = 0, room = (size_t)fr_fewer(reader->info.frames, FIRST_GUESS) + 1;
    for (;; room = (size_t)fr_fewer(2 * room + READ_STEP, FROST_SOUND_MAX_FRAMES + 1)) {
        if (!resize(sound, room, error))
            return false;
        count += fr_reader_read(reader, sound->channels[0] + count, sound->channels[1] + count,
                                room - count);
        if (count < room)
            break;
        if (count > FROST_SOUND_MAX_FRAMES)
            return refuse_length(name, error);
    }
    sound->info.frames = count;
    return count + 1 == room || resize(sound, count, error);
}

/* A loop must know its true end, which a decoder may only estimate, so read up to it. */
static bool measure(FSound *sound, Reader *reader, const FSoundInput *input, FError *error)
{
    uint64_t start = reader->info.frames - fr_fewer(reader->info.frames, READ_STEP);
    size_t rest = 0;
    if (reader->decoder->seek(reader->state, start))
        rest = fr_reader_read(reader, NULL, NULL, SIZE_MAX);
    sound->info.frames = start + rest;
    if (rest > 0)
        return true;
    fr_reader_close(reader);
    if (!fr_reader_open(reader, input, (const FDecoder *[]){sound->decoder, NULL}, error))
        return false;
    sound->info.frames = fr_reader_read(reader, NULL, NULL, SIZE_MAX);
    return true;
}

/* Takes over `input`, which may be NULL after a failure. */
static FSound *from_input(FSoundInput *input, const FSoundDesc *desc, FError *error)
{
    Reader reader = {0};
    FSound *sound = NULL;
    if (input && fr_reader_open(&reader, input, desc ? desc->decoders : NULL, error))
        sound = create(&reader.info, error);
    bool streams = sound && desc && desc->stream;
    if (streams) {
        sound->input = input;
        sound->decoder = reader.decoder;
    }
    bool filled = streams ? measure(sound, &reader, input, error)
                          : sound && read_all(sound, &reader, input->name, error);
    fr_reader_close(&reader);
    if (!streams)
        fr_sound_input_close(input);
    return finish(sound, filled);
}

FSound *frost_sound_load(const char *path, FError *error)
{
    return frost_sound_open(path, NULL, error);
}

FSound *frost_sound_open(const char *path, const FSoundDesc *desc, FError *error)
{
    if (!path) {
        frost_error_set(error, FROST_ERROR_ARGUMENT, "a sound's path is NULL");
        return NULL;
    }
    return from_input(fr_sound_input_open(path, error), desc, error);
}

FSound *frost_sound_decode(const uint8_t *bytes, size_t size, const FSoundDesc *desc, FError *error)
{
    return from_input(fr_sound_input_wrap(bytes, bytes ? size : 0, desc && desc->stream, error),
                      desc, error);
}

FSound *fr_sound_create(const FSoundInfo *info, FError *error)
{
    FSound *sound = create(info, error);
    sound = finish(sound, sound && resize(sound, (size_t)info->frames, error));
    for (int side = 0; sound && side < sound->info.channels; side++)
        memset(sound->channels[side], 0, (size_t)info->frames * sizeof(float));
    return sound;
}

static bool check_samples(const float *samples, const FSoundInfo *info, FError *error)
{
    if (!info || (!samples && info->frames > 0))
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "a sound's samples or info are NULL");
    return info->frames <= FROST_SOUND_MAX_FRAMES || refuse_length("the sound", error);
}

FSound *frost_sound_from_samples(const float *samples, const FSoundInfo *info, FError *error)
{
    if (!check_samples(samples, info, error))
        return NULL;
    FSoundInfo full = *info;
    full.rate = info->rate ? info->rate : FROST_MIXER_RATE;
    full.channels = info->channels ? info->channels : 1;
    Downmix downmix;
    if (!fr_downmix_init(&downmix, &full, "the sound", error))
        return NULL;
    FSound *sound = fr_sound_create(&full, error);
    if (sound)
        fr_downmix(&downmix, samples, (size_t)full.frames, sound->channels[0], sound->channels[1]);
    return sound;
}

FSound *frost_sound_retain(FSound *sound)
{
    fr_resource_retain((Resource *)sound);
    return sound;
}

void frost_sound_release(FSound *sound)
{
    fr_resource_release((Resource *)sound);
}

FSoundInfo frost_sound_info(const FSound *sound)
{
    return sound ? sound->info : (FSoundInfo){0};
}

double frost_sound_duration(const FSound *sound)
{
    return sound ? (double)sound->info.frames / sound->info.rate : 0;
}

size_t frost_sound_read(const FSound *sound, uint64_t first, float *samples, size_t frames)
{
    if (!sound || sound->input || first >= sound->info.frames)
        return 0;
    frames = (size_t)fr_fewer(frames, sound->info.frames - first);
    for (size_t i = 0; i < frames; i++)
        for (int side = 0; side < sound->info.channels; side++)
            *samples++ = sound->channels[side][first + i];
    return frames;
}
