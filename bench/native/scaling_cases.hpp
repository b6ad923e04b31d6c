#pragma once

#include <skiff/skiff.hpp>

#include <span>

namespace bench {

/// A feature, used `count` times over or at that size.
struct ScalingCase {
    const char* name;
    int count;
    /// Fills a scene, which is then ticked and drawn a few times.
    void (*build)(skiff::Scene& scene, int count);
};

std::span<const ScalingCase> scalingCases();

} // namespace bench
