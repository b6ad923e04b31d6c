#pragma once

#include "render/gpu.hpp"

#include <optional>

namespace skiff::detail {

/// A texture that keeps what is drawn onto it.
///
/// Drawing is carried out by the end of the tick, so a seek or a run of ticks with no frame loses none of it.
/// Its commands are kept too, up to a limit, and are run again after a lost context.
class Surface {
public:
    Surface(Gpu& gpu, Vec2i size, bool smooth);
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    ~Surface();

    const OwnedTexture& texture() const { return texture_; }

    void clear(Color color);
    /// `draw` gets a brush in the texture's pixels. Returns false, having done nothing, inside another
    /// `paint`.
    bool paint(const Function<void(const Brush&)>& draw, bool erases = false);

    /// Called after a lost context, on a blank surface, if the kept commands cannot bring its picture back.
    Function<void()> onLost;

private:
    /// What one flush drew: its pass, and how many of each kind of thing it added to the history.
    struct Flush {
        platform::Pass pass;
        std::size_t corners;
        std::size_t paths;
        std::size_t points;
    };

    /// All that was drawn since the last clearing. It is emptied, not freed, so that a canvas that is painted
    /// anew in each tick allocates nothing.
    struct History {
        std::vector<Flush> flushes;
        std::vector<platform::Batch> batches;
        std::vector<Vec2> corners;
        std::vector<platform::VertexAttributes> attributes;
        std::vector<platform::Path> paths;
        std::vector<Vec2> points;
        std::size_t bytes = 0;

        void clear();
        void add(const platform::DrawList& frame);
        void replay(platform::Graphics& graphics) const;
    };

    struct Source {
        platform::TextureId texture;
        std::uint32_t version;
    };

    /// Starts gathering drawing for this surface, on top of what it has unless a colour is given.
    void start(std::optional<Color> background);
    void carryOut(bool clears);
    void keep(const platform::DrawList& frame);
    bool canKeep(platform::TextureId texture);
    void restore();

    Gpu& gpu_;
    OwnedTexture texture_;
    /// Stands in for the surface where it is drawn onto itself.
    std::unique_ptr<OwnedTexture> blank_;
    std::vector<platform::Pass> passes_;

    History history_;
    std::vector<Source> sources_;
    bool restorable_ = true;
};

} // namespace skiff::detail
