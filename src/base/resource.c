#include "base/resource.h"

void fr_resource_init(Resource *resource, void (*destroy)(Resource *resource))
{
    atomic_init(&resource->references, 1);
    resource->destroy = destroy;
    resource->held_by = 0;
}

void fr_resource_retain(Resource *resource)
{
    if (resource)
        atomic_fetch_add_explicit(&resource->references, 1, memory_order_relaxed);
}

void fr_resource_release(Resource *resource)
{
    if (resource && atomic_fetch_sub_explicit(&resource->references, 1, memory_order_acq_rel) == 1)
        resource->destroy(resource);
}

uint64_t fr_new_stamp(void)
{
    static atomic_uint_least64_t last;
    return atomic_fetch_add_explicit(&last, 1, memory_order_relaxed) + 1;
}
