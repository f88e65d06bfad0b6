#include "canvas/painters/painter.h"

#include <math.h>

void make_art(Art art, int side, uint32_t *pixels)
{
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double u = (x + 0.5) / side, v = (y + 0.5) / side;
            double inside = (0.44 - hypot(u - 0.5, v - 0.5)) * side / 3;
            double alpha = art == ART_TILE ? 255 : round(255 * fmin(fmax(inside, 0), 1));
            const double channels[] = {1, 0.5 + 0.5 * sin(4 * FROST_PI * u),
                                       0.5 + 0.5 * cos(4 * FROST_PI * v), (u + v) / 2};
            uint32_t pixel = 0;
            for (int i = 0; i < 4; i++)
                pixel = pixel << 8 | (uint32_t)lround(alpha * channels[i]);
            *pixels++ = pixel;
        }
}
