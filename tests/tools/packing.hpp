#pragma once

#include "common/files.hpp"
#include "common/picture.hpp"
#include "formats/atlas.hpp"
#include "formats/fixtures.hpp"
#include "pack/pack.hpp"

#include <skiff/app/test_game.hpp>

#include <cstdlib>
#include <functional>

namespace skiff::tools {

using Names = std::vector<std::string>;

inline constexpr Color pureRed = rgb(0xff0000);
inline constexpr Color pureGreen = rgb(0x00ff00);
inline constexpr Color pureBlue = rgb(0x0000ff);

inline std::string failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

/// A scene that loads what it is told to.
class Loading : public Scene {
public:
    explicit Loading(std::function<void(Loader&)> ask) : ask_(std::move(ask)) {}

private:
    void preload(Loader& load) override { ask_(load); }
    void loadFailed(std::span<const Error> errors) override { ADD_FAILURE() << errors[0].message; }

    std::function<void(Loader&)> ask_;
};

/// Packs the folder "in" to "out/game".
class Pack : public testing::Test {
protected:
    Pack() {
        setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
        // Mesa would go on using that folder after it is gone.
        setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    }

    void put(const std::string& name, const std::string& bytes) const {
        writeFile(scratch / "in" / name, bytes);
    }
    std::string got(const std::string& name) const { return must(readFile(scratch / "out/game" / name)); }
    bool has(const std::string& name) const { return fs::exists(scratch / "out/game" / name); }
    Picture picture(const std::string& name) const { return decodePng(got(name), name); }
    detail::Atlas atlas(const std::string& name) const { return must(detail::parseAtlas(got(name), name)); }

    Names run(bool web = false) const {
        return pack({.sources = {(scratch / "in=game").string()},
                     .output = scratch / "out",
                     .web = web,
                     .scaledList = scratch / "out/game/list.cpp"});
    }

    std::string failure() const {
        return failureOf([this] { run(); });
    }

    /// A game of this size in pixels that has loaded from the output.
    TestGame play(Vec2 size, std::function<void(Loader&)> ask) const {
        return TestGame({.id = "packed", .size = size, .background = colors::transparent, .pixelArt = true},
                        makeScene<Loading>(std::move(ask)),
                        {.assets = scratch / "out/game", .window = size, .drawing = true});
    }

    ScratchFolder scratch;
};

} // namespace skiff::tools
