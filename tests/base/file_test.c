#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static void assert_holds(Path path, const char *text)
{
    assert_string_equal(run_shell("cat '%s'", path.text).output, text);
}

TEST(a_killed_writers_temporary_file_goes_with_the_next_save)
{
    Path path = scratch_path("killed/file");
    REQUIRE(fr_file_make_parents(path.text, NULL));
    for (int i = 0; i < 5; i++) {
        if (fork() == 0)
            _exit(!fr_replacement_begin(&(Replacement){0}, path.text, 0600, NULL));
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    assert_string_equal(run_shell("ls -A '%s' | wc -l", scratch_path("killed").text).output, "1\n");
    assert_true(fr_file_replace(path.text, "new", 3, 0600, NULL));
    assert_string_equal(run_shell("ls -A '%s'", scratch_path("killed").text).output, "file\n");
}

TEST(chains_of_links_are_followed_and_loops_refused)
{
    REQUIRE(run_shell("cd '%s' && mkdir sub && ln -s sub/middle first && ln -s ../last sub/middle "
                      "&& ln -s loop loop",
                      scratch_path("").text)
                .status == 0);
    assert_true(fr_file_replace(scratch_path("first").text, "text", 4, 0600, NULL));
    assert_holds(scratch_path("last"), "text");
    FError error;
    assert_false(fr_file_replace(scratch_path("loop").text, "text", 4, 0600, &error));
    assert_contains(error.message, "symbolic links");
    assert_false(fr_file_replace(scratch_path("sub").text, "text", 4, 0600, &error));
    assert_contains(error.message, "directory");
}

TEST(the_longest_name_can_be_replaced)
{
    char name[NAME_MAX + 1];
    snprintf(name, sizeof name, "%0*d", NAME_MAX, 0);
    assert_true(fr_file_replace(scratch_path(name).text, "text", 4, 0600, NULL));
    assert_holds(scratch_path(name), "text");
}

TEST(a_read_only_target_is_left_alone)
{
    Path target = write_scratch("fixed", "old", 3), link = scratch_path("to-fixed");
    REQUIRE(symlink("fixed", link.text) == 0 && chmod(target.text, 0444) == 0);
    REQUIRE(chmod(scratch_path("").text, 0777) == 0);
    if (fork() == 0) {
        FError error;
        _exit((getuid() == 0 && setuid(NOBODY) != 0) ||
              fr_file_replace(link.text, "new", 3, 0600, &error) ||
              !strstr(error.message, "Permission denied"));
    }
    int status = -1;
    wait(&status);
    assert_int_equal(status, 0);
    assert_holds(target, "old");
}

TEST(root_leaves_a_file_with_its_owner)
{
    Path path = write_scratch("theirs", "old", 3);
    if (getuid() != 0 || chown(path.text, NOBODY, NOBODY) != 0)
        skip();
    assert_true(fr_file_replace(path.text, "new", 3, 0600, NULL));
    struct stat status;
    REQUIRE(stat(path.text, &status) == 0 && status.st_uid == NOBODY && status.st_gid == NOBODY);
}

TEST(a_game_reads_back_what_it_wrote_within_its_limit)
{
    Path path = scratch_path("own.format");
    FError error;
    size_t size = 0;
    REQUIRE(frost_file_write(path.text, "a\0c", 3, &error));
    assert_null(frost_file_read(path.text, 2, &size, &error));
    assert_int_equal(error.code, FROST_ERROR_LIMIT);
    char *contents = frost_file_read(path.text, 3, &size, &error);
    assert_int_equal(size, 3);
    assert_memory_equal(contents, "a\0c", 4);
    free(contents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killed_writers_temporary_file_goes_with_the_next_save),
        cmocka_unit_test(chains_of_links_are_followed_and_loops_refused),
        cmocka_unit_test(a_game_reads_back_what_it_wrote_within_its_limit),
        cmocka_unit_test(the_longest_name_can_be_replaced),
        cmocka_unit_test(a_read_only_target_is_left_alone),
        cmocka_unit_test(root_leaves_a_file_with_its_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
