// Targets, shaders, kept buffers and flashes in GL.

#include "platform/gl/gl.hpp"
#include "platform/gl/gl_graphics.hpp"

#include <skiff/core/strings.hpp>

#include <utility>

namespace skiff::platform {
namespace {

constexpr GLuint flashAttribute = 3;

constexpr const char* fullVertexSource = "layout(location=0) in uvec2 corner;"
                                         "layout(location=1) in vec2 uv;"
                                         "layout(location=2) in vec4 color;"
                                         "layout(location=3) in vec4 flashColor;"
                                         "uniform vec4 placement;"
                                         "out vec2 at,position;"
                                         "out vec4 tint,flash;"
                                         "flat out uint slot;"
                                         "void main(){"
                                         "position=uintBitsToFloat(corner&~3u);"
                                         "gl_Position=vec4(position*placement.xy+placement.zw,0.,1.);"
                                         "at=uv/32768.;"
                                         "tint=color;"
                                         "flash=flashColor;"
                                         "slot=(corner.x&3u)|(corner.y&3u)<<2;}";

template <class T>
T& grownTo(std::vector<T>& list, std::size_t index) {
    if (index >= list.size()) list.resize(index + 1);
    return list[index];
}

void fillBuffer(GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

Error failureOf(GLuint program, GLuint shader) {
    std::array<char, 512> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    if (log[0] == 0) glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    // What follows the first fault is mostly its echo.
    return {std::string(split(trimmed(log.data()), '\n')[0])};
}

} // namespace

class GlGraphics::Extras final : public Steps {
public:
    explicit Extras(GlGraphics& gl) : gl_(gl) {
#ifndef __EMSCRIPTEN__
        GLint bound = 0;
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &bound);
        framebuffers_[whiteTexture] = static_cast<GLuint>(bound);
#endif
        glGenBuffers(1, &flashBuffer_);
        glBindBuffer(GL_ARRAY_BUFFER, flashBuffer_);
        glVertexAttribPointer(flashAttribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
    }

    void setTexture(TextureId texture, Vec2i size, std::span<const Color> pixels, bool smooth) override {
        gl_.bind(texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels.empty() ? nullptr : pixels.data());
        const GLint filter = smooth ? GL_LINEAR : GL_NEAREST;
        setSampling(filter, filter);
    }

    void freeTexture(TextureId texture) override {
        if (const GLuint name = std::exchange(grownTo(framebuffers_, texture), 0))
            glDeleteFramebuffers(1, &name);
        if (const GLuint name = std::exchange(grownTo(gl_.textures_, texture), {}).name)
            glDeleteTextures(1, &name);
        static constexpr Color magenta = rgb(0xff00ff);
        setTexture(texture, {1, 1}, {&magenta, 1}, false);
    }

    Result<> setShader(ShaderId id, const std::string& source, int textures) override {
        const GLuint program = glCreateProgram();
        const GLuint vertex = attachShader(program, GL_VERTEX_SHADER, fullVertexSource);
        const GLuint fragment = attachShader(program, GL_FRAGMENT_SHADER, source.c_str());
        glLinkProgram(program);
        GLint linked = 0;
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        Result<> result;
        if (linked != 0) {
            grownTo(shaders_, id) = {{program, textures}, glGetUniformLocation(program, "values")};
        } else {
            result = failureOf(program, fragment);
            glDeleteProgram(program);
        }
        glDeleteShader(vertex);
        glDeleteShader(fragment);
        return result;
    }

    void setBuffer(BufferId id, std::span<const Vec2> corners,
                   std::span<const VertexAttributes> attributes) override {
        Buffers& buffers = grownTo(buffers_, id);
        if (buffers.corners == 0) buffers = makeBuffers();
        gl_.reserve(corners.size() / 4);
        fillBuffer(buffers.corners, std::as_bytes(corners), GL_STATIC_DRAW);
        fillBuffer(buffers.attributes, std::as_bytes(attributes), GL_STATIC_DRAW);
    }

    void begin(const DrawList& frame) override {
        if (!frame.flashes.empty()) fillBuffer(flashBuffer_, std::as_bytes(frame.flashes), GL_DYNAMIC_DRAW);
    }

    void bindTarget(TextureId target) override {
        if (std::exchange(target_, target) == target) return;
        GLuint& framebuffer = grownTo(framebuffers_, target);
        const bool fresh = framebuffer == 0 && target != whiteTexture;
        if (fresh) glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (fresh) {
            gl_.bind(target);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   gl_.textures_[target].name, 0);
        }
    }

    void prepare(const DrawList& frame, const Batch& batch) override {
        if (std::exchange(buffer_, batch.buffer) != batch.buffer)
            readFrom(batch.buffer == 0 ? gl_.stream_ : grownTo(buffers_, batch.buffer));
        if (std::exchange(flashes_, batch.flashes) != batch.flashes)
            (batch.flashes ? glEnableVertexAttribArray : glDisableVertexAttribArray)(flashAttribute);
        if (batch.shader == 0) return;
        Shader& shader = grownTo(shaders_, batch.shader);
        gl_.useProgram(shader.program);
        if (batch.uniformCount > 0)
            glUniform4fv(shader.values, batch.uniformCount, frame.uniforms[batch.firstUniform].data());
    }

private:
    struct Shader {
        Program program;
        GLint values = -1;
    };

    GlGraphics& gl_;
    /// By the texture that each draws onto.
    std::vector<GLuint> framebuffers_{0};
    std::vector<Shader> shaders_;
    std::vector<Buffers> buffers_;
    GLuint flashBuffer_ = 0;

    /// What GL is set to.
    TextureId target_ = whiteTexture;
    BufferId buffer_ = 0;
    bool flashes_ = false;
};

GraphicsExtras& GlGraphics::startExtras() {
    if (!extras_) extras_ = std::make_unique<Extras>(*this);
    return *extras_;
}

} // namespace skiff::platform
