#pragma once

#include <skiff/nodes/node.hpp>
#include <skiff/render/painter.hpp>

namespace skiff {

/// A node that keeps what is drawn on it, as a floor keeps stains. However much that is, it costs one sprite.
/// It starts transparent. As with all drawing, the game cannot read it back.
class Canvas : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind{.origin = {0, 0}};
    /// \endcond

    /// Paints a node of the same scene, hidden or not, where it lies over the canvas now.
    void draw(Node node) const;
    /// Calls `paint` at once, with the canvas's top-left corner as zero. Where nothing is drawn, as in a
    /// headless run, it is not called.
    void draw(const Function<void(const Painter&)>& paint) const;
    /// The same, but they take away what they would cover.
    void erase(Node node) const;
    void erase(const Function<void(const Painter&)>& paint) const;
    void clear(Color color = colors::transparent) const;

    /// Its picture, for any sprite, mesh or effect. That turns magenta once the canvas is destroyed.
    Frame frame() const;

    /// A browser may take away all that is on the GPU. A canvas then paints itself again, unless since its
    /// last `clear` it has had text, effects, other canvases, pictures that have changed, or more than about
    /// 100,000 sprites. Then it is blank, and `redraw` is called between ticks. That must change nothing but
    /// canvases.
    void onLost(Function<void()> redraw) const;
};

} // namespace skiff
