/* Life-like rules: how many of its eight neighbours give a cell birth, or let it survive. */
#ifndef LIFE_RULE_H
#define LIFE_RULE_H

#include <frost/error.h>

/* Bit n stands for n neighbours. */
typedef struct {
    uint16_t birth, survival;
} Rule;

typedef struct {
    char text[24];
} RuleName;

#define CONWAY ((Rule){1 << 3, 1 << 2 | 1 << 3})

/* Reads "B36/S23", "s23/b36", "23/36" or "Life". An error names the rule and what it needs. */
bool rule_parse(const char *text, Rule *rule, FError *error);
RuleName rule_name(Rule rule);

#endif
