#include "objects/sprites/animation.h"

#include "base/error.h"
#include "base/geometry.h"
#include "objects/sprites/sheet.h"

static const double DEFAULT_FRAME_TIME = 0.1, MIN_FRAME_TIME = 1e-6, MAX_FRAME_TIME = 1e9;

typedef struct {
    uint64_t number;
    int index;
} Numbered;

static int compare_numbers(const void *a, const void *b)
{
    const Numbered *left = a, *right = b;
    if (left->number != right->number)
        return left->number < right->number ? -1 : 1;
    return left->index - right->index;
}

/* Fills `run` with the frames that desc->name picks, and returns how many. */
static int pick(const FAnimationDesc *desc, Numbered *run)
{
    int count = 0;
    size_t length = strlen(desc->name);
    for (int i = 0; i < frost_sheet_count(desc->sheet); i++) {
        const char *name = frost_sheet_name(desc->sheet, i);
        if (strncmp(name, desc->name, length) != 0)
            continue;
        const char *digits = name + length + strspn(name + length, " _-./(");
        const char *rest = digits + strspn(digits, "0123456789");
        if (rest > digits && fr_is_file_ending(rest + (*rest == ')')))
            run[count++] = (Numbered){strtoull(digits, NULL, 10), i};
    }
    qsort(run, count, sizeof *run, compare_numbers);
    return count;
}

static void destroy(Resource *resource)
{
    FAnimation *animation = (FAnimation *)resource;
    for (int i = 0; i < animation->count; i++)
        frost_image_release(animation->steps[i].image);
    fr_free(animation);
}

static bool add_step(FAnimation *animation, const FAnimationDesc *desc, const Numbered *run,
                     int frame, FError *error)
{
    int index = desc->indices ? desc->indices[frame]
                : run         ? run[desc->first + frame].index
                              : desc->first + frame;
    FImage *image = desc->images ? desc->images[frame] : frost_sheet_frame(desc->sheet, index);
    if (!image && !desc->images)
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "the sheet has no frame %d", index);
    double time = desc->times && desc->times[frame] != 0 ? desc->times[frame]
                  : desc->frame_time != 0                ? desc->frame_time
                                                         : DEFAULT_FRAME_TIME;
    if (!(time >= MIN_FRAME_TIME && time <= MAX_FRAME_TIME))
        return frost_error_set(error, FROST_ERROR_ARGUMENT, "frame %d cannot last %g seconds",
                               frame, time);
    time += frost_animation_duration(animation);
    animation->steps[animation->count++] = (AnimationStep){frost_image_retain(image), time, frame};
    return true;
}

static FAnimation *build(const FAnimationDesc *desc, const Numbered *run, int available,
                         FError *error)
{
    bool is_listed = desc->images || desc->indices;
    int first = is_listed ? 0 : desc->first;
    int count = desc->count || is_listed || first < 0 ? desc->count : available - first;
    if (is_listed)
        available = FROST_SHEET_MAX_FRAMES;
    if (count <= 0 || first < 0 || count > available - first) {
        if (run && available == 0)
            frost_error_set(error, FROST_ERROR_NOT_FOUND,
                            "the sheet has no frame named \"%s\" and a number", desc->name);
        else
            frost_error_set(error, FROST_ERROR_ARGUMENT,
                            "an animation cannot have %d frames from frame %d on, out of %d", count,
                            first, available);
        return NULL;
    }
    int steps = desc->mode == FROST_ANIMATION_PING_PONG ? fr_max(1, 2 * count - 2) : count;
    FAnimation *animation = fr_alloc_zeroed(1, sizeof *animation + steps * sizeof(AnimationStep));
    if (!animation) {
        fr_error_memory(error);
        return NULL;
    }
    fr_resource_init(&animation->resource, destroy);
    animation->once = desc->mode == FROST_ANIMATION_ONCE;
    for (int i = 0; i < steps; i++)
        if (!add_step(animation, desc, run, i < count ? i : steps - i, error)) {
            frost_animation_release(animation);
            return NULL;
        }
    return animation;
}

FAnimation *frost_animation_create(const FAnimationDesc *desc, FError *error)
{
    int available = frost_sheet_count(desc->sheet);
    if (!desc->name || desc->images || desc->indices)
        return build(desc, NULL, available, error);
    Numbered *run = fr_alloc(available + 1, sizeof *run);
    FAnimation *animation = run ? build(desc, run, pick(desc, run), error) : NULL;
    if (!run)
        fr_error_memory(error);
    fr_free(run);
    return animation;
}

FAnimation *frost_animation_retain(FAnimation *animation)
{
    fr_resource_retain((Resource *)animation);
    return animation;
}

void frost_animation_release(FAnimation *animation)
{
    fr_resource_release((Resource *)animation);
}

double frost_animation_duration(const FAnimation *animation)
{
    return animation && animation->count ? animation->steps[animation->count - 1].end : 0;
}

double fr_animation_fold(const FAnimation *animation, double time)
{
    double duration = frost_animation_duration(animation);
    time = fr_clamp(time, 0, 1e100);
    if (time + TIME_TOLERANCE < duration)
        return time;
    return animation->once ? duration : fmod(time + TIME_TOLERANCE, duration) - TIME_TOLERANCE;
}

const AnimationStep *fr_animation_step(const FAnimation *animation, double folded_time)
{
    int low = 0, high = animation->count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (animation->steps[middle].end <= folded_time + TIME_TOLERANCE)
            low = middle + 1;
        else
            high = middle;
    }
    return &animation->steps[low];
}

FImage *frost_animation_image_at(const FAnimation *animation, double time)
{
    return animation ? fr_animation_step(animation, fr_animation_fold(animation, time))->image
                     : NULL;
}
