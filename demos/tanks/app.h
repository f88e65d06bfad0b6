/* Frost Tanks: what all its screens share. */
#ifndef TANKS_APP_H
#define TANKS_APP_H

#include "art/art.h"
#include "campaign.h"

enum { SCREEN_WIDTH = 256, SCREEN_HEIGHT = 240 };

/* What the command line asks for. All zero opens the title. */
typedef struct {
    const char *screen; /* to open over the title */
    /* With no screen, any of these starts a game. */
    int stage, players; /* from 1 */
    bool autoplay;
} Launch;

typedef struct {
    Launch launch;
    Art art;
    Campaign campaign;
} App;

/* The game to create or run. `app` starts as zeros but for its launch, and must outlive it. */
FGameDesc app_describe(App *app);
/* After the game is destroyed. */
void app_free(App *app);

static inline App *app_of(const FGame *game)
{
    return frost_game_user(game);
}

static inline const Art *art_of(const FGame *game)
{
    return &app_of(game)->art;
}

static inline Campaign *campaign_of(const FGame *game)
{
    return &app_of(game)->campaign;
}

/* The names of the screens, from 0; NULL past the last. */
const char *app_screen_name(size_t index);

#endif
