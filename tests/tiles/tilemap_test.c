/* Tile maps made in code: cells, geometry, drawing and solids. */
#include "support/allocations.h"
#include "support/board.h"
#include "support/games.h"

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)
#define HAZE FROST_RGBA(0x00ff00, 128)

enum { RED_TILE = 1, BLUE_TILE, HAZE_TILE, KINDS = 7 };

static FTileMapDesc kind_of_map(int kind)
{
    return (FTileMapDesc){kind < 2   ? kind
                          : kind < 4 ? FROST_TILES_STAGGERED
                                     : FROST_TILES_HEXAGONAL,
                          .endless = true,
                          .tile_width = 16,
                          .tile_height = kind ? 12 : 16,
                          .hex_side = 6,
                          .stagger_columns = kind & 1,
                          .stagger_even = kind % 3 == 0};
}

/* Three flat tiles in the shape of a cell, and one layer. */
static FTileLayer *make_layer(FTileMapDesc desc)
{
    FTileMap *map = frost_tilemap_create(&desc, NULL);
    REQUIRE(map);
    int width = desc.tile_width, height = desc.tile_height;
    FImage *image = frost_image_create(3 * width, height, NULL);
    FVec2 middle = frost_tilemap_to_world(map, 0, 0);
    for (int i = 0; i < 3 * width * height; i++) {
        int x = i % (3 * width), y = i / (3 * width);
        FTileCell cell =
            frost_tilemap_to_cell(map, (FVec2){middle.x + x % width - width / 2.0 + 0.501,
                                               middle.y + y - height / 2.0 + 0.5});
        if (cell.x == 0 && cell.y == 0)
            frost_image_set_pixel(image, x, y, (FColor[]){RED, BLUE, HAZE}[x / width]);
    }
    assert_int_equal(frost_tilemap_add_tileset(map, image, NULL, NULL), RED_TILE);
    frost_image_release(image);
    return frost_tilemap_add_layer(map, "ground", NULL);
}

static Board look(FTileMap *map, int width, int height, FVec2 at, double zoom,
                  const FTileView *view)
{
    Board board = board_create(width, height);
    frost_canvas_translate(board.canvas, width / 2.0, height / 2.0);
    frost_canvas_scale(board.canvas, zoom, zoom);
    frost_canvas_translate(board.canvas, -at.x, -at.y);
    frost_tilemap_draw(map, board.canvas, view);
    return board;
}

static FColor color_at(FTileMap *map, FVec2 at, double zoom, const FTileView *view)
{
    Board board = look(map, 9, 9, at, zoom, view);
    FColor color = frost_image_pixel(board.image, 4, 4);
    board_destroy(&board);
    return color;
}

TEST(cells_hold_what_a_plain_array_would)
{
    enum { SIDE = 140, HALF = SIDE / 2 };
    for (int endless = 0; endless < 2; endless++) {
        FTileLayer *layer = make_layer((FTileMapDesc){0, 50, 40, endless, 4, 4});
        static FTile model[SIDE][SIDE];
        memset(model, 0, sizeof model);
        FRandom random = {1};
        for (int i = 0; i < 300; i++) {
            int x = frost_random_int(&random, -HALF, 30), y = frost_random_int(&random, -HALF, 30);
            int width = frost_random_int(&random, -1, 40),
                height = frost_random_int(&random, 0, 40);
            FTile tile = (FTile)frost_random_int(&random, 0, 3);
            tile |= tile == 2 ? FROST_TILE_FLIP_Y : 0;
            REQUIRE(frost_tile_layer_fill(layer, x, y, width, height, tile));
            for (int b = y; b < y + height; b++)
                for (int a = x; a < x + width; a++)
                    if (endless || (a >= 0 && b >= 0 && a < 50 && b < 40))
                        model[b + HALF][a + HALF] = tile;
        }
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(frost_tile_layer_get(layer, i % SIDE - HALF, i / SIDE - HALF),
                             model[i / SIDE][i % SIDE]);
        assert_false(frost_tile_layer_set(layer, 1, 1, 4));
        frost_tilemap_release(layer->map);
    }
}

TEST(far_cells_and_vast_areas_are_cheap_or_refused)
{
    FTileLayer *layer = make_layer(kind_of_map(0));
    const int far = FROST_TILEMAP_MAX_SIDE;
    REQUIRE(frost_tile_layer_set(layer, far, far, RED_TILE));
    REQUIRE(frost_tile_layer_set(layer, -far, -far, BLUE_TILE));
    assert_int_equal(color_at(layer->map, frost_tilemap_to_world(layer->map, far, far), 1, NULL),
                     RED);
    assert_int_equal(color_at(layer->map, (FVec2){0, 0}, 1e-9, NULL), 0);
    assert_false(frost_tile_layer_fill(layer, 0, 0, INT32_MAX, INT32_MAX, RED_TILE));
    REQUIRE(frost_tile_layer_fill(layer, -far, -far, INT32_MAX, INT32_MAX, 0));
    assert_int_equal(frost_tile_layer_get(layer, far, far), 0);
    frost_tilemap_release(layer->map);
}

/* Under 1 inside the diamond, hexagon or rectangle about the origin. */
static double gauge(const FTileMapDesc *desc, double x, double y)
{
    double u = fabs(x) * 2 / desc->tile_width, v = fabs(y) * 2 / desc->tile_height;
    double side =
        desc->hex_side / (double)(desc->stagger_columns ? desc->tile_width : desc->tile_height);
    double slant = desc->stagger_columns ? u + v * (1 - side) : v + u * (1 - side);
    return fmax(fmax(u, v), desc->orientation == FROST_TILES_ORTHOGONAL ? 0 : slant);
}

TEST(a_point_lies_in_the_shape_of_its_cell)
{
    FRandom random = {2};
    for (int kind = 0; kind < KINDS; kind++) {
        FTileMap *map = make_layer(kind_of_map(kind))->map;
        for (int i = 0; i < 5000; i++) {
            FVec2 point = {frost_random_range(&random, -99, 99),
                           frost_random_range(&random, -99, 99)};
            FTileCell cell = frost_tilemap_to_cell(map, point);
            FVec2 middle = frost_tilemap_to_world(map, cell.x, cell.y);
            REQUIRE(gauge(frost_tilemap_desc(map), point.x - middle.x, point.y - middle.y) <=
                    1 + 1e-9);
        }
        frost_tilemap_release(map);
    }
}

/* A gap in half-clear tiles is clearer, and an overlap more solid. */
TEST(there_are_no_seams_at_any_zoom_scroll_or_size)
{
    static const double round_zooms[] = {1, 0.5, 0.75, 1.25, 1.5, 2, 3, 0.25};
    FRandom random = {3};
    for (int kind = 0; kind < KINDS; kind++) {
        FTileLayer *layer = make_layer(kind_of_map(kind));
        frost_tile_layer_fill(layer, -200, -200, 400, 400, HAZE_TILE);
        for (int i = 0; kind == 0 && i < 999; i++)
            frost_tile_layer_set(layer, i % 37 - 18, i / 37 - 13, HAZE_TILE | (FTile)i << 29);
        for (int i = 0; i < 48; i++) {
            double zoom = i < 24 ? round_zooms[i % 8] : exp(frost_random_range(&random, -2.5, 2));
            FVec2 at = {frost_random_range(&random, -50, 50), frost_random_range(&random, -50, 50)};
            if (i < 16)
                at = (FVec2){round(at.x * 2) / 2, round(at.y * 2) / 2};
            Board board = look(layer->map, 60 + i % 3, 41 + i % 5, at, zoom, NULL);
            uint32_t *pixels = pixels_of(board.image);
            for (int p = 0; p < board.width * board.height; p++)
                if (channel_distance(pixels[p], 0x80008000) > 1)
                    FAIL("kind %d at %g, %g by %g: pixel %d, %d is %08x", kind, at.x, at.y, zoom,
                         p % board.width, p / board.width, pixels[p]);
            free(pixels);
            board_destroy(&board);
        }
        frost_tilemap_release(layer->map);
    }
}

TEST(a_small_view_misses_no_tile_that_reaches_into_it)
{
    FRandom random = {4};
    for (int kind = 0; kind < KINDS; kind++) {
        FTileLayer *layer = make_layer(kind_of_map(kind));
        FImage *image = random_image(&random, 22, 70, 0);
        FTile tall = frost_tilemap_add_tileset(layer->map, image,
                                               &(FTilesetDesc){22, 70, .offset = {-9, 6}}, NULL);
        frost_image_release(image);
        FTile flags = kind < 4 && kind % 2 ? 0xe0000000 : 0xc0000000;
        for (int i = 0; i < 400; i += frost_random_int(&random, 1, 9))
            frost_tile_layer_set(layer, i % 20 - 10, i / 20 - 10, tall | ((FTile)i << 29 & flags));
        Board whole = look(layer->map, 600, 600, (FVec2){0, 0}, 1, NULL);
        for (int i = 0; i < 40; i++) {
            int x = frost_random_int(&random, -150, 150), y = frost_random_int(&random, -150, 150);
            Board part = look(layer->map, 20, 20, (FVec2){x, y}, 1, NULL);
            FImage *wanted =
                frost_image_sub(whole.image, (FPixelRect){290 + x, 290 + y, 20, 20}, NULL);
            assert_same_pixels(part.image, wanted, "part", kind);
            frost_image_release(wanted);
            board_destroy(&part);
        }
        board_destroy(&whole);
        frost_tilemap_release(layer->map);
    }
}

TEST(a_view_from_afar_follows_changes)
{
    for (int kind = 0; kind < KINDS; kind++)
        for (int shrink = 3; shrink < 100; shrink *= 5) {
            FTileLayer *layer = make_layer(kind_of_map(kind));
            FVec2 at = frost_tilemap_to_world(layer->map, -100, 50);
            frost_tile_layer_fill(layer, -200, -50, 200, 200, RED_TILE);
            assert_int_equal(color_at(layer->map, at, 1.0 / shrink, NULL), RED);
            frost_tile_layer_fill(layer, -140, 10, 80, 80, BLUE_TILE);
            assert_int_equal(color_at(layer->map, at, 1.0 / shrink, NULL), BLUE);
            frost_tile_layer_fill(layer, -140, 10, 80, 80, 0);
            assert_int_equal(color_at(layer->map, at, 1.0 / shrink, NULL), 0);
            frost_tilemap_release(layer->map);
        }
}

TEST(layers_scroll_by_their_parallax_and_draw_alone)
{
    FTileLayer *back = make_layer(kind_of_map(0));
    FTileMap *map = back->map;
    FTileLayer *front = frost_tilemap_add_layer(map, "front", NULL);
    back->parallax = (FVec2){0.5, 0};
    back->offset.y = -8;
    frost_tile_layer_set(back, 10, 0, RED_TILE);
    frost_tile_layer_set(front, 0, 0, BLUE_TILE);
    assert_int_equal(color_at(map, (FVec2){168, 8}, 1, NULL), 0);
    assert_int_equal(color_at(map, (FVec2){168, 0}, 1, &(FTileView){.no_parallax = true}), RED);
    assert_int_equal(color_at(map, (FVec2){336, 999}, 1, NULL), RED);
    assert_int_equal(color_at(map, (FVec2){8, 8}, 1, &(FTileView){.layer = front}), BLUE);
    assert_int_equal(color_at(map, (FVec2){8, 8}, 1, &(FTileView){.layer = back}), 0);
    frost_tilemap_release(map);
}

TEST(an_object_animates_its_tiles_on_game_time)
{
    FGame *game = start_game((FGameDesc){0});
    FTileLayer *layer = make_layer((FTileMapDesc){0, 3, 2, false, 16, 16});
    FTileMap *map = layer->map;
    REQUIRE(frost_tilemap_animate(map, HAZE_TILE, (FTileFrame[]){{RED_TILE, 0.1}, {BLUE_TILE, 0.2}},
                                  2, NULL));
    REQUIRE(frost_tilemap_next_change(map, 0) == INFINITY);
    frost_tile_layer_set(layer, 1, 0, HAZE_TILE);
    assert_near(frost_tilemap_next_change(map, 0.45), 0.15, 1e-6);
    FObject object =
        frost_add_tilemap(frost_game_world(game), map, NULL, &(FObjectDesc){.position = {0, 20}});
    frost_tilemap_release(map);
    assert_near(frost_object_size(object).x, 48, 0);
    for (int tick = 0; tick < 40; tick++, run_ticks(game, 1))
        assert_int_equal(game_pixel(game, 20, 24), tick % 18 < 6 ? RED : BLUE);
    frost_game_destroy(game);
}

TEST(a_hero_runs_along_solid_tiles_and_stops_at_a_wall)
{
    FGame *game = start_game((FGameDesc){0});
    FTileLayer *layer = make_layer(kind_of_map(0));
    frost_tilemap_tile(layer->map, RED_TILE)->solid = true;
    frost_tilemap_tile(layer->map, BLUE_TILE)->one_way = true;
    FObject world = frost_game_world(game);
    frost_add_tile_solids(
        frost_add_tilemap(world, layer->map, NULL, &(FObjectDesc){.position = {0, 4}}), NULL);
    frost_tile_layer_fill(layer, -10, 0, 20, 3, HAZE_TILE);
    frost_tile_layer_fill(layer, -10, 3, 10, 1, RED_TILE);
    frost_tile_layer_fill(layer, 0, 3, 10, 1, BLUE_TILE);
    frost_tile_layer_set(layer, 5, 2, RED_TILE | FROST_TILE_FLIP_X);
    FObject hero = frost_add_rect(world, 10, 10, &(FObjectDesc){.position = {-150, 0}});
    frost_add_hit_box(hero, NULL);
    FMover mover = {0};
    for (int i = 0; i < 130; i++) {
        mover.velocity = (FVec2){120, mover.velocity.y + 15};
        frost_object_move_and_slide(hero, &mover, 1.0 / 60);
        run_ticks(game, 1);
    }
    assert_near(frost_object_position(hero).x, 70, 0.01);
    assert_near(frost_object_position(hero).y, 42, 0.01);
    REQUIRE(mover.on_floor && mover.floor.id == BLUE_TILE && mover.wall.id == RED_TILE);
    frost_tilemap_release(layer->map);
    frost_game_destroy(game);
}

TEST(a_solid_cell_has_the_shape_of_the_cell)
{
    FRandom random = {5};
    for (int kind = 0; kind < KINDS; kind++) {
        FGame *game = start_game((FGameDesc){0});
        FTileLayer *layer = make_layer(kind_of_map(kind));
        layer->solid = true;
        layer->offset = (FVec2){30, -7};
        for (int i = 0; i < 400; i += 3)
            frost_tile_layer_set(layer, i % 20 - 10, i / 20 - 10, RED_TILE);
        frost_add_tile_solids(frost_add_tilemap(frost_game_world(game), layer->map, NULL, NULL),
                              NULL);
        for (int i = 0; i < 500; i++) {
            FVec2 point = {frost_random_range(&random, -60, 60),
                           frost_random_range(&random, -60, 60)};
            FTileCell cell = frost_tilemap_to_cell(layer->map, (FVec2){point.x - 30, point.y + 7});
            assert_int_equal(frost_game_query_point(game, point, NULL, NULL, 0),
                             frost_tile_layer_get(layer, cell.x, cell.y));
        }
        frost_tilemap_release(layer->map);
        frost_game_destroy(game);
    }
}

TEST(a_far_view_survives_every_failed_allocation)
{
    for (int shrink = 3; shrink < 20; shrink *= 5) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            FTileLayer *layer = make_layer(kind_of_map(0));
            frost_tile_layer_fill(layer, 0, 0, 70, 70, RED_TILE);
            Board board = board_create(8, 8);
            frost_canvas_scale(board.canvas, 1.0 / shrink, 1.0 / shrink);
            fail_allocation_after(successes);
            frost_tilemap_draw(layer->map, board.canvas, NULL);
            failed = allocation_failed();
            REQUIRE(frost_canvas_error(board.canvas) ||
                    frost_image_pixel(board.image, 4, 4) == RED);
            frost_canvas_destroy(board.canvas);
            frost_image_release(board.image);
            frost_tilemap_release(layer->map);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_hold_what_a_plain_array_would),
        cmocka_unit_test(far_cells_and_vast_areas_are_cheap_or_refused),
        cmocka_unit_test(a_point_lies_in_the_shape_of_its_cell),
        cmocka_unit_test(there_are_no_seams_at_any_zoom_scroll_or_size),
        cmocka_unit_test(a_small_view_misses_no_tile_that_reaches_into_it),
        cmocka_unit_test(a_view_from_afar_follows_changes),
        cmocka_unit_test(layers_scroll_by_their_parallax_and_draw_alone),
        cmocka_unit_test(an_object_animates_its_tiles_on_game_time),
        cmocka_unit_test(a_hero_runs_along_solid_tiles_and_stops_at_a_wall),
        cmocka_unit_test(a_solid_cell_has_the_shape_of_the_cell),
        cmocka_unit_test(a_far_view_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
