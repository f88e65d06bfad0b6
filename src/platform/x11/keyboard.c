/* Keys by place and by label. Printing keys are placed by XKB's names for them. The others go by
 * their symbol, so that a user who has made Caps Lock an Escape gets an Escape. */
#include "platform/x11/x11.h"

#include <X11/XKBlib.h>
#include <X11/keysym.h>

enum { GROUP_BITS = 3 << 13 };

static FKey place_by_name(const char name[XkbKeyNameLength])
{
    /* The names run from AB01, at the bottom left, to AE12. */
    static const char rows[][13] = {"ZXCVBNM,./", "ASDFGHJKL;'\\", "QWERTYUIOP[]", "1234567890-="};
    if (memcmp(name, "TLDE", XkbKeyNameLength) == 0)
        return FROST_KEY_GRAVE;
    if (memcmp(name, "BKSL", XkbKeyNameLength) == 0)
        return FROST_KEY_BACKSLASH;
    if (memcmp(name, "LSGT", XkbKeyNameLength) == 0)
        return FROST_KEY_LESS;
    unsigned row = name[1] - 'B', tens = name[2] - '0', units = name[3] - '0';
    unsigned column = tens * 10 + units - 1;
    bool in_block = name[0] == 'A' && row < FR_COUNT(rows) && tens < 2 && units < 10 && column < 12;
    return in_block ? (FKey)rows[row][column] : FROST_KEY_NONE;
}

static FKey key_by_symbol(KeySym symbol)
{
    /* Runs of symbols whose keys are in the same order. */
    static const struct {
        uint16_t symbol;
        uint8_t count, key;
    } runs[] = {
        {XK_a, 26, FROST_KEY_A},
        {XK_A, 29, FROST_KEY_A},
        {XK_comma, 14, FROST_KEY_COMMA},
        {XK_semicolon, 3, FROST_KEY_SEMICOLON},
        {XK_space, 1, FROST_KEY_SPACE},
        {XK_apostrophe, 1, FROST_KEY_APOSTROPHE},
        {XK_grave, 1, FROST_KEY_GRAVE},
        {XK_Escape, 1, FROST_KEY_ESCAPE},
        {XK_Return, 1, FROST_KEY_ENTER},
        {XK_Tab, 1, FROST_KEY_TAB},
        {XK_BackSpace, 1, FROST_KEY_BACKSPACE},
        {XK_Insert, 1, FROST_KEY_INSERT},
        {XK_Delete, 1, FROST_KEY_DELETE},
        {XK_Home, 1, FROST_KEY_HOME},
        {XK_End, 1, FROST_KEY_END},
        {XK_Page_Up, 2, FROST_KEY_PAGE_UP},
        {XK_Left, 1, FROST_KEY_LEFT},
        {XK_Right, 1, FROST_KEY_RIGHT},
        {XK_Up, 1, FROST_KEY_UP},
        {XK_Down, 1, FROST_KEY_DOWN},
        {XK_Shift_L, 4, FROST_KEY_LEFT_SHIFT},
        {XK_Alt_L, 4, FROST_KEY_LEFT_ALT},
        {XK_Meta_L, 2, FROST_KEY_LEFT_ALT},
        {XK_ISO_Level3_Shift, 1, FROST_KEY_RIGHT_ALT},
        {XK_Caps_Lock, 1, FROST_KEY_CAPS_LOCK},
        {XK_Num_Lock, 1, FROST_KEY_NUM_LOCK},
        {XK_Scroll_Lock, 1, FROST_KEY_SCROLL_LOCK},
        {XK_Print, 1, FROST_KEY_PRINT_SCREEN},
        {XK_Pause, 1, FROST_KEY_PAUSE},
        {XK_Menu, 1, FROST_KEY_MENU},
        {XK_F1, 12, FROST_KEY_F1},
        {XK_KP_0, 10, FROST_KEY_KP_0},
        {XK_KP_Insert, 1, FROST_KEY_KP_0},
        {XK_KP_End, 1, FROST_KEY_KP_1},
        {XK_KP_Down, 1, FROST_KEY_KP_2},
        {XK_KP_Page_Down, 1, FROST_KEY_KP_3},
        {XK_KP_Left, 1, FROST_KEY_KP_4},
        {XK_KP_Begin, 1, FROST_KEY_KP_5},
        {XK_KP_Right, 1, FROST_KEY_KP_6},
        {XK_KP_Home, 1, FROST_KEY_KP_7},
        {XK_KP_Up, 1, FROST_KEY_KP_8},
        {XK_KP_Page_Up, 1, FROST_KEY_KP_9},
        {XK_KP_Delete, 1, FROST_KEY_KP_PERIOD},
        {XK_KP_Decimal, 2, FROST_KEY_KP_PERIOD},
        {XK_KP_Multiply, 1, FROST_KEY_KP_MULTIPLY},
        {XK_KP_Subtract, 1, FROST_KEY_KP_MINUS},
        {XK_KP_Add, 1, FROST_KEY_KP_PLUS},
        {XK_KP_Enter, 1, FROST_KEY_KP_ENTER},
    };
    for (size_t i = 0; i < FR_COUNT(runs); i++)
        if (symbol - runs[i].symbol < runs[i].count)
            return (FKey)(runs[i].key + symbol - runs[i].symbol);
    return FROST_KEY_NONE;
}

/* A held key then gives presses alone, with no release in between. */
void fr_x11_detect_repeats(X11 *x)
{
    x->keyboard.repeat_detectable = true;
    XkbSetDetectableAutoRepeat(x->display, True, NULL);
}

static void load_places(X11 *x)
{
    Keyboard *keyboard = &x->keyboard;
    keyboard->loaded = true;
    memset(keyboard->places, 0, sizeof keyboard->places);
    if (!keyboard->repeat_detectable)
        fr_x11_detect_repeats(x);
    XkbDescPtr map = x->lost ? NULL : XkbGetMap(x->display, 0, XkbUseCoreKbd);
    if (!map)
        return;
    if (XkbGetNames(x->display, XkbKeyNamesMask, map) == Success && map->names && map->names->keys)
        for (int code = map->min_key_code; code <= map->max_key_code; code++)
            keyboard->places[code] = place_by_name(map->names->keys[code].name);
    XkbFreeKeyboard(map, 0, True);
}

KeySym fr_x11_keysym(X11 *x, unsigned keycode, unsigned state)
{
    KeySym symbol = NoSymbol;
    unsigned consumed;
    if (!x->lost)
        XkbLookupKeySym(x->display, keycode, state | x->keyboard.group_state, &consumed, &symbol);
    return symbol;
}

FKey fr_x11_key_place(X11 *x, unsigned keycode)
{
    if (!x->keyboard.loaded)
        load_places(x);
    FKey place = x->keyboard.places[keycode];
    return place ? place : key_by_symbol(fr_x11_keysym(x, keycode, 0));
}

FKey fr_x11_key_label(X11 *x, unsigned keycode)
{
    /* French and Czech keyboards have their digits on Shift. */
    FKey place = fr_x11_key_place(x, keycode);
    if (place >= FROST_KEY_0 && place <= FROST_KEY_9 &&
        key_by_symbol(fr_x11_keysym(x, keycode, ShiftMask)) == place)
        return place;
    return key_by_symbol(fr_x11_keysym(x, keycode, 0));
}

uint32_t fr_x11_modifiers(unsigned state)
{
    return (state & ShiftMask ? FROST_MOD_SHIFT : 0) |
           (state & ControlMask ? FROST_MOD_CONTROL : 0) | (state & Mod1Mask ? FROST_MOD_ALT : 0) |
           (state & Mod4Mask ? FROST_MOD_SUPER : 0);
}

/* A release names the key as its press did, whatever has become of the layout since. */
static void change_key(X11 *x, unsigned keycode, unsigned state, bool down)
{
    HeldKey *held = &x->keyboard.held[keycode];
    if (!down && !held->down)
        return;
    if (!held->down) {
        FKey label = fr_x11_key_label(x, keycode);
        held->key = fr_x11_key_place(x, keycode);
        held->label = label ? label : held->key;
    }
    if (held->key != FROST_KEY_NONE)
        fr_window_push(x->owner,
                       (FEvent){down ? FROST_EVENT_KEY_DOWN : FROST_EVENT_KEY_UP, .key = held->key,
                                .label = held->label, .modifiers = fr_x11_modifiers(state),
                                .repeat = down && held->down});
    held->down = down;
    held->interrupted = false;
}

void fr_x11_key(X11 *x, unsigned keycode, unsigned state, bool down)
{
    if (keycode == 0 || keycode >= KEYCODE_COUNT) /* an input method's text comes on keycode 0 */
        return;
    x->keyboard.group_state = state & GROUP_BITS;
    change_key(x, keycode, state, down);
}

void fr_x11_release_keys(X11 *x)
{
    for (unsigned code = 0; code < KEYCODE_COUNT; code++) {
        if (x->keyboard.held[code].down) {
            change_key(x, code, 0, false);
            x->keyboard.held[code].interrupted = true;
        }
    }
}

/* A key that went down elsewhere, like the Enter that started the game, is none of its business. */
void fr_x11_sync_keys(X11 *x, const char *down_bits)
{
    for (unsigned code = 8; code < KEYCODE_COUNT; code++) {
        HeldKey *held = &x->keyboard.held[code];
        bool down = down_bits[code / 8] >> code % 8 & 1;
        if (!down)
            held->interrupted = false;
        if (down ? held->interrupted && x->has_focus : held->down)
            change_key(x, code, 0, down);
    }
}
