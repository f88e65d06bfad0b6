#include "showcase.h"

#include <stdio.h>

enum {
    MOVE,
    ROTATE,
    SCALE,
    FADE,
    COLOR,
    PATH,
    ACCELERATE,
    CHASE,
    APPROACH,
    TWEEN,
    SEQUENCE,
    PARALLEL
};

typedef struct {
    FPath *loop;
    double charge;
} Effects;

static void backdrop(const Show *show, FCanvas *canvas, int card)
{
    const Effects *effects = show->data;
    char text[16];
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_set_stroke_width(canvas, 2);
    if (card == PATH)
        frost_canvas_stroke_path(canvas, effects->loop);
    if (card != TWEEN)
        return;
    frost_canvas_set_stroke(canvas, &(FStroke){10, FROST_CAP_ROUND});
    frost_canvas_stroke_circle(canvas, 0, 0, 46);
    frost_canvas_set_color(canvas, MINT);
    frost_canvas_stroke_arc(canvas, &(FArc){centered(92, 92), -TURN / 4, TURN * effects->charge});
    snprintf(text, sizeof text, "%.0f%%", 100 * effects->charge);
    draw_label(canvas, text, 0, 0, SNOW);
}

static const Card cards[] = {
    {"Move", backdrop, MOVE},
    {"Rotate", backdrop, ROTATE},
    {"Scale", backdrop, SCALE},
    {"Fade, with delays", backdrop, FADE},
    {"Colour", backdrop, COLOR},
    {"Follow a path", backdrop, PATH},
    {"Accelerate", backdrop, ACCELERATE},
    {"Chase", backdrop, CHASE},
    {"Approach", backdrop, APPROACH},
    {"Any number", backdrop, TWEEN},
    {"Sequence", backdrop, SEQUENCE},
    {"Parallel", backdrop, PARALLEL},
};

extern const Page effects_page;

static FObject add_tile(FObject card, double x, double y, FColor color)
{
    return frost_add_round_rect(
        card, 36, 36, 8, &(FObjectDesc){.position = {x, y}, .anchor = {0.5, 0.5}, .color = color});
}

static FObject add_dart(FObject card, FColor color)
{
    static const FVec2 points[] = {{14, 0}, {-10, 9}, {-5, 0}, {-10, -9}};
    return frost_add_polygon(card, points, COUNT(points), &(FObjectDesc){.color = color});
}

static void loop(FObject object, FEffect effect)
{
    effect.times = FROST_FOREVER;
    frost_object_play(object, &effect);
}

static void put_back(FObject self, void *user)
{
    (void)user;
    frost_object_teleport(self, -76, 50);
    frost_object_set_velocity(self, 100, -270);
}

static void jump(FObject self, void *user)
{
    (void)user;
    frost_object_teleport(self, frost_game_random(self.game, -75, 75),
                          frost_game_random(self.game, -50, 50));
}

static void add_pursuits(const FObject *card, const FPath *path)
{
    FObject ball = frost_add_circle(card[ACCELERATE], 11, &(FObjectDesc){.color = GOLD});
    put_back(ball, NULL);
    loop(ball, (FEffect){FROST_STEPS(
                   {FROST_ACCELERATE, .to = {0, 360}, .duration = 1.5, .on_complete = put_back})});

    FObject prey = frost_add_circle(card[CHASE], 7, &(FObjectDesc){.color = GOLD});
    loop(prey, (FEffect){FROST_FOLLOW, .path = path, .speed = 130});
    loop(add_dart(card[CHASE], CORAL),
         (FEffect){FROST_CHASE, .target = prey, .speed = 80, .value = 20, .orient = true});

    FObject leader =
        frost_add_circle(card[APPROACH], 5, &(FObjectDesc){.color = SNOW, .priority = 1});
    loop(leader, (FEffect){FROST_STEPS({FROST_REST, .duration = 0.9, .on_complete = jump})});
    for (int i = 0; i < 4; i++)
        loop(frost_add_circle(card[APPROACH], 16 - 2 * i,
                              &(FObjectDesc){.color = frost_color_mix(VIOLET, ICE, i / 3.0)}),
             (FEffect){FROST_APPROACH, .target = leader, .speed = 2 + 2 * i});
}

static bool set_up(Show *show, FError *error)
{
    Effects *effects = show->data;
    effects->loop =
        frost_path_from_svg("M0 0C35-70 80-50 80 0S35 70 0 0S-80-50-80 0S-35 70 0 0", error);
    if (!effects->loop)
        return false;
    FObject card[COUNT(cards)];
    for (size_t i = 0; i < COUNT(cards); i++)
        card[i] = add_card_group(show, &effects_page, (int)i);

    loop(add_tile(card[MOVE], -65, 0, ICE),
         (FEffect){FROST_MOVE_BY, FROST_IN_OUT_CUBIC, .to = {130, 0}, .duration = 1,
                   .alternate = true});
    loop(add_tile(card[ROTATE], 0, 0, MINT),
         (FEffect){FROST_ROTATE_BY, FROST_IN_OUT_BACK, .value = TURN / 4, .duration = 1});
    loop(add_tile(card[SCALE], 0, 0, GOLD),
         (FEffect){FROST_STEPS({FROST_SCALE_TO, FROST_OUT_ELASTIC, .value = 2.2, .duration = 1.2},
                               {FROST_SCALE_TO, FROST_IN_BACK, .value = 1, .duration = 0.5})});
    for (int i = 0; i < 4; i++)
        loop(add_tile(card[FADE], 44 * i - 66, 0, CORAL),
             (FEffect){FROST_FADE_TO, .value = 0.1, .duration = 0.6, .delay = 0.15 * i,
                       .alternate = true});
    loop(frost_add_circle(card[COLOR], 42, &(FObjectDesc){.color = ICE}),
         (FEffect){FROST_STEPS({FROST_COLOR_TO, .color = VIOLET, .duration = 1},
                               {FROST_COLOR_TO, .color = CORAL, .duration = 1}),
                   .alternate = true});
    loop(add_dart(card[PATH], ICE),
         (FEffect){FROST_FOLLOW, .path = effects->loop, .speed = 140, .orient = true});
    add_pursuits(card, effects->loop);
    loop(card[TWEEN], (FEffect){FROST_TWEEN, FROST_IN_OUT_SINE, .variable = &effects->charge,
                                .value = 1, .duration = 2, .alternate = true});
    loop(add_tile(card[SEQUENCE], -55, -35, VIOLET),
         (FEffect){
             FROST_STEPS({FROST_MOVE_BY, FROST_OUT_QUAD, .to = {110, 0}, .duration = 0.6},
                         {FROST_MOVE_BY, FROST_OUT_BOUNCE, .to = {0, 75}, .duration = 0.9},
                         {FROST_ROTATE_BY, .value = -TURN / 4, .duration = 0.3},
                         {FROST_MOVE_TO, FROST_IN_OUT_QUAD, .to = {-55, -35}, .duration = 0.8})});
    loop(add_tile(card[PARALLEL], -60, 0, MINT),
         (FEffect){
             FROST_PARALLEL, .alternate = true,
             FROST_STEPS({FROST_MOVE_BY, FROST_IN_OUT_SINE, .to = {110, 0}, .duration = 1.4},
                         {FROST_ROTATE_BY, FROST_IN_OUT_SINE, .value = TURN / 2, .duration = 1.4},
                         {FROST_SCALE_TO, .value = 1.7, .duration = 1.4},
                         {FROST_COLOR_TO, .color = GOLD, .duration = 1.4})});
    return true;
}

static void tear_down(Show *show)
{
    frost_path_destroy(((Effects *)show->data)->loop);
}

static void update(Show *show, double dt)
{
    (void)dt;
    bool held = frost_key_down(frost_game_input(show->game), FROST_KEY_SPACE);
    frost_object_set_time_scale(show->root, held ? 0.2 : 1);
}

const Page effects_page = {
    "effects",
    "Effects",
    "Each is one call, and runs on its object's time. Hold Space for slow motion.",
    cards,
    COUNT(cards),
    .columns = 4,
    .data_size = sizeof(Effects),
    .set_up = set_up,
    .tear_down = tear_down,
    .update = update};
