/* Gamepads: finding them, reading them and turning their changes into the window's events. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "platform/window.h"

/* Where pads come from, so that tests can stand in for the kernel. */
typedef struct {
    const char *devices; /* holds the nodes event0, event1 and so on */
    const char *sysfs;   /* holds a folder of the same name for each */
    int (*ask)(int fd, unsigned long request, void *answer);
} PadSource;

extern const PadSource fr_system_pads;

/* Sets window->pads, unless there is no folder of devices. `source` must outlive the window. */
void fr_pads_start(FWindow *window, const PadSource *source);
/* Accepts NULL. */
void fr_pads_close(Pads *pads);
/* Returns whether a player did something. */
bool fr_pads_pump(Pads *pads);
/* Follows a change of focus: without it, every pad reads as let go. */
void fr_pads_publish(Pads *pads);

#endif
