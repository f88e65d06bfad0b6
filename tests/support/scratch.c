#include "support/scratch.h"

#include "support/test.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[256];
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static Path join(const char *parent, const char *name)
{
    Path path;
    REQUIRE(snprintf(path.text, sizeof path.text, "%s/%s", parent, name) < (int)sizeof path.text);
    return path;
}

Path scratch_path(const char *name)
{
    if (!owner) {
        snprintf(folder, sizeof folder, "%s/frost-test-XXXXXX", P_tmpdir);
        REQUIRE(mkdtemp(folder));
        owner = getpid();
        atexit(remove_folder);
    }
    return join(folder, name);
}

Path write_scratch(const char *name, const void *data, size_t size)
{
    Path path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    REQUIRE(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static Path under(const char *variable, const char *name)
{
    const char *parent = getenv(variable);
    return join(parent ? parent : ".", name);
}

Path sample_path(const char *name)
{
    if (!getenv("FROST_SAMPLES"))
        skip();
    return under("FROST_SAMPLES", name);
}

Path source_path(const char *name)
{
    return under("FROST_TEST_SOURCE", name);
}

Path build_path(const char *name)
{
    return under("FROST_TEST_BUILD", name);
}

Outcome run_shell(const char *format, ...)
{
    char command[8192];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    REQUIRE(length < (int)sizeof command);
    FILE *pipe = popen(command, "r");
    REQUIRE(pipe);
    Outcome outcome = {0};
    size_t kept = 0;
    for (int byte; (byte = getc(pipe)) != EOF;)
        if (kept < sizeof outcome.output - 1)
            outcome.output[kept++] = (char)byte;
    int status = pclose(pipe);
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return outcome;
}

void need_program(const char *name)
{
    if (run_shell("command -v '%s'", name).status != 0)
        skip();
}
