/* The block of FTextObject, for the classes that descend from it. */
#ifndef OBJECTS_TEXT_H
#define OBJECTS_TEXT_H

#include <frost/objects.h>

typedef struct {
    FTextLayout *layout;
    FTextStyle style;       /* the layout holds its font */
    const char *first_text; /* the caller's, until it loads */
    unsigned revision;      /* of the text */
} Label;

bool fr_label_lay_out(FObject self, Label *label, const char *text, FTextStyle style,
                      FError *error);
/* Paints its first `characters` characters. */
void fr_label_paint(const Label *label, FCanvas *canvas, const FRect *box, FColor color,
                    size_t characters);

#endif
