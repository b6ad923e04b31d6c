#include <skiff/formats/json.hpp>

skiff::Result<std::string> withOneMoreLife(std::string_view bytes) {
    auto rules = skiff::parseJson(bytes, "rules.json");
    if (!rules) return rules.error();
    const int lives = (*rules)["player"]["lives"].integer(3);
    rules->edit("player").set("lives", lives + 1);
    return rules->toText(2);
}
