#include "showcase.h"

enum { FRAMES = 8, SIDE = 72, FLOCK = 260 };
enum { STANDING, WADDLING };

typedef struct {
    FObject hero, batch, box;
} Cast;

extern const Page sprites_page;

static const Card cards[] = {
    {"Loop, once and ping-pong"}, {"A time for each frame"}, {"States: hold the pointer over it"},
    {"A batch of 260"},           {"Parallax layers"},       {"A nine-tile box"}};

static void draw_dial(FCanvas *canvas, int frame)
{
    frost_canvas_set_color(canvas, SLATE);
    frost_canvas_fill_circle(canvas, 0, 0, 32);
    frost_canvas_set_color(canvas, frost_color_mix(ICE, MINT, frame / (FRAMES - 1.0)));
    frost_canvas_fill_arc(
        canvas, &(FArc){centered(64, 64), -TURN / 4, TURN * (frame + 1) / FRAMES, FROST_ARC_PIE});
    frost_canvas_set_color(canvas, NIGHT);
    frost_canvas_fill_circle(canvas, 0, 0, 18);
    draw_label(canvas, (char[]){(char)('1' + frame), 0}, 0, 0, SNOW);
}

/* A row of dials over a row of waddling penguins. */
static FSpriteSheet *make_sheet(const Show *show, FError *error)
{
    FImage *penguin = make_penguin(error);
    FImage *image = penguin ? frost_image_create(FRAMES * SIDE, 2 * SIDE, error) : NULL;
    FCanvas *canvas = image ? frost_canvas_create(image, error) : NULL;
    for (int i = 0; canvas && i < FRAMES; i++) {
        double sway = sin(TURN * i / FRAMES);
        frost_canvas_set_font(canvas, show->bold, show->bold ? 18 : 0);
        frost_canvas_set_transform(canvas,
                                   frost_transform_translation((i + 0.5) * SIDE, SIDE / 2.0));
        draw_dial(canvas, i);
        frost_canvas_draw_sprite(
            canvas, penguin,
            &(FSprite){0, SIDE + 28 - 4 * fabs(sway), 48, 48, {0.5, 1}, 0.2 * sway});
    }
    FSpriteSheet *sheet =
        canvas ? frost_sheet_from_grid(image, &(FSheetGrid){SIDE, SIDE}, error) : NULL;
    frost_canvas_destroy(canvas);
    frost_image_release(image);
    frost_image_release(penguin);
    return sheet;
}

static FObject play(FObject parent, double x, double zoom, FAnimationDesc frames)
{
    FAnimation *animation = frost_animation_create(&frames, NULL);
    FObject object = frost_add_animation(
        parent, animation,
        &(FObjectDesc){.position = {x, 0}, .anchor = {0.5, 0.5}, .scale = {zoom, zoom}});
    frost_animation_release(animation);
    return object;
}

static void add_hills(FObject parent, int rank)
{
    enum { WIDTH = 360, HEIGHT = 230, STEPS = 90 };
    FImage *image = frost_image_create(WIDTH, HEIGHT, NULL);
    FCanvas *canvas = image ? frost_canvas_create(image, NULL) : NULL;
    FVec2 ridge[STEPS + 3] = {{WIDTH, HEIGHT}, {0, HEIGHT}};
    for (int i = 0; i <= STEPS; i++) {
        double angle = TURN * i / STEPS;
        double rise = fabs(sin(angle * 1.5 + rank)) * (44 - 9 * rank) + 9 * sin(angle * (2 + rank));
        ridge[i + 2] = (FVec2){(double)WIDTH * i / STEPS, 56 + 44 * rank + rise};
    }
    if (canvas) {
        frost_canvas_set_color(canvas,
                               frost_color_mix(FROST_RGB(0x3d5590), SNOW, rank * rank / 9.5));
        frost_canvas_fill_polygon(canvas, ridge, COUNT(ridge));
    }
    frost_canvas_destroy(canvas);
    frost_add_parallax(parent, &(FParallaxLayer){image},
                       &(FObjectDesc){.anchor = {0.5, 0.5}, .velocity = {-8.0 * (1 << rank), 0}});
    frost_image_release(image);
}

static FObject add_frame(FObject parent)
{
    FImage *image =
        frost_image_from_art("gggg.gggg\ngyyg.gyyg\ngyygggyyg\nggg***ggg\n..g***g..\n"
                             "ggg***ggg\ngyygggyyg\ngyyg.gyyg\ngggg.gggg",
                             (FArtColor[]){{'g', GOLD}, {'y', CORAL}, {'*', SLATE}, {0}}, NULL);
    FObject box = frost_add_nine_slice(parent, image, (FInsets){4, 4, 4, 4},
                                       &(FObjectDesc){.anchor = {0.5, 0.5}, .scale = {4, 4}});
    frost_image_release(image);
    return box;
}

static void restart(FObject timer, void *user)
{
    (void)user;
    frost_object_seek_animation(frost_object_parent(timer), 0);
}

static bool set_up(Show *show, FError *error)
{
    Cast *cast = show->data;
    FSpriteSheet *sheet = make_sheet(show, error);
    if (!sheet)
        return false;
    FObject panels[COUNT(cards)];
    for (int i = 0; i < (int)COUNT(cards); i++)
        panels[i] = add_card_group(show, &sprites_page, i);
    for (int mode = 0; mode < 3; mode++) {
        FObject dial =
            play(panels[0], (mode - 1) * 84, 1,
                 (FAnimationDesc){sheet, .count = FRAMES, .frame_time = 0.2, .mode = mode});
        if (mode == FROST_ANIMATION_ONCE)
            frost_add_timer(dial, &(FTimerObjectDesc){4, .times = FROST_FOREVER, restart}, NULL);
    }
    const double times[FRAMES] = {0.8, 0.5, 0.3, 0.2, 0.12, 0.08, 0.06, 1};
    play(panels[1], 0, 1, (FAnimationDesc){sheet, .count = FRAMES, .times = times});

    FAnimation *waddle =
        frost_animation_create(&(FAnimationDesc){sheet, .first = FRAMES, .frame_time = 0.07}, NULL);
    cast->hero = play(panels[2], 0, 2, (FAnimationDesc){0});
    frost_object_set_state_image(cast->hero, STANDING, frost_sheet_frame(sheet, FRAMES));
    frost_object_set_state_animation(cast->hero, WADDLING, waddle);
    frost_animation_release(waddle);

    cast->batch = frost_add_batch(panels[3], sheet, NULL);
    frost_object_batch_add(cast->batch, NULL, FLOCK);
    frost_object_set_size(panels[4], 256, 224);
    frost_object_set_anchor(panels[4], 0.5, 0.5);
    frost_object_set_clip(panels[4], true);
    frost_add_circle(panels[4], 16, &(FObjectDesc){.position = {80, -78}, .color = GOLD});
    for (int rank = 0; rank < 4; rank++)
        add_hills(panels[4], rank);
    cast->box = add_frame(panels[5]);
    frost_sheet_release(sheet);
    return true;
}

static void update(Show *show, double dt)
{
    (void)dt;
    const Cast *cast = show->data;
    bool is_near =
        frost_object_contains(cast->hero, frost_object_to_world(show->root, show->pointer));
    frost_object_set_state(cast->hero, is_near ? WADDLING : STANDING);
    frost_object_set_size(cast->box, round(swing(show, 24, 60, 5)),
                          round(swing(show, 18, 48, 3.5)));
    size_t count;
    FBatchItem *items = frost_object_batch_items(cast->batch, &count);
    for (size_t i = 0; i < count; i++) {
        double rank = (double)i, angle = rank * 2.39996 + show->time * 0.3,
               radius = 6.6 * sqrt(rank);
        items[i] = (FBatchItem){FRAMES + (int)fmod(show->time * 12 + rank, FRAMES),
                                {radius * cos(angle), radius * sin(angle), 18, 18, {0.5, 0.5}}};
    }
}

const Page sprites_page = {
    "sprites",
    "Sprites",
    "Frames cut from a sheet and played, and the other objects that are made of images.",
    cards,
    COUNT(cards),
    .columns = 3,
    .data_size = sizeof(Cast),
    .set_up = set_up,
    .update = update};
