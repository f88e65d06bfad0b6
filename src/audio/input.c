#include "audio/input.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_PIPED_BYTES = 1 << 30 };

static FSoundInput *create(const char *name, FError *error)
{
    FSoundInput *input = FR_NEW(FSoundInput);
    if (!input || !(input->name = fr_strdup(name))) {
        fr_free(input);
        fr_error_memory(error);
        return NULL;
    }
    input->file = -1;
    return input;
}

static bool attach_file(FSoundInput *input, const char *path, FError *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) { /* a pipe cannot seek */
        bool done = fr_file_read(path, MAX_PIPED_BYTES, &input->owned, error);
        input->bytes = input->owned.items;
        input->size = input->owned.count;
        return done;
    }
    input->file = open(path, O_RDONLY | O_CLOEXEC);
    if (input->file < 0 || fstat(input->file, &status) != 0)
        return fr_error_system(error, errno, "open", path);
    input->size = (uint64_t)status.st_size;
    return true;
}

FSoundInput *fr_sound_input_open(const char *path, FError *error)
{
    FSoundInput *input = create(path, error);
    if (input && !attach_file(input, path, error)) {
        fr_sound_input_close(input);
        return NULL;
    }
    return input;
}

FSoundInput *fr_sound_input_wrap(const uint8_t *bytes, size_t size, bool copy, FError *error)
{
    FSoundInput *input = create("the sound in memory", error);
    if (!input)
        return NULL;
    if (copy && !fr_bytes_append(&input->owned, bytes, size)) {
        fr_sound_input_close(input);
        fr_error_memory(error);
        return NULL;
    }
    input->bytes = copy ? input->owned.items : bytes;
    input->size = size;
    return input;
}

void fr_sound_input_close(FSoundInput *input)
{
    if (!input)
        return;
    if (input->file >= 0)
        close(input->file);
    FR_ARRAY_FREE(&input->owned);
    fr_free(input->name);
    fr_free(input);
}

const char *fr_sound_input_kind(const FSoundInput *input)
{
    static const struct {
        uint8_t offset;
        char magic[5], kind[22];
    } kinds[] = {
        {0, "ID3", "an MP3 file"},          {0, "OggS", "an Ogg file"},
        {0, "fLaC", "a FLAC file"},         {8, "AIF", "an AIFF file"},
        {0, ".snd", "a Sun AU file"},       {0, "MThd", "a MIDI file"},
        {0, "caff", "a CAF file"},          {0, "riff", "a Wave64 file"},
        {4, "ftyp", "an MP4 or M4A file"},  {8, "AVI ", "an AVI file"},
        {0, "\x1a\x45\xdf", "a WebM file"}, {0, "\x30\x26\xb2\x75", "a WMA file"},
        {1, "PNG", "a PNG image"},          {0, "Exte", "an XM module"},
        {0, "IMPM", "an IT module"},        {0, "vers", "a Git LFS pointer"},
    };
    uint8_t head[12] = {0};
    frost_sound_input_read(input, 0, head, sizeof head);
    for (size_t i = 0; i < FR_COUNT(kinds); i++)
        if (memcmp(head + kinds[i].offset, kinds[i].magic, strlen(kinds[i].magic)) == 0)
            return kinds[i].kind;
    if (head[0] == 0xff && head[1] >= 0xe0)
        return head[1] & 6 ? "an MP3 file" : "an AAC file";
    return NULL;
}

const char *frost_sound_input_name(const FSoundInput *input)
{
    return input->name;
}

uint64_t frost_sound_input_size(const FSoundInput *input)
{
    return input->size;
}

size_t frost_sound_input_read(const FSoundInput *input, uint64_t offset, void *bytes, size_t size)
{
    if (offset >= input->size)
        return 0;
    if (size > input->size - offset)
        size = (size_t)(input->size - offset);
    if (input->file < 0) {
        memcpy(bytes, input->bytes + offset, size);
        return size;
    }
    size_t done = 0;
    while (done < size) {
        ssize_t got = TEMP_FAILURE_RETRY(
            pread(input->file, (uint8_t *)bytes + done, size - done, (off_t)(offset + done)));
        if (got <= 0)
            break;
        done += (size_t)got;
    }
    return done;
}
