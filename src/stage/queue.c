#include "stage/stage.h"

bool fr_queue_post(FGame *game, const Arrival *arrival)
{
    if (game->replaying)
        return true;
    Queue *queue = &game->queue;
    Arrival stamped = *arrival;
    if (stamped.tick <= game->ticks)
        stamped.tick = game->ticks + 1;
    if (!FR_ARRAY_RESERVE(&queue->arrivals, queue->arrivals.count + 1))
        return fr_game_out_of_memory(game);
    Arrival *items = queue->arrivals.items;
    size_t place = queue->arrivals.count++;
    for (; place > queue->taken && items[place - 1].tick > stamped.tick; place--)
        items[place] = items[place - 1];
    items[place] = stamped;
    return true;
}

bool fr_queue_take(FGame *game, Arrival *arrival)
{
    Queue *queue = &game->queue;
    Arrival *items = queue->arrivals.items;
    size_t waiting = queue->arrivals.count - queue->taken;
    if (waiting > 0 && items[queue->taken].tick <= game->ticks) {
        *arrival = items[queue->taken++];
        return true;
    }
    if (queue->taken > waiting) {
        memcpy(items, items + queue->taken, waiting * sizeof *items);
        queue->arrivals.count = waiting;
        queue->taken = 0;
    }
    return false;
}

uint64_t fr_queue_next_tick(const FGame *game)
{
    const Queue *queue = &game->queue;
    return queue->taken < queue->arrivals.count ? queue->arrivals.items[queue->taken].tick
                                                : UINT64_MAX;
}

bool frost_game_inject(FGame *game, const FEvent *event)
{
    return fr_event_is_valid(event) &&
           fr_queue_post(game, &(Arrival){.kind = ARRIVAL_INJECTED, .event = *event});
}
