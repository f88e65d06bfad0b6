/* FGame: a window, a loop of fixed ticks, and all that hooks need. A game belongs to one thread at
 * a time. Any callback may call these functions, except where one says otherwise. */
#ifndef FROST_GAME_H
#define FROST_GAME_H

#include <frost/canvas.h>
#include <frost/random.h>
#include <frost/window.h>

FROST_BEGIN_API

/* Ticks and frames a second are kept in this range. */
#define FROST_MIN_RATE 0.1
#define FROST_MAX_RATE 10000
#define FROST_MAX_TIME_SCALE 1000

typedef struct FGame FGame;
typedef struct FMixer FMixer;
typedef struct FPrefs FPrefs;

/* What the game's own width and height mean in a window of another size. */
typedef enum {
    FROST_FIT_NONE,      /* the game takes the window's size */
    FROST_FIT_LETTERBOX, /* it keeps its size and is magnified to fit, between black bars */
    FROST_FIT_PIXELS,    /* the same by whole numbers, for pixel art */
    FROST_FIT_EXPAND,    /* it is magnified to fit, and grows to fill the rest */
} FFit;

/* Nothing here but `user` need outlive frost_game_create. */
typedef struct {
    const char *title;  /* UTF-8; default: the program's name */
    const char *name;   /* of the settings folder and window class; default: the program's name */
    int width, height;  /* default: 800 x 600 */
    FFit fit;           /* with a fit, window_zoom says how large the window starts */
    double window_zoom; /* default: 1 */
    FWindowOptions window;
    FColor background;  /* default: black */
    double tick_rate;   /* default: 60 a second */
    double frame_rate;  /* default: the monitor's, or 60 */
    uint64_t seed;      /* default: a new one for each run. FROST_SEED overrides it */
    const char *assets; /* folders to search, between colons: see assets.h */
    const char *record; /* a file to record to, unless FROST_RECORD names another */
    const char *replay; /* a recording to play in place of all input; or FROST_REPLAY */
    bool headless;      /* as with FROST_HEADLESS=1 */
    bool on_demand;     /* sleeps while nothing happens: see frost_game_wake_in */
    bool pause_on_focus_loss;
    bool show_fps;
    bool quiet; /* frost_run and frost_game_run do not print why they failed */

    /* The hooks are optional, and each is handed `user`. */
    void *user;
    /* Once, inside frost_game_create. False fails the creation. */
    bool (*load)(FGame *game, void *user, FError *error);
    /* After load, and whenever the game's size changes. */
    void (*resize)(FGame *game, void *user, FVec2 size);
    /* At the start of a tick, for each event, paused or not. Positions are the game's. */
    void (*event)(FGame *game, void *user, const FEvent *event);
    /* In each tick, after the timers and before the objects. `dt` is in seconds of game time. */
    void (*refresh)(FGame *game, void *user, double dt);
    /* In place of refresh while the game is paused. */
    void (*paused)(FGame *game, void *user);
    /* Each frame shows the background colour, draw_background, the world, draw, then the HUD.
     * Frames may be skipped, so these should change nothing. */
    void (*draw_background)(FGame *game, void *user, FCanvas *canvas);
    void (*draw)(FGame *game, void *user, FCanvas *canvas);
    /* The user asks to close the window. False keeps the game running. */
    bool (*close)(FGame *game, void *user);
    /* When the loop ends, however it does, with everything still alive. */
    void (*exit)(FGame *game, void *user);
} FGameDesc;

/* Measured on the wall clock over the last half second. */
typedef struct {
    double fps;
    double tick_time, frame_time; /* the mean seconds of work in one */
} FGameStats;

/* Life: not from the game's own callbacks, but for stop, fail and error. To destroy, run, step,
 * render or dispatch the NULL of a failed creation is harmless: it is a game that has failed */

/* Creates, runs and destroys a game, and returns a status for main. */
int frost_run(const FGameDesc *desc);

/* Opens the window and runs the load hook. `desc` may be NULL. */
FGame *frost_game_create(const FGameDesc *desc, FError *error);
/* Destroys all that the game holds, and saves its settings. From a callback it only stops the game.
 */
void frost_game_destroy(FGame *game);
/* Runs until the game stops, its window is closed, or SIGINT, SIGTERM or SIGHUP comes to a program
 * that has no handler for it. Returns 0, or 1 if the game failed, having printed why. */
int frost_game_run(FGame *game);
/* Ends the loop after this tick. */
void frost_game_stop(FGame *game);
/* Ends it with an error, as does any failure that has no FError to go to. The first one stays. */
void frost_game_fail(FGame *game, const FError *error);
/* NULL unless the game has failed. */
const FError *frost_game_error(const FGame *game);

/* A loop of your own: not from callbacks */

/* Takes in input and runs one tick, at once. False when the game has stopped or failed. */
bool frost_game_step(FGame *game);
/* Draws and shows a frame. `progress` runs from 0, the tick before the last, to 1, the last. */
void frost_game_render(FGame *game, double progress);

/* Inside another program's loop: not from callbacks. Wait for the descriptor or the timeout,
 * whichever comes first, then dispatch. */

/* Readable when there is input. It is the same for the game's life, and is the game's to close. */
int frost_game_fd(const FGame *game);
/* Milliseconds until a dispatch is due, or -1 for never, as poll takes. Ask before each wait. */
int frost_game_timeout(FGame *game);
/* Takes in input, and runs the ticks and the frame that are due, without waiting. False when the
 * game has stopped or failed, after its exit hook has run and its settings are saved. */
bool frost_game_dispatch(FGame *game);

/* Time */

/* Stops game time: the refresh hook, the world and timers. Input, drawing, sound, the HUD and
 * real-time timers go on. Changes to time take effect in the next tick. */
void frost_game_pause(FGame *game);
void frost_game_resume(FGame *game);
/* Also while it waits for the focus. */
bool frost_game_is_paused(const FGame *game);
/* Pauses, after one more tick of game time. */
void frost_game_single_step(FGame *game);
/* Multiplies `dt`. From 0; default: 1. */
void frost_game_set_time_scale(FGame *game, double scale);
double frost_game_time_scale(const FGame *game);
void frost_game_set_tick_rate(FGame *game, double rate);
double frost_game_tick_rate(const FGame *game);
/* 0 goes back to the default. */
void frost_game_set_frame_rate(FGame *game, double rate);
/* Keeps an `on_demand` game from sleeping past `seconds` of the caller's `dt`; 0 is the next tick.
 * It holds until the next tick, so ask in each while there is a need. The ticks slept through then
 * run on waking. There is no need to ask for input, timers, sounds, moving objects, or a picture
 * that changes in every tick. */
void frost_game_wake_in(FGame *game, double seconds);
/* The ticks begun so far, with those paused or slept through. */
uint64_t frost_game_ticks(const FGame *game);
/* Seconds of game time; and the seconds of all ticks, whatever the pause and time scale. */
double frost_game_time(const FGame *game);
double frost_game_real_time(const FGame *game);
/* In a draw hook, the `progress` of this frame, to interpolate by. Otherwise 1. */
double frost_game_frame_progress(const FGame *game);
FGameStats frost_game_stats(const FGame *game);

/* The picture */

FVec2 frost_game_size(const FGame *game);
void frost_game_set_background(FGame *game, FColor color);
void frost_game_show_fps(FGame *game, bool show);
/* Draws the game as it is now into a new image of the window's size. Not from a draw hook. */
FImage *frost_game_screenshot(FGame *game, FError *error);

/* What the game owns */

void *frost_game_user(const FGame *game);
FWindow *frost_game_window(FGame *game);
/* As of this tick, with positions in the game's coordinates. */
FInput *frost_game_input(FGame *game);
/* Queues an event for the next tick, as if the player had caused it. False if it is not valid. */
bool frost_game_inject(FGame *game, const FEvent *event);

/* From the game's seeded generator: from `low` up to `high`, and with both included. */
double frost_game_random(FGame *game, double low, double high);
int frost_game_random_int(FGame *game, int low, int high);
FRandom *frost_game_generator(FGame *game);
uint64_t frost_game_seed(const FGame *game);

/* The game's settings, opened at first use. They are saved soon after each change and when the loop
 * ends. A damaged file is kept as a copy, and frost_prefs_take_error then says what was wrong.
 * NULL, having failed the game, only when out of memory or FROST_PREFS is unusable. */
FPrefs *frost_game_prefs(FGame *game);
/* The game's mixer, made at first use and updated in each tick. NULL, having failed the game, only
 * when out of memory or FROST_AUDIO is unusable. */
FMixer *frost_game_mixer(FGame *game);

FROST_END_API

#endif
