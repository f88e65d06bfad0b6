/* UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_MAX_BYTES = 4 };

/* Reads the character at *cursor, which must be before `end`, and steps over it. Each invalid
 * sequence gives one UTF8_REPLACEMENT. */
uint32_t fr_utf8_next(const char **cursor, const char *end);
/* Returns the number of bytes written. */
size_t fr_utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);
/* Where the character that holds byte `offset` starts. */
size_t fr_utf8_start(const char *text, size_t offset);

#endif
