#include <skiff/ui/element.hpp>

namespace skiff {
namespace {

/// An area that the game paints.
class PictureElement final : public UiElement {
public:
    explicit PictureElement(Function<void(const Painter&, const Rect&)> paint) : paint_(std::move(paint)) {}

    void paint(const UiPainter& painter) const override {
        if (paint_) paint_(painter, area());
    }

private:
    Function<void(const Painter&, const Rect&)> paint_;
};

} // namespace

Widget Panel::picture(std::string_view text, Function<void(const Painter&, const Rect&)> paint,
                      const WidgetStyle& style) const {
    return make<PictureElement>(text, style, std::move(paint));
}

} // namespace skiff
