#pragma once

/// \file
/// Effects for `Node::addEffect`, `Camera::addEffect` and `Stage::addEffect`. Lengths are in the node's own
/// units, or for a view in screen units. Each field is also a parameter of the same name, for `Effect::set`
/// and `Tween::parameter`. With no WebGL, the node is drawn plain.

#include <skiff/nodes/node.hpp>
#include <skiff/render/frame.hpp>

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace skiff {

namespace detail {
class Decorators;
class EffectState;
} // namespace detail

/// A line around what is drawn, of up to 64 device pixels.
struct Outline {
    float width = 2;
    Color color = colors::black;
};

/// A soft halo behind what is drawn.
struct Glow {
    float radius = 12;
    Color color = colors::white;
    /// Above 1, it is solid further out.
    float strength = 2;
};

struct DropShadow {
    /// Along the screen's axes, however the node is turned.
    Vec2 offset{4, 4};
    /// How far its edge is blurred.
    float radius = 4;
    Color color = colors::black.withAlpha(0.5F);
};

/// A Gaussian blur, whose radius is two standard deviations. A wide one costs little more than a narrow one.
struct Blur {
    float radius = 8;
};

/// Makes bright parts shine.
struct Bloom {
    /// The brightness, from 0 to 1, above which a pixel shines.
    float threshold = 0.6F;
    float strength = 1;
    float radius = 24;
};

/// Mixes the channels of each pixel.
struct ColorMatrix {
    /// The new red, green, blue and alpha, each as the shares of the old four that it takes.
    std::array<float, 16> rows{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    /// Added to them, where 1 is full.
    std::array<float, 4> offset{};
    /// From the old colours (0) to the new (1).
    float amount = 1;

    /// 0 is grey, and 1 changes nothing.
    static ColorMatrix saturation(float level);
    static ColorMatrix brightness(float factor);
    static ColorMatrix contrast(float factor);
    static ColorMatrix hue(Angle turn);
    static ColorMatrix sepia();
    static ColorMatrix negative();
    /// This one first, and then `next`, as one effect.
    ColorMatrix then(const ColorMatrix& next) const;
};

/// Replaces each colour of `from` with the one in the same place of `to`, for up to 32 colours.
struct PaletteSwap {
    std::vector<Color> from;
    std::vector<Color> to;
    /// How far each channel may be off, from 0 to 1. A pixel keeps its difference.
    float tolerance = 0.02F;
};

struct Pixelate {
    /// The side of a block.
    float block = 8;
};

/// Shifts each pixel by a picture that is stretched over the node: red across and green down, with half for
/// none.
struct Displacement {
    Frame map;
    /// The shift at full red and green.
    Vec2 strength{8, 8};
    /// How many times the map repeats over the node, and how far it has slid, in maps.
    Vec2 repeats{1, 1};
    Vec2 scroll;
};

/// Eats the picture away in patches.
struct Dissolve {
    /// From whole (0) to gone (1).
    float amount = 0;
    /// The size of a patch.
    float grain = 8;
    /// The colour of the rim that is about to go; transparent for none.
    Color rim = colors::transparent;
};

/// Shades the corners.
struct Vignette {
    float strength = 0.6F;
    /// Where it begins, from the middle (0) to the corners (1).
    float start = 0.4F;
    Color color = colors::black;
};

/// An old picture tube.
struct Crt {
    float curvature = 0.1F;
    /// How dark the gaps between lines are, from 0 to 1.
    float scanlines = 0.35F;
    float lineHeight = 3;
    /// How far red and blue stray from green.
    float fringe = 0.7F;
};

/// A shader of your own, from `Loader::shader`. Its uniforms are its parameters.
struct Shader {
    std::string key;
    /// How far outside the node it may draw.
    float padding = 0;
};

/// A handle to an effect on a node or view, which it ends with. Naming a parameter that it lacks reports
/// that, with the nearest match.
class Effect {
public:
    /// A handle to no effect.
    Effect() = default;

    /// \name Parameters
    /// A colour is a `vec4` or `vec3` of straight alpha, and a frame is a `sampler2D`. Numbers fill a vector
    /// or an array in order. Each returns this effect.
    /// @{
    Effect set(std::string_view name, float value) const { return set(name, {value}); }
    Effect set(std::string_view name, Vec2 value) const { return set(name, {value.x, value.y}); }
    Effect set(std::string_view name, Color value) const {
        return set(name, std::span<const Color>(&value, 1));
    }
    Effect set(std::string_view name, Frame picture) const;
    Effect set(std::string_view name, std::initializer_list<float> numbers) const {
        return set(name, std::span<const float>(numbers.begin(), numbers.size()));
    }
    Effect set(std::string_view name, std::span<const float> numbers) const;
    Effect set(std::string_view name, std::span<const Color> colors) const;
    /// A parameter's first number.
    float get(std::string_view name) const;
    /// @}

    bool alive() const { return state() != nullptr; }
    /// An effect that is off costs nothing.
    Effect setEnabled(bool enabled) const;
    void remove() const;
    /// Adds another effect to the same node or view, on top of those that it has.
    Effect addEffect(const EffectKind& effect) const;

    /// \cond
    detail::EffectState* state() const;
    /// \endcond

private:
    friend class EffectKind;

    /// The node, or for a view its scene's root.
    Node owner_;
    detail::Decorators* decorators_ = nullptr;
    std::uint32_t serial_ = 0;
};

/// Any one of the effects, as `addEffect` takes it. Only those that a game names are linked.
class EffectKind {
public:
    EffectKind(const Outline& outline);
    EffectKind(const Glow& glow);
    EffectKind(const DropShadow& shadow);
    EffectKind(const Blur& blur);
    EffectKind(const Bloom& bloom);
    EffectKind(const ColorMatrix& matrix);
    EffectKind(const PaletteSwap& swap);
    EffectKind(const Pixelate& pixelate);
    EffectKind(const Displacement& displacement);
    EffectKind(const Dissolve& dissolve);
    EffectKind(const Vignette& vignette);
    EffectKind(const Crt& crt);
    EffectKind(const Shader& shader);

    /// \cond
    Effect addTo(Node owner, detail::Decorators& decorators) const;
    /// \endcond

private:
    Function<void(detail::EffectState&, Effect)> setUp_;
};

} // namespace skiff
