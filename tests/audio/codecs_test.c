/* The frost-codecs add-on. */
#include "audio/listen.h"
#include "base/file.h"

#include <frost/codecs.h>

static FSound *open_with_codecs(const char *path, bool stream)
{
    FError error;
    FSound *sound =
        frost_sound_open(path, &(FSoundDesc){.stream = stream, .decoders = frost_codecs()}, &error);
    if (!sound)
        FAIL("%s", error.message);
    return sound;
}

static Path make_music(const char *name)
{
    return sox_make("-r 44100 -c 2 -n", "", name, "synth 1 sine 440 sine 1000 vol 0.5");
}

static const char *const names[] = {"music.flac", "music.ogg", "music.mp3"};

TEST(flac_and_vorbis_agree_with_sox)
{
    for (size_t i = 0; i < 2; i++) {
        Path path = make_music(names[i]);
        Samples decoded = take_samples(open_with_codecs(path.text, false));
        Samples reference = sox_decode(path.text, "");
        assert_near(largest_difference(&decoded, &reference), 0, i ? 1.0 / 32768 : 1e-7);
        FR_ARRAY_FREE(&decoded);
        FR_ARRAY_FREE(&reference);
    }
}

TEST(each_format_streams_seeks_and_loops_as_it_plays_from_memory)
{
    for (size_t i = 0; i < FR_COUNT(names); i++) {
        Path path = make_music(names[i]);
        FSound *whole = open_with_codecs(path.text, false),
               *stream = open_with_codecs(path.text, true);
        assert_near(frost_sound_duration(whole), 1, 0.06);
        assert_int_equal(frost_sound_info(stream).frames, frost_sound_info(whole).frames);
        FPlayDesc desc = {.loop = true, .start = 0.6};
        Samples expected = render(whole, &desc, 0.8, 0.1), heard = render(stream, &desc, 0.8, 0.1);
        assert_near(fit_sine(&heard, 2400, 9600, 440).amplitude, 0.5, 0.03);
        assert_near(largest_difference(&heard, &expected), 0, 1e-3);
        FR_ARRAY_FREE(&heard);
        FR_ARRAY_FREE(&expected);
        frost_sound_release(whole);
        frost_sound_release(stream);
    }
}

TEST(a_cut_file_keeps_what_it_has)
{
    for (size_t i = 0; i < FR_COUNT(names); i++) {
        Bytes file = {0};
        Path path = sox_make("-r 44100 -n", "", names[i], "synth 3 whitenoise vol 0.5");
        REQUIRE(fr_file_read(path.text, 1 << 24, &file, NULL));
        path = write_scratch("cut", file.items, file.count * 2 / 3);
        FSound *whole = open_with_codecs(path.text, false),
               *stream = open_with_codecs(path.text, true);
        assert_near(frost_sound_duration(whole), 1.8, 0.6);
        assert_int_equal(frost_sound_info(stream).frames, frost_sound_info(whole).frames);
        frost_sound_release(whole);
        frost_sound_release(stream);
        FR_ARRAY_FREE(&file);
    }
}

TEST(the_centre_of_a_surround_ogg_goes_to_both_sides)
{
    Path path = sox_make("-r 48000 -n", "", "five.ogg", "synth 0.2 sine 1000 remix 0 1 0 0 0 0");
    Samples stereo = take_samples(open_with_codecs(path.text, false));
    assert_true(stereo.items[2 * 4812] > 0.1);
    assert_near(stereo.items[2 * 4812], stereo.items[2 * 4812 + 1], 0.01);
    FR_ARRAY_FREE(&stereo);
}

TEST(registering_lets_a_mixer_play_music_and_junk_is_still_refused)
{
    FMixer *mixer = frost_mixer_create(&(FMixerDesc){.output = FROST_OUTPUT_NONE}, NULL);
    assert_true(frost_codecs_register(mixer));
    assert_non_null(frost_mixer_play_music(mixer, make_music(names[1]).text, 0, NULL).mixer);
    FError error;
    Path junk = write_scratch("junk.ogg", "some text that is no sound at all", 33);
    assert_null(frost_mixer_play_music(mixer, junk.text, 0, &error).mixer);
    assert_contains(error.message, "junk.ogg");
    frost_mixer_destroy(mixer);
}

TEST(the_core_does_not_link_libsndfile)
{
    Outcome needed =
        run_shell("objdump -p '%s' | grep NEEDED", build_path(".libs/libfrost.so").text);
    assert_contains(needed.output, "libc.so");
    assert_null(strstr(needed.output, "sndfile"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flac_and_vorbis_agree_with_sox),
        cmocka_unit_test(each_format_streams_seeks_and_loops_as_it_plays_from_memory),
        cmocka_unit_test(a_cut_file_keeps_what_it_has),
        cmocka_unit_test(the_centre_of_a_surround_ogg_goes_to_both_sides),
        cmocka_unit_test(registering_lets_a_mixer_play_music_and_junk_is_still_refused),
        cmocka_unit_test(the_core_does_not_link_libsndfile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
