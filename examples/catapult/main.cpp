#include "catapult.hpp"

int main(int argc, char** argv) {
    return skiff::run<catapult::Siege>(catapult::config, argc, argv);
}
