/* What every test file includes. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <frost/frost.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* After setjmp.h and stdarg.h, which it needs. */
#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka does not mark its failures as final, so an analyser would walk on past them. */
#define FAIL(...)                 \
    do {                          \
        print_error(__VA_ARGS__); \
        print_error("\n");        \
        fail();                   \
        abort();                  \
    } while (0)

#define REQUIRE(condition)                    \
    do {                                      \
        if (!(condition))                     \
            FAIL("not true: %s", #condition); \
    } while (0)

#define assert_near(actual, expected, tolerance)                    \
    do {                                                            \
        double got_ = (actual), wanted_ = (expected);               \
        if (!(fabs(got_ - wanted_) <= (tolerance)))                 \
            FAIL("%s is %.17g, not %.17g", #actual, got_, wanted_); \
    } while (0)

#define assert_contains(text, part)                  \
    do {                                             \
        if (!strstr(text, part))                     \
            FAIL("\"%s\" lacks \"%s\"", text, part); \
    } while (0)

#endif
