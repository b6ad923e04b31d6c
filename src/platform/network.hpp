#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace skiff::platform {

/// One thing that came in on a channel. Recordings store these, so the numbers of the kinds are permanent.
struct Arrival {
    enum Kind : std::uint8_t {
        Opened = 0,
        Text = 1,
        Binary = 2,
        /// To a request or a call. Nothing follows it.
        Answer = 3,
        /// `bytes` says why, and `status` is a socket's close code, if it had one. Nothing follows it.
        Ended = 4,
    };

    Kind kind = Ended;
    int status = 0;
    std::string bytes;
    /// Lines of "name: value".
    std::string headers;
};

struct HttpJob {
    std::string method;
    std::string url;
    /// Lines of "name: value".
    std::string headers;
    std::string body;
    int timeoutMilliseconds = 0;
    /// The most bytes of the answer's body, once it is decompressed.
    std::size_t limit = 0;
    bool followsRedirects = true;
};

enum class Callee : std::uint8_t { Script, Portal };

/// What a site, or natively the environment, says of a game. A switch that is off is empty.
enum class NetSetting : std::uint8_t { Relay, SyncTest, Script, Portal };

/// A socket ends if one message, or all that wait to be sent or taken, are larger.
inline constexpr std::size_t maxMessageBytes = std::size_t{1} << 20;
inline constexpr std::size_t maxBacklogBytes = std::size_t{8} << 20;

/// Why a channel ended, in the same words on every host. The modules behind web/host/net.js have them too.
namespace causes {
inline constexpr const char* unreachable = "the server could not be reached";
inline constexpr const char* untrusted = "the server's certificate is not trusted";
inline constexpr const char* timedOut = "the server took too long";
inline constexpr const char* tooLarge = "the answer is larger than the limit";
inline constexpr const char* redirected = "the server redirected a request that holds a secret";
inline constexpr const char* badAddress = "the address is not one that can be used";
inline constexpr const char* lost = "the connection was lost";
inline constexpr const char* closed = "the server closed the connection";
inline constexpr const char* backlog = "too many messages were waiting";
inline constexpr const char* noScript = "there is no page script";
inline constexpr const char* noAdvert = "no advert was shown";
} // namespace causes

// A host's way to all that is outside the game. The caller numbers the channels, and no call waits.
//
// `fetch` and `call` give one Answer or Ended; a call's argument and answer are JSON. `connect` gives Opened,
// messages and Ended. While a socket that `keepsRunning` is open, a hidden game goes on ticking. `listen`
// gives a Text for each event of the page's script, as JSON: [name, value]. After `close` nothing more
// arrives, but what was sent still goes out. `randomBytes` are fit for keys.
//
// On the web these are plain functions, which the linker drops from a game that calls none.
#ifdef __EMSCRIPTEN__
class Network {
public:
    void fetch(int channel, const HttpJob& job);
    void connect(int channel, std::string_view url, bool keepsRunning);
    void call(int channel, Callee callee, std::string_view name, std::string_view argument);
    void listen(int channel);
    void send(int channel, std::string_view bytes, bool text);
    std::optional<Arrival> take(int channel);
    void close(int channel);
    void openLink(std::string_view url);
    std::string setting(NetSetting setting);
    std::string randomBytes(std::size_t count);
};
#else
class Network {
public:
    virtual ~Network() = default;
    virtual void fetch(int channel, const HttpJob& job) = 0;
    virtual void connect(int channel, std::string_view url, bool keepsRunning) = 0;
    virtual void call(int channel, Callee callee, std::string_view name, std::string_view argument) = 0;
    virtual void listen(int channel) = 0;
    virtual void send(int channel, std::string_view bytes, bool text) = 0;
    virtual std::optional<Arrival> take(int channel) = 0;
    virtual void close(int channel) = 0;
    virtual void openLink(std::string_view url) = 0;
    virtual std::string setting(NetSetting setting) = 0;
    virtual std::string randomBytes(std::size_t count) = 0;
};
#endif

} // namespace skiff::platform
