#pragma once

#include "assets/asset_store.hpp"

#include <skiff/assets/assets.hpp>

namespace skiff::detail {

struct NamedAnimation {
    std::string name;
    Animation animation;
};

/// An image, sprite sheet or atlas: frames, and animations of them. Looking up what it lacks gives a warning.
struct Sheet final : Asset {
    /// The sheet that `load` builds.
    static Sheet& of(Load& load);

    /// Call it once all frames are added; they then stay where they are.
    void indexFrames();

    Frame frame(std::string_view name) const;
    Frame frame(int index) const;
    /// Null if there is none.
    const NamedAnimation* animation(std::string_view name) const;
    void setAnimation(std::string_view name, Animation animation);

    std::string key;
    Warnings* warnings = nullptr;
    std::vector<FrameData> frames;
    /// The texture of a picture that was made from pixels.
    std::unique_ptr<Asset> pixels;

private:
    /// A sprite that shows this can still go on to the sheet's other frames.
    FrameData missing_ = missingFrame();
    /// A hash table of indices into `frames`, each plus one.
    std::vector<std::uint32_t> byName_;
    std::vector<std::unique_ptr<NamedAnimation>> animations_;

    std::size_t slotOf(std::string_view name) const;
};

} // namespace skiff::detail
