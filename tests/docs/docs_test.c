/* The manual's examples compile, and each header stands alone. */
#include "support/scratch.h"
#include "support/test.h"

#include <glob.h>

#define C_COMPILER "cc -std=c11 -Wno-unused-parameter -Wno-missing-field-initializers"

static char *read_text(const char *path)
{
    FError error;
    size_t size;
    char *text = (char *)frost_file_read(path, 1 << 20, &size, &error);
    if (!text)
        FAIL("%s", error.message);
    return text;
}

static void each_page(void (*visit)(const char *path, const char *text))
{
    glob_t pages;
    REQUIRE(glob(source_path("README.md").text, 0, NULL, &pages) == 0);
    REQUIRE(glob(source_path("docs/*.md").text, GLOB_APPEND, NULL, &pages) == 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *text = read_text(pages.gl_pathv[i]);
        visit(pages.gl_pathv[i], text);
        free(text);
    }
    globfree(&pages);
}

/* The first example after `text`, to free, or NULL. `fence` is where it opens. */
static char *next_example(const char *text, const char **fence)
{
    while ((text = strstr(text, "\n```c")) && text[5] != '\n' && text[5] != ' ')
        text++;
    if (!text)
        return NULL;
    *fence = text + 1;
    const char *code = strchr(*fence, '\n'), *end = code ? strstr(code, "\n```") : NULL;
    REQUIRE(end);
    return strndup(code + 1, (size_t)(end - code));
}

/* Each file that `pattern` matches in `folder` is a unit of its own. */
static void compile(const char *compiler, const char *folder, const char *pattern)
{
    Outcome outcome = run_shell("%s -fsyntax-only -Wall -Wextra -Wpedantic -Werror -I'%s' '%s'/%s "
                                "2>&1",
                                compiler, source_path("include").text, folder, pattern);
    if (outcome.status != 0)
        FAIL("%s", outcome.output);
}

static void extract_example(const char *path, int line, const char *code)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "example%d.c", count++);
    FILE *file = fopen(scratch_path(name).text, "w");
    REQUIRE(file);
    fprintf(file, "#line %d \"%s\"\n%s", line, path, code);
    REQUIRE(fclose(file) == 0);
}

/* A fence that names a file, as in "```c demos/flap.c", quotes that file, which the build compiles.
 */
static void extract_examples(const char *path, const char *text)
{
    const char *fence = text;
    for (char *code; (code = next_example(fence, &fence)); free(code)) {
        int line = 2;
        for (const char *c = text; c < fence; c++)
            line += *c == '\n';
        char quoted[256];
        if (sscanf(fence, "```c%*[ ]%255s", quoted) != 1) {
            extract_example(path, line, code);
            continue;
        }
        char *source = read_text(source_path(quoted).text);
        if (!strstr(source, code))
            FAIL("%s:%d: this is not what %s says", path, line, quoted);
        free(source);
    }
}

TEST(every_example_compiles)
{
    each_page(extract_examples);
    compile(C_COMPILER, scratch_path("").text, "example*.c");
}

TEST(the_first_example_of_the_readme_is_the_bounce_demo)
{
    char *readme = read_text(source_path("README.md").text);
    char *demo = read_text(source_path("demos/bounce.c").text);
    const char *fence;
    char *example = next_example(readme, &fence);
    REQUIRE(example);
    assert_string_equal(example, demo);
    free(example);
    free(demo);
    free(readme);
}

TEST(each_header_compiles_alone_as_c11)
{
    compile(C_COMPILER " -x c", source_path("include/frost").text, "*.h");
}

TEST(each_header_compiles_alone_as_cxx11)
{
    need_program("c++");
    compile("c++ -std=c++11 -x c++", source_path("include/frost").text, "*.h");
}

static void find_among_limits(const char *path, const char *text)
{
    char link[256], *list = read_text(source_path("docs/limits.md").text);
    snprintf(link, sizeof link, "(%s#limits)", strrchr(path, '/') + 1);
    if (strstr(path, "/docs/") && strstr(text, "\n## Limits\n") && !strstr(list, link))
        FAIL("docs/limits.md lacks a row with %s", link);
    free(list);
}

TEST(the_list_of_limits_names_each_page_that_has_some)
{
    each_page(find_among_limits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_compiles),
        cmocka_unit_test(the_first_example_of_the_readme_is_the_bounce_demo),
        cmocka_unit_test(each_header_compiles_alone_as_c11),
        cmocka_unit_test(each_header_compiles_alone_as_cxx11),
        cmocka_unit_test(the_list_of_limits_names_each_page_that_has_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
