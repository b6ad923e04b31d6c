#include "scene/transforms.hpp"
#include "stage/stage_state.hpp"

#include <algorithm>

namespace skiff {
namespace detail {
namespace {

/// Adds `rate` to what is owed, and takes out the whole steps.
int takeSteps(float& owed, float rate) {
    owed += rate;
    const int steps = static_cast<int>(owed + 1e-4F);
    owed = std::max(owed - static_cast<float>(steps), 0.0F);
    return steps;
}

float slowedProgress(float progress, float owed, float rate) {
    if (rate >= 1) return progress;
    return rate == 0 ? 1 : std::min(owed + progress * rate, 1.0F);
}

float rateWithin(float rate, float most) {
    return rate > 0 ? std::min(rate, most) : 0;
}

class ScenePace final : public Pace {
public:
    explicit ScenePace(StageState& stage) : stage_(stage) {}

    static ScenePace& of(StageState& stage) {
        if (!stage.pace) stage.pace = std::make_unique<ScenePace>(stage);
        return static_cast<ScenePace&>(*stage.pace);
    }

    float speed() const { return stopTicks > 0 ? 0 : steadySpeed(); }

    int beginTick() override {
        hudSteps_ = takeSteps(hudOwed_, timeScale);
        first_ = true;
        return std::max(hudSteps_, 1);
    }

    unsigned beginStep() override {
        clocks_ = std::exchange(first_, false) ? Real : 0;
        if (hudSteps_ > 0) clocks_ |= worldSteps() ? Hud | World : Hud;
        if (clocks_ != allClocks) stage_.animator.tasks.holdBack(runs_);
        if ((clocks_ & (Hud | World)) == Hud) {
            keepPlaces(NodeStore::find(stage_.graph.hud));
            for (CameraState* view : stage_.graph.views) view->previous.shakeOffset = view->now.shakeOffset;
        }
        return clocks_;
    }

    void catchUp(Clock clock) override {
        InputState& missed = clock == Hud ? missedByHud_ : missedByWorld_;
        stage_.inputState.addChanges(missed);
        missed.forgetChanges();
    }

    void updateTweens() override { stage_.animator.tweens.update(runs_); }

    void endStep() override {
        if ((stage_.clocks & Hud) == 0) {
            setInputAside(missedByHud_);
        } else if (paused_) {
            missedByWorld_.forgetChanges();
        } else if ((stage_.clocks & World) == 0) {
            setInputAside(missedByWorld_);
        }
    }

    void dropInput() override {
        missedByHud_.forgetChanges();
        missedByWorld_.forgetChanges();
    }

    void slowProgress(float& world, float& hud) const override {
        hud = slowedProgress(hud, hudOwed_, timeScale);
        world = still_ ? 1 : slowedProgress(hud, worldOwed_, steadySpeed());
    }

    float timeScale = 1;
    float worldSpeed = 1;
    /// The steps of the HUD that a hit-stop and a slow motion have left.
    int stopTicks = 0;
    int slowTicks = 0;
    float slowSpeed = 1;

private:
    float steadySpeed() const { return slowTicks > 0 ? std::min(slowSpeed, worldSpeed) : worldSpeed; }

    void setInputAside(InputState& missed) const {
        stage_.inputState.addChanges(missed);
        missed.forgetChanges();
        missed.addChanges(stage_.inputState);
    }

    bool worldSteps() {
        const float rate = speed();
        paused_ = worldSpeed == 0;
        // Slow motion waits for a hit-stop to end.
        int& left = stopTicks > 0 ? stopTicks : slowTicks;
        left = std::max(left - 1, 0);
        // A world that stood was drawn at the end of its tick, so its next one is due at once.
        if (std::exchange(still_, rate == 0) && rate > 0) worldOwed_ = 1 - rate;
        return takeSteps(worldOwed_, rate) > 0;
    }

    static void keepPlaces(NodeRef node) {
        NodeStore& store = *node.store;
        store.previousPositions[node.index] = store.positions[node.index];
        store.previousPoses[node.index] = node.pose();
        if (!node->isGroup()) return;
        for (const NodeIndex member : store.group(node.index).members) {
            if (member != noNode) keepPlaces({&store, member});
        }
    }

    bool runs(Owner owner, bool realTime) const {
        if (realTime) return (clocks_ & Real) != 0;
        const NodeRef node = NodeStore::find(owner);
        const bool onHud = node && isWithin(node.store->handle(node.index), stage_.graph.hud);
        return (clocks_ & (onHud ? Hud : World)) != 0;
    }

    StageState& stage_;
    const Function<bool(Owner, bool)> runs_ = [this](Owner owner, bool real) { return runs(owner, real); };
    InputState missedByHud_{stage_.services.actions, stage_.services.warnings};
    InputState missedByWorld_{stage_.services.actions, stage_.services.warnings};
    unsigned clocks_ = allClocks;
    int hudSteps_ = 1;
    /// The fractions of a step that are left over.
    float hudOwed_ = 0;
    float worldOwed_ = 0;
    bool first_ = false;
    /// In the HUD's latest step the world's speed was 0, and that by `setWorldSpeed`.
    bool still_ = false;
    bool paused_ = false;
};

} // namespace
} // namespace detail

using detail::ScenePace;

void Stage::hitStop(Duration time) {
    int& left = ScenePace::of(*state_).stopTicks;
    left = std::max(left, toTicks(time));
}

void Stage::slowMotion(float speed, Duration time) {
    ScenePace& pace = ScenePace::of(*state_);
    pace.slowSpeed = detail::rateWithin(speed, 1);
    pace.slowTicks = toTicks(time);
}

void Stage::setWorldSpeed(float speed) {
    if (speed > 1)
        state_->services.warnings.add("A world's speed is at most 1; setTimeScale speeds a scene up");
    ScenePace::of(*state_).worldSpeed = detail::rateWithin(speed, 1);
}

float Stage::worldSpeed() const {
    return state_->pace ? ScenePace::of(*state_).speed() : 1;
}

void Stage::setTimeScale(float scale) {
    scale = detail::rateWithin(scale, 16);
    ScenePace::of(*state_).timeScale = scale;
    state_->animator.tasks.stopped = state_->animator.tasks.stopping = scale == 0;
}

} // namespace skiff
