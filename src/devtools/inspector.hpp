#pragma once

#include "devtools/frame_times.hpp"
#include "devtools/node_tree.hpp"
#include "devtools/texture_list.hpp"

namespace skiff::detail {

/// The second panel of the debug overlay, with pages on nodes, time and textures.
class Inspector final : public DevTool {
public:
    explicit Inspector(App& app);

    bool take(const Event& event) override;
    bool beginFrame() override;
    void draw(const Brush& points, Vec2 screen) override;
    void runEnded() override { tree_.runEnded(); }

    const Panel& panel() const { return panel_; }

private:
    enum class Page : std::uint8_t { None, Nodes, Time, Textures };

    /// A pointer that went down on the panel, or to pick.
    struct Press {
        int pointer = 0;
        Vec2 start;
        Vec2 last;
        bool picks = false;
        bool dragged = false;
    };

    bool showing() const { return app_.overlay().open; }
    Rect areaIn(Vec2 screen) const;
    void drawTabs(const Rect& area);
    void scrollBy(float points);
    void followPress(const Event& event, Press& press);

    App& app_;
    Panel panel_;
    NodeTree tree_;
    FrameTimes times_;
    TextureList textures_;

    /// Until the maker chooses, it depends on the room.
    std::optional<Page> chosen_;
    Page page_ = Page::None;
    bool picking_ = false;
    std::optional<Press> press_;
    std::optional<Vec2> mouse_;
    /// As they were last drawn.
    Vec2 screen_;
    Rect area_;
};

void addInspector(App& app);

} // namespace skiff::detail
