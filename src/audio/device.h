/* Plays a renderer on the sound card, from threads that sleep while there is nothing to play. */
#ifndef AUDIO_DEVICE_H
#define AUDIO_DEVICE_H

#include "audio/renderer.h"

typedef struct Device Device;

/* Holds a reference to `renderer`. */
Device *fr_device_create(Renderer *renderer, const char *name, double latency, FError *error);
/* Accepts NULL. A thread that is stuck in the driver is left to clean up after itself. */
void fr_device_destroy(Device *device);
/* After any change that may give the renderer something to do. */
void fr_device_wake(Device *device);
/* False if it still plays after `seconds`. */
bool fr_device_drain(Device *device, double seconds);
bool fr_device_check(Device *device, FError *error);

#endif
