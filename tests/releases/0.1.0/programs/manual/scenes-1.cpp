#include <skiff/skiff.hpp>
using namespace skiff;

class Play : public Scene {
public:
    explicit Play(int level) : level_(level) {}

private:
    void preload(Loader& load) override { load.atlas("art", "art.json"); }
    void create() override { hero_ = add.sprite(size() / 2, "art", "hero"); }
    void update() override {
        if (input().down(Key::Right)) hero_.move({2, 0});
        if (hero_.position().x > size().x) start<Play>(level_ + 1).fade();
    }

    int level_;
    Sprite hero_;
};

int main(int argc, char** argv) {
    return run({.id = "my-game", .size = {640, 360}}, makeScene<Play>(1), argc, argv);
}
