/* A game's window. The game owns it, and any callback may call these functions. With no display
 * they succeed and keep their state, so that a game runs the same headless.
 * Sizes are in points: pixels at 96 dots an inch, multiplied by frost_window_scale on screen. */
#ifndef FROST_WINDOW_H
#define FROST_WINDOW_H

#include <frost/image.h>
#include <frost/input.h>

FROST_BEGIN_API

#define FROST_WINDOW_MAX_SIDE 16384

typedef struct FWindow FWindow;

/* Zero on a side is no limit. */
typedef struct {
    int min_width, min_height, max_width, max_height;
} FSizeLimits;

/* Zero is the default for each. */
typedef struct {
    bool fixed_size; /* asks the window manager not to let the user resize it */
    bool fullscreen;
    bool on_top;
    FSizeLimits limits;
    double scale;        /* pixels to a point, from 0.5 to 8; 0 takes FROST_SCALE or Xft.dpi / 96 */
    const char *app_id;  /* WM_CLASS, which names the .desktop file; NULL is the program's name */
    const char *display; /* the X server; NULL is DISPLAY */
    uint32_t parent;     /* an X window to live inside. The game fills it and follows its size. */
} FWindowOptions;

typedef enum {
    FROST_CURSOR_ARROW,
    FROST_CURSOR_HIDDEN,
    FROST_CURSOR_HAND,
    FROST_CURSOR_TEXT,
    FROST_CURSOR_CROSSHAIR,
    FROST_CURSOR_WAIT,
    FROST_CURSOR_MOVE,
    FROST_CURSOR_RESIZE_X,
    FROST_CURSOR_RESIZE_Y,
    FROST_CURSOR_FORBIDDEN,
    FROST_CURSOR_COUNT
} FCursor;

/* For a load hook that takes seconds, to call now and then: it answers the desktop, which would
 * otherwise offer to end the game. Input waits for the next tick. Not from a draw hook. */
void frost_window_respond(FWindow *window);

/* UTF-8; NULL is empty. */
void frost_window_set_title(FWindow *window, const char *title);
/* Copies `icon`, of at most 256 pixels a side. */
bool frost_window_set_icon(FWindow *window, const FColor *icon, int width, int height,
                           FError *error);

/* A request, which the window manager may refuse. A resize event tells the result. */
void frost_window_set_size(FWindow *window, int width, int height);
void frost_window_set_size_limits(FWindow *window, FSizeLimits limits);
void frost_window_set_fixed_size(FWindow *window, bool fixed);
/* Fills the monitor that the window is on, and never changes the video mode. */
void frost_window_set_fullscreen(FWindow *window, bool fullscreen);
/* The real state, which follows a request once the window manager has agreed. */
bool frost_window_is_fullscreen(const FWindow *window);
void frost_window_set_on_top(FWindow *window, bool on_top);

/* Pixels to a point, fixed when the window opens. */
double frost_window_scale(const FWindow *window);
/* Of the monitor under the window's centre, in Hz. 0 when unknown, as before the first frame. */
double frost_window_refresh_rate(const FWindow *window);
/* The X window's id; 0 when headless. */
uint32_t frost_window_id(const FWindow *window);

void frost_window_set_cursor(FWindow *window, FCursor cursor);
/* Copies `pixels`, at most 256 a side, of which (hot_x, hot_y) does the pointing. Fails in a build
 * without libXcursor. */
bool frost_window_set_cursor_pixels(FWindow *window, const FColor *pixels, int width, int height,
                                    int hot_x, int hot_y, FError *error);
/* Hides the pointer and holds it in the window: its position stands still and its delta has no
 * bounds. The hold lets go while the window lacks the focus. */
void frost_window_capture_pointer(FWindow *window, bool capture);

/* Off at first. While on, typing gives text events, through dead keys and the input method. */
void frost_window_set_text_input(FWindow *window, bool on);
/* Where the input method should show its candidates: the caret's foot, in the screen's pixels from
 * the window's corner. */
void frost_window_set_caret(FWindow *window, int x, int y);
/* What the player's layout prints on the key, in UTF-8, for "press Z to jump". Valid until the next
 * call. */
const char *frost_window_key_label(FWindow *window, FKey key);

/* Copies the UTF-8 `text`, of at most 16 MiB. Other programs can paste it while the game runs. */
bool frost_window_set_clipboard(FWindow *window, const char *text, FError *error);
/* Valid UTF-8, until the next clipboard call. "" when there is no text, when there is more than
 * 16 MiB, or when its owner stays silent for a second. */
const char *frost_window_clipboard(FWindow *window);

/* As the device gives it; "" when there is no such pad. Valid until the next tick. */
const char *frost_window_pad_name(const FWindow *window, int pad);

FROST_END_API

#endif
