#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// Writes one line to standard error, which is the console in a browser. Control characters are escaped.
void printError(std::string_view line);

/// How many letters must be added, removed or changed to make one text the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// "no WHAT named "NAME"", followed by the nearest of the known names.
std::string unknownName(std::string_view what, std::string_view name,
                        const std::vector<std::string_view>& known);

/// A game maker's mistakes. Each is printed once, however many frames repeat it.
class Warnings {
public:
    void add(std::string message);
    const std::vector<std::string>& all() const { return all_; }

private:
    std::vector<std::string> all_;
};

} // namespace skiff::detail
