#include "app/director.hpp"

namespace skiff {

using Change = detail::Director::Change;

void SceneChange::fade(Duration time, Color color) const {
    director_->fade(toTicks(time), color);
}

Scene::Scene() : director_(detail::Director::constructing) {}

SceneChange Scene::start(SceneFactory scene) {
    director_->ask(*this, Change::Start, std::move(scene));
    return SceneChange(*director_);
}

SceneChange Scene::restart() {
    director_->ask(*this, Change::Restart);
    return SceneChange(*director_);
}

void Scene::overlay(SceneFactory scene) {
    director_->ask(*this, Change::Overlay, std::move(scene));
}

void Scene::setModal(bool modal) {
    director_->setModal(*this, modal);
}

void Scene::close() {
    director_->ask(*this, Change::Close);
}

void Scene::loadFailed(std::span<const Error> errors) {
    constexpr std::size_t mostShown = 4;
    std::string message = "Could not load:\n";
    for (const Error& error : errors.first(std::min(errors.size(), mostShown)))
        message += error.message + '\n';
    message += "\nClick, tap or press any key to try again.";

    const Node notice = add.to(hud()).drawing({}, [this, message](const Painter& painter) {
        const Rect area = safeArea();
        const float size = std::min(area.width / 22, area.height / 28);
        painter.brush().fill(painter.view(), rgb(0x12162b));
        painter.text(area.center(), message,
                     {.size = size, .align = Align::Center, .wrapWidth = area.width * 0.9F});
    });
    notice.setSize({1e6F, 1e6F});
    notice.setTag("load-failed");
    system().announce(message);

    const auto retry = [this, notice] {
        notice.destroy();
        loader().retry();
    };
    notice.onTap(retry);
    every(notice, ticks(1), [this, retry] {
        for (const Press& press : detail::StageState::of(*this).inputState.presses) {
            if (press.control.device() != Device::Mouse) return retry();
        }
    });
}

} // namespace skiff
