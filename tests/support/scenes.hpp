#pragma once

#include <skiff/app/test_game.hpp>
#include <skiff/skiff.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <ostream>

namespace skiff {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
    return out << '(' << v.x << ", " << v.y << ')';
}

inline std::ostream& operator<<(std::ostream& out, const Rect& box) {
    return out << box.position() << '+' << box.size();
}

inline std::ostream& operator<<(std::ostream& out, Color color) {
    return out << "rgba(" << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

/// A scene whose hooks a test fills in.
struct Hooks {
    std::function<void(Scene&)> preload;
    std::function<void(Scene&)> create;
    std::function<void(Scene&)> update;
    std::function<void(const Painter&)> draw;
    /// Gets the name of every other hook that is called.
    std::function<void(std::string)> log;
};

class HookScene : public Scene {
public:
    explicit HookScene(Hooks hooks) : hooks_(std::move(hooks)) {}

private:
    void preload(Loader& /*load*/) override { call(hooks_.preload); }
    void create() override {
        note("create");
        call(hooks_.create);
    }
    void update() override { call(hooks_.update); }
    void draw(const Painter& painter) const override {
        if (hooks_.draw) hooks_.draw(painter);
    }
    void loading(float progress) override { note(concat("loading ", progress)); }
    void resize() override { note(concat("resize ", size().x, 'x', size().y)); }
    void resume() override { note("resume"); }
    void shutdown() override { note("shutdown"); }

    void call(const std::function<void(Scene&)>& hook) {
        if (hook) hook(*this);
    }
    void note(std::string what) const {
        if (hooks_.log) hooks_.log(std::move(what));
    }

    Hooks hooks_;
};

inline Config testConfig(Vec2 size = {200, 100}) {
    return {.id = "test", .size = size};
}

/// A game of one empty scene, which the test then fills.
class SceneTest : public testing::Test {
protected:
    TestGame game{testConfig(), makeScene<HookScene>(Hooks{})};
    Scene& scene = game.scene();
};

using Nodes = SceneTest;

/// The same with a node to move, and a log of what happened.
class Time : public SceneTest {
protected:
    Shape dot = scene.add.circle({}, 1);
    std::string log;
};

} // namespace skiff
