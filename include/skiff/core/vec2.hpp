#pragma once

namespace skiff {

/// A point, size or direction. X grows to the right and y grows downward.
struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator*(float factor, Vec2 a) { return a * factor; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    /// Multiplies x by x and y by y.
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    /// Divides x by x and y by y.
    friend constexpr Vec2 operator/(Vec2 a, Vec2 b) { return {a.x / b.x, a.y / b.y}; }
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// A cell of a grid, or a size in whole cells or pixels.
struct Vec2i {
    int x = 0;
    int y = 0;

    constexpr Vec2i& operator+=(Vec2i other) { return *this = *this + other; }

    friend constexpr Vec2i operator+(Vec2i a, Vec2i b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2i operator-(Vec2i a, Vec2i b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2i operator-(Vec2i a) { return {-a.x, -a.y}; }
    friend constexpr Vec2i operator*(Vec2i a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Vec2i, Vec2i) = default;
};

/// The same coordinates as floats.
constexpr Vec2 toVec2(Vec2i v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// The cell that holds a point: both coordinates rounded down, and kept within a billion of zero.
Vec2i toCell(Vec2 v);

/// The dot product.
constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// The distance from the origin.
float length(Vec2 v);

/// How far apart two points are.
inline float distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// The same direction with length 1; zero stays zero.
Vec2 normalized(Vec2 v);

} // namespace skiff
