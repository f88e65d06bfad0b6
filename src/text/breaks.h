/* Where lines may wrap: the commonest rules of the Unicode line breaking algorithm. */
#ifndef TEXT_BREAKS_H
#define TEXT_BREAKS_H

#include <stdbool.h>
#include <stdint.h>

/* Spaces at which a line may wrap, and which then take no room. */
bool fr_is_wrapping_space(uint32_t character);
bool fr_may_wrap_between(uint32_t before, uint32_t after);

#endif
