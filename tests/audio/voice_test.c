/* What a game sees of its voices. */
#include "audio/listen.h"
#include "support/allocations.h"

static FMixer *silent_mixer(int voices)
{
    FMixer *mixer =
        frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_NONE, .voices = voices}, NULL);
    REQUIRE(mixer);
    return mixer;
}

static void count_end(FVoice voice, void *user)
{
    assert_false(frost_voice_is_alive(voice));
    ++*(int *)user;
}

TEST(a_voice_ends_on_the_tick_that_its_length_and_pitch_give)
{
    static const int rates[] = {8000, 11025, 44100, 48000, 192000};
    static const double pitches[] = {1, 2, 0.5, 3};
    FMixer *mixer = silent_mixer(0);
    for (size_t i = 0; i < FR_COUNT(rates) * FR_COUNT(pitches); i++) {
        int rate = rates[i % FR_COUNT(rates)], ends = 0, ticks = 0;
        double pitch = pitches[i / FR_COUNT(rates)];
        FSound *sound = constant_sound(rate, 0, (size_t)rate);
        frost_mixer_play(mixer, sound,
                         &(FPlayDesc){.pitch = pitch, .on_end = count_end, .user = &ends});
        frost_sound_release(sound);
        assert_near(frost_mixer_next_end(mixer), 1 / pitch, 1e-9);
        for (; frost_mixer_voice_count(mixer) > 0; ticks++)
            frost_mixer_update(mixer, 1.0 / 60);
        assert_near(ticks, 60 / pitch, 0);
        assert_int_equal(ends, 1);
        assert_true(isinf(frost_mixer_next_end(mixer)));
    }
    frost_mixer_destroy(mixer);
}

TEST(a_loop_keeps_time_for_days)
{
    FMixer *mixer = silent_mixer(0);
    FSound *sound = constant_sound(48000, 0, 7 * 48000);
    FVoice voice = frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true});
    for (int hour = 0; hour < 100; hour++)
        frost_mixer_update(mixer, 3600);
    assert_near(frost_voice_position(voice), 360000 % 7, 1e-9);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
}

TEST(pauses_seeks_and_fades_follow_the_updates)
{
    FMixer *mixer = silent_mixer(0);
    FSound *sound = constant_sound(8000, 0, 80000);
    int ends = 0;
    FPlayDesc desc = {.start = 1, .on_end = count_end, .user = &ends};
    FVoice voice = frost_mixer_play(mixer, sound, &desc);
    frost_voice_fade(voice, 0.5, 2);
    run_for(mixer, 1);
    frost_voice_set_paused(voice, true);
    frost_mixer_set_paused(mixer, FROST_GROUP_MASTER, true);
    run_for(mixer, 1);
    frost_voice_set_paused(voice, false);
    run_for(mixer, 1);
    assert_near(frost_voice_position(voice), 2, 1e-6);
    assert_near(frost_voice_volume(voice), 0.75, 1e-9);
    frost_mixer_set_paused(mixer, FROST_GROUP_MASTER, false);

    frost_voice_fade_out(voice, 0.5);
    frost_voice_set_volume(voice, 1);
    run_for(mixer, 1);
    frost_voice_seek(voice, 99);
    assert_int_equal(ends, 0);
    frost_mixer_update(mixer, 0);
    assert_int_equal(ends, 1);

    voice = frost_mixer_play(mixer, sound, &desc);
    frost_voice_fade_out(voice, 0.5);
    frost_voice_stop(frost_mixer_play(mixer, sound, &desc));
    frost_mixer_update(mixer, 0.49);
    assert_int_equal(frost_mixer_voice_count(mixer), 1);
    frost_mixer_update(mixer, 0.01);
    assert_int_equal(frost_mixer_voice_count(mixer), 0);
    assert_int_equal(ends, 1);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
}

TEST(a_stale_handle_does_not_touch_the_slots_next_voice)
{
    FMixer *mixer = silent_mixer(1);
    FVoice stale = frost_mixer_play_tone(mixer, NULL, NULL);
    FVoice fresh = frost_mixer_play_tone(mixer, NULL, NULL);
    assert_int_equal(stale.slot, fresh.slot);
    assert_false(frost_voice_equal(stale, fresh));
    FVoice dead[] = {
        stale, {0}, frost_mixer_play(mixer, NULL, NULL), frost_mixer_play_tone(NULL, NULL, NULL)};
    for (size_t i = 0; i < FR_COUNT(dead); i++) {
        frost_voice_set_volume(dead[i], 0.1);
        frost_voice_set_pitch(dead[i], 2);
        frost_voice_set_pan(dead[i], 1);
        frost_voice_seek(dead[i], 0.1);
        frost_voice_set_paused(dead[i], true);
        frost_voice_fade_out(dead[i], 1);
        frost_voice_stop(dead[i]);
        assert_near(frost_voice_volume(dead[i]) + frost_voice_pitch(dead[i]), 0, 0);
    }
    assert_near(frost_voice_volume(fresh) * frost_voice_pitch(fresh), 1, 0);
    assert_near(frost_voice_position(fresh) + frost_voice_pan(fresh), 0, 0);
    assert_false(frost_voice_is_paused(fresh));
    frost_mixer_destroy(mixer);
}

typedef struct {
    FSound *sound;
    int ends;
} Encore;

static void stop_all_and_play_again(FVoice voice, void *user)
{
    Encore *encore = user;
    encore->ends++;
    frost_mixer_stop(voice.mixer, FROST_GROUP_MASTER, 0);
    for (int i = 0; i < 3; i++)
        frost_mixer_play(voice.mixer, encore->sound,
                         &(FPlayDesc){.on_end = stop_all_and_play_again, .user = encore});
}

TEST(an_end_callback_may_stop_and_start_voices)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    Encore encore = {.sound = constant_sound(48000, 0, 0)};
    stop_all_and_play_again((FVoice){mixer}, &encore);
    run_for(mixer, 1);
    assert_int_equal(encore.ends, 1 + 60);
    frost_mixer_destroy(mixer);
    frost_sound_release(encore.sound);
    FR_ARRAY_FREE(&heard);
}

TEST(wild_numbers_are_clamped)
{
    static const double wild[] = {NAN, INFINITY, -INFINITY, -1, 1e300, 1e-300};
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *sound = sine_sound(FROST_SOUND_MAX_RATE, 440, 1, 30000);
    for (size_t i = 0; i < FR_COUNT(wild); i++) {
        double x = wild[i];
        FVoice voice =
            frost_mixer_play(mixer, sound, &(FPlayDesc){x, x, x, x, x, true, false, x, x});
        run_for(mixer, 0.02);
        frost_voice_fade(voice, x, x);
        frost_voice_seek(voice, x);
        run_for(mixer, 0.02);
        assert_in_range(frost_voice_pitch(voice) * 16, 1, 256);
        assert_in_range(frost_voice_volume(voice), 0, 16);
        assert_near(frost_voice_pan(voice), 0, 1);
    }
    frost_mixer_update(mixer, NAN);
    frost_mixer_update(mixer, -1);
    assert_int_equal(heard.count, FR_COUNT(wild) * 2 * 1600);
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

TEST(the_last_voice_of_a_flood_is_still_heard)
{
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *silent = constant_sound(48000, 0, 48000), *loud = constant_sound(48000, 0.5F, 48000);
    for (int i = 0; i < 2000; i++)
        frost_mixer_play(mixer, silent, NULL);
    frost_mixer_play(mixer, loud, NULL);
    run_for(mixer, 0.05);
    REQUIRE(heard.items);
    assert_near(heard.items[heard.count - 1], 0.5, 0);
    frost_mixer_destroy(mixer);
    frost_sound_release(silent);
    frost_sound_release(loud);
    FR_ARRAY_FREE(&heard);
}

TEST(each_failed_allocation_is_reported)
{
    Path music = sox_make("-r 44100 -c 2 -n", "-b 16", "music.wav", "synth 0.1 sine 440");
    Path out = scratch_path("out.wav");
    for (long successes = 0, failed = true; failed; successes++) {
        FError error = {0};
        fail_allocation_after(successes);
        FMixer *mixer = frost_mixer_create(
            &(FMixerDesc){.output = FROST_OUTPUT_FILE, .path = out.text}, &error);
        FSound *sound = frost_sound_load(music.text, &error);
        if (mixer) {
            frost_voice_set_pitch(frost_mixer_play(mixer, sound, NULL), 3);
            frost_mixer_play_tone(mixer, NULL, NULL);
            frost_mixer_play_music(mixer, music.text, 0, &error);
            run_for(mixer, 0.05);
            frost_mixer_check(mixer, &error);
        }
        frost_sound_release(sound);
        frost_mixer_destroy(mixer);
        failed = allocation_failed();
        assert_int_equal(error.code, failed ? FROST_ERROR_MEMORY : FROST_OK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voice_ends_on_the_tick_that_its_length_and_pitch_give),
        cmocka_unit_test(a_loop_keeps_time_for_days),
        cmocka_unit_test(pauses_seeks_and_fades_follow_the_updates),
        cmocka_unit_test(a_stale_handle_does_not_touch_the_slots_next_voice),
        cmocka_unit_test(an_end_callback_may_stop_and_start_voices),
        cmocka_unit_test(wild_numbers_are_clamped),
        cmocka_unit_test(the_last_voice_of_a_flood_is_still_heard),
        cmocka_unit_test(each_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
