/* A platformer on a Tiled map. docs/tutorial.md builds it step by step. */
#include "program.h"

#include <math.h>

enum { WIDTH = 800, HEIGHT = 448, RUN = 220, LEAP = 620, GRAVITY = 1700 };
enum { GROUND = 1, HERO = 2 };
enum { STANDING, WALKING, LEAPING };

typedef struct {
    FTileMap *map;
    FObject things, hero, status, banner;
    FMover mover;
    FVec2 checkpoint;
    double time, on_floor_at, jump_pressed_at;
    int gems, gem_total, falls;
    bool won;
} Play;

static void play_tone(FGame *game, FTone tone)
{
    frost_mixer_play_tone(frost_game_mixer(game), &tone, NULL);
}

static void sparkle(FObject at, FColor color)
{
    FEmitterDesc sparks = {.burst = 24,
                           .destroy_when_done = true,
                           .life = {0.3, 0.7},
                           .speed = {40, 180},
                           .drag = 3,
                           .size = FROST_RAMP(6, 0)};
    FVec2 middle = frost_object_to_world(at, (FVec2){0, -16});
    frost_add_emitter(frost_game_world(at.game), &sparks,
                      &(FObjectDesc){.position = middle, .color = color});
}

static void return_to_checkpoint(Play *play)
{
    frost_object_teleport(play->hero, play->checkpoint.x, play->checkpoint.y);
    frost_object_fade_in(play->hero, 0.4);
    play->mover = (FMover){0};
    play->on_floor_at = play->jump_pressed_at = -INFINITY;
}

static void hurt(FObject cause, const FHit *hit, void *user)
{
    (void)hit;
    Play *play = user;
    play->falls++;
    sparkle(play->hero, FROST_WHITE);
    play_tone(cause.game, (FTone){.wave = FROST_WAVE_NOISE, .slide_to = 60, .seconds = 0.3});
    frost_camera_shake(frost_game_camera(cause.game), 6, 0.3);
    return_to_checkpoint(play);
}

static void collect(FObject gem, const FHit *hit, void *user)
{
    (void)hit;
    Play *play = user;
    play->gems++;
    sparkle(gem, FROST_RGB(0xffb43c));
    play_tone(gem.game, (FTone){.wave = FROST_WAVE_SINE, .notes = "B5 E6:3", .seconds = 0.06});
    frost_object_destroy(gem);
}

static void meet_prowler(FObject prowler, const FHit *hit, void *user)
{
    Play *play = user;
    if (play->mover.velocity.y <= 0) {
        hurt(prowler, hit, play);
        return;
    }
    play->mover.velocity.y = -LEAP;
    sparkle(prowler, FROST_RGB(0x8a45b8));
    play_tone(prowler.game, (FTone){.frequency = 500, .slide_to = 120, .volume = 0.12});
    frost_object_destroy(prowler);
}

static void reach_lamp(FObject lamp, const FHit *hit, void *user)
{
    (void)hit;
    Play *play = user;
    if (frost_object_position(lamp).x <= play->checkpoint.x)
        return;
    play->checkpoint = frost_object_position(lamp);
    sparkle(lamp, FROST_RGB(0xffe08a));
    play_tone(lamp.game, (FTone){.wave = FROST_WAVE_TRIANGLE, .notes = "C5 G5:2", .seconds = 0.1});
}

static void win(FObject flag, const FHit *hit, void *user)
{
    (void)hit;
    Play *play = user;
    FPrefs *prefs = frost_game_prefs(flag.game);
    int best = frost_prefs_get_int(prefs, "most_gems", 0);
    if (play->gems > best)
        frost_prefs_set_int(prefs, "most_gems", best = play->gems);
    play->won = true;
    frost_object_set_text(play->banner,
                          "Home with %d of %d gems!\nYour best is %d\n"
                          "Enter plays again",
                          play->gems, play->gem_total, best);
    frost_object_fade_in(play->banner, 0.3);
    sparkle(flag, FROST_RGB(0xee4d5a));
    play_tone(flag.game, (FTone){.wave = FROST_WAVE_TRIANGLE, .notes = "C5 E5 G5 C5+E5+C6:4"});
}

/* Goes there and back for ever, as far as the object's properties in Tiled say. */
static void patrol(FObject thing, const FMapObject *spot)
{
    const FTileProperty *dx = frost_tile_property(spot->properties, "dx"),
                        *dy = frost_tile_property(spot->properties, "dy");
    if (dx || dy)
        frost_object_play(thing,
                          &(FEffect){FROST_MOVE_BY, FROST_IN_OUT_SINE,
                                     .to = {dx ? dx->number : 0, dy ? dy->number : 0},
                                     .duration = 2, .alternate = true, .times = FROST_FOREVER});
}

static void add_thing(Play *play, const FMapObject *spot)
{
    static const struct {
        const char *type;
        FHitCallback touched;
        FRect box; /* from the middle of its foot */
    } kinds[] = {{"gem", collect, {-12, -28, 24, 24}},
                 {"spikes", hurt, {-10, -14, 20, 14}},
                 {"prowler", meet_prowler, {-12, -20, 24, 20}},
                 {"lamp", reach_lamp, {-8, -256, 16, 256}},
                 {"flag", win, {-8, -HEIGHT, 16, HEIGHT}}};
    const FTileInfo *tile = frost_tilemap_tile(play->map, spot->tile);
    if (!tile)
        return;
    FRect at = spot->bounds;
    FObject thing = frost_add_image(
        play->things, tile->image,
        &(FObjectDesc){.position = {at.x + at.width / 2, at.y + at.height}, .anchor = {0.5, 1}});
    frost_object_set_source(thing, tile->source);
    frost_object_set_size(thing, at.width, at.height);
    patrol(thing, spot);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(spot->type, kinds[i].type) == 0)
            frost_add_hit_box(thing, &(FHitBoxDesc){.shape.box = kinds[i].box,
                                                    .mask = HERO,
                                                    .sensor = true,
                                                    .begin = kinds[i].touched,
                                                    .user = play});
    if (strcmp(spot->type, "lift") == 0)
        frost_add_hit_box(thing, &(FHitBoxDesc){.one_way = true});
    play->gem_total += strcmp(spot->type, "gem") == 0;
}

static void start_run(Play *play)
{
    play->gems = play->gem_total = play->falls = 0;
    play->time = 0;
    play->won = false;
    frost_object_destroy_children(play->things);
    const FTileLayer *layer = frost_tilemap_find_layer(play->map, "things");
    for (size_t i = 0; i < layer->object_count; i++)
        add_thing(play, &layer->objects[i]);
    play->checkpoint = frost_tilemap_find_object(play->map, "start")->position;
    return_to_checkpoint(play);
    frost_camera_follow(frost_game_camera(play->hero.game), play->hero,
                        &(FFollow){.lag = 0.15, .jump = true});
    frost_object_set_text(play->banner, "Reach the flag\nArrows run, Space jumps");
}

static void move_hero(FGame *game, Play *play, double dt)
{
    FMover *mover = &play->mover;
    double walk = play->won ? 0 : frost_action_value(game, "walk");
    mover->velocity.x += (RUN * walk - mover->velocity.x) * fmin(1, 16 * dt);
    /* Letting go early makes a lower jump. */
    bool cut_short = mover->velocity.y < 0 && !frost_action_down(game, "jump");
    mover->velocity.y += (cut_short ? 2.5 : 1) * GRAVITY * dt;

    /* A press counts just before landing, and just after running off an edge. */
    double now = frost_game_time(game);
    if (mover->on_floor)
        play->on_floor_at = now;
    if (frost_action_pressed(game, "jump"))
        play->jump_pressed_at = now;
    if (now - fmin(play->on_floor_at, play->jump_pressed_at) < 0.1) {
        mover->velocity.y = -LEAP;
        play->on_floor_at = play->jump_pressed_at = -INFINITY;
        play_tone(game, (FTone){.wave = FROST_WAVE_TRIANGLE, .frequency = 300, .slide_to = 700});
    }
    mover->drop_through = frost_action_down(game, "drop");
    frost_object_move_and_slide(play->hero, mover, dt);

    frost_object_set_state(play->hero, !mover->on_floor ? LEAPING : walk != 0 ? WALKING : STANDING);
    if (walk != 0)
        frost_object_set_flip(play->hero, walk < 0, false);
}

static void refresh(FGame *game, void *user, double dt)
{
    Play *play = user;
    if (frost_action_pressed(game, "quit"))
        frost_game_stop(game);
    if (frost_action_pressed(game, "restart") && play->won)
        start_run(play);
    move_hero(game, play, dt);
    if (frost_object_position(play->hero).y > frost_tilemap_bounds(play->map).height + 64)
        hurt(play->hero, NULL, play);

    if (play->time == 0 && frost_action_value(game, "walk") == 0)
        dt = 0; /* the clock starts with the first step */
    else if (play->time == 0)
        frost_object_fade_to(play->banner, 0, 0.6);
    play->time += play->won ? 0 : dt;
    frost_object_set_text(play->status, "Gems %d/%d   Falls %d   Time %.1f", play->gems,
                          play->gem_total, play->falls, play->time);
}

static bool add_hero(FGame *game, Play *play, FError *error)
{
    FImage *image = frost_game_image(game, "platformer/hero.png", error);
    FSpriteSheet *sheet =
        image ? frost_sheet_from_grid(image, &(FSheetGrid){.columns = 6}, error) : NULL;
    FAnimation *walk = sheet ? frost_animation_create(
                                   &(FAnimationDesc){.sheet = sheet, .first = 1, .count = 4}, error)
                             : NULL;
    play->hero =
        frost_add_animation(frost_game_world(game), NULL, &(FObjectDesc){.anchor = {0.5, 1}});
    frost_object_set_state_image(play->hero, STANDING, frost_sheet_frame(sheet, 0));
    frost_object_set_state_animation(play->hero, WALKING, walk);
    frost_object_set_state_image(play->hero, LEAPING, frost_sheet_frame(sheet, 5));
    frost_add_hit_box(
        play->hero, &(FHitBoxDesc){.shape.box = {-9, -34, 18, 34}, .layers = HERO, .mask = GROUND});
    frost_animation_release(walk);
    frost_sheet_release(sheet);
    return walk != NULL;
}

static void add_hud(FObject hud, Play *play)
{
    FEmitterDesc snow = {.rate = 14,
                         .burst = 110,
                         .life = {4, 9},
                         .speed = {20, 50},
                         .direction = 1.9,
                         .spread = 0.6,
                         .scale = {0.5, 1},
                         .opacity = FROST_RAMP(0, 0.9, 0.9, 0)};
    frost_add_emitter(hud, &snow,
                      &(FObjectDesc){.position = {0, -100}, .size = {WIDTH + 100, HEIGHT}});
    FTextStyle style = {.size = 16, .shadow_offset = {0, 2}, .shadow_color = FROST_RGB(0x232849)};
    play->status = frost_add_text(hud, "", &style, &(FObjectDesc){.position = {16, 12}});
    style = (FTextStyle){.size = 32,
                         .align = FROST_TEXT_CENTER,
                         .line_spacing = 1.2,
                         .outline_width = 2,
                         .outline_color = style.shadow_color};
    play->banner = frost_add_text(hud, "", &style,
                                  &(FObjectDesc){.position = {WIDTH / 2.0, 64}, .anchor.x = 0.5});
}

static bool load(FGame *game, void *user, FError *error)
{
    Play *play = user;
    frost_action_define(game, "left", "Left | A | Pad Left | Left Stick Left", NULL);
    frost_action_define(game, "right", "Right | D | Pad Right | Left Stick Right", NULL);
    frost_action_define_axis(game, "walk", "left", "right", NULL);
    frost_action_define(game, "jump", "Space | Up | W | Pad South", NULL);
    frost_action_define(game, "drop", "Down | S | Pad Down | Left Stick Down", NULL);
    frost_action_define(game, "restart", "Enter | Pad Start", NULL);
    frost_action_define(game, "quit", "Escape", NULL);

    play->map = frost_game_tilemap(game, "platformer/level.tmx", error);
    if (!play->map)
        return false;
    FTileLayer *things = frost_tilemap_find_layer(play->map, "things");
    if (!things || !frost_tilemap_find_object(play->map, "start"))
        return frost_error_set(error, FROST_ERROR_FORMAT,
                               "the map needs a layer \"things\" and an object \"start\"");
    things->hidden = true; /* living objects take their place */
    FObject world = frost_game_world(game);
    frost_add_tile_solids(frost_add_tilemap(world, play->map, NULL, NULL), NULL);
    frost_camera_set_bounds(frost_game_camera(game), frost_tilemap_bounds(play->map));
    play->things = frost_add(world, NULL);
    frost_object_set_filter(play->things, FROST_FILTER_SMOOTH);
    add_hud(frost_game_hud(game), play);
    if (!add_hero(game, play, error))
        return false;
    start_run(play);
    return true;
}

static FGameDesc describe_game(Play *play)
{
    return (FGameDesc){.title = "Frost Platformer",
                       .name = "frost-platformer",
                       .width = WIDTH,
                       .height = HEIGHT,
                       .fit = FROST_FIT_LETTERBOX,
                       .assets = DEMO_ASSETS,
                       .user = play,
                       .load = load,
                       .refresh = refresh};
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return answer_option(argv[1], "frost-platformer",
                             "\nGather gems on the way to the flag. Arrows run, Space jumps, "
                             "Down drops, Escape quits.");
    Play play = {0};
    FGameDesc desc = describe_game(&play);
    return frost_run(&desc);
}
