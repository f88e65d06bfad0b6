#include <frost/frost.h>
#include <math.h>

/* Runs from 0 to `limit` and back, over and over. */
static double bounce(double distance, double limit)
{
    return fabs(remainder(distance, 2 * limit));
}

static void draw(FGame *game, void *user, FCanvas *canvas)
{
    (void)user;
    FVec2 room = frost_game_size(game);
    double time = frost_game_time(game);
    FRect square = {bounce(300 * time, room.x - 64), bounce(180 * time, room.y - 64), 64, 64};
    frost_canvas_clear(canvas, FROST_RGB(0x182030));
    frost_canvas_set_color(canvas, FROST_RGB(0xffcc33));
    frost_canvas_fill_rect(canvas, square);
}

int main(void)
{
    return frost_run(&(FGameDesc){.title = "Bounce", .width = 1280, .height = 720, .draw = draw});
}
