#include "torchlight.hpp"

int main(int argc, char** argv) {
    return skiff::run<torchlight::Dungeon>(torchlight::config, argc, argv);
}
