#include "common/process.hpp"
#include "pack/asset.hpp"
#include "pack/synth/render.hpp"
#include "pack/wav.hpp"

namespace skiff::tools {
namespace {

/// MP3, because every browser decodes it. LAME writes to a file so that it can go back and fill in the header
/// that lets players loop without a gap.
std::string encodeMp3(std::string_view wav, const fs::path& source, std::vector<std::string> quality) {
    const ScratchFolder scratch;
    writeFile(scratch / "sound.wav", wav);
    std::vector<std::string> command = std::move(quality);
    command.insert(command.begin(), {"lame", "--quiet"});
    command.insert(command.end(), {(scratch / "sound.wav").string(), (scratch / "sound.mp3").string()});
    if (!runProgram(std::move(command), "lame")) {
        fail(source.string(), ": lame could not compress it");
    }
    return must(readFile(scratch / "sound.mp3"));
}

} // namespace

BuiltFiles buildSound(const Asset& asset) {
    return {{outputName(asset, ".mp3"), encodeMp3(plainWavOf(asset.source), asset.source, {"-V", "5"})}};
}

BuiltFiles buildSynthSound(const Asset& asset) {
    const synth::Score score = must(synth::readScore(must(readFile(asset.source)), asset.source.string()));
    // Left alone, LAME picks rates such as 32 kHz, whose loops do not map onto whole samples of 44.1 kHz.
    const char* kilohertz = score.bitrate < 40 ? "22.05" : "44.1";
    const std::vector<std::string> quality{"--abr", fixed(score.bitrate, 0), "--resample", kilohertz,
                                           "--noreplaygain"};
    return {
        {outputName(asset, ".mp3"), encodeMp3(synth::toWav(synth::render(score)), asset.source, quality)}};
}

} // namespace skiff::tools
