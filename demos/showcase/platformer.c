/* Move-and-slide: slopes, one-way platforms, a lift, and coins to collect. */
#include "showcase.h"

#include <stdio.h>

enum { GRAVITY = 1500, JUMP = 600, PACE = 220, FLOOR = 520 };
enum { HERO = 2 };

typedef struct {
    FObject hero, lift;
    FMover mover;
    FImage *penguin;
    int heading; /* while it runs by itself; 0 once a key is pressed */
    int coins;
} Level;

/* The ground's skyline: each stretch is a hit box of its own. */
static const FVec2 skyline[] = {{0, 440},     {110, 440},   {200, FLOOR}, {260, FLOOR},
                                {320, FLOOR}, {420, 470},   {470, 420},   {540, 420},
                                {680, FLOOR}, {770, FLOOR}, {810, 400},   {PAGE_WIDTH, 400}};
static const FRect ledges[] = {{40, 340, 130, 10},
                               {130, 245, 130, 10},
                               {30, 150, 130, 10},
                               {700, 310, 130, 10},
                               {690, 120, 150, 10}};
static const FVec2 coins[] = {{100, 315}, {195, 220}, {70, 125},  {120, 125},
                              {260, 495}, {505, 395}, {725, 495}, {765, 285},
                              {430, 130}, {735, 95},  {795, 95}};

static void collect(FObject coin, const FHit *hit, void *user)
{
    (void)hit;
    ((Level *)user)->coins++;
    frost_object_destroy(coin);
}

static FObject add_ledge(FObject root, FRect rect, FColor color)
{
    FObject ledge =
        frost_add_round_rect(root, rect.width, rect.height, 4,
                             &(FObjectDesc){.position = {rect.x, rect.y}, .color = color});
    frost_add_hit_box(ledge, &(FHitBoxDesc){.shape.kind = FROST_HIT_BOX, .one_way = true});
    return ledge;
}

static bool set_up(Show *show, FError *error)
{
    Level *level = show->data;
    for (size_t i = 1; i < COUNT(skyline); i++) {
        FVec2 a = skyline[i - 1], b = skyline[i];
        FVec2 corners[] = {a, b, {b.x, PAGE_HEIGHT}, {a.x, PAGE_HEIGHT}};
        frost_add_hit_box(show->root, &(FHitBoxDesc){.shape = {.points = corners, .count = 4}});
    }
    frost_add_hit_box(show->root, &(FHitBoxDesc){.shape.box = {-50, -500, 50, 1100}});
    frost_add_hit_box(show->root, &(FHitBoxDesc){.shape.box = {PAGE_WIDTH, -500, 50, 1100}});
    for (size_t i = 0; i < COUNT(ledges); i++)
        add_ledge(show->root, ledges[i], MINT);
    level->lift = add_ledge(show->root, (FRect){420, 215, 110, 10}, VIOLET);
    for (size_t i = 0; i < COUNT(coins); i++)
        frost_add_hit_box(
            frost_add_circle(show->root, 8, &(FObjectDesc){.position = coins[i], .color = GOLD}),
            &(FHitBoxDesc){.mask = HERO, .sensor = true, .begin = collect, .user = level});

    level->penguin = make_penguin(error);
    level->hero = frost_add_image(
        show->root, level->penguin,
        &(FObjectDesc){.position = {50, 420}, .size = {48, 48}, .anchor = {0.5, 1}, .snap = true});
    frost_object_set_filter(level->hero, FROST_FILTER_NEAREST);
    /* A narrow body keeps its feet near a slope, and a wide sensor reaches the coins. */
    frost_add_hit_box(level->hero, &(FHitBoxDesc){.shape.box = {-9, -44, 18, 44}});
    frost_add_hit_box(level->hero, &(FHitBoxDesc){.layers = HERO, .sensor = true});
    level->heading = 1;
    return level->penguin != NULL;
}

static void tear_down(Show *show)
{
    frost_image_release(((Level *)show->data)->penguin);
}

static void update(Show *show, double dt)
{
    Level *level = show->data;
    FMover *mover = &level->mover;
    const FInput *input = frost_game_input(show->game);
    int steer = frost_key_axis(input, FROST_KEY_LEFT, FROST_KEY_RIGHT);
    bool jumps =
        frost_key_pressed(input, FROST_KEY_UP) || frost_key_pressed(input, FROST_KEY_SPACE);
    if (steer || jumps)
        level->heading = 0;
    if (mover->on_wall && mover->wall.normal.x * level->heading < 0)
        level->heading = -level->heading;
    frost_object_set_position(level->lift, swing(show, 290, 560, 7), swing(show, 190, 240, 3.5));

    mover->velocity.x = (steer + level->heading) * PACE;
    mover->velocity.y = jumps && mover->on_floor ? -JUMP : mover->velocity.y + GRAVITY * dt;
    mover->drop_through = frost_key_down(input, FROST_KEY_DOWN);
    frost_object_move_and_slide(level->hero, mover, dt);
}

static void draw(const Show *show, FCanvas *canvas)
{
    const Level *level = show->data;
    FVec2 ground[COUNT(skyline) + 2] = {{PAGE_WIDTH, PAGE_HEIGHT}, {0, PAGE_HEIGHT}};
    for (size_t i = 0; i < COUNT(skyline); i++)
        ground[i + 2] = skyline[i];
    frost_canvas_set_color(canvas, FROST_RGB(0x2c4a78));
    frost_canvas_fill_rect(canvas, (FRect){0, 0, PAGE_WIDTH, PAGE_HEIGHT});
    frost_canvas_set_color(canvas, FROST_RGB(0xcfe4fa));
    frost_canvas_fill_polygon(canvas, ground, COUNT(ground));

    char text[80];
    snprintf(text, sizeof text, "%d of %zu coins, %s%s", level->coins, COUNT(coins),
             level->mover.on_floor ? "on a floor" : "in the air",
             level->mover.on_wall ? ", at a wall" : "");
    draw_label(canvas, text, PAGE_WIDTH / 2.0, 24, SNOW);
    draw_label(canvas, "too steep", 826, 480, SLATE);
}

const Page platformer_page = {
    .name = "platformer",
    .title = "Platformer",
    .summary = "Left and Right run, Up jumps, and Down drops through a platform.",
    .takes_arrows = true,
    .data_size = sizeof(Level),
    .set_up = set_up,
    .tear_down = tear_down,
    .update = update,
    .draw = draw};
