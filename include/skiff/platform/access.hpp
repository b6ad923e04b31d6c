#pragma once

#include <cstdint>

namespace skiff {

/// What a screen reader takes a thing for; these follow ARIA's roles.
enum class AccessRole : std::uint8_t {
    Group,
    Dialog,
    Heading,
    Label,
    Button,
    Switch,
    Slider,
    TextField,
    RadioGroup,
    Radio,
    Progress,
    /// Holds Rows, which hold Cells. Arrow keys reach the game while a Cell has the focus.
    Grid,
    Row,
    Cell,
};

/// What a screen reader asks of a thing.
enum class AccessAction : std::uint8_t { Activate, Focus, Increase, Decrease, Secondary };

} // namespace skiff
