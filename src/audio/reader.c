#include "audio/reader.h"

#include "audio/input.h"
#include "audio/timeline.h"
#include "audio/wav.h"

#include <math.h>

enum { READ_SAMPLES = 8192 };

/* Bits of WAV's channel mask. */
enum {
    FRONT_SPEAKERS = 0x3 | 0x40 | 0x80,
    LEFT_SPEAKERS = 0x1 | 0x10 | 0x40 | 0x200 | 0x1000 | 0x8000,
    RIGHT_SPEAKERS = 0x2 | 0x20 | 0x80 | 0x400 | 0x4000 | 0x20000,
    BASS_SPEAKER = 0x8,
};

static void weigh_speakers(Downmix *downmix, uint32_t speakers)
{
    static const uint16_t usual[] = {[3] = 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
    if (!speakers)
        speakers = usual[downmix->inputs];
    float sums[2] = {0};
    for (int i = 0; i < downmix->inputs; i++) {
        uint32_t speaker = speakers & -speakers; /* none left: it counts as a centre */
        speakers ^= speaker;
        float weight = speaker & FRONT_SPEAKERS ? 1 : speaker & BASS_SPEAKER ? 0.5F : sqrtf(0.5F);
        sums[0] += downmix->weights[0][i] = speaker & RIGHT_SPEAKERS ? 0 : weight;
        sums[1] += downmix->weights[1][i] = speaker & LEFT_SPEAKERS ? 0 : weight;
    }
    for (int i = 0; i < 2 * downmix->inputs; i++) /* so that all at full scale do not clip */
        downmix->weights[i % 2][i / 2] /= fmaxf(sums[0], sums[1]);
}

bool fr_downmix_init(Downmix *downmix, const FSoundInfo *info, const char *name, FError *error)
{
    if (info->channels < 1 || info->channels > FROST_SOUND_MAX_CHANNELS)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "%s has %d channels, and Frost plays 1 to %d", name, info->channels,
                               FROST_SOUND_MAX_CHANNELS);
    if (info->rate < 1 || info->rate > FROST_SOUND_MAX_RATE)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "%s has a rate of %d Hz, and Frost plays 1 to %d", name, info->rate,
                               FROST_SOUND_MAX_RATE);
    *downmix = (Downmix){.inputs = info->channels};
    if (info->channels > 2)
        weigh_speakers(downmix, info->speakers);
    return true;
}

/* Clips at full scale. One NaN or infinity would spread through the whole mix. */
static float tame(float sample)
{
    if (fabsf(sample) <= 1)
        return sample + 1e-18F - 1e-18F; /* drops denormals, which are slow to mix */
    return isnan(sample) ? 0 : copysignf(1, sample);
}

void fr_downmix(const Downmix *downmix, const float *samples, size_t frames, float *left,
                float *right)
{
    int inputs = downmix->inputs;
    for (int side = 0; side < 2 && side < inputs; side++) {
        float *out = side ? right : left;
        const float *frame = samples;
        for (size_t i = 0; i < frames && inputs <= 2; i++, frame += inputs)
            out[i] = tame(frame[side]);
        for (size_t i = 0; i < frames && inputs > 2; i++, frame += inputs) {
            out[i] = 0;
            for (int input = 0; input < inputs; input++)
                out[i] += tame(frame[input]) * downmix->weights[side][input];
        }
    }
}

static bool try_decoder(Reader *reader, const FDecoder *decoder, const FSoundInput *input,
                        FError *error)
{
    *reader = (Reader){.decoder = decoder};
    *error = (FError){.code = FROST_ERROR_UNSUPPORTED};
    reader->state = decoder->open(input, &reader->info, error);
    if (reader->state && !fr_downmix_init(&reader->downmix, &reader->info, input->name, error))
        fr_reader_close(reader);
    return reader->state;
}

static bool needs_codecs(const FError *refusal, const FSoundInput *input)
{
    const char *cause = refusal->message + strnlen(refusal->message, strlen(input->name));
    return strstr(cause, "MP3") || strstr(cause, "Ogg") || strstr(cause, "FLAC file");
}

bool fr_reader_open(Reader *reader, const FSoundInput *input, const FDecoder *const *decoders,
                    FError *error)
{
    FError failure, attempt;
    if (try_decoder(reader, &fr_wav_decoder, input, &failure))
        return true;
    bool has_plug_ins = decoders && *decoders;
    for (; decoders && *decoders && failure.code == FROST_ERROR_UNSUPPORTED; decoders++) {
        if (try_decoder(reader, *decoders, input, &attempt))
            return true;
        if (attempt.code != FROST_ERROR_UNSUPPORTED)
            failure = attempt;
    }
    bool hint = !has_plug_ins && needs_codecs(&failure, input);
    return frost_error_set(error, failure.code, "%s%s", failure.message,
                           hint ? "; the frost-codecs add-on reads it" : "");
}

size_t fr_reader_read(Reader *reader, float *left, float *right, size_t frames)
{
    float samples[READ_SAMPLES];
    size_t done = 0, most = READ_SAMPLES / (size_t)reader->info.channels;
    for (size_t got = 1; got > 0 && done < frames; done += got) {
        got = reader->decoder->read(reader->state, samples, (size_t)fr_fewer(frames - done, most));
        if (left)
            fr_downmix(&reader->downmix, samples, got, left + done, right + done);
    }
    return done;
}

void fr_reader_close(Reader *reader)
{
    if (reader->state)
        reader->decoder->close(reader->state);
    reader->state = NULL;
}
