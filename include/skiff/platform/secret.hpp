#pragma once

#include <string>
#include <string_view>

namespace skiff {

/// A password, a token or other text that must stay out of recordings. They learn only whether it is empty,
/// so in a replay it holds a stand-in. Secret text fields and `System` give them.
class Secret {
public:
    Secret() = default;
    explicit Secret(std::string_view text) : text_(text) {}

    bool empty() const { return text_.empty(); }
    /// The text, for handing it to whoever it is meant for. To let it steer the game, use
    /// `System::checkSecret`, whose verdict replays.
    std::string_view reveal() const { return text_; }

private:
    std::string text_;
};

} // namespace skiff
