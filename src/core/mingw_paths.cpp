// In GCC 12's library for Windows, std::filesystem::path gives text as UTF-8 but takes it through mbrtowc,
// which reads Latin-1. There, SkiffSystem.cmake has the linker send those calls here.

#include <cwchar>

#if defined(_WIN32) && defined(__GLIBCXX__)

#include <skiff/core/strings.hpp>

#include <cstring>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    if (bytes == nullptr) return 0;
    if (size == 0) return static_cast<std::size_t>(-2);
    std::string_view rest(bytes, size);
    wchar_t result = 0;
    wchar_t waiting = 0;
    if (state != nullptr) std::memcpy(&result, state, sizeof result);

    // A call gives one unit and must take a byte, so the second of a surrogate pair takes the letter's last.
    std::size_t taken = 1;
    if (result == 0) {
        const char32_t letter = skiff::popCodePoint(rest);
        taken = size - rest.size();
        result = static_cast<wchar_t>(letter);
        if (letter > 0xffff) {
            result = static_cast<wchar_t>(0xd800 + ((letter - 0x10000) >> 10));
            waiting = static_cast<wchar_t>(0xdc00 + (letter & 0x3ff));
            --taken;
        }
    }
    if (state != nullptr) std::memcpy(state, &waiting, sizeof waiting);
    if (unit != nullptr) *unit = result;
    return result == 0 ? 0 : taken;
}

#endif
