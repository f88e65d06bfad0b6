/* The program around the rules: its screens, and what keys and clicks do in each. */
#ifndef DUNGEON_SESSION_H
#define DUNGEON_SESSION_H

#include "dungeon.h"

#include <frost/console.h>
#include <frost/game.h>

enum { COLUMNS = 80, ROWS = 50, CELL_WIDTH = 12, CELL_HEIGHT = 14 };

typedef enum { TITLE, ABANDON, PLAYING, HELP, HISTORY, ENDING } Screen;
typedef enum { STANDING, EXPLORING, WALKING } Journey;

typedef struct {
    Dungeon dungeon;
    FObject console;
    Screen screen;
    bool can_continue;
    FError notice; /* why the saved game cannot be read or written */
    Journey journey;
    FCell destination;
    FCell pointed; /* (-1, -1) for none */
    bool changed;  /* the console is out of date */
} Session;

FGameDesc session_describe(Session *session);
void show_session(const Session *session);

#endif
