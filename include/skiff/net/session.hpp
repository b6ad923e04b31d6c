#pragma once

#include <skiff/core/signal.hpp>
#include <skiff/net/rules.hpp>
#include <skiff/nodes/stage.hpp>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

struct SessionOptions {
    /// From 2 to 4. The match starts once all are there.
    int players = 2;
    /// How many of them are at this machine: 0 to watch, or all for a match that needs no relay.
    int localPlayers = 1;
    /// A name from `Net::newRoom`, or a link that has one as `room`. By default it is that parameter of the
    /// address, where a new one is put if there is none.
    std::string room;
    /// For when the site names no relay, as natively.
    std::string relay;
    /// The least number of ticks, up to 12, before a press takes effect. On a slow line it grows to 12.
    int inputDelay = 2;
};

enum class SessionStatus : std::uint8_t {
    /// The relay has not been reached yet; it keeps trying.
    Connecting,
    /// Some seats are still free.
    Gathering,
    /// It runs through what was played before this machine came, and fires no events.
    CatchingUp,
    Playing,
    /// It stands still until a player is heard from again.
    Waiting,
    /// It can't take part, and `problem` says why.
    Refused,
    /// The machines' states differ, and it has stopped. `problem` names the tick.
    Desynced,
};

namespace detail {
class SessionState;
} // namespace detail

/// The part of a `Session` that is the same for all rules.
class BasicSession {
public:
    BasicSession(const BasicSession&) = delete;
    BasicSession& operator=(const BasicSession&) = delete;

    /// Runs a tick, with the input of each player at this machine. In a tick without this call, as under a
    /// pause menu, the match runs on and they press nothing.
    void update(Inputs local);
    void update(std::initializer_list<PlayerInput> local) { update(Inputs(local.begin(), local.size())); }
    void update(PlayerInput local) { update(Inputs(&local, 1)); }

    SessionStatus status() const;
    /// An English sentence on what stands in the way; empty if nothing does.
    std::string_view problem() const;
    /// Whether that is another build of the game: it has refused this one, or been refused by it.
    bool metOtherBuild() const;

    std::string_view room() const;
    /// The address that opens this room.
    std::string link() const;
    /// The seat, from 0, of a player at this machine. None before the match, and for a spectator.
    std::optional<int> seat(int localPlayer = 0) const;
    /// Whether a seat's player is in the room.
    bool connected(int seat) const;

    /// The steps that the rules have taken, and how many of those can no longer be rolled back.
    int tick() const;
    int confirmedTick() const;
    /// The hash that was exchanged for a confirmed tick, from 1.
    std::optional<std::uint32_t> hashAt(int tick) const;
    int inputDelay() const;
    /// For `Scene::hash`.
    void hash(Hasher& hasher) const;

protected:
    /// \cond
    BasicSession();
    ~BasicSession();
    void open(Stage& stage, detail::RulesStates& states, const SessionOptions& options);
    /// Calls the handler of the next event that is due; false if none is.
    virtual bool fireNext() = 0;
    /// \endcond

private:
    std::shared_ptr<detail::SessionState> state_;
};

/// A match for two to four players over a relay, with rollback. Link `Skiff::Net`.
///
/// `Rules` is a copyable value with `void step(Inputs)` and `void hash(Hasher&) const`, and the same inputs
/// must give it the same state on every machine. It may have `events()`: a range of what happened in its last
/// step, of a type with `==`. A session must end with its scene, as a member does.
template <class Rules>
class Session final : public BasicSession, detail::RulesStates {
    static_assert(std::copyable<Rules> && !detail::pointsToRigidBodies<Rules>(),
                  "A Session rolls back by copying its rules, so they must be a copyable value. Rigid bodies "
                  "can't be copied: use a skiff::World of arcade bodies, and keep nodes out of the rules.");
    static_assert(
        requires(Rules rules, Inputs inputs, Hasher hasher) {
            rules.step(inputs);
            std::as_const(rules).hash(hasher);
        }, "A Session's rules need `void step(Inputs)` and `void hash(Hasher&) const`.");

public:
    using Event = std::remove_cvref_t<decltype(*std::begin(
        std::declval<decltype(detail::eventsOf(std::declval<Rules>()))&>()))>;

    /// `start` must be the same on every machine.
    explicit Session(Stage& stage, const Rules& start = {}, const SessionOptions& options = {})
        : start_(start), states_(slots, start) {
        open(stage, *this, options);
    }

    /// The state to show. Its last few ticks may yet be played again.
    const Rules& rules() const { return at(tick() % slots); }
    /// The state that all machines agree on, for deciding who has won.
    const Rules& confirmed() const { return at(confirmedTick() % slots); }

    /// Each event as soon as it is predicted, for sounds and effects. A rollback that brings an equal one
    /// again, even up to 8 ticks later, does not repeat it. One that it takes away has been fired in vain.
    Signal<const Event&> happened;
    /// Exactly the events of the match as it really went, up to 8 ticks later.
    Signal<const Event&> settled;

private:
    struct Retracted {
        Event event;
        int until;
    };
    struct Due {
        Event event;
        bool settled;
    };

    const Rules& at(int slot) const { return states_[static_cast<std::size_t>(slot)]; }

    void restart() override { states_[0] = start_; }
    void step(int from, int to, Inputs inputs) override {
        Rules& next = states_[static_cast<std::size_t>(to)];
        next = at(from);
        next.step(inputs);
    }
    void addHash(int slot, Hasher& hasher) const override { at(slot).hash(hasher); }

    void retract(int slot, int until) override {
        for (const Event& event : detail::eventsOf(at(slot))) retracted_.push_back({event, until});
    }
    void announce(int slot, int tick) override {
        std::erase_if(retracted_, [tick](const Retracted& old) { return old.until < tick; });
        for (const Event& event : detail::eventsOf(at(slot))) {
            const auto fired = std::ranges::find(retracted_, event, &Retracted::event);
            if (fired == retracted_.end()) {
                due_.push_back({event, false});
            } else {
                retracted_.erase(fired);
            }
        }
    }
    void confirm(int slot) override {
        for (const Event& event : detail::eventsOf(at(slot))) due_.push_back({event, true});
    }

    bool fireNext() override {
        if (due_.empty()) return false;
        const Due next = std::move(due_.front());
        due_.erase(due_.begin());
        (next.settled ? settled : happened).emit(next.event);
        return true;
    }

    Rules start_;
    std::vector<Rules> states_;
    std::vector<Retracted> retracted_;
    std::vector<Due> due_;
};

} // namespace skiff
