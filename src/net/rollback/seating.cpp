// Who plays which seat of a match.

#include "net/rollback/match.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// A member that has said nothing for so long, such as a frozen tab, holds nobody up.
constexpr int patienceTicks = 600;

std::uint64_t hashOfFirst(const Seat& seat, int count) {
    Hasher hasher;
    for (const auto& [buttons, axes] : Inputs(seat.inputs).first(static_cast<std::size_t>(count)))
        hasher.add(buttons, axes[0], axes[1], axes[2], axes[3]);
    return hasher.value();
}

} // namespace

bool Match::agreesOn(const Member& member, std::size_t seat) const {
    return seated_ && member.hello && member.hello->seated &&
           member.hello->claims[seat] == seats_[seat].claim;
}

const Match::Member* Match::ownerOf(std::size_t seat) const {
    for (const Member& member : members_) {
        if (member.hello && member.hello->machine == seats_[seat].claim.owner) return &member;
    }
    return nullptr;
}

void Match::hear(Member& member, Hello hello) {
    if (hello.build != setup_.build) {
        const bool stays = !seated_ && (hello.seated || member.cameFirst);
        if (!stranger_ || !stranger_->stays) stranger_ = {std::move(hello.version), stays};
        member.foreign = true;
        return;
    }
    for (Member& other : members_) {
        // The relay has yet to notice that this machine's last connection is dead.
        if (&other != &member && other.hello && other.hello->machine == hello.machine)
            other = {.id = other.id, .foreign = true};
    }
    const Hello& heard = member.hello.emplace(std::move(hello));
    for (std::size_t seat = 0; heard.seated && seat < seats_.size(); ++seat) {
        if (heard.claims[seat].beats(seats_[seat].claim)) adopt(seat, heard.claims[seat]);
    }
    for (std::size_t seat = 0; seated_ && seat < seats_.size(); ++seat) {
        if (seats_[seat].claim.owner != heard.machine) continue;
        seats_[seat].ownerMet = true;
        if (heard.desync != 0) noteDesync(heard.desync);
    }
}

void Match::adopt(std::size_t seat, const Claim& claim) {
    Seat& taken = seats_[seat];
    const bool sameStart =
        taken.count() >= claim.inherited && hashOfFirst(taken, claim.inherited) == claim.inheritedHash;
    taken.inputs.resize(sameStart ? static_cast<std::size_t>(claim.inherited) : 0);
    taken.claim = claim;
    taken.ownerMet = ownerOf(seat) != nullptr;
    if (taken.count() < timeline_.confirmed()) timeline_.restart();

    inputsSent_[seat] = taken.count();
    asking_[seat] = {};
    for (Member& member : members_) member.unchecked.clear();
    if (!std::exchange(seated_, true)) stranger_.reset();
    steppedAt_ = now_;
    helloDue_ = true;
}

bool Match::heardAll() const {
    return std::ranges::all_of(members_, [this](const Member& member) {
        return member.hello || member.foreign || now_ - member.metAt > patienceTicks;
    });
}

/// The first of the players to have come gives out the seats, in the order of their coming.
void Match::fillSeats() {
    std::vector<std::uint64_t> owners(static_cast<std::size_t>(setup_.localPlayers), setup_.machine);
    for (const Member& member : members_) {
        const int players = member.hello ? std::min(member.hello->players, setup_.players) : 0;
        if (players > 0 && member.cameFirst) return;
        for (int player = 0; player < players; ++player) owners.push_back(member.hello->machine);
    }
    if (setup_.localPlayers == 0 || owners.size() < seats_.size()) return;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) adopt(seat, {.owner = owners[seat]});
}

void Match::seatAlone() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) adopt(seat, {.owner = setup_.machine});
}

/// A player who has lost their page comes back as a new machine. One that was in the room together with a
/// seat's owner is somebody else, and leaves that seat alone.
void Match::claimVacantSeats() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const Seat& vacant = seats_[seat];
        const auto hasMore = [&](const Member& member) {
            return agreesOn(member, seat) && member.hello->counts[seat] > vacant.count();
        };
        if (setup_.localPlayers == 0 || localSeat(setup_.localPlayers - 1)) return;
        if (owns(seat) || vacant.ownerMet || std::ranges::any_of(members_, hasMore)) continue;
        adopt(seat,
              {vacant.claim.round + 1, setup_.machine, vacant.count(), hashOfFirst(vacant, vacant.count())});
    }
}

} // namespace skiff::detail
