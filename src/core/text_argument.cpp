#include <skiff/core/text_argument.hpp>

#include <algorithm>

namespace skiff::detail {

const TextArgument* argumentNamed(std::initializer_list<TextArgument> arguments, std::string_view name) {
    const auto* found = std::ranges::find(arguments, name, &TextArgument::name);
    return found != arguments.end() ? found : nullptr;
}

std::string withArguments(std::string_view text, std::initializer_list<TextArgument> arguments) {
    std::string filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const TextArgument* argument =
            open < close ? argumentNamed(arguments, text.substr(open + 1, close - open - 1)) : nullptr;
        filled += text.substr(0, argument != nullptr ? open : close + 1);
        if (argument != nullptr) filled += argument->text;
        text.remove_prefix(close + 1);
    }
    return filled += text;
}

} // namespace skiff::detail
