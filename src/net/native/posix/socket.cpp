// WebSockets, on libwebsockets.

#include "net/native/pipe.hpp"
#include "platform/native/owned.hpp"

#include <skiff/core/strings.hpp>

#include <libwebsockets.h>

#include <array>
#include <utility>

namespace skiff::platform {
namespace {

class SocketClient {
public:
    explicit SocketClient(Pipe& pipe) : pipe_(pipe) {}

    void run(std::string url) {
        const char* scheme = nullptr;
        lws_client_connect_info target{};
        url.resize(std::min(url.size(), url.find('#')));
        if (const std::size_t end = url.find_first_of("/?", url.find("//") + 2);
            end < url.size() && url[end] == '?')
            url.insert(end, "/");
        if (lws_parse_uri(url.data(), &scheme, &target.address, &target.port, &target.path) != 0)
            return pipe_.end(causes::badAddress);
        const bool secure = asciiLowerCase(scheme) == "wss";
        const std::string path = concat('/', target.path == std::string_view("/") ? "" : target.path);
        std::string host = target.address;
        if (host.find(':') != std::string::npos) host = concat('[', host, ']');
        if (target.port != (secure ? 443 : 80)) host += concat(':', target.port);

        const Context context = open(secure);
        if (!context) return pipe_.end(causes::unreachable);
        target.context = context.get();
        target.path = path.c_str();
        target.host = host.c_str();
        target.ssl_connection = secure ? LCCSCF_USE_SSL : 0;
        target.pwsi = &socket_;
        pipe_.setWaker([&context] { lws_cancel_service(context.get()); });
        if (lws_client_connect_via_info(&target) == nullptr) finish(causes::unreachable);
        while (!over_ && pipe_.wish() != Pipe::Wish::Abort && lws_service(context.get(), 0) >= 0) {
        }
        pipe_.setWaker({});
        finish(causes::lost);
    }

private:
    /// The library sets up what all contexts share with no lock of its own.
    static std::mutex& setupMutex() {
        static std::mutex mutex;
        return mutex;
    }

    static void destroy(lws_context* context) {
        const std::scoped_lock lock(setupMutex());
        lws_context_destroy(context);
    }

    using Context = Owned<lws_context, destroy>;

    Context open(bool secure) {
        const std::scoped_lock lock(setupMutex());
        lws_set_log_level(0, nullptr);
        protocols_[0].name = "skiff";
        protocols_[0].callback = [](lws* socket, lws_callback_reasons reason, void*, void* in, size_t size) {
            auto* client = static_cast<SocketClient*>(lws_context_user(lws_get_context(socket)));
            return client->handle(socket, reason, {static_cast<const char*>(in), in != nullptr ? size : 0})
                       ? 0
                       : -1;
        };
        lws_context_creation_info info{};
        info.port = CONTEXT_PORT_NO_LISTEN;
        info.protocols = protocols_.data();
        info.options = secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0;
        info.user = this;
        info.gid = info.uid = -1;
        info.fd_limit_per_thread = 16;
        info.timeout_secs = socketPatienceSeconds;
        // It would send even localhost through the variable http_proxy.
        info.http_proxy_address = "";
        return Context(lws_create_context(&info));
    }

    /// False closes the connection.
    bool handle(lws* socket, lws_callback_reasons reason, std::string_view bytes) {
        switch (reason) {
        case LWS_CALLBACK_CLIENT_ESTABLISHED:
            open_ = true;
            pipe_.deliver({Arrival::Opened});
            askToWrite();
            break;
        case LWS_CALLBACK_EVENT_WAIT_CANCELLED: askToWrite(); break;
        case LWS_CALLBACK_CLIENT_WRITEABLE: return write(socket);
        case LWS_CALLBACK_CLIENT_RECEIVE: return read(socket, bytes);
        case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE: hearClose(bytes); break;
        case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
            // The size is OpenSSL's verdict.
            if (bytes.empty()) pipe_.end(causes::untrusted);
            return !bytes.empty();
        case LWS_CALLBACK_CLIENT_CONNECTION_ERROR: finish(causes::unreachable); break;
        case LWS_CALLBACK_CLIENT_CLOSED: finish(causes::lost); break;
        default: break;
        }
        return true;
    }

    void askToWrite() {
        if (open_ && !over_ && (pipe_.hasOutgoing() || pipe_.wish() != Pipe::Wish::Run))
            lws_callback_on_writable(socket_);
    }

    bool write(lws* socket) {
        std::optional<Pipe::Outgoing> message = pipe_.nextOutgoing();
        if (!message) {
            if (pipe_.wish() == Pipe::Wish::Run) return true;
            lws_close_reason(socket, LWS_CLOSE_STATUS_NORMAL, nullptr, 0);
            return false;
        }
        // The library puts the frame's header before the bytes.
        const std::size_t size = message->bytes.size();
        auto* start = reinterpret_cast<unsigned char*>(message->bytes.insert(0, LWS_PRE, 0).data()) + LWS_PRE;
        if (lws_write(socket, start, size, message->text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY) < 0)
            return false;
        askToWrite();
        return true;
    }

    bool read(lws* socket, std::string_view bytes) {
        if (bytes.size() > maxMessageBytes - incoming_.size()) {
            finish(causes::tooLarge);
            return false;
        }
        incoming_ += bytes;
        if (lws_is_final_fragment(socket) == 0) return true;
        const Arrival::Kind kind = lws_frame_is_binary(socket) != 0 ? Arrival::Binary : Arrival::Text;
        pipe_.deliver({kind, 0, std::exchange(incoming_, {})});
        return true;
    }

    /// `bytes` has the code, and then the server's reason.
    void hearClose(std::string_view bytes) {
        constexpr int noCode = 1005;
        const auto byte = [bytes](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
        pipe_.end(std::string(bytes.size() > 2 ? bytes.substr(2) : causes::closed),
                  bytes.size() >= 2 ? byte(0) * 256 + byte(1) : noCode);
    }

    void finish(const char* cause) {
        pipe_.end(cause);
        over_ = true;
    }

    Pipe& pipe_;
    /// The last is empty, which ends the list.
    std::array<lws_protocols, 2> protocols_{};
    lws* socket_ = nullptr;
    std::string incoming_;
    bool open_ = false;
    bool over_ = false;
};

} // namespace

void runSocket(const std::string& url, Pipe& pipe) {
    SocketClient(pipe).run(url);
}

} // namespace skiff::platform
