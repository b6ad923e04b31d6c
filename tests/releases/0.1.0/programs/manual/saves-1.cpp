#include <skiff/skiff.hpp>

#include <algorithm>

using namespace skiff;

// Version 1 was a bare number. Version 2 is {"best": number, "games": number}.
void migrateRecords(Json& value, int version) {
    if (version == 1) value = Json::object({{"best", value}, {"games", 0}});
}

const Save records{"records", 2, migrateRecords};
const Save position{"position"};

class Play : public Scene {
    void create() override { score_ = saves().read(position)["score"].integer(0); }

    void moved() { saves().write(position, Json::object({{"score", score_}})); }

    void finished() {
        saves().update(records, [this](Json& value) {
            value.set("best", std::max(value["best"].integer(), score_));
            value.set("games", value["games"].integer() + 1);
        });
        saves().remove(position);
    }

    int score_ = 0;
};
