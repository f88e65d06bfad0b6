/* Each family of curves is written once, as its IN form. */
#include <frost/effect.h>

#include <math.h>

typedef enum { QUAD, CUBIC, QUART, QUINT, SINE, EXPO, CIRC, BACK, ELASTIC, BOUNCE } Family;

/* A dropped ball: four parabolas, each half as wide as the one before. */
static double bounce(double t)
{
    double x = 2.75 * t;
    double radius = x < 0.25 ? 0.125 : x < 0.75 ? 0.25 : x < 1.75 ? 0.5 : 1;
    double offset = x - (3 * radius - 0.25);
    return radius * radius - offset * offset;
}

static double ease_in(Family family, double t)
{
    switch (family) {
    case QUAD:
        return t * t;
    case CUBIC:
        return t * t * t;
    case QUART:
        return t * t * t * t;
    case QUINT:
        return t * t * t * t * t;
    case SINE:
        return 1 - cos(t * FROST_PI / 2);
    case EXPO:
        return (exp2(10 * t) - 1) / 1023;
    case CIRC:
        return 1 - sqrt(1 - t * t);
    case BACK:
        return t * t * (2.70158 * t - 1.70158); /* which dips by a tenth */
    case ELASTIC:
        return (exp2(10 * t) - 1) / 1023 * cos((1 - t) * 2 * FROST_PI / 0.3);
    case BOUNCE:
        return bounce(t);
    }
    return t;
}

double frost_ease(FEase ease, double progress)
{
    if (!(progress > 0 && progress < 1))
        return progress >= 1;
    if (ease == FROST_LINEAR)
        return progress;
    unsigned index = ease - FROST_IN_QUAD, form = index % 3;
    bool both = form == 2, out = both ? progress > 0.5 : form == 1;
    double t = out ? 1 - progress : progress;
    double value = ease_in(index / 3, both ? 2 * t : t) * (both ? 0.5 : 1);
    return out ? 1 - value : value;
}
