/* Dice, odds and shuffles, drawn from an FRandom. */
#ifndef FROST_DICE_H
#define FROST_DICE_H

#include <frost/error.h>
#include <frost/random.h>

FROST_BEGIN_API

/* {3, 6, 2} is 3d6+2. */
typedef struct {
    int count, sides, bonus;
} FDice;

/* Reads "3d6+2", "d20", "2D4 - 1", "d%" or a plain number. There may be up to 1,000 dice, and the
 * sides and the bonus go up to a million. */
bool frost_dice_parse(const char *text, FDice *dice, FError *error);
/* The sum, held within the range of an int. */
int frost_dice_roll(FRandom *random, FDice dice);

/* True with this probability, from 0 to 1. */
bool frost_random_chance(FRandom *random, double probability);
/* An index, drawn in proportion to its weight; `count` if no weight is positive. */
size_t frost_random_weighted(FRandom *random, const double *weights, size_t count);
/* Puts `count` items of `size` bytes in an order, each as likely as any other. */
void frost_random_shuffle(FRandom *random, void *items, size_t count, size_t size);

FROST_END_API

#endif
