#include "kit/screen.hpp"

namespace kit {

skiff::Config config() {
    return {.id = "game", .size = {1000, 720}, .scale = skiff::Scale::Resize, .background = night};
}

} // namespace kit
