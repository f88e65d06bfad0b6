/* The life of an activity, and waiting for the end of others. */
#include "objects/motion/activity.h"

static bool grow(TaskSet *set)
{
    size_t first_slot = set->chunks.count * ACTIVITIES_PER_CHUNK;
    Activity *chunk = fr_alloc_zeroed(ACTIVITIES_PER_CHUNK, sizeof *chunk);
    if (!chunk || !FR_ARRAY_PUSH(&set->chunks, chunk)) {
        fr_free(chunk);
        return false;
    }
    for (int i = ACTIVITIES_PER_CHUNK - 1; i >= 0; i--) {
        chunk[i].slot = (uint32_t)first_slot + i;
        chunk[i].next_unused = set->unused;
        set->unused = &chunk[i];
    }
    return true;
}

FTask fr_activity_create(FObject object, size_t size, const char *caller)
{
    Node *node = fr_node_use(object, caller);
    if (!node || node->flags & NODE_DYING || object.game->closing)
        return (FTask){0};
    TaskSet *set = fr_task_set(object.game);
    Tempo *tempo = set ? fr_tempo(set, node) : NULL;
    if (!tempo || (!set->unused && !grow(set)) || !FR_ARRAY_RESERVE(&set->unused->block, size)) {
        fr_game_out_of_memory(object.game);
        return (FTask){0};
    }
    Activity *activity = set->unused;
    set->unused = activity->next_unused;
    *activity = (Activity){.tempo = tempo,
                           .data = size ? memset(activity->block.items, 0, size) : NULL,
                           .time = fr_tempo_due(set, tempo),
                           .slot = activity->slot,
                           .generation = activity->generation,
                           .state = ACTIVITY_READY,
                           .order = set->started++,
                           .previous = tempo->last,
                           .watches = activity->watches,
                           .block = activity->block};
    *(tempo->last ? &tempo->last->next : &tempo->first) = activity;
    tempo->last = activity;
    return fr_activity_handle(set, activity);
}

Activity *fr_activity_find(FTask task)
{
    if (!task.owner)
        return NULL;
    Activity *activity = fr_activity_at(task.owner, task.slot);
    return activity->generation == task.generation ? activity : NULL;
}

static void unwatch(Watch *watch)
{
    *watch->link = watch->next;
    if (watch->next)
        watch->next->link = watch->link;
    watch->target = NULL;
}

/* Stops waiting. A race that is won cancels all the rest; otherwise only its own go with it. */
static void let_go(TaskSet *set, Activity *waiter, bool won)
{
    for (size_t i = 0; i < waiter->watches.count; i++) {
        Activity *target = waiter->watches.items[i].target;
        if (!target)
            continue;
        unwatch(&waiter->watches.items[i]);
        if (won || target->tempo == waiter->tempo || (target->serves && !target->watchers))
            fr_activity_end(set, target, false);
    }
    waiter->watches.count = 0;
}

static void tell_waiter(TaskSet *set, Watch *watch, bool completed)
{
    Activity *waiter = watch->waiter;
    unwatch(watch);
    if (waiter->state != ACTIVITY_WAITING)
        return;
    waiter->succeeded = waiter->succeeded && completed;
    if (--waiter->pending > 0 && !waiter->racing)
        return;
    waiter->winner = (int)(watch - waiter->watches.items);
    waiter->state = ACTIVITY_READY;
    waiter->time = fr_tempo_due(set, waiter->tempo);
    fr_activity_schedule(set, waiter);
    let_go(set, waiter, true);
}

static void run_clean_up(const TaskSet *set, Activity *activity)
{
    FObjectCallback callback = activity->clean_up;
    activity->clean_up = NULL;
    if (callback)
        callback(fr_activity_object(set, activity), activity->data);
}

void fr_activity_end(TaskSet *set, Activity *activity, bool completed)
{
    if (activity->state == ACTIVITY_ENDED) {
        run_clean_up(
            set, activity); /* now, if that of an activity it waited for is destroying the object */
        return;
    }
    FObject self = fr_activity_object(set, activity);
    activity->state = ACTIVITY_ENDED;
    activity->generation++;
    activity->next_unused = set->buried;
    set->buried = activity;
    frost_timer_cancel(activity->timer);
    if (activity->changed)
        activity->changed(set, activity);

    let_go(set, activity, false);
    *(activity->previous ? &activity->previous->next : &activity->tempo->first) = activity->next;
    *(activity->next ? &activity->next->previous : &activity->tempo->last) = activity->previous;
    run_clean_up(set, activity);
    /* Waiters hear first, since `then` may well destroy what they also wait for. */
    while (activity->watchers)
        tell_waiter(set, activity->watchers, completed);
    if (completed && activity->then && frost_object_exists(self))
        activity->then(self, activity->user);
}

void fr_activities_end(TaskSet *set, const Tempo *tempo, const int *signal)
{
    uint64_t present = set->started;
    for (Activity *activity = tempo->first; activity && activity->order < present;
         activity = activity->next)
        if (!signal || (activity->state == ACTIVITY_LISTENING && activity->signal == *signal))
            fr_activity_end(set, activity, signal != NULL);
}

static void end_activities_of(FObject object, const Node *node, const int *signal)
{
    if (node && node->detail->tempo)
        fr_activities_end(fr_task_set(object.game), node->detail->tempo, signal);
}

void frost_object_signal(FObject object, int signal)
{
    end_activities_of(object, fr_node_find(object), &signal);
}

void frost_object_cancel_tasks(FObject object)
{
    end_activities_of(object, fr_node_find(object), NULL);
}

bool frost_task_await_(FTask task, int line, const FTask *tasks, size_t count, bool race)
{
    Activity *activity = fr_activity_find(task);
    if (!activity)
        return true;
    activity->line = line;
    activity->watches.count = activity->pending = 0;
    activity->racing = race;
    activity->succeeded = true;
    activity->winner = -1;
    if (!FR_ARRAY_EXTEND(&activity->watches, count))
        return !fr_game_out_of_memory(task.owner->game);
    for (size_t i = 0; i < count; i++) {
        Activity *target = tasks[i].owner == task.owner ? fr_activity_find(tasks[i]) : NULL;
        Watch *watch = &activity->watches.items[i];
        if (target && target != activity) {
            *watch = (Watch){activity, target, target->watchers, &target->watchers};
            if (watch->next)
                watch->next->link = &watch->next;
            target->watchers = watch;
            activity->pending++;
        } else if (!race || activity->winner < 0) {
            activity->winner = (int)i;
            activity->succeeded = activity->succeeded && tasks[i].owner == task.owner;
        }
    }
    if (activity->pending > 0 && !(race && activity->winner >= 0))
        activity->state = ACTIVITY_WAITING;
    else
        let_go(task.owner, activity, true);
    return activity->state != ACTIVITY_RUNNING;
}

FTask frost_task_listen(FObject object, int signal)
{
    FTask task = fr_activity_create(object, 0, __func__);
    Activity *activity = fr_activity_find(task);
    if (activity) {
        activity->state = ACTIVITY_LISTENING;
        activity->signal = signal;
        activity->serves = true;
    }
    return task;
}

void frost_task_defer(FTask task, FObjectCallback clean_up)
{
    Activity *activity = fr_activity_find(task);
    if (activity)
        activity->clean_up = clean_up;
}

FTask frost_task_then(FTask task, FObjectCallback callback, void *user)
{
    Activity *activity = fr_activity_find(task);
    if (activity) {
        activity->then = callback;
        activity->user = user;
    }
    return task;
}

void frost_task_cancel(FTask task)
{
    Activity *activity = fr_activity_find(task);
    if (activity)
        fr_activity_end(task.owner, activity, false);
}

bool frost_task_exists(FTask task)
{
    return fr_activity_find(task) != NULL;
}

int frost_task_winner(FTask task)
{
    const Activity *activity = fr_activity_find(task);
    return activity ? activity->winner : 0;
}

bool frost_task_succeeded(FTask task)
{
    const Activity *activity = fr_activity_find(task);
    return activity && activity->succeeded;
}
