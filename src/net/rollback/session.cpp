// Ties a match to a running game: its address, its journal and the relay.

#include "net/rollback/relay_link.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/net/net.hpp>

#include <algorithm>

namespace skiff {

class detail::SessionState {
public:
    SessionState(Stage& stage, RulesStates& states, const SessionOptions& options);

    void update(Inputs local);

    Outside& outside;
    Services& services = outside.services();
    std::string room;
    std::optional<Match> match;
    int localPlayers = 0;
    std::string problem;
    /// The options leave no way into a room.
    bool shutOut = false;

    Subscription everyTick = Subscription::None;
    int updatedAt = -1;

private:
    void chooseRoom(Stage& stage, std::string_view given);
    std::uint64_t buildNumber(RulesStates& states, int players);
    void testSync(Inputs local);
    void exchange(Inputs local);
    void explain();

    std::optional<RelayLink> link_;
    bool syncTest_ = false;
    /// In a sync test, what the other players do.
    Random fidgeting_;
    PerSeat<PlayerInput> madeUp_{};
    bool desyncTold_ = false;
};

namespace detail {
namespace {

bool isRoomName(std::string_view name) {
    return name.size() >= 22 && name.size() <= 64 &&
           asciiLowerCase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") ==
               std::string::npos;
}

} // namespace

SessionState::SessionState(Stage& stage, RulesStates& states, const SessionOptions& options)
    : outside(Outside::of(stage)) {
    Match::Setup setup{.players = std::clamp<int>(options.players, 2, maxSeats),
                       .version = services.run.gameVersion};
    setup.localPlayers = localPlayers = std::clamp(options.localPlayers, 0, setup.players);
    if (setup.players != options.players || setup.localPlayers != options.localPlayers)
        services.warnings.add("A Session has 2 to 4 players, of whom from none to all are local");
    syncTest_ = !outside.setting(platform::NetSetting::SyncTest).empty();
    if (syncTest_ || setup.localPlayers == setup.players) {
        match.emplace(states, std::move(setup)).seatAlone();
        return;
    }

    setup.inputDelay = std::clamp(options.inputDelay, 0, maxInputDelay);
    setup.machine = Hasher().add(outside.randomBytes(8)).value() | 1;
    setup.build = buildNumber(states, setup.players);
    match.emplace(states, std::move(setup));
    chooseRoom(stage, options.room);
    std::string relay = Net(stage).relay();
    if (relay.empty()) relay = options.relay;
    if (relay.ends_with('/')) relay.pop_back();
    shutOut = relay.empty() || !isRoomName(room);
    if (shutOut) {
        problem = relay.empty() ? "This game names no relay." : "The link is damaged: it names no room.";
    } else {
        link_.emplace(outside, concat(relay, '/', room));
    }
}

void SessionState::chooseRoom(Stage& stage, std::string_view given) {
    room = given.empty() ? services.system.parameter("room") : given;
    if (room.empty()) {
        room = Net(stage).newRoom();
        // So that a reload comes back to it.
        services.system.setParameters({{"room", room}});
    }
    if (!isRoomName(room)) room = System::parameterIn(room, "room");
}

std::uint64_t SessionState::buildNumber(RulesStates& states, int players) {
    Hasher build;
    build.add(packetFormat, services.run.gameId, services.run.gameVersion, players);
    const std::uint64_t trial = trialHash(states, players);
    if (trial == trialHash(states, players)) {
        build.add(trial);
    } else {
        services.warnings.add(
            "A Session's rules gave two results for the same inputs: try `skiff serve --sync-test`");
    }
    // A changed program must still understand the packets in its recording.
    const auto host = [&build](ByteWriter& out) { out.whole(build.value()); };
    return ByteReader(services.journal.ask(Hasher().add("build number"), host)).whole();
}

void SessionState::update(Inputs local) {
    if (syncTest_) {
        testSync(local);
    } else if (link_) {
        exchange(local);
    } else {
        match->update(local);
    }
    explain();
}

void SessionState::testSync(Inputs local) {
    if (match->desync() != 0) return;
    for (std::size_t seat = 0; seat < madeUp_.size(); ++seat) {
        const PlayerInput given = seat < local.size() ? local[seat] : PlayerInput{};
        madeUp_[seat] = std::cmp_less(seat, localPlayers) ? given : fidget(fidgeting_, madeUp_[seat]);
    }
    match->update(madeUp_);
    if (const std::optional<int> tick = match->timeline().recheck()) match->noteDesync(*tick);
}

void SessionState::exchange(Inputs local) {
    link_->receive(*match);
    match->update(local);
    // The verdict is recorded, so that changed rules can play on from a match of the old ones.
    const int found = match->compareHashes();
    const auto host = [found](ByteWriter& out) { out.whole(static_cast<std::uint64_t>(found)); };
    if (const auto tick =
            static_cast<int>(ByteReader(services.journal.poll(Hasher().add("desync"), host)).whole()))
        match->noteDesync(tick);
    match->speak();
    for (const std::string& frame : match->outbox) link_->send(frame);
    match->outbox.clear();
    if (match->status() == SessionStatus::Refused) link_.reset();
}

void SessionState::explain() {
    if (const int tick = match->desync()) {
        problem = syncTest_ ? concat("Sync test: tick ", tick,
                                     " came out differently when it was played again. "
                                     "The rules use something outside themselves, or their copies share it.")
                            : concat("The players' games differ, first at tick ", tick, '.');
        if (std::exchange(desyncTold_, true)) return;
        services.warnings.add(problem);
        services.system.saveRecording();
    } else if (const auto& stranger = match->stranger(); stranger && match->timeline().head() == 0) {
        const std::string& own = services.run.gameVersion;
        problem = concat(stranger->stays ? "This room is for" : "Somebody was turned away for having",
                         " another build of the game: ",
                         stranger->version == own
                             ? "its rules differ."
                             : concat("version ", printable(stranger->version), ", not ", own, '.'));
    } else if (link_ && !link_->failure().empty()) {
        problem = concat("No connection to the relay: ", printable(link_->failure()), '.');
    } else if (!shutOut) {
        problem.clear();
    }
}

} // namespace detail

BasicSession::BasicSession() = default;

BasicSession::~BasicSession() {
    if (state_) state_->services.afterScenes.off(state_->everyTick);
}

void BasicSession::open(Stage& stage, detail::RulesStates& states, const SessionOptions& options) {
    state_ = std::make_shared<detail::SessionState>(stage, states, options);
    state_->everyTick = state_->services.afterScenes.on(stage, [this] { update(Inputs()); });
}

void BasicSession::update(Inputs local) {
    const int now = state_->services.journal.tick();
    if (std::exchange(state_->updatedAt, now) == now) return;
    state_->update(local);
    // A handler may end the session.
    for (const std::weak_ptr alive = state_; !alive.expired() && fireNext();) {
    }
}

SessionStatus BasicSession::status() const {
    return state_->shutOut ? SessionStatus::Refused : state_->match->status();
}

std::string_view BasicSession::problem() const {
    return state_->problem;
}

bool BasicSession::metOtherBuild() const {
    return state_->match->stranger().has_value();
}

std::string_view BasicSession::room() const {
    return state_->room;
}

std::string BasicSession::link() const {
    return state_->services.system.link({{"room", state_->room}});
}

std::optional<int> BasicSession::seat(int localPlayer) const {
    return localPlayer < state_->localPlayers ? state_->match->localSeat(localPlayer) : std::nullopt;
}

bool BasicSession::connected(int seat) const {
    return state_->match->connected(seat);
}

int BasicSession::tick() const {
    return state_->match->timeline().head();
}

int BasicSession::confirmedTick() const {
    return state_->match->timeline().confirmed();
}

std::optional<std::uint32_t> BasicSession::hashAt(int tick) const {
    if (tick < 1 || tick > confirmedTick()) return std::nullopt;
    return state_->match->timeline().hashAt(tick);
}

int BasicSession::inputDelay() const {
    return state_->match->inputDelay();
}

void BasicSession::hash(Hasher& hasher) const {
    hasher.add(status(), tick(), confirmedTick(), state_->match->timeline().headHash());
}

} // namespace skiff
