#include <skiff/core/grid.hpp>
#include <skiff/skiff.hpp>
using namespace skiff;

struct Cell {
    bool mine = false;
    bool open = false;
    Group node;
};

constexpr Vec2i around[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

class Board : public Scene {
    void create() override {
        cells_.forEachCell([this](Vec2i at) {
            Cell& cell = cells_[at];
            cell.mine = random().chance(0.12F);
            cell.node = add.group(toVec2(at) * 48 + Vec2{32, 32});
            add.to(cell.node).rectangle({}, {44, 44}, {.fill = rgb(0x5b7cfa), .cornerRadius = 8});
            cell.node.onTap([this, at] { open(at); });
        });
    }

    void open(Vec2i at) {
        if (!cells_.contains(at) || cells_[at].open) return;
        Cell& cell = cells_[at];
        cell.open = true;
        int mines = 0;
        for (const Vec2i step : around) mines += cells_.valueOr(at + step, {}).mine ? 1 : 0;

        cell.node.clear();
        add.to(cell.node).rectangle({}, {44, 44}, {.fill = rgb(cell.mine ? 0xff5c6c : 0x2a3158), .cornerRadius = 8});
        if (cell.mine) return;
        if (mines > 0) add.to(cell.node).text({}, concat(mines), {.size = 24, .bold = true});
        for (const Vec2i step : around) {
            if (mines == 0) open(at + step);
        }
    }

    Grid<Cell> cells_{{8, 8}};
};

int main(int argc, char** argv) {
    return run<Board>({.id = "mines", .size = {400, 400}, .background = rgb(0x12162b)}, argc, argv);
}
