#include "web/servers.h"

#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static int listener = -1, folder;
static pthread_t thread;
static atomic_int connections;
static pid_t secure_server;
static FILE *secure_output;

static void *serve(void *unused)
{
    for (int client; (client = accept4(listener, NULL, NULL, SOCK_CLOEXEC)) >= 0;) {
        char request[2048] = "", name[64] = "";
        size_t size = 0;
        connections++;
        for (ssize_t got = 1; got > 0 && !strstr(request, "\r\n\r\n"); size += got)
            got = read(client, request + size, sizeof request - 1 - size);
        if (sscanf(request, "GET /%63[a-z]", name) != 1)
            name[0] = '\0';
        int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
        if (file < 0)
            continue;
        while (sendfile(client, file, NULL, 1 << 20) > 0)
            continue;
        close(file);
        close(client);
    }
    return unused;
}

int start_http_server(void)
{
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    signal(SIGPIPE, SIG_IGN);
    folder = open(scratch_path(".").text, O_RDONLY | O_CLOEXEC);
    listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0);
    REQUIRE(listen(listener, 64) == 0 &&
            getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    REQUIRE(pthread_create(&thread, NULL, serve, NULL) == 0);
    return ntohs(address.sin_port);
}

static void stop_https_server(void)
{
    if (secure_server <= 0)
        return;
    kill(secure_server, SIGKILL);
    waitpid(secure_server, NULL, 0);
    fclose(secure_output);
    secure_server = 0;
}

int start_https_server(const char *address)
{
    need_program("openssl");
    stop_https_server();
    Outcome made = run_shell("cd '%s' && openssl req -x509 -newkey ec -pkeyopt "
                             "ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext "
                             "subjectAltName=%s -keyout key.pem -out certificate.pem 2>&1",
                             scratch_path(".").text, address);
    int output[2];
    REQUIRE(made.status == 0 && pipe2(output, O_CLOEXEC) == 0);
    secure_server = fork();
    if (secure_server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (fchdir(folder) == 0 && dup2(output[1], STDOUT_FILENO) >= 0 &&
            dup2(output[1], STDERR_FILENO) >= 0)
            execlp("openssl", "openssl", "s_server", "-HTTP", "-accept", "127.0.0.1:0", "-key",
                   "key.pem", "-cert", "certificate.pem", (char *)NULL);
        _exit(1);
    }
    close(output[1]);
    secure_output = fdopen(output[0], "r");
    for (char line[256]; secure_output && fgets(line, sizeof line, secure_output);)
        if (strstr(line, "ACCEPT 127.0.0.1:"))
            return (int)strtol(strchr(line, ':') + 1, NULL, 10);
    FAIL("openssl s_server did not start");
}

int connections_taken(void)
{
    return connections;
}

void stop_servers(void)
{
    stop_https_server();
    shutdown(listener, SHUT_RDWR);
    pthread_join(thread, NULL);
}
