#pragma once

#include "core/report.hpp"
#include "platform/host.hpp"
#include "render/key_table.hpp"
#include "render/text_layout.hpp"

#include <skiff/core/hasher.hpp>

namespace skiff::detail {

/// A text in the host's fonts, cut into the pieces that are painted and placed one by one.
struct ShapedLayout {
    struct Piece {
        /// Its bytes in `letters`.
        std::size_t start;
        std::size_t length;
        /// The left end of its baseline.
        Vec2 pen;
        float width;
        /// A hash of its text, font and direction.
        std::uint64_t key;
        bool hasEmoji;
    };

    std::string letters;
    std::vector<Piece> pieces;
    Vec2 size;
    /// A hash of its font, but for the size.
    Hasher font;
    bool rightToLeft = false;
    /// The `TextMetrics::version` that it was made with. Set it to 0 when the text or style has changed.
    int version = 0;

    /// For TextPages: the last frame that drew it, and its size in pixels then and in the frame before.
    /// That is 0 if it was not drawn, and negative if it has changed since.
    mutable int frame = 0;
    mutable float pixels = 0;
    mutable float pixelsBefore = 0;
};

/// Has the host measure text and find its breaks, and keeps the answers.
///
/// A browser does not tell which glyphs it chose, so letters stay together, with their ligatures and joins.
/// Digits need no shaping, and each is a piece of its own: a changing number asks nothing new of the host.
class TextMetrics final : public TextMeasurer {
public:
    explicit TextMetrics(platform::Host& host) : host_(&host) {}

    /// Starts a run of the game, which has asked for no font yet.
    void startRun(Warnings& warnings);
    /// Notes that a font is being loaded. The first is that of styles that name none.
    void expectFont(std::string_view key);
    bool expectsFont(std::string_view key) const;
    std::string_view familyOf(const TextStyle& style) const;
    /// Forgets all widths, because a font has arrived.
    void clear();
    /// Changes whenever layouts become wrong.
    int version() const { return version_; }

    /// Chooses the font for `width`. The style must outlast its use.
    void useStyle(const TextStyle& style, bool rightToLeft);
    float width(std::string_view text) override { return place(text, {}, nullptr); }
    std::string_view breaks(std::string_view paragraph) override;

    void arrange(ShapedLayout& layout, std::string_view text, const TextStyle& style, bool rightToLeft);

private:
    /// Adds a line's pieces to `layout`, if there is one, and returns its width. `start` is the end of the
    /// baseline at which reading begins.
    float place(std::string_view line, Vec2 start, ShapedLayout* layout);
    float emsOf(std::string_view piece, std::uint64_t key);
    float emsOf(std::string_view piece) { return emsOf(piece, keyOf(piece)); }
    /// How many ems further apart two ASCII characters are than their widths say.
    float kerning(std::string_view pair);
    std::uint64_t keyOf(std::string_view piece) const;
    /// Warns of a font or a letter that the host lacks.
    void check(std::string_view piece);

    platform::Host* host_;
    Warnings* warnings_ = nullptr;
    std::vector<std::string> fonts_;
    int version_ = 1;
    int lettersReported_ = 0;

    platform::TextLine font_;
    Hasher fontKey_;
    TextLayout lines_;
    /// The inverted bits of widths in ems, and what `check` has found.
    KeyTable widths_;
    /// For a paragraph, where its breaks end in `breaks_`.
    KeyTable paragraphs_;
    std::string breaks_;
};

/// The warning for a character that `font` cannot draw, such as "The font \"x\"".
std::string missingLetter(std::string_view font, char32_t letter);
/// A text in a script that no font covers must not crowd out all other warnings.
inline constexpr int mostLettersReported = 8;

} // namespace skiff::detail
