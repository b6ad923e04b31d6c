// HTTP, on libcurl.

#include "net/native/pipe.hpp"
#include "platform/native/owned.hpp"
#include "platform/os/environment.hpp"

#include <skiff/core/strings.hpp>

#include <curl/curl.h>

namespace skiff::platform {
namespace {

struct Download {
    std::size_t limit = 0;
    Arrival answer{Arrival::Answer};
};

std::size_t takeBody(char* bytes, std::size_t /*one*/, std::size_t size, void* context) {
    auto& [limit, answer] = *static_cast<Download*>(context);
    if (size > limit - answer.bytes.size()) return 0;
    answer.bytes.append(bytes, size);
    return size;
}

std::string headersOf(CURL* request) {
    std::string lines;
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(request, CURLH_HEADER, -1, header));)
        lines += concat(header->name, ": ", header->value, '\n');
    return lines;
}

const char* causeOf(CURLcode code) {
    switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return causes::timedOut;
    case CURLE_WRITE_ERROR: return causes::tooLarge;
    case CURLE_PEER_FAILED_VERIFICATION: return causes::untrusted;
    case CURLE_URL_MALFORMAT:
    case CURLE_UNSUPPORTED_PROTOCOL: return causes::badAddress;
    case CURLE_PARTIAL_FILE: return causes::lost;
    default: return causes::unreachable;
    }
}

void describe(CURL* request, const HttpJob& job) {
    curl_easy_setopt(request, CURLOPT_URL, job.url.c_str());
    curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
    // As in a browser, a secure request stays one.
    const bool secure = asciiLowerCase(job.url).starts_with("https");
    curl_easy_setopt(request, CURLOPT_REDIR_PROTOCOLS_STR, secure ? "https" : "http,https");
    curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, job.followsRedirects ? 1L : 0L);
    curl_easy_setopt(request, CURLOPT_MAXREDIRS, 20L);
    curl_easy_setopt(request, CURLOPT_TIMEOUT_MS, static_cast<long>(job.timeoutMilliseconds));
    curl_easy_setopt(request, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(request, CURLOPT_USERAGENT, "Skiff");
    // OpenSSL's own setting, which sockets obey too.
    if (const std::string authorities = environmentVariable("SSL_CERT_FILE"); !authorities.empty())
        curl_easy_setopt(request, CURLOPT_CAINFO, authorities.c_str());

    const std::string method = asciiLowerCase(job.method);
    if (method == "head") {
        curl_easy_setopt(request, CURLOPT_NOBODY, 1L);
    } else if (method != "get") {
        curl_easy_setopt(request, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(job.body.size()));
        curl_easy_setopt(request, CURLOPT_POSTFIELDS, job.body.data());
        if (method != "post") curl_easy_setopt(request, CURLOPT_CUSTOMREQUEST, job.method.c_str());
    }
}

/// Nothing if it was aborted.
std::optional<CURLcode> perform(CURL* request, Pipe& pipe) {
    const Owned<CURLM, curl_multi_cleanup> loop(curl_multi_init());
    curl_multi_add_handle(loop.get(), request);
    pipe.setWaker([&loop] { curl_multi_wakeup(loop.get()); });
    for (int running = 1; pipe.wish() != Pipe::Wish::Abort;) {
        if (curl_multi_perform(loop.get(), &running) != CURLM_OK || running == 0) break;
        curl_multi_poll(loop.get(), nullptr, 0, 1000, nullptr);
    }
    pipe.setWaker({});
    int left = 0;
    const CURLMsg* done = curl_multi_info_read(loop.get(), &left);
    const std::optional<CURLcode> code = done != nullptr ? std::optional(done->data.result) : std::nullopt;
    curl_multi_remove_handle(loop.get(), request);
    return code;
}

} // namespace

void runRequest(const HttpJob& job, Pipe& pipe) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    const Owned<CURL, curl_easy_cleanup> request(started == CURLE_OK ? curl_easy_init() : nullptr);
    if (!request) return pipe.end(causes::unreachable);
    describe(request.get(), job);

    // A browser does not ask leave to send a body, nor give a type to one that has none.
    Owned<curl_slist, curl_slist_free_all> headers(curl_slist_append(nullptr, "Expect:"));
    if (job.headers.find("Content-Type:") == std::string::npos)
        curl_slist_append(headers.get(), "Content-Type:");
    for (const std::string_view line : split(job.headers, '\n')) {
        if (!line.empty()) curl_slist_append(headers.get(), std::string(line).c_str());
    }
    curl_easy_setopt(request.get(), CURLOPT_HTTPHEADER, headers.get());
    Download download{job.limit};
    curl_easy_setopt(request.get(), CURLOPT_WRITEFUNCTION, takeBody);
    curl_easy_setopt(request.get(), CURLOPT_WRITEDATA, &download);

    const CURLcode code = perform(request.get(), pipe).value_or(CURLE_ABORTED_BY_CALLBACK);
    if (code != CURLE_OK) return pipe.end(causeOf(code));
    char* elsewhere = nullptr;
    curl_easy_getinfo(request.get(), CURLINFO_REDIRECT_URL, &elsewhere);
    if (elsewhere != nullptr && !job.followsRedirects) return pipe.end(causes::redirected);
    long status = 0;
    curl_easy_getinfo(request.get(), CURLINFO_RESPONSE_CODE, &status);
    download.answer.status = static_cast<int>(status);
    download.answer.headers = headersOf(request.get());
    pipe.deliver(std::move(download.answer));
}

} // namespace skiff::platform
