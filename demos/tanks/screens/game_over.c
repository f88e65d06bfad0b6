/* The end of a game that was lost. */
#include "../sounds.h"
#include "ending.h"

static void draw(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    const Art *art = art_of(self.game);
    draw_lettering(canvas, art->brick, "GAME", SCREEN_WIDTH / 2.0, 20);
    draw_lettering(canvas, art->brick, "OVER", SCREEN_WIDTH / 2.0, 62);
    frost_canvas_scale(canvas, 2, 2);
    draw_bot_tank(canvas, art, BOT_POWER, PAINT_SILVER, (Pose){RIGHT}, 28, 56);
    draw_eagle(canvas, art, true, 56, 55);
    draw_bot_tank(canvas, art, BOT_ARMOR, PAINT_SILVER, (Pose){LEFT}, 84, 56);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument, (void)error;
    add_backdrop(screen);
    frost_add_painter(screen, draw, NULL, NULL);
    add_ending(screen, "Try again");
    play_sound(screen.game, SOUND_GAME_OVER);
    return true;
}

const FScreenRoute game_over_route = {"game-over", build, .menu = true, .back = leave_ending};
