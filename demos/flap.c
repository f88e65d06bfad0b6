/* Flap through the gaps: sprites, shapes, text, timers, sound and settings in one small game. */
#include "program.h"

#include <math.h>

enum { WIDTH = 480, HEIGHT = 640, GROUND = 576, BIRD_X = 140, GAP = 168, SPEED = 150 };
static const FColor NAVY = FROST_RGB(0x1b1f4b);
static const FTone BEAT = {FROST_WAVE_TRIANGLE, .frequency = 320, .slide_to = 640, .seconds = 0.1};
static const FTone POINT = {FROST_WAVE_SINE, .notes = "E6 B6:3", .seconds = 0.07};
static const FTone CRASH = {FROST_WAVE_NOISE, .frequency = 900, .slide_to = 80, .seconds = 0.4};

static struct {
    enum { READY, FLYING, FALLEN, OVER } state;
    FObject scenery, gates, bird, ground, score_label, panel, message;
    FPrefs *prefs;
    int score;
} flap;

static void show_panel(FGame *game, void *user)
{
    (void)game, (void)user;
    flap.state = flap.state == READY ? READY : OVER;
    frost_object_set_text(flap.message, "Best %d\n\nSpace or click to %s\nM turns sound on and off",
                          frost_prefs_get_int(flap.prefs, "best", 0),
                          flap.state == READY ? "fly" : "try again");
}

static void crash(FObject bird, const FHit *hit, void *user)
{
    (void)hit, (void)user;
    if (flap.state != FLYING)
        return;
    flap.state = FALLEN;
    frost_game_after(bird.game, 0.7, show_panel, NULL);
    frost_mixer_play_tone(frost_game_mixer(bird.game), &CRASH, NULL);
}

static void add_point(FObject timer, void *user)
{
    (void)user;
    frost_object_set_text(flap.score_label, "%d", ++flap.score);
    if (flap.score > frost_prefs_get_int(flap.prefs, "best", 0))
        frost_prefs_set_int(flap.prefs, "best", flap.score);
    frost_mixer_play_tone(frost_game_mixer(timer.game), &POINT, NULL);
}

static void add_gate(FObject timer, void *user)
{
    (void)user;
    FVec2 start = {WIDTH + 40, frost_game_random_int(timer.game, 170, 410)};
    FObject gate = frost_add(flap.gates, &(FObjectDesc){.position = start, .velocity.x = -SPEED});
    FImage *pillar = frost_game_image(timer.game, "flap/pillar.png", NULL);
    for (int side = -1; side <= 1; side += 2) {
        FObjectDesc desc = {.position.y = side * GAP / 2.0, .anchor.x = 0.5, .scale = {1, side}};
        frost_add_hit_box(frost_add_image(gate, pillar, &desc), NULL);
    }
    double until_passed = (start.x - BIRD_X + 40) / SPEED;
    frost_add_timer(gate, &(FTimerObjectDesc){until_passed, .callback = add_point}, NULL);
    frost_add_area_limit(gate, (FRect){-40, 0, WIDTH + 80, HEIGHT});
}

static void beat_wings(FGame *game)
{
    if (flap.state != FLYING) {
        flap.state = FLYING;
        frost_object_set_text(flap.score_label, "%d", flap.score = 0);
        frost_object_teleport(flap.bird, BIRD_X, 260);
        frost_object_destroy_children(flap.gates);
        FTimerObjectDesc spawner = {.period = 1.6, .times = FROST_FOREVER, .callback = add_gate};
        frost_add_timer(flap.gates, &spawner, &(FObjectDesc){.priority = 1});
    }
    frost_object_set_velocity(flap.bird, 0, -420);
    frost_mixer_play_tone(frost_game_mixer(game), &BEAT, NULL);
}

static void refresh(FGame *game, void *user, double dt)
{
    const FInput *input = frost_game_input(game);
    if (frost_key_pressed(input, FROST_KEY_ESCAPE))
        frost_game_stop(game);
    bool muted = frost_prefs_get_bool(flap.prefs, "muted", false);
    if (frost_key_pressed(input, FROST_KEY_M))
        frost_prefs_set_bool(flap.prefs, "muted", muted = !muted);
    frost_mixer_set_muted(frost_game_mixer(game), FROST_GROUP_MASTER, muted);
    if (flap.state != FALLEN && (frost_key_pressed(input, FROST_KEY_SPACE) ||
                                 frost_button_pressed(input, FROST_BUTTON_LEFT)))
        beat_wings(game);

    double y = frost_object_position(flap.bird).y, bob = 40 * cos(4 * frost_game_time(game));
    double fall = flap.state == READY ? bob : frost_object_velocity(flap.bird).y + 1400 * dt;
    if (y >= GROUND - 14)
        crash(flap.bird, NULL, user);
    else
        frost_object_set_rotation(flap.bird, fmin(fall / 900, 1.3));
    frost_object_set_velocity(flap.bird, 0, fmin(fmax(fall, -y * 60), (GROUND - 13 - y) * 60));
    frost_object_set_paused(flap.scenery, flap.state > FLYING);
    frost_object_set_paused(flap.ground, flap.state > FLYING);
    frost_object_set_animation_speed(flap.bird, flap.state <= FLYING);
    frost_object_set_visible(flap.panel, flap.state == READY || flap.state == OVER);
}

static FObject add_layer(FObject parent, const char *name, double pace, double y)
{
    return frost_add_parallax(parent, &(FParallaxLayer){frost_game_image(parent.game, name, NULL)},
                              &(FObjectDesc){.position.y = y, .velocity.x = -SPEED * pace});
}

static FObject add_text(FObject parent, const char *text, double size, FVec2 at)
{
    FTextStyle style = {.size = size, .align = FROST_TEXT_CENTER, .line_spacing = 1.3};
    style.outline_width = floor(size / 32) * 2;
    style.shadow_offset.y = size / 16;
    style.outline_color = style.shadow_color = NAVY;
    return frost_add_text(parent, text, &style, &(FObjectDesc){.position = at, .anchor = {.5, .5}});
}

static bool load(FGame *game, void *user, FError *error)
{
    FObject world = frost_game_world(game), hud = frost_game_hud(game);
    flap.scenery = frost_add(world, NULL);
    add_layer(flap.scenery, "flap/sky.png", 0, 0);
    add_layer(flap.scenery, "flap/mountains.png", 0.1, GROUND - 260);
    add_layer(flap.scenery, "flap/forest.png", 0.4, GROUND - 130);
    flap.gates = frost_add(flap.scenery, NULL);

    FImage *poses = frost_game_image(game, "flap/bird.png", NULL);
    FSpriteSheet *sheet = frost_sheet_from_grid(poses, &(FSheetGrid){.columns = 4}, NULL);
    FAnimation *wings = frost_animation_create(&(FAnimationDesc){sheet, .frame_time = 0.07}, NULL);
    FObjectDesc bird = {.position = {BIRD_X, 260}, .anchor = {0.5, 0.5}};
    flap.bird = frost_add_animation(world, wings, &bird);
    frost_animation_release(wings);
    frost_sheet_release(sheet);
    FHitShape body = {FROST_HIT_CIRCLE, {-16, -16, 32, 32}};
    frost_add_hit_box(flap.bird, &(FHitBoxDesc){body, .begin = crash});
    flap.ground = add_layer(world, "flap/ground.png", 1, GROUND - 8);

    flap.score_label = add_text(hud, "FROST FLAP", 64, (FVec2){WIDTH / 2.0, 110});
    FObjectDesc panel = {.position = {90, 340}, .color = FROST_RGBA(NAVY, 215)};
    flap.panel = frost_add_round_rect(hud, 300, 120, 16, &panel);
    frost_object_set_stroke(flap.panel, &(FStroke){.width = 2}, FROST_RGB(0xbfe9ff));
    flap.message = add_text(flap.panel, "", 16, (FVec2){150, 62});
    flap.prefs = frost_game_prefs(game);
    show_panel(game, user);
    if (frost_prefs_take_error(flap.prefs, error))
        frost_error_report(error); /* damaged settings are worth a word, but the game goes on */
    return true;
}

int main(int argc, char **argv)
{
    const char *help = "\nFly through the gaps. Space or a click flaps, M mutes, Escape quits.";
    if (argc > 1)
        return answer_option(argv[1], "frost-flap", help);
    return frost_run(&(FGameDesc){"Frost Flap", "frost-flap", WIDTH, HEIGHT, FROST_FIT_LETTERBOX,
                                  .assets = DEMO_ASSETS, .load = load, .refresh = refresh});
}
