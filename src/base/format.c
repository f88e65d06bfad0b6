#include "base/format.h"

#include "base/memory.h"

#include <stdio.h>

char *fr_format(char *usual, size_t size, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(usual, size, format, arguments);
    char *text = length < 0              ? NULL
                 : (size_t)length < size ? usual
                                         : fr_alloc((size_t)length + 1, 1);
    if (text && text != usual)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}
