#include "input/controllers.hpp"
#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/players.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {

/// Who plays with what, for all scenes.
struct detail::Roster {
    struct Seat {
        bool taken = false;
        int generation = 0;
        std::optional<Controller> controller;
        /// Their gamepad, while it is unplugged.
        std::optional<Controller> lost;
        /// What they used last. A lone player may use any.
        Controller latest = Controller::Keys;
        /// As the game was last told.
        bool connected = true;
    };

    static constexpr int seatCount = 4;

    Seat& seat(int index) { return seats[static_cast<std::size_t>(index)]; }
    int count() const { return static_cast<int>(std::ranges::count(seats, true, &Seat::taken)); }
    bool isFree(Controller controller) const {
        return std::ranges::count(seats, std::optional(controller), &Seat::controller) == 0;
    }
    void give(Seat& to, Controller controller) {
        for (Seat& other : seats) {
            if (other.controller == controller) other.controller.reset();
            if (other.lost == controller) other.lost.reset();
        }
        to.controller = to.latest = controller;
    }

    std::array<Seat, seatCount> seats;
    /// The gamepads that were plugged in at the last look. One that is given out before that is not lost.
    std::array<bool, maxPads> plugged{};
    Signal<int> joined;
    Signal<int> leaving;
    Signal<int> connectionChanged;
};

namespace {

using detail::InputState;
using detail::Roster;

/// Takes gamepads that were unplugged from their players, and gives back those that have returned.
void followPlugs(Roster& roster, const InputState& input) {
    for (std::size_t pad = 0; pad < roster.plugged.size(); ++pad) {
        const bool plugged = input.plugged[pad];
        if (std::exchange(roster.plugged[pad], plugged) == plugged) continue;
        const auto controller = static_cast<Controller>(static_cast<std::size_t>(Controller::Gamepad0) + pad);
        for (Roster::Seat& seat : roster.seats) {
            if (plugged && seat.lost == controller) roster.give(seat, controller);
            if (!plugged && seat.controller == controller) seat.lost = std::exchange(seat.controller, {});
        }
    }
}

int percentOf(float strength) {
    return strength > 0 ? static_cast<int>(std::min(strength, 1.0F) * 100 + 0.5F) : 0;
}

} // namespace

Player::Player(detail::StageState& stage, Roster& roster, int index)
    : stage_(&stage), roster_(&roster), index_(index), generation_(roster.seat(index).generation) {}

bool Player::alive() const {
    return roster_ != nullptr && roster_->seat(index_).generation == generation_;
}

unsigned Player::controllers() const {
    if (roster_->count() == 1) return ~0U;
    const std::optional<Controller> own = controller();
    return own ? detail::bitOf(*own) : 0;
}

bool Player::down(std::string_view action) const {
    return alive() && (readAction(stage_->inputState, action, controllers()).flags & InputState::Held) != 0;
}

bool Player::pressed(std::string_view action) const {
    return alive() &&
           (readAction(stage_->inputState, action, controllers()).flags & InputState::Pressed) != 0;
}

bool Player::released(std::string_view action) const {
    return alive() &&
           (readAction(stage_->inputState, action, controllers()).flags & InputState::Released) != 0;
}

float Player::value(std::string_view action) const {
    return alive() ? readAction(stage_->inputState, action, controllers()).value : 0;
}

Vec2 Player::stick(std::string_view name) const {
    return alive() ? readStick(stage_->inputState, name, controllers()) : Vec2{};
}

std::optional<Vec2> Player::mouse() const {
    if (!alive() || (controllers() & detail::bitOf(Controller::Keys)) == 0) return std::nullopt;
    const InputState& input = stage_->inputState;
    const bool onPad = detail::gamepadOf(roster_->seat(index_).latest) >= 0;
    return input.mouseIsLatest && !onPad ? std::optional(input.pointer) : std::nullopt;
}

PlayerInput Player::sample(std::initializer_list<std::string_view> actions,
                           std::initializer_list<std::string_view> sticks) const {
    PlayerInput input;
    if (actions.size() > 16 || sticks.size() > 2) {
        detail::warn("A PlayerInput holds at most 16 actions and 2 sticks");
        return input;
    }
    unsigned bit = 1;
    for (const std::string_view action : actions) {
        if (down(action) || pressed(action)) input.buttons = static_cast<std::uint16_t>(input.buttons | bit);
        bit <<= 1;
    }
    std::size_t axis = 0;
    for (const std::string_view name : sticks) {
        const Vec2 direction = stick(name) * 127;
        for (const float part : {direction.x, direction.y})
            input.axes[axis++] = static_cast<std::int8_t>(std::lround(part));
    }
    return input;
}

std::optional<Controller> Player::controller() const {
    return alive() ? roster_->seat(index_).controller : std::nullopt;
}

void Player::setController(Controller controller) const {
    if (!alive()) return;
    roster_->seat(index_).lost.reset();
    roster_->give(roster_->seat(index_), controller);
}

bool Player::connected() const {
    return alive() && roster_->seat(index_).connected;
}

void Player::rumble(float heavy, float light, Duration time) const {
    if (!alive()) return;
    time = std::min<Duration>(time, 5s);
    const int pad = detail::gamepadOf(roster_->seat(index_).latest);
    if (pad >= 0) {
        stage_->services.request(platform::Request::Rumble,
                                 concat(pad, ',', toTicks(time * 1000) / ticksPerSecond, ',',
                                        percentOf(heavy), ',', percentOf(light)));
    } else if (stage_->inputState.device == Device::Touch && (heavy > 0 || light > 0)) {
        stage_->services.system.vibrate(time);
    }
}

void Player::leave() const {
    Roster* const roster = roster_;
    const Player player = *this;
    if (!alive() || !std::exchange(roster->seat(index_).taken, false)) return;
    // A handler may destroy what holds this handle.
    roster->leaving.emit(player.index_);
    Roster::Seat& seat = roster->seat(player.index_);
    if (player.alive()) seat = {.generation = seat.generation + 1};
}

Players::Players(Stage& stage) : stage_(detail::StageState::of(stage)), roster_(stage.shared<Roster>()) {
    runsWithHud = true;
}

void Players::allowJoining(std::string_view action, int most) {
    joinAction_ = action;
    most_ = std::min(most, Roster::seatCount);
}

Player Players::add(std::optional<Controller> controller) {
    for (int index = 0; index < Roster::seatCount; ++index) {
        Roster::Seat& seat = roster_.seat(index);
        if (seat.taken) continue;
        seat = {.taken = true, .generation = seat.generation + 1};
        if (controller) roster_.give(seat, *controller);
        const Player player = (*this)[index];
        roster_.joined.emit(index);
        return player;
    }
    stage_.services.warnings.add("A game may have at most 4 players");
    return {};
}

void Players::ensure(int count) {
    for (int missing = std::min(count, Roster::seatCount + 1) - this->count(); missing > 0; --missing) add();
}

int Players::count() const {
    return roster_.count();
}

std::vector<Player> Players::all() const {
    std::vector<Player> players;
    for (int index = 0; index < Roster::seatCount; ++index) {
        if (roster_.seat(index).taken) players.push_back((*this)[index]);
    }
    return players;
}

Player Players::operator[](int index) const {
    if (index < 0 || index >= Roster::seatCount || !roster_.seat(index).taken) return {};
    return {stage_, roster_, index};
}

void Players::subscribe(Signal<int>& signal, Function<void(Player)> handler) {
    signal.on(stage_.graph.root, [&stage = stage_, &roster = roster_, handler = std::move(handler)](
                                     int index) { handler({stage, roster, index}); });
}

void Players::onJoin(Function<void(Player)> handler) {
    const std::vector<Player> present = all();
    subscribe(roster_.joined, handler);
    for (const Player player : present) handler(player);
}

void Players::onLeave(Function<void(Player)> handler) {
    subscribe(roster_.leaving, std::move(handler));
}

void Players::onConnectionChange(Function<void(Player)> handler) {
    subscribe(roster_.connectionChanged, std::move(handler));
}

// After the update, so that the press that brings a player in is not also their first move.
void Players::afterUpdate() {
    InputState& input = stage_.inputState;
    followPlugs(roster_, input);
    for (int index = 0; index < detail::controllerCount; ++index) {
        const auto controller = static_cast<Controller>(index);
        const bool free = roster_.isFree(controller);
        const bool joins =
            free && count() < most_ &&
            (readAction(input, joinAction_, detail::bitOf(controller)).flags & InputState::Pressed) != 0;
        if (!inUse(input, controller)) continue;
        const auto waiting = // NOLINT(readability-qualified-auto): it is a pointer only in some libraries
            std::ranges::find_if(roster_.seats,
                                 [](const Roster::Seat& seat) { return seat.taken && !seat.controller; });
        if (free && waiting != roster_.seats.end()) {
            roster_.give(*waiting, controller);
        } else if (joins) {
            add(controller);
        }
        for (Roster::Seat& seat : roster_.seats) {
            if (seat.taken && (count() == 1 || seat.controller == controller)) seat.latest = controller;
        }
    }
    for (int index = 0; index < Roster::seatCount; ++index) {
        Roster::Seat& seat = roster_.seat(index);
        if (count() > 1) seat.latest = seat.controller.value_or(seat.latest);
        const bool connected = seat.controller || !seat.lost;
        if (std::exchange(seat.connected, connected) != connected) roster_.connectionChanged.emit(index);
    }
}

} // namespace skiff
