/* The one way to drive a tank, for humans, bots and the autopilot alike. */
#ifndef TANKS_CONTROLLER_H
#define TANKS_CONTROLLER_H

#include "space.h"

/* What a driver asks for in one tick. All zero is standing still. */
typedef struct {
    bool forward;
    bool turn; /* to face `direction`, which uses up the tick unless it already does */
    Direction direction;
    bool fire;
} Controller;

/* Remembers which direction keys went down last. Start it as zeros. */
typedef struct {
    Direction held[DIRECTIONS]; /* the oldest first */
    int count;
} KeyOrder;

/* For a human, once in each tick: drives the way of the latest key that is still held. A key that
 * was tapped between two ticks should be passed as held. */
Controller controller_from_keys(KeyOrder *order, const bool held[DIRECTIONS], bool fire);

#endif
