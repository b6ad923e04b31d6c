#include "warehouse.hpp"

int main(int argc, char** argv) {
    return skiff::run<Warehouse>(Warehouse::config(), argc, argv);
}
