/* High scores and progress, which live in the game's settings. */
#ifndef TANKS_RECORDS_H
#define TANKS_RECORDS_H

#include <frost/frost.h>

enum { HIGH_SCORES = 8, SCORE_NAME_LENGTH = 10, UNRANKED = -1 };

typedef struct {
    char name[4 * SCORE_NAME_LENGTH + 1]; /* UTF-8 */
    int points;                           /* 0 for an empty place */
    int stage;                            /* the last one played, from 1 */
} HighScore;

/* A rank is from 0, the best. */
HighScore records_score(FGame *game, int rank);
/* Enters a score under the name that the player last gave, and returns its rank or UNRANKED. It
 * goes below any equal score. */
int records_add_score(FGame *game, int player, int points, int stage);
void records_name_score(FGame *game, int player, int rank, const char *name);

/* How many of the built-in stages have been reached: at least 1. */
int records_stages_reached(FGame *game);
void records_reach_stage(FGame *game, int stage_index);

#endif
