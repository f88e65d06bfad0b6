/* The state of one connection and its window, shared by the files of this folder. */
#ifndef PLATFORM_X11_X11_H
#define PLATFORM_X11_X11_H

#include "platform/x11/backend.h"
#include "platform/x11/buffer.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

/* All are interned in one round trip. */
/* clang-format off */
#define FR_X11_ATOMS(each)                                                                      \
    each(UTF8_STRING) each(WM_PROTOCOLS) each(WM_DELETE_WINDOW) each(_NET_WM_PING)              \
    each(_NET_WM_PID) each(_NET_WM_NAME) each(_NET_WM_ICON) each(_NET_WM_STATE)                 \
    each(_NET_WM_STATE_FULLSCREEN) each(_NET_WM_STATE_ABOVE) each(_NET_WM_STATE_HIDDEN)         \
    each(_NET_SUPPORTING_WM_CHECK) each(CLIPBOARD) each(TARGETS) each(INCR) each(FROST_PASTE)
/* clang-format on */

#define FR_ATOM_ID(name) ATOM_##name,
typedef enum { FR_X11_ATOMS(FR_ATOM_ID) ATOM_COUNT } AtomId;

#define FR_X11_EVENTS                                                                         \
    (KeyPressMask | KeyReleaseMask | KeymapStateMask | ButtonPressMask | ButtonReleaseMask |  \
     PointerMotionMask | EnterWindowMask | LeaveWindowMask | FocusChangeMask | ExposureMask | \
     StructureNotifyMask | PropertyChangeMask)

enum { KEYCODE_COUNT = 256 };

typedef struct {
    BackBuffer buffers[2];
    int shown;     /* which was last presented, or is now being painted */
    bool painting; /* between acquire and present */
    bool whole;    /* the window has had a whole frame of the buffers' size */
    Sharing sharing;
    int completion_type;
    Pixmap staging;     /* without sharing, a frame is put together here */
    FPixelRect exposed; /* what the window has lost and not yet been sent again */
    unsigned long background;
    int guarded_frames; /* those left of the ones that follow a resize */
} Frames;

typedef struct {
    bool down;
    bool interrupted; /* was down when the focus left */
    uint8_t key, label;
} HeldKey;

typedef struct {
    bool loaded, repeat_detectable;
    unsigned group_state;          /* the layout's bits in the last key event's state */
    uint8_t places[KEYCODE_COUNT]; /* the FKey of each printing key, by XKB's name for it */
    HeldKey held[KEYCODE_COUNT];
} Keyboard;

typedef struct {
    XPoint position; /* as the game knows it, which stands still during a capture */
    XPoint real;
    bool known, inside;
    bool held[FROST_BUTTON_COUNT];
    struct {
        Time time;
        XPoint position;
        FButton button;
        int count;
    } click;
    bool capture_wanted, captured;
    unsigned long warp_serial; /* of a warp that no event has yet followed, or 0 */
    XPoint warp_target;
    Cursor blank, shown, cursors[FROST_CURSOR_COUNT];
} PointerState;

typedef struct {
    bool started, usable, stale;
    int event_base;
    FPixelRect area; /* of the monitor that the window was last found on */
} Monitor;

typedef struct TextInput TextInput;
typedef struct Clipboard Clipboard;

/* A part that starts at its first use, so that a program which never uses it does not link it. */
typedef struct {
    bool (*take_event)(X11 *x, XEvent *event); /* true if the event needs nothing more */
    void (*close)(X11 *x);
} Part;

typedef enum { PART_TEXT, PART_CLIPBOARD, PART_COUNT } PartId;

struct X11 {
    FWindow *owner;
    Display *display;
    bool lost;
    unsigned long flushed; /* the serial of the first request after the last flush */
    Atom atoms[ATOM_COUNT];

    Window root, window, parent; /* `parent` is None unless embedded */
    GC gc;
    PixelFormat format;
    bool map_requested, unmapped, minimised, parent_hidden;
    bool exposed_once;
    bool has_focus;   /* in X's eyes; the owner counts as focused until told otherwise */
    bool takes_focus; /* nobody else will give it */
    bool fullscreen_wanted, fullscreen_by_hand;
    bool size_waits;     /* it was asked for during fullscreen */
    FPixelRect windowed; /* where it goes on leaving fullscreen */
    unsigned long resize_serial;
    int64_t next_saver_reset;

    Frames frames;
    Keyboard keyboard;
    PointerState pointer;
    Monitor monitor;
    const Part *parts[PART_COUNT];
    TextInput *text;
    Clipboard *clipboard;
};

/* NULL when headless, and once the server is lost: Xlib must then get no more requests. */
static inline X11 *fr_x11_live(const FWindow *window)
{
    return window->x11 && !window->x11->lost ? window->x11 : NULL;
}

/* connection.c. The flush makes no system call when nothing is unsent. */
void fr_x11_flush(X11 *x);

/* events.c. The second handles events until `done`; false if the deadline came first. */
void fr_x11_read_events(X11 *x);
bool fr_x11_await(X11 *x, bool (*done)(const X11 *x), int64_t deadline);
void fr_x11_update_visible(X11 *x);

/* properties.c. For format 32, `items` is an array of long. */
void fr_x11_set_property(X11 *x, Atom name, Atom type, int format, const void *items, size_t count);
void fr_x11_introduce(X11 *x, const WindowDesc *desc);

/* manager.c */
bool fr_x11_has_manager(X11 *x);
void fr_x11_place(X11 *x, const FWindowOptions *options);
void fr_x11_read_state(X11 *x);

/* monitor.c. The first gives the area of the window's monitor, and sets the refresh rate. */
FPixelRect fr_x11_find_monitor(X11 *x);
void fr_x11_monitor_event(X11 *x, XEvent *event);

/* present.c */
void fr_x11_exposed(X11 *x, FPixelRect area);
void fr_x11_repair(X11 *x);
void fr_x11_completed(X11 *x, const XEvent *event);
/* Called inside Xlib, so it may make no request. */
void fr_x11_request_failed(X11 *x, unsigned long serial);
void fr_x11_free_frames(X11 *x);

/* keyboard.c */
void fr_x11_detect_repeats(X11 *x);
void fr_x11_key(X11 *x, unsigned keycode, unsigned state, bool down);
void fr_x11_release_keys(X11 *x);
void fr_x11_sync_keys(X11 *x, const char *down_bits);
/* The FKey for a keycode's place and for its label, in the present layout; or none. */
FKey fr_x11_key_place(X11 *x, unsigned keycode);
FKey fr_x11_key_label(X11 *x, unsigned keycode);
KeySym fr_x11_keysym(X11 *x, unsigned keycode, unsigned state);
uint32_t fr_x11_modifiers(unsigned state);

/* pointer.c */
void fr_x11_motion(X11 *x, const XMotionEvent *event);
void fr_x11_button(X11 *x, const XButtonEvent *event);
void fr_x11_crossing(X11 *x, const XCrossingEvent *event);
void fr_x11_release_buttons(X11 *x);
void fr_x11_update_capture(X11 *x);
Cursor fr_x11_blank_cursor(X11 *x);

#endif
