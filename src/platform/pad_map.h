/* From one evdev device's buttons and axes to the standard layout. It makes no system calls. */
#ifndef PLATFORM_PAD_MAP_H
#define PLATFORM_PAD_MAP_H

#include <frost/input.h>

#include <limits.h>
#include <linux/input.h>

enum { LONG_BITS = sizeof(long) * CHAR_BIT };

/* The kernel's sets of bits are arrays of long. */
#define FR_BIT_WORDS(count) (((count) + LONG_BITS - 1) / LONG_BITS)

static inline bool fr_has_bit(const unsigned long *bits, unsigned index)
{
    return bits[index / LONG_BITS] >> index % LONG_BITS & 1;
}

static inline void fr_set_bit(unsigned long *bits, unsigned index, bool on)
{
    unsigned long bit = 1UL << index % LONG_BITS;
    bits[index / LONG_BITS] = on ? bits[index / LONG_BITS] | bit : bits[index / LONG_BITS] & ~bit;
}

/* What a device has, and its present state, as the ioctls give them. */
typedef struct {
    struct input_id id;
    unsigned long properties[FR_BIT_WORDS(INPUT_PROP_CNT)];
    unsigned long keys[FR_BIT_WORDS(KEY_CNT)], held[FR_BIT_WORDS(KEY_CNT)];
    unsigned long axes[FR_BIT_WORDS(ABS_CNT)];
    struct input_absinfo ranges[ABS_CNT];
} PadDevice;

typedef struct {
    bool buttons[FROST_PAD_BUTTON_COUNT];
    double axes[FROST_AXIS_COUNT];
} PadReport;

/* From the keys alone, which sysfs tells without opening the device. */
bool fr_pad_has_buttons(const unsigned long *keys);
bool fr_is_pad(const PadDevice *device);
/* Takes in a key or axis event, and ignores all others. */
void fr_pad_update(PadDevice *device, const struct input_event *event);
/* `before` keeps a trigger near its threshold from chattering. */
PadReport fr_pad_report(const PadDevice *device, const PadReport *before);

#endif
