#pragma once

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

namespace skiff {

namespace detail {
/// The part of a Function that is the same for every signature.
class Closure {
public:
    Closure() = default;
    Closure(const Closure& other);
    Closure(Closure&& other) noexcept;
    Closure& operator=(const Closure& other);
    Closure& operator=(Closure&& other) noexcept;
    ~Closure();

    explicit operator bool() const { return entry_ != nullptr; }

    /// `R` and `Args` must be those that it was given to `hold` with.
    template <class R, class... Args>
    R call(Args&&... args) const {
        if (entry_ == nullptr) calledEmpty();
        const auto entry = reinterpret_cast<R (*)(void*, Args...)>(entry_);
        return entry(manage_ != nullptr ? room_.held : &room_, std::forward<Args>(args)...);
    }

protected:
    template <class Callable, class R, class... Args>
    void hold(Callable&& callable) {
        entry_ = reinterpret_cast<void (*)()>(&enter<Callable, R, Args...>);
        constexpr bool fits = sizeof(Callable) <= sizeof(Room);
        if constexpr (fits && alignof(Callable) <= alignof(Room) && std::is_trivially_copyable_v<Callable>) {
            ::new (&room_) Callable(std::forward<Callable>(callable));
        } else {
            room_.held = new Callable(std::forward<Callable>(callable));
            manage_ = &manage<Callable>;
        }
    }

private:
    /// Small plain callables sit here, and need no code to copy or destroy them. Others are on the heap.
    union Room {
        void* held;
        std::byte bytes[4 * sizeof(void*)];
    };

    template <class Callable, class R, class... Args>
    static R enter(void* callable, Args... args) {
        return static_cast<R>((*static_cast<Callable*>(callable))(std::forward<Args>(args)...));
    }

    /// Returns a copy, or else destroys the original.
    template <class Callable>
    static void* manage(void* callable, bool copy) {
        if (copy) return new Callable(*static_cast<const Callable*>(callable));
        delete static_cast<Callable*>(callable);
        return nullptr;
    }

    [[noreturn]] static void calledEmpty();

    void (*entry_)() = nullptr;
    void* (*manage_)(void*, bool) = nullptr;
    mutable Room room_;
};

template <class Callable, class R, class... Args>
concept CallableAs = requires(Callable& callable, Args&&... args) {
    requires std::is_void_v<R> || std::is_convertible_v<decltype(callable(std::forward<Args>(args)...)), R>;
    callable(std::forward<Args>(args)...);
};
} // namespace detail

template <class Signature>
class Function;

/// Holds a lambda or anything else that can be called and copied, as `std::function` does, for a fraction of
/// the download. It starts empty, tests false while it is, and must not be called then.
template <class R, class... Args>
class Function<R(Args...)> : public detail::Closure {
public:
    Function() = default;
    Function(std::nullptr_t /*none*/) {}

    /// A null pointer, or an empty function of another kind, leaves it empty.
    template <class Callable>
        requires(!std::is_same_v<Callable, Function> && detail::CallableAs<Callable, R, Args...>)
    Function(Callable callable) {
        if constexpr (!std::is_empty_v<Callable> && std::is_constructible_v<bool, Callable>) {
            if (!callable) return;
        }
        hold<Callable, R, Args...>(std::move(callable));
    }

    R operator()(Args... args) const { return call<R, Args...>(std::forward<Args>(args)...); }
};

} // namespace skiff
