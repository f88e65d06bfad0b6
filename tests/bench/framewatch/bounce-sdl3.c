/* The peer for framewatch: a 64-pixel square bouncing in a 1280 x 720 window at 60 Hz, written as
 * SDL 3 programs usually are, on SDL's software renderer and MIT-SHM. With any argument the
 * background changes in every frame too, as it does under a scrolling camera.
 * build: cc -O2 bounce-sdl3.c -o bounce-sdl3 $(pkg-config --cflags --libs sdl3) */
#include <SDL3/SDL.h>

int main(int argc, char **argv)
{
    (void)argv;
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Renderer *renderer =
        SDL_CreateRenderer(SDL_CreateWindow("bounce", 1280, 720, 0), "software");
    Uint64 start = SDL_GetTicksNS();
    for (int frame = 1; renderer; frame++) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_EVENT_QUIT)
                return 0;
        SDL_SetRenderDrawColor(renderer, 24, 32, argc > 1 ? 48 + frame % 64 : 48, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 200, 50, 255);
        SDL_RenderFillRect(renderer, &(SDL_FRect){SDL_abs(frame * 5 % 2432 - 1216),
                                                  SDL_abs(frame * 3 % 1312 - 656), 64, 64});
        SDL_RenderPresent(renderer);
        Sint64 wait = (Sint64)(start + frame * SDL_NS_PER_SECOND / 60 - SDL_GetTicksNS());
        if (wait > 0)
            SDL_DelayNS(wait);
    }
    return 1;
}
