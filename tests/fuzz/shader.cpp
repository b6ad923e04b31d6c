#include "formats/shader_source.hpp"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto source = skiff::detail::readShader({reinterpret_cast<const char*>(data), size}, "fuzz.glsl");
    if (!source) return 0;
    for (const skiff::detail::ShaderUniform& uniform : source->uniforms) {
        if (uniform.place + static_cast<std::size_t>(uniform.elements) > source->values.size()) std::abort();
    }
    return 0;
}
