/* frost-view's pictures beside those of Tiled's own tmxrasterizer. */
#include "support/board.h"
#include "support/scratch.h"

/* Fails unless all but `share` of the pixels are within `tolerance` in every channel. */
static void compare(const char *map, int tolerance, double share)
{
    need_program("tmxrasterizer");
    Path ours = scratch_path("frost.png"), theirs = scratch_path("tiled.png");
    /* The tmxrasterizer of Tiled 1.8 cannot read templates, so the editor writes them out first. */
    Path flat = scratch_path("flat.tmx");
    Outcome made = run_shell(
        "exec 2>&1; '%s' '%s' --output '%s' || exit; set -- '%s'; "
        "export QT_QPA_PLATFORM=offscreen HOME='%s'; unset XDG_CONFIG_HOME XDG_DATA_HOME; "
        "if grep -q template= \"$1\"; then "
        "tiled --export-map --detach-templates tmx \"$1\" '%s' && set -- '%s'; fi && "
        "tmxrasterizer \"$1\" '%s'",
        build_path("frost-view").text, map, ours.text, map, scratch_path("").text, flat.text,
        flat.text, theirs.text);
    if (made.status != 0)
        FAIL("%s: %s", map, made.output);
    FImage *actual = frost_image_load(ours.text, NULL),
           *wanted = frost_image_load(theirs.text, NULL);
    int width = frost_image_width(wanted), height = frost_image_height(wanted), wrong = 0;
    REQUIRE(actual && wanted);
    if (frost_image_width(actual) != width || frost_image_height(actual) != height)
        FAIL("%s is %d x %d, not %d x %d", map, frost_image_width(actual),
             frost_image_height(actual), width, height);
    uint32_t *a = pixels_of(actual), *b = pixels_of(wanted), shown = 0;
    for (int i = 0; i < width * height; i++) {
        wrong += channel_distance(a[i], b[i]) > tolerance;
        shown |= b[i];
    }
    free(a);
    free(b);
    frost_image_release(actual);
    frost_image_release(wanted);
    REQUIRE(shown);
    if (wrong > share * width * height)
        FAIL("%s: %d of %d x %d pixels differ", map, wrong, width, height);
}

TEST(sample_tile_maps_match)
{
    static const char *const names[] = {
        "tmx/desert/desert.tmx",
        "tmx/sewers/sewers.tmx",
        "tmx/hexagonal-mini/hexagonal-mini.tmx",
        "tmx/isometric/isometric_grass_and_water.tmx",
        "tmx/isometric/isometric_staggered_grass_and_water.tmx",
        "tmx/perspective-walls/perspective_walls.tmx",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        compare(sample_path(names[i]).text, 2, 0);
}

/* Lines and stretched or turned pictures have their edges smoothed a little differently. */
TEST(sample_object_maps_match_but_for_edges)
{
    compare(sample_path("tmx/orthogonal-outside/orthogonal-outside.tmx").text, 24, 0.003);
    compare(sample_path("tmx/sticker-knight/sandbox.tmx").text, 24, 0.003);
    compare(sample_path("tmx/sticker-knight/sandbox2.tmx").text, 24, 0.003);
}

static void write_picture(const char *name, int width, int height, bool smooth)
{
    FRandom random = {7};
    FImage *image = random_image(&random, width, height, 0);
    for (int i = 0; smooth && i < width * height; i++)
        frost_image_set_pixel(image, i % width, i / width,
                              FROST_RGB(i % width * 255 / width << 16 | i / width * 255 / height));
    /* Tiled 1.8 ignores a tint's alpha on an image that has none. */
    frost_image_set_pixel(image, 0, 0, 0);
    REQUIRE(frost_image_save(image, scratch_path(name).text, NULL));
    frost_image_release(image);
}

/* Two tilesets, one with large tiles and an offset, under random tiles with random `flags`. */
static void compare_generated(const char *attributes, FTile flags, const char *more, int tolerance,
                              double share)
{
    bool endless = strstr(attributes, "infinite"), turned = flags & FROST_TILE_TURN_120;
    write_picture("small.png", 2 + 3 * 17, 2 + 2 * 13, turned);
    write_picture("large.png", 48, 60, turned);
    Path path = scratch_path("made.tmx");
    FILE *file = fopen(path.text, "w");
    REQUIRE(file);
    /* Tiled 1.8 frames an endless isometric map rightly only if its rows fill the height. */
    fprintf(file,
            "<map %s width='7' height='%d' tilewidth='16' tileheight='12'>"
            "<tileset firstgid='1' name='a' tilewidth='16' tileheight='12' margin='2' spacing='1'>"
            "<image source='small.png'/></tileset>"
            "<tileset firstgid='7' name='b' tilewidth='24' tileheight='30'>"
            "<tileoffset x='-3' y='5'/><image source='large.png'/></tileset>"
            "<layer width='7' height='6'><data encoding='csv'>%s",
            attributes, endless ? 16 : 6,
            !endless                          ? ""
            : strstr(attributes, "isometric") ? "<chunk x='-19' y='3' width='7' height='6'>"
                                              : "<chunk x='-19' y='-3' width='7' height='6'>");
    FRandom random = {strlen(attributes)};
    for (int i = 0; i < 42; i++) {
        FTile tile = (FTile)frost_random_int(&random, 0, 10);
        tile |= tile ? (FTile)frost_random_int(&random, 0, 15) << 28 & flags : 0;
        fprintf(file, "%s%u", i ? "," : "", tile);
    }
    fprintf(file, "%s</data></layer>%s</map>", endless ? "</chunk>" : "", more);
    fclose(file);
    print_message("Comparing %s\n", attributes);
    compare(path.text, tolerance, share);
}

#define FLIPS (FROST_TILE_FLIP_X | FROST_TILE_FLIP_Y)
#define HEXAGONAL "orientation='hexagonal' hexsidelength='6' "

TEST(every_orientation_order_and_flip_matches)
{
    static const char *const kinds[] = {
        "orientation='orthogonal' renderorder='right-down'",
        "orientation='orthogonal' renderorder='right-up'",
        "orientation='orthogonal' renderorder='left-down'",
        "orientation='orthogonal' renderorder='left-up' infinite='1'",
        "orientation='isometric'",
        "orientation='isometric' infinite='1'",
        "orientation='staggered' staggeraxis='x' staggerindex='odd'",
        "orientation='staggered' staggeraxis='x' staggerindex='even' infinite='1'",
        "orientation='staggered' staggeraxis='y' staggerindex='even'",
        HEXAGONAL "staggeraxis='x' staggerindex='odd' infinite='1'",
        HEXAGONAL "staggeraxis='x' staggerindex='even'",
        HEXAGONAL "staggeraxis='y' staggerindex='even' infinite='1'",
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        compare_generated(kinds[i], FLIPS | (strstr(kinds[i], "hex") ? 0 : FROST_TILE_TRANSPOSE),
                          "", 4, 0);
}

TEST(turned_hexagons_match_but_for_edges)
{
    compare_generated(HEXAGONAL "staggeraxis='y' staggerindex='odd'", 0xf0000000, "", 24, 0.03);
}

TEST(groups_offsets_opacity_tints_and_images_match)
{
    compare_generated(
        "orientation='orthogonal'", 0,
        "<imagelayer repeatx='1' offsetx='-4' offsety='9' opacity='0.5'>"
        "<image source='small.png'/></imagelayer>"
        "<group offsetx='-9' offsety='4' opacity='0.8'><group tintcolor='#ff80c0'>"
        "<imagelayer offsetx='5' offsety='0' tintcolor='#c0ffff40'>"
        "<image source='solid.png'/></imagelayer></group>"
        "<layer width='2' height='1' offsetx='0' offsety='7'><data><tile "
        "gid='3'/>"
        "<tile gid='8'/></data></layer></group>"
        "<group visible='0'><imagelayer><image source='large.png'/></imagelayer></group>",
        5, 0);
}

TEST(objects_match_on_flat_and_isometric_maps)
{
    const char *objects = "<objectgroup><object gid='8' x='30' y='50'/>"
                          "<object gid='2147483657' x='36' y='40'/>"
                          "<object gid='2' x='50' y='30' rotation='90'/>"
                          "<object gid='9' x='20' y='20' visible='0'/></objectgroup>"
                          "<objectgroup draworder='index'><object gid='7' x='66' y='60'/>"
                          "<object gid='1073741834' x='60' y='54'/></objectgroup>";
    compare_generated("orientation='orthogonal'", 0, objects, 4, 0);
    compare_generated("orientation='isometric'", 0,
                      "<objectgroup><object gid='8' x='36' y='48'/></objectgroup>", 4, 0);
}

static int write_solid(void **state)
{
    (void)state;
    write_picture("solid.png", 30, 20, true);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sample_tile_maps_match),
        cmocka_unit_test(sample_object_maps_match_but_for_edges),
        cmocka_unit_test(every_orientation_order_and_flip_matches),
        cmocka_unit_test(turned_hexagons_match_but_for_edges),
        cmocka_unit_test(groups_offsets_opacity_tints_and_images_match),
        cmocka_unit_test(objects_match_on_flat_and_isometric_maps),
    };
    return cmocka_run_group_tests(tests, write_solid, NULL);
}
