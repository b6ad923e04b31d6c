#pragma once

#include <skiff/core/result.hpp>

#include <memory>

namespace skiff::platform {

/// A GL context that shows nothing. Its user must bind a framebuffer to draw into.
class OffscreenContext {
public:
    /// Also loads GL's functions.
    static Result<std::unique_ptr<OffscreenContext>> open();
    virtual ~OffscreenContext() = default;

    virtual void makeCurrent() = 0;
};

} // namespace skiff::platform
