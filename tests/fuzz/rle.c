/* Life's patterns. What is read must write, and read back the same. */
#include "fuzz/fuzz.h"

#include "../../demos/life/library.h"
#include "../../demos/life/rle.h"

bool rationed_set(Plane *plane, int64_t x, int64_t y, uint64_t cells, bool alive,
                  FError *error) __asm__("__wrap_plane_set");
bool real_set(Plane *plane, int64_t x, int64_t y, uint64_t cells, bool alive,
              FError *error) __asm__("__real_plane_set");

/* Ten bytes can fill the plane's gigabyte, which does not come from the library's allocator. */
static long sets_left;

bool rationed_set(Plane *plane, int64_t x, int64_t y, uint64_t cells, bool alive, FError *error)
{
    return sets_left-- > 0 ? real_set(plane, x, y, cells, alive, error)
                           : frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
}

static void sow(void)
{
    for (size_t i = 0; i < library_count; i++)
        if (library[i].rle)
            add_text_seed(library[i].rle);
    add_text_seed(
        "#N a\r\n#CXRLE Pos=3,4 Gen=5\r\n#r 23/36\r\nx = 3, y = 2, rule = Life\r\n.2A$70A!");
    static const uint16_t wide[] = u"\xfeffx = 1, y = 1\n2o!";
    add_seed(wide, sizeof wide - sizeof *wide);
}

static void run(const uint8_t *data, size_t size)
{
    (void)data, (void)size;
    FError error = {0};
    sets_left = 500;
    Plane *plane = rle_load(INPUT, &error);
    if (!succeeded(plane, &error))
        return;
    sets_left = LONG_MAX;
    char *text = rle_format(plane, &error);
    Plane *again = text ? rle_parse(text, "again", &error) : NULL;
    EXPECT(succeeded(again, &error));
    Census first = plane_census(plane), second = plane_census(again);
    EXPECT(memcmp(&first, &second, sizeof first) == 0);
    EXPECT(plane_generation(plane) == plane_generation(again));
    plane_step(plane, 1, NULL);
    free(text);
    plane_destroy(again);
    plane_destroy(plane);
}

const Target rle_target = {"rle", 10000, sow, run};
