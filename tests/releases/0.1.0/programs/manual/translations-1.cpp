#include <skiff/skiff.hpp>
#include <skiff/ui/translations.hpp>

using namespace skiff;

class Score : public Scene {
    void preload(Loader&) override {
        use<Translations>().offer({"en", "pl"});
        use<Translations>().load("lang");
    }

    void create() override { add.text({400, 300}, use<Translations>().text("moves", {{"count", 22}})); }
};
