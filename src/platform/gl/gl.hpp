#pragma once

// What GLES 3, GL 3.3 core and WebGL 2 have in common. Natively no GL library is linked: each function is a
// pointer of the same name, which loadGl fills in. To use another function, add it to the list.

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>

namespace skiff::platform {

constexpr bool isDesktopGl() {
    return false;
}

} // namespace skiff::platform
#else
// With APIENTRY defined, SDL leaves out <windows.h> and its macros. No 64-bit system needs a value for it.
#pragma push_macro("APIENTRY")
#undef APIENTRY
#define APIENTRY
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#pragma pop_macro("APIENTRY")

#include <string_view>

// clang-format off
#define SKIFF_GL_FUNCTIONS(each) \
    each(glActiveTexture) \
    each(glAttachShader) \
    each(glBindBuffer) \
    each(glBindFramebuffer) \
    each(glBindRenderbuffer) \
    each(glBindTexture) \
    each(glBindVertexArray) \
    each(glBlendFuncSeparate) \
    each(glBufferData) \
    each(glBufferSubData) \
    each(glClear) \
    each(glClearColor) \
    each(glCompileShader) \
    each(glCreateProgram) \
    each(glCreateShader) \
    each(glDeleteFramebuffers) \
    each(glDeleteProgram) \
    each(glDeleteShader) \
    each(glDeleteTextures) \
    each(glDisable) \
    each(glDisableVertexAttribArray) \
    each(glDrawElements) \
    each(glEnable) \
    each(glEnableVertexAttribArray) \
    each(glFramebufferRenderbuffer) \
    each(glFramebufferTexture2D) \
    each(glGenBuffers) \
    each(glGenFramebuffers) \
    each(glGenRenderbuffers) \
    each(glGenTextures) \
    each(glGenVertexArrays) \
    each(glGenerateMipmap) \
    each(glGetError) \
    each(glGetIntegerv) \
    each(glGetProgramInfoLog) \
    each(glGetProgramiv) \
    each(glGetShaderInfoLog) \
    each(glGetString) \
    each(glGetUniformLocation) \
    each(glLinkProgram) \
    each(glReadPixels) \
    each(glRenderbufferStorage) \
    each(glScissor) \
    each(glShaderSource) \
    each(glTexImage2D) \
    each(glTexParameteri) \
    each(glTexSubImage2D) \
    each(glUniform1iv) \
    each(glUniform4f) \
    each(glUniform4fv) \
    each(glUseProgram) \
    each(glVertexAttribIPointer) \
    each(glVertexAttribPointer) \
    each(glViewport)
// clang-format on

namespace skiff::platform {

#define SKIFF_DECLARE_GL_FUNCTION(name) inline decltype(&::name) name = nullptr;
SKIFF_GL_FUNCTIONS(SKIFF_DECLARE_GL_FUNCTION)
#undef SKIFF_DECLARE_GL_FUNCTION

/// Whether the current context is GL 3.3 core and not GLES.
inline bool isDesktopGl() {
    return !std::string_view(reinterpret_cast<const char*>(glGetString(GL_VERSION))).starts_with("OpenGL ES");
}

} // namespace skiff::platform
#endif
