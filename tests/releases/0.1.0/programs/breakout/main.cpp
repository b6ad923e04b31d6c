#include "breakout.hpp"

int main(int argc, char** argv) {
    return skiff::run<breakout::Play>(breakout::config, argc, argv);
}
