/* Each object's own time, kept only for those that have had an activity. */
#include "base/geometry.h"
#include "objects/motion/activity.h"

/* Takes the pace that the tree now gives it. Returns whether that is a new one. */
static bool tune(const Scene *scene, Tempo *tempo)
{
    const Node *root = tempo->node;
    double rate = 1;
    bool running = true;
    for (const Node *node = root; node; node = node->detail->parent) {
        running = running && (node->flags & (NODE_MOUNTED | NODE_PAUSED)) == NODE_MOUNTED;
        rate = running ? rate * node->detail->time_scale : 0;
        root = node;
    }
    const StepClock *clock =
        root == scene->hud ? &scene->game->real_clock : &scene->game->game_clock;
    if (clock == tempo->clock && rate == tempo->rate && running == tempo->running)
        return false;
    tempo->origin = tempo->clock ? fr_tempo_now(tempo) : 0;
    tempo->clock = clock;
    tempo->since = clock->now;
    tempo->rate = rate;
    tempo->running = running;
    return true;
}

Tempo *fr_tempo(TaskSet *set, Node *node)
{
    if (node->detail->tempo)
        return node->detail->tempo;
    size_t index = node->slot / NODES_PER_CHUNK;
    if (!FR_ARRAY_EXTEND(&set->tempos, index + 1))
        return NULL;
    Tempo **chunk = &set->tempos.items[index];
    if (!*chunk && !(*chunk = fr_alloc_aligned(NODES_PER_CHUNK, sizeof(Tempo))))
        return NULL;
    Tempo *tempo = node->detail->tempo = *chunk + node->slot % NODES_PER_CHUNK;
    *tempo = (Tempo){.node = node};
    tune(set->game->scene, tempo);
    return tempo;
}

double fr_tempo_due(const TaskSet *set, const Tempo *tempo)
{
    /* More than this comes only from another object's change of pace. */
    double most = 2 * tempo->clock->step;
    return fr_tempo_now(tempo) - fr_lesser(set->lag, most) * tempo->rate;
}

double fr_tempo_lag(const Tempo *tempo, double time)
{
    return tempo->rate > 0 ? (fr_tempo_now(tempo) - time) / tempo->rate : 0;
}

void fr_tempo_retime(Scene *scene, Node *node)
{
    Tempo *tempo = node->detail->tempo;
    if (node->flags & NODE_DYING) {
        if (tempo)
            fr_activities_end(fr_task_set(scene->game), tempo, NULL);
        return;
    }
    if (tempo && tune(scene, tempo))
        for (Activity *activity = tempo->first; activity; activity = activity->next)
            fr_activity_schedule(fr_task_set(scene->game), activity);
    /* Children that are being mounted or unmounted get calls of their own. */
    const Family *family = &node->detail->family;
    for (size_t i = 0; i < family->children.count; i++) {
        Node *child = family->children.items[i];
        if (child && child->flags & node->flags & NODE_MOUNTED)
            fr_tempo_retime(scene, child);
    }
}
