#include "base/geometry.h"

#include <frost/color.h>

static FColor channel(double value)
{
    return (FColor)(int)(value + 0.5);
}

FColor frost_color_mix(FColor from, FColor to, double amount)
{
    amount = fr_clamp(amount, 0, 1);
    FColor mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= channel((from >> shift & 255) * (1 - amount) + (to >> shift & 255) * amount)
                 << shift;
    return mixed;
}

FColor frost_color_fade(FColor color, double opacity)
{
    FColor faded = FROST_RGBA(color, channel((color >> 24) * fr_clamp(opacity, 0, 1)));
    return faded ? faded : FROST_TRANSPARENT; /* 0 would turn into a descriptor's default */
}

FColor frost_color_hsv(double hue, double saturation, double value)
{
    double turns = hue / (2 * FROST_PI);
    FColor color = FROST_BLACK;
    for (int i = 0; i < 3; i++) {
        double sector = fmod(6 * (turns - floor(turns)) + 1 + 2 * i, 6);
        double lack = fr_clamp(fr_lesser(sector, 4 - sector), 0, 1) * fr_clamp(saturation, 0, 1);
        color |= channel(255 * fr_clamp(value, 0, 1) * (1 - lack)) << 8 * i;
    }
    return color;
}
