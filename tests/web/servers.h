/* Servers of the test's own, on 127.0.0.1 and a free port. Each answers "GET /NAME" with the whole
 * of the scratch file NAME, headers included, and ends with the test. */
#ifndef WEB_SERVERS_H
#define WEB_SERVERS_H

/* Where there is no such file, it keeps the connection open and says nothing. Returns the port. */
int start_http_server(void);
/* Its certificate, scratch file "certificate.pem", is self-signed and for `address`. */
int start_https_server(const char *address);
/* How many connections the plain server has taken. */
int connections_taken(void);
void stop_servers(void);

#endif
