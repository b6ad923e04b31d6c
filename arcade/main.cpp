#include "boot.hpp"
#include "games.hpp"

int main(int argc, char** argv) {
    return skiff::run(arcade::config(), skiff::makeScene<arcade::Boot>(arcade::games()), argc, argv);
}
