#pragma once

/// Stands after a lambda's parameters, where [[gnu::always_inline]] would belong to its type.
#if defined(__GNUC__) || defined(__clang__)
#define SKIFF_ALWAYS_INLINE_LAMBDA __attribute__((always_inline))
#else
#define SKIFF_ALWAYS_INLINE_LAMBDA
#endif
