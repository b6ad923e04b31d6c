// How the machines of a match pass each other inputs and hashes.

#include "net/rollback/match.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// A hidden page ticks only when a packet wakes it, so a waiting machine is never silent for longer.
constexpr int ticksBetweenBeats = 6;
/// Keeps a machine that many have asked at once within the relay's rate.
constexpr int ticksBetweenAnswers = 4;
constexpr int ticksToAnswer = 300;
constexpr int lagsLastTicks = 8;
constexpr std::size_t mostUnchecked = 1024;

Play::Stretch stretchOf(const Seat& seat, int from) {
    from = std::min(from, seat.count());
    const auto first = seat.inputs.begin() + from;
    return {from, {first, first + std::min(seat.count() - from, mostInputsInAPacket)}};
}

} // namespace

void Match::hear(Member& member, const Play& play) {
    bool plays = false;
    bool agrees = true;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        agrees = agrees && agreesOn(member, index);
        if (!agreesOn(member, index) || owns(index)) continue;
        Seat& seat = seats_[index];
        const auto& [from, inputs] = play.stretches[index];
        const bool owner = member.hello->machine == seat.claim.owner;
        const bool asked = asking_[index].member == member.id;
        plays = plays || owner;
        if (inputs.empty() || !(owner || asked)) continue;

        const int end = from + static_cast<int>(inputs.size());
        member.hello->counts[index] = std::max(member.hello->counts[index], end);
        if (from > seat.count()) continue;
        if (asked) asking_[index] = {};
        if (end > seat.count())
            seat.inputs.insert(seat.inputs.end(), inputs.end() - (end - seat.count()), inputs.end());
    }
    if (!plays || !agrees || !play.lags) return;
    member.lags = *play.lags;
    member.lagsAt = now_;
    int tick = play.hashesAfter;
    for (const std::uint32_t hash : play.hashes) {
        if (member.unchecked.size() < mostUnchecked) member.unchecked.push_back({++tick, hash});
    }
}

int Match::compareHashes() {
    int first = 0;
    for (Member& member : members_) {
        std::erase_if(member.unchecked, [&](const Check& check) {
            if (check.tick > timeline_.confirmed()) return false;
            if (check.hash != timeline_.hashAt(check.tick) && (first == 0 || check.tick < first))
                first = check.tick;
            return true;
        });
    }
    return first;
}

void Match::noteDesync(int tick) {
    if (desync_ != 0 && desync_ <= tick) return;
    desync_ = tick;
    helloDue_ = true;
}

void Match::speak() {
    if (std::exchange(helloDue_, false) && inRoom()) {
        Hello hello{setup_.build, setup_.version, seated_, setup_.machine, setup_.localPlayers, desync_};
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
            hello.claims[seat] = seats_[seat].claim;
            hello.counts[seat] = seats_[seat].count();
        }
        outbox.push_back(encode(everyone, hello));
        // Some may have been lost with a connection.
        hashesSent_ = 0;
    }
    if (localSeat(0)) tellPlay();
    if (members_.empty()) return;
    askForInputs();
    if (now_ - answeredAt_ >= ticksBetweenAnswers) answerOne();
    if (!seated_ && now_ % ticksBetweenBeats == 0) outbox.push_back(encodeBeat());
}

void Match::tellPlay() {
    if (members_.empty()) {
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) inputsSent_[seat] = seats_[seat].count();
        return;
    }
    Play play;
    PerSeat<int> lags{};
    const auto own = static_cast<std::size_t>(*localSeat(0));
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        lags[seat] = timeline_.head() - seats_[seat].count();
        if (owns(seat)) {
            play.stretches[seat] =
                stretchOf(seats_[seat], std::exchange(inputsSent_[seat], seats_[seat].count()));
        } else if (const Member* owner = ownerOf(seat)) {
            if (!catchingUp_ && now_ - owner->lagsAt <= lagsLastTicks)
                pacer_.observe(seat, lags[seat], owner->lags[own]);
        }
    }
    if (steppedAt_ != now_ && now_ - spokeAt_ < ticksBetweenBeats) return;
    if (!catchingUp_) {
        const int confirmed = timeline_.confirmed();
        play.lags = lags;
        play.hashesAfter = std::max(std::exchange(hashesSent_, confirmed), confirmed - mostHashesInAPacket);
        for (int tick = play.hashesAfter + 1; tick <= confirmed; ++tick)
            play.hashes.push_back(timeline_.hashAt(tick));
    }
    outbox.push_back(encode(everyone, play));
    spokeAt_ = now_;
}

void Match::askForInputs() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (Member* asked = find(asking_[seat].member); asked != nullptr && asked->hello) {
            if (now_ - asking_[seat].at <= ticksToAnswer) continue;
            asked->hello->counts[seat] = 0;
        }
        asking_[seat] = {};
        for (const Member& member : members_) {
            if (owns(seat) || !agreesOn(member, seat) || member.hello->counts[seat] <= seats_[seat].count())
                continue;
            if (asking_[seat].member == 0 || &member == ownerOf(seat)) asking_[seat] = {member.id, now_};
        }
        if (asking_[seat].member != 0)
            outbox.push_back(encode(asking_[seat].member, Want{seat, seats_[seat].count()}));
    }
}

void Match::answerOne() {
    // It starts somewhere else each time, so that nobody waits for all of another's.
    for (std::size_t turn = 0; turn < members_.size() * seats_.size(); ++turn) {
        const std::size_t place = turn + static_cast<std::size_t>(now_ / ticksBetweenAnswers);
        Member& member = members_[place / seats_.size() % members_.size()];
        const std::size_t seat = place % seats_.size();
        const std::optional<int> from = std::exchange(member.wanted[seat], std::nullopt);
        if (!from) continue;
        Play play;
        play.stretches[seat] = stretchOf(seats_[seat], *from);
        outbox.push_back(encode(member.id, play));
        answeredAt_ = now_;
        return;
    }
}

} // namespace skiff::detail
