/* Moving FImageObjects beside the same sprites moved in an array and drawn on the canvas. */
#include <frost/frost.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, ROUNDS = 15, FRAMES = 4 };

typedef struct {
    FVec2 position, velocity;
} Mover;

typedef struct {
    FImage *image;
    Mover *movers;
    int count;
} Crowd;

static void move_all(FGame *game, void *user, double dt)
{
    (void)game;
    const Crowd *crowd = user;
    for (Mover *mover = crowd->movers; mover < crowd->movers + crowd->count; mover++) {
        mover->position.x += mover->velocity.x * dt;
        mover->position.y += mover->velocity.y * dt;
    }
}

static void draw_all(FGame *game, void *user, FCanvas *canvas)
{
    (void)game;
    const Crowd *crowd = user;
    for (const Mover *mover = crowd->movers; mover < crowd->movers + crowd->count; mover++)
        frost_canvas_draw_sprite(canvas, crowd->image,
                                 &(FSprite){.x = mover->position.x, .y = mover->position.y});
}

static double time_frames(FGame *game, double progress)
{
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int i = 0; i < FRAMES; i++) {
        frost_game_step(game);
        frost_game_render(game, progress);
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    return ((double)(end.tv_sec - start.tv_sec) * 1e3 +
            (double)(end.tv_nsec - start.tv_nsec) / 1e6) /
           FRAMES;
}

static FImage *make_disc(int side)
{
    FImage *image = frost_image_create(side, side, NULL);
    FCanvas *canvas = image ? frost_canvas_create(image, NULL) : NULL;
    if (canvas)
        frost_canvas_fill_circle(canvas, side / 2.0, side / 2.0, side / 2.0);
    frost_canvas_destroy(canvas);
    return image;
}

static bool compare(int count, int side)
{
    Crowd crowd = {make_disc(side), calloc(count, sizeof(Mover)), count};
    FGameDesc desc = {
        .width = WIDTH, .height = HEIGHT, .headless = true, .seed = 1, .user = &crowd};
    FGame *tree = frost_game_create(&desc, NULL);
    desc.refresh = move_all;
    desc.draw = draw_all;
    FGame *plain = frost_game_create(&desc, NULL);
    bool ready = tree && plain && crowd.image && crowd.movers;
    for (int i = 0; ready && i < count; i++) {
        Mover mover = {{frost_game_random(tree, 0, WIDTH), frost_game_random(tree, 0, HEIGHT)},
                       {frost_game_random(tree, -60, 60), frost_game_random(tree, -60, 60)}};
        crowd.movers[i] = mover;
        frost_add_image(frost_game_world(tree), crowd.image,
                        &(FObjectDesc){.position = mover.position, .velocity = mover.velocity});
    }
    double objects = INFINITY, canvas = INFINITY;
    for (int round = 0; ready && round < ROUNDS; round++) {
        canvas = fmin(canvas, time_frames(plain, 1));
        objects = fmin(objects, time_frames(tree, 0.5));
    }
    if (ready)
        printf("| %d | %d | %.3f | %.3f | %.2f |\n", count, side, canvas, objects,
               objects / canvas);
    frost_game_destroy(tree);
    frost_game_destroy(plain);
    frost_image_release(crowd.image);
    free(crowd.movers);
    return ready;
}

int main(void)
{
    puts("| Sprites | Pixels | Canvas, ms | Objects, ms | Ratio |\n|---|---|---|---|---|");
    return !(compare(1000, 16) && compare(10000, 16) && compare(50000, 8) && compare(50000, 16) &&
             compare(50000, 32) && compare(200000, 16));
}
