/* The real game, headless, for the tests of its screens. */
#ifndef TANKS_SESSION_H
#define TANKS_SESSION_H

#include "../../demos/tanks/screens/screens.h"
#include "support/games.h"
#include "support/scratch.h"

static App app;
static FGame *game;

/* `desc` gives the seed, and any recording. */
static inline void launch_with(Launch launch, FGameDesc desc)
{
    app = (App){launch};
    FGameDesc real = app_describe(&app);
    real.seed = desc.seed;
    real.record = desc.record;
    real.replay = desc.replay;
    game = start_game(real);
}

/* The settings are those of the last launch with the same name. */
static inline void launch(const char *settings, Launch what)
{
    setenv("FROST_PREFS", scratch_path(settings).text, 1);
    launch_with(what, (FGameDesc){.seed = 1});
}

static inline void quit(void)
{
    REQUIRE(!frost_game_error(game));
    frost_game_destroy(game);
    app_free(&app);
}

static inline bool is_on(const char *screen)
{
    return strcmp(frost_screen_name(frost_screen_top(game)), screen) == 0;
}

#define assert_on(screen) assert_string_equal(frost_screen_name(frost_screen_top(game)), screen)

#define RUN_UNTIL(condition)                                                   \
    for (int left_ = 600 * TICKS_PER_SECOND; !(condition); run_ticks(game, 1)) \
        if (left_-- == 0)                                                      \
    FAIL("never true: %s", #condition)

static inline void tap(FKey key)
{
    frost_game_inject_tap(game, key);
    run_ticks(game, 1);
}

#endif
