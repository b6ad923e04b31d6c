#include "formats/native/tga.hpp"
#include "formats/native/font_pages.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    auto picture = skiff::detail::decodeTga({reinterpret_cast<const char*>(data), size}, 512);
    if (!picture) return 0;
    const auto [width, height] = picture->size();
    if (width < 1 || height < 1 || width > 512 || height > 512) std::abort();
    skiff::detail::prepareFontPage(*picture, {skiff::detail::PixelUse::OutlinedLetters});
    return 0;
}
