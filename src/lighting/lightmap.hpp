#pragma once

#include "lighting/casters.hpp"
#include "lighting/relief.hpp"
#include "render/compositor.hpp"

#include <skiff/nodes/light.hpp>

namespace skiff::detail {

struct LightContent final : Content {
    void draw(const Brush& /*brush*/, const NodeRecord& /*node*/) override {}

    LightStyle style;
    std::optional<Node> carrier;
};

/// The darkness: it adds up the lights on a layer, and multiplies all that is behind it by that.
class Lightmap final : public Content {
public:
    explicit Lightmap(Gpu& gpu);

    void draw(const Brush& brush, const NodeRecord& node) override;

    Node self;
    Color ambient = rgb(0x303030);
    std::vector<Light> lights;
    Casters casters;
    /// Null until a picture has a normal map.
    std::unique_ptr<Relief> relief;

private:
    /// A light as it is drawn. Lengths are in pixels.
    struct Beam {
        Vec2 position;
        Angle heading;
        float radius;
        float softness;
        Angle cone;
        /// Premultiplied. With normal maps, its alpha is half of its height over its radius.
        Color color;
        bool shadows;
        /// Set if it has shadows, which are cut from it there.
        Layer shaded{};
    };

    void findBeams(const Brush& brush, float level, bool withHeights);
    void drawBeams(const Brush& brush, std::span<const Beam> beams, const Layer& normals) const;
    void addBeam(Batcher& batcher, const Beam& beam) const;
    void addShadow(Batcher& batcher, const Beam& beam, const ShadowEdge& edge) const;

    /// How light fades from its middle, and how a shadow does across the wedge at its side.
    OwnedTexture falloff_;
    OwnedTexture penumbra_;
    std::vector<Beam> beams_;
};

} // namespace skiff::detail
