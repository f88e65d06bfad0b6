#include <frost/dice.h>

#include "base/geometry.h"
#include "base/number.h"

#include <limits.h>

enum { MAX_DICE = 1000, MAX_NUMBER = 1000000 };

/* Steps over digits and the space after them. -1 if there are none; a huge number stays huge. */
static int read_number(const char **text)
{
    int number = -1;
    for (*text = fr_skip_space(*text); **text >= '0' && **text <= '9'; ++*text)
        number = fr_min(fr_max(number, 0) * 10 + (**text - '0'), MAX_NUMBER + 1);
    *text = fr_skip_space(*text);
    return number;
}

bool frost_dice_parse(const char *text, FDice *dice, FError *error)
{
    const char *at = text;
    FDice read = {0};
    int first = read_number(&at);
    bool has_dice = *at == 'd' || *at == 'D', valid = has_dice || first >= 0;
    if (has_dice) {
        bool is_percent = *++at == '%';
        read.count = first < 0 ? 1 : first;
        read.sides = is_percent ? 100 : read_number(&at);
        at = fr_skip_space(at + is_percent);
        valid = read.sides > 0;
    } else {
        read.bonus = first;
    }
    if ((*at == '+' || *at == '-') && (has_dice ? valid : first < 0)) {
        int sign = *at++ == '-' ? -1 : 1, bonus = read_number(&at);
        read.bonus = sign * bonus;
        valid = bonus >= 0;
    }
    if (!valid || *at)
        return frost_error_set(error, FROST_ERROR_FORMAT, "\"%s\" is not a roll such as 3d6+2",
                               text);
    if (read.count > MAX_DICE || read.sides > MAX_NUMBER || read.bonus > MAX_NUMBER ||
        read.bonus < -MAX_NUMBER)
        return frost_error_set(error, FROST_ERROR_LIMIT,
                               "\"%s\" has more than %d dice or a number above %d", text, MAX_DICE,
                               MAX_NUMBER);
    *dice = read;
    return true;
}

int frost_dice_roll(FRandom *random, FDice dice)
{
    int64_t sum = dice.bonus;
    for (int i = 0; i < dice.count && dice.sides > 0; i++)
        sum += frost_random_int(random, 1, dice.sides);
    return sum > INT_MAX ? INT_MAX : (int)sum;
}

bool frost_random_chance(FRandom *random, double probability)
{
    return frost_random_range(random, 0, 1) < probability;
}

size_t frost_random_weighted(FRandom *random, const double *weights, size_t count)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += fr_greater(weights[i], 0);
    double left = frost_random_range(random, 0, total);
    size_t chosen = count;
    for (size_t i = 0; i < count && !(left < 0); i++) {
        if (weights[i] > 0) {
            chosen = i;
            left -= weights[i];
        }
    }
    return chosen;
}

void frost_random_shuffle(FRandom *random, void *items, size_t count, size_t size)
{
    for (; count > 1; count--) {
        uint8_t *last = (uint8_t *)items + (count - 1) * size;
        uint8_t *other = (uint8_t *)items + frost_random_bits(random) % count * size;
        for (size_t i = 0; i < size; i++) {
            uint8_t byte = last[i];
            last[i] = other[i];
            other[i] = byte;
        }
    }
}
