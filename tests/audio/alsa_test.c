/* The device path, through ALSA's file plug-in, with faults put in by the linker's --wrap. */
#include "audio/card.h"
#include "support/allocations.h"

#include <alsa/asoundlib.h>
#include <stdatomic.h>

#define WRAP(result, name, ...)                                       \
    result real_##name(__VA_ARGS__) __asm__("__real_snd_pcm_" #name); \
    result fake_##name(__VA_ARGS__) __asm__("__wrap_snd_pcm_" #name); \
    result fake_##name(__VA_ARGS__)

static atomic_int opens, closes, writes, prepares, resumes, buffer_frames;
static atomic_int open_error, write_error, resume_error;
static atomic_bool erratic, stuck, needs_recovery;
static Path raw;

WRAP(int, open, snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    opens++;
    if (!(mode & SND_PCM_NONBLOCK) || strcmp(name, "default") != 0)
        abort();
    int error = open_error;
    return error ? -error : real_open(pcm, name, stream, mode);
}

WRAP(int, close, snd_pcm_t *pcm)
{
    int status = real_close(pcm);
    closes++;
    return status;
}

WRAP(int, prepare, snd_pcm_t *pcm)
{
    prepares++;
    if (needs_recovery)
        write_error = 0;
    needs_recovery = false;
    return real_prepare(pcm);
}

WRAP(int, resume, snd_pcm_t *pcm)
{
    (void)pcm;
    if (++resumes % 3 != 0)
        return -EAGAIN;
    if (!resume_error) {
        write_error = 0;
        needs_recovery = false;
    }
    return -resume_error;
}

/* An erratic card takes few frames or none, and now and then fails until it is recovered. */
WRAP(snd_pcm_sframes_t, writei, snd_pcm_t *pcm, const void *samples, snd_pcm_uframes_t frames)
{
    snd_pcm_uframes_t buffer = 0, period;
    snd_pcm_get_params(pcm, &buffer, &period);
    buffer_frames = (int)buffer;
    int turn = ++writes;
    while (stuck)
        usleep(1000);
    if (erratic && !needs_recovery && turn % 20 == 0) {
        write_error = turn % 40 ? EPIPE : ESTRPIPE;
        resume_error = turn % 80 ? 0 : ENOSYS;
        needs_recovery = true;
    }
    int error = write_error;
    if (error || (erratic && turn % 3 == 0))
        return error ? -error : turn % 2 ? -EAGAIN : -EINTR;
    return real_writei(pcm, samples, erratic && frames > 70 ? 70 : frames);
}

static FMixer *device_mixer(void)
{
    AWAIT(run_shell("grep -qs frost-sound /proc/%d/task/*/comm", getpid()).status != 0);
    opens = closes = writes = prepares = resumes = open_error = write_error = resume_error = 0;
    erratic = needs_recovery = false;
    raw = scratch_path("out.raw");
    unlink(raw.text);
    char definition[2048];
    snprintf(definition, sizeof definition,
             "pcm.default { type file; slave.pcm { type null }; format raw; file \"%s\" }",
             raw.text);
    define_default_device(definition);
    FMixer *mixer = frost_mixer_create(NULL, NULL);
    REQUIRE(mixer);
    return mixer;
}

static FVoice play_count(FMixer *mixer, int frames, const FPlayDesc *desc)
{
    FSound *sound = counting_sound(frames);
    FVoice voice = frost_mixer_play(mixer, sound, desc);
    frost_sound_release(sound);
    return voice;
}

static void expect_count(FMixer *mixer, int frames)
{
    assert_true(frost_mixer_drain(mixer, 30));
    assert_true(frost_mixer_check_device(mixer, NULL));
    frost_mixer_destroy(mixer);
    AWAIT(closes > 0);
    Count count = read_count(raw.text);
    assert_int_equal(count.highest, frames - 1);
    assert_int_equal(count.gaps, 0);
}

TEST(every_frame_reaches_the_card_with_no_allocation_though_the_voice_has_ended)
{
    FMixer *mixer = device_mixer();
    frost_mixer_set_volume(mixer, FROST_GROUP_MUSIC, 0.5);
    run_for(mixer, 1);
    assert_int_equal(opens, 0);
    FVoice voice = play_count(mixer, 20000, NULL);
    long allocations = allocation_count();
    run_for(mixer, 1);
    assert_false(frost_voice_is_alive(voice));
    assert_true(frost_mixer_drain(mixer, 30));
    assert_int_equal(allocation_count(), allocations);
    assert_int_equal(buffer_frames, FROST_MIXER_RATE / 50);
    expect_count(mixer, 20000);
}

TEST(underruns_suspends_and_short_writes_lose_nothing)
{
    FMixer *mixer = device_mixer();
    erratic = true;
    play_count(mixer, 12000, NULL);
    expect_count(mixer, 12000);
    assert_true(prepares > 3 && resumes > 6);
    assert_int_equal(opens, 1);
}

TEST(a_stream_plays_on_while_the_game_makes_no_update)
{
    Path path = scratch_path("count.wav");
    FMixer *mixer =
        frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_FILE, .path = path.text}, NULL);
    frost_mixer_update(mixer, 1.5); /* longer than a stream's ring */
    play_count(mixer, 4800, NULL);
    frost_mixer_update(mixer, 0.2);
    frost_mixer_destroy(mixer);

    mixer = device_mixer();
    FSound *sound = frost_sound_open(path.text, &(FSoundDesc){.stream = true}, NULL);
    frost_mixer_play(mixer, sound, NULL);
    frost_sound_release(sound);
    assert_true(frost_mixer_drain(mixer, 30));
    frost_mixer_destroy(mixer);
    AWAIT(closes > 0);
    assert_int_equal(read_count(raw.text).highest, 4799);
}

static Outcome sound_threads(void)
{
    return run_shell(
        "grep -shE '^(Name|State)|ctxt' $(grep -slE '^Name:.frost-(sound|audio|stream)' "
        "/proc/%d/task/*/status) </dev/null",
        getpid());
}

TEST(at_rest_the_card_closes_and_no_thread_wakes)
{
    FMixer *mixer = device_mixer();
    FVoice voice = play_count(mixer, 1000, &(FPlayDesc){.loop = true});
    AWAIT(writes > 0);
    frost_voice_set_paused(voice, true);
    AWAIT(closes == 1);
    Outcome before;
    AWAIT((before = sound_threads(), strstr(before.output, "sleeping") &&
                                         strcmp(before.output, sound_threads().output) == 0));
    for (int tick = 0; tick < 30; tick++) {
        frost_mixer_update(mixer, 0.01);
        usleep(10000);
    }
    assert_string_equal(sound_threads().output, before.output);
    assert_null(strstr(before.output, "frost-audio"));
    int written = writes;
    frost_voice_set_paused(voice, false);
    AWAIT(opens == 2 && writes > written);
    frost_mixer_destroy(mixer);
}

TEST(with_a_busy_card_voices_end_on_time_and_sound_comes_when_it_is_free)
{
    FMixer *mixer = device_mixer();
    open_error = EBUSY;
    FVoice voice = play_count(mixer, 4800, NULL);
    FError error;
    AWAIT(!frost_mixer_check_device(mixer, &error));
    assert_contains(error.message, "busy");
    assert_true(frost_mixer_drain(mixer, 30));
    frost_mixer_update(mixer, 0.099);
    assert_true(frost_voice_is_alive(voice));
    frost_mixer_update(mixer, 0.001);
    assert_false(frost_voice_is_alive(voice));
    assert_true(frost_mixer_check(mixer, NULL));

    play_count(mixer, 1000, &(FPlayDesc){.loop = true});
    open_error = 0;
    AWAIT(writes > 0);
    assert_true(frost_mixer_check_device(mixer, NULL));
    frost_mixer_destroy(mixer);
}

TEST(an_unplugged_card_is_closed_and_found_again)
{
    FMixer *mixer = device_mixer();
    play_count(mixer, 1000, &(FPlayDesc){.loop = true});
    AWAIT(writes > 0);
    open_error = write_error = ENODEV;
    AWAIT(closes == 1);
    FError error;
    assert_false(frost_mixer_check_device(mixer, &error));
    assert_contains(error.message, "No such device");
    int written = writes;
    write_error = 0;
    open_error = 0;
    AWAIT(writes > written + 5);
    frost_mixer_destroy(mixer);
}

TEST(a_card_that_never_drains_is_given_up)
{
    FMixer *mixer = device_mixer();
    write_error = EAGAIN;
    play_count(mixer, 1000, NULL);
    assert_true(frost_mixer_drain(mixer, 30));
    FError error;
    assert_false(frost_mixer_check_device(mixer, &error));
    assert_contains(error.message, "timed out");
    frost_mixer_destroy(mixer);
}

TEST(quitting_returns_whatever_the_card_does)
{
    static const int errors[] = {ENOTTY, EAGAIN, EPIPE, 0};
    for (size_t i = 0; i < FR_COUNT(errors); i++) {
        FMixer *mixer = device_mixer();
        write_error = errors[i];
        stuck = errors[i] == 0;
        play_count(mixer, 1000, &(FPlayDesc){.loop = true});
        AWAIT(writes > 0);
        assert_false(frost_mixer_drain(mixer, 0.01));
        frost_mixer_destroy(mixer);
        stuck = false;
        AWAIT(closes == opens);
    }
}

TEST(a_storm_of_changes_races_with_nothing)
{
    Path music = sox_make("-r 44100 -n", "-b 16", "music.wav", "synth 0.5 sine 440");
    FMixer *mixer = device_mixer();
    FSound *sounds[] = {sine_sound(22050, 440, 0.1, 300),
                        frost_sound_open(music.text, &(FSoundDesc){.stream = true}, NULL)};
    FRandom random = {11};
    FVoice voices[6] = {0};
    for (int turn = 0; turn < 300 || writes < 150; turn++) {
        FVoice *voice = &voices[frost_random_int(&random, 0, FR_COUNT(voices) - 1)];
        double amount = frost_random_range(&random, 0, 1);
        if (!frost_voice_is_alive(*voice))
            *voice = frost_mixer_play(mixer, sounds[turn % 2], &(FPlayDesc){.loop = amount < 0.5});
        frost_voice_set_pitch(*voice, 0.5 + 3 * amount);
        frost_voice_set_paused(*voice, amount > 0.8);
        frost_mixer_set_volume(mixer, FROST_GROUP_EFFECTS, amount);
        if (turn % 7 == 0)
            frost_voice_seek(*voice, amount / 2);
        if (turn % 11 == 0)
            frost_voice_fade_out(*voice, amount / 20);
        frost_mixer_update(mixer, 0.002);
        usleep(1000);
    }
    frost_mixer_stop(mixer, FROST_GROUP_MASTER, 0);
    assert_true(frost_mixer_drain(mixer, 30));
    assert_true(frost_mixer_check(mixer, NULL));
    frost_mixer_destroy(mixer);
    frost_sound_release(sounds[0]);
    frost_sound_release(sounds[1]);
    AWAIT(closes == opens);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_frame_reaches_the_card_with_no_allocation_though_the_voice_has_ended),
        cmocka_unit_test(underruns_suspends_and_short_writes_lose_nothing),
        cmocka_unit_test(a_stream_plays_on_while_the_game_makes_no_update),
        cmocka_unit_test(at_rest_the_card_closes_and_no_thread_wakes),
        cmocka_unit_test(with_a_busy_card_voices_end_on_time_and_sound_comes_when_it_is_free),
        cmocka_unit_test(an_unplugged_card_is_closed_and_found_again),
        cmocka_unit_test(a_card_that_never_drains_is_given_up),
        cmocka_unit_test(quitting_returns_whatever_the_card_does),
        cmocka_unit_test(a_storm_of_changes_races_with_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
