/* What the mix sounds like. */
#include "audio/listen.h"

static const double one_bit = 1.0 / 32768;

static double decibels(double ratio)
{
    return 20 * log10(ratio);
}

static float latest(const Samples *heard, int side)
{
    REQUIRE(heard->count >= 2);
    return heard->items[heard->count - 2 + side];
}

TEST(a_sound_at_the_mixers_rate_comes_out_unchanged)
{
    FSound *sound = sine_sound(48000, 997, 0.9999, 4800);
    Samples heard = render(sound, NULL, 0.1, 1.0 / 60), source = take_samples(sound);
    for (size_t i = 0; i < heard.count; i++)
        assert_near(heard.items[i], source.items[i / 2], one_bit / 2);
    FR_ARRAY_FREE(&heard);
    FR_ARRAY_FREE(&source);
}

/* Steps through all that the source can hold. Whatever is not the tone counts against it. */
static void sweep(int rate, double pitch)
{
    double worst = 0, passband = 0.39 * fmin(rate * pitch, 48000);
    for (int i = 0; i < 50; i++) {
        double frequency = rate * (i + 0.9) / 100, played = frequency * pitch;
        FSound *sound = sine_sound(rate, frequency, 0.9, (size_t)(rate * pitch * 0.07));
        Samples heard = render(sound, &(FPlayDesc){.pitch = pitch}, 0.06, 0.02);
        Fit fit = fit_sine(&heard, 480, 2400, played);
        worst = fmax(worst, played < 24000 ? fit.residue : hypot(fit.residue, fit.amplitude));
        if (played < passband * (rate * pitch > 48000 ? 0.85 : 1))
            assert_near(decibels(fit.amplitude / 0.9), 0, 0.05);
        FR_ARRAY_FREE(&heard);
        frost_sound_release(sound);
    }
    print_message("%d Hz at pitch %g: %.1f dB off the tone\n", rate, pitch, decibels(worst / 0.9));
    assert_true(decibels(worst / 0.9) < -70);
}

TEST(resampling_keeps_the_tone_and_adds_under_minus_70_decibels)
{
    sweep(44100, 1);
    sweep(44100, 0.97);
    sweep(22050, 1);
    sweep(11025, 1);
    sweep(16000, 1);
    sweep(96000, 1);
    sweep(44100, 1.37);
    sweep(48000, 5.1);
}

TEST(every_instruction_set_gives_the_same_samples)
{
    Path path =
        sox_make("-r 44100 -c 2 -n", "-b 16", "noise.wav", "synth 0.3 whitenoise pinknoise");
    FSound *sounds[] = {frost_sound_load(path.text, NULL), sine_sound(44100, 9000, 0.9, 13230)};
    for (int i = 0; i < 6; i++) {
        FPlayDesc desc = {.pitch = i < 2 ? 1 : i < 4 ? 0.93 : 2.5};
        setenv("FROST_SIMD", "baseline", true);
        Samples narrow = render(sounds[i % 2], &desc, 0.1, 0.1);
        unsetenv("FROST_SIMD");
        Samples wide = render(sounds[i % 2], &desc, 0.1, 0.1);
        assert_near(largest_difference(&narrow, &wide), 0, 0);
        FR_ARRAY_FREE(&narrow);
        FR_ARRAY_FREE(&wide);
    }
    frost_sound_release(sounds[0]);
    frost_sound_release(sounds[1]);
}

TEST(a_looped_sine_equals_a_long_one_for_any_block_size)
{
    static const int rates[] = {48000, 44100, 96000};
    static const double block_frames[] = {1, 7, 240, 801, 4800};
    for (size_t i = 0; i < FR_COUNT(rates); i++) {
        FSound *cycle = sine_sound(rates[i], rates[i] / 37.0, 0.9, 37);
        FSound *whole = sine_sound(rates[i], rates[i] / 37.0, 0.9, 20000);
        Samples expected = render(whole, NULL, 0.1, 0.1);
        for (size_t k = 0; k < FR_COUNT(block_frames); k++) {
            Samples heard = render(cycle, &(FPlayDesc){.loop = true}, 0.1, block_frames[k] / 48000);
            assert_near(largest_difference(&heard, &expected), 0, one_bit);
            FR_ARRAY_FREE(&heard);
        }
        FR_ARRAY_FREE(&expected);
        frost_sound_release(cycle);
        frost_sound_release(whole);
    }
}

TEST(a_loop_plays_its_introduction_once)
{
    float ramp[100];
    for (int i = 0; i < 100; i++)
        ramp[i] = (float)i / 128;
    FSound *sound = frost_sound_from_samples(
        ramp, &(FSoundInfo){.frames = 100, .loop_start = 30, .loop_end = 80}, NULL);
    for (int own = 0; own < 2; own++) {
        size_t start = own ? 48 : 30, end = own ? 96 : 80;
        FPlayDesc desc = {.loop = true, .loop_start = own * 0.001, .loop_end = own * 0.002};
        Samples heard = render(sound, &desc, 0.02, 0.01);
        for (size_t i = 0, at = 0; i < heard.count; i += 2, at = at + 1 == end ? start : at + 1)
            assert_near(heard.items[i], ramp[at], 0);
        FR_ARRAY_FREE(&heard);
    }
    frost_sound_release(sound);
}

static void meddle(FMixer *mixer, FVoice voice, FRandom *random)
{
    double amount = frost_random_range(random, 0, 1);
    FSoundGroup group = (FSoundGroup)frost_random_int(random, 0, 2);
    switch (frost_random_int(random, 0, 9)) {
    case 0:
        frost_voice_stop(voice);
        break;
    case 1:
        frost_voice_set_paused(voice, !frost_voice_is_paused(voice));
        break;
    case 2:
        frost_voice_seek(voice, 0.01 + amount / 5);
        break;
    case 3:
        frost_voice_fade(voice, amount, frost_random_int(random, 0, 1) * 0.02);
        break;
    case 4:
        frost_voice_set_pan(voice, 2 * amount - 1);
        break;
    case 5:
        frost_voice_set_pitch(voice, 0.5 + amount);
        break;
    case 6:
        frost_voice_fade_out(voice, amount / 50);
        break;
    case 7:
        frost_mixer_set_volume(mixer, group, amount);
        break;
    case 8:
        frost_mixer_set_muted(mixer, group, amount < 0.2);
        break;
    default:
        frost_mixer_set_paused(mixer, group, amount < 0.2);
    }
}

TEST(no_change_clicks)
{
    FRandom random = {3};
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *sound = constant_sound(48000, 0.9F, 14400);
    FVoice voice = {0};
    for (int i = 0; i < 2000; i++) {
        if (frost_voice_is_alive(voice))
            meddle(mixer, voice, &random);
        else
            voice = frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true, .start = 0.01});
        frost_mixer_update(mixer, frost_random_range(&random, 0, 0.012));
    }
    double step = largest_step(&heard);
    assert_true(step > 0.9 / 300 && step < 3 * 0.9 / 240);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

TEST(a_sound_that_starts_and_ends_off_zero_is_bridged_within_a_millisecond)
{
    FSound *sound = constant_sound(48000, 0.75F, 1000);
    Samples heard = render(sound, NULL, 0.05, 0.004);
    assert_true(largest_step(&heard) <= 0.75 / 48 + one_bit);
    assert_near(heard.items[2 * 48], 0.75, 0);
    assert_near(heard.items[2 * 999], 0.75, 0);
    assert_near(heard.items[2 * 1048], 0, 0);
    FR_ARRAY_FREE(&heard);
    frost_sound_release(sound);
}

TEST(stealing_a_voice_does_not_click)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *loud = constant_sound(48000, 0.9F, 48000), *silent = constant_sound(48000, 0, 48000);
    FVoice oldest = frost_mixer_play(mixer, loud, &(FPlayDesc){.start = 0.1});
    for (int i = 0; i < 255; i++)
        frost_mixer_play(mixer, silent, NULL);
    run_for(mixer, 0.05);
    assert_near(latest(&heard, 0), 0.9, one_bit);
    assert_true(frost_voice_is_alive(frost_mixer_play(mixer, silent, NULL)));
    assert_false(frost_voice_is_alive(oldest));
    run_for(mixer, 0.05);
    assert_near(latest(&heard, 0), 0, 0);
    assert_true(largest_step(&heard) <= 0.9 / 240 + 2 * one_bit);
    frost_mixer_destroy(mixer);
    frost_sound_release(loud);
    frost_sound_release(silent);
    FR_ARRAY_FREE(&heard);
}

TEST(all_256_voices_are_summed)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *sound = constant_sound(44100, 1.0F / 512, 100);
    for (int i = 0; i < 256; i++)
        frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true});
    assert_false(frost_voice_is_alive(frost_mixer_play(mixer, sound, NULL))); /* loops stay */
    run_for(mixer, 0.02);
    assert_near(latest(&heard, 0), 0.5, one_bit);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

TEST(a_loud_mix_neither_wraps_nor_squares_off)
{
    FSound *sound = sine_sound(48000, 500, 1, 48000);
    Samples lone = render(sound, &(FPlayDesc){.volume = 16}, 0.1, 0.1), heard = {0};
    for (size_t i = 0; i < lone.count; i++)
        assert_near(lone.items[i], fmin(fmax(16 * sin(M_PI * (double)(i >> 1) / 48), -1), 1), 1e-4);
    FMixer *mixer = listening_mixer(&heard);
    for (int i = 0; i < 40; i++)
        frost_mixer_play(mixer, sound, NULL);
    run_for(mixer, 0.2);
    Fit fit = fit_sine(&heard, 4800, 4800, 500);
    assert_near(fit.amplitude, 1, 0.2);
    assert_true(fit.residue < 0.05); /* clipping would leave 0.6 */
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
    FR_ARRAY_FREE(&lone);
}

TEST(volume_pan_and_groups_multiply)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *sound = constant_sound(48000, 0.5F, 10);
    frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true, .pan = -1, .volume = 0.5});
    frost_mixer_play(mixer, sound,
                     &(FPlayDesc){.loop = true, .pan = 1, .group = FROST_GROUP_MUSIC});
    frost_mixer_set_volume(mixer, FROST_GROUP_MASTER, 0.5);
    frost_mixer_set_volume(mixer, FROST_GROUP_MUSIC, 0.25);
    run_for(mixer, 0.02);
    assert_near(latest(&heard, 0), 0.125, 0);
    assert_near(latest(&heard, 1), 0.0625, 0);
    frost_mixer_set_muted(mixer, FROST_GROUP_EFFECTS, true);
    run_for(mixer, 0.02);
    assert_near(latest(&heard, 0), 0, 0);
    assert_near(latest(&heard, 1), 0.0625, 0);
    frost_mixer_set_muted(mixer, FROST_GROUP_EFFECTS, false);
    frost_mixer_stop(mixer, FROST_GROUP_MUSIC, 0);
    run_for(mixer, 0.02);
    assert_near(latest(&heard, 0), 0.125, 0);
    assert_near(latest(&heard, 1), 0, 0);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

TEST(a_fade_is_a_straight_line_even_within_one_long_update)
{
    FSound *sound = constant_sound(48000, 1, 10);
    Samples heard = render(sound, &(FPlayDesc){.loop = true, .fade_in = 0.5}, 0.6, 0.6);
    for (size_t i = 0; i < heard.count; i += 2)
        assert_near(heard.items[i], fmin((double)i / 48000, 1), 1e-4);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

TEST(the_file_output_is_whole_after_each_update)
{
    Path path = scratch_path("mix.wav");
    FMixer *mixer =
        frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_FILE, .path = path.text}, NULL);
    FSound *sound = sine_sound(22050, 440, 0.5, 5000);
    frost_mixer_play(mixer, sound, &(FPlayDesc){.pan = 0.5});
    run_for(mixer, 0.5);
    Samples written = sox_decode(path.text, "");
    Samples expected = render(sound, &(FPlayDesc){.pan = 0.5}, 0.5, 1.0 / 60);
    assert_near(largest_difference(&written, &expected), 0, 0);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&written);
    FR_ARRAY_FREE(&expected);

    FError error;
    assert_null(frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_FILE, .path = "/dev/full"},
                                   &error));
    assert_contains(error.message, "No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_at_the_mixers_rate_comes_out_unchanged),
        cmocka_unit_test(resampling_keeps_the_tone_and_adds_under_minus_70_decibels),
        cmocka_unit_test(every_instruction_set_gives_the_same_samples),
        cmocka_unit_test(a_looped_sine_equals_a_long_one_for_any_block_size),
        cmocka_unit_test(a_loop_plays_its_introduction_once),
        cmocka_unit_test(no_change_clicks),
        cmocka_unit_test(a_sound_that_starts_and_ends_off_zero_is_bridged_within_a_millisecond),
        cmocka_unit_test(stealing_a_voice_does_not_click),
        cmocka_unit_test(all_256_voices_are_summed),
        cmocka_unit_test(a_loud_mix_neither_wraps_nor_squares_off),
        cmocka_unit_test(volume_pan_and_groups_multiply),
        cmocka_unit_test(a_fade_is_a_straight_line_even_within_one_long_update),
        cmocka_unit_test(the_file_output_is_whole_after_each_update),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
