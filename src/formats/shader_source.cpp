#include "formats/shader_source.hpp"

#include "formats/decimal.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

constexpr std::size_t mostShaderBytes = 256 << 10;

/// What comes before an effect's own code, after its textures and values. The defines at its end leave every
/// ordinary name to the effect, and make a `sampler2D` any frame: part of an atlas, trimmed or turned.
constexpr std::string_view shaderPrelude = R"(
in vec2 position;in vec4 tint;out vec4 skiffOutput;
vec4 skiffValue(int place){return values[place];}
float skiffScale(){return values[3].z;}
vec2 skiffUv(vec2 pixel){return mat2(values[4])*(pixel-values[3].xy);}
vec2 skiffPixel(vec2 uv){return mat2(values[2])*uv+values[3].xy;}
vec4 skiffTap(vec2 pixel){return textureLod(pages[0],clamp(pixel*values[0].xy+values[0].zw,values[1].xy,values[1].zw),0.);}
vec4 skiffPicture(ivec2 picture,vec2 place){
vec2 at=mat2(values[picture.y])*place+values[picture.y+1].xy;
vec2 kept=clamp(at,values[picture.y+2].xy,values[picture.y+2].zw);
return any(greaterThan(abs(at-kept),values[picture.y+1].zw))?vec4(0):skiffPage(picture.x,kept);}
vec4 skiffStraight(vec4 color){return vec4(color.rgb/max(color.a,1e-5),color.a);}
vec4 skiffPremultiplied(vec4 color){color=clamp(color,0.,1.);return vec4(color.rgb*color.a,color.a);}
vec4 skiffTexture(ivec2 picture,vec2 uv){return skiffStraight(skiffPicture(picture,mix(uv,fract(uv),greaterThan(abs(uv-.5),vec2(.5)))));}
vec4 pixelAt(vec2 uv){return skiffStraight(skiffTap(skiffPixel(uv)));}
float skiffAllowed(vec2 pixel){
vec2 outside=abs(pixel-skiffPixel(clamp(skiffUv(pixel),0.,1.)));
return skiffTap(pixel).a>0.?1.:clamp(2.*(values[3].w-max(outside.x,outside.y))+1.,0.,1.);}
vec4 skiffShade(vec2 pixel);
void main(){skiffOutput=skiffShade(position)*tint;}
#define sampler2D ivec2
#define texture skiffTexture
#define position skiffOwnPosition
#define tint skiffOwnTint
#define values skiffOwnValues
#define pages skiffOwnPages
#line 1
)";

bool isWordLetter(char letter) {
    const char lower = static_cast<char>(letter | 0x20);
    return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           letter == '.';
}

/// Finds the uniforms in an effect's code, and makes each a plain variable that is set before the effect
/// runs.
class ShaderReader {
public:
    ShaderReader(std::string text, std::string_view fileName) : text_(std::move(text)), fileName_(fileName) {
        source_.values.resize(ShaderSource::sourceValues);
    }

    Result<ShaderSource> read(std::string_view function, std::string_view call) {
        blankComments();
        bool hasFunction = false;
        for (std::string_view before; !next().empty() && failure_.message.empty(); before = token_) {
            if (token_ == "uniform") readDeclaration();
            if (before == "#" && token_ == "version") fail("leave out the #version line; Skiff adds its own");
            if (before == "void" && token_ == "main")
                fail("write vec4 effect(vec2 uv, vec4 color) in place of main");
            hasFunction = hasFunction || (before == "vec4" && token_ == function);
        }
        if (!failure_.message.empty()) return failure_;
        if (!hasFunction)
            return Error{concat(fileName_, ": it has no function vec4 effect(vec2 uv, vec4 color)")};

        std::string pages;
        for (int slot = source_.pictures; slot > 0; --slot)
            pages += concat("if(slot==", slot, ")return textureLod(pages[", slot, "],at,0.);");
        source_.fragment =
            concat("precision highp float;precision highp int;uniform sampler2D pages[", source_.pictures + 1,
                   "];uniform vec4 values[", source_.values.size(), "];vec4 skiffPage(int slot,vec2 at){",
                   pages, "return vec4(0);}", shaderPrelude, text_, "\nvec4 skiffShade(vec2 skiffAt){",
                   assignments_, "return ", call, ";}\n");
        source_.hash = Hasher().add(std::string_view(source_.fragment)).value();
        return std::move(source_);
    }

private:
    void fail(std::string_view cause) {
        if (failure_.message.empty()) failure_ = errorAt(fileName_, text_, at_ - token_.size(), cause);
    }

    /// Some drivers refuse what is not ASCII even in a comment. Lines keep their numbers.
    void blankComments() {
        for (std::size_t at = 0; (at = text_.find('/', at)) != std::string::npos; ++at) {
            const bool block = text_[at + 1] == '*';
            if (!block && text_[at + 1] != '/') continue;
            const std::size_t close = text_.find(block ? "*/" : "\n", at + 2);
            if (block && close == std::string::npos)
                failure_ = errorAt(fileName_, text_, at, "this comment never ends");
            const std::size_t end = close == std::string::npos ? text_.size() : close + (block ? 2 : 0);
            for (; at < end; ++at) text_[at] = text_[at] == '\n' ? '\n' : ' ';
            --at;
        }
    }

    /// A word, a number or one other character; empty at the end.
    std::string_view next() {
        const std::size_t start = at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        while (at_ < text_.size() && isWordLetter(text_[at_])) ++at_;
        if (at_ == start && at_ < text_.size()) ++at_;
        return token_ = std::string_view(text_).substr(start, at_ - start);
    }

    void readDeclaration() {
        std::fill_n(&text_[at_ - token_.size()], token_.size(), ' ');
        if (next().ends_with('p')) next();
        const std::string_view type = token_;
        static constexpr std::array<std::string_view, 7> types{"sampler2D", "float", "vec2", "vec3",
                                                               "vec4",      "int",   "bool"};
        const auto kind = static_cast<int>(std::ranges::find(types, type) - types.begin());
        if (kind == std::ssize(types))
            return fail("a uniform must be a float, vec2, vec3, vec4, int, bool or sampler2D");
        do {
            readUniform(type, kind > 4 ? 1 : kind);
        } while (token_ == "," && failure_.message.empty());
        if (token_ != ";") fail("a \";\" should end this uniform");
    }

    void readUniform(std::string_view type, int width) {
        ShaderUniform uniform{std::string(next()), width, 1, source_.values.size()};
        const bool isArray = next() == "[";
        if (isArray) {
            const std::int64_t count = parseInteger(next()).value_or(0);
            if (count < 1 || width == 0)
                return fail("an array of uniforms must hold numbers, and say how many in digits");
            uniform.elements = static_cast<int>(std::min<std::int64_t>(count, ShaderSource::mostValues));
            next();
            next();
        }
        const auto elements = static_cast<std::size_t>(uniform.elements);
        source_.values.resize(uniform.place + (width == 0 ? ShaderSource::pictureValues : elements));
        if (source_.values.size() > ShaderSource::mostValues)
            return fail("a shader may have at most 195 uniform values");
        if (width == 0) {
            if (++source_.pictures > ShaderSource::mostPictures)
                return fail("a shader may have at most 7 textures");
            assignments_ += concat(uniform.name, "=ivec2(", source_.pictures, ',', uniform.place, ");");
        }
        for (std::size_t index = 0; index < elements && width > 0; ++index) {
            assignments_ += concat(uniform.name, isArray ? concat('[', index, ']') : std::string(), '=', type,
                                   "(skiffValue(", uniform.place + index, "));");
        }
        if (token_ == "=") readDefault(type, uniform);
        source_.uniforms.push_back(std::move(uniform));
    }

    void readDefault(std::string_view type, const ShaderUniform& uniform) {
        const bool wrapped = next() == type && next() == "(";
        std::array<float, 4>& value = source_.values[uniform.place];
        int count = 0;
        do {
            if (wrapped) next();
            const std::optional<float> number = readNumber();
            if (!number || count == uniform.width || uniform.elements > 1)
                return fail("a uniform's default must be plain numbers, as in 0.5 or vec2(1.0, -2.0)");
            // One number fills a whole vector.
            std::fill(value.begin() + count++, value.begin() + uniform.width, *number);
        } while (next() == "," && wrapped);
        if (wrapped && token_ == ")") next();
        if (token_ != ";" && token_ != ",")
            fail("a uniform's default must be plain numbers, as in 0.5 or vec2(1.0, -2.0)");
    }

    std::optional<float> readNumber() {
        if (token_ == "true" || token_ == "false") return token_ == "true" ? 1.0F : 0.0F;
        const bool negative = token_ == "-";
        std::string digits(negative ? next() : token_);
        if (digits.ends_with('f')) digits.pop_back();
        if (digits.ends_with('e')) {
            digits += next();
            digits += next();
        }
        const std::optional<double> number = parseDecimal(digits);
        if (!number || std::abs(*number) > 1e38) return std::nullopt;
        return static_cast<float>(negative ? -*number : *number);
    }

    std::string text_;
    std::string_view fileName_;
    std::size_t at_ = 0;
    std::string_view token_;
    ShaderSource source_;
    std::string assignments_;
    Error failure_;
};

} // namespace

const ShaderUniform* ShaderSource::uniform(std::string_view name) const {
    const auto found = std::ranges::find(uniforms, name, &ShaderUniform::name);
    return found != uniforms.end() ? &*found : nullptr;
}

Result<ShaderSource> readShader(std::string_view bytes, std::string_view fileName) {
    if (bytes.size() > mostShaderBytes) return Error{concat(fileName, ": a shader may be at most 256 KB")};
    return ShaderReader(decodeTextFile(bytes, fileName).text, fileName)
        .read("effect", "skiffPremultiplied(effect(skiffUv(skiffAt),skiffStraight(skiffTap(skiffAt))))"
                        "*skiffAllowed(skiffAt)");
}

ShaderSource builtInShader(std::string_view text) {
    ShaderSource source = *ShaderReader(std::string(text), {}).read("shade", "shade(skiffAt)");
    source.readsUv = text.find("skiffUv") != std::string_view::npos;
    return source;
}

} // namespace skiff::detail
