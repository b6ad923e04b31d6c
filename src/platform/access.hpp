#pragma once

#include <skiff/core/geometry.hpp>
#include <skiff/platform/access.hpp>

#include <string>

namespace skiff::platform {

/// One element of the mirror that assistive technology reads. A parent comes before its children.
struct AccessNode {
    /// Stays the same for as long as the thing exists; never 0.
    int id = 0;
    /// 0 at the top level.
    int parent = 0;
    AccessRole role = AccessRole::Label;
    std::string label;
    /// A text field's contents, or a slider's value in words.
    std::string text;
    /// In points, from the top-left corner of the canvas.
    Rect bounds;
    /// From 0 to 1 for a slider or progress bar; 1 for a switch or radio that is on.
    float value = 0;
    bool disabled = false;
    bool focused = false;

    friend bool operator==(const AccessNode&, const AccessNode&) = default;
};

} // namespace skiff::platform
