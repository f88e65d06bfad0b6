/* Java2D, through a JVM in this process. It has no additive blending. */
#include "backend.h"

#include <jni.h>
#include <stdlib.h>

_Static_assert(offsetof(Op, points) == 60, "Java2D.java reads Op by offset");

#ifndef CLASS_PATH
#define CLASS_PATH "."
#endif

static JNIEnv *env;
static jclass peer;
static size_t frame_bytes;

#define CALL(name, signature, ...)                                                                 \
    (*env)->CallStaticVoidMethod(env, peer, (*env)->GetStaticMethodID(env, peer, name, signature), \
                                 __VA_ARGS__)

static jobject buffer(const void *bytes, size_t size)
{
    return (*env)->NewDirectByteBuffer(env, (void *)bytes, (jlong)size);
}

static void java_open(const Setup *setup)
{
    JavaVM *vm;
    JavaVMOption options[] = {{"-Djava.class.path=" CLASS_PATH}, {"-Djava.awt.headless=true"}};
    if (JNI_CreateJavaVM(&vm, (void **)&env, &(JavaVMInitArgs){JNI_VERSION_10, 2, options}))
        abort();
    peer = (*env)->FindClass(env, "Java2D");
    frame_bytes = 4 * (size_t)setup->width * setup->height;
    CALL("open", "(IILjava/lang/String;)V", setup->width, setup->height,
         (*env)->NewStringUTF(env, setup->font_path));
    for (const Image *image = setup->images; image < setup->images + setup->image_count; image++)
        CALL("addImage", "(IIZLjava/nio/ByteBuffer;)V", image->width, image->height, image->opaque,
             buffer(image->pixels, 4 * (size_t)image->width * image->height));
}

static void java_draw(const Op *ops, size_t count)
{
    CALL("draw", "(Ljava/nio/ByteBuffer;I)V", buffer(ops, count * sizeof *ops), (int)sizeof *ops);
}

static void java_read(uint32_t *pixels)
{
    CALL("read", "(Ljava/nio/ByteBuffer;)V", buffer(pixels, frame_bytes));
}

const Backend scenebench_backend = {ALL_KINDS, false, java_open, java_draw, java_read};
