#include "formats/shader_source.hpp"

#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

namespace skiff::detail {
namespace {

constexpr std::string_view plainEffect = "vec4 effect(vec2 uv, vec4 color) { return color; }\n";

TEST(ShaderFiles, UniformsAreFoundWithTheirDefaultsAndNotInComments) {
    const Result<ShaderSource> source =
        readShader(concat("// uniform float no;\n/* uniform\nfloat nor; é */\n"
                          "uniform highp vec3 a = vec3(.5), b = vec3(1., -2e-1, 3);\n"
                          "uniform vec2 list[3]; uniform bool on=true;uniform sampler2D map;\n",
                          plainEffect),
                   "a.glsl");
    ASSERT_TRUE(source) << source.error().message;
    ASSERT_EQ(source->uniforms.size(), 5U);
    EXPECT_EQ(source->values[source->uniform("a")->place], (std::array{0.5F, 0.5F, 0.5F, 0.0F}));
    EXPECT_EQ(source->values[source->uniform("b")->place], (std::array{1.0F, -0.2F, 3.0F, 0.0F}));
    EXPECT_EQ(source->values[source->uniform("on")->place][0], 1);
    EXPECT_EQ(source->uniform("list")->elements, 3);
    EXPECT_EQ(source->pictures, 1);
}

TEST(ShaderFiles, WindowsLineEndsAndAByteOrderMarkChangeNothing) {
    EXPECT_EQ(readShader(concat("\xef\xbb\xbfuniform float a;\r\n", plainEffect), "")->fragment,
              readShader(concat("uniform float a;\n", plainEffect), "")->fragment);
}

TEST(ShaderFiles, WhatCannotWorkIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"#version 300 es\n", "a.glsl:1:2: leave out the #version"},
        {"\nuniform mat4 m;", "a.glsl:2:9: a uniform must be"},
        {"uniform float a = 1.0 / 3.0;", "a.glsl:1:23: a uniform's default"},
        {"uniform float a[N];", "a.glsl:1:17: an array"},
        {"uniform float a[9999999999];", "a.glsl:1:28: a shader may have at most 195"},
        {"uniform sampler2D a,b,c,d,e,f,g,h;", "a.glsl:1:34: a shader may have at most 7"},
        {"uniform float a\n", "a.glsl:2:1: a \";\""},
        {"void main() {}", "a.glsl:1:6: write vec4 effect"},
        {"/* ", "a.glsl:1:1: this comment never ends"},
        {std::string(300000, ' '), "a.glsl: a shader may be at most 256 KB"}};
    for (const auto& [text, start] : cases) {
        const std::string message = readShader(concat(text, plainEffect), "a.glsl").error().message;
        EXPECT_TRUE(message.starts_with(start)) << message;
    }
    EXPECT_TRUE(readShader("", "a.glsl").error().message.starts_with("a.glsl: it has no function"));
}

} // namespace
} // namespace skiff::detail
