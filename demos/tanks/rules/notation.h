/* How a stage's rows and roster are spelled, in files and among the built-in stages. A block is two
 * characters, and spaces between blocks do not count:
 *
 *     ..  empty     ##  brick     @@  steel     ~~  river     --  snow     %%  forest    EE  eagle
 *
 * After # or @, one of ^ _ [ ] keeps only the top, bottom, left or right half, and a hexadecimal
 * digit keeps the quarters of that mask. A roster reads "10 basic, 4 fast". */
#ifndef TANKS_NOTATION_H
#define TANKS_NOTATION_H

#include "stage.h"

typedef struct {
    char text[64];
} Line;

Line notation_of_row(const Stage *stage, int row);
Line notation_of_roster(const Stage *stage);

/* After a failure, that part of the stage may be half changed. */
bool notation_parse_row(Stage *stage, int row, const char *text, FError *error);
bool notation_parse_roster(Stage *stage, const char *text, FError *error);

#endif
