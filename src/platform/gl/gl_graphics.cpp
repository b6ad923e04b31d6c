#include "platform/gl/gl_graphics.hpp"

#include "platform/gl/gl.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <bit>

namespace skiff::platform {
namespace {

constexpr const char* vertexSource = "layout(location=0) in uvec2 corner;"
                                     "layout(location=1) in vec2 uv;"
                                     "layout(location=2) in vec4 color;"
                                     "uniform vec2 scale;"
                                     "out vec2 at;"
                                     "out vec4 tint;"
                                     "flat out uint slot;"
                                     "void main(){"
                                     "gl_Position=vec4(uintBitsToFloat(corner&~3u)*scale+vec2(-1.,1.),0.,1.);"
                                     "at=uv/32768.;"
                                     "tint=color;"
                                     "slot=(corner.x&3u)|(corner.y&3u)<<2;}";

/// The bias prefers the larger mipmap, which keeps art sharp when it is drawn between two of its sizes.
std::string fragmentSource(int textureCount) {
    std::string source =
        concat("precision highp float;uniform lowp sampler2D pages[", textureCount,
               "];in vec2 at;in vec4 tint;flat in highp uint slot;out vec4 pixel;void main(){");
    for (int slot = textureCount - 1; slot >= 0; --slot) {
        if (slot > 0) source += concat("if(slot==", slot, "u)");
        source += concat("pixel=tint*texture(pages[", slot, "],at,-.7);", slot > 0 ? "else " : "}");
    }
    return source;
}

void attachShader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    const std::array parts{isDesktopGl() ? "#version 330 core\n" : "#version 300 es\n", source};
    glShaderSource(shader, 2, parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

GLuint makeBuffer(GLenum target) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    return buffer;
}

/// GL takes an offset into a buffer in the guise of a pointer.
const void* offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

void setSampling(GLint shrinking, GLint growing) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, growing);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void setBlend(BlendMode blend) {
    const GLenum source = blend == BlendMode::Multiply ? GL_DST_COLOR : GL_ONE;
    GLenum destination = GL_ONE_MINUS_SRC_ALPHA;
    if (blend == BlendMode::Add) destination = GL_ONE;
    if (blend == BlendMode::Screen) destination = GL_ONE_MINUS_SRC_COLOR;
    glBlendFuncSeparate(source, destination, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace

GlGraphics::GlGraphics()
    : cornerBuffer_(makeBuffer(GL_ARRAY_BUFFER)), attributeBuffer_(makeBuffer(GL_ARRAY_BUFFER)) {
    if (isDesktopGl()) {
        // The core profile has no default vertex array.
        GLuint vertexArray = 0;
        glGenVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
    }
    makeBuffer(GL_ELEMENT_ARRAY_BUFFER);
    glVertexAttribPointer(1, 2, GL_UNSIGNED_SHORT, GL_FALSE, sizeof(VertexAttributes),
                          offset(offsetof(VertexAttributes, u)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(VertexAttributes),
                          offset(offsetof(VertexAttributes, color)));
    glBindBuffer(GL_ARRAY_BUFFER, cornerBuffer_);
    glVertexAttribIPointer(0, 2, GL_UNSIGNED_INT, sizeof(Vec2), offset(0));
    for (GLuint attribute = 0; attribute < 3; ++attribute) glEnableVertexAttribArray(attribute);
    glEnable(GL_BLEND);

    bind(whiteTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &colors::white);
    finishImage(false);
}

std::string_view GlGraphics::name() const {
#ifdef __EMSCRIPTEN__
    return "webgl2";
#else
    return isDesktopGl() ? "gl33" : "gles3";
#endif
}

void GlGraphics::bind(TextureId texture) {
    if (texture >= textures_.size()) textures_.resize(texture + 1U);
    if (textures_[texture] == 0) glGenTextures(1, &textures_[texture]);
    glBindTexture(GL_TEXTURE_2D, textures_[texture]);
}

void GlGraphics::finishImage(bool smooth) {
    if (!smooth) {
        setSampling(GL_NEAREST, GL_NEAREST);
        return;
    }
    // Smaller mipmaps would mix neighbouring frames of an atlas.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
    glGenerateMipmap(GL_TEXTURE_2D);
    setSampling(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
}

void GlGraphics::createTexture(TextureId texture, Vec2i size) {
    bind(texture);
#ifdef __EMSCRIPTEN__
    const void* pixels = nullptr; // WebGL clears new textures.
#else
    const std::vector<Color> clear(static_cast<std::size_t>(size.x * size.y), colors::transparent);
    const void* pixels = clear.data();
#endif
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    setSampling(GL_LINEAR, GL_LINEAR);
}

void GlGraphics::useProgram(int textureCount) {
    const auto variant = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(textureCount - 1)));
    GLuint& program = programs_[variant];
    if (program != 0 && program == program_) return;
    if (program == 0) {
        program = glCreateProgram();
        attachShader(program, GL_VERTEX_SHADER, vertexSource);
        attachShader(program, GL_FRAGMENT_SHADER, fragmentSource(1 << variant).c_str());
        glLinkProgram(program);
        glUseProgram(program);
        constexpr std::array<GLint, maxBatchTextures> units{0, 1, 2, 3, 4, 5, 6, 7};
        glUniform1iv(glGetUniformLocation(program, "pages"), 1 << variant, units.data());
        scaleUniforms_[variant] = glGetUniformLocation(program, "scale");
    }
    program_ = program;
    glUseProgram(program);
    glUniform2f(scaleUniforms_[variant], 2.0F / static_cast<float>(size_.x),
                -2.0F / static_cast<float>(size_.y));
}

void GlGraphics::upload(const DrawList& frame) {
    const std::size_t quads = frame.corners.size() / 4;
    if (quads == 0) return;
    if (quads > quadCapacity_) {
        quadCapacity_ = std::max<std::size_t>(quads + quads / 2, 1024);
        std::vector<GLuint> indices(quadCapacity_ * 6);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            indices[i] = static_cast<GLuint>(i / 6 * 4) + std::array<GLuint, 6>{0, 1, 2, 0, 2, 3}[i % 6];
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
                     indices.data(), GL_STATIC_DRAW);
        static_assert(sizeof(VertexAttributes) == sizeof(Vec2));
        for (const GLuint buffer : {attributeBuffer_, cornerBuffer_}) {
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quadCapacity_ * 4 * sizeof(Vec2)), nullptr,
                         GL_DYNAMIC_DRAW);
        }
        uploadedAttributes_ = 0;
    }
    if (frame.attributesChanged || frame.attributes.size() > uploadedAttributes_) {
        glBindBuffer(GL_ARRAY_BUFFER, attributeBuffer_);
        glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(frame.attributes.size_bytes()),
                        frame.attributes.data());
        uploadedAttributes_ = frame.attributes.size();
    }
    glBindBuffer(GL_ARRAY_BUFFER, cornerBuffer_);
    glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(frame.corners.size_bytes()),
                    frame.corners.data());
}

void GlGraphics::draw(const DrawList& frame) {
    if (size_ != frame.size) program_ = 0;
    size_ = frame.size;
    glViewport(0, 0, size_.x, size_.y);
    glDisable(GL_SCISSOR_TEST);
    const float alpha = static_cast<float>(frame.background.a) / 255;
    const auto premultiplied = [alpha](std::uint8_t channel) {
        return static_cast<float>(channel) / 255 * alpha;
    };
    glClearColor(premultiplied(frame.background.r), premultiplied(frame.background.g),
                 premultiplied(frame.background.b), alpha);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);

    upload(frame);
    for (const Batch& batch : frame.batches) {
        useProgram(batch.textureCount);
        // WebGL wants a texture on every unit that the program can sample, so spare units get the white one.
        for (unsigned slot = std::bit_ceil(unsigned{batch.textureCount}); slot-- > 0;) {
            glActiveTexture(GL_TEXTURE0 + slot);
            bind(slot < batch.textureCount ? batch.textures[slot] : whiteTexture);
        }
        setBlend(batch.blend);
        glScissor(static_cast<GLint>(batch.clip.x), size_.y - static_cast<GLint>(batch.clip.bottom()),
                  static_cast<GLsizei>(batch.clip.width), static_cast<GLsizei>(batch.clip.height));
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.count * 6), GL_UNSIGNED_INT,
                       offset(std::size_t{batch.first} * 6 * sizeof(GLuint)));
    }
}

} // namespace skiff::platform
