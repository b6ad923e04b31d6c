#pragma once

#include <skiff/core/result.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// A uniform that an effect declares. All of them travel in one array of vec4, so that a draw sets them in
/// one call and a frame stays plain data.
struct ShaderUniform {
    std::string name;
    /// How many numbers each element has; 0 for a picture.
    int width = 1;
    int elements = 1;
    /// Its first place in the array. An element takes one, and a picture `pictureValues`.
    std::size_t place = 0;
};

/// An effect's GLSL, wrapped as a whole fragment shader.
struct ShaderSource {
    /// The first places of the array: from pixels to the source's texture (scale and offset); the box there
    /// to stay in; from uv to pixels (axes; offset, pixels to a unit and padding); and the axes of the way
    /// back.
    static constexpr std::size_t sourceValues = 5;
    /// To its texture (axes; offset and how far outside it turns transparent), and the box to stay in.
    static constexpr std::size_t pictureValues = 3;
    static constexpr int mostPictures = 7;
    static constexpr std::size_t mostValues = 200;

    /// GLSL ES 3.00 without the version line. Its lines are numbered as the file's are.
    std::string fragment;
    /// Of `fragment`.
    std::uint64_t hash = 0;
    std::vector<ShaderUniform> uniforms;
    /// The array, with the defaults that the file gives.
    std::vector<std::array<float, 4>> values;
    int pictures = 0;
    /// Whether it needs to know the node's box.
    bool readsUv = true;

    /// Null if there is none.
    const ShaderUniform* uniform(std::string_view name) const;
};

/// Reads a game's shader file, of at most 256 KB, which has `vec4 effect(vec2 uv, vec4 color)`.
Result<ShaderSource> readShader(std::string_view bytes, std::string_view fileName);

/// Reads one of the engine's, which has `vec4 shade(vec2 pixel)` and works in premultiplied alpha.
ShaderSource builtInShader(std::string_view text);

} // namespace skiff::detail
