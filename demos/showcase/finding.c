/* Entities made of components, and the queries that find them. */
#include "showcase.h"

#include <stdio.h>

enum { ACROSS = 12, DOWN = 7, CELL = 72, BAR = 44, QUERIES = 5 };

static void spin(FObject self, void *data, double dt)
{
    FObject entity = frost_object_parent(self);
    frost_object_set_rotation(entity, frost_object_rotation(entity) + *(double *)data * dt);
}

static void pulse(FObject self, void *data, double dt)
{
    double scale = 1 + 0.2 * sin(5 * (*(double *)data += dt));
    frost_object_set_scale(frost_object_parent(self), scale, scale);
}

static const FObjectClass Spin = {.name = "Spin", .data_size = sizeof(double), .update = spin};
static const FObjectClass Pulse = {.name = "Pulse", .data_size = sizeof(double), .update = pulse};
static const FObjectClass Gem = {.name = "Gem", .parent = &FShapeObject};

static const struct {
    const char *label;
    FQuery query;
} choices[QUERIES] = {
    {"with Spin", {.with = {&Spin}}},    {"with Spin and Pulse", {.with = {&Spin, &Pulse}}},
    {"class Gem", {.cls = &Gem}},        {"tag \"gold\"", {.tag = "gold"}},
    {"name \"king\"", {.name = "king"}},
};

static bool set_up(Show *show, FError *error)
{
    (void)error;
    FRandom random = {5};
    for (int i = 0; i < ACROSS * DOWN; i++) {
        int column = i % ACROSS, row = i / ACROSS;
        bool gem = frost_random_int(&random, 0, 3) == 0,
             gold = frost_random_int(&random, 0, 3) == 0;
        FObjectDesc desc = {gem ? &Gem : NULL,
                            .position = {(column + 0.5) * CELL, BAR + 16 + (row + 0.5) * CELL},
                            .anchor = {0.5, 0.5}, .color = gold ? GOLD : ICE};
        FObject entity =
            gem ? frost_add_polygon(show->root, (FVec2[]){{0, -20}, {13, 0}, {0, 20}, {-13, 0}}, 4,
                                    &desc)
                : frost_add_round_rect(show->root, 28, 28, 5, &desc);
        frost_object_add_tag(entity, gold ? "gold" : "ice");
        frost_object_set_name(entity, i == 41 ? "king" : NULL);
        if (frost_random_int(&random, 0, 2) == 0)
            frost_add_component(entity, &Spin, &(double){frost_random_range(&random, 1, 3)});
        if (frost_random_int(&random, 0, 2) == 0)
            frost_add_component(entity, &Pulse, NULL);
    }
    return true;
}

static FRect tab(int index)
{
    double pitch = (PAGE_WIDTH + 8.0) / QUERIES;
    return (FRect){index * pitch, 0, pitch - 8, BAR};
}

static void handle(Show *show, const FEvent *event)
{
    if (event->type != FROST_EVENT_BUTTON_DOWN)
        return;
    for (int i = 0; i < QUERIES; i++)
        if (frost_rect_contains(tab(i), event->position))
            *(int *)show->data = i;
    FObject entity = frost_game_pick(show->game, frost_object_to_world(show->root, event->position),
                                     &FShapeObject);
    FObject spinner = frost_object_component(entity, &Spin);
    if (frost_object_exists(spinner))
        frost_object_destroy(spinner);
    else
        frost_add_component(entity, &Spin, &(double){2});
}

static void mark(FObject entity, void *canvas)
{
    FVec2 at = frost_object_position(entity);
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_fill_circle(canvas, at.x, at.y, 31);
    frost_canvas_set_color(canvas, MINT);
    frost_canvas_stroke_circle(canvas, at.x, at.y, 31);
}

static void draw(const Show *show, FCanvas *canvas)
{
    int chosen = *(int *)show->data;
    for (int i = 0; i < QUERIES; i++) {
        char text[64];
        snprintf(text, sizeof text, "%s: %zu", choices[i].label,
                 frost_find_all(show->game, &choices[i].query, NULL, 0));
        frost_canvas_set_color(canvas, i == chosen ? MINT : PANEL);
        frost_canvas_fill_round_rect(canvas, tab(i), 8);
        draw_label(canvas, text, tab(i).x + tab(i).width / 2, BAR / 2.0,
                   i == chosen ? NIGHT : SNOW);
    }
    frost_canvas_set_stroke_width(canvas, 2);
    frost_find_each(show->game, &choices[chosen].query, mark, canvas);
}

const Page finding_page = {
    .name = "finding",
    .title = "Finding objects",
    .summary = "Click a query to ring its matches, or a shape to add or remove its Spin component.",
    .data_size = sizeof(int),
    .set_up = set_up,
    .event = handle,
    .draw = draw};
