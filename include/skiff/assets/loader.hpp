#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/owner.hpp>
#include <skiff/core/result.hpp>
#include <skiff/core/vec2.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace skiff {

struct TileMap;

namespace detail {
class AssetStore;
class Load;
enum class AssetKind : std::uint8_t;
} // namespace detail

/// How a sprite sheet is cut up, in pixels. Its frames are numbered row by row, from 0.
struct SheetLayout {
    Vec2i frameSize;
    /// The border around the whole sheet.
    int margin = 0;
    /// The gap between frames.
    int spacing = 0;
};

/// Fetches files in the background and keeps them under keys, in `Assets`. A path is relative to the game's
/// assets; on the web it may be a URL. A key that is loaded or on its way is not fetched again. Given another
/// file, a key stands for that from then on, and what was taken from the old one stays valid. The key of a
/// font, or of a map that is passed as a value, keeps what it was first given.
///
/// Where the build made a file at several resolutions, the loader picks the one that suits the screen.
class Loader {
public:
    /// \cond
    explicit Loader(detail::AssetStore& store, std::optional<Owner> holder = {})
        : store_(&store), holder_(holder) {}
    /// \endcond

    /// A picture, or the first frame of an Aseprite file.
    void image(std::string_view key, std::string_view path);
    void spriteSheet(std::string_view key, std::string_view path, const SheetLayout& layout);
    /// A JSON atlas from `skiff pack`, TexturePacker or Aseprite, with its images. Through the asset step,
    /// also an Aseprite file, a Starling or Sparrow XML atlas, or libGDX's.
    void atlas(std::string_view key, std::string_view path);
    /// A BMFont file (text, XML, JSON or binary) or msdf-atlas-gen's JSON, with its images.
    void bitmapFont(std::string_view key, std::string_view path);
    /// A TrueType or OpenType font, and perhaps its bold weight.
    void font(std::string_view key, std::string_view path, std::string_view boldPath = {});
    /// Gives the font `key` the letters of more files, such as those of another script.
    void fontPart(std::string_view key, std::string_view path, std::string_view boldPath = {});
    /// A Tiled map, with its tilesets, templates and images. Through the asset step, also a level of an LDtk
    /// project: "world.ldtk#LEVEL", or "world.ldtk" for the first.
    void tileMap(std::string_view key, std::string_view path);
    /// A map from `readTileMap` or built in code, with those of its images that are not loaded yet.
    void tileMap(std::string_view key, const TileMap& map);
    void sound(std::string_view key, std::string_view path);
    /// A sound that is loaded `later`. It may be played before it is there: music or a loop then starts when
    /// it has come, and any other sound is skipped.
    void music(std::string_view key, std::string_view path);
    /// Calls `ask` once all else has loaded. No scene waits for what it asks for, unless it asks for that
    /// too.
    void later(Function<void(Loader&)> ask);
    /// A text file as UTF-8, decoded as `decodeTextFile` does. Bytes that are not valid give a warning.
    void text(std::string_view key, std::string_view path);
    /// A file as it is.
    void bytes(std::string_view key, std::string_view path);
    void json(std::string_view key, std::string_view path);
    /// A GLSL file, for the effect `Shader`.
    void shader(std::string_view key, std::string_view path);

    /// Says that this scene's pictures will be shown up to `zoom` times their size, so that finer ones are
    /// picked.
    void expectZoom(float zoom);

    /// True while anything is on its way.
    bool busy() const;
    /// The share of the present batch of keys that has loaded, from 0 to 1.
    float progress() const;
    /// One for each key that failed, naming the file and the cause.
    std::span<const Error> errors() const;
    /// Fetches again all that failed.
    void retry();

private:
    void request(detail::AssetKind kind, std::string_view key, std::string_view source,
                 Function<void(detail::Load&)> job) const;

    detail::AssetStore* store_;
    /// What it loads lasts as long as this; with none, for good.
    std::optional<Owner> holder_;
};

} // namespace skiff
