/* Animations, batches, cached groups and atlases, at three sizes each. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 16, FRAMES = 8, ROUNDS = 7, TICKS = 12 };
typedef enum { ANIMATIONS, IMAGES, BATCH, CIRCLES, CACHE, KINDS } Kind;

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void fill(FObject world, Kind kind, int count, FSpriteSheet *sheet)
{
    FObjectDesc drifting = {.velocity = {60, 0}}; /* so that every frame is painted anew */
    FObject group = kind == BATCH   ? frost_add_batch(world, sheet, &drifting)
                    : kind == CACHE ? frost_add_cache(world, 1, &drifting)
                                    : frost_add(world, &drifting);
    FAnimation *animation = frost_animation_create(&(FAnimationDesc){sheet}, NULL);
    for (int i = 0; i < count; i++) {
        FObjectDesc desc = {.position = {frost_game_random_int(world.game, -100, WIDTH),
                                         frost_game_random_int(world.game, 0, HEIGHT)}};
        if (kind == ANIMATIONS)
            frost_object_seek_animation(frost_add_animation(group, animation, &desc), i * 0.013);
        else if (kind == IMAGES)
            frost_add_image(group, frost_sheet_frame(sheet, i % FRAMES), &desc);
        else if (kind == BATCH)
            frost_object_batch_add(
                group, &(FBatchItem){i % FRAMES, {desc.position.x, desc.position.y}}, 1);
        else
            frost_add_circle(group, 3, &desc);
    }
    frost_animation_release(animation);
}

/* The best round's milliseconds for a tick, and for a frame too if `draws`. */
static double measure(Kind kind, int count, FSpriteSheet *sheet, bool draws)
{
    FGame *game = frost_game_create(
        &(FGameDesc){.width = WIDTH, .height = HEIGHT, .seed = 1, .headless = true}, NULL);
    if (!game)
        return NAN;
    fill(frost_game_world(game), kind, count, sheet);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = milliseconds();
        for (int i = 0; i < TICKS && frost_game_step(game); i++)
            if (draws)
                frost_game_render(game, 1);
        best = fmin(best, (milliseconds() - start) / TICKS);
    }
    frost_game_destroy(game);
    return best;
}

/* Every frame is trimmed, and every other one rotated. */
static double measure_atlas(FImage *picture, int count)
{
    char png[] = "/tmp/frost-bench-XXXXXX", xml[] = "/tmp/frost-bench-XXXXXX";
    FILE *file = fdopen(mkstemp(xml), "w");
    if (!file)
        return NAN;
    close(mkstemp(png));
    frost_image_save(picture, png, NULL);
    fprintf(file, "<TextureAtlas imagePath='%s'>", png);
    for (int i = 0; i < count; i++)
        fprintf(file, "<sprite n='s%d' x='%d' y='0' w='16' h='16' oW='20' oH='20' r='%c'/>\n", i,
                i % FRAMES * SIDE, "yn"[i % 2]);
    fputs("</TextureAtlas>", file);
    fclose(file);
    double start = milliseconds();
    FSpriteSheet *sheet = frost_sheet_load(xml, NULL);
    double time = sheet ? milliseconds() - start : NAN;
    frost_sheet_release(sheet);
    unlink(png);
    unlink(xml);
    return time;
}

int main(void)
{
    setenv("FROST_THREADS", "1", 0);
    FImage *picture = frost_image_create(FRAMES * SIDE, SIDE, NULL);
    FCanvas *canvas = frost_canvas_create(picture, NULL);
    for (int i = 0; i < FRAMES; i++)
        frost_canvas_fill_circle(canvas, (i + 0.5) * SIDE, SIDE / 2.0, 4 + i / 2.0);
    frost_canvas_destroy(canvas);
    FSpriteSheet *sheet = frost_sheet_from_grid(picture, &(FSheetGrid){SIDE, SIDE}, NULL);
    puts(
        "ms      animation tick | animations    images     batch   circles    cached | atlas load");
    for (int count = 1000; count <= 100000; count *= 10) {
        printf("%-7d %14.3f | ", count, measure(ANIMATIONS, count, sheet, false));
        for (Kind kind = 0; kind < KINDS; kind++)
            printf("%10.3f", measure(kind, count, sheet, true));
        printf(" | %10.1f\n", measure_atlas(picture, count));
    }
    frost_sheet_release(sheet);
    frost_image_release(picture);
    return 0;
}
