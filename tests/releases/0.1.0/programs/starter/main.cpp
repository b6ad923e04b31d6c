#include "game.hpp"

int main(int argc, char** argv) {
    return skiff::run<Play>(config, argc, argv);
}
