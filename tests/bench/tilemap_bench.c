/* What a scrolling 1920 x 1080 frame of a two-layer map costs on one thread, and loading. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 1920, HEIGHT = 1080, TILE = 16, KINDS = 64, FRAMES = 25, LARGE = 4096 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Opaque tiles in the first row, and round ones in the second. */
static FImage *make_sheet(void)
{
    FImage *sheet = frost_image_create(KINDS * TILE, 2 * TILE, NULL);
    FCanvas *canvas = frost_canvas_create(sheet, NULL);
    for (int i = 0; i < KINDS; i++) {
        frost_canvas_set_color(canvas, frost_color_hsv(i, 0.5, 0.8));
        frost_canvas_fill_rect(canvas, (FRect){i * TILE, 0, TILE, TILE});
        frost_canvas_fill_circle(canvas, (i + 0.5) * TILE, 1.5 * TILE, TILE / 2.5);
    }
    frost_canvas_destroy(canvas);
    return sheet;
}

static FTileMap *make_map(FImage *sheet, int width, int height, bool flipped)
{
    FTileMap *map = frost_tilemap_create(
        &(FTileMapDesc){.width = width, .height = height, .tile_width = TILE, .tile_height = TILE},
        NULL);
    frost_tilemap_add_tileset(map, sheet, NULL, NULL);
    FTileLayer *ground = frost_tilemap_add_layer(map, "ground", NULL);
    FTileLayer *things = frost_tilemap_add_layer(map, "things", NULL);
    FRandom random = {1};
    for (int i = 0; i < width * height; i++) {
        FTile bits = (FTile)frost_random_bits(&random);
        FTile tile = (1 + bits % KINDS) | (flipped ? bits & 0xe0000000 : 0);
        frost_tile_layer_set(ground, i % width, i / width, tile);
        if (bits / KINDS % 8 == 0)
            frost_tile_layer_set(things, i % width, i / width, tile + KINDS);
    }
    return map;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_frames(const char *name, FTileMap *map, double zoom, FCanvas *canvas)
{
    FRect bounds = frost_tilemap_bounds(map);
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = now();
        frost_canvas_set_transform(
            canvas, frost_transform_translation(WIDTH / 2.0 - 1.3 * i, HEIGHT / 2.0));
        frost_canvas_scale(canvas, zoom, zoom);
        frost_canvas_translate(canvas, -bounds.width / 2, -bounds.height / 2);
        frost_canvas_clear(canvas, FROST_BLACK);
        frost_tilemap_draw(map, canvas, NULL);
        frost_canvas_flush(canvas);
        times[i] = now() - start;
    }
    double first = times[0];
    qsort(times, FRAMES, sizeof *times, compare);
    printf("%-22s zoom %-6g median %6.2f ms, first %6.1f ms\n", name, zoom, times[FRAMES / 2],
           first);
}

static bool time_loading(FImage *sheet, int side)
{
    char folder[] = "/tmp/frost-bench-XXXXXX", image[64], path[64];
    if (!mkdtemp(folder))
        return false;
    snprintf(image, sizeof image, "%s/sheet.png", folder);
    snprintf(path, sizeof path, "%s/map.tmx", folder);
    FILE *file = frost_image_save(sheet, image, NULL) ? fopen(path, "w") : NULL;
    if (!file)
        return false;
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>"
            "</tileset><layer><data encoding='csv'>",
            side, side);
    FRandom random = {2};
    for (int i = 0; i < side * side; i++)
        fprintf(file, "%d,%s", frost_random_int(&random, 1, KINDS), (i + 1) % side ? "" : "\n");
    fputs("</data></layer></map>", file);
    fclose(file);
    double start = now();
    FTileMap *map = frost_tilemap_load(path, NULL);
    bool loaded = map;
    printf("loading %d x %d of CSV: %.0f ms\n", side, side, now() - start);
    frost_tilemap_release(map);
    return !(unlink(image) | unlink(path) | rmdir(folder)) && loaded;
}

int main(void)
{
    FImage *sheet = make_sheet(), *screen = frost_image_create(WIDTH, HEIGHT, NULL);
    FCanvas *canvas = frost_canvas_create(screen, NULL);
    frost_canvas_set_threads(canvas, 1);
    FTileMap *small = make_map(sheet, 126, 68, false), *flipped = make_map(sheet, 126, 68, true);
    FTileMap *large = make_map(sheet, LARGE, LARGE, false);
    time_frames("126 x 68", small, 1, canvas);
    time_frames("126 x 68, all flipped", flipped, 1, canvas);
    static const double zooms[] = {1, 3, 1.5, 0.8, 0.55, 0.45, 0.3, 0.1, 0.016};
    for (size_t i = 0; i < sizeof zooms / sizeof *zooms; i++)
        time_frames("4096 x 4096", large, zooms[i], canvas);
    bool done =
        !frost_canvas_error(canvas) && time_loading(sheet, LARGE / 4) && time_loading(sheet, LARGE);
    frost_tilemap_release(small);
    frost_tilemap_release(flipped);
    frost_tilemap_release(large);
    frost_canvas_destroy(canvas);
    frost_image_release(screen);
    frost_image_release(sheet);
    return !done;
}
