/* The one way in for all that depends on the wall clock. The same seed and the same arrivals give
 * the same game, so this is the place to record and to replay. */
#ifndef STAGE_QUEUE_H
#define STAGE_QUEUE_H

#include "base/array.h"
#include "stage/parts.h"

typedef enum {
    ARRIVAL_WINDOW,   /* `event`, with positions in the window's pixels */
    ARRIVAL_INJECTED, /* `event`, from the game's own code and in its coordinates */
    ARRIVAL_NOTICE,   /* `token` for `part`, such as a load that has finished */
} ArrivalKind;

typedef struct {
    uint64_t tick; /* in which it is delivered; one that has begun, or 0, means the next */
    ArrivalKind kind;
    FEvent event;
    const PartClass *part;
    uint64_t token;
} Arrival;

typedef struct {
    FR_ARRAY(Arrival) arrivals; /* by tick, then as posted */
    size_t taken;
} Queue;

/* On the game's thread. False, having failed the game, when out of memory. A replay
 * drops it, having the recorded arrivals instead. */
bool fr_queue_post(FGame *game, const Arrival *arrival);
/* Takes the oldest arrival of this tick. */
bool fr_queue_take(FGame *game, Arrival *arrival);
/* The tick of the next arrival, or UINT64_MAX. */
uint64_t fr_queue_next_tick(const FGame *game);

#endif
