/* What mixing, decoding and synthesis cost, through the public API. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 5, TICKS = 60 };

static double cpu_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[ROUNDS])
{
    qsort(times, ROUNDS, sizeof *times, compare);
    return times[ROUNDS / 2];
}

static void discard(const int16_t *samples, size_t frames, void *user)
{
    (void)samples, (void)frames, (void)user;
}

static FSound *noise(int rate, int channels, FRandom *random)
{
    size_t count = (size_t)rate * channels;
    float *samples = malloc(count * sizeof *samples);
    for (size_t i = 0; samples && i < count; i++)
        samples[i] = (float)frost_random_range(random, -1, 1);
    FSound *sound = frost_sound_from_samples(
        samples, &(FSoundInfo){.rate = rate, .channels = channels, .frames = rate}, NULL);
    free(samples);
    if (!sound)
        abort();
    return sound;
}

/* Each voice loops a sound of its own. `spread` varies the pitches by that many octaves each way.
 */
static void time_mixing(int voices, int rate, int channels, double spread)
{
    FRandom random = {1};
    FMixer *mixer = frost_mixer_create(
        &(FMixerDesc){.output = FROST_OUTPUT_CALLBACK, .on_samples = discard}, NULL);
    for (int i = 0; i < voices; i++) {
        FSound *sound = noise(rate, channels, &random);
        frost_mixer_play(mixer, sound,
                         &(FPlayDesc){.loop = true,
                                      .volume = 0.1,
                                      .pan = frost_random_range(&random, -1, 1),
                                      .pitch = exp2(frost_random_range(&random, -spread, spread))});
        frost_sound_release(sound);
    }
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        for (int tick = 0; tick < TICKS; tick++)
            frost_mixer_update(mixer, 1.0 / TICKS);
        times[round] = cpu_seconds() - start;
    }
    printf("%3d %-6s voices at %5d Hz%-20s %6.2f %% of a core\n", voices,
           channels == 1 ? "mono" : "stereo", rate, spread > 0 ? ", pitch 0.5 to 2" : "",
           median(times) * 100);
    frost_mixer_destroy(mixer);
}

static void time_loading(void)
{
    char path[] = P_tmpdir "/frost-bench-XXXXXX";
    close(mkstemp(path));
    FMixer *mixer =
        frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_FILE, .path = path}, NULL);
    frost_mixer_play_tone(mixer, NULL, &(FPlayDesc){.loop = true});
    frost_mixer_update(mixer, 60);
    frost_mixer_destroy(mixer);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        FSound *sound = frost_sound_load(path, NULL);
        times[round] = cpu_seconds() - start;
        if (!sound)
            abort();
        frost_sound_release(sound);
    }
    printf("%-49s %6.2f ms\n", "loading a minute of 16-bit stereo", median(times) * 1000);
    unlink(path);
}

static void time_synthesis(void)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_seconds();
        frost_sound_release(frost_sound_from_tone(&(FTone){.slide_to = 880}, NULL));
        times[round] = cpu_seconds() - start;
    }
    printf("%-49s %6.2f ms\n", "synthesising a tone of 0.15 s", median(times) * 1000);
}

int main(void)
{
    time_mixing(64, 44100, 1, 0);
    time_mixing(64, 44100, 2, 0);
    time_mixing(64, 44100, 1, 1);
    time_mixing(64, 44100, 2, 1);
    time_mixing(64, 48000, 2, 0);
    time_mixing(256, 44100, 2, 0);
    time_mixing(1, 44100, 2, 0);
    time_loading();
    time_synthesis();
    return 0;
}
