#include "replay/state_hash.hpp"

namespace skiff::detail {

void StateHash::addTo(Hasher& hasher, unsigned parts) const {
    for (std::size_t index = 0; index < partCount; ++index) {
        if ((parts >> index & 1) != 0) hasher.add(hashers[index].value());
    }
}

std::string namesOfParts(unsigned parts) {
    constexpr std::array<const char*, StateHash::partCount> names{
        "the generator", "physics", "the scene's own state", "what a tap hit", "the nodes"};
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if ((parts >> index & 1) == 0) continue;
        if (!text.empty()) text += parts >> index == 1 ? " and " : ", ";
        text += names[index];
    }
    return text;
}

} // namespace skiff::detail
