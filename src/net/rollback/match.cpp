// How a match follows its room, and moves from tick to tick.

#include "net/rollback/match.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Further behind than this, a machine skims through the match.
constexpr int farBehind = 60;
constexpr int skimmedInATick = 240;
/// A shorter stall is not worth a notice.
constexpr int ticksUntilWaiting = 30;

} // namespace

Match::Match(RulesStates& states, Setup setup)
    : setup_(std::move(setup)), seats_(static_cast<std::size_t>(setup_.players)), timeline_(states, seats_),
      pacer_(setup_.inputDelay) {}

Match::Member* Match::find(std::uint8_t id) {
    const auto found = std::ranges::find(members_, id, &Member::id);
    return found == members_.end() ? nullptr : &*found;
}

void Match::loseConnection() {
    self_ = 0;
    members_.clear();
    asking_ = {};
}

void Match::receive(std::string_view frame) {
    ByteReader in(frame);
    const auto kind = static_cast<RelayFrame>(in.byte());
    const std::uint8_t id = in.byte();
    Member* member = find(id);
    const auto meet = [this](std::uint8_t other, bool cameFirst) {
        if (find(other) == nullptr) members_.push_back({.id = other, .cameFirst = cameFirst, .metAt = now_});
        helloDue_ = true;
    };
    if (kind == RelayFrame::Welcome) {
        loseConnection();
        self_ = id;
        for (const char other : in.rest()) meet(static_cast<std::uint8_t>(other), true);
    } else if (kind == RelayFrame::Joined) {
        meet(id, false);
    } else if (kind == RelayFrame::Left) {
        std::erase_if(members_, [id](const Member& other) { return other.id == id; });
    }
    if (kind != RelayFrame::Data || member == nullptr) return;

    const auto packet = static_cast<Packet>(in.byte());
    if (packet == Packet::Hello) {
        if (std::optional<Hello> hello = readHello(in, setup_.build)) hear(*member, std::move(*hello));
    } else if (packet == Packet::Play) {
        if (const std::optional<Play> play = readPlay(in)) hear(*member, *play);
    } else if (packet == Packet::Want) {
        if (const std::optional<Want> want = readWant(in)) member->wanted[want->seat] = want->from;
    }
}

void Match::update(Inputs local) {
    ++now_;
    if ((stranger_ && stranger_->stays) || desync_ != 0) return;
    if (inRoom() && heardAll()) seated_ ? claimVacantSeats() : fillSeats();
    if (!seated_) return;

    timeline_.settle();
    const auto behind = [this] { return timeline_.known() - timeline_.head(); };
    catchingUp_ = behind() > farBehind;
    for (const Member& member : members_) {
        if (!member.hello) continue;
        const PerSeat<int>& counts = member.hello->counts;
        const int theirs = *std::min_element(counts.begin(), counts.begin() + setup_.players);
        catchingUp_ = catchingUp_ || theirs - timeline_.head() > farBehind;
    }
    if (catchingUp_) {
        for (int left = std::min(behind(), skimmedInATick); left > 0; --left) timeline_.skim();
        steppedAt_ = now_;
    } else if (localSeat(0)) {
        advance(local);
    } else {
        watch();
    }
}

void Match::watch() {
    // A spectator never guesses. It keeps a few ticks in hand against jitter, and hurries through any more.
    const int behind = timeline_.known() - timeline_.head();
    for (int left = std::min(behind, behind > maxInputDelay ? 2 : 1); left > 0; --left) {
        timeline_.step();
        steppedAt_ = now_;
    }
}

void Match::advance(Inputs local) {
    // A tap in a tick that takes no input counts in the next, unless that is long after.
    const bool keepsTaps = now_ - steppedAt_ <= maxPredictedTicks;
    for (std::size_t player = 0; player < pending_.size(); ++player) {
        const std::uint16_t tapped = keepsTaps ? pending_[player].buttons : 0;
        pending_[player] = player < local.size() ? local[player] : PlayerInput{};
        pending_[player].buttons |= tapped;
    }
    const int head = timeline_.head();
    if (pacer_.rests() || head - timeline_.confirmed() >= maxPredictedTicks || head == maxMatchTicks) return;
    addLocalInputs();
    timeline_.step();
    steppedAt_ = now_;
}

void Match::addLocalInputs() {
    const int needed = std::min(timeline_.head() + pacer_.delay() + 1, maxMatchTicks);
    for (std::size_t seat = 0, player = 0; seat < seats_.size(); ++seat) {
        if (!owns(seat)) continue;
        PlayerInput& input = pending_[player++];
        if (seats_[seat].count() >= needed) continue;
        seats_[seat].inputs.resize(static_cast<std::size_t>(needed), input);
        input = {};
    }
}

SessionStatus Match::status() const {
    if (desync_ != 0) return SessionStatus::Desynced;
    if (stranger_ && stranger_->stays) return SessionStatus::Refused;
    if (!seated_) return inRoom() ? SessionStatus::Gathering : SessionStatus::Connecting;
    if (catchingUp_) return SessionStatus::CatchingUp;
    return now_ - steppedAt_ > ticksUntilWaiting ? SessionStatus::Waiting : SessionStatus::Playing;
}

std::optional<int> Match::localSeat(int localPlayer) const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (owns(seat) && localPlayer-- == 0) return static_cast<int>(seat);
    }
    return std::nullopt;
}

bool Match::connected(int seat) const {
    const auto index = static_cast<std::size_t>(seat);
    return seated_ && index < seats_.size() && (owns(index) || ownerOf(index) != nullptr);
}

} // namespace skiff::detail
