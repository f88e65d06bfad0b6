/* The arithmetic of playing, shared by the voices that a game sees and the tracks that it hears. */
#ifndef AUDIO_TIMELINE_H
#define AUDIO_TIMELINE_H

#include <stdbool.h>
#include <stdint.h>

/* A step is the source frames for each output frame, with 32 bits of fraction. */
#define STEP_ONE (UINT64_C(1) << 32)
enum { MAX_STEP_FRAMES = 32 };

/* A sound with its loop unrolled, so that a position only grows and a filter sees no seam. */
typedef struct {
    uint64_t frames;
    uint64_t loop_start, loop_end; /* an end of 0 means that it plays once */
} Timeline;

typedef struct {
    uint64_t frame;
    uint32_t fraction;
} Cursor;

/* Counted in output frames. */
typedef struct {
    double from, to;
    uint64_t length, elapsed;
    bool stops; /* the voice, when complete */
} Fade;

static inline uint64_t fr_fewer(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Finds the source frame at `position`, and returns how many follow it in a row: 0 past the end. */
static inline uint64_t fr_timeline_run(const Timeline *line, uint64_t position, uint64_t *frame)
{
    uint64_t end = line->loop_end ? line->loop_end : line->frames;
    if (line->loop_end && position >= end)
        position = line->loop_start + (position - end) % (end - line->loop_start);
    *frame = fr_fewer(position, end);
    return end - *frame;
}

static inline bool fr_timeline_is_over(const Timeline *line, Cursor cursor)
{
    return !line->loop_end && cursor.frame >= line->frames;
}

static inline Cursor fr_cursor_after(Cursor cursor, uint64_t step, uint32_t output_frames)
{
    uint64_t fractions = cursor.fraction + output_frames * (step % STEP_ONE);
    return (Cursor){cursor.frame + output_frames * (step / STEP_ONE) + fractions / STEP_ONE,
                    (uint32_t)fractions};
}

/* The output frames until it is over; UINT64_MAX for a loop. */
static inline uint64_t fr_timeline_left(const Timeline *line, Cursor cursor, uint64_t step)
{
    if (fr_timeline_is_over(line, cursor))
        return 0;
    if (line->loop_end)
        return UINT64_MAX;
    uint64_t distance = fr_fewer(line->frames - cursor.frame, UINT32_MAX) * STEP_ONE;
    return (distance - cursor.fraction - 1) / step + 1;
}

static inline double fr_fade_level(const Fade *fade)
{
    if (fade->elapsed >= fade->length)
        return fade->to;
    return fade->from + (fade->to - fade->from) * (double)fade->elapsed / (double)fade->length;
}

static inline bool fr_fade_has_stopped(const Fade *fade)
{
    return fade->stops && fade->elapsed >= fade->length;
}

#endif
