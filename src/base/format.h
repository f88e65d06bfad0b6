/* printf into memory, at any length. */
#ifndef BASE_FORMAT_H
#define BASE_FORMAT_H

#include <frost/api.h>

#include <stdarg.h>

/* Gives `usual` if the text fits there, else a block for fr_free. NULL when out of memory, or when
 * printf itself fails. */
char *fr_format(char *usual, size_t size, const char *format, va_list arguments) FROST_PRINTF(3, 0);

#endif
