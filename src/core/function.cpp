#include "core/report.hpp"

#include <skiff/core/function.hpp>

#include <cstdlib>
#include <cstring>

namespace skiff::detail {

Closure::Closure(const Closure& other) : entry_(other.entry_), manage_(other.manage_) {
    std::memcpy(&room_, &other.room_, sizeof room_);
    if (manage_ != nullptr) room_.held = manage_(room_.held, true);
}

Closure::Closure(Closure&& other) noexcept
    : entry_(std::exchange(other.entry_, nullptr)), manage_(std::exchange(other.manage_, nullptr)) {
    std::memcpy(&room_, &other.room_, sizeof room_);
}

Closure& Closure::operator=(const Closure& other) {
    return *this = Closure(other);
}

Closure& Closure::operator=(Closure&& other) noexcept {
    // What this held goes last, because it may own `other`.
    Closure taken(std::move(other));
    std::swap(entry_, taken.entry_);
    std::swap(manage_, taken.manage_);
    std::swap(room_, taken.room_);
    return *this;
}

Closure::~Closure() {
    if (manage_ != nullptr) manage_(room_.held, false);
}

void Closure::calledEmpty() {
    printError("An empty Function was called.");
    std::abort();
}

} // namespace skiff::detail
