#include <skiff/skiff.hpp>
using namespace skiff;

class Cards : public Scene {
    void create() override {
        const Sprite card = add.sprite({120, 80}, "cards", "back");
        tween(card).y(200).over(600ms).ease(Ease::BounceOut);
        every(card, 1s, [card] { card.setValue(card.value() + 1); });
        card.onTap([this, card] { run(card, [this, card] { return flip(card, "ace"); }); });
    }

    Script flip(Sprite card, std::string face) {
        co_await tween(card).scaleX(0).over(150ms);
        card.setFrame(face);
        co_await tween(card).scaleX(1).over(150ms);
        co_await wait(1s);
        card.destroy();
    }
};
