#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/owner.hpp>

#include <cstdint>
#include <utility>

namespace skiff {

/// Names one handler of a Signal, for `off`.
enum class Subscription : std::uint32_t { None };

namespace detail {
/// The part of a Signal that is the same for all arguments.
class Handlers {
public:
    Handlers() = default;
    Handlers(Handlers&& other) noexcept : list_(std::exchange(other.list_, nullptr)) {}
    Handlers& operator=(Handlers&& other) noexcept;
    ~Handlers();

    Subscription add(Owner owner, Closure&& handler, bool once);
    void remove(Subscription subscription);
    bool empty() const;
    void forEach(const Function<void(const Closure&)>& call);

private:
    struct List;
    List* list_ = nullptr;
};
} // namespace detail

/// Calls its handlers, in the order they were added, each time it is emitted. A handler may add or remove
/// handlers, emit again, or destroy the signal. One added during an emit first runs on the next.
template <class... Args>
class Signal {
public:
    using Handler = Function<void(Args...)>;

    /// Calls `handler` on every emit for as long as `owner` lives.
    Subscription on(Owner owner, Handler handler) { return handlers_.add(owner, std::move(handler), false); }
    /// Calls `handler` on the next emit only, if `owner` still lives.
    Subscription once(Owner owner, Handler handler) { return handlers_.add(owner, std::move(handler), true); }

    /// Removes a handler. Does nothing if it is gone already.
    void off(Subscription subscription) { handlers_.remove(subscription); }

    /// True when an emit would call nothing.
    bool empty() const { return handlers_.empty(); }

    /// Calls the handlers now.
    void emit(Args... args) {
        handlers_.forEach(
            [&](const detail::Closure& handler) { handler.call<void, Args...>(Args(args)...); });
    }

private:
    detail::Handlers handlers_;
};

} // namespace skiff
