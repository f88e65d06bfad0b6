/* Every encoding against sox, and the public sample files. */
#include "audio/listen.h"

#include "base/file.h"

#include <glob.h>

static Samples load(const char *path)
{
    FError error;
    FSound *sound = frost_sound_load(path, &error);
    if (!sound)
        FAIL("%s", error.message);
    return take_samples(sound);
}

/* sox plays the padding of a last ADPCM block, so there it may give up to a block more. */
static void expect_agreement(const char *path, Samples *reference, size_t padding)
{
    Samples decoded = load(path);
    if (decoded.count > reference->count || decoded.count + padding < reference->count)
        FAIL("%s has %zu samples, and sox finds %zu", path, decoded.count, reference->count);
    reference->count = decoded.count;
    double difference = largest_difference(&decoded, reference);
    if (difference > 3e-7)
        FAIL("%s differs from sox by %g", path, difference);
    FR_ARRAY_FREE(&decoded);
    FR_ARRAY_FREE(reference);
}

TEST(every_encoding_agrees_with_sox)
{
    static const char *const encodings[] = {
        "-b 8",           "-b 16",          "-b 24",      "-b 32",    "-b 24 -t wavpcm",
        "-b 32 -e float", "-b 64 -e float", "-e a-law",   "-e u-law", "-B -b 16",
        "-B -e float",    "-e ima-adpcm",   "-e ms-adpcm"};
    for (size_t i = 0; i < 2 * FR_COUNT(encodings); i++) {
        const char *encoding = encodings[i / 2];
        Path path = sox_make(i % 2 ? "-r 22050 -c 2 -n" : "-r 22050 -c 1 -n", encoding, "made.wav",
                             "synth 3001s sine 100-5000 whitenoise vol 0.99");
        Samples reference = sox_decode(path.text, "");
        expect_agreement(path.text, &reference, strstr(encoding, "adpcm") ? 4096 : 0);
        FSound *sound = frost_sound_load(path.text, NULL);
        assert_int_equal(frost_sound_info(sound).frames, 3001);
        assert_int_equal(frost_sound_info(sound).rate, 22050);
        assert_int_equal(frost_sound_info(sound).channels, 1 + i % 2);
        frost_sound_release(sound);
    }
}

/* The documented downmix of 3, 4 and 5 channels, as sox's effect. */
static const char *remix_for(const char *path)
{
    if (strstr(path, "-3ch-"))
        return "remix -m 1v0.58578644,3v0.41421356 2v0.58578644,3v0.41421356";
    if (strstr(path, "-4ch-"))
        return "remix -m 1v0.58578644,3v0.41421356 2v0.58578644,4v0.41421356";
    return "";
}

TEST(the_sample_files_agree_with_sox)
{
    glob_t files;
    assert_int_equal(glob(sample_path("wav/*/*.wav").text, 0, NULL, &files), 0);
    size_t compared = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        Samples reference = sox_decode(path, remix_for(path));
        /* sox misreads 24 bits in four bytes, and 64-bit integers. The next cases have those. */
        bool misread = strstr(path, "pcmwaveformat-24bit-4byte") || strstr(path, "5S-64bit");
        if (reference.count > 0 && !misread) {
            expect_agreement(path, &reference, strstr(path, "adpcm") ? 2048 : 0);
            compared++;
            continue;
        }
        Samples decoded = load(path);
        assert_true(decoded.count > 0);
        FR_ARRAY_FREE(&decoded);
        FR_ARRAY_FREE(&reference);
    }
    print_message("%zu of %zu files compared\n", compared, files.gl_pathc);
    assert_true(compared >= 40);
    globfree(&files);
}

TEST(files_that_sox_cannot_read_equal_their_twins)
{
    static const char *const twins[][2] = {
        {"wav/scipy/test-44100Hz-be-1ch-4bytes.wav", "wav/scipy/test-44100Hz-le-1ch-4bytes.wav"},
        {"wav/scipy/test-8000Hz-le-3ch-5S-36bit.wav", "wav/scipy/test-8000Hz-le-3ch-5S-24bit.wav"},
        {"wav/scipy/test-8000Hz-le-3ch-5S-64bit.wav", "wav/scipy/test-8000Hz-le-3ch-5S-24bit.wav"},
        {"wav/scipy/test-8000Hz-le-3ch-5S-45bit.wav", "wav/scipy/test-8000Hz-le-3ch-5S-24bit.wav"},
        {"wav/scipy/test-8000Hz-le-3ch-5S-53bit.wav", "wav/scipy/test-8000Hz-le-3ch-5S-24bit.wav"},
    };
    for (size_t i = 0; i < FR_COUNT(twins); i++) {
        Samples a = load(sample_path(twins[i][0]).text), b = load(sample_path(twins[i][1]).text);
        assert_near(largest_difference(&a, &b), 0, 1e-6);
        FR_ARRAY_FREE(&a);
        FR_ARRAY_FREE(&b);
    }
}

TEST(unusual_widths_give_the_values_in_their_bytes)
{
    const double front = 1 / (1 + M_SQRT1_2), back = 1 - front;
    const struct {
        const char *name;
        size_t count, index;
        double value;
    } cases[] = {
        {"wav/hound/pcmwaveformat-24bit-4byte-48kHz-stereo.wav", 4, 0, -96 / 0x1p23},
        {"wav/hound/pcmwaveformat-24bit-4byte-48kHz-stereo.wav", 4, 2, 0x7fffff / 0x1p23},
        {"wav/scipy/test-1234Hz-le-1ch-10S-20bit-extra.wav", 10, 1, -0x7ffff0 / 0x1p23},
        {"wav/scipy/test-8000Hz-le-4ch-9S-12bit.wav", 18, 3, 0x7ff0 / 0x1p15 * front},
        {"wav/scipy/test-8000Hz-le-4ch-9S-12bit.wav", 18, 4, 0x7ff0 / 0x1p15 * front - back},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        Samples samples = load(sample_path(cases[i].name).text);
        assert_int_equal(samples.count, cases[i].count);
        assert_near(samples.items[cases[i].index], cases[i].value, 1e-7);
        FR_ARRAY_FREE(&samples);
    }
}

TEST(each_speaker_of_a_surround_file_goes_to_its_side)
{
    /* 5.1, and 7.1 with its side pair. C is both sides. */
    static const char *const layouts[] = {"LRCCLR", "LRCCLRLR"};
    for (size_t i = 0; i < FR_COUNT(layouts); i++) {
        for (size_t channel = 0; layouts[i][channel]; channel++) {
            char effects[64] = "synth 0.01 sine 1000 remix 0 0 0 0 0 0 0 0";
            effects[26 + 2 * strlen(layouts[i])] = 0;
            effects[27 + 2 * channel] = '1';
            Samples stereo = load(sox_make("-r 48000 -n", "-b 16", "many.wav", effects).text);
            float left = stereo.items[2 * 12], right = stereo.items[2 * 12 + 1]; /* at the crest */
            char side = layouts[i][channel];
            assert_true(side == 'R' ? left == 0 : left > 0.1);
            assert_true(side == 'L' ? right == 0 : right > 0.1);
            assert_true(side != 'C' || left == right);
            FR_ARRAY_FREE(&stereo);
        }
    }
}

TEST(other_formats_are_named)
{
    static const char *const cases[][3] = {
        {"", "a.mp3", "is an MP3 file, not a WAV file; the frost-codecs add-on reads it"},
        {"", "a.ogg", "an Ogg file"},
        {"", "a.flac", "a FLAC file"},
        {"", "a.aiff", "an AIFF file"},
        {"-e gsm", "a.wav", "GSM 6.10"},
        {"-c 9", "b.wav", "9 channels"},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        Path path = sox_make("-r 8000 -n", cases[i][0], cases[i][1], "synth 0.1 sine 440");
        FError error;
        assert_null(frost_sound_load(path.text, &error));
        assert_contains(error.message, cases[i][2]);
        assert_contains(error.message, path.text);
    }
    FError error;
    assert_null(frost_sound_load(scratch_path("absent.wav").text, &error));
    assert_int_equal(error.code, FROST_ERROR_NOT_FOUND);
    assert_null(frost_sound_load(scratch_path("").text, &error));
    assert_contains(error.message, "directory");
}

static Bytes small_file(const char *encoding)
{
    Bytes bytes = {0};
    Path path = sox_make("-r 8000 -c 2 -n", encoding, "small.wav", "synth 600s sine 300 sine 900");
    REQUIRE(fr_file_read(path.text, 1 << 20, &bytes, NULL));
    return bytes;
}

static const char *const small_encodings[] = {"-b 24", "-e ima-adpcm", "-e ms-adpcm", "-e u-law"};

TEST(a_file_cut_at_any_byte_keeps_its_whole_frames)
{
    for (size_t i = 0; i < FR_COUNT(small_encodings); i++) {
        Bytes file = small_file(small_encodings[i]);
        Samples whole = take_samples(frost_sound_decode(file.items, file.count, NULL, NULL));
        const uint8_t *data = memmem(file.items, file.count, "data", 4);
        size_t lengths = 0, before = 0;
        for (size_t size = 0; size <= file.count; size++) {
            FSound *sound = frost_sound_decode(file.items, size, NULL, NULL);
            assert_int_equal(sound != NULL, size >= (size_t)(data - file.items) + 8);
            if (!sound)
                continue;
            Samples part = take_samples(sound);
            assert_in_range(part.count, before, whole.count);
            assert_memory_equal(part.items, whole.items, part.count * sizeof(float));
            lengths += part.count > before;
            before = part.count;
            FR_ARRAY_FREE(&part);
        }
        assert_true(lengths >= 600 / 8); /* a short ADPCM block is not thrown away */
        FR_ARRAY_FREE(&whole);
        FR_ARRAY_FREE(&file);
    }
}

TEST(damaged_headers_give_an_error_or_a_sound_no_larger_than_the_file_allows)
{
    FRandom random = {7};
    for (size_t i = 0; i < FR_COUNT(small_encodings); i++) {
        Bytes file = small_file(small_encodings[i]);
        uint8_t header[112];
        memcpy(header, file.items, sizeof header);
        for (int trial = 0; trial < 3000; trial++) {
            memcpy(file.items, header, sizeof header);
            for (int hits = frost_random_int(&random, 1, 4); hits > 0; hits--) {
                int values[] = {0, 0xff, 0x7f, 0x80, frost_random_int(&random, 0, 255)};
                memset(file.items + frost_random_int(&random, 4, sizeof header - 4),
                       values[frost_random_int(&random, 0, 4)], frost_random_int(&random, 1, 4));
            }
            FError error = {0};
            FSound *sound = frost_sound_decode(file.items, file.count, NULL, &error);
            assert_true(sound ? frost_sound_info(sound).frames <= 2 * file.count
                              : error.message[0]);
            frost_sound_release(sound);
        }
        FR_ARRAY_FREE(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_agrees_with_sox),
        cmocka_unit_test(the_sample_files_agree_with_sox),
        cmocka_unit_test(files_that_sox_cannot_read_equal_their_twins),
        cmocka_unit_test(unusual_widths_give_the_values_in_their_bytes),
        cmocka_unit_test(each_speaker_of_a_surround_file_goes_to_its_side),
        cmocka_unit_test(other_formats_are_named),
        cmocka_unit_test(a_file_cut_at_any_byte_keeps_its_whole_frames),
        cmocka_unit_test(damaged_headers_give_an_error_or_a_sound_no_larger_than_the_file_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
