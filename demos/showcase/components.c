#include "showcase.h"

#include <stdlib.h>

enum { TILES = 6, TILE_SIDE = 68, NOISE_STEPS = 5 };

typedef struct {
    FObject curve, bar, gallery, arena;
    double time;
} Parts;

extern const Page components_page;

static const Card cards[] = {{"Text that types itself"},
                             {"Function plots"},
                             {"A curve plot"},
                             {"900 circles, cached"},
                             {"A timer, a painter, an area limit"},
                             {"Jobs in the background"}};

static void retype(FObject timer, void *user)
{
    (void)user;
    frost_object_set_typed(frost_object_parent(timer), 0);
}

static void retype_later(FObject text, void *user)
{
    frost_add_timer(text, &(FTimerObjectDesc){2.5, .callback = retype, .user = user}, NULL);
}

static double tangent(double x, void *user)
{
    (void)user;
    return tan(x);
}

static double ripple(double x, void *user)
{
    (void)user;
    return 3 * sin(4 * x) / (4 * x);
}

static FVec2 knot(double t, void *user)
{
    return (FVec2){sin(3 * t + ((Parts *)user)->time / 2), sin(4 * t)};
}

static void paint_fence(FObject self, void *user, FCanvas *canvas)
{
    (void)user;
    frost_canvas_set_stroke(canvas, &(FStroke){2, .dashes = {6, 5}, .dash_count = 2});
    frost_canvas_stroke_rect(canvas, frost_object_box(self));
}

static void shoot(FObject timer, void *user)
{
    FObject arena = frost_object_parent(timer);
    double angle = ((Parts *)user)->time * 7;
    FObjectDesc look = {.velocity = {70 * cos(angle), 70 * sin(angle)},
                        .color = frost_color_hsv(angle / 5, 0.55, 1)};
    frost_add_area_limit(frost_add_circle(arena, 5, &look), frost_object_bounds(arena));
}

/* A job may outlive the page, so it has nothing of it but a handle. */
typedef struct {
    FObject tile;
    uint64_t seed;
    FImage *image;
} Island;

static bool survey(const FJob *job, void *user, FError *error)
{
    Island *island = user;
    island->image = frost_image_create(TILE_SIDE, TILE_SIDE, error);
    for (int y = 0; island->image && y < TILE_SIDE && !frost_job_is_cancelled(job); y++)
        for (int x = 0; x < TILE_SIDE; x++) {
            double height = 0.9 - hypot(2.0 * x / TILE_SIDE - 1, 2.0 * y / TILE_SIDE - 1) * 1.2 +
                            0.9 * frost_noise_2d((FNoise){island->seed, 24, NOISE_STEPS}, x, y);
            frost_image_set_pixel(island->image, x, y,
                                  height > 0.7    ? SNOW
                                  : height > 0.15 ? MINT
                                  : height > 0.05 ? GOLD
                                                  : SLATE);
        }
    return island->image != NULL;
}

static void show_island(FGame *game, void *user, const FError *error)
{
    (void)game, (void)error;
    Island *island = user;
    if (frost_object_exists(island->tile))
        frost_object_set_image(island->tile, island->image);
    frost_image_release(island->image);
    free(island);
}

static void start_surveys(FObject timer, void *user)
{
    FObject gallery = ((Parts *)user)->gallery;
    frost_object_destroy_children(gallery);
    for (int i = 0; i < TILES; i++) {
        Island *island = malloc(sizeof *island);
        if (!island)
            return;
        FVec2 place = {i % 3 * 76 - 110, i < 3 ? -92 : -16};
        *island = (Island){frost_add_image(gallery, NULL, &(FObjectDesc){.position = place}),
                           frost_game_random_int(timer.game, 0, 9999)};
        if (!frost_game_start_job(timer.game, &(FJobDesc){survey, show_island, island}))
            free(island);
    }
}

static void add_flower(FObject parent)
{
    FObject cache = frost_add_cache(parent, 1, &(FObjectDesc){.spin = 0.2});
    for (int i = 0; i < 900; i++) {
        double angle = i * 2.39996, radius = 3.5 * sqrt(i);
        frost_add_circle(cache, 1.2 + radius / 60,
                         &(FObjectDesc){.position = {radius * cos(angle), radius * sin(angle)},
                                        .color = frost_color_mix(GOLD, VIOLET, i / 900.0)});
    }
}

static bool set_up(Show *show, FError *error)
{
    (void)error;
    Parts *parts = show->data;
    FObject panels[COUNT(cards)];
    for (int i = 0; i < (int)COUNT(cards); i++)
        panels[i] = add_card_group(show, &components_page, i);
    FObjectDesc middle = {.size = {230, 190}, .anchor = {0.5, 0.5}, .color = CORAL};
    frost_add_typewriter(
        panels[0],
        "The ice was thin, and the night was long. Something knocked from below... "
        "Twice! Who could it be?",
        &(FTextStyle){show->font, show->font ? 19 : 0, SNOW, .wrap_width = 230,
                      .line_spacing = 1.2},
        &(FTyping){.pause = 0.35, .done = retype_later}, &(FObjectDesc){.anchor = {0.5, 0.5}});

    frost_add_plot(panels[1], &(FPlot){tangent, .from = -4, 4, {0, -4, 0, 8}, .axes = SLATE},
                   &middle);
    middle.color = MINT;
    frost_add_plot(panels[1], &(FPlot){ripple, .from = -4, 4, {0, -4, 0, 8}}, &middle);
    middle.color = ICE;
    parts->curve = frost_add_plot(panels[2], &(FPlot){.curve = knot, parts, 0, TURN}, &middle);
    add_flower(panels[3]);

    middle.color = MIST;
    parts->arena = frost_add_painter(panels[4], paint_fence, NULL, &middle);
    frost_add_timer(parts->arena, &(FTimerObjectDesc){0.03, 0, FROST_FOREVER, shoot, parts}, NULL);

    parts->gallery = frost_add(panels[5], NULL);
    frost_add_round_rect(panels[5], 220, 10, 5,
                         &(FObjectDesc){.position = {-110, 76}, .color = SLATE});
    parts->bar = frost_add_round_rect(panels[5], 0, 10, 5,
                                      &(FObjectDesc){.position = {-110, 76}, .color = ICE});
    frost_add_timer(panels[5], &(FTimerObjectDesc){3, 0.01, FROST_FOREVER, start_surveys, parts},
                    NULL);
    return true;
}

static void update(Show *show, double dt)
{
    Parts *parts = show->data;
    parts->time += dt;
    frost_object_set_plot(parts->curve, NULL);
    frost_object_set_size(parts->bar, 220 * frost_game_load_progress(show->game).fraction, 10);
}

const Page components_page = {"components",
                              "Components",
                              "Small ready classes, each built as a game would build its own.",
                              cards,
                              COUNT(cards),
                              .columns = 3,
                              .data_size = sizeof(Parts),
                              .set_up = set_up,
                              .update = update};
