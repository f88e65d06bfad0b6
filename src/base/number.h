/* Numbers to and from text, whatever the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char text[32];
} Numeral;

/* Each reads the whole of `text`, which may have white space around it. False, with `value`
 * untouched, if that is not a decimal number or is too large for the type. Reals include NaN and
 * Infinity. Truth is true, yes, on or 1, or their opposites, in any case. */
bool fr_parse_integer(const char *text, int64_t *value);
bool fr_parse_double(const char *text, double *value);
bool fr_parse_float(const char *text, float *value);
bool fr_parse_bool(const char *text, bool *value);

/* Short text that reads back as the same value, in C and in Java: 0.1, 3.0, 1e+30, NaN. */
Numeral fr_format_integer(int64_t value);
Numeral fr_format_double(double value);
Numeral fr_format_float(float value);

/* Steps over spaces, tabs and line ends. */
static inline const char *fr_skip_space(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\t' || *text == '\r')
        text++;
    return text;
}

#endif
