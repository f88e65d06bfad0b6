/* Widgets, layout and dialogs, for the mouse, the keyboard and gamepads. Any callback may call
 * these functions. A setter does nothing to an object that is no widget, and running out of memory
 * fails the game. What a widget takes is hidden from the game's input state and its event hook. */
#ifndef FROST_UI_H
#define FROST_UI_H

#include <frost/pointer.h>
#include <frost/text.h>

FROST_BEGIN_API

/* Themes: start from a ready one and change what you like */

typedef enum { FROST_CUE_MOVE, FROST_CUE_ACCEPT, FROST_CUE_CHANGE } FCue;

typedef struct {
    FFont *font; /* NULL is the built-in one */
    double font_size, heading_size;
    double height;  /* of a button, a field or a slider; at least a line's */
    double padding; /* beside a button's text; a panel has half as much again */
    double gap, radius, border;
    bool pixel_art; /* no shadows and no fades */
    FColor text, muted, panel, control, well, outline, accent, on_accent, shade;
    /* For sounds: the player has moved the focus, pressed something or changed a value. */
    void (*cue)(FGame *game, FCue cue);
} FTheme;

/* The default. */
FTheme frost_theme_dark(void);
FTheme frost_theme_light(void);
/* Small, square and on whole pixels, for a game of about 256 x 240. */
FTheme frost_theme_pixel(void);
/* For all widgets that have no theme of their own. Copies it, and holds a reference to its font. */
void frost_ui_set_theme(FGame *game, const FTheme *theme);

/* Widgets */

/* All the others descend from FWidgetObject. */
extern const FObjectClass FWidgetObject, FLabelObject, FButtonObject, FCheckboxObject,
    FSliderObject, FProgressObject, FTextFieldObject, FListObject, FLayoutObject, FJoystickObject,
    FDialogObject;

/* Where a widget stays in its parent's box, whatever size that takes. */
/* clang-format off */
typedef enum {
    FROST_DOCK_NONE,
    FROST_DOCK_TOP_LEFT, FROST_DOCK_TOP, FROST_DOCK_TOP_RIGHT,
    FROST_DOCK_LEFT, FROST_DOCK_CENTER, FROST_DOCK_RIGHT,
    FROST_DOCK_BOTTOM_LEFT, FROST_DOCK_BOTTOM, FROST_DOCK_BOTTOM_RIGHT,
    FROST_DOCK_FILL,
} FDock;
/* clang-format on */

typedef enum { FROST_ALIGN_AUTO, FROST_ALIGN_START, FROST_ALIGN_CENTER, FROST_ALIGN_END } FAlign;

typedef enum {
    FROST_LOOK_NORMAL,
    FROST_LOOK_STRONG, /* a heading; a button in the accent colour; a layout on a panel */
    FROST_LOOK_QUIET,  /* a muted label; a button with no box until it is pointed at */
} FLook;

/* True takes the event. */
typedef bool (*FKeyHook)(FObject self, const FEvent *event, void *user);

/* One descriptor serves all widgets. Nothing in it but `cls` and `user` need outlive the call. */
typedef struct {
    const FObjectClass *cls; /* these six as in FObjectDesc */
    const void *data;
    FVec2 position, anchor;
    FVec2 size; /* 0 on a side fits what it shows. A label wraps at a given width */
    FError *error;

    FDock dock;    /* takes the place of the position, or of its turn in a layout */
    double margin; /* between a docked widget and its parent's edges */
    double grow;   /* its share of the spare room along a row or column */
    /* Of text; or of a layout's children across it, where the default stretches widgets in a
     * column and centres all else. */
    FAlign align;
    FLook look;
    FColor color;        /* a label's text, or in place of the theme's accent */
    const FTheme *theme; /* for it and all below it; default: its parent's */
    bool disabled;
    bool focused;      /* see frost_widget_focus */
    bool pointer_only; /* it never gets the focus */

    /* The hooks tell what the player does, never what a setter does. Each is handed `user`. */
    void *user;
    FObjectCallback on_activate; /* a button is pressed, a row chosen, or Enter ends a field */
    FObjectCallback on_change;   /* the value or the text */
    FKeyHook on_key; /* sees key, text and pad events first, while the focus is on it or below */

    /* A checkbox's is 0 or 1, and a list's is the selected row or -1. */
    double value;
    double min, max, step; /* of a slider or progress bar; default: 0 to 1, with no steps */

    FImage *image; /* before a button's text, at its own size; alone, it is the whole button */

    const char *placeholder; /* of an empty field */
    size_t max_length;       /* of a field, in characters; default and most: 65,536 */

    /* A list asks only for the rows in sight. A row's text need last only until the next call. */
    const char *(*row_text)(FObject list, size_t row, void *user);
    /* In place of row_text, with the canvas's font and colour set. */
    void (*draw_row)(FObject list, size_t row, FCanvas *canvas, FRect box, void *user);
    double row_height; /* default: the theme's */

    double gap, padding; /* of a layout; default: the theme's gap, and a panel's. Negative is 0 */
} FWidgetDesc;

/* Each copies its text and gives no object on failure. `desc` may be NULL. */
FObject frost_add_label(FObject parent, const char *text, const FWidgetDesc *desc);
FObject frost_add_button(FObject parent, const char *text, const FWidgetDesc *desc);
FObject frost_add_checkbox(FObject parent, const char *text, const FWidgetDesc *desc);
FObject frost_add_slider(FObject parent, const FWidgetDesc *desc);
FObject frost_add_progress(FObject parent, const FWidgetDesc *desc);
/* One line. The window's text input is on only while a field has the focus. */
FObject frost_add_text_field(FObject parent, const char *text, const FWidgetDesc *desc);
FObject frost_add_list(FObject parent, size_t rows, const FWidgetDesc *desc);
FObject frost_add_joystick(FObject parent, const FWidgetDesc *desc);
/* These place their visible children, of any class, by the end of each tick. */
FObject frost_add_row(FObject parent, const FWidgetDesc *desc);
FObject frost_add_column(FObject parent, const FWidgetDesc *desc);

void frost_widget_set_text(FObject object, const char *format, ...) FROST_PRINTF(2, 3);
/* Valid until the widget next changes or the tick ends; "" for no widget. */
const char *frost_widget_text(FObject object);
/* Kept to its range and steps. A list scrolls to the row. */
void frost_widget_set_value(FObject object, double value);
double frost_widget_value(FObject object);
/* Of a label or a button, as to mark the chosen one among tabs or tools. */
void frost_widget_set_look(FObject object, FLook look);
/* With all below it. */
void frost_widget_set_enabled(FObject object, bool enabled);
bool frost_widget_is_enabled(FObject object);
/* The theme in force at any object, or NULL for no object. Valid until a theme is set or goes. */
const FTheme *frost_widget_theme(FObject object);
void frost_list_set_rows(FObject object, size_t rows);
/* At most 1 long. While it is not held, it follows the arrows, WASD and any pad, unless it is
 * `pointer_only`. */
FVec2 frost_joystick_direction(FObject object);
/* Gives sizes and places now, to code that cannot wait for the end of the tick. */
void frost_ui_lay_out(FGame *game);

/* The focus. While a widget has it, the arrows, Tab, Enter, Space and the pad work the UI */

/* Gives it to the widget, or to the first one below the object that can take it. */
void frost_widget_focus(FObject object);
void frost_ui_clear_focus(FGame *game);
FObject frost_ui_focused(FGame *game);

/* Dialogs */

#define FROST_DIALOG_MAX_BUTTONS 4
#define FROST_DIALOG_CANCELLED (-1)

typedef enum { FROST_DIALOG_MESSAGE, FROST_DIALOG_CONFIRM, FROST_DIALOG_INPUT } FDialogKind;

/* Nothing here but `user` need outlive the call. */
typedef struct {
    FDialogKind kind;
    const char *title, *text;
    const char *buttons[FROST_DIALOG_MAX_BUTTONS]; /* default: OK, and Cancel but for a message */
    int focused_button;                            /* default: the first */
    const char *input;                             /* what the field starts with */
    size_t max_length;
    const FTheme *theme;
    void *user;
    /* After it has gone. `button` counts from 0; Escape, a pad's east button and the default
     * Cancel give FROST_DIALOG_CANCELLED. `input` is the field's text, or "". */
    void (*on_close)(FGame *game, int button, const char *input, void *user);
    FKeyHook on_key;
} FDialogDesc;

/* Opens it over the HUD, where it takes every press and key, and returns at once. Destroying it
 * closes it with no call to on_close. */
FObject frost_show_dialog(FGame *game, const FDialogDesc *desc);
/* The topmost open dialog, or no object. */
FObject frost_ui_dialog(FGame *game);

/* Nothing here but `user` need outlive the call. */
typedef struct {
    bool save;             /* the file may be new, and one that exists needs the player's consent */
    const char *title;     /* default: "Open" or "Save" */
    const char *folder;    /* to start in; default, and if it is unreadable: the working one */
    const char *name;      /* what the field starts with, and gives it the focus */
    const char *extension; /* such as ".xml": lists only these, and completes a name to save */
    const FTheme *theme;
    void *user;
    /* After it has gone, with an absolute path, or NULL if it was cancelled. */
    void (*on_close)(FGame *game, const char *path, void *user);
} FFileDialogDesc;

/* A dialog to browse folders and choose a file. It reads and writes no file itself. */
FObject frost_show_file_dialog(FGame *game, const FFileDialogDesc *desc);

FROST_END_API

#endif
