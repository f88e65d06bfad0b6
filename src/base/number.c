#include "base/number.h"

#include "base/array.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>

typedef enum { SINGLE, DOUBLE } Precision;

/* glibc and musl return a static object for "C", so this neither allocates nor fails. */
static locale_t c_locale(void)
{
    return newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

bool fr_parse_integer(const char *text, int64_t *value)
{
    text = fr_skip_space(text);
    const char *digit = skip_sign(text);
    if (!is_digit(*digit))
        return false;
    int64_t sum = 0, sign = *text == '-' ? -1 : 1;
    for (; is_digit(*digit); digit++)
        if (__builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, sign * (*digit - '0'), &sum))
            return false;
    if (*fr_skip_space(digit))
        return false;
    *value = sum;
    return true;
}

/* The common case. Up to 15 digits and their power of ten are both exact as doubles, so one
 * division rounds correctly. */
static bool parse_short(const char *text, double *value)
{
    const char *at = skip_sign(text);
    int64_t digits = 0, scale = 1;
    int count = 0;
    for (; is_digit(*at) && count < DBL_DIG; at++, count++)
        digits = digits * 10 + (*at - '0');
    if (*at == '.')
        for (at++; is_digit(*at) && count < DBL_DIG; at++, count++, scale *= 10)
            digits = digits * 10 + (*at - '0');
    *value = copysign((double)digits / (double)scale, *text == '-' ? -1 : 1);
    return FLT_EVAL_METHOD == 0 && count > 0 && *at == 0;
}

/* Only then can rounding twice differ from rounding once. */
static bool is_midway_between_floats(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (bits & 0x1fffffff) == 0x10000000;
}

static bool parse_real(const char *text, Precision precision, double *value)
{
    text = fr_skip_space(text);
    if (parse_short(text, value) && (precision == DOUBLE || !is_midway_between_floats(*value)))
        return true;
    char *end;
    locale_t locale = c_locale();
    errno = 0;
    *value = precision == DOUBLE ? strtod_l(text, &end, locale) : strtof_l(text, &end, locale);
    bool overflowed = errno == ERANGE && isinf(*value);
    freelocale(locale);
    return end != text && !*fr_skip_space(end) && !overflowed && !strpbrk(text, "xX");
}

bool fr_parse_double(const char *text, double *value)
{
    double real;
    if (!parse_real(text, DOUBLE, &real))
        return false;
    *value = real;
    return true;
}

bool fr_parse_float(const char *text, float *value)
{
    double real;
    if (!parse_real(text, SINGLE, &real))
        return false;
    *value = (float)real;
    return true;
}

bool fr_parse_bool(const char *text, bool *value)
{
    static const char words[][6] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
    text = fr_skip_space(text);
    for (size_t i = 0; i < FR_COUNT(words); i++) {
        const char *wanted = words[i], *at = text;
        while (*wanted && (*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) == *wanted)
            wanted++, at++;
        if (!*wanted && !*fr_skip_space(at)) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

Numeral fr_format_integer(int64_t value)
{
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%" PRId64, value);
    return numeral;
}

static Numeral format_real(double value, Precision precision)
{
    if (isnan(value))
        return (Numeral){"NaN"};
    if (isinf(value))
        return value < 0 ? (Numeral){"-Infinity"} : (Numeral){"Infinity"};
    Numeral numeral;
    locale_t locale = c_locale(), previous = uselocale(locale);
    int length;
    for (int digits = precision == DOUBLE ? DBL_DIG : FLT_DIG;; digits++) {
        double again;
        length = snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || (parse_real(numeral.text, precision, &again) &&
                                          (precision == DOUBLE ? again : (float)again) == value))
            break;
    }
    uselocale(previous);
    freelocale(locale);
    if (!strpbrk(numeral.text, ".e"))
        memcpy(numeral.text + length, ".0", sizeof ".0");
    return numeral;
}

Numeral fr_format_double(double value)
{
    return format_real(value, DOUBLE);
}

Numeral fr_format_float(float value)
{
    return format_real(value, SINGLE);
}
