/* WAV files as careless writers leave them, built by hand. */
#include "audio/listen.h"

#include "base/file.h"

#include <endian.h>

#define PUT(file, literal) REQUIRE(fr_bytes_append(file, literal, sizeof(literal) - 1))

#define RIFF "RIFF\0\0\0\0WAVE"
#define FORMAT "fmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0" /* 16-bit mono, 8 kHz */
#define THREE_SAMPLES "\0\x40\0\xc0\0\x20"
#define DATA "data\6\0\0\0\0\x40\0\xc0\0\x20" /* the same three */
#define LIST "LIST\4\0\0\0INFO"

enum { TAG_AT = 20, CHANNELS_AT = 22, RATE_AT = 24, BLOCK_AT = 32, BITS_AT = 34, SIZE_AT = 40 };

static void put_word(Bytes *file, uint32_t word)
{
    REQUIRE(fr_bytes_append(file, &(uint32_t){htole32(word)}, sizeof word));
}

static void patch(Bytes *file, size_t offset, uint32_t value, size_t size)
{
    REQUIRE(file->items);
    memcpy(file->items + offset, &(uint32_t){htole32(value)}, size);
}

/* Each of these frees the file. */
static FSound *decode(Bytes *file)
{
    FError error;
    FSound *sound = frost_sound_decode(file->items, file->count, NULL, &error);
    if (!sound)
        FAIL("%s", error.message);
    FR_ARRAY_FREE(file);
    return sound;
}

static void expect_samples(Bytes *file, const float *expected, size_t count)
{
    Samples samples = take_samples(decode(file));
    assert_int_equal(samples.count, count);
    for (size_t i = 0; i < count; i++)
        assert_near(samples.items[i], expected[i], 1e-6);
    FR_ARRAY_FREE(&samples);
}

static void expect_the_three(Bytes *file)
{
    expect_samples(file, (float[]){0.5F, -0.5F, 0.25F}, 3);
}

static void expect_error(Bytes *file, FErrorCode code, const char *cause)
{
    FError error;
    assert_null(frost_sound_decode(file->items, file->count, NULL, &error));
    assert_int_equal(error.code, code);
    assert_contains(error.message, cause);
    FR_ARRAY_FREE(file);
}

TEST(chunks_come_in_any_order)
{
    static const char chunks[][32] = {FORMAT, DATA, LIST, "JUNK\2\0\0\0da", "bext\4\0\0\0data"};
    for (int order = 0; order < 120; order++) {
        Bytes file = {0};
        PUT(&file, RIFF);
        int left[] = {0, 1, 2, 3, 4};
        for (int count = 5, rest = order; count > 0; rest /= count--) {
            const char *chunk = chunks[left[rest % count]];
            REQUIRE(fr_bytes_append(&file, chunk, 8 + (size_t)chunk[4]));
            left[rest % count] = left[count - 1];
        }
        expect_the_three(&file);
    }
}

TEST(an_odd_chunk_may_have_any_pad_byte_or_none)
{
    for (int pad = -1; pad < 256; pad++) {
        Bytes file = {0};
        PUT(&file, RIFF);
        for (int i = 0; i < 2; i++) {
            PUT(&file, "note\3\0\0\0xyz");
            if (pad >= 0)
                REQUIRE(FR_ARRAY_PUSH(&file, (uint8_t)pad));
        }
        PUT(&file, FORMAT DATA);
        expect_the_three(&file);
    }
}

TEST(wrong_and_streaming_sizes_yield_to_the_bytes_present)
{
    static const uint32_t sizes[] = {0, 7, 8, 0x7fffffff, 0x7ffff000, 0xffffffff};
    for (size_t riff = 0; riff < FR_COUNT(sizes); riff++) {
        for (size_t data = 0; data < FR_COUNT(sizes); data++) {
            Bytes file = {0};
            PUT(&file, RIFF FORMAT DATA);
            patch(&file, 4, sizes[riff], 4);
            patch(&file, SIZE_AT, sizes[data], 4);
            expect_the_three(&file);
        }
    }
}

TEST(empty_data_does_not_play_the_metadata_after_it)
{
    Bytes file = {0};
    PUT(&file, RIFF FORMAT "data\0\0\0\0" LIST LIST);
    expect_samples(&file, NULL, 0);
}

TEST(rf64_and_bw64_take_their_size_from_ds64)
{
    for (int i = 0; i < 2; i++) {
        Bytes file = {0};
        REQUIRE(fr_bytes_append(&file, i ? "RF64" : "BW64", 4));
        PUT(&file, "\xff\xff\xff\xffWAVEds64");
        static const uint32_t words[] = {28, 90, 0, 6, 0, 3, 0, 0};
        for (size_t word = 0; word < FR_COUNT(words); word++)
            put_word(&file, words[word]);
        PUT(&file, FORMAT "data\xff\xff\xff\xff" THREE_SAMPLES LIST);
        expect_the_three(&file);
    }
}

TEST(nan_is_silent_and_infinity_is_full_scale)
{
    Bytes file = {0};
    PUT(&file, RIFF FORMAT "data\x10\0\0\0");
    static const uint32_t floats[] = {0x7fc00000, 0x7f800000, 0xff800000, 0x3f000000};
    for (size_t i = 0; i < FR_COUNT(floats); i++)
        put_word(&file, floats[i]);
    patch(&file, TAG_AT, 3, 2);
    patch(&file, BITS_AT, 32, 2);
    expect_samples(&file, (float[]){0, 1, -1, 0.5F}, 4);
}

TEST(the_channel_mask_decides_the_downmix)
{
    Bytes file = {0};
    PUT(&file, RIFF "fmt ");
    /* Three channels: front centre, back left and back right. */
    static const uint32_t words[] = {40,   0x3fffe, 8000, 48000, 0x100006, 0x100016,
                                     0x34, 1,       0,    0,     0};
    for (size_t i = 0; i < FR_COUNT(words); i++)
        put_word(&file, words[i]);
    PUT(&file, "data\x0c\0\0\0\0\x40\0\0\0\0\0\0\0\x40\0\0");
    expect_samples(&file, (float[]){0.25F, 0.25F, 0.25F, 0}, 4);
}

TEST(a_bad_format_names_its_fault)
{
    static const struct {
        size_t offset;
        uint32_t value;
        FErrorCode code;
        const char *cause;
    } cases[] = {
        {TAG_AT, 0x55, FROST_ERROR_UNSUPPORTED, "MP3"},
        {TAG_AT, 0x1234, FROST_ERROR_UNSUPPORTED, "0x1234"},
        {TAG_AT, 3, FROST_ERROR_UNSUPPORTED, "16-bit"},
        {CHANNELS_AT, 0, FROST_ERROR_FORMAT, "channel count of 0"},
        {RATE_AT, 0, FROST_ERROR_FORMAT, "sample rate of 0"},
        {RATE_AT + 2, 0xffff, FROST_ERROR_LIMIT, "768000"},
        {BLOCK_AT, 0, FROST_ERROR_FORMAT, "block size of 0"},
        {12, 'x' | 'x' << 8, FROST_ERROR_FORMAT, "no whole fmt chunk"},
        {36, 'x' | 'x' << 8, FROST_ERROR_FORMAT, "no data chunk"},
    };
    for (size_t i = 0; i < FR_COUNT(cases); i++) {
        Bytes file = {0};
        PUT(&file, RIFF FORMAT DATA);
        patch(&file, cases[i].offset, cases[i].value, 2);
        expect_error(&file, cases[i].code, cases[i].cause);
    }
    expect_error(&(Bytes){0}, FROST_ERROR_UNSUPPORTED, "is empty");
}

TEST(an_implausible_fact_count_is_ignored)
{
    static const uint32_t facts[][2] = {{14, 14}, {18, 18}, {0, 18}, {3, 18}, {0xffffffff, 18}};
    for (size_t i = 0; i < FR_COUNT(facts); i++) {
        Bytes file = {0};
        PUT(&file, RIFF FORMAT "data\x10\0\0\0\0\0\0\0wxyz\0\0\0\0wxyzfact\4\0\0\0");
        put_word(&file, facts[i][0]);
        patch(&file, TAG_AT, 0x11, 2);
        patch(&file, BLOCK_AT, 8 | 4 << 16, 4); /* two blocks of 9 frames */
        FSound *sound = decode(&file);
        assert_int_equal(frost_sound_info(sound).frames, facts[i][1]);
        frost_sound_release(sound);
    }
}

TEST(loop_points_come_from_smpl_and_stay_inside_the_sound)
{
    static const uint32_t loops[][4] = {{1, 1, 1, 2}, {1, 99, 1, 3}, {2, 0, 0, 0}, {50, 60, 0, 0}};
    for (size_t i = 0; i < FR_COUNT(loops); i++) {
        Bytes file = {0};
        PUT(&file, RIFF FORMAT DATA "smpl\x3c\0\0\0");
        uint32_t words[15] = {[7] = 1, [11] = loops[i][0], [12] = loops[i][1]};
        for (size_t word = 0; word < FR_COUNT(words); word++)
            put_word(&file, words[word]);
        FSound *sound = decode(&file);
        assert_int_equal(frost_sound_info(sound).loop_start, loops[i][2]);
        assert_int_equal(frost_sound_info(sound).loop_end, loops[i][3]);
        frost_sound_release(sound);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_come_in_any_order),
        cmocka_unit_test(an_odd_chunk_may_have_any_pad_byte_or_none),
        cmocka_unit_test(wrong_and_streaming_sizes_yield_to_the_bytes_present),
        cmocka_unit_test(empty_data_does_not_play_the_metadata_after_it),
        cmocka_unit_test(rf64_and_bw64_take_their_size_from_ds64),
        cmocka_unit_test(nan_is_silent_and_infinity_is_full_scale),
        cmocka_unit_test(the_channel_mask_decides_the_downmix),
        cmocka_unit_test(a_bad_format_names_its_fault),
        cmocka_unit_test(an_implausible_fact_count_is_ignored),
        cmocka_unit_test(loop_points_come_from_smpl_and_stay_inside_the_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
