/* A player of a headless game, and a log of what the game hears. Each act runs one tick. */
#ifndef UI_PLAYER_H
#define UI_PLAYER_H

#include "support/games.h"

static FGame *game;
static FObject hud;
static char heard[1024];
static int games_presses; /* keys, buttons and wheel turns that reached the game's event hook */

static inline void count_press(FGame *from, void *user, const FEvent *event)
{
    (void)from, (void)user;
    games_presses += event->type == FROST_EVENT_KEY_DOWN || event->type == FROST_EVENT_PAD_DOWN ||
                     event->type == FROST_EVENT_BUTTON_DOWN || event->type == FROST_EVENT_WHEEL;
}

static inline int open_game(void **state)
{
    (void)state;
    game = start_game((FGameDesc){.width = 640, .height = 480, .event = count_press});
    hud = frost_game_hud(game);
    heard[0] = games_presses = 0;
    return 0;
}

static inline int close_game(void **state)
{
    (void)state;
    frost_game_destroy(game);
    return 0;
}

#define UI_TEST(name) cmocka_unit_test_setup_teardown(name, open_game, close_game)

static inline void hear(const char *word)
{
    snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s%s", *heard ? " " : "", word);
}

/* Logs `user`, or else the widget's text. */
static inline void note(FObject object, void *user)
{
    hear(user ? user : frost_widget_text(object));
}

#define assert_heard(words) (assert_string_equal(heard, words), heard[0] = 0)
#define assert_same(a, b) assert_true(frost_object_equals(a, b))
#define assert_focus(object) assert_same(frost_ui_focused(game), object)
#define NOTHING ((FObject){0})
#define NOTED(...) (&(FWidgetDesc){.on_activate = note, .on_change = note, __VA_ARGS__})

static inline void act(FEvent event)
{
    REQUIRE(frost_game_inject(game, &event));
    run_ticks(game, 1);
}

static inline void chord(uint32_t modifiers, FKey key)
{
    act((FEvent){FROST_EVENT_KEY_DOWN, key, key, modifiers});
    act((FEvent){FROST_EVENT_KEY_UP, key, key, modifiers});
}

static inline void tap(FKey key)
{
    chord(0, key);
}

static inline void tap_pad(FPadButton button)
{
    act((FEvent){FROST_EVENT_PAD_DOWN, .pad_button = button});
    act((FEvent){FROST_EVENT_PAD_UP, .pad_button = button});
}

/* ASCII. */
static inline void type(const char *text)
{
    for (; *text; text++)
        act((FEvent){FROST_EVENT_TEXT, .character = (uint32_t)*text});
}

static inline void point(FEventType type, double x, double y)
{
    act((FEvent){type, .clicks = type == FROST_EVENT_BUTTON_DOWN, .position = {x, y}});
}

static inline void click_at(double x, double y)
{
    point(FROST_EVENT_BUTTON_DOWN, x, y);
    point(FROST_EVENT_BUTTON_UP, x, y);
}

static inline void drag(double x, double y, double to_x, double to_y)
{
    point(FROST_EVENT_BUTTON_DOWN, x, y);
    point(FROST_EVENT_POINTER_MOVE, to_x, to_y);
    point(FROST_EVENT_BUTTON_UP, to_x, to_y);
}

static inline FRect place_of(FObject object)
{
    frost_ui_lay_out(game);
    return frost_object_bounds(object);
}

static inline void click(FObject object)
{
    FRect box = place_of(object);
    click_at(box.x + box.width / 2, box.y + box.height / 2);
}

#endif
