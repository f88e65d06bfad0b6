/* The title: the main menu, beside a window on a battle that the autopilot fights. */
#include "../controls.h"
#include "../records.h"
#include "screens.h"

#include <math.h>
#include <stdio.h>

static const FRect WINDOW = {104, 96, 140, 125};
enum { MENU_X = 12, MENU_WIDTH = 82, FOOT_Y = 226, HINT_TICKS = 4 * TICKS_PER_SECOND };
static const double DEMO_SECONDS = 40;

typedef struct {
    Battle *demo;
    FVec2 view; /* the point of the field that is in the window's corner */
    FObject continue_button;
} Title;

static const FObjectClass TitleScreen;

/* As near to having the player in its middle as the field's edges allow. */
static FVec2 best_view(const Battle *battle)
{
    Point player = box_centre(square(battle->tanks[0].position, TANK_SIZE));
    double x = (double)player.x / PIXEL - WINDOW.width / 2;
    double y = (double)player.y / PIXEL - WINDOW.height / 2;
    return (FVec2){fmax(0, fmin(x, FIELD_PIXELS - WINDOW.width)),
                   fmax(0, fmin(y, FIELD_PIXELS - WINDOW.height))};
}

static bool start_demo(FObject screen, Title *title, FError *error)
{
    Stage stage = stage_builtin(frost_game_random_int(screen.game, 0, BUILTIN_STAGES - 1));
    battle_destroy(title->demo);
    title->demo = battle_create(screen, &(BattleDesc){&stage, 2, .autopilot = {true, true}}, error);
    title->view = (FVec2){(FIELD_PIXELS - WINDOW.width) / 2, FIELD_PIXELS - WINDOW.height};
    return title->demo != NULL;
}

static void update(FObject self, void *data, double dt)
{
    Title *title = data;
    FError error;
    if ((title->demo->finished || title->demo->tick > DEMO_SECONDS * TICKS_PER_SECOND) &&
        !start_demo(self, title, &error)) {
        frost_game_fail(self.game, &error);
        return;
    }
    battle_tick(title->demo, NULL);
    if (title->demo->tanks[0].state != TANK_ABSENT) {
        FVec2 best = best_view(title->demo);
        title->view.x += (best.x - title->view.x) * 3 * dt;
        title->view.y += (best.y - title->view.y) * 3 * dt;
    }
}

static void draw_logo(FCanvas *canvas, const Art *art, int tick)
{
    draw_lettering(canvas, art->ice, "FROST", SCREEN_WIDTH / 2.0, 10);
    draw_lettering(canvas, art->brick, "TANKS", SCREEN_WIDTH / 2.0, 50);
    frost_canvas_save(canvas);
    frost_canvas_scale(canvas, 2, 2);
    draw_player_tank(canvas, art, 0, 1, (Pose){RIGHT, tick}, 6, 16);
    draw_bot_tank(canvas, art, BOT_ARMOR, PAINT_SILVER, (Pose){LEFT, tick}, 106, 16);
    frost_canvas_restore(canvas);
}

/* Each player's keys in turn, as they are bound now. */
static void draw_keys(FCanvas *canvas, FGame *game)
{
    static const int order[CONTROL_COUNT] = {UP, LEFT, DOWN, RIGHT, CONTROL_FIRE};
    const int player = (int)(frost_game_ticks(game) / HINT_TICKS % MAX_PLAYERS);
    char keys[CONTROL_COUNT][24];
    for (int i = 0; i < CONTROL_COUNT; i++)
        snprintf(keys[i], sizeof keys[i], "%s",
                 frost_action_label(game, controls_action(player, order[i]), 0));
    draw_text(canvas, art_of(game), (Writing){player_color(player)}, MENU_X, FOOT_Y, "%dP",
              player + 1);
    draw_text(canvas, art_of(game), (Writing){COLOR_MUTED}, MENU_X + 16, FOOT_Y,
              "%s %s %s %s, and %s to fire", keys[0], keys[1], keys[2], keys[3], keys[4]);
}

static void draw(FObject self, void *user, FCanvas *canvas)
{
    const Title *title = user;
    const Art *art = art_of(self.game);
    draw_logo(canvas, art, (int)(frost_game_ticks(self.game) % TICKS_PER_SECOND));
    draw_keys(canvas, self.game);
    draw_rim(canvas, WINDOW);
    frost_canvas_clip_rect(canvas, WINDOW);
    frost_canvas_translate(canvas, WINDOW.x - round(title->view.x),
                           WINDOW.y - round(title->view.y));
    if (title->demo)
        draw_battle(canvas, art, title->demo);
}

static void play_alone(FObject button, void *user)
{
    (void)user;
    campaign_play_builtin(button.game, 0, 1);
}

static void play_together(FObject button, void *user)
{
    (void)user;
    campaign_play_builtin(button.game, 0, 2);
}

static void play_on(FObject button, void *user)
{
    (void)user;
    campaign_play_builtin(button.game, records_stages_reached(button.game) - 1,
                          campaign_of(button.game)->player_count);
}

static void open_screen(FObject button, void *name)
{
    frost_screen_push(button.game, name, NULL, NULL);
}

static void quit(FObject button, void *user)
{
    (void)user;
    frost_game_stop(button.game);
}

static void show_progress(FObject screen)
{
    const Title *title = frost_object_data(screen, &TitleScreen);
    int reached = records_stages_reached(screen.game);
    frost_widget_set_enabled(title->continue_button, reached > 1);
    frost_widget_set_text(title->continue_button, reached > 1 ? "Continue: %d" : "Continue",
                          reached);
}

static FObject add_entry(FObject menu, const char *text, FObjectCallback action, const char *screen)
{
    return frost_add_button(
        menu, text, &(FWidgetDesc){.grow = 1, .on_activate = action, .user = (char *)screen});
}

static bool build(FObject screen, const void *argument, FError *error)
{
    (void)argument;
    Title *title = frost_object_data(screen, &TitleScreen);
    add_backdrop(screen);
    frost_add_painter(screen, draw, title, NULL);

    FObject menu = frost_add_column(
        screen, &(FWidgetDesc){.position = {MENU_X, WINDOW.y - 1}, .size = {MENU_WIDTH}, .gap = 3});
    add_entry(menu, "1 player", play_alone, NULL);
    add_entry(menu, "2 players", play_together, NULL);
    title->continue_button = add_entry(menu, "", play_on, NULL);
    add_entry(menu, "Stages", open_screen, "stages");
    add_entry(menu, "Editor", open_screen, "editor");
    add_entry(menu, "High scores", open_screen, "scores");
    add_entry(menu, "Gallery", open_screen, "gallery");
    FObject last = frost_add_row(menu, &(FWidgetDesc){.gap = 3});
    add_entry(last, "Options", open_screen, "options");
    add_entry(last, "Quit", quit, NULL);
    show_progress(screen);
    return start_demo(screen, title, error);
}

static const FObjectClass TitleScreen = {"TitleScreen", &FScreenObject, sizeof(Title),
                                         .update = update};

const FScreenRoute title_route = {"title", build, &TitleScreen, .menu = true,
                                  .resume = show_progress};
