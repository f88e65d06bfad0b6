/* Reading TMX, TSX and TX files. */
#include "support/allocations.h"
#include "support/board.h"
#include "support/games.h"
#include "support/scratch.h"

#include <sys/stat.h>

#define MAP "<map width='2' height='2' tilewidth='8' tileheight='8'>\n"
#define SET "<tileset firstgid='1' source='sets/set.tsx'/>\n"
#define DATA(attributes, text) \
    MAP SET "<layer name='L'><data " attributes ">" text "</data></layer></map>"
#define OBJECTS(text) MAP SET "<objectgroup>" text "</objectgroup></map>"
#define PROPERTY(attributes) "<properties><property " attributes "/></properties>"

static Path write_text(const char *name, const char *text)
{
    return write_scratch(name, text, strlen(text));
}

static int write_files(void **state)
{
    (void)state;
    mkdir(scratch_path("sets").text, 0700);
    FImage *image = frost_image_create(32, 8, NULL);
    for (int i = 0; i < 256; i++)
        frost_image_set_pixel(image, i % 32, i / 32, FROST_RGB(0x10 * (i % 32 / 8 + 1)));
    frost_image_save(image, scratch_path("sets/set.png").text, NULL);
    frost_image_release(image);
    write_text("sets/set.tsx",
               "<tileset tilewidth='8' tileheight='8'><properties>"
               "<property name='set' value='yes'/></properties><image source='set.png'/>"
               "<tile id='0' class='rock'><properties>"
               "<property name='solid' type='bool' value='true'/></properties></tile><tile id='1'>"
               "<objectgroup><object x='0' y='8'><polygon points='0,0 8,0 8,-8'/></object>"
               "</objectgroup></tile><tile id='3'><animation><frame tileid='0' duration='100'/>"
               "<frame tileid='2' duration='50'/></animation></tile></tileset>");
    write_text("sets/parts.tsx", "<tileset objectalignment='center'><tile id='5' x='16' width='8'>"
                                 "<image source='set.png'/></tile></tileset>");
    write_text("sets/rock.tx", "<template><tileset firstgid='3' source='../sets/set.tsx'/>"
                               "<object name='boulder' gid='3' width='16' height='16'><properties>"
                               "<property name='mass' type='float' value='2.5'/>"
                               "<property name='sound' type='file' value='thud.wav'/>"
                               "</properties></object></template>");
    write_text("sets/part.tx", "<template><tileset firstgid='1' source='parts.tsx'/>"
                               "<object name='part' gid='6'/></template>");
    return 0;
}

static FTileMap *load(const char *text)
{
    FError error;
    FTileMap *map = frost_tilemap_load(write_text("map.tmx", text).text, &error);
    if (!map)
        FAIL("%s", error.message);
    return map;
}

TEST(every_encoding_gives_the_same_cells)
{
    static const char *const maps[] = {
        DATA("", "\n <tile gid='1'/>\n <tile/>\n <tile gid='2147483650'/><tile gid='4'/>\n"),
        DATA("encoding='csv'", "\r\n1,0,\r\n2147483650,4\r\n"),
        DATA("encoding='CSV'", " 1, 0\n2147483650 , 4,"),
        DATA("encoding='base64'", "\n AQAAAAAAAAACAACABAAAAA==\n"),
        DATA("encoding='base64' compression='zlib'", "eJxjZIAAJgaGBhYgDQACwACI"),
        DATA("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA"),
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        FTileMap *map = load(maps[i]);
        for (int cell = 0; cell < 4; cell++)
            assert_int_equal(
                frost_tile_layer_get(frost_tilemap_find_layer(map, "L"), cell % 2, cell / 2),
                ((FTile[]){1, 0, 2 | FROST_TILE_FLIP_X, 4}[cell]));
        assert_near(frost_tilemap_next_change(map, 0.11), 0.04, 1e-6);
        frost_tilemap_release(map);
    }
}

static const char FULL_MAP[] =
    MAP "<properties><property name='story'>two\nlines</property>"
        "<property name='sky' type='color' value='#80102030'/>"
        "<property name='boss' type='class'><properties>"
        "<property name='life' type='int' value='-7'/></properties></property></properties>" SET
        "<group name='G' parallaxx='0.5'><layer name='L'>"
        "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBhYgDQACwACI</data></layer>"
        "</group><objectgroup><object id='4' template='sets/rock.tx' x='40' y='16'>"
        "<properties><property name='mass' type='float' value='9'/></properties></object>"
        "<object template='sets/part.tx' x='60' y='4'/>"
        "<object id='9' name='pit' x='0' y='30'><properties>"
        "<property name='solid' type='bool' value='true'/></properties>"
        "<polygon points='0,0 10,10 20,0 20,20 0,20'/></object>"
        "<object name='sign' x='70' y='0' width='30' height='20'>"
        "<text color='#ff0000' halign='right'>Hi</text></object></objectgroup></map>";

TEST(properties_templates_and_collections_are_read)
{
    FTileMap *map = load(FULL_MAP);
    const FTileProperty *list = frost_tilemap_desc(map)->properties;
    assert_string_equal(frost_tile_property(list, "story")->text, "two\nlines");
    assert_near(frost_tile_property(list, "sky")->number, 0x80102030, 0);
    assert_near(frost_tile_property(list, "boss.life")->number, -7, 0);
    assert_null(frost_tile_property(list, "life"));
    assert_near(frost_tilemap_find_layer(map, "L")->group->parallax.x, 0.5, 0);

    const FMapObject *rock = frost_tilemap_find_object(map, "boulder");
    assert_int_equal(rock->tile, 1);
    assert_string_equal(rock->type, "rock");
    assert_near(frost_tile_property(rock->properties, "mass")->number, 9, 0);
    assert_contains(frost_tile_property(rock->properties, "sound")->text, "/sets/thud.wav");
    assert_string_equal(frost_tile_property(rock->properties, "set")->text, "yes");
    assert_memory_equal(&rock->bounds, (&(FRect){40, 0, 16, 16}), sizeof(FRect));

    Board board = board_create(100, 20);
    frost_tilemap_draw(map, board.canvas, &(FTileView){.no_parallax = true});
    assert_int_equal(frost_image_pixel(board.image, 56, 0), FROST_RGB(0x30));
    assert_int_equal(frost_image_pixel(board.image, 64, 0), 0);
    int red[2] = {0};
    for (int i = 0; i < 30 * 20; i++)
        red[i % 30 > 8] += frost_image_pixel(board.image, 70 + i % 30, i / 30) >> 16 > 0x80ff;
    REQUIRE(red[0] == 0 && red[1] > 10);
    board_destroy(&board);
    frost_tilemap_release(map);
}

TEST(shapes_lie_on_the_ground_of_an_isometric_map)
{
    FTileMap *map =
        load("<map orientation='isometric' width='4' height='3' tilewidth='32' tileheight='16'>"
             "<objectgroup><object name='cell' x='32' y='16' width='16' "
             "height='16'/></objectgroup></map>");
    FVec2 middle = frost_tilemap_to_world(map, 2, 1);
    assert_memory_equal(&frost_tilemap_find_object(map, "cell")->bounds,
                        (&(FRect){middle.x - 16, middle.y - 8, 32, 16}), sizeof(FRect));
    frost_tilemap_release(map);
}

TEST(solids_come_from_properties_and_collision_shapes)
{
    FGame *game = start_game((FGameDesc){0});
    FTileMap *map = frost_game_tilemap(game, write_text("map.tmx", FULL_MAP).text, NULL);
    frost_add_tile_solids(frost_add_tilemap(frost_game_world(game), map, NULL, NULL), NULL);
    static const struct {
        FVec2 from;
        double y;
        int id;
    } rays[] = {{{2, -5}, 0, 1}, {{2, 9}, 10, 2}, {{45, -5}, 0, -4}, {{10, 20}, 40, -9}};
    for (size_t i = 0; i < sizeof rays / sizeof *rays; i++) {
        FHit hit;
        REQUIRE(frost_game_cast_ray(game, rays[i].from, (FVec2){rays[i].from.x, 99}, NULL, &hit));
        assert_near(hit.point.y, rays[i].y, 1e-3);
        assert_int_equal(hit.id, rays[i].id);
    }
    frost_game_destroy(game);
}

/* Tiled before 1.9 cannot draw this one, so its picture is checked against its own sheet. */
TEST(the_forest_sample_shows_parts_of_one_image)
{
    FTileMap *map = frost_tilemap_load(sample_path("tmx/forest/forest.tmx").text, NULL);
    FImage *sheet = frost_image_load(sample_path("tmx/forest/squirrel.png").text, NULL);
    REQUIRE(map && sheet);
    Board actual = board_create(640, 256), wanted = board_create(640, 256);
    frost_tilemap_draw(map, actual.canvas, &(FTileView){.time = 0.2, .no_parallax = true});
    static const struct {
        FPixelRect source;
        int x, bottom, count;
    } rows[] = {{{521, 114, 160, 208}, 0, 176, 4}, {{682, 1, 160, 112}, 0, 192, 4},
                {{521, 1, 160, 112}, 0, 256, 4},   {{1, 1, 16, 16}, 368, 112, 4},
                {{1, 1, 16, 16}, 64, 176, 12},     {{1, 1, 16, 16}, 352, 224, 6},
                {{116, 850, 25, 25}, 192, 160, 1}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        for (int n = 0; n < rows[i].count; n++)
            frost_canvas_draw_sprite(wanted.canvas, sheet,
                                     &(FSprite){rows[i].x + n * rows[i].source.width,
                                                rows[i].bottom, .anchor = {0, 1},
                                                .source = rows[i].source});
    assert_same_pixels(actual.image, wanted.image, "forest", 0);
    board_destroy(&actual);
    board_destroy(&wanted);
    frost_image_release(sheet);
    frost_tilemap_release(map);
}

TEST(each_refusal_names_its_cause_and_place)
{
    static const struct {
        FErrorCode code;
        const char *words, *text;
    } cases[] = {
        {FROST_ERROR_UNSUPPORTED, "line 3: compression=\"zstd\"",
         DATA("encoding='base64' compression='zstd'", "")},
        {FROST_ERROR_UNSUPPORTED, "\"oblique\"", "<map orientation='oblique'/>"},
        {FROST_ERROR_UNSUPPORTED, "\"overlay\"", MAP "<layer mode='overlay'/></map>"},
        {FROST_ERROR_UNSUPPORTED, "JSON", MAP "<tileset firstgid='1' source='a.tsj'/></map>"},
        {FROST_ERROR_UNSUPPORTED, "embedded",
         MAP "<imagelayer><image><data/></image></imagelayer></map>"},
        {FROST_ERROR_UNSUPPORTED, "capsule", OBJECTS("<object><capsule/></object>")},
        {FROST_ERROR_UNSUPPORTED, "list", MAP PROPERTY("name='a' type='list'") "</map>"},
        {FROST_ERROR_NOT_FOUND, "gone.png",
         MAP "<imagelayer><image source='gone.png'/></imagelayer></map>"},
        {FROST_ERROR_NOT_FOUND, "gone.tx", OBJECTS("<object template='gone.tx'/>")},
        {FROST_ERROR_FORMAT, "not a Tiled <tileset>",
         MAP "<tileset firstgid='1' source='map.tmx'/></map>"},
        {FROST_ERROR_FORMAT, "has 3 cells, not 2 x 2", DATA("encoding='csv'", "1,1,1")},
        {FROST_ERROR_FORMAT, "more than 2 x 2", DATA("encoding='csv'", "1,1,1,1,1")},
        {FROST_ERROR_FORMAT, "more than 2 x 2",
         DATA("encoding='base64' compression='zlib'",
              "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")},
        {FROST_ERROR_FORMAT, "damaged",
         DATA("encoding='base64' compression='zlib'", "eJxjZIAAJgaGBhYgDQAC")},
        {FROST_ERROR_FORMAT, "stray", DATA("encoding='base64'", "AA*A")},
        {FROST_ERROR_FORMAT, "\"1.5\" is not a tile", DATA("encoding='csv'", "1,1.5,1,1")},
        {FROST_ERROR_FORMAT, "\"4294967296\"", DATA("encoding='csv'", "4294967296,1,1,1")},
        {FROST_ERROR_FORMAT, "row 1: tile 5 is in no tileset", DATA("encoding='csv'", "1,1,5,1")},
        {FROST_ERROR_FORMAT, "tile 9 is in no tileset", OBJECTS("<object gid='9'/>")},
        {FROST_ERROR_FORMAT, "x=\"1,5\"", OBJECTS("<object x='1,5'/>")},
        {FROST_ERROR_FORMAT, "point 2", OBJECTS("<object><polygon points='0,0 a,1'/></object>")},
        {FROST_ERROR_FORMAT, "colour", MAP "<layer tintcolor='red'/></map>"},
        {FROST_ERROR_FORMAT, "tile width is 0", "<map width='1' height='1'/>"},
        {FROST_ERROR_LIMIT, "cells",
         MAP "<layer width='99999' height='99999'><data/></layer></map>"},
        {FROST_ERROR_LIMIT, "tiles",
         MAP "<tileset firstgid='99999999' source='sets/set.tsx'/></map>"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        FError error = {0};
        assert_null(frost_tilemap_load(write_text("map.tmx", cases[i].text).text, &error));
        assert_contains(error.message, cases[i].words);
        assert_contains(error.message, ", line ");
        assert_int_equal(error.code, cases[i].code);
    }
}

/* `each` is a format that is given the numbers from 1 to `times`. */
#define WRITE_MANY(name, head, each, times, foot)         \
    do {                                                  \
        FILE *file = fopen(scratch_path(name).text, "w"); \
        REQUIRE(file &&fputs(head, file) >= 0);           \
        for (int i = 1; i <= (times); i++)                \
            fprintf(file, each, i);                       \
        REQUIRE(fputs(foot, file) >= 0 && !fclose(file)); \
    } while (0)

static void assert_past_limit(const char *cause)
{
    FError error;
    assert_null(frost_tilemap_load(scratch_path("map.tmx").text, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    assert_contains(error.message, cause);
}

TEST(a_small_map_cannot_use_a_large_file_without_end)
{
    WRITE_MANY("map.tmx", MAP,
               "<tileset firstgid='%d' tilewidth='1' tileheight='1'><image "
               "source='sets/set.png'/></tileset>",
               FROST_TILEMAP_MAX_TILES / 256 + 1, "</map>");
    assert_past_limit("more than 1048576 tiles");

    WRITE_MANY("large.tsx", "<tileset name='", "%1024d", 1024, "'/>");
    WRITE_MANY("map.tmx", MAP, "<tileset firstgid='%d' source='large.tsx'/>", 513, "</map>");
    assert_past_limit("counted at each use");

    WRITE_MANY("large.tx", "<template><object note='", "%1024d", 1024, "'/></template>");
    WRITE_MANY("map.tmx", MAP "<objectgroup>", "<object id='%d' template='large.tx'/>", 513,
               "</objectgroup></map>");
    assert_past_limit("counted at each use");
}

TEST(damaged_files_load_or_fail_cleanly)
{
    static const char *const scraps[] = {"-", "0", "9999999", "1e30", "", "2147483648", "."};
    FRandom random = {6};
    Board board = board_create(40, 40);
    int loaded = 0;
    for (int i = 0; i < 400; i++) {
        char text[sizeof FULL_MAP + 16];
        int at = frost_random_int(&random, 0, sizeof FULL_MAP - 100);
        at += (int)strcspn(FULL_MAP + at, "0123456789");
        snprintf(text, sizeof text, "%.*s%s%s", at, FULL_MAP, scraps[i % 7],
                 FULL_MAP + at + !!FULL_MAP[at]);
        FError error = {0};
        FTileMap *map = frost_tilemap_load(write_text("map.tmx", text).text, &error);
        REQUIRE(!map == (error.code != FROST_OK));
        loaded += map != NULL;
        frost_tilemap_draw(map, board.canvas, &(FTileView){.outlines = true});
        frost_tilemap_release(map);
    }
    REQUIRE(loaded > 50 && loaded < 350);
    frost_canvas_destroy(board.canvas);
    frost_image_release(board.image);
}

TEST(loading_survives_every_failed_allocation)
{
    Path path = write_text("map.tmx", FULL_MAP);
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        FError error = {0};
        fail_allocation_after(successes);
        FTileMap *map = frost_tilemap_load(path.text, &error);
        failed = allocation_failed();
        REQUIRE(map || (failed && error.code == FROST_ERROR_MEMORY));
        frost_tilemap_release(map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(properties_templates_and_collections_are_read),
        cmocka_unit_test(shapes_lie_on_the_ground_of_an_isometric_map),
        cmocka_unit_test(solids_come_from_properties_and_collision_shapes),
        cmocka_unit_test(the_forest_sample_shows_parts_of_one_image),
        cmocka_unit_test(each_refusal_names_its_cause_and_place),
        cmocka_unit_test(a_small_map_cannot_use_a_large_file_without_end),
        cmocka_unit_test(damaged_files_load_or_fail_cleanly),
        cmocka_unit_test(loading_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
