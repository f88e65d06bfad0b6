/* What a page of the showcase is made of. To add one, define `const Page NAME_page` in a file of
 * its own, and name it in pages.c and build.am. */
#ifndef SHOWCASE_H
#define SHOWCASE_H

#include <frost/frost.h>

#include <math.h>

enum { PAGE_WIDTH = 864, PAGE_HEIGHT = 564 };

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TURN (2 * FROST_PI)

#define NIGHT FROST_RGB(0x0f1522)
#define PANEL FROST_RGB(0x1b2437)
#define SLATE FROST_RGB(0x35425e)
#define MIST FROST_RGB(0x93a3c0)
#define SNOW FROST_RGB(0xeef4ff)
#define ICE FROST_RGB(0x5cc8ff)
#define MINT FROST_RGB(0x5fe0b0)
#define GOLD FROST_RGB(0xffcc55)
#define CORAL FROST_RGB(0xff7a70)
#define VIOLET FROST_RGB(0xb08cff)

/* The open page. Its coordinates run from (0, 0) to (PAGE_WIDTH, PAGE_HEIGHT). */
typedef struct {
    FGame *game;
    FObject root;  /* the parent for its objects, which go when it closes */
    void *data;    /* its own `data_size` bytes, zero at first */
    double time;   /* seconds since it opened */
    FVec2 pointer; /* in its coordinates */
    FFont *font, *bold;
    const char *url; /* from the command line, or NULL */
} Show;

/* A captioned picture, drawn about (0, 0) and clipped to its panel. */
typedef struct {
    const char *caption;
    void (*draw)(const Show *show, FCanvas *canvas, int variant);
    int variant;
} Card;

/* All but the three texts are optional. */
typedef struct {
    const char *name; /* for --page */
    const char *title, *summary;
    const Card *cards;
    size_t card_count;
    int columns;
    bool takes_arrows; /* Up and Down do not turn the page */
    size_t data_size;
    bool (*set_up)(Show *show, FError *error);
    /* Also after a set-up that failed, and after the objects have gone. */
    void (*tear_down)(Show *show);
    /* Positions are the page's. */
    void (*event)(Show *show, const FEvent *event);
    void (*update)(Show *show, double dt);
    /* Over the cards and under the objects. */
    void (*draw)(const Show *show, FCanvas *canvas);
} Page;

extern const Page *const pages[];
extern const size_t page_count;

void draw_cards(const Show *show, FCanvas *canvas, const Page *page);
/* A parent for objects, where the card has its (0, 0). */
FObject add_card_group(const Show *show, const Page *page, int index);
/* Centred on (x, y), in the canvas's font. */
void draw_label(FCanvas *canvas, const char *text, double x, double y, FColor color);
/* Squares to show transparency against. */
void draw_checks(FCanvas *canvas, FRect area);
/* The corners of a star that points up, joined by every `step`th one. */
void star_points(FVec2 *points, int count, int step, double radius);
/* Sets the paint and gives up the reference to it. */
void use_paint(FCanvas *canvas, FPaint *paint);
/* Pixel art of a penguin, 16 x 16. */
FImage *make_penguin(FError *error);

static inline FRect centered(double width, double height)
{
    return (FRect){-width / 2, -height / 2, width, height};
}

/* Swings smoothly from `low` to `high` and back in `period` seconds. */
static inline double swing(const Show *show, double low, double high, double period)
{
    return low + (high - low) * (0.5 + 0.5 * sin(TURN * show->time / period));
}

#endif
