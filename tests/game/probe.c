#include "game/probe.h"

#include <X11/Xlib.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

XServer server;
Probe *probe;
pid_t child;
void (*before_exit)(void);

static int start_server(bool manager)
{
    probe = mmap(NULL, sizeof *probe, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    setenv("FROST_PREFS", scratch_path("settings.xml").text, 1);
    setenv("FROST_AUDIO", "none", 1);
    server = start_xserver((XServerDesc){.manager = manager});
    return 0;
}

int start_bare_server(void **state)
{
    (void)state;
    return start_server(false);
}

int start_managed_server(void **state)
{
    (void)state;
    return start_server(true);
}

int stop_server(void **state)
{
    (void)state;
    stop_xserver(&server);
    return 0;
}

int end_game(void **state)
{
    (void)state;
    if (child)
        await_exit(SIGKILL);
    remove(scratch_path("settings.xml").text);
    return 0;
}

void probe_refresh(FGame *game, void *user, double dt)
{
    (void)user, (void)dt;
    probe->presses += frost_input_any_pressed(frost_game_input(game));
    probe->ticks = (long)frost_game_ticks(game);
    probe->refreshes++;
    if (probe->stop)
        frost_game_stop(game);
}

void probe_draw(FGame *game, void *user, FCanvas *canvas)
{
    (void)game, (void)user, (void)canvas;
    probe->frames++;
}

static void probe_exit(FGame *game, void *user)
{
    (void)user;
    frost_prefs_set_bool(frost_game_prefs(game), "ended in order", true);
    probe->exits++;
}

static Window focus(void)
{
    Window window;
    int revert;
    XGetInputFocus(server.display, &window, &revert);
    return window;
}

uint32_t launch(FGameDesc desc)
{
    static int launches;
    char title[32];
    snprintf(title, sizeof title, "probe %d", ++launches);
    Path errors = scratch_path("stderr");
    desc.title = title;
    desc.width = desc.width ? desc.width : 200;
    desc.height = desc.height ? desc.height : 150;
    desc.refresh = desc.refresh ? desc.refresh : probe_refresh;
    desc.draw = desc.draw ? desc.draw : probe_draw;
    desc.exit = probe_exit;
    memset(probe, 0, sizeof *probe);
    fflush(NULL);
    child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGINT, SIG_DFL); /* a shell ignores it for jobs in the background */
        signal(SIGHUP, SIG_DFL);
        signal(SIGSEGV, SIG_DFL);
        int status = freopen(errors.text, "w", stderr) ? frost_run(&desc) : 99;
        if (before_exit)
            before_exit();
        fflush(stderr);
        _exit(status);
    }
    uint32_t window = find_window(title);
    WAIT_UNTIL(probe->frames > 0 && focus() == window);
    return window;
}

int await_exit(int signal)
{
    int status = finish_program(child, signal);
    child = 0;
    return status;
}

long count_wakeups(void)
{
    Outcome sum = run_shell("awk '/ctxt_switches/ {n += $2} END {print n}' /proc/%d/task/*/status",
                            (int)child);
    long count = strtol(sum.output, NULL, 10);
    REQUIRE(count > 0);
    return count;
}

bool is_asleep(void)
{
    return run_shell("grep -q '^State:.S' /proc/%d/status", (int)child).status == 0;
}

static bool stays_asleep(void)
{
    long before = count_wakeups();
    usleep(250000);
    return is_asleep() && count_wakeups() == before;
}

void await_sleep(void)
{
    WAIT_UNTIL(stays_asleep());
}
