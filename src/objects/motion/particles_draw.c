/* Drawing particles. Small round ones are stamps: white pictures made once for each size in device
 * pixels, so that each particle is one tinted copy. */
#include "base/geometry.h"
#include "objects/motion/particles.h"

enum { LARGEST_STAMP = 96 };

/* Device pixels across: below this a circle looks like a square, which is quicker to draw. */
static const double SMALLEST_CIRCLE = 3;

typedef struct {
    FImage *glows[LARGEST_STAMP + 1];
} Stamps;

static void destroy(FGame *game, void *state)
{
    (void)game;
    for (int i = 0; i <= LARGEST_STAMP; i++)
        frost_image_release(((Stamps *)state)->glows[i]);
}

static const PartClass StampsPart = {.size = sizeof(Stamps), .destroy = destroy};

static FImage *make_glow(FGame *game, int size)
{
    uint32_t pixels[LARGEST_STAMP * LARGEST_STAMP];
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double dx = (2.0 * x + 1) / size - 1, dy = (2.0 * y + 1) / size - 1;
            double fall = fr_greater(1 - dx * dx - dy * dy, 0);
            pixels[y * size + x] = (uint32_t)(255 * fall * fall * fall + 0.5) * 0x01010101U;
        }
    }
    FImage *image = frost_image_from_pixels(size, size, pixels, FROST_PIXELS_PREMULTIPLIED, NULL);
    if (!image)
        fr_game_out_of_memory(game);
    return image;
}

double fr_particle_rotation(const Emitter *emitter, const Particle *particle)
{
    return particle->rotation + particle->turn * particle->progress +
           (emitter->desc.orient ? atan2f(particle->vy, particle->vx) : 0);
}

typedef struct {
    FGame *game;
    FCanvas *canvas;
    const Emitter *emitter;
    Stamps *stamps;   /* for glows, which are drawn in device pixels */
    FTransform space; /* from the particles' coordinates to the device's */
    double zoom;
    double aspect; /* height to width */
    FSprite sprite;
} Pen;

static void draw_sprite(Pen *pen, FImage *image, FVec2 at, double size, FColor color)
{
    FSprite *sprite = &pen->sprite;
    sprite->x = at.x;
    sprite->y = at.y;
    sprite->width = size;
    sprite->height = size * pen->aspect;
    sprite->tint = ~color & 0xffffff ? color | FROST_BLACK : 0;
    sprite->transparency = (255 - (color >> 24)) * (1.0 / 255);
    frost_canvas_draw_sprite(pen->canvas, image, sprite);
}

static void draw_glow(Pen *pen, FVec2 at, Look look)
{
    double across = look.size * pen->zoom;
    int size = (int)fr_clamp(across + 0.5, 1, LARGEST_STAMP);
    FImage **stamp = &pen->stamps->glows[size];
    if (!*stamp)
        *stamp = make_glow(pen->game, size);
    draw_sprite(pen, *stamp, fr_apply(&pen->space, at), across > LARGEST_STAMP ? across : size,
                look.color);
}

static void draw_shape(const Pen *pen, const Particle *particle, FVec2 at, Look look)
{
    FCanvas *canvas = pen->canvas;
    double size = look.size, rotation = 0;
    frost_canvas_set_color(canvas, look.color);
    if (pen->emitter->desc.shape == FROST_PARTICLE_SQUARE) {
        rotation = fr_particle_rotation(pen->emitter, particle);
    } else if (size * pen->zoom >= SMALLEST_CIRCLE) {
        frost_canvas_fill_circle(canvas, at.x, at.y, size / 2);
        return;
    } else {
        size *= 0.886; /* the same area */
    }
    if (rotation == 0) {
        frost_canvas_fill_rect(canvas, (FRect){at.x - size / 2, at.y - size / 2, size, size});
        return;
    }
    double c = cos(rotation), s = sin(rotation);
    frost_canvas_concat(canvas, (FTransform){c, s, -s, c, at.x, at.y});
    frost_canvas_fill_rect(canvas, (FRect){-size / 2, -size / 2, size, size});
    frost_canvas_set_transform(canvas, pen->space);
}

/* Takes the canvas from the emitter's coordinates, as this frame shows them, to the world's. */
static bool leave_emitter(FObject self, FCanvas *canvas)
{
    FTransform inverse;
    if (!frost_transform_invert(
            fr_node_shown_transform(fr_node_find(self), 1 - self.game->frame_progress), &inverse))
        return false;
    frost_canvas_concat(canvas, inverse);
    return true;
}

void fr_particles_draw(FObject self, void *data, FCanvas *canvas)
{
    const Emitter *emitter = data;
    const FEmitterDesc *desc = &emitter->desc;
    if (emitter->particles.count == 0 || (!desc->local && !leave_emitter(self, canvas)))
        return;
    FTransform m = frost_canvas_transform(canvas);
    FRect view = frost_canvas_clip_bounds(canvas);
    Pen pen = {self.game,
               canvas,
               emitter,
               .space = m,
               .zoom = sqrt(fabs(m.xx * m.yy - m.xy * m.yx)),
               .aspect = 1,
               .sprite.anchor = {0.5, 0.5}};
    if (desc->image) {
        pen.aspect = (double)frost_image_height(desc->image) / frost_image_width(desc->image);
    } else if (desc->shape == FROST_PARTICLE_GLOW) {
        pen.stamps = fr_part(self.game, &StampsPart);
        frost_canvas_set_transform(canvas, frost_transform_identity());
        frost_canvas_set_filter(canvas, FROST_FILTER_AUTO);
    }
    if (desc->additive)
        frost_canvas_set_blend(canvas, FROST_BLEND_ADD);
    double lag =
        emitter->updated == self.game->ticks ? (1 - self.game->frame_progress) * emitter->dt : 0;

    for (size_t i = 0; i < emitter->particles.count; i++) {
        const Particle *particle = &emitter->particles.items[i];
        FVec2 at = {particle->position.x - particle->vx * lag,
                    particle->position.y - particle->vy * lag};
        Look look = fr_particle_look(emitter, particle);
        double reach = look.size * (1 + pen.aspect) / 2;
        bool unborn = particle->progress < particle->pace * lag;
        if (unborn || !(reach > 0) || !(at.x + reach > view.x && at.y + reach > view.y) ||
            at.x - reach > view.x + view.width || at.y - reach > view.y + view.height)
            continue;
        if (desc->image) {
            pen.sprite.rotation = fr_particle_rotation(emitter, particle);
            draw_sprite(&pen, desc->image, at, look.size, look.color);
        } else if (pen.stamps) {
            draw_glow(&pen, at, look);
        } else {
            draw_shape(&pen, particle, at, look);
        }
    }
}
