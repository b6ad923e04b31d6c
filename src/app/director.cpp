#include "app/director.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Scenes that start each other without end go on doing so in the next tick, instead of hanging this one.
constexpr int mostChangesInATick = 16;

void dropInput(StageState& stage) {
    stage.graph.router.cancelAll();
    stage.inputState.apply({.type = Event::Focus}, {});
    if (stage.pace) stage.pace->dropInput();
}

bool listensToPointers(Node node) {
    return (NodeStore::find(node).picture().flags & Picture::Listens) != 0;
}

/// How many members of a node's group lie behind it and listen to pointers.
int listenersBehind(Node node) {
    int count = 0;
    bool passed = false;
    node.parent().forEach([&](Node member) {
        passed = passed || member == node;
        if (!passed && listensToPointers(member)) ++count;
    });
    return count;
}

} // namespace

Director::Director(Services& services, Scaling scaling, SceneFactory firstScene)
    : services_(services), scaling_(std::move(scaling)) {
    changes_.push_back({Change::Start, {}, std::move(firstScene)});
}

Director::~Director() {
    popTo(0);
    // Shared objects may hold handles, so they go before the stores that those point into.
    while (!services_.shared.empty()) services_.shared.pop_back();
}

void Director::tick(std::vector<Event>& events) {
    services_.warnings.activate();
    services_.promptKeys = false;
    for (const auto& entry : stack_) entry->steps = entry->awake ? entry->stage->beginTick() : 0;
    for (Event& event : events) {
        services_.apply(event);
        followMouse(event);
        for (const auto& entry : stack_) {
            StageState& stage = *entry->stage;
            if (event.type == Event::Resize || event.type == Event::SafeArea) stage.refreshViewport();
            if (entry->awake && !faded_) stage.inputState.apply(event, stage.graph.viewport.toScreen);
        }
    }
    services_.controls.endTick();
    services_.enter(FramePhase::Scenes);
    services_.assetStore.update();

    services_.enter(FramePhase::Extensions);
    for (const auto& entry : stack_) {
        layOutIfResized(*entry);
        StageState& stage = *entry->stage;
        if (entry->steps == 0 || (stage.clocks & Pace::Hud) == 0) continue;
        if (stage.pace) stage.pace->catchUp(Pace::Hud);
        stage.inputState.beginTick();
        stage.callExtensions(&Extension::beforeUpdate, stage.clocks);
    }
    services_.enter(FramePhase::Input);
    if (!faded_) deliverPointers(events);
    for (const auto& entry : stack_) {
        for (int done = 0; done < entry->steps; ++done) step(*entry, done == 0);
        services_.enter(FramePhase::Scenes);
        if (entry->phase != Phase::Running) watchLoading(*entry);
    }

    services_.afterScenes.emit();
    advanceFade();
    if (transition_ && !transition_->tick(settled())) transition_.reset();
    for (int done = 0; done < mostChangesInATick && !changes_.empty(); ++done) {
        Change change = std::move(changes_.front());
        changes_.erase(changes_.begin());
        carryOut(std::move(change));
    }
    for (const auto& entry : stack_) {
        layOutIfResized(*entry);
        entry->stage->changing = false;
        entry->stage->graph.nodes.endTick();
        for (CameraState* view : entry->stage->graph.views) view->endTick();
    }
    services_.sounds.tick();
    updateCursor();
}

void Director::followMouse(const Event& event) {
    const bool ofMouse = event.type >= Event::PointerDown && event.type <= Event::Wheel && event.id == 0;
    if (ofMouse) mouse_ = event.a;
    if ((ofMouse && event.type == Event::PointerCancel) || (event.type == Event::Focus && event.code == 0))
        mouse_.reset();
}

void Director::deliverPointers(const std::vector<Event>& events) {
    for (const auto& entry : stack_) entry->stage->graph.router.update();
    for (const Event& event : events) {
        for (std::size_t level = stack_.size(); level-- > 0 && stack_[level]->awake;) {
            StageState& stage = *stack_[level]->stage;
            if (event.type == Event::PointerDown) noteTap(stage, event.a);
            if (stage.graph.router.route(event)) break;
        }
    }
    // Nodes and cameras move under a mouse that stays still.
    std::optional<Vec2> mouse = mouse_;
    for (std::size_t level = stack_.size(); mouse_ && level-- > 0 && stack_[level]->awake;) {
        if (stack_[level]->stage->graph.router.hoverAt(mouse)) mouse.reset();
    }
}

void Director::noteTap(const StageState& stage, Vec2 point) {
    const Node hit = stage.graph.router.nodeAt(stage.graph.viewport.toScreen(point));
    if (hit == stage.graph.root) return;
    // A tag names a thing through any change of layout. Below the nearest one, places must do.
    Node node = hit;
    for (; node.alive() && node.tag().empty(); node = node.parent()) {
        if (listensToPointers(node)) taps_.add(listenersBehind(node));
    }
    taps_.add(services_.journal.tick(), node.tag(), hit.value());
}

void Director::step(Entry& entry, bool first) {
    StageState& stage = *entry.stage;
    stage.services.enter(FramePhase::Extensions);
    if (!first) {
        stage.beginStep();
        stage.callExtensions(&Extension::beforeUpdate, stage.clocks);
    }
    if ((stage.clocks & Pace::World) != 0) {
        if (stage.pace) stage.pace->catchUp(Pace::World);
        stage.animator.tasks.stopping = false;
        stage.services.enter(FramePhase::Update);
        if (entry.phase == Phase::Running) entry.scene->update();
    }
    stage.finishStep();
}

void Director::watchLoading(Entry& entry) {
    const auto inState = [&entry](Load::State state) {
        return std::ranges::count(entry.needs, state, &Load::state);
    };
    const bool loaded = inState(Load::State::Done) == std::ssize(entry.needs);
    // A replay that now has less to load must still wait as long as the recorded run did.
    const bool held = services_.journal.poll(Hasher().add("scene is loading", entry.level), !loaded);
    if (loaded && !held) {
        if (!entry.needs.empty()) entry.scene->loading(1);
        entry.phase = Phase::Running;
        // However long the loading took, this is the first view of the level.
        entry.stage->graph.camera.jumped = true;
        entry.scene->create();
        entry.stage->resized = true;
        layOutIfResized(entry);
    } else if (loaded || inState(Load::State::Busy) > 0) {
        entry.phase = Phase::Loading;
        entry.scene->loading(shareDone(entry.needs));
    } else if (std::exchange(entry.phase, Phase::Failed) != Phase::Failed) {
        const std::vector<Error> errors(services_.loader.errors().begin(), services_.loader.errors().end());
        for (const Error& error : errors) services_.warnings.add(error.message);
        entry.scene->loadFailed(errors);
    }
}

void Director::layOutIfResized(Entry& entry) {
    if (!std::exchange(entry.stage->resized, false)) return;
    if (entry.phase == Phase::Running) entry.scene->resize();
    entry.stage->callExtensions(&Extension::afterResize);
}

void Director::ask(const Scene& scene, Change::Kind kind, SceneFactory next) {
    StageState::of(scene).changing = true;
    changes_.push_back({kind, scene, std::move(next)});
}

void Director::carryOut(Change change) {
    const auto source = std::ranges::find_if(
        stack_, [&](const auto& entry) { return change.source == Owner(entry->stage->graph.root); });
    if (source == stack_.end() && !stack_.empty()) return;
    const auto level = static_cast<std::size_t>(source - stack_.begin());
    if (change.kind == Change::Overlay || change.kind == Change::Close) services_.tapGuard.arm();
    if (change.transition) {
        for (const auto& entry : stack_) entry->stage->graph.nodes.endTick();
        change.transition->capture([this](const Brush& brush) { draw(brush); });
        transition_ = std::move(change.transition);
    }
    switch (change.kind) {
    case Change::Start:
        popTo(0);
        services_.assetStore.forgetFailures();
        services_.assetStore.zoom = 1;
        break;
    case Change::Restart:
        change.scene = (*source)->factory;
        popTo(level);
        break;
    case Change::Overlay: break;
    case Change::Close:
        if (level == 0)
            return services_.warnings.add("Only an overlay can close; use start to leave a scene");
        popTo(level);
        refreshStack();
        if (stack_.back()->phase == Phase::Running) stack_.back()->scene->resume();
        return;
    }
    push(std::move(change.scene));
}

void Director::push(SceneFactory factory) {
    const auto spare =
        std::ranges::find_if(stages_, [](const auto& stage) { return !stage->graph.root.alive(); });
    Entry& entry = *stack_.emplace_back(std::make_unique<Entry>());
    entry.stage =
        (spare != stages_.end() ? *spare : stages_.emplace_back(std::make_unique<StageState>(services_)))
            .get();
    entry.level = stack_.size() - 1;
    entry.stage->open(scaling_);
    constructing = this;
    entry.scene = factory();
    constructing = nullptr;
    entry.factory = std::move(factory);
    entry.scene->director_ = this;
    entry.stage->attach(*entry.scene);
    const Color behind = services_.device.background;
    entry.stage->graph.background = entry.level == 0 && behind.a == 255 ? behind : colors::transparent;

    services_.assetStore.needs = &entry.needs;
    entry.scene->preload(services_.loader);
    services_.assetStore.needs = nullptr;
    refreshStack();
    watchLoading(entry);
}

void Director::popTo(std::size_t count) {
    while (stack_.size() > count) {
        Entry& entry = *stack_.back();
        if (entry.phase == Phase::Running) entry.scene->shutdown();
        entry.stage->close();
        stack_.pop_back();
    }
}

void Director::refreshStack() {
    bool awake = true;
    for (std::size_t level = stack_.size(); level-- > 0;) {
        Entry& entry = *stack_[level];
        StageState& stage = *entry.stage;
        stage.inFront = level + 1 == stack_.size();
        if (stage.inFront) services_.assetStore.density = stage.graph.viewport.pixelsPerUnit();
        if (std::exchange(entry.awake, awake) != awake) {
            dropInput(stage);
            if (awake) stage.inputState.inherit(services_.controls, stage.graph.viewport.toScreen);
        }
        awake = awake && !entry.modal;
    }
}

void Director::setModal(const Scene& scene, bool modal) {
    for (const auto& entry : stack_) {
        if (entry->stage == &StageState::of(scene)) entry->modal = modal;
    }
    refreshStack();
}

void Director::fade(int ticks, Color color) {
    if (changes_.empty() || ticks < 2) return;
    faded_ = std::move(changes_.back());
    changes_.pop_back();
    fadeColor_ = color;
    fadeStep_ = 2 / static_cast<float>(ticks);
}

void Director::advanceFade() {
    previousCover_ = cover_;
    if (faded_) {
        for (const auto& entry : stack_) dropInput(*entry->stage);
        // An overlay that has closed itself meanwhile can still start a scene.
        if (faded_->kind == Change::Start) faded_->source = stack_.front()->stage->graph.root;
        const auto starts = [](const Change& change) { return change.kind == Change::Start; };
        if (std::ranges::any_of(changes_, starts)) faded_.reset();
    }
    cover_ = approach(cover_, faded_ ? 1 : 0, fadeStep_ * 1.001F);
    if (!faded_ || cover_ < 1) return;
    previousCover_ = 1;
    changes_.push_back(std::move(*faded_));
    faded_.reset();
}

void Director::updateCursor() {
    const bool hand = std::ranges::any_of(
        stack_, [](const auto& entry) { return entry->stage->graph.router.overTappable(); });
    if (std::exchange(handCursor_, hand) != hand)
        services_.request(platform::Request::Cursor, hand ? "pointer" : "default");
}

void Director::drawScenes(const Brush& canvas) const {
    for (const auto& entry : stack_) {
        const auto overWorld = [&entry](const Painter& painter) {
            if (entry->phase == Phase::Running) entry->scene->draw(painter);
        };
        entry->stage->draw(canvas, overWorld, entry->awake);
    }
}

void Director::draw(const Brush& canvas) const {
    if (transition_) {
        transition_->draw(canvas, [this](const Brush& brush) { drawScenes(brush); });
    } else {
        drawScenes(canvas);
    }
    const float cover =
        lerp(previousCover_, cover_, canvas.progress) * static_cast<float>(fadeColor_.a) / 255;
    canvas.addImage(platform::whiteTexture, cornersOf(canvas.context->batcher.clip()), {},
                    fadeColor_.withAlpha(cover));
}

StateHash Director::hash(unsigned parts) const {
    StateHash state;
    state[StateHash::Generator].add(services_.random);
    state[StateHash::Taps] = taps_;
    for (const auto& entry : stack_) {
        entry->stage->hash(state, parts);
        if (entry->phase == Phase::Running) entry->scene->hash(state[StateHash::SceneState]);
    }
    return state;
}

bool Director::readsText() const {
    return std::ranges::any_of(
        stack_, [](const auto& entry) { return entry->awake && entry->stage->inputState.typedAsked; });
}

int Director::nodeCount() const {
    constexpr int layersAndRoot = 4;
    int count = 0;
    for (const auto& entry : stack_) count += entry->stage->graph.nodes.count() - layersAndRoot;
    return count;
}

} // namespace skiff::detail
