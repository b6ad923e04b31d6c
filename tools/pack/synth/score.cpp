#include "pack/synth/score.hpp"

#include "formats/source_text.hpp"
#include "pack/synth/words.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace skiff::tools::synth {
namespace {

constexpr std::size_t maxBytes = std::size_t{256} * 1024;
constexpr std::size_t maxVoices = 64;
constexpr std::size_t maxTones = 20'000;
constexpr double maxSeconds = 120;
/// The lengths of all tones together, which is what rendering costs.
constexpr double maxToneSeconds = 3000;

using Words = std::span<const std::string_view>;

/// A number that "name=value" sets in a `T`.
template <class T>
struct Setting {
    std::string_view name;
    double T::* field;
    double low;
    double high;
};

constexpr auto layerSettings = std::to_array<Setting<Layer>>({
    {"gain", &Layer::gain, 0, 16},
    {"wet", &Layer::wet, 0, 1},
    {"delay", &Layer::delay, 0, 10},
    {"attack", &Layer::attack, 0.001, 10},
    {"decay", &Layer::decay, 0.005, 30},
    {"sustain", &Layer::sustain, 0, 1},
    {"release", &Layer::release, 0.005, 10},
    {"ratio", &Layer::ratio, 0.125, 32},
    {"bend", &Layer::bend, -48, 48},
    {"bend-time", &Layer::bendTime, 0.001, 10},
    {"slide", &Layer::slide, -1000, 1000},
    {"vibrato", &Layer::vibrato, 0, 24},
    {"vibrato-rate", &Layer::vibratoRate, 0.1, 100},
    {"fm", &Layer::fm, 0, 20},
    {"fm-ratio", &Layer::fmRatio, 0.125, 32},
    {"fm-decay", &Layer::fmDecay, 0.005, 30},
    {"lowpass", &Layer::lowpass, 20, 16000},
    {"bandpass", &Layer::bandpass, 20, 16000},
    {"highpass", &Layer::highpass, 20, 16000},
    {"resonance", &Layer::resonance, 0.3, 30},
    {"sweep", &Layer::sweep, -8, 8},
    {"sweep-time", &Layer::sweepTime, 0.001, 10},
});

/// The settings of one `play` line. Times are in beats.
struct Phrase {
    double at = 0;
    double step = 1;
    double repeat = 1;
    double gain = 1;
};

constexpr auto phraseSettings = std::to_array<Setting<Phrase>>({{"at", &Phrase::at, 0, 1000},
                                                                {"step", &Phrase::step, 0.001, 64},
                                                                {"repeat", &Phrase::repeat, 1, 256},
                                                                {"gain", &Phrase::gain, 0, 16}});

template <class T, std::size_t count>
void set(T& target, const std::array<Setting<T>, count>& settings, const Pair& pair) {
    std::vector<std::string_view> names;
    for (const Setting<T>& setting : settings) names.push_back(setting.name);
    const Setting<T>& setting = settings[choiceOf(pair.key, "setting", names)];
    target.*setting.field = numberIn(pair.value, setting.name, setting.low, setting.high);
}

Layer layerOf(Words words) {
    Layer layer;
    layer.wave = static_cast<Wave>(
        choiceOf(words[0], "wave", {"sine", "triangle", "saw", "square", "noise", "pluck"}));
    for (const std::string_view word : words.subspan(1)) {
        const auto pair = pairOf(word);
        if (!pair) throw Mistake{word, "expected a setting such as decay=0.5, with no spaces in it"};
        set(layer, layerSettings, *pair);
        if ((layer.lowpass > 0) + (layer.bandpass > 0) + (layer.highpass > 0) > 1)
            throw Mistake{word, "a layer has only one filter"};
    }
    return layer;
}

/// A note of a phrase. Times are in steps.
struct Note {
    std::string_view word;
    double frequency;
    double gain;
    int step;
    int held;
};

struct Pattern {
    std::vector<Note> notes;
    int steps = 0;

    void add(std::string_view word) {
        if (word == "|") return;
        if (word == "-") {
            hold(word);
        } else if (word != ".") {
            const std::size_t star = word.find('*');
            const double gain =
                star == std::string_view::npos ? 1 : numberIn(word.substr(star + 1), "a note's gain", 0, 4);
            for (const std::string_view name : split(word.substr(0, star), '+'))
                notes.push_back({word, frequencyOf(name), gain, steps, 1});
            if (notes.size() > maxTones) throw Mistake{word, concat("more than ", maxTones, " tones")};
        }
        ++steps;
    }

    void hold(std::string_view word) {
        const auto sounding = [this](const Note& note) { return note.step + note.held == steps; };
        if (notes.empty() || !sounding(notes.back()))
            throw Mistake{word, "\"-\" must follow a note that it can hold"};
        if (notes.back().held == 1000) throw Mistake{word, "a note is held for more than 1000 steps"};
        for (auto note = notes.rbegin(); note != notes.rend() && sounding(*note); ++note) ++note->held;
    }
};

class Reader {
public:
    Score read(std::string_view text) {
        bool first = true;
        for (const std::string_view line : split(text, '\n')) {
            const std::vector<std::string_view> words = wordsOf(line);
            if (words.empty()) continue;
            if (std::exchange(first, false)) {
                checkVersion(words);
            } else {
                readLine(words);
            }
        }
        if (first) throw Mistake{text, "the first line must be \"synth 1\""};
        if (score_.tones.empty())
            throw Mistake{text.substr(text.size()), "nothing is played; add a \"play\" line"};
        score_.loops = loopBeats_ > 0;
        if (score_.loops) score_.length = seconds(loopBeats_);
        return std::move(score_);
    }

private:
    struct Voice {
        std::vector<Layer> layers;
        /// The beat at which its last phrase ended.
        double end = 0;
    };

    static void checkVersion(Words words) {
        const auto version = words.size() == 2 && words[0] == "synth" ? parseInteger(words[1]) : std::nullopt;
        if (!version || *version < 1) throw Mistake{words[0], "the first line must be \"synth 1\""};
        if (*version > 1) throw Mistake{words[1], concat("version ", *version, " needs a newer Skiff")};
    }

    void readLine(Words words) {
        const std::string_view command = words[0];
        choiceOf(command, "command", {"tempo", "loop", "reverb", "level", "bitrate", "voice", "play"});
        if (command == "voice") return addLayer(words);
        if (command == "play") return play(words);
        if (words.size() != 2) throw Mistake{command, concat(command, " takes one number")};
        if (!score_.tones.empty())
            throw Mistake{command, concat(command, " must come before the first \"play\"")};
        if (command == "tempo") tempo_ = numberIn(words[1], command, 20, 400);
        if (command == "loop") loopBeats_ = numberIn(words[1], command, 1, 1000);
        if (command == "reverb") score_.reverb = numberIn(words[1], command, 0.1, 8);
        if (command == "level") score_.level = numberIn(words[1], command, -60, -3);
        if (command == "bitrate") score_.bitrate = numberIn(words[1], command, 16, 192);
    }

    void addLayer(Words words) {
        if (words.size() < 3)
            throw Mistake{words[0], "a voice needs a name and a wave, as in \"voice bell sine\""};
        const auto index = static_cast<std::size_t>(std::ranges::find(names_, words[1]) - names_.begin());
        if (index == maxVoices) throw Mistake{words[1], concat("more than ", maxVoices, " voices")};
        if (index == names_.size()) {
            names_.push_back(words[1]);
            voices_.emplace_back();
        }
        voices_[index].layers.push_back(layerOf(words.subspan(2)));
    }

    void play(Words words) {
        if (words.size() < 3)
            throw Mistake{words[0], "play needs a voice and notes, as in \"play bell C5 E5\""};
        if (seconds(loopBeats_) > maxSeconds)
            throw Mistake{words[0], concat("the loop is longer than ", maxSeconds, " seconds")};
        Voice& voice = voices_[choiceOf(words[1], "voice", names_)];
        Phrase phrase{.at = voice.end};
        Pattern pattern;
        for (const std::string_view word : words.subspan(2)) {
            if (const auto pair = pairOf(word)) {
                set(phrase, phraseSettings, *pair);
                if (phrase.repeat != static_cast<int>(phrase.repeat))
                    throw Mistake{word, "repeat must be a whole number"};
            } else {
                pattern.add(word);
            }
        }
        for (int pass = 0; pass < phrase.repeat; ++pass, phrase.at += phrase.step * pattern.steps) {
            for (const Note& note : pattern.notes) addTones(voice, phrase, note);
        }
        voice.end = phrase.at;
    }

    void addTones(const Voice& voice, const Phrase& phrase, const Note& note) {
        const double beat = phrase.at + phrase.step * note.step;
        if (loopBeats_ > 0 && beat > loopBeats_ - 1e-6)
            throw Mistake{note.word, concat("this note starts at beat ", beat, ", after the loop has ended")};
        for (const Layer& layer : voice.layers) {
            const Tone tone{layer, seconds(beat) + layer.delay, seconds(phrase.step * note.held),
                            note.frequency * layer.ratio, layer.gain * phrase.gain * note.gain};
            score_.tones.push_back(tone);
            score_.length =
                std::max(score_.length, tone.start + tone.length() + (layer.wet > 0 ? score_.reverb : 0));
            toneSeconds_ += tone.length();
            checkLimits(note.word);
        }
    }

    void checkLimits(std::string_view word) const {
        if (score_.tones.size() > maxTones) throw Mistake{word, concat("more than ", maxTones, " tones")};
        if (loopBeats_ == 0 && score_.length > maxSeconds)
            throw Mistake{word, concat("the sound is longer than ", maxSeconds, " seconds")};
        if (toneSeconds_ > maxToneSeconds)
            throw Mistake{word, concat("the tones add up to more than ", maxToneSeconds, " seconds")};
    }

    double seconds(double beats) const { return beats * 60 / tempo_; }

    Score score_;
    std::vector<std::string_view> names_;
    std::vector<Voice> voices_;
    double tempo_ = 60;
    double loopBeats_ = 0;
    double toneSeconds_ = 0;
};

} // namespace

Result<Score> readScore(std::string_view bytes, std::string_view fileName) {
    if (bytes.size() > maxBytes) return Error{concat(fileName, ": larger than ", maxBytes / 1024, " KB")};
    const std::string text = decodeText(bytes, fileName);
    try {
        return Reader().read(text);
    } catch (const Mistake& mistake) {
        const auto offset = static_cast<std::size_t>(mistake.word.data() - text.data());
        return detail::errorAt(fileName, text, offset, mistake.cause);
    }
}

} // namespace skiff::tools::synth
