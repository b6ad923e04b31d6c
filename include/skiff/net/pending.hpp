#pragma once

#include <skiff/core/result.hpp>
#include <skiff/nodes/script.hpp>

#include <memory>
#include <utility>

namespace skiff {

namespace detail {
class Channel;

bool hasEnded(Channel& channel);
void whenEnded(const std::shared_ptr<Channel>& channel, Owner owner, Function<void()> action);
} // namespace detail

/// An answer that is on its way from outside the game. It arrives in a tick, and a replay gives the same one
/// in the same tick. `co_await` it in a script, or use `then`. Dropping it takes nothing back.
template <class T = void>
class Pending {
public:
    /// \cond
    using Reader = Result<T> (*)(detail::Channel&);
    Pending(std::shared_ptr<detail::Channel> channel, Reader read)
        : channel_(std::move(channel)), read_(read) {}

    class Awaiter;
    Awaiter operator co_await() const { return Awaiter(*this); }
    /// \endcond

    bool done() const { return detail::hasEnded(*channel_); }
    /// An Error until it is done.
    Result<T> result() const {
        if (!done()) return Error{"no answer has come yet"};
        return read_(*channel_);
    }
    /// Calls `handler` at the end of the tick in which it is done, unless `owner` is gone.
    void then(Owner owner, Function<void(const Result<T>&)> handler) const {
        detail::whenEnded(channel_, owner,
                          [answer = *this, handler = std::move(handler)] { handler(answer.result()); });
    }

private:
    std::shared_ptr<detail::Channel> channel_;
    Reader read_;
};

/// \cond
template <class T>
class Pending<T>::Awaiter : public detail::Awaited {
public:
    explicit Awaiter(Pending answer) : answer_(std::move(answer)) {}
    State poll() override { return answer_.done() ? State::Ready : State::Waiting; }
    Result<T> await_resume() const { return answer_.result(); }

private:
    Pending answer_;
};
/// \endcond

} // namespace skiff
