#include "stage/stage.h"

void *fr_part_find(const FGame *game, const PartClass *cls)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls == cls)
            return part->state;
    return NULL;
}

void *fr_part(FGame *game, const PartClass *cls)
{
    void *state = fr_part_find(game, cls);
    if (state)
        return state;
    Part *part = fr_alloc_zeroed(1, sizeof *part + cls->size);
    if (!part) {
        fr_game_out_of_memory(game);
        return NULL;
    }
    FError error;
    if (cls->start && !cls->start(game, part->state, &error)) {
        frost_game_fail(game, &error);
        fr_free(part);
        return NULL;
    }
    Part **link = &game->parts;
    while (*link && (*link)->cls->phase <= cls->phase)
        link = &(*link)->next;
    part->cls = cls;
    part->next = *link;
    *link = part;
    return part->state;
}

void fr_parts_gather(FGame *game)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->gather)
            part->cls->gather(game, part->state);
}

void fr_parts_event(FGame *game, const FEvent *event)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->event)
            part->cls->event(game, part->state, event);
}

void fr_parts_tick(FGame *game, Phase first, Phase last)
{
    for (Part *part = game->parts; part && part->cls->phase <= last; part = part->next)
        if (part->cls->tick && part->cls->phase >= first)
            part->cls->tick(game, part->state);
}

void fr_parts_end_tick(FGame *game)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->end_tick)
            part->cls->end_tick(game, part->state);
}

void fr_parts_draw(FGame *game, FCanvas *canvas, Layer layer)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->draw)
            part->cls->draw(game, part->state, canvas, layer);
}

void fr_parts_leave(FGame *game)
{
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->leave)
            part->cls->leave(game, part->state);
}

void fr_parts_destroy(FGame *game)
{
    game->closing = true;
    for (Part *part = game->parts; part; part = part->next)
        if (part->cls->close)
            part->cls->close(game, part->state);
    for (Part *part; (part = game->parts);) {
        game->parts = part->next;
        if (part->cls->destroy)
            part->cls->destroy(game, part->state);
        fr_free(part);
    }
}
