/* The interactive program. */
#ifndef LIFE_APP_H
#define LIFE_APP_H

#include "document.h"
#include "picture.h"

#include <frost/frost.h>

#include <limits.h>

enum { BAR_HEIGHT = 40, RULER_WIDTH = 20, SPEED_COUNT = 12, COUNTS_ZOOM = 14 };

#define PANEL FROST_RGB(0x1b2437)
#define SLATE FROST_RGB(0x4a5a7e)
#define MIST FROST_RGB(0x93a3c0)
#define GOLD FROST_RGB(0xffcc55)

typedef enum { TOOL_MOVE, TOOL_DRAW, TOOL_ERASE, TOOL_COUNT } Tool;

/* What a button or a key can ask for. */
/* clang-format off */
typedef enum {
    DO_MOVE, DO_DRAW, DO_ERASE, /* in the order of the tools */
    DO_PLAY, DO_STEP, DO_REWIND, DO_SLOWER, DO_FASTER, DO_UNDO, DO_CLEAR,
    DO_PATTERNS, DO_OPEN, DO_SAVE, DO_COPY, DO_PASTE, DO_RULE,
    DO_FIT, DO_ZOOM_IN, DO_ZOOM_OUT, DO_COUNTS, DO_BOUNDS, DO_HELP,
    COMMAND_COUNT
} Command;
/* clang-format on */

typedef struct {
    FObject top, bottom, tools;
    FObject speed, speed_label, status;
    FObject buttons[COMMAND_COUNT];
    Tool shown_tool;
} Bars;

typedef struct {
    Plane *opened;       /* from the command line, until the game loads */
    char path[PATH_MAX]; /* of the last file */
    FGame *game;
    FObject camera;
    Document document;
    Census census;
    uint64_t counted_version;
    Picture picture;
    Bars bars;
    FObject popup;
    Tool tool;
    bool playing, show_counts, show_bounds;
    int speed;  /* an index into `speeds` */
    double due; /* generations */
    bool pressed, painting;
    FVec2 brush; /* where the stroke has got to, on the screen */
} App;

/* Generations a second. */
extern const int speeds[SPEED_COUNT];

/* app.c */
FGameDesc app_describe(App *app);
void app_free(App *app);
View app_view(const App *app);
/* The cell at a point of the screen. */
Area app_cell_at(const App *app, FVec2 point);

/* commands.c */
void run_command(App *app, Command command);
void run_shortcut(App *app, const FEvent *event);
/* Takes over a new plane and shows it, or tells of the failure in `error` if it is NULL. */
void adopt_plane(App *app, Plane *plane, FError *error);

/* dialogs.c */
void show_error(App *app, const FError *error);
void ask_to_open(App *app);
void ask_to_save(App *app);
void ask_for_rule(App *app);

/* popups.c. Each of the first two closes its own, if that is open */
void toggle_patterns(App *app);
void toggle_help(App *app);
/* False if there was none. */
bool close_popup(App *app);

/* bars.c */
void add_bars(App *app);
void update_bars(App *app);

/* draw.c */
void draw_plane(FGame *game, void *user, FCanvas *canvas);

#endif
