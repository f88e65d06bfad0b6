/* demos/bounce.c in framewatch's two other situations. With "full" the background changes in every
 * frame, as in `bounce-sdl3 full`; with "still" the game runs and draws, but nothing moves. */
#include <frost/frost.h>

#include <stdlib.h>
#include <string.h>

static void draw(FGame *game, void *user, FCanvas *canvas)
{
    const bool *still = user;
    int frame = *still ? 0 : (int)frost_game_ticks(game);
    frost_canvas_clear(canvas, FROST_RGB(0x182030 + frame % 64));
    frost_canvas_set_color(canvas, FROST_RGB(0xffc832));
    frost_canvas_fill_rect(
        canvas, (FRect){abs(frame * 5 % 2432 - 1216), abs(frame * 3 % 1312 - 656), 64, 64});
}

int main(int argc, char **argv)
{
    bool still = argc > 1 && strcmp(argv[1], "still") == 0;
    return frost_run(&(FGameDesc){.width = 1280, .height = 720, .user = &still, .draw = draw});
}
