#include "duel.hpp"

int main(int argc, char** argv) {
    return skiff::run<duel::Title>(duel::config, argc, argv);
}
