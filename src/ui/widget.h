/* What all widgets share. A Widget is the block of FWidgetObject, so a pointer to one may be held
 * across a call to users' code, though the object may be gone after it. */
#ifndef UI_WIDGET_H
#define UI_WIDGET_H

#include "base/geometry.h"
#include "ui/pointer.h"

#include <frost/ui.h>

/* In the HUD: screens lie below what users put there, and the rest above. */
enum { PRIORITY_SCREEN = -1000000, PRIORITY_OVERLAY = 1000000, PRIORITY_VEIL, PRIORITY_DIALOG };

/* What a key, a pad's button or a stick asks for. */
typedef enum {
    COMMAND_NONE,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_NEXT,
    COMMAND_PREVIOUS,
    COMMAND_PAGE_UP,
    COMMAND_PAGE_DOWN,
    COMMAND_HOME,
    COMMAND_END,
    COMMAND_ACCEPT, /* these two never repeat */
    COMMAND_BACK,
} Command;

typedef struct Widget Widget;

/* How a class of widget behaves. Every hook is optional. */
typedef struct {
    const FObjectClass *cls;
    bool focusable;
    bool grabs; /* a press gives it the focus even where nothing had it */
    bool types; /* it wants text events */
    bool modal;
    /* These six may not call users' code. `limit` is the most that its width should be. */
    FVec2 (*measure)(Widget *widget, double limit);
    void (*arrange)(Widget *widget);
    bool (*set_text)(Widget *widget, const char *text, FError *error);
    void (*set_value)(Widget *widget, double value);
    bool (*animate)(Widget *widget, double dt); /* true while it moves */
    void (*focus)(Widget *widget);

    void (*draw)(Widget *widget, FCanvas *canvas, FRect box);
    /* With this hook it takes every press, so the result matters only for drags and the wheel. */
    bool (*pointer)(Widget *widget, const FPointerEvent *event);
    bool (*key)(Widget *widget, const FEvent *event, Command command);
} WidgetKind;

typedef struct {
    FGame *game;
    FTheme theme;
    FR_ARRAY(Widget *) widgets; /* those that are mounted */
    bool untidy;                /* the layout is out of date */

    FObject focus, focus_parent;
    FObject screen;   /* the top one */
    bool focus_moved; /* since the last layout */
    bool menu;        /* that screen always has the focus */
    bool casual;      /* the player took the focus up, and may put it down */
    bool pointing;    /* the pointer was used last, so no ring shows */
    bool typing;      /* text input is on */
    FR_ARRAY(Widget *) candidates;

    bool taken_keys[FROST_KEY_COUNT], taken_buttons[FROST_MAX_PADS][FROST_PAD_BUTTON_COUNT];
    double sticks[FROST_MAX_PADS][2];
    FEvent held; /* the pad's button, or the stick as one, that repeats */
    double until_repeat;
} Ui;

struct Widget {
    const WidgetKind *kind;
    const char *first_text; /* the caller's, until it loads */
    FWidgetDesc desc;       /* it owns the theme and placeholder, and a reference to the image */
    FObject self;
    Ui *ui;
    size_t place; /* in ui->widgets */
    const FTheme *theme;
    FTextLayout *text;
    FTextStyle style;
    FVec2 natural, given;    /* sizes: as measured, and as last laid out */
    double glow, push;       /* 0 to 1: how hovered and how pressed it looks */
    double overflow, scroll; /* of its height: what does not fit, and what lies above */
    bool hovered, pressed;
    bool inert;  /* nothing in it takes input */
    bool fenced; /* keys do not move the focus out of it */
};

/* widget.c */

/* NULL, having failed the game, when out of memory. */
Ui *fr_ui(FGame *game);
Ui *fr_ui_find(FGame *game);
/* NULL for any other object. */
Widget *fr_widget(FObject object);
Widget *fr_widget_add(FObject parent, const WidgetKind *kind, const char *text,
                      const FWidgetDesc *desc);
FObject fr_widget_object(const Widget *widget);
bool fr_widget_store_text(Widget *widget, const char *text, FError *error);
/* Whether its kind's pointer hook is in use, as it is at first. */
void fr_widget_listen(const Widget *widget, bool on);
/* Tells the game what the player has done. */
void fr_widget_tell(Widget *widget, FCue cue);
/* Moves `value` towards `target` as the theme animates. True if it was not there yet. */
bool fr_widget_ease(const Widget *widget, double *value, double target, double dt);

/* layout.c */

void fr_ui_lay_out(Ui *ui);
/* The pointer hook of a widget that only keeps the pointer from what lies beneath. */
bool fr_widget_absorb(Widget *widget, const FPointerEvent *event);
/* The size of its text in the theme's font, wrapped at `limit` unless that is 0. */
FVec2 fr_widget_measure_text(Widget *widget, double size, double limit);

/* scroll.c */

/* Notes how much too tall a widget is that has just been arranged, and settles its `scroll`. */
void fr_scroll_fit(Widget *widget, double overflow);
/* These two scroll what lies around the widget or the focus. False if nothing does. */
bool fr_scroll_by_pointer(Widget *widget, const FPointerEvent *event);
bool fr_scroll_by_key(const Ui *ui, Command command);
void fr_draw_scroll_bar(Widget *widget, FCanvas *canvas, FRect box);

/* focus.c and keys.c */

bool fr_widget_has_focus(const Widget *widget);
void fr_ui_set_focus(Ui *ui, const Widget *widget);
/* The top dialog, or no object. */
FObject fr_ui_modal(const Ui *ui);
void fr_ui_focus_by_press(Ui *ui, const Widget *widget);
/* Takes the focus from what can no longer have it, and finds it a new home. */
void fr_ui_mend_focus(Ui *ui);
void fr_ui_move_focus(Ui *ui, Command command);
bool fr_ui_take_key(Ui *ui, const FEvent *event);
/* True while something is held. */
bool fr_ui_repeat(Ui *ui, double dt);

/* dialog.c */

/* A dialog of class `cls` with its title and text alone. Gives its panel, to fill. */
FObject fr_dialog_open(FGame *game, const FObjectClass *cls, const FDialogDesc *desc, bool wide);
/* What its on_close is handed. */
void fr_dialog_set_user(FObject dialog, void *user);

/* The draw hook of a widget that dims what lies beneath. */
void fr_draw_shade(Widget *widget, FCanvas *canvas, FRect box);

/* look.c */

FColor fr_widget_accent(const Widget *widget);
FRect fr_inset(FRect box, double x, double y);
/* A colour of 0 is left out. */
void fr_draw_box(FCanvas *canvas, const FTheme *theme, FRect box, double radius, FColor fill,
                 FColor outline);
void fr_draw_focus(const Widget *widget, FCanvas *canvas, FRect box, double radius);
/* A sunken box, whose outline shows the focus. */
void fr_draw_well(const Widget *widget, FCanvas *canvas, FRect box);
/* Its text, in the middle of the box's height and `share` of the way along its spare width. */
void fr_draw_text(const Widget *widget, FCanvas *canvas, FRect box, double share, FColor color);
/* 0 at the start to 1 at the end; `usual` for FROST_ALIGN_AUTO. */
double fr_align_share(FAlign align, double usual);

#endif
