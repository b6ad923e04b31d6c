#pragma once

#include <skiff/ui/ui.hpp>

namespace skiff::detail {

/// Shows the text of `subject` beside it. `subject` must outlast the tooltip, and may change meanwhile.
Widget showTooltip(Ui& ui, const Widget& subject);

} // namespace skiff::detail
