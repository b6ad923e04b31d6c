#include "pack/pack.hpp"

#include "core/report.hpp"
#include "pack/asset.hpp"
#include "pack/cache.hpp"
#include "pack/named_pictures.hpp"
#include "pack/packed_files.hpp"
#include "pack/svg_links.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/formats/json.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace skiff::tools {
namespace {

/// Raise this whenever the same sources should give different output.
constexpr int recipeVersion = 5;

using Builder = BuiltFiles (*)(const Asset&);

/// Null for what is copied as it is.
Builder builderFor(Asset& asset, bool web) {
    const std::string extension = extensionOf(asset.source);
    if (fs::is_directory(asset.source)) return extension == ".atlas" ? buildAtlas : buildFont;
    if (extension == ".svg") return buildImage;
    if (extension == ".wav") return buildSound;
    if (extension == ".synth") return buildSynthSound;
    if (extension == ".glsl") return buildShader;
    if (isSpriteFile(asset.source)) return buildSprite;
    if (planLdtkProject(asset)) return buildLdtkProject;
    if (planAtlasFile(asset)) return buildAtlasFile;
    if (web && planFontPages(asset)) return buildFontPages;
    return planMap(asset, web) ? buildMap : nullptr;
}

/// The atlas or font folder that holds a file, or else the file.
fs::path assetHolding(const fs::path& file) {
    fs::path path;
    for (const fs::path& part : file) {
        path /= part;
        if (extensionOf(part) == ".atlas" || extensionOf(part) == ".font") break;
    }
    return path;
}

std::vector<Asset> findAssets(const PackOptions& options) {
    std::vector<Asset> assets;
    for (const std::string& source : options.sources) {
        const std::size_t equals = fs::is_directory(source) ? std::string::npos : source.rfind('=');
        const fs::path folder = source.substr(0, equals);
        const fs::path prefix = equals == std::string::npos ? "" : source.substr(equals + 1);
        const std::vector<fs::path> files = listFiles(folder);
        for (const fs::path& output : {fs::path(options.output), options.output / prefix}) {
            const fs::path root = fs::canonical(folder);
            const fs::path target = fs::weakly_canonical(fs::absolute(output));
            if (std::ranges::mismatch(root, target).in1 != root.end()) continue;
            fail(options.output, ": the output must not be inside the source folder ", folder.string());
        }
        for (const fs::path& file : files) {
            // A PNG beside the SVG of the same name is a preview for editors that cannot show SVG.
            if (extensionOf(file) == ".png" && fs::exists(fs::path(file).replace_extension(".svg"))) continue;
            // LDtk keeps earlier versions of a project in such a folder.
            if (extensionOf(file).starts_with(".ldtk") &&
                concat('/', file.lexically_relative(folder).generic_string()).find("/backups/") !=
                    std::string::npos)
                continue;
            const fs::path name = assetHolding(file.lexically_relative(folder));
            if (assets.empty() || assets.back().source != folder / name) {
                assets.push_back(
                    {.source = folder / name, .name = (prefix / name).lexically_normal(), .root = folder});
            }
            assets.back().inputs.push_back(file);
        }
    }
    return assets;
}

Hasher keyOf(const Asset& asset) {
    Hasher key;
    key.add(recipeVersion, asset.name.generic_string(), asset.classes.toText(), asset.uncompress,
            asset.findings);
    if (asset.packedOnly) key.add("packed");
    for (const fs::path& file : asset.linked) {
        if (const Result<std::string> bytes = readFile(file)) key.add(*bytes);
    }
    for (const fs::path& input : asset.inputs) {
        key.add(input.lexically_relative(asset.source).generic_string(), must(readFile(input)));
        if (extensionOf(input) == ".svg") hashLinkedFiles(input, key);
    }
    return key;
}

BuiltFiles buildThroughCache(const Asset& asset, Builder builder, const Hasher& key) {
    const std::string bundle = cached(key, [&] {
        ByteWriter writer;
        for (const BuiltFile& file : builder(asset)) {
            writer.text(file.path);
            writer.text(file.bytes);
        }
        return writer.bytes();
    });
    BuiltFiles files;
    for (ByteReader reader(bundle); !reader.rest().empty();) {
        files.push_back({std::string(reader.text()), std::string(reader.text())});
    }
    return files;
}

class Packer {
public:
    explicit Packer(const PackOptions& options)
        : options_(options), output_(options.output),
          statePath_(options.state.empty() ? output_ / ".skiff-pack.json" : fs::path(options.state)) {
        const auto bytes = readFile(statePath_);
        if (const auto state = parseJson(bytes ? *bytes : "", "")) before_ = *state;
    }

    std::vector<std::string> run() {
        std::vector<Asset> assets = findAssets(options_);
        fs::create_directories(output_);
        for (Asset& asset : assets) update(asset);
        if (options_.packedOnly) packFiles();
        // Nothing is written until all is built, so a failure leaves the output as its record describes it.
        checkDestinations(assets);
        for (const BuiltFile& file : fresh_) writeFile(output_ / file.path, file.bytes);
        removeStaleFiles();
        warnOfMissingPictures();
        writeFile(statePath_, after_.toText());
        if (!options_.scaledList.empty()) writeFile(options_.scaledList, scaledList());
        if (options_.web && !options_.state.empty())
            writeFile(output_ / ".skiff-drafts.json", drafts().toText());
        if (!converted_.empty()) pruneCache();
        return converted_;
    }

private:
    void update(Asset& asset) {
        asset.packedOnly = options_.packedOnly;
        const Builder builder = builderFor(asset, options_.web);
        const Hasher key = keyOf(asset).add(builder != nullptr);
        // A packed map has its tilesets in it, which are assets of their own.
        const bool again = asset.packedOnly && !fs::is_directory(asset.source) &&
                           holdsMaps(asset.source, must(readFile(asset.source)));
        const std::string id = concat(key.value());
        Json paths = before_[id];
        const auto present = [&](const Json& path) { return fs::exists(output_ / path.text()); };
        if (again || paths.isNull() || !std::ranges::all_of(paths.items(), present)) {
            paths = {};
            for (BuiltFile& file : build(asset, builder, key)) {
                paths.push(file.path);
                fresh_.push_back(std::move(file));
            }
        }
        for (const Json& path : paths.items()) {
            const auto [owner, added] = owners_.emplace(path.text(), asset.source);
            if (added) continue;
            fail(asset.source.string(), " and ", owner->second.string(), " would both become ", path.text());
        }
        after_.set(id, paths);
    }

    BuiltFiles build(const Asset& asset, Builder builder, const Hasher& key) {
        if (builder == nullptr) return {{asset.name.generic_string(), must(readFile(asset.source))}};
        converted_.push_back(asset.name.generic_string());
        return buildThroughCache(asset, builder, key);
    }

    void packFiles() {
        const auto readBuilt = [this](const std::string& path) -> Result<std::string> {
            const auto made = std::ranges::find(fresh_, path, &BuiltFile::path);
            if (made != fresh_.end()) return made->bytes;
            if (!owners_.contains(path)) return Error{path + ", which is not among the assets"};
            return readFile(output_ / path);
        };
        for (BuiltFile& file : fresh_) {
            if (extensionOf(file.path) != ".ldtk" && holdsMaps(file.path, file.bytes))
                file.bytes = packBuiltMap(file, readBuilt);
            else if (std::optional<std::string> packed = packBuiltArt(file))
                file.bytes = std::move(*packed);
        }
    }

    /// What is written is also what a later run removes, so it must never be the maker's own.
    void checkDestinations(const std::vector<Asset>& assets) const {
        std::set<fs::path> inputs;
        for (const Asset& asset : assets) {
            for (const fs::path& input : asset.inputs) inputs.insert(fs::canonical(input));
        }
        std::set<std::string_view> ours;
        for (const auto& [id, paths] : before_.members()) {
            for (const Json& path : paths.items()) ours.insert(path.text());
        }
        for (const BuiltFile& file : fresh_) {
            const fs::path path = output_ / file.path;
            if (!fs::exists(path)) continue;
            if (inputs.contains(fs::canonical(path)))
                fail(path.string(), ": the output would replace this source");
            // A build system that keeps the record elsewhere has made the folder for this alone.
            if (options_.state.empty() && !ours.contains(file.path) && must(readFile(path)) != file.bytes) {
                fail(path.string(), ": this file is in the way, and skiff pack did not write it; move it or "
                                    "choose another output");
            }
        }
    }

    void removeStaleFiles() const {
        for (const auto& [id, paths] : before_.members()) {
            for (const Json& path : paths.items()) {
                const std::string name(path.text());
                const bool inside = !fs::path(name).has_root_path() &&
                                    fs::path(name).generic_string().find("../") == std::string::npos;
                if (inside && !owners_.contains(name)) fs::remove(output_ / name);
            }
        }
    }

    /// In a browser the loader cannot look for the nearest file, so the maker hears of it here. Other folders
    /// may be served beside this one, which is why it is no error.
    void warnOfMissingPictures() const {
        std::set<std::string> messages;
        for (const BuiltFile& file : fresh_) {
            for (std::string& message : findMissingPictures(output_ / file.path, owners_.at(file.path)))
                messages.insert(std::move(message));
        }
        for (const std::string& message : messages) detail::printError("Warning: " + message);
    }

    /// An atlas's pages are left out, since each of its files names its own.
    std::string scaledList() const {
        std::string source = "namespace skiff::detail {\nextern const char* scaledAssets;\n"
                             "const char* scaledAssets = \"\"\n";
        for (const auto& [path, owner] : owners_) {
            const std::string extension = fs::path(path).extension().string();
            const std::string stem = path.substr(0, path.size() - extension.size());
            const bool page = extension == ".png" && fs::is_directory(owner);
            if (page) continue;
            const std::string twofold = concat(stem, "@2x", extension);
            const std::string fourfold = concat(stem, "@4x", extension);
            const bool hasTwofold = owners_.contains(twofold);
            const bool hasFourfold = owners_.contains(fourfold);
            if (!hasTwofold && !hasFourfold) continue;
            const std::string& line = hasTwofold && hasFourfold ? path : (hasTwofold ? twofold : fourfold);
            source += concat("    ", Json(line + '\n').toText(), '\n');
        }
        return source + ";\n}\n";
    }

    /// The pictures that were drawn at 1x and at 2x from one source, for web/tools/drafts.js.
    Json drafts() const {
        Json stems = Json::array();
        for (const auto& [path, owner] : owners_) {
            if (!path.ends_with(".png")) continue;
            const std::string stem = path.substr(0, path.size() - 4);
            const auto sharper = owners_.find(stem + "@2x.png");
            if (sharper != owners_.end() && sharper->second == owner) stems.push(stem);
        }
        return stems;
    }

    const PackOptions& options_;
    fs::path output_;
    fs::path statePath_;
    /// For the hash of each asset's sources, the paths built from it.
    Json before_;
    Json after_ = Json::object();
    std::map<std::string, fs::path> owners_;
    BuiltFiles fresh_;
    std::vector<std::string> converted_;
};

} // namespace

std::vector<std::string> pack(const PackOptions& options) {
    return Packer(options).run();
}

} // namespace skiff::tools
