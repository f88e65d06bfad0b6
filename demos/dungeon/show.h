/* What the files that write on the console share. */
#ifndef DUNGEON_SHOW_H
#define DUNGEON_SHOW_H

#include "session.h"

#define NIGHT FROST_RGB(0x07090f)
#define PANEL FROST_RGB(0x121826)
#define SLATE FROST_RGB(0x46557a)
#define MIST FROST_RGB(0x8e9cba)
#define SNOW FROST_RGB(0xeef2fa)
#define ICE FROST_RGB(0x7fd4ff)
#define MINT FROST_RGB(0x7be0a0)
#define GOLD FROST_RGB(0xffcc55)
#define CORAL FROST_RGB(0xff7a70)
#define FLAME FROST_RGB(0xff9a3c)

typedef struct {
    uint32_t character;
    FColor color;
    const char *name; /* of a tile */
} Look;

Look tile_look(Tile tile);
Look species_look(SpeciesId id);
void show_map(FObject console, const Dungeon *dungeon);
void show_panel(const Session *session);
/* The newest message goes on row `bottom`. */
void show_log(FObject console, const State *state, int x, int bottom, int count);

#endif
