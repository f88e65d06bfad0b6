/* Text entry through XIM, and the characters on the keys. */
#include "base/utf8.h"
#include "input/input.h"
#include "platform/x11/x11.h"

#include <X11/keysym.h>
#include <locale.h>
#include <stdio.h>

struct TextInput {
    XIM method;
    XIC context; /* NULL if there is no method at all, or since its server ended */
    bool on;
    /* An input method's server hands back the keys that it has no use for, perhaps after their
     * release. These are the times of the presses that it was given. */
    struct {
        Time time;
        bool released;
    } lent[KEYCODE_COUNT];
    XPoint caret;
    char label[16];
};

/* NOLINTNEXTLINE(readability-non-const-parameter): XIMProc fixes the types. */
static void forget_method(XIM method, XPointer data, XPointer unused)
{
    (void)method, (void)unused;
    TextInput *text = (TextInput *)data;
    text->method = NULL;
    text->context = NULL;
}

/* Xlib takes its compose table from LC_CTYPE, which is the program's, and is put back. */
static XIM open_method(Display *display, const char *modifiers)
{
    char before[256];
    snprintf(before, sizeof before, "%s", setlocale(LC_CTYPE, NULL));
    const char *name = strcmp(before, "C") == 0 ? setlocale(LC_CTYPE, "") : before;
    if ((!name || strcmp(name, "C") == 0 || !XSupportsLocale()) &&
        (!setlocale(LC_CTYPE, "C.UTF-8") || !XSupportsLocale()))
        setlocale(LC_CTYPE, "C");
    XIM method = XSetLocaleModifiers(modifiers) ? XOpenIM(display, NULL, NULL, NULL) : NULL;
    setlocale(LC_CTYPE, before);
    return method;
}

static bool open_context(X11 *x, const char *modifiers)
{
    TextInput *text = x->text;
    text->method = x->lost ? NULL : open_method(x->display, modifiers);
    if (!text->method)
        return false;
    text->context =
        XCreateIC(text->method, XNInputStyle, (XIMStyle)(XIMPreeditNothing | XIMStatusNothing),
                  XNClientWindow, x->window, XNFocusWindow, x->window, NULL);
    if (!text->context) {
        XCloseIM(text->method);
        text->method = NULL;
        return false;
    }
    XSetIMValues(text->method, XNDestroyCallback, &(XIMCallback){(XPointer)text, forget_method},
                 NULL);
    return true;
}

/* Xlib's own method, which has dead keys and Compose, stands in for a server that is missing. */
static XIC get_context(X11 *x)
{
    if (!x->text->context && (open_context(x, "") || open_context(x, "@im=none")) && x->text->on)
        XSetICFocus(x->text->context);
    return x->lost ? NULL : x->text->context;
}

static void push_characters(X11 *x, const char *bytes, int length)
{
    for (const char *end = bytes + length; bytes < end;) {
        uint32_t character = fr_utf8_next(&bytes, end);
        if (fr_is_typable(character))
            fr_window_push(x->owner, (FEvent){FROST_EVENT_TEXT, .character = character});
    }
}

static void type_key(X11 *x, XKeyEvent *event)
{
    char few[64], *bytes = few;
    Status status;
    int length = Xutf8LookupString(x->text->context, event, few, sizeof few, NULL, &status);
    if (status == XBufferOverflow) {
        bytes = fr_alloc(length, 1);
        if (!bytes) {
            fr_window_out_of_memory(x->owner);
            return;
        }
        length = Xutf8LookupString(x->text->context, event, bytes, length, NULL, &status);
    }
    bool shortcut = event->keycode != 0 && (event->state & (ControlMask | Mod1Mask | Mod4Mask));
    if ((status == XLookupChars || status == XLookupBoth) && !shortcut)
        push_characters(x, bytes, length);
    if (bytes != few)
        fr_free(bytes);
}

/* The game sees only the presses that the method leaves, so an Enter that picks a candidate does
 * not also end the dialog, and a key that is handed back counts once. */
static void take_key(X11 *x, XEvent *event)
{
    TextInput *text = x->text;
    const XKeyEvent key = event->xkey; /* the filter may rewrite it */
    unsigned code = key.keycode % KEYCODE_COUNT;
    bool filtered = XFilterEvent(event, None);
    if (key.type == KeyRelease) {
        text->lent[code].released = true;
        fr_x11_key(x, code, key.state, false);
    } else if (filtered) {
        text->lent[code].time = key.time;
        text->lent[code].released = false;
    } else {
        fr_x11_key(x, code, key.state, true);
        if (text->context && !x->lost)
            type_key(x, &event->xkey);
        if (text->lent[code].released && text->lent[code].time == key.time)
            fr_x11_key(x, code, key.state, false);
    }
}

static bool take_event(X11 *x, XEvent *event)
{
    TextInput *text = x->text;
    if (event->type == KeyPress || event->type == KeyRelease) {
        if (!text->on || !get_context(x))
            return false;
        take_key(x, event);
        return true;
    }
    if (event->type == FocusIn && text->on && text->context)
        XSetICFocus(text->context);
    if (event->type == FocusOut && text->on && text->context)
        XUnsetICFocus(text->context);
    return XFilterEvent(event, None);
}

static void close_text(X11 *x)
{
    if (x->text->context)
        XDestroyIC(x->text->context);
    if (x->text->method)
        XCloseIM(x->text->method);
    fr_free(x->text);
}

static bool start(X11 *x)
{
    static const Part part = {take_event, close_text};
    if (!x->text)
        x->text = FR_NEW(TextInput);
    if (x->text)
        x->parts[PART_TEXT] = &part;
    else
        fr_window_out_of_memory(x->owner);
    return x->text != NULL;
}

void frost_window_set_text_input(FWindow *window, bool on)
{
    X11 *x = fr_x11_live(window);
    if (!x || on == (x->text && x->text->on) || !start(x))
        return;
    x->text->on = on;
    XIC context = on ? get_context(x) : x->text->context;
    if (context && on) {
        XFree(Xutf8ResetIC(context)); /* a dead key from last time must not wait for this field */
        XSetICFocus(context);
    } else if (context) {
        XUnsetICFocus(context);
    }
    fr_x11_flush(x);
}

void frost_window_set_caret(FWindow *window, int x, int y)
{
    X11 *x11 = fr_x11_live(window);
    TextInput *text = x11 ? x11->text : NULL;
    if (!text || !text->context || (text->caret.x == x && text->caret.y == y))
        return;
    text->caret = (XPoint){(short)x, (short)y};
    XVaNestedList spot = XVaCreateNestedList(0, XNSpotLocation, &text->caret, NULL);
    if (spot)
        XSetICValues(text->context, XNPreeditAttributes, spot, NULL);
    XFree(spot);
    fr_x11_flush(x11);
}

/* NULL if the key prints nothing. */
static const char *printed_on(X11 *x, unsigned keycode)
{
    static const char accents[][3] = {"`", "´", "^", "~", "¯", "˘", "˙", "¨", "˚", "˝", "ˇ", "¸"};
    KeySym symbol = fr_x11_keysym(x, keycode, 0);
    if (symbol - XK_dead_grave < FR_COUNT(accents))
        return accents[symbol - XK_dead_grave];
    if (!start(x) || !get_context(x))
        return NULL;
    /* Only a lookup of a key event turns a symbol into UTF-8. */
    KeySym lower, upper;
    XConvertCase(symbol, &lower, &upper);
    bool capital = fr_x11_keysym(x, keycode, ShiftMask) == upper;
    XKeyEvent event = {.type = KeyPress,
                       .display = x->display,
                       .window = x->window,
                       .keycode = keycode,
                       .state = x->keyboard.group_state | (capital ? ShiftMask : 0)};
    char *label = x->text->label;
    Status status;
    int length = Xutf8LookupString(x->text->context, &event, label, sizeof x->text->label - 1, NULL,
                                   &status);
    if (status != XLookupChars && status != XLookupBoth)
        return NULL;
    label[length] = '\0';
    return label;
}

static const char *find_label(FWindow *window, FKey key)
{
    X11 *x = fr_x11_live(window);
    if (!x || key <= FROST_KEY_SPACE || key >= FROST_KEY_ESCAPE)
        return frost_key_name(key);
    for (unsigned code = 8; code < KEYCODE_COUNT; code++) {
        if (fr_x11_key_place(x, code) != key)
            continue;
        FKey label = fr_x11_key_label(x, code);
        const char *printed = label ? frost_key_name(label) : printed_on(x, code);
        return printed ? printed : frost_key_name(key);
    }
    return frost_key_name(key);
}

const char *frost_window_key_label(FWindow *window, FKey key)
{
    return fr_witness_text(window->witness, QUESTION_KEY_LABEL, key, find_label(window, key));
}
