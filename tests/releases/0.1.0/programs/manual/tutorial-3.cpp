#include <skiff/core/grid.hpp>
#include <skiff/skiff.hpp>

#include <algorithm>
using namespace skiff;

struct Cell {
    bool mine = false;
    bool open = false;
    Group node;
    Shape flag;
};

constexpr Vec2i around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

class Ending : public Scene {
public:
    Ending(std::string message, SceneFactory again) : message_(message), again_(again) {}

private:
    void create() override {
        add.rectangle(size() / 2, size(), {.fill = colors::black.withAlpha(0.6F)});
        add.text(size() / 2, message_ + "\nTap to play again", {.size = 28, .bold = true, .align = Align::Center});
        onTap([this](const PointerEvent&) { start(again_).fade(); });
    }

    std::string message_;
    SceneFactory again_;
};

class Board : public Scene {
    void create() override {
        cells_.forEachCell([this](Vec2i at) {
            Cell& cell = cells_[at];
            cell.mine = random().chance(0.12F);
            cell.node = add.group();
            add.to(cell.node).rectangle({}, {44, 44}, {.fill = rgb(0x5b7cfa), .cornerRadius = 8});
            cell.flag = add.to(cell.node).circle({}, 10, {.fill = rgb(0xffc53d)});
            cell.flag.setVisible(false);
            cell.node.onGesture([this, at](const Gesture& gesture) { touch(at, gesture); });
            tween(cell.node).position(toVec2(at) * 48 + Vec2{32, 32}).delay(30ms * at.y).ease(Ease::BackOut);
        });
    }

    void touch(Vec2i at, const Gesture& gesture) {
        if (over_) return;
        const Shape flag = cells_[at].flag;
        const bool tap = gesture.kind == Gesture::Tap;
        if (gesture.kind == Gesture::LongPress || (tap && gesture.button == MouseButton::Right)) {
            flag.setVisible(!flag.visible());
        } else if (tap && !flag.visible()) {
            open(at);
            if (cells_[at].mine) {
                end("Boom!");
            } else if (std::ranges::all_of(cells_, [](const Cell& cell) { return cell.open || cell.mine; })) {
                const Json wins = saves().update({"wins"}, [](Json& count) { count = count.integer() + 1; });
                end(concat("Win number ", wins.integer()));
            }
        }
    }

    void open(Vec2i at) {
        if (!cells_.contains(at) || cells_[at].open || cells_[at].flag.visible()) return;
        Cell& cell = cells_[at];
        cell.open = true;
        int mines = 0;
        for (const Vec2i step : around) mines += cells_.valueOr(at + step, {}).mine ? 1 : 0;
        run(cell.node, [this, cell, mines] { return flip(cell, mines); });
        for (const Vec2i step : around) {
            if (mines == 0 && !cell.mine) open(at + step);
        }
    }

    Script flip(Cell cell, int mines) {
        co_await tween(cell.node).scaleX(0).over(100ms);
        cell.node.clear();
        add.to(cell.node).rectangle({}, {44, 44}, {.fill = rgb(cell.mine ? 0xff5c6c : 0x2a3158), .cornerRadius = 8});
        if (mines > 0 && !cell.mine) add.to(cell.node).text({}, concat(mines), {.size = 24, .bold = true});
        co_await tween(cell.node).scaleX(1).over(100ms);
    }

    void end(std::string message) {
        over_ = true;
        after(*this, 250ms, [this, message] { overlay<Ending>(message, makeScene<Board>()); });
    }

    Grid<Cell> cells_{{8, 8}};
    bool over_ = false;
};

int main(int argc, char** argv) {
    return run<Board>({.id = "mines", .size = {400, 400}, .background = rgb(0x12162b)}, argc, argv);
}
