#include <skiff/core/grid.hpp>
#include <skiff/skiff.hpp>
using namespace skiff;

class Board : public Scene {
    void create() override {
        cells_.forEachCell([this](Vec2i at) {
            cells_[at] = add.group(toVec2(at) * 48 + Vec2{32, 32});
            add.to(cells_[at]).rectangle({}, {44, 44}, {.fill = rgb(0x5b7cfa), .cornerRadius = 8});
        });
    }

    Grid<Group> cells_{{8, 8}};
};

int main(int argc, char** argv) {
    return run<Board>({.id = "mines", .size = {400, 400}, .background = rgb(0x12162b)}, argc, argv);
}
