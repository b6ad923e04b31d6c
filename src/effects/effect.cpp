// The handle to an effect, and its parameters.

#include "animation/tween_store.hpp"
#include "effects/effect_state.hpp"
#include "scene/scene_graph.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {

using detail::EffectState;
using detail::NodeStore;
using detail::ShaderUniform;

namespace {

platform::Uniform channelsOf(Color color) {
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    return {share(color.r), share(color.g), share(color.b), share(color.a)};
}

/// The parameter, if the effect has it and `fits` says that it can take `given`. Otherwise null, with a
/// warning.
template <class Fits>
const ShaderUniform* parameterFor(EffectState* state, std::string_view name, std::string_view given,
                                  Fits fits) {
    const ShaderUniform* uniform = state != nullptr ? state->parameter(name) : nullptr;
    if (uniform == nullptr) return nullptr;
    if (fits(*uniform)) {
        state->drivers[uniform->place] = std::max(state->drivers[uniform->place], 1U);
        return uniform;
    }
    detail::SceneGraph::of(NodeStore::find(state->owner))
        .warnings.add(concat("The parameter \"", name, "\" takes ",
                             uniform->width == 0 ? std::string("a frame")
                                                 : concat(uniform->width * uniform->elements, " number(s)"),
                             ", and cannot take ", given));
    return nullptr;
}

Tween tweenParameter(const Tween& tween, const Effect& effect, std::string_view name, int least, int most,
                     platform::Uniform to) {
    const ShaderUniform* uniform =
        parameterFor(effect.state(), name, "this tween's value", [=](const ShaderUniform& each) {
            return each.width >= least && each.width <= most && each.elements == 1;
        });
    if (uniform == nullptr) return tween;
    detail::TweenStore::drive(tween, [effect, place = uniform->place, to, from = platform::Uniform{},
                                      turn = 0U](float progress) mutable {
        EffectState* state = effect.state();
        if (state == nullptr) return;
        platform::Uniform& value = state->values[place];
        if (turn == 0) {
            from = value;
            turn = ++state->drivers[place];
        }
        if (turn != state->drivers[place]) return;
        for (std::size_t part = 0; part < value.size(); ++part)
            value[part] = progress == 1 ? to[part] : lerp(from[part], to[part], progress);
    });
    return tween;
}

} // namespace

Effect EffectKind::addTo(Node owner, detail::Decorators& decorators) const {
    auto& state = static_cast<EffectState&>(decorators.add(std::make_unique<EffectState>(owner)));
    Effect effect;
    effect.owner_ = owner;
    effect.decorators_ = &decorators;
    effect.serial_ = state.serial = ++detail::SceneGraph::of(NodeStore::find(owner)).lastEffect;
    setUp_(state, effect);
    return effect.setEnabled(true);
}

Effect Node::addEffect(const EffectKind& effect) const {
    const detail::NodeRef node = NodeStore::find(*this);
    return node ? effect.addTo(*this, node.decorate()) : Effect();
}

Effect Camera::addEffect(const EffectKind& effect) const {
    return alive() ? effect.addTo(state_->graph->root, state_->decorators) : Effect();
}

Effect Effect::addEffect(const EffectKind& effect) const {
    return alive() ? effect.addTo(owner_, *decorators_) : Effect();
}

EffectState* Effect::state() const {
    if (!owner_.alive()) return nullptr;
    return static_cast<EffectState*>(decorators_->find(detail::Decorator::Rank::Effect, serial_));
}

Effect Effect::setEnabled(bool enabled) const {
    if (EffectState* found = state()) {
        found->idle = !enabled;
        NodeStore::find(owner_).decorate();
    }
    return *this;
}

void Effect::remove() const {
    if (const EffectState* found = state()) decorators_->remove(found);
}

Effect Effect::set(std::string_view name, std::span<const float> numbers) const {
    EffectState* found = state();
    const ShaderUniform* uniform =
        parameterFor(found, name, "that many", [numbers](const ShaderUniform& each) {
            return each.width > 0 && std::ssize(numbers) % each.width == 0 &&
                   std::ssize(numbers) <= each.width * each.elements;
        });
    for (std::size_t index = 0; uniform != nullptr && index < numbers.size(); ++index) {
        const auto width = static_cast<std::size_t>(uniform->width);
        found->values[uniform->place + index / width][index % width] = numbers[index];
    }
    return *this;
}

Effect Effect::set(std::string_view name, std::span<const Color> colors) const {
    EffectState* found = state();
    const ShaderUniform* uniform =
        parameterFor(found, name, "these colours", [colors](const ShaderUniform& each) {
            return each.width >= 3 && std::ssize(colors) <= each.elements;
        });
    if (uniform != nullptr) std::ranges::transform(colors, &found->values[uniform->place], channelsOf);
    return *this;
}

Effect Effect::set(std::string_view name, Frame picture) const {
    EffectState* found = state();
    const auto isPicture = [](const ShaderUniform& each) { return each.width == 0; };
    if (const ShaderUniform* uniform = parameterFor(found, name, "a frame", isPicture))
        found->pictures[static_cast<std::size_t>(
            std::count_if(found->shader->uniforms.data(), uniform, isPicture))] = picture;
    return *this;
}

float Effect::get(std::string_view name) const {
    const EffectState* found = state();
    const ShaderUniform* uniform = found != nullptr ? found->parameter(name) : nullptr;
    const bool automatic =
        uniform != nullptr && (name == "time" || name == "size") && found->drivers[uniform->place] == 0;
    // What drawing fills in must not reach the game.
    return uniform == nullptr || uniform->width == 0 || automatic ? 0 : found->values[uniform->place][0];
}

Tween Tween::parameter(const Effect& effect, std::string_view name, float to) const {
    return tweenParameter(*this, effect, name, 1, 1, {to});
}

Tween Tween::parameter(const Effect& effect, std::string_view name, Vec2 to) const {
    return tweenParameter(*this, effect, name, 2, 2, {to.x, to.y});
}

Tween Tween::parameter(const Effect& effect, std::string_view name, Color to) const {
    return tweenParameter(*this, effect, name, 3, 4, channelsOf(to));
}

} // namespace skiff
