/* A file past each format's limit is refused by a process that has only 256 MB. */
#include "support/scratch.h"
#include "support/test.h"

#include "../../demos/life/rle.h"
#include "../../demos/tanks/rules/stage.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A sanitizer's shadow memory fits under no cap. Only clang has __has_feature. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAPPED false
#elif defined(__has_feature)
#define CAPPED !(__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define CAPPED true
#endif

#define MAP "<map width='1' height='1' tilewidth='1' tileheight='1'>"
#define ATLAS "<TextureAtlas imagePath='dot.png'>"
#define FRAME "<sprite n='' x='0' y='0' w='1' h='1'"

enum { MIB = 1 << 20 };

typedef enum { SETTINGS, TMX, SHEET, RLE, RECORDING, STAGE, SVG, WAV } Format;

typedef struct {
    Format format;
    const char *head, *repeated;
    long times;
    off_t size; /* if given, zeros fill the file up to it */
} Excess;

static bool load(Format format, const char *path, FError *error)
{
    Stage stage;
    switch (format) {
    case SETTINGS:
        return frost_prefs_open(&(FPrefsDesc){.path = path, .read_only = true}, error);
    case TMX:
        return frost_tilemap_load(path, error);
    case SHEET:
        return frost_sheet_load(path, error);
    case RLE:
        return rle_load(path, error);
    case RECORDING:
        return frost_game_create(&(FGameDesc){.replay = path, .headless = true}, error);
    case STAGE:
        return stage_load(&stage, path, error);
    case SVG:
        return frost_path_from_svg(frost_file_read(path, SIZE_MAX / 2, NULL, NULL), error);
    default:
        return frost_sound_load(path, error);
    }
}

static FErrorCode refusal(Format format, const char *path)
{
    pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        FError error = {0};
        const rlim_t cap = (rlim_t)256 * MIB;
        if ((CAPPED && setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) != 0) ||
            load(format, path, &error))
            _exit(0);
        fprintf(stderr, "%.2f s of CPU: %s\n", (double)clock() / CLOCKS_PER_SEC, error.message);
        _exit((int)error.code);
    }
    int status;
    REQUIRE(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (FErrorCode)WEXITSTATUS(status);
}

static FErrorCode refusal_of(Excess excess)
{
    FImage *dot = frost_image_create(1, 1, NULL);
    REQUIRE(frost_image_save(dot, scratch_path("dot.png").text, NULL));
    frost_image_release(dot);
    Path path = scratch_path("excess");
    FILE *file = fopen(path.text, "w");
    REQUIRE(file);
    fputs(excess.head, file);
    for (long i = 0; i < excess.times; i++)
        fputs(excess.repeated, file);
    REQUIRE(fclose(file) == 0 && (!excess.size || truncate(path.text, excess.size) == 0));
    return refusal(excess.format, path.text);
}

TEST(a_file_that_is_too_long_or_deep_or_declares_too_much_is_refused)
{
    static const Excess cases[] = {
        {SETTINGS, "<map>", .size = FROST_PREFS_MAX_BYTES + 1},
        {SETTINGS, "<map>", "<a>", FROST_PREFS_MAX_DEPTH},
        {TMX, MAP, .size = 512 * MIB + 1},
        {TMX, MAP, "<group>", 128},
        {TMX,
         MAP "<layer width='16385' height='16384'><data encoding='csv'>0</data></layer></map>"},
        {TMX, MAP "<layer x='16777216'><data encoding='csv'>0</data></layer></map>"},
        {TMX, MAP "<tileset firstgid='1048577' tilewidth='1' tileheight='1'>"
                  "<image source='dot.png'/></tileset></map>"},
        {SHEET, ATLAS, .size = 256 * MIB + 1},
        {SHEET, ATLAS, "<a>", 16},
        {SHEET, ATLAS FRAME " oW='2'/>" FRAME " oW='16384' oH='16384'/>"},
        {RLE, "o", .size = RLE_MAX_BYTES + 1},
        {RLE, "67108865o!"},
        {RLE, "1000000000000001bo!"},
        {RECORDING, "FROSTREC\1", .size = 1024 * MIB + 1},
        {STAGE, "<map>", .size = MIB + 1},
        {SVG, "M0 0", "h1v1h1v1h1v1h1v1", FROST_MAX_SVG_BYTES / 16},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        if (refusal_of(cases[i]) != FROST_ERROR_LIMIT)
            FAIL("case %zu is not refused as past a limit", i);
}

TEST(a_sound_of_too_many_frames_or_chunks_is_refused)
{
    static const char header[] =
        "RIFF\377\377\377\177WAVEfmt \20\0\0\0\1\0\1\0\100\37\0\0\100\37\0\0"
        "\1\0\10\0data\1\0\0\20";
    enum { HEADER = sizeof header - 1, CHUNK = 8, CHUNKS = 10001, FIRST_CHUNK = 12 };
    Path path = write_scratch("long.wav", header, HEADER);
    REQUIRE(truncate(path.text, HEADER + FROST_SOUND_MAX_FRAMES + 1) == 0);
    assert_int_equal(refusal(WAV, path.text), FROST_ERROR_LIMIT);

    static char many[FIRST_CHUNK + CHUNKS * CHUNK];
    memcpy(many, header, FIRST_CHUNK);
    for (size_t i = 0; i < CHUNKS; i++)
        memcpy(many + FIRST_CHUNK + i * CHUNK, "JUNK", sizeof "JUNK");
    assert_int_equal(refusal(WAV, write_scratch("many.wav", many, sizeof many).text),
                     FROST_ERROR_LIMIT);
}

/* These limits are counted while loading, and what is below them may already fill the cap. */
TEST(a_file_of_too_many_things_is_refused)
{
    static const Excess cases[] = {
        {TMX, MAP, "<a/>", 4L * MIB},
        {SHEET, ATLAS, FRAME "/>", FROST_SHEET_MAX_FRAMES + 1},
        {SHEET, ATLAS FRAME " oW='16384' oH='16384'/>" FRAME " oW='2'/>"},
        {RLE, "", "40000000o64$", 2},
    };
    if (!CAPPED)
        skip();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FErrorCode code = refusal_of(cases[i]);
        if (code != FROST_ERROR_LIMIT && code != FROST_ERROR_MEMORY)
            FAIL("case %zu is not refused for its size", i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_too_long_or_deep_or_declares_too_much_is_refused),
        cmocka_unit_test(a_sound_of_too_many_frames_or_chunks_is_refused),
        cmocka_unit_test(a_file_of_too_many_things_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
