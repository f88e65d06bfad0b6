/* The system's fonts, standing in for the built-in one in texts that it cannot show. */
#ifndef TEXT_STAND_IN_H
#define TEXT_STAND_IN_H

#include "text/font.h"

/* A font with the built-in font's line metrics that has `character`, or NULL if the system has
 * none. Like the built-in font it needs no release and belongs to all threads. */
FFont *fr_stand_in_for(uint32_t character);

/* That function, defined beside the outline fonts. Its address is NULL in a program that has none,
 * so that the built-in font alone never links FreeType. */
extern FFont *(*const fr_stand_in_hook)(uint32_t character)
    __attribute__((weak, visibility("hidden")));

#endif
