/* The pointer. The server makes the first finger on a touch screen into the same events. */
#include "platform/x11/x11.h"

static void push(X11 *x, FEvent event, unsigned state)
{
    event.position = (FVec2){x->pointer.position.x, x->pointer.position.y};
    event.modifiers = fr_x11_modifiers(state);
    fr_window_push(x->owner, event);
}

static void warp(X11 *x, XPoint target)
{
    x->pointer.warp_serial = NextRequest(x->display);
    x->pointer.warp_target = target;
    XWarpPointer(x->display, None, x->window, 0, 0, 0, 0, target.x, target.y);
}

/* Returns how far the user moved it, which leaves out the game's own warps. */
static FVec2 track(X11 *x, unsigned long serial, int to_x, int to_y)
{
    PointerState *pointer = &x->pointer;
    if (pointer->warp_serial && serial >= pointer->warp_serial) {
        pointer->real = pointer->warp_target;
        pointer->warp_serial = 0;
        pointer->known = true;
    }
    FVec2 delta = {0, 0};
    if (pointer->known)
        delta = (FVec2){to_x - pointer->real.x, to_y - pointer->real.y};
    pointer->real = (XPoint){(short)to_x, (short)to_y};
    pointer->known = true;
    if (!pointer->captured && !pointer->warp_serial)
        pointer->position = pointer->real;
    return delta;
}

/* Every kind of event may be the first to tell of a move. */
static void move(X11 *x, unsigned long serial, int to_x, int to_y, unsigned state)
{
    bool known = x->pointer.known;
    FVec2 delta = track(x, serial, to_x, to_y);
    if (delta.x != 0 || delta.y != 0 || !known)
        push(x, (FEvent){FROST_EVENT_POINTER_MOVE, .delta = delta}, state);
}

void fr_x11_motion(X11 *x, const XMotionEvent *event)
{
    move(x, event->serial, event->x, event->y, event->state);
}

static int count_click(X11 *x, const XButtonEvent *event, FButton button)
{
    const uint32_t milliseconds = 400;
    const double reach = 6 * x->owner->scale;
    PointerState *pointer = &x->pointer;
    bool again = button == pointer->click.button &&
                 (uint32_t)(event->time - pointer->click.time) <= milliseconds &&
                 abs(pointer->position.x - pointer->click.position.x) <= reach &&
                 abs(pointer->position.y - pointer->click.position.y) <= reach;
    pointer->click.count = again ? pointer->click.count + 1 : 1;
    pointer->click.time = event->time;
    pointer->click.position = pointer->position;
    pointer->click.button = button;
    return pointer->click.count;
}

static void release(X11 *x, FButton button, unsigned state)
{
    if (x->pointer.held[button])
        push(x, (FEvent){FROST_EVENT_BUTTON_UP, .button = button}, state);
    x->pointer.held[button] = false;
}

void fr_x11_button(X11 *x, const XButtonEvent *event)
{
    enum { FIRST_NOTCH = 4, BACK = 8, FORWARD = 9 };
    static const FVec2 notches[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    unsigned number = event->button;
    bool down = event->type == ButtonPress;
    if (number < Button1 || number > FORWARD)
        return;
    move(x, event->serial, event->x, event->y, event->state);
    if (number >= FIRST_NOTCH && number < BACK) {
        if (down)
            push(x, (FEvent){FROST_EVENT_WHEEL, .delta = notches[number - FIRST_NOTCH]},
                 event->state);
        return;
    }
    FButton button = number < BACK ? number - Button1 : FROST_BUTTON_BACK + number - BACK;
    if (!down) {
        release(x, button, event->state);
        return;
    }
    x->pointer.held[button] = true;
    push(x,
         (FEvent){FROST_EVENT_BUTTON_DOWN, .button = button,
                  .clicks = count_click(x, event, button)},
         event->state);
}

void fr_x11_release_buttons(X11 *x)
{
    for (FButton button = 0; button < FROST_BUTTON_COUNT; button++)
        release(x, button, 0);
}

void fr_x11_crossing(X11 *x, const XCrossingEvent *event)
{
    PointerState *pointer = &x->pointer;
    WindowSize size = x->owner->size;
    bool inside = event->type == EnterNotify;
    /* A manager's click-to-focus grab comes and goes with the pointer staying where it is. */
    if (!inside && event->mode == NotifyGrab) {
        fr_x11_release_buttons(x);
        inside = event->x >= 0 && event->y >= 0 && event->x < size.width && event->y < size.height;
    }
    if (inside == pointer->inside || (pointer->captured && !inside))
        return;
    pointer->inside = inside;
    /* Where it went while outside is no movement in the game, unless it was dragging. */
    if (inside && !(event->state & (Button1Mask | Button2Mask | Button3Mask)))
        track(x, event->serial, event->x, event->y);
    else
        move(x, event->serial, event->x, event->y, event->state);
    push(x, (FEvent){inside ? FROST_EVENT_POINTER_ENTER : FROST_EVENT_POINTER_LEAVE}, 0);
}

Cursor fr_x11_blank_cursor(X11 *x)
{
    if (!x->pointer.blank) {
        XColor black = {0};
        Pixmap nothing = XCreateBitmapFromData(x->display, x->window, "", 1, 1);
        x->pointer.blank = XCreatePixmapCursor(x->display, nothing, nothing, &black, &black, 0, 0);
        XFreePixmap(x->display, nothing);
    }
    return x->pointer.blank;
}

/* A grab fails while the window is unmapped or another client has one, so each pump tries again. */
void fr_x11_update_capture(X11 *x)
{
    PointerState *pointer = &x->pointer;
    const FWindow *window = x->owner;
    bool wanted = pointer->capture_wanted && window->focused && window->visible;
    if (wanted && !pointer->captured) {
        unsigned events = ButtonPressMask | ButtonReleaseMask | PointerMotionMask;
        pointer->captured =
            XGrabPointer(x->display, x->window, True, events, GrabModeAsync, GrabModeAsync,
                         x->window, fr_x11_blank_cursor(x), CurrentTime) == GrabSuccess &&
            !x->lost;
    } else if (!wanted && pointer->captured) {
        pointer->captured = false;
        warp(x, pointer->position);
        XUngrabPointer(x->display, CurrentTime);
    }
    XPoint centre = {(short)(window->size.width / 2), (short)(window->size.height / 2)};
    if (pointer->captured && !pointer->warp_serial &&
        (pointer->real.x != centre.x || pointer->real.y != centre.y))
        warp(x, centre);
}

void frost_window_capture_pointer(FWindow *window, bool capture)
{
    X11 *x = fr_x11_live(window);
    if (!x)
        return;
    x->pointer.capture_wanted = capture;
    fr_x11_update_capture(x);
    fr_x11_flush(x);
}
