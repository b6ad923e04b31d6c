// HTTP and WebSockets, on WinHTTP.

#include "net/native/windows/exchange.hpp"

#include <array>
#include <utility>

namespace skiff::platform {
namespace {

constexpr DWORD readSize = 16'384;

class WindowsSocket {
public:
    explicit WindowsSocket(Pipe& pipe) : pipe_(pipe) {}

    void run(const std::string& url) {
        // WinHTTP knows "ws" and "wss" only as "http" and "https".
        job_ = {.method = "GET",
                .url = "http" + url.substr(2),
                .timeoutMilliseconds = socketPatienceSeconds * 1000};
        if (const char* cause = exchange_.begin(job_, true)) return pipe_.end(cause);
        if (!exchange_.upgrade()) return pipe_.end(causes::unreachable);
        exchange_.deadline = Exchange::Clock::time_point::max();
        pipe_.deliver({Arrival::Opened});
        for (bool going = receive(); going && write();) {
            const Exchange::Notice notice = exchange_.next();
            if (notice.status == WINHTTP_CALLBACK_STATUS_WRITE_COMPLETE) sending_.reset();
            if (notice.status == WINHTTP_CALLBACK_STATUS_READ_COMPLETE) going = read(notice) && receive();
            going = going && notice.status != WINHTTP_CALLBACK_STATUS_REQUEST_ERROR &&
                    pipe_.wish() != Pipe::Wish::Abort && Exchange::Clock::now() < exchange_.deadline;
        }
        pipe_.end(causes::lost);
    }

private:
    bool receive() {
        return WinHttpWebSocketReceive(exchange_.handle(), buffer_.data(), readSize, nullptr, nullptr) ==
               NO_ERROR;
    }

    bool write() {
        if (sending_ || closing_) return true;
        sending_ = pipe_.nextOutgoing();
        if (sending_) {
            const auto type = sending_->text ? WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE
                                             : WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE;
            return WinHttpWebSocketSend(exchange_.handle(), type, sending_->bytes.data(),
                                        static_cast<DWORD>(sending_->bytes.size())) == NO_ERROR;
        }
        if (pipe_.wish() == Pipe::Wish::Run) return true;
        closing_ = true;
        exchange_.deadline = Exchange::Clock::now() + std::chrono::seconds(socketPatienceSeconds);
        return WinHttpWebSocketShutdown(exchange_.handle(), WINHTTP_WEB_SOCKET_SUCCESS_CLOSE_STATUS, nullptr,
                                        0) == NO_ERROR;
    }

    bool read(const Exchange::Notice& notice) {
        if (notice.part == WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE) {
            USHORT code = 0;
            DWORD size = 0;
            WinHttpWebSocketQueryCloseStatus(exchange_.handle(), &code, buffer_.data(), readSize, &size);
            pipe_.end(size > 0 ? std::string(buffer_.data(), size) : causes::closed, code);
            return false;
        }
        if (notice.number > maxMessageBytes - incoming_.size()) {
            pipe_.end(causes::tooLarge);
            return false;
        }
        incoming_.append(buffer_.data(), notice.number);
        const bool text = notice.part == WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE;
        if (text || notice.part == WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE)
            pipe_.deliver({text ? Arrival::Text : Arrival::Binary, 0, std::exchange(incoming_, {})});
        return true;
    }

    Pipe& pipe_;
    HttpJob job_;
    std::array<char, readSize> buffer_{};
    std::string incoming_;
    std::optional<Pipe::Outgoing> sending_;
    bool closing_ = false;
    Exchange exchange_{pipe_};
};

} // namespace

void runRequest(const HttpJob& job, Pipe& pipe) {
    std::array<char, readSize> buffer{};
    Exchange exchange(pipe);
    if (const char* cause = exchange.begin(job, false)) return pipe.end(cause);
    Arrival answer{Arrival::Answer, exchange.status(), {}, exchange.headers()};
    const bool elsewhere = answer.status / 100 == 3 && answer.status != HTTP_STATUS_NOT_MODIFIED;
    if (elsewhere && !job.followsRedirects) return pipe.end(causes::redirected);
    for (DWORD read = 1; read > 0; answer.bytes.append(buffer.data(), read)) {
        const bool started = WinHttpReadData(exchange.handle(), buffer.data(), readSize, nullptr) != FALSE;
        if (const char* cause = exchange.finish(started, &read)) return pipe.end(cause);
        if (read > job.limit - answer.bytes.size()) return pipe.end(causes::tooLarge);
    }
    pipe.deliver(std::move(answer));
}

void runSocket(const std::string& url, Pipe& pipe) {
    WindowsSocket(pipe).run(url);
}

} // namespace skiff::platform
