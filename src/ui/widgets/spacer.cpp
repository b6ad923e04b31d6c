#include <skiff/ui/element.hpp>

namespace skiff {

Widget Panel::spacer() const {
    return make<UiElement>({}, {.grow = true});
}

} // namespace skiff
