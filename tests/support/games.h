/* Headless games for tests. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "support/test.h"

/* 64 x 64 unless given. */
static inline FGame *start_game(FGameDesc desc)
{
    FError error;
    desc.headless = desc.quiet = true;
    desc.width = desc.width ? desc.width : 64;
    desc.height = desc.height ? desc.height : 64;
    FGame *game = frost_game_create(&desc, &error);
    if (!game)
        FAIL("%s", error.message);
    return game;
}

static inline void run_ticks(FGame *game, int count)
{
    for (int i = 0; i < count; i++)
        REQUIRE(frost_game_step(game));
}

static inline FColor game_pixel(FGame *game, int x, int y)
{
    FImage *picture = frost_game_screenshot(game, NULL);
    FColor color = frost_image_pixel(picture, x, y);
    frost_image_release(picture);
    return color;
}

#endif
