/* Tiled maps, loaded, drawn and collided with. After a zero byte comes the file "other". */
#include "fuzz/fuzz.h"

#define PROPERTIES                                                                           \
    "<properties><property name='solid' type='bool' value='true'/><property name='c' "       \
    "type='class'><properties><property name='f' type='file' value='a'/><property name='k' " \
    "type='color' value='#ff102030'/></properties></property></properties>"
#define IMAGE "<image source='" PICTURE "' trans='000063'/>"
#define TILES                                                                                \
    " tilewidth='16' tileheight='16' margin='0' spacing='0'><tileoffset x='1' y='2'/>" IMAGE \
    "<grid orientation='isometric' width='8' height='4'/><tile id='1'><objectgroup>"         \
    "<object x='1' y='2' width='8' height='8' rotation='0'/></objectgroup><animation>"       \
    "<frame tileid='2' duration='100'/><frame tileid='3' duration='50'/></animation></tile>" \
    "</tileset>"

static const char *const lattices[] = {
    "'orthogonal' renderorder='left-up'", "'isometric' infinite='1'",
    "'staggered' staggeraxis='x' staggerindex='even'", "'hexagonal' hexsidelength='8'"};

static const char *const layers[] = {
    "<layer width='2' height='2' opacity='1' offsetx='0' offsety='0'>" PROPERTIES
    "<data encoding='csv'>1,2,2147483651,536870914</data></layer>",
    "<group parallaxx='1' tintcolor='#8090a0' mode='add'><layer><data encoding='base64'>"
    "<chunk x='0' y='0' width='1' height='2'>AQAAAAIAAAA=</chunk></data></layer></group>"
    "<layer><data><tile gid='2'/><tile/><tile gid='1'/><tile/></data></layer>",
    "<layer><data encoding='base64' compression='zlib'>eJxjZGBgYAJiZiBmAWIAAGAACw==</data></layer>"
    "<imagelayer repeatx='1' repeaty='1' offsetx='3' offsety='1' parallaxy='2'>" IMAGE
    "</imagelayer>",
    "<objectgroup offsetx='0'>" PROPERTIES "<object id='1' x='4' y='4' rotation='30'>"
    "<polygon points='0,0 20,0 9,5 9,20'/></object><object x='1'><polyline points='0,0 5,9'/>"
    "</object><object width='9' height='7'><ellipse/></object><object x='3'><point/></object>"
    "<object gid='2' x='8' y='24' width='20' height='9' opacity='1'/><object width='30' "
    "height='9'><text wrap='1' pixelsize='9' halign='center'>Hi there</text></object>"
    "</objectgroup>",
    "<tileset firstgid='20' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
    "<tile id='3' x='1' y='1' width='9' height='9'>" IMAGE "</tile></tileset>"
    "<layer><data encoding='csv'>23,23,0,1</data></layer>",
};

static void sow_map(const char *lattice, const char *body, const char *other)
{
    char text[4096];
    int size = snprintf(text, sizeof text,
                        "<map orientation=%s width='2' height='2' tilewidth='16' tileheight='16' "
                        "parallaxoriginx='0'><tileset firstgid='1'" TILES "%s</map>%c%s",
                        lattice, body, 0, other);
    add_seed(text, (size_t)size);
}

static void sow(void)
{
    for (size_t i = 0; i < FR_COUNT(lattices); i++)
        for (size_t j = 0; j < FR_COUNT(layers); j++)
            sow_map(lattices[i], layers[j], "");
    sow_map(lattices[0], "<tileset firstgid='30' source='other'/>", "<tileset" TILES);
    sow_map(lattices[0], "<objectgroup><object template='other' x='1' y='20'/></objectgroup>",
            "<template><tileset firstgid='1'" TILES
            "<object gid='2' width='9' height='9'>" PROPERTIES "</object></template>");
}

static void play(FTileMap *map)
{
    FGame *game = frost_game_create(
        &(FGameDesc){.width = 48, .height = 48, .seed = 1, .headless = true, .quiet = true}, NULL);
    if (!game)
        return;
    FObject world = frost_game_world(game);
    frost_add_tile_solids(
        frost_add_tilemap(world, map, &(FTileView){.time = 0.12, .outlines = true}, NULL), NULL);
    frost_game_step(game);
    FHit hit;
    frost_game_query_point(game, (FVec2){9, 9}, NULL, &hit, 1);
    frost_game_cast_ray(game, (FVec2){-5, -9}, (FVec2){40, 30}, NULL, &hit);
    frost_image_release(frost_game_screenshot(game, NULL));
    frost_game_destroy(game);
}

static void run(const uint8_t *data, size_t size)
{
    size_t length = strlen((const char *)data), rest = length + (length < size);
    world_put_file(INPUT, data, length);
    world_put_file("other", data + rest, size - rest);
    FError error = {0};
    FTileMap *map = frost_tilemap_load(INPUT, &error);
    if (!succeeded(map, &error))
        return;
    frost_tilemap_to_cell(map, frost_tilemap_to_world(map, 1, 1));
    frost_tilemap_next_change(map, 1);
    play(map);
    frost_tilemap_release(map);
}

const Target tmx_target = {"tmx", 8000, sow, run};
