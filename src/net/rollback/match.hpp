#pragma once

#include "net/rollback/pacer.hpp"
#include "net/rollback/packets.hpp"
#include "net/rollback/timeline.hpp"

#include <skiff/net/session.hpp>

namespace skiff::detail {

/// One machine's side of a match: frames from the relay and local input go in, and frames come out. It has
/// no clock and no socket, so the journal can replay it.
///
/// The relay only passes packets on. Every machine keeps all inputs, and fetches what it lacks from another,
/// so a match outlives any connection, any one machine and the relay itself.
class Match {
public:
    struct Setup {
        int players = 2;
        int localPlayers = 1;
        int inputDelay = 0;
        /// Not 0.
        std::uint64_t machine = 1;
        std::uint64_t build = 0;
        std::string version;
    };

    /// Another build that was in the room.
    struct Stranger {
        std::string version;
        /// It was there first, or is in a match.
        bool stays = false;
    };

    Match(RulesStates& states, Setup setup);
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    /// Takes any bytes.
    void receive(std::string_view frame);
    void loseConnection();
    /// Runs a tick.
    void update(Inputs local);
    /// The first tick whose hash differs from one that has arrived since the last call, or 0.
    int compareHashes();
    /// Stops the match for good, and has it tell the others.
    void noteDesync(int tick);
    /// Call it last in a tick, and then empty `outbox`.
    void speak();

    /// Begins a match with no other machine.
    void seatAlone();

    SessionStatus status() const;
    int desync() const { return desync_; }
    const std::optional<Stranger>& stranger() const { return stranger_; }
    bool inRoom() const { return self_ != 0; }
    std::optional<int> localSeat(int localPlayer) const;
    bool connected(int seat) const;
    int inputDelay() const { return pacer_.delay(); }
    Timeline& timeline() { return timeline_; }
    const Timeline& timeline() const { return timeline_; }

    std::vector<std::string> outbox;

private:
    struct Check {
        int tick;
        std::uint32_t hash;
    };

    /// Another connection to the room.
    struct Member {
        std::uint8_t id = 0;
        bool cameFirst = false;
        int metAt = 0;
        /// Its counts follow what it sends.
        std::optional<Hello> hello;
        bool foreign = false;
        PerSeat<int> lags{};
        int lagsAt = -1000;
        std::vector<Check> unchecked;
        /// Where the inputs that it has asked for begin.
        PerSeat<std::optional<int>> wanted;
    };

    /// A request for inputs that has no answer yet.
    struct Asking {
        std::uint8_t member = 0;
        int at = 0;
    };

    bool owns(std::size_t seat) const { return seated_ && seats_[seat].claim.owner == setup_.machine; }
    bool agreesOn(const Member& member, std::size_t seat) const;
    const Member* ownerOf(std::size_t seat) const;
    Member* find(std::uint8_t id);

    // These are in seating.cpp.
    void hear(Member& member, Hello hello);
    bool heardAll() const;
    void fillSeats();
    void claimVacantSeats();
    void adopt(std::size_t seat, const Claim& claim);

    // These are in exchange.cpp.
    void hear(Member& member, const Play& play);
    void tellPlay();
    void askForInputs();
    void answerOne();

    void advance(Inputs local);
    void watch();
    void addLocalInputs();

    Setup setup_;
    std::vector<Seat> seats_;
    Timeline timeline_;
    Pacer pacer_;
    /// The calls of `update`.
    int now_ = 0;
    bool seated_ = false;
    bool catchingUp_ = false;
    int steppedAt_ = 0;
    int desync_ = 0;
    std::optional<Stranger> stranger_;
    /// By local player: their latest input, with the buttons of the ticks that took none.
    PerSeat<PlayerInput> pending_{};

    /// 0 while there is no connection.
    std::uint8_t self_ = 0;
    std::vector<Member> members_;
    bool helloDue_ = false;
    int spokeAt_ = 0;
    int answeredAt_ = 0;
    PerSeat<int> inputsSent_{};
    int hashesSent_ = 0;
    PerSeat<Asking> asking_{};
};

} // namespace skiff::detail
