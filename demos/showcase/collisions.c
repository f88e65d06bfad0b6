/* Hit boxes and their callbacks, and rays. */
#include "showcase.h"

#include <stdio.h>

enum { BODIES = 34, MAX_MARKS = 128, RAYS = 240 };
enum { BODY = 1, WALL = 2, ZONE = 4 };

typedef struct {
    FObject zone;
    int inside, begun;
    FHit marks[MAX_MARKS];
    int mark_count;
    FVec2 lamp, light[RAYS];
} Pond;

static void mark(Pond *pond, const FHit *hit)
{
    if (pond->mark_count < MAX_MARKS)
        pond->marks[pond->mark_count++] = *hit;
}

/* Bodies drift through each other, and bounce off the walls. */
static void touch(FObject self, const FHit *hit, void *user)
{
    FVec2 velocity = frost_object_velocity(self), normal = hit->normal;
    if (hit->layers == WALL) {
        double into = fmin(velocity.x * normal.x + velocity.y * normal.y, 0);
        frost_object_move(self, normal.x * hit->depth, normal.y * hit->depth);
        frost_object_set_velocity(self, velocity.x - 2 * into * normal.x,
                                  velocity.y - 2 * into * normal.y);
    } else {
        frost_object_set_color(self, CORAL);
        mark(user, hit);
    }
}

static void part(FObject self, const FHit *hit, void *user)
{
    (void)hit, (void)user;
    frost_object_set_color(self, ICE);
}

static void enter_zone(FObject self, const FHit *hit, void *user)
{
    (void)self, (void)hit;
    Pond *pond = user;
    pond->inside++;
    pond->begun++;
}

static void leave_zone(FObject self, const FHit *hit, void *user)
{
    (void)self, (void)hit;
    ((Pond *)user)->inside--;
}

static void draw_notes(FObject self, void *data, FCanvas *canvas)
{
    const Show *show = *(const Show **)data;
    const Pond *pond = show->data;
    frost_canvas_set_stroke_width(canvas, 2);
    for (const FHit *hit = pond->marks; hit < pond->marks + pond->mark_count; hit++) {
        FVec2 at = frost_object_to_local(self, hit->point);
        frost_canvas_fill_circle(canvas, at.x, at.y, 3);
        frost_canvas_stroke_line(canvas, at.x, at.y, at.x - hit->normal.x * hit->depth,
                                 at.y - hit->normal.y * hit->depth);
    }
    char text[64];
    FVec2 at = frost_object_position(pond->zone);
    snprintf(text, sizeof text, "sensor: %d inside, %d so far", pond->inside, pond->begun);
    frost_canvas_set_font(canvas, show->font, show->font ? 13 : 0);
    frost_canvas_set_color(canvas, NIGHT);
    frost_canvas_fill_round_rect(canvas, (FRect){at.x - 100, at.y - 128, 200, 24}, 12);
    draw_label(canvas, text, at.x, at.y - 116, MINT);
}

static const FObjectClass Notes = {
    .name = "Notes", .data_size = sizeof(Show *), .draw = draw_notes};

static void add_body(Show *show, int index)
{
    FGame *game = show->game;
    double size = frost_game_random(game, 14, 30);
    FObjectDesc desc = {
        .position = {frost_game_random(game, 50, PAGE_WIDTH - 50),
                     frost_game_random(game, 50, PAGE_HEIGHT - 50)},
        .anchor = {0.5, 0.5},
        .velocity = {frost_game_random(game, -50, 50), frost_game_random(game, -50, 50)},
        .spin = frost_game_random(game, -0.8, 0.8),
        .transparency = 0.2,
        .color = ICE};
    FVec2 corners[6];
    int count = 3 + index % 4;
    star_points(corners, count, 1, size * 1.2);
    FObject body = index % 3 == 0   ? frost_add_circle(show->root, size, &desc)
                   : index % 3 == 1 ? frost_add_rect(show->root, size * 2.6, size, &desc)
                                    : frost_add_polygon(show->root, corners, count, &desc);
    frost_add_hit_box(body, &(FHitBoxDesc){.layers = BODY,
                                           .mask = BODY | WALL,
                                           .begin = touch,
                                           .stay = touch,
                                           .end = part,
                                           .user = show->data});
}

static bool set_up(Show *show, FError *error)
{
    (void)error;
    Pond *pond = show->data;
    const FRect walls[] = {{0, -99, PAGE_WIDTH, 99},
                           {0, PAGE_HEIGHT, PAGE_WIDTH, 99},
                           {-99, 0, 99, PAGE_HEIGHT},
                           {PAGE_WIDTH, 0, 99, PAGE_HEIGHT}};
    for (size_t i = 0; i < COUNT(walls); i++)
        frost_add_hit_box(show->root, &(FHitBoxDesc){.shape.box = walls[i], .layers = WALL});
    pond->zone = frost_add_circle(
        show->root, 100,
        &(FObjectDesc){.position = {690, 160}, .color = MINT, .transparency = 0.8});
    frost_add_hit_box(pond->zone, &(FHitBoxDesc){.layers = ZONE,
                                                 .mask = BODY,
                                                 .sensor = true,
                                                 .begin = enter_zone,
                                                 .end = leave_zone,
                                                 .user = pond});
    for (int i = 0; i < BODIES; i++)
        add_body(show, i);
    frost_add(show->root, &(FObjectDesc){.cls = &Notes, .data = (const void *)&show});
    return true;
}

static void update(Show *show, double dt)
{
    (void)dt;
    Pond *pond = show->data;
    pond->mark_count = 0;
    bool is_pointing =
        frost_rect_contains((FRect){1, 1, PAGE_WIDTH - 2, PAGE_HEIGHT - 2}, show->pointer);
    pond->lamp = is_pointing ? show->pointer : (FVec2){swing(show, 200, 500, 17), 330};
    FVec2 from = frost_object_to_world(show->root, pond->lamp);
    for (int i = 0; i < RAYS; i++) {
        FVec2 to = {from.x + 260 * cos(i * TURN / RAYS), from.y + 260 * sin(i * TURN / RAYS)};
        FHit hit;
        if (frost_game_cast_ray(show->game, from, to, NULL, &hit))
            to = hit.point;
        pond->light[i] = frost_object_to_local(show->root, to);
    }
}

static void draw(const Show *show, FCanvas *canvas)
{
    const Pond *pond = show->data;
    frost_canvas_set_color(canvas, PANEL);
    frost_canvas_fill_rect(canvas, (FRect){0, 0, PAGE_WIDTH, PAGE_HEIGHT});
    frost_canvas_set_color(canvas, GOLD);
    frost_canvas_fill_circle(canvas, pond->lamp.x, pond->lamp.y, 5);
    frost_canvas_set_opacity(canvas, 0.16);
    frost_canvas_fill_polygon(canvas, pond->light, RAYS);
}

const Page collisions_page = {
    .name = "collisions",
    .title = "Collisions",
    .summary =
        "Each overlap shows its normal and depth. The lamp is 240 rays, and follows the pointer.",
    .data_size = sizeof(Pond),
    .set_up = set_up,
    .update = update,
    .draw = draw};
