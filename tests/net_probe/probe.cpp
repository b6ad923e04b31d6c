// Talks to the servers that a test names, and prints what comes back. With none, keys call its page and
// portal.

#include "../browser/probe/say.hpp"

#include <skiff/net/net.hpp>
#include <skiff/net/page.hpp>
#include <skiff/net/portal.hpp>
#include <skiff/skiff.hpp>

namespace {

using namespace skiff;

class NetProbe final : public Scene {
    void preload(Loader& load) override { load.sound("tone", "tone.mp3"); }

    void create() override {
        say("created");
        server_ = system().parameter("server");
        if (server_.empty()) {
            page_.on("early", *this, [](const Json& value) { say("early ", value.toText()); });
            page_.on("late", *this, [](const Json& value) { say("late ", value.toText()); });
            portal_.playStarted();
            return;
        }
        run(*this, [this] { return server_.starts_with("https") ? securely() : plainly(); });
    }

    void update() override {
        if (input().pressed(Key::C)) run(*this, [this] { return callPage(); });
        if (input().pressed(Key::A)) run(*this, [this] { return takeBreak(false); });
        if (input().pressed(Key::R)) run(*this, [this] { return takeBreak(true); });
        if (input().pressed(Key::M)) audio().play("tone", {.loop = true});
        if (input().pressed(Key::L)) net_.openLink(system().parameter("link"));
        if (input().pressed(Key::X)) say("x");
    }

    HttpRequest get(std::string_view path) const { return net_.get(concat(server_, path)); }
    Socket connect(std::string_view path) const {
        return net_.connect(concat("ws", server_.substr(4), path));
    }

    static Script show(const char* name, HttpRequest request) {
        const Result<HttpResponse> got = co_await request;
        say(name, ": ",
            got ? concat(got->status, ' ', got->body, ' ', trimmed(got->headers), '.') : got.error().message);
    }

    static Script show(const char* name, Socket socket) {
        std::string heard;
        for (;; co_await wait(0s)) {
            while (const std::optional<Message> message = socket.receive())
                heard += concat(message->text ? message->body : concat(message->body.size(), " bytes"), ", ");
            if (socket.state() == Socket::State::Closed) break;
        }
        say(name, ": ", heard, socket.error());
    }

    Script plainly() {
        const Secret token = system().secretParameter("token");
        co_await show("get", get("/echo").parameter("q", "ż &").header("X-Game", "1").keepHeader("X-Kept"));
        co_await show("post", net_.post(server_ + "/echo").field("a", "ż"));
        co_await show("put", net_.request("PUT", server_ + "/echo").body({"a\0b", 3}, "x/y"));
        co_await show("secret", get("/echo").bearer(token));
        co_await show("missing", get("/nothing"));
        co_await show("moved", get("/moved"));
        co_await show("moved with a secret", get("/moved").bearer(token));
        co_await show("slow", get("/slow").timeout(200ms));
        co_await show("endless", get("/endless").limit(100'000));
        co_await show("closed port", net_.get(system().parameter("closed")));
        co_await show("file", net_.get("file:///etc/hostname"));

        Socket socket = connect("/socket?room=1");
        socket.send("żółw");
        socket.sendBytes(std::string(100'000, 1));
        socket.send("token ", token);
        socket.send("close");
        co_await show("socket", socket);
        for (const char* command : {"flood", "break"}) {
            socket = connect("/socket");
            socket.send(command);
            co_await show(command, socket);
        }
        co_await show("refused", connect("/nothing"));
        connect("/socket").send("last words");
        co_await show("heard", get("/last-words"));
        finish();
    }

    Script securely() {
        co_await show("get", get("/echo"));
        Socket socket = connect("/socket");
        socket.send("close");
        co_await show("socket", socket);
        finish();
    }

    void finish() {
        say("done");
        system().quit();
    }

    Script callPage() {
        const Json argument = Json::object({{"n", 21}});
        for (const char* function : {"twice", "fail", "absent"}) {
            const Result<Json> answer = co_await page_.call(function, argument);
            say(function, ": ", answer ? answer->toText() : answer.error().message);
        }
        const Result<Secret> token = co_await page_.callForSecret("token");
        say("token: ", token->reveal());
    }

    Script takeBreak(bool forReward) {
        const Duration before = time();
        Result<> outcome;
        if (forReward)
            outcome = co_await portal_.rewardBreak();
        else
            co_await portal_.adBreak();
        say(portal_.name(), outcome ? " yes after " : " no after ", toTicks(time() - before));
        portal_.playStarted();
    }

    Net& net_ = use<Net>();
    PageScript& page_ = use<PageScript>();
    Portal& portal_ = use<Portal>();
    std::string server_;
};

} // namespace

int main(int argc, char** argv) {
    return run<NetProbe>({.id = "net-probe", .size = {100, 100}, .parameters = {"server", "closed", "token"}},
                         argc, argv);
}
