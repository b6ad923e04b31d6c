#include "platform/native/gl_loader.hpp"

#include "platform/gl/gl.hpp"
#include "platform/os/environment.hpp"

namespace skiff::platform {

std::vector<GlDialect> glDialectsToTry() {
    const std::string chosen = environmentVariable("SKIFF_GL");
    if (chosen == "gles3") return {GlDialect::Es3};
    if (chosen == "gl33") return {GlDialect::Core33};
#if defined(_WIN32) || defined(__APPLE__)
    return {GlDialect::Core33, GlDialect::Es3};
#else
    return {GlDialect::Es3, GlDialect::Core33};
#endif
}

bool loadGl(void* (*addressOf)(const char* name)) {
#define SKIFF_LOAD_GL_FUNCTION(name)                                                                         \
    name = reinterpret_cast<decltype(name)>(addressOf(#name));                                               \
    if (name == nullptr) return false;
    SKIFF_GL_FUNCTIONS(SKIFF_LOAD_GL_FUNCTION)
#undef SKIFF_LOAD_GL_FUNCTION
    return true;
}

} // namespace skiff::platform
