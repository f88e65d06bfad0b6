/* Two games inside the window of a plain Xlib program, driven by that program's own loop. */
#include "program.h"

#include <X11/Xlib.h>
#include <math.h>
#include <poll.h>

enum { PANES = 2, SIDE = 240, MARGIN = 16 };

typedef struct {
    FColor color;
    FObject ball;
    FVec2 target;
} Pane;

static bool load(FGame *game, void *user, FError *error)
{
    (void)error;
    Pane *pane = user;
    pane->target = (FVec2){SIDE / 2.0, SIDE / 2.0};
    pane->ball = frost_add_circle(frost_game_world(game), 20,
                                  &(FObjectDesc){.position = pane->target, .color = pane->color});
    frost_add_text(frost_game_hud(game), "Click anywhere", NULL,
                   &(FObjectDesc){.position = {8, 8}});
    return true;
}

static void refresh(FGame *game, void *user, double dt)
{
    (void)dt;
    Pane *pane = user;
    if (frost_button_pressed(frost_game_input(game), FROST_BUTTON_LEFT))
        pane->target = frost_pointer_position(frost_game_input(game));
    FVec2 at = frost_object_position(pane->ball);
    double dx = pane->target.x - at.x, dy = pane->target.y - at.y;
    double pull = hypot(dx, dy) > 0.5 ? 12 : 0; /* once it stands still, the game sleeps */
    frost_object_set_velocity(pane->ball, dx * pull, dy * pull);
}

/* False when the user closes the window, which is the only message that it asked for. */
static bool serve_host(Display *display)
{
    for (XEvent event; XPending(display);) {
        XNextEvent(display, &event);
        if (event.type == ClientMessage)
            return false;
    }
    return true;
}

static void run(Display *display, FGame *games[PANES])
{
    while (serve_host(display)) {
        struct pollfd watched[PANES + 1] = {[PANES] = {ConnectionNumber(display), POLLIN}};
        int timeout = -1;
        for (int i = 0; i < PANES; i++) {
            if (!frost_game_dispatch(games[i]))
                return;
            int wait = frost_game_timeout(games[i]);
            timeout = timeout < 0 || (wait >= 0 && wait < timeout) ? wait : timeout;
            watched[i] = (struct pollfd){frost_game_fd(games[i]), POLLIN};
        }
        poll(watched, PANES + 1, timeout);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return answer_option(argv[1], "frost-embed",
                             "\nShows two games in an Xlib program's window.");
    FError error = {FROST_ERROR_DISPLAY, "cannot open the X display"};
    Display *display = XOpenDisplay(NULL);
    if (!display)
        return frost_error_report(&error);
    Window frame = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0,
                                       PANES * (SIDE + MARGIN) + MARGIN, SIDE + 2 * MARGIN, 0, 0,
                                       WhitePixel(display, DefaultScreen(display)));
    XSetWMProtocols(display, frame, &(Atom){XInternAtom(display, "WM_DELETE_WINDOW", False)}, 1);
    XStoreName(display, frame, "Frost in Xlib");
    XMapWindow(display, frame);

    Pane panes[PANES] = {{FROST_RGB(0xffcc33)}, {FROST_RGB(0x66ddff)}};
    FGame *games[PANES] = {0};
    int status = 0;
    for (int i = 0; i < PANES && status == 0; i++) {
        Window slot = XCreateSimpleWindow(display, frame, MARGIN + i * (SIDE + MARGIN), MARGIN,
                                          SIDE, SIDE, 0, 0, 0);
        XMapWindow(display, slot);
        XSync(display, False); /* the game has a connection of its own, and must find the slot */
        games[i] = frost_game_create(&(FGameDesc){.window = {.parent = (uint32_t)slot, .scale = 1},
                                                  .background = FROST_RGB(0x1b1f4b),
                                                  .on_demand = true,
                                                  .user = &panes[i],
                                                  .load = load,
                                                  .refresh = refresh},
                                     &error);
        status = games[i] ? 0 : frost_error_report(&error);
    }
    if (status == 0)
        run(display, games);
    for (int i = 0; i < PANES; i++) {
        if (games[i] && frost_game_error(games[i]))
            status = frost_error_report(frost_game_error(games[i]));
        frost_game_destroy(games[i]);
    }
    XCloseDisplay(display);
    return status;
}
