#include "pack/atlas_files/readers.hpp"
#include "pack/atlas_json.hpp"

#include <cstdlib>
#include <stdexcept>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    using namespace skiff::tools;
    for (const auto read : {readStarlingAtlas, readLibgdxAtlas}) {
        try {
            // What is read here must load in a game.
            const skiff::detail::Atlas atlas = read(bytes, "fuzz").atlas;
            const auto loaded = skiff::detail::parseAtlas(atlasJson(atlas).toText(), "fuzz.json");
            if (!loaded || loaded->frames.size() != atlas.frames.size()) std::abort();
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return 0;
}
