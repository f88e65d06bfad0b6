/* A transparent picture to draw text on. */
#ifndef TEXT_SHEET_H
#define TEXT_SHEET_H

#include "support/test.h"

enum { SHEET_WIDTH = 256, SHEET_HEIGHT = 128, SHEET_PIXELS = SHEET_WIDTH * SHEET_HEIGHT };

typedef struct {
    FImage *image;
    FCanvas *canvas;
} Sheet;

typedef struct {
    FColor at[SHEET_HEIGHT][SHEET_WIDTH];
} Shot;

static inline Sheet new_sheet(void)
{
    FImage *image = frost_image_create(SHEET_WIDTH, SHEET_HEIGHT, NULL);
    REQUIRE(image);
    Sheet sheet = {image, frost_canvas_create(image, NULL)};
    REQUIRE(sheet.canvas);
    return sheet;
}

static inline void free_sheet(Sheet sheet)
{
    frost_canvas_destroy(sheet.canvas);
    frost_image_release(sheet.image);
}

/* Reads the picture and wipes it. */
static inline void take(Sheet sheet, Shot *shot)
{
    REQUIRE(frost_image_read(sheet.image, (FPixelRect){0, 0, SHEET_WIDTH, SHEET_HEIGHT},
                             (uint32_t *)shot->at, FROST_PIXELS_COLOR));
    assert_null(frost_canvas_error(sheet.canvas));
    frost_canvas_clear(sheet.canvas, 0);
}

static inline int alpha_at(const Shot *shot, int x, int y)
{
    return x < 0 || y < 0 || x >= SHEET_WIDTH || y >= SHEET_HEIGHT ? 0
                                                                   : (int)(shot->at[y][x] >> 24);
}

/* In whole pixels. */
static inline double ink_of(const Shot *shot)
{
    long sum = 0;
    for (int i = 0; i < SHEET_PIXELS; i++)
        sum += alpha_at(shot, i % SHEET_WIDTH, i / SHEET_WIDTH);
    return (double)sum / 255;
}

static inline int worst_difference(const Shot *a, const Shot *b)
{
    int worst = 0;
    for (int y = 0; y < SHEET_HEIGHT; y++)
        for (int x = 0; x < SHEET_WIDTH; x++) {
            int difference = abs(alpha_at(a, x, y) - alpha_at(b, x, y));
            worst = difference > worst ? difference : worst;
        }
    return worst;
}

/* Asserts that two texts look the same in a font, and are not blank. */
static inline void assert_same_look(FFont *font, const char *text, const char *other)
{
    static Shot shots[2];
    Sheet sheet = new_sheet();
    frost_canvas_set_font(sheet.canvas, font, 0);
    frost_canvas_draw_text(sheet.canvas, text, 10, 30);
    take(sheet, &shots[0]);
    frost_canvas_draw_text(sheet.canvas, other, 10, 30);
    take(sheet, &shots[1]);
    free_sheet(sheet);
    assert_true(ink_of(&shots[0]) > 0);
    assert_int_equal(worst_difference(&shots[0], &shots[1]), 0);
}

#endif
