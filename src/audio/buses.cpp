#include "audio/sound_bank.hpp"
#include "core/report.hpp"

#include <skiff/core/math.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace detail {

/// Moves the buses a tick at a time. The speaker joins those steps up.
class Buses final : public SoundBank::Part {
public:
    /// Makes way for the sounds of a bus or, with none, for some ticks.
    struct Duck {
        int under = -1;
        int ticksLeft = 0;
        Ducking how;
        /// From 0 to 1.
        float depth = 0;
    };

    struct State {
        std::string name;
        float volume = 1;
        float cutoff = platform::openCutoff;
        float volumeGoal = 1;
        float cutoffGoal = platform::openCutoff;
        int volumeTicks = 0;
        int cutoffTicks = 0;
        std::vector<Duck> ducks{};
        /// The gain and cutoff that the speaker has.
        Vec2 sent{1, platform::openCutoff};
    };

    explicit Buses(SoundBank& bank) : bank_(bank), speaker_(bank.speaker()) {}
    Buses(const Buses&) = delete;
    Buses& operator=(const Buses&) = delete;
    ~Buses() override {
        for (int bus = 0; bus < std::ssize(states_); ++bus) speaker_.setBus(bus, 1, platform::openCutoff, 0);
    }

    State& operator[](int bus) { return states_[static_cast<std::size_t>(bus)]; }

    int indexOf(std::string_view name) {
        const auto index = std::ranges::find(states_, name, &State::name) - states_.begin();
        if (index == platform::maxBuses) {
            warn(concat("A game may have at most 16 sound buses, so \"", name, "\" is the bus \"sound\""));
            return 0;
        }
        if (index == std::ssize(states_)) states_.push_back({std::string(name)});
        return static_cast<int>(index);
    }

    void tick() override {
        unsigned busy = 0;
        for (const SoundVoice& voice : bank_.voices()) busy |= voice.sounding() ? 1U << voice.bus : 0;
        for (int bus = 0; bus < std::ssize(states_); ++bus) {
            State& state = (*this)[bus];
            glide(state);
            const Vec2 now{state.volume * duck(state, busy), state.cutoff};
            if (std::exchange(state.sent, now) != now) speaker_.setBus(bus, now.x, now.y, 2 * tickSeconds);
        }
    }

private:
    static void glide(State& state) {
        if (state.volumeTicks > 1)
            state.volume = lerp(state.volume, state.volumeGoal, 1 / static_cast<float>(state.volumeTicks--));
        else
            state.volume = state.volumeGoal;
        // The ear counts octaves.
        if (state.cutoffTicks > 1)
            state.cutoff *=
                power(state.cutoffGoal / state.cutoff, 1 / static_cast<float>(state.cutoffTicks--));
        else
            state.cutoff = state.cutoffGoal;
    }

    /// Returns the gain of the deepest.
    static float duck(State& state, unsigned busy) {
        float gain = 1;
        for (Duck& each : state.ducks) {
            const bool down = each.under >= 0 ? (busy >> each.under & 1) != 0 : each.ticksLeft-- > 0;
            const int ticks = std::max(toTicks(down ? each.how.attack : each.how.release), 1);
            each.depth = approach(each.depth, down ? 1 : 0, 1.0001F / static_cast<float>(ticks));
            gain = std::min(gain, lerp(1, soundLevelWithin(each.how.volume, 0, 1), each.depth));
        }
        std::erase_if(state.ducks, [](const Duck& each) { return each.ticksLeft < 0 && each.depth == 0; });
        return gain;
    }

    SoundBank& bank_;
    platform::Speaker& speaker_;
    std::vector<State> states_{{"sound"}, {"music"}};
};

} // namespace detail

using detail::Buses;

Bus Audio::bus(std::string_view name) {
    if (!bank_->buses) bank_->buses = std::make_unique<Buses>(*bank_);
    auto& buses = static_cast<Buses&>(*bank_->buses);
    return {&buses, buses.indexOf(name)};
}

Bus Bus::setVolume(float volume, Duration over) const {
    if (buses_ == nullptr) return *this;
    (*buses_)[index_].volumeGoal = detail::soundLevelWithin(volume, 0, 4);
    (*buses_)[index_].volumeTicks = toTicks(over);
    return *this;
}

float Bus::volume() const {
    return buses_ != nullptr ? (*buses_)[index_].volumeGoal : 1;
}

Bus Bus::setLowPass(float hertz, Duration over) const {
    if (buses_ == nullptr) return *this;
    (*buses_)[index_].cutoffGoal = detail::soundLevelWithin(hertz, 20, platform::openCutoff);
    (*buses_)[index_].cutoffTicks = toTicks(over);
    return *this;
}

Bus Bus::duckUnder(Bus other, const Ducking& ducking) const {
    if (buses_ == nullptr) return *this;
    std::vector<Buses::Duck>& ducks = (*buses_)[index_].ducks;
    auto rule = std::ranges::find(ducks, other.index_, &Buses::Duck::under);
    if (rule == ducks.end()) rule = ducks.insert(rule, {.under = other.index_});
    rule->how = ducking;
    return *this;
}

Bus Bus::duck(Duration time, const Ducking& ducking) const {
    if (buses_ != nullptr) (*buses_)[index_].ducks.push_back({.ticksLeft = toTicks(time), .how = ducking});
    return *this;
}

} // namespace skiff
