#pragma once

#include "app/game_instance.hpp"
#include "devtools/panel.hpp"

namespace skiff::detail {

/// The inspector's page on the memory that textures take.
class TextureList {
public:
    /// Call it in each frame, shown or not.
    void update(const AppContext& context);
    void draw(Panel& panel, const Rect& area, AppContext& context);

    /// In rows.
    float scroll = 0;

private:
    /// The most that were ever in use, since a page is kept for later text.
    int textPages_ = 0;
};

} // namespace skiff::detail
