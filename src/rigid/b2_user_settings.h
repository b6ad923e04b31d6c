// Box2D reads its settings from a header of this name. Here it also loses all that would differ between hosts, or
// that only adds to the download.
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

/// The slot of Skiff's own record.
struct b2BodyUserData {
    uint32_t slot = 0;
};
using b2JointUserData = b2BodyUserData;
struct b2FixtureUserData {};

inline void* b2Alloc(int32 size) {
    return malloc(static_cast<size_t>(size));
}
inline void b2Free(void* memory) {
    free(memory);
}

// It would print with printf, and read the clock a dozen times in a step.
inline void b2Log(const char* /*text*/) {}
#define b2Dump(...) b2DumpNothing()
inline void b2DumpNothing() {}
#define b2OpenDump(file) b2DumpNothing()
#define b2CloseDump() b2DumpNothing()
struct b2Timer {
    b2Timer() {}
    void Reset() {}
    float GetMilliseconds() const { return 0; }
};

// C libraries differ in the last bit of a sine. The solver takes several for each contact, so this one is inline
// and in floats, unlike skiff::sin, and a sine and a cosine of one angle share all their work.
struct b2SineAndCosine {
    explicit b2SineAndCosine(float angle) {
        constexpr double quarterTurn = 1.5707963267948966;
        const double quarters = angle * (1 / quarterTurn);
        const auto whole = static_cast<int32_t>(quarters + copysign(0.5, quarters));
        const auto x = static_cast<float>(angle - whole * quarterTurn);
        const float xx = x * x;
        const float s = x + x * xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880))));
        const float c = 1 + xx * (-0.5F + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx * (1.0F / 40320))));
        // From tables, since the processor cannot guess the quarter.
        static constexpr float sines[] = {0, 1, 0, -1, 0};
        const float turnSine = sines[whole & 3];
        const float turnCosine = sines[(whole & 3) + 1];
        sine = s * turnCosine + c * turnSine;
        cosine = c * turnCosine - s * turnSine;
    }

    float sine;
    float cosine;
};
#define sinf(angle) b2SineAndCosine(angle).sine
#define cosf(angle) b2SineAndCosine(angle).cosine
