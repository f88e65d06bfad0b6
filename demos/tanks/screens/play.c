/* The battle: controls go in, and pictures and sounds come out. */
#include "../controls.h"
#include "../sounds.h"
#include "hud.h"
#include "screens.h"

enum { BANNER_RISE = 96, SHAKE_TICKS = 18 };
static const double BANNER_RISE_SECONDS = 2, BANNER_HOLD_SECONDS = 0.5;

typedef struct {
    Battle *battle;
    KeyOrder keys[MAX_PLAYERS];
    bool fighting;
    int shake;     /* ticks left */
    double banner; /* how far "game over" has risen */
} Play;

static const FObjectClass PlayScreen;

const Battle *play_battle(FGame *game)
{
    const Play *play = frost_object_data(frost_screen_top(game), &PlayScreen);
    return play ? play->battle : NULL;
}

static bool has_great_explosion(const Battle *battle)
{
    for (int i = 0; i < battle->happening_count; i++)
        if (battle->happenings[i].kind == HAPPENED_PLAYER_DESTROYED ||
            battle->happenings[i].kind == HAPPENED_EAGLE_DESTROYED)
            return true;
    return false;
}

static void fight(FGame *game, Play *play)
{
    Battle *battle = play->battle;
    Controller controllers[MAX_PLAYERS] = {0};
    for (int player = 0; !battle->finished && player < battle->player_count; player++)
        controllers[player] =
            controls_read(game, player, battle->player_count, &play->keys[player]);
    battle_tick(battle, controllers);
    play_battle_sounds(game, battle);
    if (has_great_explosion(battle))
        play->shake = SHAKE_TICKS;
    else if (play->shake > 0)
        play->shake--;
}

static void update(FObject self, void *data, double dt)
{
    (void)dt;
    Play *play = data;
    if (play->fighting)
        fight(self.game, play);
    if (frost_action_pressed(self.game, ACTION_PAUSE))
        frost_screen_push(self.game, "pause", NULL, NULL);
}

static bool is_lost(const Battle *battle)
{
    return battle->outcome == BATTLE_PLAYERS_OUT || battle->outcome == BATTLE_EAGLE_LOST;
}

/* The course of a battle, from the curtain to the next screen. */
static void direct(FTask task, FObject self, void *data)
{
    Play *play = data;
    FROST_TASK_BEGIN(task);
    FROST_WAIT(task, 2 * CURTAIN_SECONDS);
    play->fighting = true;
    FROST_WAIT_UNTIL(task, play->battle->finished || is_lost(play->battle));
    if (is_lost(play->battle)) {
        FROST_AWAIT(task, frost_object_tween(self, &play->banner, BANNER_RISE, BANNER_RISE_SECONDS,
                                             FROST_LINEAR));
        FROST_WAIT(task, BANNER_HOLD_SECONDS);
        FROST_WAIT_UNTIL(task, play->battle->finished);
    }
    campaign_end_battle(self.game, play->battle);
    FROST_TASK_END;
}

static void draw_banner(FCanvas *canvas, const Art *art, double risen)
{
    FRect box = {FIELD_PIXELS / 2.0 - 42, (int)(FIELD_PIXELS - 16 - risen), 84, 17};
    draw_panel(canvas, box);
    draw_text(canvas, art, (Writing){COLOR_RED, FROST_TEXT_CENTER, .bold = true},
              box.x + box.width / 2, box.y + 1, "GAME OVER");
}

static void draw(FObject self, void *data, FCanvas *canvas)
{
    const Play *play = data;
    const Art *art = art_of(self.game);
    int jolt = (play->shake + 5) / 6 * (play->shake / 2 % 2 ? 1 : -1);
    draw_hud(canvas, self.game, play->battle);
    frost_canvas_clip_rect(canvas, (FRect){FIELD_X, FIELD_Y, FIELD_PIXELS, FIELD_PIXELS});
    frost_canvas_translate(canvas, FIELD_X, FIELD_Y + jolt);
    draw_battle(canvas, art, play->battle);
    if (play->banner > 0)
        draw_banner(canvas, art, play->banner);
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument;
    Play *play = frost_object_data(screen, &PlayScreen);
    play->battle = campaign_create_battle(screen, error);
    if (!play->battle)
        return false;
    frost_task_start(screen, direct, play, 0);
    return true;
}

static const FObjectClass PlayScreen = {"PlayScreen", &FScreenObject, sizeof(Play),
                                        .update = update, .draw = draw};

const FScreenRoute play_route = {"play", build, &PlayScreen, .transition = FROST_TRANSITION_CURTAIN,
                                 .duration = 2 * CURTAIN_SECONDS};
