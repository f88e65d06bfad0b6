/* Flap through the gaps: sprites, shapes, text, timers, sound and settings in one small game. */
#include "program.h"

#include <math.h>

enum { WIDTH = 480, HEIGHT = 640, GROUND = 576, BIRD_X = 140, GAP = 168, SPEED = 150 };

static struct {
    enum { READY, FLYING, FALLEN, OVER } state;
    FObject gates, bird, score_label, panel, message;
    FTimer spawner;
    double distance;
    int score;
} flap;

static FObject add_text(FObject parent, const char *text, double size, double x, double y)
{
    FTextStyle style = {.size = size,
                        .align = FROST_TEXT_CENTER,
                        .line_spacing = 1.3,
                        .outline_width = floor(size / 32) * 2,
                        .outline_color = FROST_RGB(0x1b1f4b),
                        .shadow_offset = {0, size / 16},
                        .shadow_color = FROST_RGB(0x1b1f4b)};
    return frost_add_text(parent, text, &style,
                          &(FObjectDesc){.position = {x, y}, .anchor = {0.5, 0.5}});
}

static void show_panel(FGame *game, const char *action)
{
    frost_object_set_text(flap.message, "Best %d\n\nSpace or click to %s\nM turns sound on and off",
                          frost_prefs_get_int(frost_game_prefs(game), "best", 0), action);
    frost_object_set_visible(flap.panel, true);
}

static void offer_restart(FGame *game, void *user)
{
    (void)user;
    flap.state = OVER;
    show_panel(game, "try again");
}

static void crash(FGame *game)
{
    if (flap.state != FLYING)
        return;
    flap.state = FALLEN;
    frost_timer_cancel(flap.spawner);
    frost_object_set_paused(flap.gates, true);
    frost_game_after(game, 0.7, offer_restart, NULL);
    frost_mixer_play_tone(
        frost_game_mixer(game),
        &(FTone){.wave = FROST_WAVE_NOISE, .frequency = 900, .slide_to = 80, .seconds = 0.4}, NULL);
}

static void add_point(FGame *game)
{
    frost_object_set_text(flap.score_label, "%d", ++flap.score);
    if (flap.score > frost_prefs_get_int(frost_game_prefs(game), "best", 0))
        frost_prefs_set_int(frost_game_prefs(game), "best", flap.score);
    frost_mixer_play_tone(frost_game_mixer(game),
                          &(FTone){.wave = FROST_WAVE_SINE, .notes = "E6 B6:3", .seconds = 0.07},
                          NULL);
}

/* A gate's two children are its pillars, and its data says whether the bird has passed. */
static void update_gate(FObject self, void *data, double dt)
{
    (void)dt;
    bool *passed = data;
    FObject top = frost_object_first_child(self), body = frost_object_first_child(flap.bird);
    if (frost_object_overlaps(top, body) ||
        frost_object_overlaps(frost_object_next_sibling(top), body))
        crash(self.game);
    if (!*passed && frost_object_position(self).x < BIRD_X - 40) {
        *passed = true;
        add_point(self.game);
    }
    if (frost_object_position(self).x < -40)
        frost_object_destroy(self);
}

static void add_gate(FGame *game, void *user)
{
    (void)user;
    static const FObjectClass Gate = {
        .name = "Gate", .data_size = sizeof(bool), .update = update_gate};
    FImage *pillar = frost_game_image(game, "flap/pillar.png", NULL);
    FObject gate = frost_add(
        flap.gates, &(FObjectDesc){.cls = &Gate,
                                   .position = {WIDTH + 40, frost_game_random_int(game, 170, 410)},
                                   .velocity = {-SPEED, 0}});
    FObject top =
        frost_add_image(gate, pillar, &(FObjectDesc){.position.y = -GAP / 2.0, .anchor = {0.5, 1}});
    frost_object_set_flip(top, false, true);
    frost_add_image(gate, pillar, &(FObjectDesc){.position.y = GAP / 2.0, .anchor.x = 0.5});
}

static void beat_wings(FGame *game)
{
    if (flap.state != FLYING) {
        flap.state = FLYING;
        flap.score = 0;
        flap.spawner = frost_game_every(game, 1.6, add_gate, NULL);
        frost_object_destroy_children(flap.gates);
        frost_object_set_paused(flap.gates, false);
        frost_object_set_visible(flap.panel, false);
        frost_object_set_text(flap.score_label, "0");
        frost_object_teleport(flap.bird, BIRD_X, 260);
    }
    frost_object_set_velocity(flap.bird, 0, -420);
    frost_mixer_play_tone(
        frost_game_mixer(game),
        &(FTone){.wave = FROST_WAVE_TRIANGLE, .frequency = 320, .slide_to = 640, .seconds = 0.1},
        NULL);
}

static void refresh(FGame *game, void *user, double dt)
{
    (void)user;
    const FInput *input = frost_game_input(game);
    FPrefs *prefs = frost_game_prefs(game);
    if (frost_key_pressed(input, FROST_KEY_ESCAPE))
        frost_game_stop(game);
    if (frost_key_pressed(input, FROST_KEY_M))
        frost_prefs_set_bool(prefs, "muted", !frost_prefs_get_bool(prefs, "muted", false));
    frost_mixer_set_muted(frost_game_mixer(game), FROST_GROUP_MASTER,
                          frost_prefs_get_bool(prefs, "muted", false));
    if (flap.state != FALLEN && (frost_key_pressed(input, FROST_KEY_SPACE) ||
                                 frost_button_pressed(input, FROST_BUTTON_LEFT)))
        beat_wings(game);

    double time = frost_game_time(game), y = frost_object_position(flap.bird).y;
    double fall =
        flap.state == READY ? 40 * cos(4 * time) : frost_object_velocity(flap.bird).y + 1400 * dt;
    if (y >= GROUND - 14)
        crash(game);
    else
        frost_object_set_rotation(flap.bird, fmin(fall / 900, 1.3));
    frost_object_set_velocity(flap.bird, 0, fmin(fmax(fall, -y * 60), (GROUND - 13 - y) * 60));
    if (flap.state <= FLYING) {
        flap.distance += SPEED * dt;
        frost_object_set_source(flap.bird, (FPixelRect){(int)fmod(time * 14, 4) * 64, 0, 64, 56});
    }
}

static void draw_layer(FGame *game, FCanvas *canvas, const char *name, double pace, double y)
{
    FImage *image = frost_game_image(game, name, NULL);
    double width = frost_image_width(image), x = -floor(fmod(flap.distance * pace, width));
    frost_canvas_draw_image(canvas, image, x, y);
    frost_canvas_draw_image(canvas, image, x + width, y);
}

static void draw_scenery(FGame *game, void *user, FCanvas *canvas)
{
    (void)user;
    draw_layer(game, canvas, "flap/sky.png", 0, 0);
    draw_layer(game, canvas, "flap/mountains.png", 0.1, GROUND - 260);
    draw_layer(game, canvas, "flap/forest.png", 0.4, GROUND - 130);
}

static void draw_ground(FGame *game, void *user, FCanvas *canvas)
{
    (void)user;
    draw_layer(game, canvas, "flap/ground.png", 1, GROUND - 8);
}

static bool load(FGame *game, void *user, FError *error)
{
    (void)user;
    FObject world = frost_game_world(game), hud = frost_game_hud(game);
    flap.gates = frost_add(world, NULL);
    flap.bird = frost_add_image(world, frost_game_image(game, "flap/bird.png", NULL),
                                &(FObjectDesc){.position = {BIRD_X, 260}, .anchor = {0.5, 0.5}});
    frost_object_set_source(flap.bird, (FPixelRect){0, 0, 64, 56});
    frost_add_circle(flap.bird, 16, &(FObjectDesc){.hidden = true});
    flap.score_label = add_text(hud, "FROST FLAP", 64, WIDTH / 2.0, 110);
    flap.panel = frost_add_round_rect(
        hud, 300, 120, 16,
        &(FObjectDesc){.position = {90, 340}, .color = FROST_RGBA(0x1b1f4b, 215)});
    frost_object_set_stroke(flap.panel, &(FStroke){.width = 2}, FROST_RGB(0xbfe9ff));
    flap.message = add_text(flap.panel, "", 16, 150, 62);
    if (!frost_game_prefs(game))
        return false;
    show_panel(game, "fly");
    if (frost_prefs_take_error(frost_game_prefs(game), error))
        frost_error_report(error); /* damaged settings are worth a word, but the game goes on */
    return true;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return answer_option(
            argv[1], "frost-flap",
            "\nFly through the gaps. Space or a click flaps, M mutes, Escape quits.");
    return frost_run(&(FGameDesc){.title = "Frost Flap",
                                  .name = "frost-flap",
                                  .width = WIDTH,
                                  .height = HEIGHT,
                                  .fit = FROST_FIT_LETTERBOX,
                                  .assets = DEMO_ASSETS,
                                  .load = load,
                                  .refresh = refresh,
                                  .draw_background = draw_scenery,
                                  .draw = draw_ground});
}
