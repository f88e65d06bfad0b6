#include "addons/download.h"

#include <frost/web.h>

#include <curl/curl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { CANCEL_CHECK_MS = 50 };

static void start_curl(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

void fr_download_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_curl);
}

/* The cap is checked here too, as a server need not announce a length. */
static size_t take(const char *bytes, size_t item_size, size_t count, void *user)
{
    Download *download = user;
    size_t size = item_size * count, needed = download->size + size;
    if (needed > download->max_bytes) {
        download->refusal = FROST_ERROR_LIMIT;
        return 0;
    }
    if (needed >= download->capacity) {
        uint8_t *grown = realloc(download->bytes, 2 * needed + 1);
        if (!grown) {
            download->refusal = FROST_ERROR_MEMORY;
            return 0;
        }
        download->bytes = grown;
        download->capacity = 2 * needed + 1;
    }
    memcpy(download->bytes + download->size, bytes, size);
    download->size = needed;
    return size;
}

/* Certificates and host names are checked by libcurl's defaults. */
static bool configure(CURL *curl, Download *download, bool secure, char *cause)
{
    const char *schemes = secure ? "https" : "http,https";
    return !(curl_easy_setopt(curl, CURLOPT_URL, download->url) ||
             curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, schemes) ||
             curl_easy_setopt(curl, CURLOPT_REDIR_PROTOCOLS_STR, schemes) ||
             curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L) ||
             curl_easy_setopt(curl, CURLOPT_MAXREDIRS, (long)FROST_WEB_MAX_REDIRECTS) ||
             curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L) ||
             curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)(download->timeout * 1000) + 1) ||
             curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)download->max_bytes) ||
             curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L) ||
             /* Otherwise cleaning up waits for a name server that may never answer. */
             curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L) ||
             curl_easy_setopt(curl, CURLOPT_USERAGENT, "Frost/" FROST_VERSION) ||
             curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause) ||
             curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take) ||
             curl_easy_setopt(curl, CURLOPT_WRITEDATA, download) ||
             (download->ca_file && curl_easy_setopt(curl, CURLOPT_CAINFO, download->ca_file)));
}

/* curl_easy_perform would notice a cancellation only once a second. */
static CURLcode transfer(CURL *curl, const FJob *job)
{
    CURLM *multi = curl_multi_init();
    if (!multi)
        return CURLE_OUT_OF_MEMORY;
    int running = 0, queued;
    CURLMcode trouble = curl_multi_add_handle(multi, curl);
    while (!trouble && !frost_job_is_cancelled(job) && !curl_multi_perform(multi, &running) &&
           running)
        trouble = curl_multi_poll(multi, NULL, 0, CANCEL_CHECK_MS, NULL);
    const CURLMsg *message = curl_multi_info_read(multi, &queued);
    CURLcode result = message ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(multi, curl);
    curl_multi_cleanup(multi);
    return result;
}

bool fr_download(Download *download, const FJob *job, FError *error)
{
    bool secure = strncasecmp(download->url, "https://", strlen("https://")) == 0;
    if (!secure && strncasecmp(download->url, "http://", strlen("http://")) != 0)
        return frost_error_set(error, FROST_ERROR_ARGUMENT,
                               "it must start with http:// or https://");
    char cause[CURL_ERROR_SIZE] = "";
    long status = 0;
    CURL *curl = curl_easy_init();
    CURLcode result =
        curl && configure(curl, download, secure, cause) ? transfer(curl, job) : CURLE_FAILED_INIT;
    if (curl)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);

    if (result == CURLE_FILESIZE_EXCEEDED || download->refusal == FROST_ERROR_LIMIT)
        return frost_error_set(error, FROST_ERROR_LIMIT, "it is larger than %zu bytes",
                               download->max_bytes);
    if (download->refusal == FROST_ERROR_MEMORY)
        return frost_error_set(error, FROST_ERROR_MEMORY, "out of memory");
    if (result == CURLE_UNSUPPORTED_PROTOCOL && status / 100 == 3)
        return frost_error_set(error, FROST_ERROR_UNSUPPORTED,
                               "it redirects to a URL that is not %s",
                               secure ? "https" : "http or https");
    return result == CURLE_OK ||
           frost_error_set(error,
                           status == 404 || status == 410 ? FROST_ERROR_NOT_FOUND : FROST_ERROR_IO,
                           "%s", *cause ? cause : curl_easy_strerror(result));
}
