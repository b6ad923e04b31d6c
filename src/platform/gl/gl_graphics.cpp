#include "platform/gl/gl_graphics.hpp"

#include "platform/gl/gl.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace skiff::platform {
namespace {

constexpr const char* plainVertexSource =
    "layout(location=0) in uvec2 corner;"
    "layout(location=1) in vec2 uv;"
    "layout(location=2) in vec4 color;"
    "uniform vec4 placement;"
    "out vec2 at;"
    "out vec4 tint;"
    "flat out uint slot;"
    "void main(){"
    "gl_Position=vec4(uintBitsToFloat(corner&~3u)*placement.xy+placement.zw,0.,1.);"
    "at=uv/32768.;"
    "tint=color;"
    "slot=(corner.x&3u)|(corner.y&3u)<<2;}";

std::string plainFragmentSource(int textureCount) {
    return concat("precision highp float;uniform lowp sampler2D pages[", textureCount,
                  "];in vec2 at;in vec4 tint;flat in highp uint slot;out vec4 pixel;void main(){",
                  pageReading("pixel", 0, textureCount), "pixel*=tint;}");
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

void setBlend(BlendMode blend) {
    // For the colour and then for the alpha: the factors of the picture and of what is behind it.
    constexpr std::uint16_t rest = GL_ONE_MINUS_SRC_ALPHA;
    static constexpr std::array<std::array<std::uint16_t, 4>, 7> factors{{
        {GL_ONE, rest, GL_ONE, rest},
        {GL_ONE, GL_ONE, GL_ONE, rest},
        {GL_DST_COLOR, rest, GL_ONE, rest},
        {GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, rest},
        {GL_ZERO, rest, GL_ZERO, rest},
        {GL_ZERO, GL_SRC_ALPHA, GL_ZERO, GL_SRC_ALPHA},
        {GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE},
    }};
    const std::array<std::uint16_t, 4>& chosen = factors[static_cast<std::size_t>(blend)];
    glBlendFuncSeparate(chosen[0], chosen[1], chosen[2], chosen[3]);
}

void clearTo(Color color) {
    const float alpha = static_cast<float>(color.a) / 255;
    const auto premultiplied = [alpha](std::uint8_t channel) {
        return static_cast<float>(channel) / 255 * alpha;
    };
    glDisable(GL_SCISSOR_TEST);
    glClearColor(premultiplied(color.r), premultiplied(color.g), premultiplied(color.b), alpha);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
}

} // namespace

std::string pageReading(std::string_view variable, int first, int count) {
    std::string source;
    for (int slot = count - 1; slot >= 0; --slot) {
        if (slot > 0) source += concat("if(slot==", slot, "u)");
        // The bias prefers the larger mipmap, which keeps art sharp when it is drawn between two of its
        // sizes.
        source += concat(variable, "=texture(pages[", first + slot, "],at,-.7);", slot > 0 ? "else " : "");
    }
    return source;
}

GlGraphics::GlGraphics() : stream_(makeBuffers()) {
    if (isDesktopGl()) {
        // The core profile has no default vertex array.
        GLuint vertexArray = 0;
        glGenVertexArrays(1, &vertexArray);
        glBindVertexArray(vertexArray);
    }
    makeBuffer(GL_ELEMENT_ARRAY_BUFFER);
    readFrom(stream_);
    for (GLuint attribute = 0; attribute < 3; ++attribute) glEnableVertexAttribArray(attribute);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);

    bind(whiteTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &colors::white);
    setSampling(GL_NEAREST, GL_NEAREST);
}

std::string_view GlGraphics::name() const {
#ifdef __EMSCRIPTEN__
    return "webgl2";
#else
    return isDesktopGl() ? "gl33" : "gles3";
#endif
}

GlGraphics::Buffers GlGraphics::makeBuffers() {
    return {makeBuffer(GL_ARRAY_BUFFER), makeBuffer(GL_ARRAY_BUFFER)};
}

void GlGraphics::readFrom(const Buffers& buffers) {
    glBindBuffer(GL_ARRAY_BUFFER, buffers.corners);
    glVertexAttribIPointer(0, 2, GL_UNSIGNED_INT, sizeof(Vec2), offset(0));
    glBindBuffer(GL_ARRAY_BUFFER, buffers.attributes);
    glVertexAttribPointer(1, 2, GL_UNSIGNED_SHORT, GL_FALSE, sizeof(VertexAttributes),
                          offset(offsetof(VertexAttributes, u)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(VertexAttributes),
                          offset(offsetof(VertexAttributes, color)));
}

void GlGraphics::setSampling(int shrinking, int growing) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, growing);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void GlGraphics::bind(TextureId texture) {
    if (texture >= textures_.size()) textures_.resize(texture + 1U);
    GLuint& name = textures_[texture].name;
    if (name == 0) glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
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

#ifndef __EMSCRIPTEN__
Result<> GlGraphics::setImage(TextureId texture, Vec2i size, const Color* pixels, bool smooth) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    if (std::max(size.x, size.y) > limit)
        return Error{concat("this graphics card takes images of up to ", limit, " pixels a side")};
    bind(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    finishImage(texture, size, smooth);
    return {};
}

void GlGraphics::patchTexture(TextureId texture, Vec2i corner, Vec2i size, const Color* pixels) {
    bind(texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}
#endif

unsigned GlGraphics::attachShader(unsigned program, unsigned kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    const std::array parts{isDesktopGl() ? "#version 330 core\n" : "#version 300 es\n", source};
    glShaderSource(shader, 2, parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

void GlGraphics::useProgram(Program& program) {
    if (program.name == program_.name) return;
    glUseProgram(program.name);
    if (!std::exchange(program.used, true)) {
        static constexpr std::array<GLint, 16> units{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        glUniform1iv(glGetUniformLocation(program.name, "pages"), program.textures, units.data());
        program.placement = glGetUniformLocation(program.name, "placement");
    }
    program_ = program;
}

void GlGraphics::usePlainProgram(int textureCount) {
    const auto variant = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(textureCount - 1)));
    Program& program = programs_[variant];
    if (program.name == 0) {
        program = {glCreateProgram(), 1 << variant};
        attachShader(program.name, GL_VERTEX_SHADER, plainVertexSource);
        attachShader(program.name, GL_FRAGMENT_SHADER, plainFragmentSource(program.textures).c_str());
        glLinkProgram(program.name);
    }
    useProgram(program);
}

void GlGraphics::reserve(std::size_t quads) {
    if (quads <= quadCapacity_) return;
    quadCapacity_ = std::max<std::size_t>(quads + quads / 2, 1024);
    std::vector<GLuint> indices(quadCapacity_ * 6);
    for (std::size_t i = 0; i < indices.size(); ++i) {
        indices[i] = static_cast<GLuint>(i / 6 * 4) + std::array<GLuint, 6>{0, 1, 2, 0, 2, 3}[i % 6];
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
                 indices.data(), GL_STATIC_DRAW);
    static_assert(sizeof(VertexAttributes) == sizeof(Vec2));
    for (const GLuint buffer : {stream_.attributes, stream_.corners}) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quadCapacity_ * 4 * sizeof(Vec2)), nullptr,
                     GL_DYNAMIC_DRAW);
    }
    uploadedAttributes_ = {};
}

void GlGraphics::upload(const DrawList& frame) {
    if (frame.attributesChanged || frame.attributes.data() != uploadedAttributes_.data())
        uploadedAttributes_ = {};
    if (frame.corners.empty()) return;
    reserve(frame.corners.size() / 4);
    if (frame.attributes.size() > uploadedAttributes_.size()) {
        glBindBuffer(GL_ARRAY_BUFFER, stream_.attributes);
        glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(frame.attributes.size_bytes()),
                        frame.attributes.data());
        uploadedAttributes_ = frame.attributes;
    }
    glBindBuffer(GL_ARRAY_BUFFER, stream_.corners);
    glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(frame.corners.size_bytes()),
                    frame.corners.data());
}

void GlGraphics::drawPass(const DrawList& frame, const Pass& pass) {
    if (extras_) extras_->bindTarget(pass.target);
    glViewport(0, 0, pass.size.x, pass.size.y);
    if (pass.clears != 0) clearTo(pass.background);
    // GL counts the screen's rows from the bottom. A texture gets its top row first, as an image has it.
    const bool screen = pass.target == whiteTexture;
    const Vec2 half{1, screen ? -1.0F : 1.0F};
    const Vec2 scale = half * 2 / toVec2(pass.size);

    // Each call crosses to JavaScript on the web, so what the batch before has set is left as it is.
    const Batch* before = nullptr;
    for (const Batch& batch : frame.batches.subspan(pass.firstBatch, pass.batchCount)) {
        const GLuint programBefore = before != nullptr ? program_.name : 0;
        if (extras_) extras_->prepare(frame, batch);
        if (batch.shader == 0) usePlainProgram(batch.textureCount);
        const bool sameProgram = program_.name == programBefore;
        if (!sameProgram || batch.placement != before->placement) {
            const Vec2 stretch = batch.placement.scale * scale;
            const Vec2 shift = batch.placement.offset * scale - half;
            glUniform4f(program_.placement, stretch.x, stretch.y, shift.x, shift.y);
        }
        // WebGL wants a texture on every unit that the program can sample. Spare slots hold the white one.
        for (auto slot = static_cast<unsigned>(program_.textures); slot-- > 0;) {
            if (sameProgram && batch.textures[slot] == before->textures[slot]) continue;
            glActiveTexture(GL_TEXTURE0 + slot);
            use(batch.textures[slot]);
        }
        if (before == nullptr || batch.blend != before->blend) setBlend(batch.blend);
        if (before == nullptr || batch.clip != before->clip) {
            const Rect& clip = batch.clip;
            glScissor(static_cast<GLint>(clip.x),
                      screen ? pass.size.y - static_cast<GLint>(clip.bottom()) : static_cast<GLint>(clip.y),
                      static_cast<GLsizei>(clip.width), static_cast<GLsizei>(clip.height));
        }
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.count * 6), GL_UNSIGNED_INT,
                       offset(std::size_t{batch.first} * 6 * sizeof(GLuint)));
        before = &batch;
    }
}

void GlGraphics::draw(const DrawList& frame) {
    ++frame_;
    upload(frame);
    if (extras_) extras_->begin(frame);
    for (const Pass& pass : frame.passes) drawPass(frame, pass);
    // A host reads and resizes the screen between frames.
    if (extras_) extras_->bindTarget(whiteTexture);
}

} // namespace skiff::platform
