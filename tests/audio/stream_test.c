/* Streams and plug-in decoders. */
#include "audio/listen.h"
#include "base/file.h"
#include "support/allocations.h"

#include <unistd.h>

static const FSoundDesc streamed = {.stream = true};

static Samples perform(FSound *sound)
{
    REQUIRE(sound);
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FVoice voice = frost_mixer_play(mixer, sound, &(FPlayDesc){.loop = true, .loop_start = 0.3});
    frost_mixer_play(mixer, sound, &(FPlayDesc){.start = 1.5, .pitch = 0.8});
    frost_sound_release(sound);
    run_for(mixer, 0.5);
    frost_voice_seek(voice, 1.234);
    run_for(mixer, 0.5);
    frost_voice_set_pitch(voice, 16);
    run_for(mixer, 0.3);
    assert_true(frost_mixer_check(mixer, NULL));
    frost_mixer_destroy(mixer);
    return heard;
}

TEST(a_stream_sounds_exactly_like_the_sound_in_memory)
{
    static const char *const encodings[] = {"-b 16 -c 2", "-e ms-adpcm -c 1", "-b 24 -c 6"};
    for (size_t i = 0; i < FR_COUNT(encodings); i++) {
        Path path = sox_make("-r 44100 -c 2 -n", encodings[i], "music.wav",
                             "synth 2 sine 100-900 pinknoise vol 0.4");
        Bytes file = {0};
        REQUIRE(fr_file_read(path.text, 1 << 24, &file, NULL));
        FSound *sounds[] = {frost_sound_open(path.text, &streamed, NULL),
                            frost_sound_decode(file.items, file.count, &streamed, NULL)};
        Samples expected = perform(frost_sound_load(path.text, NULL));
        FR_ARRAY_FREE(&file);
        unlink(path.text);
        for (size_t k = 0; k < FR_COUNT(sounds); k++) {
            Samples heard = perform(sounds[k]);
            assert_near(largest_difference(&heard, &expected), 0, 0);
            FR_ARRAY_FREE(&heard);
        }
        FR_ARRAY_FREE(&expected);
    }
}

TEST(hours_of_music_stream_without_allocating_but_do_not_load)
{
    Path path = scratch_path("long.wav");
    FMixerDesc desc = {.output = FROST_OUTPUT_FILE, .path = path.text};
    frost_mixer_destroy(frost_mixer_create(&desc, NULL));
    assert_int_equal(truncate(path.text, 44 + (off_t)7 * 3600 * 48000 * 4), 0); /* past 4 GiB */
    FError error;
    assert_null(frost_sound_load(path.text, &error));
    assert_contains(error.message, "stream it");

    desc.path = "/dev/null";
    FMixer *mixer = frost_mixer_create(&desc, NULL);
    FVoice voice = frost_mixer_play_music(mixer, path.text, 0, NULL);
    frost_voice_seek(voice, 7 * 3600 - 4);
    run_for(mixer, 0.1);
    long allocations = allocation_count();
    run_for(mixer, 4.9);
    assert_int_equal(allocation_count(), allocations);
    assert_near(frost_voice_position(voice), 1, 1e-6);
    assert_true(frost_mixer_check(mixer, NULL));
    frost_mixer_destroy(mixer);
}

TEST(a_file_that_shrinks_while_it_plays_is_reported_and_ends_on_time)
{
    Path path = sox_make("-r 48000 -n", "-b 16", "cut.wav", "synth 1 sine 440");
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard);
    FSound *sound = frost_sound_open(path.text, &streamed, NULL);
    FVoice voice = frost_mixer_play(mixer, sound, NULL);
    run_for(mixer, 0.1);
    assert_int_equal(truncate(path.text, 48000), 0);
    run_for(mixer, 0.8);
    FError error;
    assert_false(frost_mixer_check(mixer, &error));
    assert_contains(error.message, "cut.wav cannot be read past 0.5 seconds");
    assert_true(frost_voice_is_alive(voice));
    run_for(mixer, 0.1);
    assert_false(frost_voice_is_alive(voice));
    frost_mixer_destroy(mixer);
    frost_sound_release(sound);
    FR_ARRAY_FREE(&heard);
}

/* A format of this test's own: "BYTE", the length that it claims, then a byte for each sample. */
typedef struct {
    const FSoundInput *input;
    uint64_t frame;
} ByteReader;

static void *open_bytes(const FSoundInput *input, FSoundInfo *info, FError *error)
{
    uint8_t header[5] = {0};
    frost_sound_input_read(input, 0, header, sizeof header);
    if (memcmp(header, "BYTE", 4) != 0) {
        frost_error_set(error, FROST_ERROR_UNSUPPORTED, "not bytes");
        return NULL;
    }
    ByteReader *reader = calloc(1, sizeof *reader);
    REQUIRE(reader);
    reader->input = input;
    *info = (FSoundInfo){.rate = 48000, .channels = 1, .frames = header[4] * 1000U};
    return reader;
}

static size_t read_bytes(void *state, float *samples, size_t frames)
{
    ByteReader *reader = state;
    uint8_t byte;
    if (frames == 0 || !frost_sound_input_read(reader->input, 5 + reader->frame++, &byte, 1))
        return 0;
    *samples = (float)byte / 256;
    return 1;
}

static bool seek_bytes(void *state, uint64_t frame)
{
    ((ByteReader *)state)->frame = frame;
    return true;
}

static const FDecoder byte_decoder = {open_bytes, read_bytes, seek_bytes, free};

TEST(a_plug_in_may_not_know_its_length_or_be_wrong_about_it)
{
    static uint8_t file[5 + 20000] = "BYTE";
    static const uint8_t claims[] = {0, 1, 20, 21, 200};
    for (size_t i = 0; i < 2 * FR_COUNT(claims); i++) {
        file[4] = claims[i / 2];
        FSoundDesc desc = {.stream = i % 2, .decoders = (const FDecoder *[]){&byte_decoder, NULL}};
        FSound *sound = frost_sound_decode(file, sizeof file, &desc, NULL);
        assert_int_equal(frost_sound_info(sound).frames, 20000);
        frost_sound_release(sound);
    }
}

TEST(music_cross_fades_and_uses_only_its_own_mixers_decoders)
{
    Path high = write_scratch("high", "BYTE\0\x80\x80", 7),
         low = write_scratch("low", "BYTE\0@", 6);
    Samples heard = {0};
    FMixer *mixer = listening_mixer(&heard), *other = listening_mixer(&heard);
    assert_true(frost_mixer_add_decoder(mixer, &byte_decoder));
    FError error;
    assert_false(frost_voice_is_alive(frost_mixer_play_music(other, high.text, 0, &error)));
    assert_contains(error.message, "not a WAV file");

    FVoice first = frost_mixer_play_music(mixer, high.text, 0, NULL);
    frost_mixer_play_music(mixer, scratch_path("absent").text, 0, NULL);
    run_for(mixer, 0.1);
    frost_mixer_play_music(mixer, low.text, 0.2, NULL);
    run_for(mixer, 0.3);
    assert_false(frost_voice_is_alive(first));
    REQUIRE(heard.items);
    assert_near(heard.items[2 * 4000], 0.5, 0);
    assert_near(heard.items[2 * 9600], 0.375, 0.005);
    assert_near(heard.items[2 * 19000], 0.25, 0);
    frost_mixer_destroy(mixer);
    frost_mixer_destroy(other);
    FR_ARRAY_FREE(&heard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stream_sounds_exactly_like_the_sound_in_memory),
        cmocka_unit_test(hours_of_music_stream_without_allocating_but_do_not_load),
        cmocka_unit_test(a_file_that_shrinks_while_it_plays_is_reported_and_ends_on_time),
        cmocka_unit_test(a_plug_in_may_not_know_its_length_or_be_wrong_about_it),
        cmocka_unit_test(music_cross_fades_and_uses_only_its_own_mixers_decoders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
