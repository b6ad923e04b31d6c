#pragma once

#include <skiff/ui/theme.hpp>

namespace kit {

inline constexpr skiff::Color ink = skiff::rgb(0x1b2140);
inline constexpr skiff::Color night = skiff::rgb(0x12162b);
inline constexpr skiff::Color slate = skiff::rgb(0x2a3158);
inline constexpr skiff::Color mist = skiff::rgb(0xeef1fa);
inline constexpr skiff::Color gold = skiff::rgb(0xffc53d);
inline constexpr skiff::Color coral = skiff::rgb(0xff5c6c);
inline constexpr skiff::Color mint = skiff::rgb(0x2fd3a0);

inline constexpr skiff::Color indigo = skiff::rgb(0x5b7cfa);
inline constexpr skiff::Color amber = skiff::rgb(0xf59e2b);
inline constexpr skiff::Color rose = skiff::rgb(0xf2547d);
inline constexpr skiff::Color aqua = skiff::rgb(0x22c1e6);

/// The key of the seven-segment bitmap font: white digits, "-", ":", " " and the letters of LOADING.
inline constexpr const char* segmentFont = "kit/segments";

/// The family's widgets, in a game's accent.
skiff::Theme familyTheme(bool dark, skiff::Color accent);

/// Points for one screen unit in a window of this size: 1 on phones, 3 at 3840 x 2160.
float interfaceScale(skiff::Vec2 window);

} // namespace kit
