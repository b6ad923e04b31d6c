#include "net/native/windows/exchange.hpp"

#include "core/wide_text.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::platform {
namespace {

const char* causeOfWindowsError(DWORD error) {
    switch (error) {
    case ERROR_WINHTTP_TIMEOUT: return causes::timedOut;
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
    case ERROR_WINHTTP_SECURE_INVALID_CA:
    case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
    case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID: return causes::untrusted;
    case ERROR_WINHTTP_INVALID_URL:
    case ERROR_WINHTTP_UNRECOGNIZED_SCHEME: return causes::badAddress;
    default: return causes::unreachable;
    }
}

void setOption(HINTERNET handle, DWORD option, DWORD value) {
    WinHttpSetOption(handle, option, &value, sizeof value);
}

} // namespace

Exchange::Exchange(Pipe& pipe) : pipe_(pipe) {
    pipe.setWaker([this] { add({}); });
}

Exchange::~Exchange() {
    pipe_.setWaker({});
    for (HINTERNET handle : {handle_ != request_ ? handle_ : nullptr, request_, connection_, session_}) {
        if (handle != nullptr) WinHttpCloseHandle(handle);
    }
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return watched_ == 0; });
}

void CALLBACK Exchange::notify(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* detail,
                               DWORD size) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): WinHTTP's own type for it
    auto* exchange = reinterpret_cast<Exchange*>(context);
    if (exchange == nullptr || status == WINHTTP_CALLBACK_STATUS_HANDLE_CREATED) return;
    Notice notice{status, size};
    if (status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR) {
        notice.number = static_cast<WINHTTP_ASYNC_RESULT*>(detail)->dwError;
    } else if (status == WINHTTP_CALLBACK_STATUS_READ_COMPLETE && exchange->handle_ != exchange->request_) {
        const auto* read = static_cast<WINHTTP_WEB_SOCKET_STATUS*>(detail);
        notice = {status, read->dwBytesTransferred, read->eBufferType};
    }
    exchange->add(notice);
}

void Exchange::add(const Notice& notice) {
    const std::scoped_lock lock(mutex_);
    if (notice.status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
        --watched_;
    } else if (notice.status != 0 || notices_.empty()) {
        notices_.push_back(notice);
    }
    changed_.notify_one();
}

Exchange::Notice Exchange::next() {
    std::unique_lock lock(mutex_);
    const auto patience = std::min<Clock::duration>(deadline - Clock::now(), std::chrono::seconds(1));
    if (!changed_.wait_for(lock, patience, [this] { return !notices_.empty(); })) return {};
    const Notice notice = notices_.front();
    notices_.pop_front();
    return notice;
}

const char* Exchange::finish(bool started, DWORD* bytes) {
    if (!started) return causeOfWindowsError(GetLastError());
    for (;;) {
        if (pipe_.wish() == Pipe::Wish::Abort) return causes::lost;
        if (Clock::now() >= deadline) return causes::timedOut;
        const Notice notice = next();
        if (notice.status == 0) continue;
        if (notice.status == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR) return causeOfWindowsError(notice.number);
        if (bytes != nullptr) *bytes = notice.number;
        return nullptr;
    }
}

bool Exchange::watch(HINTERNET handle) {
    if (handle == nullptr) return false;
    handle_ = handle;
    auto context = reinterpret_cast<DWORD_PTR>(this);
    WinHttpSetOption(handle, WINHTTP_OPTION_CONTEXT_VALUE, &context, sizeof context);
    WinHttpSetStatusCallback(handle, notify,
                             WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
    const std::scoped_lock lock(mutex_);
    ++watched_;
    return true;
}

const char* Exchange::begin(const HttpJob& job, bool upgrade) {
    deadline = Clock::now() + std::chrono::milliseconds(job.timeoutMilliseconds);
    const std::wstring url = detail::toWide(job.url);
    URL_COMPONENTS parts{};
    parts.dwStructSize = sizeof parts;
    parts.dwHostNameLength = parts.dwUrlPathLength = parts.dwExtraInfoLength = static_cast<DWORD>(-1);
    if (WinHttpCrackUrl(url.c_str(), 0, 0, &parts) == FALSE) return causes::badAddress;
    const std::wstring host(parts.lpszHostName, parts.dwHostNameLength);
    std::wstring path(parts.lpszUrlPath, parts.dwUrlPathLength);
    if (parts.dwExtraInfoLength > 0) path.append(parts.lpszExtraInfo, parts.dwExtraInfoLength);

    session_ = WinHttpOpen(L"Skiff", WINHTTP_ACCESS_TYPE_DEFAULT_PROXY, nullptr, nullptr, WINHTTP_FLAG_ASYNC);
    if (session_ == nullptr) return causes::unreachable;
    // The deadline stands for them all. Wine cannot cancel a request, though, and lets it go only at a
    // timeout.
    const int patience = upgrade ? 0 : static_cast<int>(job.timeoutMilliseconds);
    WinHttpSetTimeouts(session_, patience, patience, patience, patience);
    connection_ = WinHttpConnect(session_, host.c_str(), parts.nPort, 0);
    request_ =
        WinHttpOpenRequest(connection_, detail::toWide(job.method).c_str(), path.c_str(), nullptr, nullptr,
                           nullptr, parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
    if (!watch(request_)) return causes::unreachable;
    setOption(request_, WINHTTP_OPTION_RECEIVE_RESPONSE_TIMEOUT, static_cast<DWORD>(job.timeoutMilliseconds));
    if (!job.followsRedirects) setOption(request_, WINHTTP_OPTION_DISABLE_FEATURE, WINHTTP_DISABLE_REDIRECTS);
    if (upgrade) WinHttpSetOption(request_, WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0);
    for (const std::string_view line : split(job.headers, '\n')) {
        if (line.empty()) continue;
        WinHttpAddRequestHeaders(request_, detail::toWide(line).c_str(), static_cast<DWORD>(-1),
                                 WINHTTP_ADDREQ_FLAG_ADD);
    }

    const auto size = static_cast<DWORD>(job.body.size());
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it only reads them
    void* body = const_cast<char*>(job.body.data());
    const auto context = reinterpret_cast<DWORD_PTR>(this);
    const char* cause = finish(WinHttpSendRequest(request_, nullptr, 0, body, size, size, context) != FALSE);
    return cause != nullptr ? cause : finish(WinHttpReceiveResponse(request_, nullptr) != FALSE);
}

bool Exchange::upgrade() {
    return status() == HTTP_STATUS_SWITCH_PROTOCOLS &&
           watch(WinHttpWebSocketCompleteUpgrade(request_, reinterpret_cast<DWORD_PTR>(this)));
}

int Exchange::status() const {
    DWORD status = 0;
    DWORD size = sizeof status;
    WinHttpQueryHeaders(request_, WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, nullptr, &status,
                        &size, nullptr);
    return static_cast<int>(status);
}

std::string Exchange::headers() const {
    DWORD size = 0;
    WinHttpQueryHeaders(request_, WINHTTP_QUERY_RAW_HEADERS_CRLF, nullptr, nullptr, &size, nullptr);
    std::wstring lines(size / sizeof(wchar_t), 0);
    WinHttpQueryHeaders(request_, WINHTTP_QUERY_RAW_HEADERS_CRLF, nullptr, lines.data(), &size, nullptr);
    return detail::fromWide(lines.c_str());
}

} // namespace skiff::platform
