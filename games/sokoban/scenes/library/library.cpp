#include "sokoban/scenes/library/library.hpp"

#include "sokoban/rules/record.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>
#include <skiff/storage/saves.hpp>
#include <skiff/ui/translations.hpp>

#include <algorithm>
#include <array>

namespace sokoban {
namespace {

using skiff::concat;
using skiff::Json;

constexpr auto builtInPacks = std::to_array<std::string_view>(
    {"1-first-shift", "2-stockroom", "3-loading-bay", "4-night-shift", "5-foreman"});
constexpr int levelsInBuiltInPack = 12;
/// A file of this size reads in about two milliseconds.
constexpr std::size_t quickBytes = 32'768;
constexpr std::string_view summaryPrefix = "sokoban.spine.";

/// The pack last opened, so that going between its picker and its levels reads it once.
struct OpenPack {
    SharedPack pack;
};

std::string assetOf(std::string_view id) {
    return concat("sokoban/levels/", id, ".sok");
}

skiff::Save summarySave(std::string_view id) {
    return {concat(summaryPrefix, id)};
}

/// The title of a pack that the game names; empty for one that its file names.
std::string translatedTitle(skiff::Stage& stage, std::string_view id) {
    const bool named = Library::builtIn(id) || Library::grows(id);
    return named ? stage.use<skiff::Translations>().text(concat("sokoban.pack.", id)) : std::string();
}

} // namespace

void Library::preload(skiff::Loader& load) {
    for (const std::string_view id : builtInPacks) load.text(assetOf(id), assetOf(id));
}

std::optional<int> Library::builtIn(std::string_view id) {
    for (std::size_t i = 0; i < builtInPacks.size(); ++i) {
        if (builtInPacks[i] == id) return static_cast<int>(i);
    }
    return std::nullopt;
}

std::vector<PackSummary> Library::shelf() const {
    std::vector<PackSummary> shelf;
    shelf.reserve(builtInPacks.size());
    for (const std::string_view id : builtInPacks) {
        shelf.push_back({std::string(id), translatedTitle(stage_, id), levelsInBuiltInPack});
    }
    const std::vector<std::string> files = stage_.saves().names(fileSave({}).name);
    for (const std::string& name : stage_.saves().names(summaryPrefix)) {
        const Json saved = stage_.saves().read({name});
        PackSummary summary{name.substr(summaryPrefix.size()), {}, saved["levels"].integer()};
        // A small write can succeed where a large one before it failed, or was still under way.
        if (!std::ranges::binary_search(files, fileSave(summary.id).name) ||
            !hasParts(stage_.saves(), summary.id, saved["parts"].integer()))
            continue;
        summary.title = translatedTitle(stage_, summary.id);
        if (summary.title.empty()) summary.title = asTitle(saved["title"].text());
        auto place = shelf.begin() + builtInPacks.size();
        while (place != shelf.end() && place->title <= summary.title) ++place;
        shelf.insert(place, std::move(summary));
    }
    return shelf;
}

SharedPack Library::openIfQuick(std::string_view id) const {
    const SharedPack& open = stage_.shared<OpenPack>().pack;
    // Another tab may have added to the two packs that grow.
    if (open && open->id == id && !grows(id)) return open;
    PackFileReader stored{std::string(id)};
    if (!builtIn(id) && (stage_.saves().read(summarySave(id)).isNull() || !stored.step(stage_.saves())))
        return nullptr;
    const std::string file = asFileBytes(builtIn(id) ? stage_.assets().text(assetOf(id)) : stored.text());
    if (file.size() > quickBytes) return nullptr;
    auto collection = readCollection(file, id);
    if (!collection) return nullptr;
    // An import may have added to it.
    if (grows(id)) label(id, *collection);
    return adopt(id, std::move(*collection));
}

SharedPack Library::adopt(std::string_view id, Collection collection) const {
    const int scheme = builtIn(id).value_or(static_cast<int>(skiff::Hasher().add(id).value() & 0xff));
    auto pack = std::make_shared<const Pack>(Pack{std::string(id), std::move(collection), scheme});
    stage_.shared<OpenPack>().pack = pack;
    return pack;
}

std::optional<Place> Library::builtInLevel(int number) const {
    if (number < 1 || number > levelsInBuiltInPack * static_cast<int>(builtInPacks.size()))
        return std::nullopt;
    const auto index = static_cast<std::size_t>(number - 1);
    const Place place{openIfQuick(builtInPacks[index / levelsInBuiltInPack]), index % levelsInBuiltInPack};
    if (!place.pack || place.index >= place.pack->collection.puzzles.size()) return std::nullopt;
    return place;
}

std::optional<Place> Library::after(const Place& place) const {
    if (place.index + 1 < place.pack->collection.puzzles.size()) return Place{place.pack, place.index + 1};
    const auto position = builtIn(place.pack->id);
    return position ? builtInLevel((*position + 1) * levelsInBuiltInPack + 1) : std::nullopt;
}

void Library::label(std::string_view id, const Collection& collection, int parts) const {
    Json summary = Json::object({{"title", collection.title}, {"levels", collection.puzzles.size()}});
    if (parts > 0) summary.set("parts", parts);
    stage_.saves().write(summarySave(id), summary);
}

SharedPack Library::keep(const PackFileWriter& file, Collection collection) const {
    label(file.id(), collection, file.parts());
    return adopt(file.id(), std::move(collection));
}

Place Library::keepIn(std::string_view id, const Puzzle& puzzle) const {
    Collection collection;
    std::size_t index = 0;
    stage_.saves().update(fileSave(id), [&](Json& saved) {
        auto stored = readCollection(saved["text"].text(), id);
        collection = stored ? std::move(*stored) : Collection{};
        collection.title = translatedTitle(stage_, id);
        std::vector<Puzzle>& puzzles = collection.puzzles;
        const std::string key = boardKey(puzzle.level);
        for (index = 0; index < puzzles.size() && boardKey(puzzles[index].level) != key;) ++index;
        if (index == puzzles.size()) puzzles.push_back(puzzle);
        const std::string known(puzzles[index].shortestSolution());
        puzzles[index] = puzzle;
        const std::size_t length = puzzle.shortestSolution().size();
        if (!known.empty() && (length == 0 || known.size() < length)) puzzles[index].solutions = {known};
        puzzles[index].number = static_cast<int>(index) + 1;
        saved.set("text", writeSok(collection));
    });
    label(id, collection);
    return {adopt(id, std::move(collection)), index};
}

void Library::remove(std::string_view id) const {
    stage_.saves().remove(summarySave(id));
    stage_.saves().remove(fileSave(id));
    removeStrayParts(stage_.saves());
    stage_.shared<OpenPack>().pack = nullptr;
}

} // namespace sokoban
