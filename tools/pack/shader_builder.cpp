#include "common/process.hpp"
#include "formats/shader_source.hpp"
#include "pack/asset.hpp"

#include <algorithm>

namespace skiff::tools {
namespace {

/// The first of the compiler's lines, "ERROR: 0:LINE: cause", as "LINE: cause".
std::string firstShaderError(std::string_view log, std::int64_t lineCount) {
    constexpr std::string_view start = "ERROR: 0:";
    for (std::string_view line : split(log, '\n')) {
        if (!line.starts_with(start)) continue;
        line.remove_prefix(start.size());
        const std::size_t colon = std::min(line.find(':'), line.size());
        // A missing brace shows only in the engine's code, which follows the file's last line.
        return concat(std::min(parseInteger(line.substr(0, colon)).value_or(1), lineCount),
                      trimmed(line.substr(colon)));
    }
    return concat(' ', trimmed(log));
}

} // namespace

BuiltFiles buildShader(const Asset& asset) {
    const std::string bytes = must(readFile(asset.source));
    const detail::ShaderSource source = must(detail::readShader(bytes, asset.source.string()));
    const ScratchFolder scratch;
    writeFile(scratch / "effect.frag", "#version 300 es\n" + source.fragment);
    if (!runProgram({"glslangValidator", "-l", (scratch / "effect.frag").string()}, "glslang-tools",
                    (scratch / "log").string())) {
        const std::string text = decodeTextFile(bytes, {}).text;
        const std::int64_t lineCount = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
        fail(asset.source.string(), ':', firstShaderError(must(readFile(scratch / "log")), lineCount));
    }
    return {{asset.name.generic_string(), bytes}};
}

} // namespace skiff::tools
