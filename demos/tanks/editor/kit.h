/* Small parts that the editor and the stage manager share. */
#ifndef TANKS_KIT_H
#define TANKS_KIT_H

#include "../screens/screens.h"
#include "shelf.h"

/* Between neighbouring buttons: just enough for the focus ring. */
enum { TIGHT_GAP = 2 };

/* The first button of a question. */
enum { ANSWER_YES };
typedef void Answer(FGame *game, int button, const char *input, void *user);

FObject add_command(FObject parent, const char *text, FObjectCallback command, void *user);
/* Takes up the spare room of a row or column. */
void add_spacer(FObject parent);
/* Lights a button as the chosen tab, tool or value. */
void show_chosen(FObject button, bool chosen);
/* For a key hook: whether the event is a press of either. */
bool is_press(const FEvent *event, FKey key, FPadButton button);

void show_failure(FGame *game, const char *title, const FError *error);
/* Offers `yes` and Cancel, which has the focus. */
void ask(FGame *game, const char *title, const char *yes, Answer *answer, void *user,
         const char *format, ...) FROST_PRINTF(6, 7);

Entry builtin_entry(int index);
/* A square picture of the stage, or a notice that it is damaged. */
void draw_thumbnail(FCanvas *canvas, const Art *art, const Entry *entry, FRect area);
/* Facing the player, as it enters. */
void draw_bot_portrait(FCanvas *canvas, const Art *art, BotKind kind, double x, double y);

#endif
