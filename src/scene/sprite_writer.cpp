#include "scene/sprite_writer.hpp"

#include <skiff/core/math.hpp>

#include <array>

namespace skiff::detail {

const float* SineTable::values() {
    static const auto table = [] {
        std::array<float, steps + steps / 4> sines{};
        for (std::size_t i = 0; i < sines.size(); ++i)
            sines[i] = direction(degrees(static_cast<float>(i) * 360 / steps)).y;
        return sines;
    }();
    return table.data();
}

} // namespace skiff::detail
