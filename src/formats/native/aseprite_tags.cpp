#include "formats/native/aseprite_tags.hpp"

#include "core/report.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace skiff::detail {
namespace {

/// Marks a file whose tags count the frames of the sheet.
constexpr std::string_view placedKey = "tagsCountSheetFrames";

/// By default a frame is called "TITLE (LAYER) #TAG NUMBER.aseprite", with only the parts that it needs.
struct SheetFrameName {
    /// All before the number.
    std::string_view start;
    /// -1 if there is none.
    int number = -1;
    bool usual = false;
};

SheetFrameName splitFrameName(std::string_view name) {
    const bool usual = name.ends_with(".aseprite") || name.ends_with(".ase");
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && !parseInteger(name.substr(dot + 1))) name = name.substr(0, dot);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::string_view start = name.substr(0, digits);
    const bool numbered =
        digits < name.size() && name.size() - digits <= 6 && (!usual || start.ends_with(' '));
    if (!numbered) return {name, usual ? 0 : -1, usual};
    return {start.substr(0, start.find_last_not_of(" _-") + 1),
            static_cast<int>(parseInteger(name.substr(digits)).value_or(0)), usual};
}

/// Frames that follow each other in the sheet and in one sprite.
struct FrameRun {
    /// The title and the layer, and the tag if only that was exported.
    std::string_view source;
    std::string_view tag;
    int first = 0;
    /// For each, its number in the sprite.
    std::vector<int> numbers;

    std::string_view title() const { return source.substr(0, source.find(" (")); }
};

/// None if the names do not all have numbers.
std::vector<FrameRun> runsOf(const std::vector<SheetFrameName>& names) {
    std::vector<FrameRun> runs;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const SheetFrameName& name = names[i];
        if (name.number < 0) return {};
        const std::size_t mark = name.start.find(" #");
        const bool marked = mark != std::string_view::npos;
        if (i == 0 || name.number <= names[i - 1].number ||
            ((name.usual || marked) && name.start != names[i - 1].start))
            runs.push_back({name.start.substr(0, mark),
                            marked ? name.start.substr(mark + 2) : "",
                            static_cast<int>(i),
                            {}});
        runs.back().numbers.push_back(name.number);
    }
    return runs;
}

/// The tags of each sprite. Aseprite lists those of one by their first frame, the longer first, so another
/// sprite begins where that order breaks. `eager` also begins one wherever the order allows.
std::vector<std::span<const Json>> tagsBySprite(std::span<const Json> tags, bool eager) {
    std::vector<std::span<const Json>> groups;
    std::size_t begin = 0;
    for (std::size_t i = 1; i <= tags.size(); ++i) {
        if (i < tags.size()) {
            const int from = tags[i]["from"].integer();
            const int before = tags[i - 1]["from"].integer();
            const bool longer = tags[i]["to"].integer() >= tags[i - 1]["to"].integer();
            if (from > before || (from == before && !longer && !eager)) continue;
        }
        groups.push_back(tags.subspan(begin, i - begin));
        begin = i;
    }
    return groups;
}

class TagPlacer {
public:
    /// Gives the tags of one sprite their frames in one of its runs.
    void place(std::span<const Json> tags, const FrameRun& run, bool qualify) {
        // An exported tag's frames are numbered from its own start.
        const auto exported =
            std::ranges::find(tags, run.tag, [](const Json& tag) { return tag["name"].text(); });
        const bool partial = !run.tag.empty() && exported != tags.end();
        const std::int64_t shift = partial ? (*exported)["from"].integer() : 0;
        for (const Json& tag : tags) {
            const std::int64_t from = tag["from"].integer(-1) - shift;
            const std::int64_t to = tag["to"].integer(-1) - shift;
            if (partial && (from < 0 || to + shift > (*exported)["to"].integer())) continue;
            const auto begin = std::ranges::lower_bound(run.numbers, from) - run.numbers.begin();
            const auto end = std::ranges::upper_bound(run.numbers, to) - run.numbers.begin();
            if (begin >= end) continue;
            Json copy = Json::object(
                {{"name", tag["name"]}, {"from", run.first + begin}, {"to", run.first + end - 1}});
            for (const std::string_view key : {"direction", "repeat"}) {
                if (tag.has(key)) copy.set(key, tag[key]);
            }
            add(copy, tag["name"].text());
            if (qualify) add(copy, concat(run.source, '/', tag["name"].text()));
        }
    }

    Json placed = Json::array();

private:
    void add(Json tag, std::string_view name) {
        if (names_.emplace(name).second) placed.push(std::move(tag.set("name", name)));
    }

    std::set<std::string> names_;
};

std::vector<SheetFrameName> namesOf(const Json& frames) {
    std::vector<SheetFrameName> names;
    for (const Json::Member& member : frames.members()) names.push_back(splitFrameName(member.key));
    for (const Json& entry : frames.items()) names.push_back(splitFrameName(entry["filename"].text()));
    return names;
}

/// A formatter may sort the keys of the hash form, which puts frame 10 before frame 2. Returns whether it
/// had.
bool restoreOrder(Json& frames) {
    const std::span<const Json::Member> members = frames.members();
    std::map<std::string_view, std::size_t> firstOfStart;
    std::vector<std::tuple<std::size_t, int, std::size_t>> order;
    for (const SheetFrameName& name : namesOf(frames)) {
        if (members.empty() || !name.usual) return false;
        const std::size_t run = firstOfStart.emplace(name.start, order.size()).first->second;
        order.emplace_back(run, name.number, order.size());
    }
    if (std::ranges::is_sorted(order)) return false;
    std::ranges::sort(order);
    Json list;
    for (const auto& [run, number, place] : order)
        list.push(Json(members[place].value).set("filename", members[place].key));
    frames = std::move(list);
    return true;
}

bool sameRanges(std::span<const Json> a, std::span<const Json> b) {
    return std::ranges::equal(a, b, [](const Json& x, const Json& y) {
        return x["name"] == y["name"] && x["from"] == y["from"] && x["to"] == y["to"];
    });
}

bool rewriteTags(Json& atlas, std::string_view path) {
    const Json& meta = atlas["meta"];
    const std::span<const Json> tags = meta["frameTags"].items();
    const std::vector<SheetFrameName> names = namesOf(atlas["frames"]);
    std::vector<FrameRun> runs = runsOf(names);
    // Past this, the result would pass the limit on steps anyway.
    if (runs.empty() || runs.size() * tags.size() > 1'000'000) return false;

    int lastTagged = 0;
    for (const Json& tag : tags) lastTagged = std::max(lastTagged, tag["to"].integer());
    std::vector<std::span<const Json>> groups = tagsBySprite(tags, false);
    if (runs.size() == 1 && runs[0].tag.empty()) {
        // Version 1.2 moved the tags itself when it left out empty frames.
        if (meta["version"].text().starts_with("1.2") && lastTagged < std::ssize(names)) return false;
        // A maker's own format may count from 1.
        std::vector<int>& numbers = runs[0].numbers;
        const int base = !names[0].usual && lastTagged <= numbers.back() - numbers[0] ? numbers[0] : 0;
        for (int& number : numbers) number -= base;
    } else if (!names[0].usual && runs[0].tag.empty() && groups.size() != runs.size()) {
        // The numbers start again for some other reason, as in "{tag}_{tagframe}".
        return false;
    }

    std::size_t sprites = 1;
    bool qualify = false;
    for (std::size_t i = 1; i < runs.size(); ++i) {
        sprites += runs[i].title() != runs[i - 1].title() ? 1 : 0;
        qualify = qualify || runs[i].source != runs[0].source;
    }
    if (sprites == 1) groups = {tags};
    if (groups.size() < sprites) groups = tagsBySprite(tags, true);
    if (groups.size() != sprites) {
        printError(concat(
            path, ": the file does not tell which of its ", sprites,
            " sprites each tag belongs to, so they are given out in order; export a sheet for each sprite, "
            "or load the .aseprite files"));
    }
    TagPlacer placer;
    for (std::size_t i = 0, sprite = 0; i < runs.size(); ++i) {
        if (i > 0 && runs[i].title() != runs[i - 1].title()) ++sprite;
        if (sprite < groups.size()) placer.place(groups[sprite], runs[i], qualify);
    }
    if (sameRanges(placer.placed.items(), tags)) return false;
    atlas.edit("meta").set("frameTags", std::move(placer.placed)).set(placedKey, true);
    return true;
}

} // namespace

bool placeAsepriteTags(Json& atlas, std::string_view path) {
    if (atlas["meta"]["frameTags"].items().empty() || atlas["meta"][placedKey].boolean() ||
        !atlas.has("frames"))
        return false;
    const bool reordered = restoreOrder(atlas.edit("frames"));
    return rewriteTags(atlas, path) || reordered;
}

} // namespace skiff::detail
