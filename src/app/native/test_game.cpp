#include "app/app.hpp"
#include "platform/headless/headless_host.hpp"
#include "platform/native/png.hpp"
#include "scene/transforms.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cstdlib>

namespace skiff {

using detail::Event;
using platform::HeadlessHost;

namespace {

std::unique_ptr<HeadlessHost> openHost(const Config& config, const TestOptions& options) {
    if (const Result<> valid = detail::check(config); !valid) detail::usedFailedResult(valid.error());
    platform::HostOptions host = detail::hostOptionsOf(config);
    host.dataFolder = options.saves;
    host.assetFolder = options.assets;
    std::unique_ptr<HeadlessHost> opened = *HeadlessHost::open(host, options.drawing);
    opened->network.standIn = options.network;
    return opened;
}

/// What a US keyboard gives for a key.
int characterOf(Key key) {
    if (key >= Key::A && key <= Key::Z) return 'a' + static_cast<int>(key) - static_cast<int>(Key::A);
    if (key >= Key::Digit1 && key <= Key::Digit0)
        return '0' + (static_cast<int>(key) - static_cast<int>(Key::Digit1) + 1) % 10;
    return key == Key::Space ? ' ' : key == Key::Minus ? '-' : key == Key::Equal ? '=' : 0;
}

Text findTextIn(Node node, std::string_view part) {
    if (!node.visible()) return {};
    Text found = node.as<Text>();
    if (found.text().find(part) == std::string_view::npos) found = {};
    node.as<Group>().forEach([&](Node member) {
        if (const Text inner = findTextIn(member, part); inner.alive()) found = inner;
    });
    return found;
}

} // namespace

struct TestGame::Parts {
    Parts(const Config& config, SceneFactory firstScene, const TestOptions& options)
        : host(openHost(config, options)), app(*host, config, std::move(firstScene), {.seed = options.seed}) {
    }

    detail::StageState& stage() { return detail::StageState::of(*app.game().director.front()); }
    Vec2 toPoints(Vec2 screen) { return stage().graph.viewport.toPoints(screen); }

    void play(Event event) {
        app.post(std::move(event));
        app.tick();
    }

    void postPad(int gamepad, int code, float value) {
        if (gamepad < 0 || gamepad >= detail::maxPads)
            return app.game().services.warnings.add(
                concat("There is no gamepad ", gamepad, "; they are 0 to 3"));
        app.post({.type = Event::PadValue, .id = gamepad, .code = code, .a = {value, 0}});
    }

    const HeadlessHost::SeenRequest* last(platform::Request request) const {
        const auto& seen = host->seen.requests;
        const auto found =
            std::ranges::find(seen.rbegin(), seen.rend(), request, &HeadlessHost::SeenRequest::request);
        return found == seen.rend() ? nullptr : &*found;
    }

    std::unique_ptr<HeadlessHost> host;
    detail::App app;
    /// In points.
    Vec2 mouse;
    std::array<std::optional<Vec2>, detail::maxTouches + 1> fingers;
};

TestGame::TestGame(const Config& config, SceneFactory firstScene, const TestOptions& options)
    : parts_(std::make_unique<Parts>(config, std::move(firstScene), options)) {
    detail::App& app = parts_->app;
    const Vec2 window = options.window == Vec2{} ? config.size : options.window;
    const int preferences = (options.dark ? Event::Dark : 0) |
                            (options.reducedMotion ? Event::ReducedMotion : 0) |
                            (options.touchScreen ? Event::TouchScreen : 0);
    app.post({.type = Event::Resize, .a = window, .b = window * options.pixelRatio});
    app.post({.type = Event::Preferences, .code = preferences, .text = options.language});
    app.post({.type = Event::Location, .text = detail::toQuery(options.parameters)});
    while (app.tick() && !app.game().director.settled()) {
    }
}

TestGame::~TestGame() = default;

void TestGame::advance(int ticks) {
    for (; ticks > 0; --ticks) parts_->app.tick();
}

bool TestGame::advanceUntil(const Function<bool()>& done, Duration limit) {
    for (int left = toTicks(limit); !done(); --left) {
        if (left == 0) return false;
        advance();
    }
    return true;
}

void TestGame::press(Control control) {
    hold(control, 1);
    hold(control, 0);
}

void TestGame::hold(Control control, float value) {
    const int code = detail::InputState::codeOf(control);
    if (control.device() == Device::Gamepad) return holdPad(0, static_cast<Pad>(code), value);
    if (control.device() == Device::Mouse) {
        return parts_->play(
            {.type = value > 0 ? Event::PointerDown : Event::PointerUp, .code = code, .a = parts_->mouse});
    }
    if (value <= 0) return parts_->play({.type = Event::KeyUp, .code = code});
    parts_->play({.type = Event::KeyDown, .id = characterOf(static_cast<Key>(code)), .code = code});
}

void TestGame::pressPad(int gamepad, Pad control) {
    holdPad(gamepad, control, 1);
    holdPad(gamepad, control, 0);
}

void TestGame::holdPad(int gamepad, Pad control, float value) {
    parts_->postPad(gamepad, static_cast<int>(control), value);
    advance();
}

void TestGame::tilt(int gamepad, const Stick& stick, Vec2 direction) {
    for (const auto& [control, value] : {std::pair(stick.left, -direction.x),
                                         {stick.right, direction.x},
                                         {stick.up, -direction.y},
                                         {stick.down, direction.y}}) {
        if (control.device() != Device::Gamepad)
            return parts_->app.game().services.warnings.add(
                "TestGame::tilt takes a gamepad's stick; hold keys");
        parts_->postPad(gamepad, detail::InputState::codeOf(control), std::max(value, 0.0F));
    }
    advance();
}

void TestGame::plug(int gamepad) {
    parts_->postPad(gamepad, detail::padPlugged, 1);
    advance();
}

void TestGame::unplug(int gamepad) {
    for (int code = 0; code <= detail::padPlugged; ++code) parts_->postPad(gamepad, code, 0);
    advance();
}

void TestGame::type(std::string_view text) {
    HeadlessHost::TextEntry& entry = parts_->host->seen.textEntry;
    if (entry.area.empty()) return parts_->play({.type = Event::Text, .text = std::string(text)});
    entry.text += text;
    parts_->play({.type = Event::Edit, .code = static_cast<int>(entry.text.size()), .text = entry.text});
}

void TestGame::moveMouse(Vec2 position) {
    parts_->mouse = parts_->toPoints(position);
    parts_->play({.type = Event::PointerMove, .a = parts_->mouse});
}

void TestGame::click(Vec2 position, MouseButton button) {
    parts_->mouse = parts_->toPoints(position);
    parts_->app.post({.type = Event::PointerMove, .a = parts_->mouse});
    press(button);
}

void TestGame::turnWheel(Vec2 distance) {
    parts_->play({.type = Event::Wheel, .a = parts_->mouse, .b = distance});
}

void TestGame::tap(Vec2 position) {
    touch(position);
    lift();
}

void TestGame::tap(Node node) {
    if (!node.alive()) return parts_->app.game().services.warnings.add("TestGame::tap was given no node");
    tap(node.parent().toScreen(node.bounds().center()));
}

void TestGame::touch(Vec2 position, int finger) {
    std::optional<Vec2>& place = parts_->fingers.at(static_cast<std::size_t>(finger));
    const Event::Type type = place ? Event::PointerMove : Event::PointerDown;
    parts_->play({.type = type, .id = finger, .a = place.emplace(parts_->toPoints(position))});
}

void TestGame::lift(int finger) {
    const std::optional<Vec2> place = std::exchange(parts_->fingers.at(static_cast<std::size_t>(finger)), {});
    if (place) parts_->play({.type = Event::PointerUp, .id = finger, .a = *place});
}

void TestGame::resize(Vec2 window, float pixelRatio) {
    parts_->play({.type = Event::Resize, .a = window, .b = window * pixelRatio});
}

void TestGame::loseFocus() {
    parts_->fingers = {};
    parts_->play({.type = Event::Focus});
}

void TestGame::goBack() {
    parts_->play({.type = Event::Back});
}

void TestGame::paste(std::string_view text) {
    parts_->play({.type = Event::Paste, .text = std::string(text)});
}

void TestGame::openFile(const File& file) {
    parts_->play({.type = Event::File, .text = file.name, .data = file.bytes});
}

Scene& TestGame::scene() const {
    return *parts_->app.game().director.front();
}

Node TestGame::find(std::string_view tag) const {
    return parts_->stage().graph.root.find(tag);
}

Text TestGame::findText(std::string_view part) const {
    return findTextIn(parts_->stage().graph.root, part);
}

std::string TestGame::clipboard() const {
    const auto* request = parts_->last(platform::Request::Copy);
    return request != nullptr ? request->text : "";
}

File TestGame::savedFile() const {
    const auto* request = parts_->last(platform::Request::SaveFile);
    return request != nullptr ? File{request->text, request->data} : File{};
}

Rumble TestGame::rumble(int gamepad) const {
    Rumble latest;
    for (const HeadlessHost::SeenRequest& seen : parts_->host->seen.requests) {
        if (seen.request != platform::Request::Rumble) continue;
        const std::vector<std::string_view> parts = split(seen.text, ',');
        const auto number = [&](std::size_t place) {
            return static_cast<float>(parseInteger(parts.at(place)).value_or(0));
        };
        if (parseInteger(parts.at(0)) == gamepad)
            latest = {number(2) / 100, number(3) / 100, Duration(double{number(1)} / 1000)};
    }
    return latest;
}

std::vector<std::string> TestGame::sounds() const {
    return {parts_->host->seen.sounds.begin(), parts_->host->seen.sounds.end()};
}

const std::vector<std::string>& TestGame::warnings() const {
    return parts_->app.game().services.warnings.all();
}

FrameStats TestGame::draw() {
    detail::App& app = parts_->app;
    const bool changed = app.draw(1);
    return {app.drawCalls(), app.quads(), app.game().director.nodeCount(), changed};
}

Grid<Color> TestGame::screenshot() {
    // Text that has changed size is at its sharpest in the second frame.
    draw();
    draw();
    return parts_->host->screenshot();
}

Result<> TestGame::saveScreenshot(const std::string& path) {
    const Grid<Color> picture = screenshot();
    if (picture.size() == Vec2i{}) return Error{"A screenshot needs TestOptions::drawing"};
    return platform::writePng(path, picture);
}

Result<> TestGame::compareScreenshot(const std::string& path, int tolerance) {
    const Result<Grid<Color>> expected = platform::readPng(path);
    if (!expected) return expected.error();
    const Grid<Color> actual = screenshot();
    if (actual.size() != expected->size()) {
        return Error{concat(path, ": it is ", expected->size().x, 'x', expected->size().y,
                            " but the screen is ", actual.size().x, 'x', actual.size().y)};
    }
    int wrong = 0;
    Vec2i first;
    actual.forEachCell([&](Vec2i at) {
        const Color a = actual[at];
        const Color b = (*expected)[at];
        const int gap =
            std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
        if (gap > tolerance && a.a + b.a > 0 && wrong++ == 0) first = at;
    });
    if (wrong == 0) return {};
    return Error{concat(path, ": ", wrong, " pixels differ by more than ", tolerance, ", first at ", first.x,
                        ',', first.y)};
}

std::uint64_t TestGame::hash() const {
    Hasher hasher;
    constexpr unsigned parts = detail::StateHash::simulation | detail::StateHash::Nodes;
    parts_->app.game().director.hash(parts).addTo(hasher, parts);
    return hasher.value();
}

std::uint64_t TestGame::simulationHash() const {
    return parts_->app.game().simulationHash();
}

std::string TestGame::recording() const {
    return parts_->app.sealedRecording();
}

Result<> TestGame::replay(std::string_view recording) {
    if (Result<> started = parts_->app.replay(recording, "recording"); !started) return started;
    while (parts_->app.tick()) {
    }
    if (const std::optional<Error> difference = parts_->app.difference()) return *difference;
    return {};
}

void TestGame::takeOver() {
    parts_->app.takeOver();
}

} // namespace skiff
