#include "audio/listen.h"

static Samples hear(const FTone *tone, double seconds)
{
    FError error;
    FSound *sound = frost_sound_from_tone(tone, &error);
    if (!sound)
        FAIL("%s", error.message);
    assert_near(frost_sound_duration(sound), seconds, 1e-9);
    Samples heard = render(sound, NULL, seconds, seconds);
    frost_sound_release(sound);
    return heard;
}

static double level_at(const Samples *heard, double seconds, double frequency)
{
    return fit_sine(heard, (size_t)(seconds * 48000) - 1200, 2400, frequency).amplitude;
}

TEST(waves_have_the_harmonics_of_their_fourier_series)
{
    const double square = 4 / M_PI, triangle = 8 / M_PI / M_PI, saw = 2 / M_PI;
    const double series[][3] = {[FROST_WAVE_SQUARE] = {square, 0, square / 3},
                                [FROST_WAVE_SINE] = {1, 0, 0},
                                [FROST_WAVE_TRIANGLE] = {triangle, 0, triangle / 9},
                                [FROST_WAVE_SAW] = {saw, saw / 2, saw / 3}};
    for (size_t wave = 0; wave < FR_COUNT(series); wave++) {
        Samples heard = hear(&(FTone){.wave = (FWave)wave, .seconds = 1, .volume = 0.5}, 1);
        for (int k = 0; k < 3; k++)
            assert_near(level_at(&heard, 0.25, 440 * (k + 1)), series[wave][k] / 2, 0.002);
        assert_near(fabsf(heard.items[0]) + fabsf(heard.items[heard.count - 1]), 0, 0);
        FR_ARRAY_FREE(&heard);
    }
}

TEST(noise_has_no_pitch_and_a_high_square_folds_little_back)
{
    Samples noise = hear(&(FTone){.wave = FROST_WAVE_NOISE, .frequency = 2000, .seconds = 1}, 1);
    Fit fit = fit_sine(&noise, 480, 20000, 2000);
    assert_near(fit.residue, 0.25 * sqrt(2 / 3.0), 0.01);
    assert_true(fit.amplitude < 0.02);
    Samples square = hear(&(FTone){.frequency = 4200, .seconds = 1}, 1);
    assert_true(level_at(&square, 0.25, 48000 - 11 * 4200) < 0.001); /* plain edges give 0.029 */
    FR_ARRAY_FREE(&noise);
    FR_ARRAY_FREE(&square);
}

TEST(notes_rests_and_chords_take_their_turns)
{
    Samples heard = hear(&(FTone){.wave = FROST_WAVE_SINE,
                                  .notes = " A4 - c#5:2 | Bb3+F6:1.5\n",
                                  .seconds = 0.2,
                                  .release = 0.01},
                         1.1);
    assert_near(level_at(&heard, 0.1, 440), 0.25, 0.001);
    assert_near(level_at(&heard, 0.3, 440), 0, 0);
    assert_near(level_at(&heard, 0.7, 554.365), 0.25, 0.001);
    assert_near(level_at(&heard, 1, 233.082), 0.125, 0.002);
    assert_near(level_at(&heard, 1, 1396.913), 0.125, 0.002);
    FR_ARRAY_FREE(&heard);
}

static int cycles(const Samples *heard, double from, double to)
{
    int count = 0;
    for (size_t i = 2 * (size_t)(from * 48000); i + 2 < 2 * (size_t)(to * 48000); i += 2)
        count += heard->items[i] <= 0 && heard->items[i + 2] > 0;
    return count;
}

TEST(slide_vibrato_and_envelope_shape_a_note)
{
    Samples slide = hear(&(FTone){.frequency = 200, .slide_to = 800, .seconds = 1}, 1);
    assert_near(cycles(&slide, 0, 0.5), 200 / log(4), 1.5);
    assert_near(cycles(&slide, 0.5, 1), 400 / log(4), 1.5);
    Samples bent = hear(&(FTone){.vibrato = 1, .vibrato_rate = 1, .seconds = 1}, 1);
    assert_near(cycles(&bent, 0, 0.5) - cycles(&bent, 0.5, 1), 440 * log(2) / 6 / M_PI, 2);
    Samples shaped = hear(
        &(FTone){.wave = FROST_WAVE_SINE, .seconds = 2, .attack = 0.5, .decay = 1, .release = 0.5},
        2);
    assert_near(level_at(&shaped, 0.25, 440), 0.125 * exp2(-0.25), 0.001);
    assert_near(level_at(&shaped, 1, 440), 0.125, 0.001);
    assert_near(level_at(&shaped, 1.75, 440), 0.125 * exp2(-1.75), 0.001);
    FR_ARRAY_FREE(&slide);
    FR_ARRAY_FREE(&bent);
    FR_ARRAY_FREE(&shaped);
}

TEST(a_bad_tone_names_its_fault)
{
    static const char *const steps[] = {"H4", "C", "C44", "C4:", "C4:0", "C4+", "-4", "C4E4", ".4"};
    FError error;
    for (size_t i = 0; i < FR_COUNT(steps); i++) {
        char notes[32], quoted[32];
        snprintf(notes, sizeof notes, "A4 %s", steps[i]);
        snprintf(quoted, sizeof quoted, "\"%s\"", steps[i]);
        assert_null(frost_sound_from_tone(&(FTone){.notes = notes}, &error));
        assert_contains(error.message, quoted);
    }
    assert_null(frost_sound_from_tone(&(FTone){.decay = NAN}, &error));
    assert_contains(error.message, "decay");
    assert_null(frost_sound_from_tone(&(FTone){.notes = "C4:99999"}, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_have_the_harmonics_of_their_fourier_series),
        cmocka_unit_test(noise_has_no_pitch_and_a_high_square_folds_little_back),
        cmocka_unit_test(notes_rests_and_chords_take_their_turns),
        cmocka_unit_test(slide_vibrato_and_envelope_shape_a_note),
        cmocka_unit_test(a_bad_tone_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
