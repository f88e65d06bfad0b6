/* The end of a game that was won, with fireworks. */
#include "../sounds.h"
#include "ending.h"

static void set_off_firework(FObject sky)
{
    static const FColor colors[] = {COLOR_GOLD, COLOR_MINT, COLOR_RED, COLOR_ICE};
    FGame *game = sky.game;
    FColor color = colors[frost_game_random_int(game, 0, 3)];
    double x = frost_game_random(game, 16, SCREEN_WIDTH - 16);
    double y = frost_game_random(game, 16, 130);
    frost_add_emitter(sky,
                      &(FEmitterDesc){.burst = 70,
                                      .destroy_when_done = true,
                                      .life = {0.9, 1.5},
                                      .speed = {25, 70},
                                      .gravity = {0, 24},
                                      .drag = 1.8,
                                      .shape = FROST_PARTICLE_SQUARE,
                                      .size = FROST_RAMP(2, 2, 1),
                                      .opacity = FROST_RAMP(1, 1, 1, 0),
                                      .colors = {FROST_WHITE, color, color, color}},
                      &(FObjectDesc){.position = {x, y}});
}

static void celebrate(FTask task, FObject sky, void *data)
{
    (void)data;
    FROST_TASK_BEGIN(task);
    for (;;) {
        set_off_firework(sky);
        FROST_WAIT(task, frost_game_random(sky.game, 0.15, 0.5));
    }
    FROST_TASK_END;
}

static void draw(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    const Art *art = art_of(self.game);
    const Campaign *campaign = campaign_of(self.game);
    draw_lettering(canvas, art->ice, "VICTORY", SCREEN_WIDTH / 2.0, 30);
    draw_text(canvas, art, (Writing){FROST_WHITE, FROST_TEXT_CENTER}, SCREEN_WIDTH / 2.0, 76,
              "The eagle is safe.");
    frost_canvas_save(canvas);
    frost_canvas_scale(canvas, 2, 2);
    for (int side = 0; side < 2; side++)
        draw_player_tank(canvas, art, side % campaign->player_count, PLAYER_LEVELS - 1, (Pose){UP},
                         28 + 56 * side, 56);
    frost_canvas_restore(canvas);
    frost_canvas_scale(canvas, 3, 3);
    draw_eagle(canvas, art, false, 104.0 / 3, 32);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    add_backdrop(screen);
    FObject sky = frost_add(screen, NULL);
    frost_object_set_antialias(sky, false);
    frost_task_start(sky, celebrate, NULL, 0);
    frost_add_painter(screen, draw, NULL, NULL);
    add_ending(screen, "Play again");
    play_sound(screen.game, SOUND_VICTORY);
    return true;
}

const FScreenRoute victory_route = {"victory", build, .menu = true, .back = leave_ending};
