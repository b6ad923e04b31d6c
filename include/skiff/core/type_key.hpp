#pragma once

namespace skiff::detail {

/// Its address stands for a type, without run-time type information.
template <class T>
inline char typeKey = 0;

} // namespace skiff::detail
