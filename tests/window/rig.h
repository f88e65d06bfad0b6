/* One server and one window, for the tests of the platform layer. */
#ifndef WINDOW_RIG_H
#define WINDOW_RIG_H

#include "input/input.h"
#include "platform/x11/x11.h"
#include "support/xserver.h"

extern XServer server;
extern FWindow *window;
/* All that the window has sent since the last forget_events, and the state that it led to. */
extern FEvent events[4096];
extern size_t event_count;
extern FInput input;

/* For cmocka: groups share a server, and each case's window is closed after it. */
int start_bare_server(void **state);
int start_managed_server(void **state);
int stop_server(void **state);
int close_window(void **state);
#define WINDOW_TEST(name) cmocka_unit_test_teardown(name, close_window)
#define SERVER_TEST(name) cmocka_unit_test_teardown(name, stop_server)

/* 320 x 200 unless given. Returns once it shows a picture and, unless embedded, has the focus. */
void open_window(WindowDesc desc);
uint32_t window_id(void);

/* Pumps. Always true, so that it can lead a condition. */
bool pump(void);
/* Takes in all that the server has sent so far. */
void catch_up(void);
/* Also ends the input's tick. */
void forget_events(void);
size_t count_events(FEventType type);
/* Waits for the event of that type with the given index, from 0. */
FEvent await_event(FEventType type, size_t index);
void await_size(int width, int height);

/* Fills a frame of the window's size and presents it. Returns the buffer's id. */
uint64_t paint(FWindow *target, FColor color);
bool is_filled(uint32_t id, FColor color);
/* Runs a command to its end, pumping meanwhile, and gives its exit status. */
int run_beside(const char *command);

#endif
