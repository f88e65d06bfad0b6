/* The synthesiser. Edges are smoothed over a sample (polyBLEP), which keeps high notes clean. */
#include "audio/sound.h"
#include "base/array.h"
#include "base/geometry.h"

#include <frost/mixer.h>
#include <frost/random.h>

#include <ctype.h>

enum { MAX_CHORD = 8, CONTROL_FRAMES = 16, NOISE_VALUES_PER_CYCLE = 4 };

static const char spaces[] = " \t\r\n,|";

typedef struct {
    double frequencies[MAX_CHORD];
    int count;     /* 0 for a rest */
    double length; /* in units of the tone's seconds */
} Step;

typedef struct {
    double phase;
    FRandom random;
    double noise;
} Oscillator;

static bool read_note(const char **text, double *frequency)
{
    static const char scale[] = "c.d.ef.g.a.bC.D.EF.G.A.B";
    const char *at = *text, *letter = *at && *at != '.' ? strchr(scale, *at++) : NULL;
    if (!letter)
        return false;
    int semitone = (int)(letter - scale) % 12;
    if (*at == '#' || *at == 'b')
        semitone += *at++ == '#' ? 1 : -1;
    if (!isdigit((unsigned char)*at))
        return false;
    *frequency = 440 * exp2(*at - '4' + (semitone - 9) / 12.0);
    *text = at + 1;
    return true;
}

/* Not strtod, which follows the locale. */
static double read_length(const char **text)
{
    double length = 0, unit = 1;
    for (; isdigit((unsigned char)**text); ++*text)
        length = length * 10 + (**text - '0');
    if (**text == '.')
        while (isdigit((unsigned char)*++*text))
            length += (**text - '0') * (unit /= 10);
    return length;
}

static bool read_step(const char **text, Step *step)
{
    const char *at = *text;
    *step = (Step){.length = 1};
    for (bool more = *at != '-'; more; more = *at == '+' && *++at)
        if (step->count == MAX_CHORD || !read_note(&at, &step->frequencies[step->count++]))
            return false;
    at += step->count == 0;
    if (at[-1] == '+')
        return false;
    if (*at == ':') {
        at++;
        step->length = read_length(&at);
    }
    if (!(step->length > 0) || !strchr(spaces, *at))
        return false;
    *text = at;
    return true;
}

/* What a jump from -1 to 1 at phase 0 lacks of a band-limited one. */
static double edge(double phase, double speed)
{
    if (phase < speed)
        return -(1 - phase / speed) * (1 - phase / speed);
    if (phase > 1 - speed)
        return (1 - (1 - phase) / speed) * (1 - (1 - phase) / speed);
    return 0;
}

/* `speed` is in cycles a frame. */
static double oscillate(Oscillator *oscillator, const FTone *tone, double speed)
{
    double phase = oscillator->phase, duty = tone->duty;
    oscillator->phase += tone->wave == FROST_WAVE_NOISE ? speed * NOISE_VALUES_PER_CYCLE : speed;
    bool wrapped = oscillator->phase >= 1;
    if (wrapped)
        oscillator->phase -= floor(oscillator->phase);
    switch (tone->wave) {
    case FROST_WAVE_SINE:
        return sin(2 * M_PI * phase);
    case FROST_WAVE_TRIANGLE:
        return 1 - 4 * fabs(phase - (phase < 0.75 ? 0.25 : 1.25));
    case FROST_WAVE_SAW:
        return 2 * phase - 1 - edge(phase, speed);
    case FROST_WAVE_NOISE:
        if (wrapped)
            oscillator->noise = frost_random_range(&oscillator->random, -1, 1);
        return oscillator->noise;
    default: {
        double square = (phase < duty ? 1 : -1) + edge(phase, speed) -
                        edge(phase - duty + (phase < duty), speed);
        return (square - (2 * duty - 1)) / (1 + fabs(2 * duty - 1)); /* with no offset */
    }
    }
}

static void add_note(const FTone *tone, double frequency, double level, float *samples,
                     size_t frames)
{
    double seconds = (double)frames / FROST_MIXER_RATE, speed = 0;
    double octaves = tone->slide_to > 0 ? log2(tone->slide_to) - log2(frequency) : 0;
    double decay = tone->decay > 0 ? exp2(-1 / (tone->decay * FROST_MIXER_RATE)) : 1;
    double attack = tone->attack * FROST_MIXER_RATE;
    double release = fr_lesser(tone->release, seconds) * FROST_MIXER_RATE;
    Oscillator oscillator = {.random = {frames}};
    for (size_t i = 0; i < frames && level > 1e-9; i++) {
        if (i % CONTROL_FRAMES == 0) {
            double time = ((double)i + CONTROL_FRAMES / 2.0) / FROST_MIXER_RATE;
            double bend = tone->vibrato / 12 * sin(2 * M_PI * tone->vibrato_rate * time);
            speed = frequency * exp2(octaves * time / seconds + bend) / FROST_MIXER_RATE;
            speed = fr_clamp(speed, 1e-9, 0.49);
        }
        double envelope =
            fr_lesser(fr_lesser((double)i / attack, (double)(frames - 1 - i) / release), 1);
        samples[i] += (float)(oscillate(&oscillator, tone, speed) * envelope * level);
        level *= decay;
    }
}

/* Finds the length in frames, and fills `samples` unless it is NULL. */
static bool perform(const FTone *tone, float *samples, uint64_t *frames, FError *error)
{
    const char *text = tone->notes ? tone->notes + strspn(tone->notes, spaces) : NULL;
    Step step = {.frequencies = {tone->frequency}, .count = 1, .length = 1};
    double seconds = 0;
    *frames = 0;
    for (bool more = !text || *text; more; more = text && *(text += strspn(text, spaces))) {
        if (text && !read_step(&text, &step))
            return frost_error_set(error, FROST_ERROR_ARGUMENT,
                                   "a tone cannot play \"%.*s\"; steps look like C4, F#5:2, "
                                   "C4+E4+G4 or -",
                                   (int)strcspn(text, spaces), text);
        seconds += step.length * tone->seconds;
        if (seconds > FROST_TONE_MAX_SECONDS)
            return frost_error_set(error, FROST_ERROR_LIMIT, "a tone lasts at most %d seconds",
                                   FROST_TONE_MAX_SECONDS);
        size_t start = (size_t)*frames;
        *frames = (uint64_t)llround(seconds * FROST_MIXER_RATE);
        for (int i = 0; samples && i < step.count; i++)
            add_note(tone, step.frequencies[i], tone->volume / step.count, samples + start,
                     (size_t)*frames - start);
    }
    return true;
}

static bool fill_defaults(FTone *tone, FError *error)
{
    const struct {
        const char *name;
        double *value, usual, most;
    } fields[] = {
        {"frequency", &tone->frequency, 440, 1e6},
        {"slide_to", &tone->slide_to, 0, 1e6},
        {"seconds", &tone->seconds, 0.15, 1e6},
        {"volume", &tone->volume, 0.25, 16},
        {"attack", &tone->attack, 0.002, 1e6},
        {"decay", &tone->decay, 0, 1e6},
        {"release", &tone->release, tone->seconds > 0 ? tone->seconds / 2 : 0.075, 1e6},
        {"duty", &tone->duty, 0.5, 1},
        {"vibrato", &tone->vibrato, 0, 120},
        {"vibrato_rate", &tone->vibrato_rate, 6, 1e6},
    };
    for (size_t i = 0; i < FR_COUNT(fields); i++) {
        double *value = fields[i].value;
        if (!(*value >= 0 && *value <= fields[i].most))
            return frost_error_set(error, FROST_ERROR_ARGUMENT,
                                   "a tone's %s is %g, and must be from 0 to %.0f", fields[i].name,
                                   *value, fields[i].most);
        if (*value == 0)
            *value = fields[i].usual;
    }
    return true;
}

FSound *frost_sound_from_tone(const FTone *tone, FError *error)
{
    FTone full = tone ? *tone : (FTone){0};
    FSoundInfo info = {.rate = FROST_MIXER_RATE, .channels = 1};
    if (!fill_defaults(&full, error) || !perform(&full, NULL, &info.frames, error))
        return NULL;
    FSound *sound = fr_sound_create(&info, error);
    if (sound)
        perform(&full, sound->channels[0], &info.frames, error);
    return sound;
}
