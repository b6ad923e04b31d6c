// Tiled leaves a value out of a map for as long as it is its class's default. This puts such values back.

#include "core/sort.hpp"
#include "formats/tiled/map_builder.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr int deepestClass = 16;

/// Tiled spells it one way in a project and another in a map.
std::string_view classOfMember(const Json& member) {
    return member["propertyType"].text(member["propertytype"].text());
}

} // namespace

void MapBuilder::indexClasses() {
    for (const Json& type : reader_.classes().items()) {
        if (type["members"].size() > maxProperties) fail(type, "a class has more than 256 members");
        classes_.push_back({type["name"].text(), &type});
    }
    sortItems(classes_, [](const Class& a, const Class& b) {
        return a.name != b.name ? a.name < b.name : a.definition < b.definition;
    });
}

std::span<const Json> MapBuilder::membersOf(std::string_view name, std::string_view use) const {
    // Classes may share a name if their uses differ.
    for (auto type = std::ranges::lower_bound(classes_, name, {}, &Class::name);
         type != classes_.end() && type->name == name; ++type) {
        const Json& uses = (*type->definition)["useAs"];
        const auto fits = [use](const Json& each) { return each.text() == use; };
        if (uses.isNull() || std::ranges::any_of(uses.items(), fits))
            return (*type->definition)["members"].items();
    }
    return {};
}

void MapBuilder::addMissing(const Json& source, const Json& defaults, Json& values) {
    for (const auto& [name, value] : defaults.members()) {
        if (!spend(source, name.size() + 128)) return;
        if (!values.has(name)) {
            values.set(name, copyOf(source, value));
        } else if (values[name].type() == Json::Type::Object) {
            addMissing(source, value, values.edit(name));
        }
    }
}

void MapBuilder::addDefaults(const Json& source, std::string_view type, std::string_view use, Json& values,
                             int depth) {
    if (depth > deepestClass)
        return fail(source, concat("the class \"", type, "\" holds itself, or nests too deeply"));
    for (const Json& member : membersOf(type, use)) {
        const std::string_view name = member["name"].text();
        if (!spend(source, name.size() + 16)) return;
        if (!values.has(name)) values.set(name, copyOf(source, propertyValue(member, depth)));
        if (member["type"].text() != "class" || values[name].type() != Json::Type::Object) continue;
        addMissing(source, member["value"], values.edit(name));
        addDefaults(source, classOfMember(member), "property", values.edit(name), depth + 1);
    }
}

void MapBuilder::completeClassValues(const Json& source, Json& properties) {
    for (const Json& property : source["properties"].items()) {
        const std::string_view name = property["name"].text();
        if (failed() || classes_.empty()) return;
        if (property["type"].text() != "class" || properties[name].type() != Json::Type::Object) continue;
        addDefaults(source, classOfMember(property), "property", properties.edit(name));
    }
}

} // namespace skiff::detail
