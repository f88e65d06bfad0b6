/* The public calls whose state a headless window keeps too. */
#include "base/utf8.h"
#include "platform/window.h"
#include "platform/x11/backend.h"

size_t fr_copy_text(char *copy, size_t room, const char *text, size_t length)
{
    size_t used = 0;
    for (const char *end = text + length; text < end;) {
        char bytes[UTF8_MAX_BYTES];
        size_t count = fr_utf8_encode(fr_utf8_next(&text, end), bytes);
        if (used + count >= room)
            break;
        memcpy(copy + used, bytes, count);
        used += count;
    }
    copy[used] = '\0';
    return used;
}

bool fr_check_picture(const char *purpose, const FColor *pixels, int width, int height,
                      FError *error)
{
    if (!pixels || width < 1 || height < 1)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "the %s has no pixels", purpose);
    if (width > WINDOW_MAX_PICTURE_SIDE || height > WINDOW_MAX_PICTURE_SIDE)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "the %s is %d x %d, and the limit is %d pixels a side", purpose,
                               width, height, WINDOW_MAX_PICTURE_SIDE);
    return true;
}

void fr_window_resize(FWindow *window, WindowSize size)
{
    if (window->x11)
        fr_x11_resize(window->x11, size);
    else
        fr_window_resized(window, size.width, size.height);
}

/* The size that it has, or will have on leaving fullscreen. */
static WindowSize windowed_size(const FWindow *window)
{
    return window->x11 ? fr_x11_windowed_size(window->x11) : window->size;
}

void frost_window_set_size(FWindow *window, int width, int height)
{
    fr_window_resize(window, fr_window_fit(window, width, height));
}

void frost_window_set_size_limits(FWindow *window, FSizeLimits limits)
{
    window->limits = fr_window_scale_limits(window, limits);
    fr_window_resize(window, fr_window_limit(window, windowed_size(window)));
}

void frost_window_set_fixed_size(FWindow *window, bool fixed)
{
    window->fixed_size = fixed;
    fr_window_resize(window, windowed_size(window));
}

void frost_window_set_fullscreen(FWindow *window, bool fullscreen)
{
    if (window->x11)
        fr_x11_set_fullscreen(window->x11, fullscreen);
    else
        window->fullscreen = fullscreen;
}

bool frost_window_is_fullscreen(const FWindow *window)
{
    return fr_witness_number(window->witness, QUESTION_FULLSCREEN, window->fullscreen) != 0;
}

double frost_window_scale(const FWindow *window)
{
    return window->scale;
}

double fr_window_refresh_rate(const FWindow *window)
{
    return window->refresh_rate;
}

double frost_window_refresh_rate(const FWindow *window)
{
    return fr_witness_number(window->witness, QUESTION_REFRESH_RATE, window->refresh_rate);
}

void fr_window_set_witness(FWindow *window, Witness *witness)
{
    window->witness = witness;
}
