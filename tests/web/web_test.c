#include "support/games.h"
#include "support/scratch.h"
#include "web/servers.h"

#include <frost/web.h>

#include <sched.h>
#include <time.h>
#include <unistd.h>

#define RED FROST_RGB(0xff0000)
#define BLUE FROST_RGB(0x0000ff)
#define OK "HTTP/1.0 200 OK\r\n\r\n"

enum { PATIENCE = 60 };

static int port;

static Path url_of(const char *scheme, int server, const char *name)
{
    Path url;
    snprintf(url.text, sizeof url.text, "%s://127.0.0.1:%d/%s", scheme, server, name);
    return url;
}

static Path plain(const char *name)
{
    return url_of("http", port, name);
}

static FImage *square(int side, FColor color)
{
    FImage *image = frost_image_create(side, side, NULL);
    FCanvas *canvas = frost_canvas_create(image, NULL);
    frost_canvas_clear(canvas, color);
    frost_canvas_destroy(canvas);
    return image;
}

/* `head`, then a red square of 8 x 8 less `lost` bytes. */
static void offer(const char *name, const char *head, size_t lost)
{
    char reply[2048];
    size_t size, start = (size_t)snprintf(reply, sizeof reply, "%s", head);
    FImage *image = square(8, RED);
    uint8_t *png = frost_image_encode(image, &size, NULL);
    memcpy(reply + start, png, size);
    write_scratch(name, reply, start + size - lost);
    free(png);
    frost_image_release(image);
}

static void redirect(const char *name, const char *target)
{
    char head[1200];
    snprintf(head, sizeof head, "HTTP/1.0 302 Found\r\nLocation: %.1024s\r\n\r\n", target);
    write_scratch(name, head, strlen(head));
}

static void wait_for(FObject object)
{
    for (time_t start = time(NULL); frost_web_image_is_loading(object); usleep(500)) {
        REQUIRE(time(NULL) - start < PATIENCE);
        run_ticks(object.game, 1);
    }
}

/* With FROST_OK, the square must show. */
static void expect(Path url, FWebImageDesc web, FErrorCode code, const char *cause)
{
    FGame *game = start_game((FGameDesc){0});
    FObject object = frost_add_web_image(frost_game_world(game), url.text, &web, NULL);
    wait_for(object);
    const FError *error = frost_web_image_error(object);
    if ((error ? error->code : FROST_OK) != code)
        FAIL("%s: %s", url.text, error ? error->message : "it loaded");
    if (error) {
        assert_contains(error->message, cause);
        assert_null(strstr(error->message, "secret"));
    }
    assert_int_equal(game_pixel(game, 7, 7), error ? FROST_BLACK : RED);
    frost_game_destroy(game);
}

static void count_call(FObject object, void *user)
{
    (void)object;
    ++*(int *)user;
}

static int set_up(void **state)
{
    (void)state;
    const char *const proxies[] = {"http_proxy", "https_proxy", "HTTPS_PROXY", "all_proxy",
                                   "ALL_PROXY"};
    for (size_t i = 0; i < sizeof proxies / sizeof *proxies; i++)
        unsetenv(proxies[i]);
    setenv("no_proxy", "*", 1);
    offer("square", OK, 0);
    port = start_http_server();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    stop_servers();
    return 0;
}

TEST(the_placeholder_shows_until_the_image_arrives)
{
    FGame *game = start_game((FGameDesc){0});
    int calls = 0;
    FWebImageDesc web = {square(4, BLUE), .counted = true, .done = count_call, .user = &calls};
    FObject natural = frost_add_web_image(frost_game_world(game), plain("square").text, &web, NULL);
    FObject sized = frost_add_web_image(frost_game_world(game), plain("square").text, &web,
                                        &(FObjectDesc){.size = {4, 4}});
    frost_image_release(web.placeholder);
    assert_int_equal(game_pixel(game, 3, 3), BLUE);
    assert_int_equal(frost_game_load_progress(game).total, 2);
    wait_for(natural);
    wait_for(sized);
    assert_int_equal(calls, 2);
    assert_int_equal(game_pixel(game, 7, 7), RED);
    assert_near(frost_object_size(sized).x, 4, 0);
    assert_false(frost_game_load_progress(game).loading);
    frost_game_destroy(game);
}

TEST(a_bad_answer_names_its_cause_and_no_password)
{
    offer("missing", "HTTP/1.0 404 Not Found\r\n\r\n", 0);
    offer("page", OK "<html>", 0);
    offer("cut", OK, 20);
    offer("short", "HTTP/1.0 200 OK\r\nContent-Length: 999\r\n\r\n", 0);
    write_scratch("empty", OK, strlen(OK));
    Path private;
    snprintf(private.text, sizeof private.text, "http://me:secret@127.0.0.1:%d/missing?k=secret",
             port);
    expect(private, (FWebImageDesc){0}, FROST_ERROR_NOT_FOUND, plain("missing: ").text);
    expect(plain("page"), (FWebImageDesc){0}, FROST_ERROR_FORMAT, "not a PNG");
    expect(plain("empty"), (FWebImageDesc){0}, FROST_ERROR_FORMAT, "not a PNG");
    expect(plain("cut"), (FWebImageDesc){0}, FROST_ERROR_FORMAT, "/cut");
    expect(plain("short"), (FWebImageDesc){0}, FROST_ERROR_IO, "/short");
}

TEST(size_and_time_are_capped)
{
    offer("huge", "HTTP/1.0 200 OK\r\nContent-Length: 16777217\r\n\r\n", 0);
    expect(plain("huge"), (FWebImageDesc){0}, FROST_ERROR_LIMIT, "16777216 bytes");
    expect(plain("square"), (FWebImageDesc){.max_bytes = 40}, FROST_ERROR_LIMIT, "40 bytes");
    expect(plain("square"), (FWebImageDesc){.max_pixels = 63}, FROST_ERROR_LIMIT, "63 pixels");
    expect(plain("square"), (FWebImageDesc){.max_pixels = 64}, FROST_OK, "");
    expect(plain("silent"), (FWebImageDesc){.timeout = 0.1}, FROST_ERROR_IO, "timed out");
}

TEST(only_http_and_https_are_followed)
{
    FImage *image = square(8, RED);
    REQUIRE(frost_image_save(image, scratch_path("own.png").text, NULL));
    frost_image_release(image);
    Path file;
    snprintf(file.text, sizeof file.text, "file://%.1000s", scratch_path("own.png").text);
    const Path others[] = {file, url_of("ftp", port, "square"), url_of("gopher", port, "square")};
    for (int i = 0; i < 3; i++) {
        expect(others[i], (FWebImageDesc){0}, FROST_ERROR_ARGUMENT, "must start with");
        redirect("astray", others[i].text);
        expect(plain("astray"), (FWebImageDesc){0}, FROST_ERROR_UNSUPPORTED, "redirects to");
    }
    expect((Path){""}, (FWebImageDesc){0}, FROST_ERROR_ARGUMENT, "must start with");
    redirect("moved", "/square");
    redirect("circle", "/circle");
    expect(plain("moved"), (FWebImageDesc){0}, FROST_OK, "");
    expect(plain("circle"), (FWebImageDesc){0}, FROST_ERROR_IO, "redirects");
}

TEST(a_certificate_must_be_trusted_and_for_that_host)
{
    Path certificate = scratch_path("certificate.pem");
    FWebImageDesc trusting = {.ca_file = certificate.text};
    int secure = start_https_server("IP:127.0.0.1");
    redirect("up", url_of("https", secure, "square").text);
    redirect("down", plain("square").text);
    expect(url_of("https", secure, "square"), (FWebImageDesc){0}, FROST_ERROR_IO, "certificate");
    expect(plain("up"), (FWebImageDesc){0}, FROST_ERROR_IO, "certificate");
    expect(url_of("https", secure, "square"), trusting, FROST_OK, "");
    expect(plain("up"), trusting, FROST_OK, "");
    expect(url_of("https", secure, "down"), trusting, FROST_ERROR_UNSUPPORTED, "not https");
    secure = start_https_server("DNS:other.invalid");
    expect(url_of("https", secure, "square"), trusting, FROST_ERROR_IO, "subject name");
}

TEST(a_silent_server_holds_up_neither_assets_nor_the_end_of_the_game)
{
    FGame *game = start_game((FGameDesc){0});
    int calls = 0, before = connections_taken();
    FWebImageDesc web = {.timeout = 100 * PATIENCE, .done = count_call, .user = &calls};
    FObject first = frost_add_web_image(frost_game_world(game), plain("silent").text, &web, NULL);
    for (int i = 0; i < 20; i++)
        frost_add_web_image(frost_game_world(game), plain("silent").text, &web, NULL);
    alarm(PATIENCE);
    while (connections_taken() < before + 8)
        sched_yield();
    frost_game_preload_image(game, scratch_path("square").text);
    run_ticks(game, 1);
    assert_int_equal(frost_game_load_progress(game).done, 1);
    frost_object_destroy(first);
    while (connections_taken() < before + 9) /* its thread goes on to the next */
        run_ticks(game, 1);
    frost_game_destroy(game);
    alarm(0);
    assert_int_equal(calls, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_placeholder_shows_until_the_image_arrives),
        cmocka_unit_test(a_bad_answer_names_its_cause_and_no_password),
        cmocka_unit_test(size_and_time_are_capped),
        cmocka_unit_test(only_http_and_https_are_followed),
        cmocka_unit_test(a_certificate_must_be_trusted_and_for_that_host),
        cmocka_unit_test(a_silent_server_holds_up_neither_assets_nor_the_end_of_the_game),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
