#include "platform/sdl/sound_device.hpp"

#include "platform/mp3.hpp"
#include "platform/native/owned.hpp"
#include "platform/native/sound_file.hpp"

#include <skiff/core/strings.hpp>

#include <SDL.h>
#include <SDL_mixer.h>

namespace skiff::platform {
namespace {

/// About 12 ms: soon enough for a tap's sound, and long enough not to crackle on a busy machine.
constexpr int bufferFrames = 512;

std::span<std::int16_t> asSamples(Uint8* bytes, std::size_t size) {
    return {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)};
}

} // namespace

SoundDevice::~SoundDevice() {
    if (!opened_.value_or(false)) return;
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool SoundDevice::open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    // No change of format is allowed, so SDL converts the one mixed stream and loops keep their seams.
    if (Mix_OpenAudioDevice(Mixer::rate, AUDIO_S16SYS, 2, bufferFrames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    const auto fill = [](void* mixer, Uint8* bytes, int size) {
        static_cast<Mixer*>(mixer)->mix(asSamples(bytes, static_cast<std::size_t>(size)));
    };
    Mix_HookMusic(fill, &mixer_);
    return true;
}

Result<> SoundDevice::load(SoundId sound, std::string_view file, Vec2i length) {
    if (!opened_) opened_ = open();
    if (!*opened_) return {};
    if (isMp3(file) && length.x > streamedSeconds * length.y) {
        mixer_.addStream(sound, file, length.x, isMono(file));
        return {};
    }
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk(
        Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1));
    if (!chunk) return Error{concat("not a readable sound (", SDL_GetError(), ')')};
    const std::span<const std::int16_t> samples = asSamples(chunk->abuf, chunk->alen);
    const FrameRange range = withoutPadding(file, samples.size() / 2, Mixer::rate);
    mixer_.add(sound, samples.subspan(range.first * 2, range.count * 2), isMono(file));
    return {};
}

} // namespace skiff::platform
