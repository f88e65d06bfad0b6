/* Colours. */
#ifndef FROST_COLOR_H
#define FROST_COLOR_H

#include <frost/api.h>

FROST_BEGIN_API

/* 0xAARRGGBB in sRGB, not premultiplied. In a descriptor, 0 stands for the field's default. */
typedef uint32_t FColor;

/* FROST_RGB(0xffcc33) is opaque; FROST_RGBA(0xffcc33, 128) is half clear. */
#define FROST_RGBA(rgb, alpha) ((FColor)(alpha) << 24 | ((FColor)(rgb)&0xffffffu))
#define FROST_RGB(rgb) FROST_RGBA(rgb, 255)

#define FROST_BLACK FROST_RGB(0x000000)
#define FROST_WHITE FROST_RGB(0xffffff)
/* Invisible, and not 0, so that it also works in a descriptor. */
#define FROST_TRANSPARENT FROST_RGBA(0xffffff, 0)

/* `from` at 0, `to` at 1; `amount` is clamped to that range. */
FColor frost_color_mix(FColor from, FColor to, double amount);
/* The colour with its alpha multiplied by `opacity`, from 0 to 1. */
FColor frost_color_fade(FColor color, double opacity);
/* An opaque colour from a hue in radians (0 is red), and saturation and value from 0 to 1. */
FColor frost_color_hsv(double hue, double saturation, double value);

FROST_END_API

#endif
