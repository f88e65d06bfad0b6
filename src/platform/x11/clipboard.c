/* Text to and from the CLIPBOARD selection. */
#include "base/error.h"
#include "base/file.h"
#include "platform/x11/x11.h"

enum { MAX_TEXT = 16 << 20 };

typedef enum { PASTE_IDLE, PASTE_ASKED, PASTE_IN_PARTS } PasteStage;

struct Clipboard {
    bool owned; /* the window's text is then the selection */
    unsigned long owned_serial;
    PasteStage stage;
    bool progressed;
    Bytes pasted;
};

/* In parts, because one request holds only so much. */
static void write_text(X11 *x, Window target, Atom property)
{
    const char *text = x->owner->clipboard;
    size_t left = strlen(text), most = (XMaxRequestSize(x->display) - 8) * 4;
    int mode = PropModeReplace;
    do {
        size_t size = left < most ? left : most;
        XChangeProperty(x->display, target, property, x->atoms[ATOM_UTF8_STRING], 8, mode,
                        (const unsigned char *)text, (int)size);
        mode = PropModeAppend;
        text += size;
        left -= size;
    } while (left > 0 && !x->lost);
}

static void answer(X11 *x, const XSelectionRequestEvent *request)
{
    const Atom targets[] = {x->atoms[ATOM_TARGETS], x->atoms[ATOM_UTF8_STRING]};
    Atom property = request->property ? request->property : request->target;
    if (x->clipboard->owned && request->target == x->atoms[ATOM_TARGETS])
        XChangeProperty(x->display, request->requestor, property, XA_ATOM, 32, PropModeReplace,
                        (const unsigned char *)targets, FR_COUNT(targets));
    else if (x->clipboard->owned && request->target == x->atoms[ATOM_UTF8_STRING])
        write_text(x, request->requestor, property);
    else
        property = None;
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = property,
                                   .time = request->time}};
    if (!x->lost)
        XSendEvent(x->display, request->requestor, False, NoEventMask, &reply);
}

/* Deleting the property asks an owner that sends in parts for the next. An empty one ends it. */
static void take_part(X11 *x)
{
    Clipboard *clipboard = x->clipboard;
    Atom type = None;
    int format = 0;
    unsigned long size = 0, left = 0;
    unsigned char *data = NULL;
    XGetWindowProperty(x->display, x->window, x->atoms[ATOM_FROST_PASTE], 0, MAX_TEXT / 4, True,
                       AnyPropertyType, &type, &format, &size, &left, &data);
    clipboard->progressed = true;
    if (type == x->atoms[ATOM_INCR]) {
        clipboard->stage = PASTE_IN_PARTS;
    } else if (format != 8 || left > 0 || clipboard->pasted.count + size > MAX_TEXT ||
               (size > 0 && !fr_bytes_append(&clipboard->pasted, data, size))) {
        clipboard->pasted.count = 0;
        clipboard->stage = PASTE_IDLE;
    } else if (clipboard->stage == PASTE_ASKED || size == 0) {
        clipboard->stage = PASTE_IDLE;
    }
    XFree(data);
}

static bool take_event(X11 *x, XEvent *event)
{
    Clipboard *clipboard = x->clipboard;
    if (event->type == SelectionRequest)
        answer(x, &event->xselectionrequest);
    else if (event->type == SelectionClear && event->xany.serial >= clipboard->owned_serial)
        clipboard->owned = false;
    else if (event->type == SelectionNotify
                 ? clipboard->stage == PASTE_ASKED
                 : event->type == PropertyNotify && clipboard->stage == PASTE_IN_PARTS &&
                       event->xproperty.atom == x->atoms[ATOM_FROST_PASTE] &&
                       event->xproperty.state == PropertyNewValue)
        take_part(x);
    return false;
}

static void close_clipboard(X11 *x)
{
    fr_free(x->clipboard);
}

static bool start(X11 *x)
{
    static const Part part = {take_event, close_clipboard};
    if (!x->clipboard)
        x->clipboard = FR_NEW(Clipboard);
    if (x->clipboard)
        x->parts[PART_CLIPBOARD] = &part;
    return x->clipboard != NULL;
}

static bool keep(FWindow *window, const char *text, size_t length)
{
    size_t room = 3 * length + 1;
    char *copy = fr_alloc(room, 1);
    if (!copy)
        return false;
    fr_copy_text(copy, room, text, length);
    fr_free(window->clipboard);
    window->clipboard = copy;
    return true;
}

bool frost_window_set_clipboard(FWindow *window, const char *text, FError *error)
{
    X11 *x = fr_x11_live(window);
    size_t length = text ? strlen(text) : 0;
    if (length > MAX_TEXT)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "%zu bytes are too many for the clipboard, which holds 16 MiB",
                               length);
    if ((x && !start(x)) || !keep(window, text ? text : "", length))
        return fr_error_memory(error);
    if (x) {
        x->clipboard->owned = true;
        x->clipboard->owned_serial = NextRequest(x->display);
        XSetSelectionOwner(x->display, x->atoms[ATOM_CLIPBOARD], x->window, CurrentTime);
        fr_x11_flush(x);
    }
    return true;
}

static bool has_progressed(const X11 *x)
{
    return x->clipboard->progressed;
}

static bool paste(X11 *x)
{
    const int64_t patience = 1000000000;
    Clipboard *clipboard = x->clipboard;
    clipboard->stage = PASTE_ASKED;
    XDeleteProperty(x->display, x->window, x->atoms[ATOM_FROST_PASTE]);
    XConvertSelection(x->display, x->atoms[ATOM_CLIPBOARD], x->atoms[ATOM_UTF8_STRING],
                      x->atoms[ATOM_FROST_PASTE], x->window, CurrentTime);
    do
        clipboard->progressed = false;
    while (fr_x11_await(x, has_progressed, fr_monotonic_now() + patience) &&
           clipboard->stage != PASTE_IDLE);
    bool pasted = clipboard->stage == PASTE_IDLE && clipboard->pasted.count > 0 &&
                  keep(x->owner, (const char *)clipboard->pasted.items, clipboard->pasted.count);
    clipboard->stage = PASTE_IDLE;
    FR_ARRAY_FREE(&clipboard->pasted);
    return pasted;
}

static const char *read_clipboard(FWindow *window)
{
    X11 *x = fr_x11_live(window);
    if (x && XGetSelectionOwner(x->display, x->atoms[ATOM_CLIPBOARD]) != x->window) {
        if (x->lost || !start(x))
            return "";
        x->clipboard->owned = false;
        if (!paste(x))
            return "";
    }
    return window->clipboard ? window->clipboard : "";
}

const char *frost_window_clipboard(FWindow *window)
{
    return fr_witness_text(window->witness, QUESTION_CLIPBOARD, 0, read_clipboard(window));
}
