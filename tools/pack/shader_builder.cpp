#include "common/process.hpp"
#include "formats/shader_source.hpp"
#include "pack/asset.hpp"

#include <algorithm>

namespace skiff::tools {
namespace {

/// The first of the compiler's lines, "ERROR: SOURCE:LINE: cause", as "LINE: cause".
std::string firstShaderError(std::string_view log, std::int64_t lineCount) {
    for (const std::string_view line : split(log, '\n')) {
        constexpr std::string_view start = "ERROR: ";
        const std::size_t cause = line.find(": ", start.size());
        if (!line.starts_with(start) || cause == std::string_view::npos) continue;
        const std::string_view place = line.substr(0, cause);
        const std::optional<std::int64_t> number = parseInteger(place.substr(place.rfind(':') + 1));
        if (!number) continue;
        // A missing brace shows only in the engine's code, which follows the file's last line.
        return concat(std::min(*number, lineCount), trimmed(line.substr(cause)));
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
