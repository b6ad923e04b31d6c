#pragma once

#include <skiff/core/function.hpp>

#include <memory>
#include <string>

namespace skiff::platform {

struct SystemFont {
    std::string path;
    /// Which face of the file, as FreeType counts them.
    int index = 0;
    bool bold = false;
};

/// The fonts that are installed, in the order that suits one family and weight.
class SystemFonts {
public:
    /// An empty or unknown family stands for the system's sans-serif.
    static std::unique_ptr<SystemFonts> rankedFor(const std::string& family, bool bold);
    virtual ~SystemFonts() = default;

    /// Offers the fonts that have `letter`, best first, until `take` returns true.
    virtual void offer(char32_t letter, const Function<bool(const SystemFont&)>& take) = 0;
};

} // namespace skiff::platform
