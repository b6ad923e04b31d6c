#include "kit/session.hpp"

#include <array>

namespace kit {
namespace {

constexpr auto kitSounds = std::to_array<std::string_view>({SOUND_PATHS});

std::span<const std::string_view> soundsOf(const GameInfo* game) {
    if (game == nullptr) return kitSounds;
    return game->sounds;
}

} // namespace

void loadSounds(skiff::Loader& load, const GameInfo* game) {
    // No screen waits for them.
    for (const std::string_view path : soundsOf(game)) load.music(path, path);
}

std::string_view soundKey(const GameInfo* game, std::string_view name) {
    for (const std::string_view path : soundsOf(game)) {
        const std::string_view file = path.substr(path.rfind('/') + 1);
        if (file.substr(0, file.rfind('.')) == name) return path;
    }
    return {};
}

} // namespace kit
