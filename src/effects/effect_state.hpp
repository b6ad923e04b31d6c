#pragma once

#include "formats/shader_source.hpp"
#include "render/compositor.hpp"
#include "scene/decorator.hpp"
#include "scene/node_store.hpp"

#include <skiff/nodes/effects.hpp>

namespace skiff::detail {

/// One run of a shader over a layer.
struct Shading {
    const ShaderSource& shader;
    /// As many as the shader has. Those that say where things lie are filled in here.
    std::span<platform::Uniform> values;
    Layer source;
    /// Bound to the shader's first picture, which then takes pixels in place of uv.
    Layer helper{};
    /// For each of its pictures.
    std::span<const Frame> pictures{};
    Transform uvToPixels{};
    float pixelsPerUnit = 1;
    /// How many pixels outside uv's box a game's own shader may paint.
    float padding = 0;

    /// Covers `area`, which is in pixels, with the brush's tint and blend.
    void draw(const Brush& brush, const Rect& area) const;
    /// Covers the source's area of a new layer that has `scale` texels to a pixel.
    Layer drawLayer(const Brush& brush, float scale) const;
};

/// 0, with its `failure` set, if it does not compile.
const Gpu::Shader& compiled(Gpu& gpu, const ShaderSource& shader);

/// A layer with a Gaussian blur of this standard deviation, in pixels.
Layer blurred(const Brush& brush, Layer layer, float deviation);

/// An effect on a node or view. It draws that onto a layer, and the layer through its shader.
class EffectState final : public Decorator {
public:
    explicit EffectState(Node owner) : Decorator(Rank::Effect), owner(owner) {}

    /// Takes a shader, with its defaults.
    void use(const ShaderSource& source);
    /// Null, with a warning, if it has none of this name.
    const ShaderUniform* parameter(std::string_view name) const;
    const platform::Uniform& operator[](std::string_view name) const {
        return values[shader->uniform(name)->place];
    }

    void draw(const Brush& brush, const Subject& subject) override;

    const Node owner;
    /// Null for one that was not found, which draws its node plain.
    const ShaderSource* shader = nullptr;
    /// For a game's own shader, the file that a warning names.
    std::string file;
    std::vector<platform::Uniform> values;
    std::vector<Frame> pictures;
    /// For each of `values`, counts the tweens that have begun to move it, of which only the latest may. It
    /// is 0 until the game has set it.
    std::vector<std::uint32_t> drivers;

    /// How far outside the node it draws, in units.
    Function<float(const EffectState&)> reach;
    /// Makes `Shading::helper`.
    Layer (*makeHelper)(const EffectState&, const Brush&, const Shading&) = nullptr;

private:
    bool canDraw(const Brush& brush, const Subject& subject) const;
    void setAutomatic(std::string_view name, int width, platform::Uniform value);
};

/// The brush for what goes onto a layer, whose opacity and blend are applied when that layer is drawn.
inline Brush forLayer(Brush brush) {
    brush.tint.a = 255;
    brush.blend = Blend::Normal;
    return brush;
}

/// Whether the frame has room for more layers; if not, it warns.
bool hasRoom(const Brush& brush, const Subject& subject);

} // namespace skiff::detail
