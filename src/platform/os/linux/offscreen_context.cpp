#include "platform/os/offscreen_context.hpp"

#include "platform/native/gl_loader.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace skiff::platform {
namespace {

/// Displays belong to the process and are shared by all hosts, so they are never terminated.
EGLDisplay openEglDisplay() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE) return display;
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return eglInitialize(display, nullptr, nullptr) == EGL_TRUE ? display : EGL_NO_DISPLAY;
}

/// EGL needs no display server.
class EglContext final : public OffscreenContext {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;

    ~EglContext() override {
        if (eglGetCurrentContext() == context_) {
            eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
        eglDestroyContext(display_, context_);
    }

    void makeCurrent() override {
        if (eglGetCurrentContext() != context_)
            eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    }

private:
    EGLDisplay display_;
    EGLContext context_;
};

} // namespace

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::open() {
    EGLDisplay display = openEglDisplay();
    for (const GlDialect dialect : glDialectsToTry()) {
        // Desktop GL's default profile is the core one.
        const bool desktop = dialect == GlDialect::Core33;
        const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                            desktop ? 3 : 0, EGL_NONE};
        if (eglBindAPI(desktop ? EGL_OPENGL_API : EGL_OPENGL_ES_API) != EGL_TRUE) continue;
        EGLContext made = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
        if (made == EGL_NO_CONTEXT) continue;
        auto context = std::make_unique<EglContext>(display, made);
        context->makeCurrent();
        if (loadGl([](const char* name) { return reinterpret_cast<void*>(eglGetProcAddress(name)); })) {
            return {std::move(context)};
        }
    }
    return Error{"cannot draw without a display: EGL offers neither OpenGL ES 3 nor OpenGL 3.3 (on Debian, "
                 "install libegl-mesa0 and libgl1-mesa-dri)"};
}

} // namespace skiff::platform
