#include "platform/native/text_shaping.hpp"

#include "core/letters.hpp"
#include "platform/native/fonts.hpp"

#include <skiff/core/strings.hpp>

#include <fribidi.h>

#include <algorithm>

namespace skiff::platform {
namespace {

using Letters = std::vector<std::uint32_t>;

struct Run {
    unsigned start = 0;
    int length = 0;
    /// Odd levels run from right to left.
    FriBidiLevel level = 0;
    hb_script_t script = HB_SCRIPT_COMMON;
    const Font* font = nullptr;
};

Letters decode(std::string_view text) {
    Letters letters;
    letters.reserve(text.size());
    // A browser's canvas draws tabs and line ends as spaces too.
    while (!text.empty()) letters.push_back(std::max(popCodePoint(text), U' '));
    return letters;
}

std::vector<FriBidiLevel> embeddingLevels(const Letters& letters, bool rightToLeft) {
    const auto count = static_cast<FriBidiStrIndex>(letters.size());
    std::vector<FriBidiCharType> types(letters.size());
    std::vector<FriBidiBracketType> brackets(letters.size());
    std::vector<FriBidiLevel> levels(letters.size());
    fribidi_get_bidi_types(letters.data(), count, types.data());
    fribidi_get_bracket_types(letters.data(), count, types.data(), brackets.data());
    FriBidiParType direction = rightToLeft ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                            levels.data()) == 0) {
        std::ranges::fill(levels, 0);
    }
    return levels;
}

/// Accents and joiners must be shaped in the font of the letter before them.
bool staysWith(const Font* font, std::uint32_t letter) {
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), letter);
    const bool variationSelector = letter >= 0xfe00 && letter <= 0xfe0f;
    if (category == HB_UNICODE_GENERAL_CATEGORY_FORMAT || variationSelector) return true;
    const bool mark = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                      category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    return mark && font->has(letter);
}

/// Older symbols are text unless a selector follows them, and those of the emoji blocks the reverse.
bool showsAsEmoji(const Letters& letters, unsigned at) {
    const std::uint32_t next = at + 1 < letters.size() ? letters[at + 1] : 0;
    const bool joined = at > 0 && letters[at - 1] == 0x200d && detail::mayBeEmoji(letters[at]);
    return next == 0xfe0f || joined ||
           (letters[at] > 0xffff && detail::mayBeEmoji(letters[at]) && next != 0xfe0e);
}

std::vector<Run> splitIntoRuns(Fonts& fonts, const TextLine& line, const Letters& letters) {
    const std::vector<FriBidiLevel> levels = embeddingLevels(letters, line.rightToLeft);
    std::vector<Run> runs;
    for (unsigned i = 0; i < letters.size(); ++i) {
        Run* last = runs.empty() ? nullptr : &runs.back();
        const bool stays = last != nullptr && last->font != nullptr && staysWith(last->font, letters[i]);
        const Font* font =
            stays ? last->font : fonts.choose(line.family, line.bold, letters[i], showsAsEmoji(letters, i));
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letters[i]);
        if (script == HB_SCRIPT_INHERITED) script = HB_SCRIPT_COMMON;

        const bool continues =
            last != nullptr && last->level == levels[i] && last->font == font &&
            (script == last->script || script == HB_SCRIPT_COMMON || last->script == HB_SCRIPT_COMMON);
        if (!continues) last = &runs.emplace_back(Run{i, 0, levels[i], script, font});
        if (script != HB_SCRIPT_COMMON) last->script = script;
        ++last->length;
    }
    return runs;
}

/// Rule L2 of the Unicode bidirectional algorithm: from the deepest level up, reverse each stretch of runs
/// at that level or deeper.
void orderForDisplay(std::vector<Run>& runs) {
    for (int level = std::ranges::max(runs, {}, &Run::level).level; level > 0; --level) {
        const auto deep = [level](const Run& run) { return run.level >= level; };
        for (auto end = runs.begin(); end != runs.end();) {
            const auto start = std::find_if(end, runs.end(), deep);
            end = std::find_if_not(start, runs.end(), deep);
            std::reverse(start, end);
        }
    }
}

void appendRun(ShapedLine& shaped, const Letters& letters, const Run& run, float size) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    // With the whole line as context, letters join across a change of font.
    hb_buffer_add_utf32(buffer.get(), letters.data(), static_cast<int>(letters.size()), run.start,
                        run.length);
    hb_buffer_set_direction(buffer.get(), run.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_shape(run.font->shaper.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const float scale = size / run.font->unitsPerEm();
    for (unsigned i = 0; i < count; ++i) {
        const Vec2 offset = toVec2({places[i].x_offset, -places[i].y_offset}) * scale;
        shaped.glyphs.push_back({run.font, glyphs[i].codepoint, Vec2{shaped.width, 0} + offset});
        shaped.width += static_cast<float>(places[i].x_advance) * scale;
    }
}

} // namespace

ShapedLine shapeLine(Fonts& fonts, const TextLine& line) {
    ShapedLine shaped;
    if (line.text.empty() || !(line.size > 0)) return shaped;
    const Letters letters = decode(line.text);
    std::vector<Run> runs = splitIntoRuns(fonts, line, letters);
    orderForDisplay(runs);
    for (const Run& run : runs) {
        if (run.font != nullptr) appendRun(shaped, letters, run, line.size);
    }
    return shaped;
}

} // namespace skiff::platform
