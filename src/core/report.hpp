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
    Warnings();
    Warnings(const Warnings&) = delete;
    Warnings& operator=(const Warnings&) = delete;
    ~Warnings();

    /// Makes these the ones that `warn` adds to, as the latest that were made are at first.
    void activate();
    void add(std::string message);
    const std::vector<std::string>& all() const { return all_; }

private:
    std::vector<std::string> all_;
};

/// For code that knows of no game: adds to the warnings of the one that is running, or else only prints.
void warn(std::string message);

} // namespace skiff::detail
