#include "audio/listen.h"

#include "base/file.h"
#include "support/allocations.h"

static void append(const int16_t *samples, size_t frames, void *user)
{
    Samples *heard = user;
    for (size_t i = 0; i < 2 * frames; i++)
        REQUIRE(FR_ARRAY_PUSH(heard, (float)samples[i] / 32768));
}

FMixer *listening_mixer(Samples *heard)
{
    FMixer *mixer = frost_mixer_create(
        &(FMixerDesc){.output = FROST_OUTPUT_CALLBACK, .on_samples = append, .user = heard}, NULL);
    REQUIRE(mixer);
    return mixer;
}

void run_for(FMixer *mixer, double seconds)
{
    for (long tick = lround(seconds * 60); tick > 0; tick--)
        frost_mixer_update(mixer, 1.0 / 60);
}

Samples render(FSound *sound, const FPlayDesc *desc, double seconds, double dt)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    REQUIRE(frost_voice_is_alive(frost_mixer_play(mixer, sound, desc)));
    size_t wanted = 2 * (size_t)lround(seconds * FROST_MIXER_RATE);
    REQUIRE(FR_ARRAY_RESERVE(&heard, wanted + 2 * (size_t)(dt * FROST_MIXER_RATE + 1)));
    long allocations = allocation_count();
    while (heard.count < wanted)
        frost_mixer_update(mixer, dt);
    assert_in_range(allocation_count() - allocations, 0, 1); /* a stream opens its decoder */
    FError error;
    if (!frost_mixer_check(mixer, &error))
        FAIL("%s", error.message);
    frost_mixer_destroy(mixer);
    REQUIRE(heard.items);
    heard.count = wanted;
    return heard;
}

static FSound *wave_sound(int rate, double frequency, double level, double offset, size_t frames)
{
    float *samples = calloc(frames + 1, sizeof *samples);
    REQUIRE(samples);
    for (size_t i = 0; i < frames; i++)
        samples[i] = (float)(offset + level * sin(2 * M_PI * frequency * (double)i / rate));
    FSound *sound =
        frost_sound_from_samples(samples, &(FSoundInfo){.rate = rate, .frames = frames}, NULL);
    free(samples);
    REQUIRE(sound);
    return sound;
}

FSound *sine_sound(int rate, double frequency, double level, size_t frames)
{
    return wave_sound(rate, frequency, level, 0, frames);
}

FSound *constant_sound(int rate, float level, size_t frames)
{
    return wave_sound(rate, 0, 0, level, frames);
}

Samples take_samples(FSound *sound)
{
    REQUIRE(sound);
    FSoundInfo info = frost_sound_info(sound);
    Samples samples = {0};
    REQUIRE(FR_ARRAY_RESERVE(&samples, info.frames * info.channels + 1) && samples.items);
    samples.count = frost_sound_read(sound, 0, samples.items, info.frames) * info.channels;
    frost_sound_release(sound);
    return samples;
}

Path sox_make(const char *input, const char *options, const char *name, const char *effects)
{
    need_program("sox");
    Path path = scratch_path(name);
    Outcome made = run_shell("sox -R -D %s %s '%s' %s 2>&1", input, options, path.text, effects);
    if (made.status != 0)
        FAIL("%s", made.output);
    return path;
}

Samples sox_decode(const char *path, const char *effects)
{
    need_program("sox");
    Path raw = scratch_path("reference.f32");
    Bytes bytes = {0};
    if (run_shell("sox -D '%s' '%s' %s 2>&1", path, raw.text, effects).status == 0)
        REQUIRE(fr_file_read(raw.text, SIZE_MAX / 2, &bytes, NULL));
    size_t count = bytes.count / sizeof(float);
    return (Samples){(float *)bytes.items, count, count};
}

Fit fit_sine(const Samples *stereo, size_t first, size_t frames, double frequency)
{
    REQUIRE(stereo->items && 2 * (first + frames) <= stereo->count);
    double ss = 0, cc = 0, sc = 0, xs = 0, xc = 0, xx = 0;
    for (size_t i = 0; i < frames; i++) {
        double angle = 2 * M_PI * frequency * (double)i / FROST_MIXER_RATE;
        double s = sin(angle), c = cos(angle), x = stereo->items[2 * (first + i)];
        ss += s * s, cc += c * c, sc += s * c, xs += x * s, xc += x * c, xx += x * x;
    }
    double a = (xs * cc - xc * sc) / (ss * cc - sc * sc);
    double b = (xc * ss - xs * sc) / (ss * cc - sc * sc);
    return (Fit){hypot(a, b), sqrt(2 * fmax(xx - a * xs - b * xc, 0) / (double)frames)};
}

double largest_difference(const Samples *a, const Samples *b)
{
    if (a->count != b->count)
        FAIL("%zu samples against %zu", a->count, b->count);
    double largest = 0;
    for (size_t i = 0; i < a->count; i++) {
        REQUIRE(isfinite(a->items[i]) && isfinite(b->items[i]));
        largest = fmax(largest, fabsf(a->items[i] - b->items[i]));
    }
    return largest;
}

double largest_step(const Samples *stereo)
{
    double largest = 0;
    for (size_t i = 0; i < stereo->count; i++)
        largest = fmax(largest, fabsf(stereo->items[i] - (i < 2 ? 0 : stereo->items[i - 2])));
    return largest;
}
