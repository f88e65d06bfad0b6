/* Adds bouncing sprites until a frame's work no longer fits in a sixtieth of a second. */
#include "program.h"

#include <math.h>

enum { SIDE = 32, MOST = 1000000 };

typedef struct {
    FImage *balls[12];
    FObject label;
    bool full;
} Stress;

static void bounce(FObject self, void *data, double dt)
{
    (void)data, (void)dt;
    FVec2 at = frost_object_position(self), room = frost_game_size(self.game);
    if (at.x >= 0 && at.y >= 0 && at.x <= room.x - SIDE && at.y <= room.y - SIDE)
        return;
    FVec2 speed = frost_object_velocity(self);
    speed.x = at.x < 0 ? fabs(speed.x) : at.x > room.x - SIDE ? -fabs(speed.x) : speed.x;
    speed.y = at.y < 0 ? fabs(speed.y) : at.y > room.y - SIDE ? -fabs(speed.y) : speed.y;
    frost_object_set_velocity(self, speed.x, speed.y);
}

static void add_more(FGame *game, void *user)
{
    static const FObjectClass Ball = {.name = "Ball", .parent = &FImageObject, .update = bounce};
    Stress *stress = user;
    FObject world = frost_game_world(game);
    FGameStats stats = frost_game_stats(game);
    FVec2 room = frost_game_size(game);
    double load = (stats.tick_time + stats.frame_time) * 60,
           count = (double)frost_object_child_count(world);
    stress->full = load >= 1 || count >= MOST;
    /* The figures lag, so each step takes only part of the room that seems to be left. */
    int more = stress->full ? 0 : (int)fmin(1000 + count * (1 - load) / 2, MOST - count);
    for (int i = 0; i < more; i++) {
        FObjectDesc desc = {.cls = &Ball};
        desc.position.x = frost_game_random(game, 0, room.x - SIDE);
        desc.position.y = frost_game_random(game, 0, room.y - SIDE);
        desc.velocity.x = frost_game_random(game, -200, 200);
        desc.velocity.y = frost_game_random(game, -200, 200);
        frost_add_image(world, stress->balls[i % 12], &desc);
    }
    frost_object_set_text(stress->label, "%zu sprites%s", frost_object_child_count(world),
                          stress->full ? ": the limit" : "");
}

static FImage *make_ball(FColor color, FError *error)
{
    FImage *image = frost_image_create(SIDE, SIDE, error);
    FCanvas *canvas = image ? frost_canvas_create(image, error) : NULL;
    if (!canvas) {
        frost_image_release(image);
        return NULL;
    }
    for (int ring = 0; ring < 14; ring++) {
        frost_canvas_set_color(canvas,
                               frost_color_mix(frost_color_mix(color, FROST_BLACK, ring ? 0 : 0.6),
                                               FROST_WHITE, ring * ring / 200.0));
        frost_canvas_fill_circle(canvas, 16 - ring * 0.35, 16 - ring * 0.35, 16 - ring);
    }
    frost_canvas_destroy(canvas);
    return image;
}

static bool load(FGame *game, void *user, FError *error)
{
    Stress *stress = user;
    for (int i = 0; i < 12; i++) {
        stress->balls[i] = make_ball(frost_color_hsv(i * FROST_PI / 6, 0.75, 0.95), error);
        if (!stress->balls[i])
            return false;
    }
    FObject bar = frost_add_round_rect(
        frost_game_hud(game), 440, 52, 10,
        &(FObjectDesc){.position = {12, 12}, .color = FROST_RGBA(0x10141f, 230)});
    stress->label =
        frost_add_text(bar, "", &(FTextStyle){.size = 32}, &(FObjectDesc){.position = {14, 10}});
    add_more(game, stress);
    frost_game_every(game, 0.6, add_more, stress);
    return true;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return answer_option(
            argv[1], "frost-sprites",
            "\nAdds sprites until the game drops under 60 Hz, and shows the count.");
    Stress stress = {0};
    int status = frost_run(&(FGameDesc){.title = "Frost Sprites",
                                        .width = 1280,
                                        .height = 720,
                                        .background = FROST_RGB(0x182030),
                                        .show_fps = true,
                                        .user = &stress,
                                        .load = load});
    for (int i = 0; i < 12; i++)
        frost_image_release(stress.balls[i]);
    return status;
}
