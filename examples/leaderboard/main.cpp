#include "pop.hpp"

int main(int argc, char** argv) {
    return skiff::run(pop::config, pop::firstScene(), argc, argv);
}
