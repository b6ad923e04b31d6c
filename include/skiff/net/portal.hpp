#pragma once

#include <skiff/net/pending.hpp>
#include <skiff/nodes/stage.hpp>

#include <string>

namespace skiff {

/// A break that may hold an advert. It cannot fail, so `co_await` gives no result to check.
class AdBreak : public Pending<> {
public:
    /// \cond
    using Pending::Pending;

    struct Awaiter final : Pending::Awaiter {
        using Pending::Awaiter::Awaiter;
        void await_resume() const {}
    };
    Awaiter operator co_await() const { return Awaiter(*this); }
    /// \endcond
};

/// The game portal that `skiff package --portal NAME` chose: `use<Portal>()`. With none, as natively, the
/// reports go nowhere and a break ends at once. Link `Skiff::Net`.
class Portal final : public Extension {
public:
    explicit Portal(Stage& stage) : stage_(stage) {}

    /// "poki" or "crazygames"; empty if there is none.
    std::string name() const;

    /// \name Reports. One that repeats the last is not passed on
    /// @{
    /// The first screen is there. `playStarted` and a break report it too.
    void loaded() const;
    /// A level begins or goes on.
    void playStarted() const;
    /// It has ended or is paused, or a menu is open.
    void playStopped() const;
    /// @}

    /// \name Breaks
    /// No tick runs, nothing sounds and no press is taken until one is over. Play is reported as stopped, and
    /// must be reported as started again.
    /// @{
    /// At a natural pause, where the portal may show an advert.
    AdBreak adBreak() const;
    /// For an advert that the player asked for. It succeeds if they have earned the reward.
    Pending<> rewardBreak() const;
    /// @}

private:
    Stage& stage_;
};

} // namespace skiff
