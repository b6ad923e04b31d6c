#pragma once

#include <skiff/net/message.hpp>
#include <skiff/net/pending.hpp>

#include <cstddef>
#include <memory>

namespace skiff {

namespace detail {
struct HttpDraft;
} // namespace detail

/// A server's answer, whatever its status.
struct HttpResponse : Message {
    int status = 0;
    /// Lines of "name: value" for those that `keepHeader` asked for.
    std::string headers;

    /// True for a status from 200 to 299.
    bool ok() const { return status / 100 == 2; }
    /// Empty if it is absent, or was not asked for.
    std::string_view header(std::string_view name) const;
};

/// A request that is being put together. `co_await` or `send` sends it. No part of it enters a recording, and
/// one that holds a `Secret` follows no redirect.
class [[nodiscard]] HttpRequest {
public:
    /// \cond
    explicit HttpRequest(std::shared_ptr<detail::HttpDraft> draft) : draft_(std::move(draft)) {}
    Pending<HttpResponse>::Awaiter operator co_await() const { return send().operator co_await(); }
    /// \endcond

    /// Adds to the address's query, percent-encoded.
    HttpRequest parameter(std::string_view name, std::string_view value) const;
    HttpRequest parameter(std::string_view name, const Secret& value) const;
    HttpRequest header(std::string_view name, std::string_view value) const;
    HttpRequest header(std::string_view name, const Secret& value) const;
    /// The header "Authorization: Bearer TOKEN".
    HttpRequest bearer(const Secret& token) const;

    /// \name The body, which is one of these
    /// @{
    HttpRequest body(std::string_view bytes, std::string_view type = "text/plain; charset=utf-8") const;
    HttpRequest json(const Json& value) const;
    /// Adds a member to a JSON object.
    HttpRequest field(std::string_view name, const Json& value) const;
    HttpRequest field(std::string_view name, const Secret& value) const;
    /// The recording of the run, up to the moment of sending.
    HttpRequest recording() const;
    /// @}

    /// For all of the exchange, in real time: 30 s by default, and from 1 ms to an hour.
    HttpRequest timeout(Duration time) const;
    /// For the answer's body: 4 MiB by default, and at most 32.
    HttpRequest limit(std::size_t bytes) const;

    /// Has the answer keep this header, which is then recorded. All others are dropped.
    HttpRequest keepHeader(std::string_view name) const;
    /// Keeps members of this name in a JSON answer, at any depth, out of the recording: see
    /// `Message::secret`.
    HttpRequest secretField(std::string_view name) const;
    /// The same for all of the answer's body.
    HttpRequest secretAnswer() const;

    /// Sends it, the first time. It fails if no whole answer comes; an answer of "404" is no failure.
    Pending<HttpResponse> send() const;

private:
    std::shared_ptr<detail::HttpDraft> draft_;
};

} // namespace skiff
