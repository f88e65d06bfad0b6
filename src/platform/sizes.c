/* Points, pixels and limits. */
#include "base/geometry.h"
#include "platform/window.h"

/* strtod would want a decimal comma in some locales. */
double fr_read_decimal(const char *text)
{
    char *end;
    double value = (double)strtol(text, &end, 10), weight = 1;
    if (*end == '.' || *end == ',')
        while (*++end >= '0' && *end <= '9')
            value += (*end - '0') * (weight /= 10);
    return value;
}

double fr_choose_scale(double asked, double dpi)
{
    const char *variable = getenv("FROST_SCALE");
    double scale = asked;
    if (!(scale > 0) && variable)
        scale = fr_read_decimal(variable);
    if (!(scale > 0))
        scale = fr_greater(dpi / 96, 1);
    return fr_clamp(scale, 0.5, 8);
}

static int to_pixels(const FWindow *window, int points)
{
    return (int)fr_clamp(round(points * window->scale), 1, FROST_WINDOW_MAX_SIDE);
}

FSizeLimits fr_window_scale_limits(const FWindow *window, FSizeLimits limits)
{
    int width = to_pixels(window, limits.min_width), height = to_pixels(window, limits.min_height);
    int max_width =
        limits.max_width > 0 ? to_pixels(window, limits.max_width) : FROST_WINDOW_MAX_SIDE;
    int max_height =
        limits.max_height > 0 ? to_pixels(window, limits.max_height) : FROST_WINDOW_MAX_SIDE;
    return (FSizeLimits){width, height, fr_max(width, max_width), fr_max(height, max_height)};
}

WindowSize fr_window_limit(const FWindow *window, WindowSize size)
{
    const FSizeLimits *limits = &window->limits;
    return (WindowSize){fr_min(fr_max(size.width, limits->min_width), limits->max_width),
                        fr_min(fr_max(size.height, limits->min_height), limits->max_height)};
}

WindowSize fr_window_fit(const FWindow *window, int width, int height)
{
    return fr_window_limit(window,
                           (WindowSize){to_pixels(window, width), to_pixels(window, height)});
}

WindowSize fr_window_cap(int width, int height)
{
    return (WindowSize){fr_min(width, FROST_WINDOW_MAX_SIDE),
                        fr_min(height, FROST_WINDOW_MAX_SIDE)};
}
