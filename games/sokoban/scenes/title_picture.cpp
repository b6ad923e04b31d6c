#include "sokoban/scenes/title_picture.hpp"

#include "kit/screen.hpp"
#include "sokoban/rules/draft.hpp"
#include "sokoban/scenes/board/art.hpp"

namespace sokoban {

void addTitlePicture(kit::Screen& title, skiff::Group group) {
    using namespace std::chrono_literals;
    const skiff::Group room = title.add.to(group).group();
    room.setScale(0.75F);
    const skiff::Factory add = title.add.to(room);
    const Floorplan plan(Draft("  #####\n###  *#\n#    .#\n#*  # #\n#######").squares());
    add.drawing({}, [&title, plan, art = Art(title.assets())](const skiff::Painter& painter) {
        art.paint(painter, plan, Rect::around({}, toVec2(plan.size()) * squareSide),
                  colorSchemeOf(0, title.dark()));
    });
    const skiff::Sprite crate = add.sprite({-squareSide, 0}, atlas, "crate");
    const skiff::Sprite keeper = add.sprite({8 - 2 * squareSide, -12}, atlas, "keeper/right-push-0");
    if (title.reducedMotion()) return;

    const auto push = [crate, keeper](float squares) {
        crate.setPosition({(squares - 1) * squareSide, 0});
        keeper.setPosition(crate.position() + Vec2{8 - squareSide, -12});
        keeper.setFrame(static_cast<int>(squares * 3) % 2 == 0 ? "keeper/right-push-0"
                                                               : "keeper/right-push-1");
    };
    title.tween(crate).number(0, 3, push).delay(500ms).over(1800ms).onComplete([&title, crate, keeper] {
        crate.setFrame("crate-home");
        crate.setScale(1.2F);
        title.tween(crate).scale(1).ease(skiff::Ease::BackOut);
        keeper.setFrame("keeper/cheer");
        keeper.move({-8, 0});
        title.tween(keeper).y(-34).over(170ms).ease(skiff::Ease::QuadOut).yoyo().repeat(1);
    });
}

} // namespace sokoban
